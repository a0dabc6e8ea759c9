#include "ui/editor/play_test.h"

#include "game/quest/marks.h"
#include "ui/quest/play.h"
#include "ui/walk/screen.h"
#include "ui/widget/dialog.h"
#include "ui/widget/maze_options.h"

static void play_out(ui *app, quest_play *play)
{
    const quest *game = &play->game;
    quest_play_init(play, app);
    play->seat.caption = (phrase){""};
    phrase_add(&play->seat.caption, "Play-test: %s goes back", hints_key(app, ACTION_SKIP).text);
    action what = ACTION_NONE;
    while (!app->leaving && game->stage == QUEST_PLAYING && what != ACTION_SKIP)
        what = quest_play_next(play);
    if (game->stage != QUEST_PLAYING) {
        const screen under = cockpit_screen(&play->seat);
        cockpit_settle(&play->seat);
        dialog_tell(app, &under, game->stage == QUEST_LOST ? "You died" : "You reached the goal",
                    "Friends rescued: %d of %d", game->rescued, game->captives);
    }
    /* Quitting a test goes back; a hang-up will be reported again. */
    app->leaving = UI_STAYING;
}

/* Takes the world over. */
static bool try_quest(ui *app, meiro_maze *world, quest_kind hero, meiro_error *error)
{
    if (!quest_check_world(world, error)) {
        meiro_maze_free(world);
        return false;
    }
    quest_play play = {0};
    const bool started =
        quest_start(&play.game, &(quest_setup){seed_random(), {hero}}, world, error);
    if (started)
        play_out(app, &play);
    quest_play_free(&play);
    return started;
}

void play_test_run(ui *app, const screen *under, const meiro_maze *maze)
{
    enum { WARRIOR, ARCHER, PLAIN };
    const int way = quest_has_marks(maze)
                        ? dialog_choose(app, under, "Play-test", NULL,
                                        LABELS("A quest for the warrior", "A quest for the archer",
                                               "The maze alone"))
                        : PLAIN;
    if (way == DIALOG_CANCELLED)
        return;
    meiro_error error;
    meiro_maze *copy = meiro_maze_copy(maze, &error);
    if (copy && way == PLAIN)
        walk_screen_try(app, copy);
    else if (!copy || !try_quest(app, copy, way == WARRIOR ? QUEST_WARRIOR : QUEST_ARCHER, &error))
        dialog_fail(app, under, "This maze cannot be played", &error);
}
