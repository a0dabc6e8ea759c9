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
    while (!app->leaving && game->status == QUEST_PLAYING && what != ACTION_SKIP)
        what = quest_play_next(play);
    if (game->status != QUEST_PLAYING) {
        const screen under = cockpit_screen(&play->seat);
        cockpit_settle(&play->seat);
        dialog_tell(app, &under, game->status == QUEST_LOST ? "You died" : "You reached the goal",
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
        quest_start(&play.game, &(quest_setup){seed_random(), {hero}}, world, &play.events, error);
    if (started)
        play_out(app, &play);
    quest_play_free(&play);
    return started;
}

/* Returns the index of a hero, their count for the maze alone, or DIALOG_CANCELLED. */
static int choose_way(ui *app, const screen *under, const quest_kind_list *heroes)
{
    phrase words[QUEST_KINDS] = {{""}};
    const char *labels[QUEST_KINDS + 1] = {NULL};
    for (int i = 0; i < heroes->count; i++) {
        phrase_add(&words[i], "A quest for the %s", quest_templates[heroes->kinds[i]].name);
        labels[i] = words[i].text;
    }
    labels[heroes->count] = "The maze alone";
    return dialog_choose(app, under, "Play-test", NULL, labels);
}

void play_test_run(ui *app, const screen *under, const meiro_maze *maze)
{
    const quest_kind_list heroes = quest_kinds(QUEST_HERO, 0);
    const int plain = heroes.count;
    const int way = quest_has_marks(maze) ? choose_way(app, under, &heroes) : plain;
    if (way == DIALOG_CANCELLED)
        return;
    meiro_error error;
    meiro_maze *copy = meiro_maze_copy(maze, &error);
    if (copy && way == plain)
        walk_screen_try(app, copy);
    else if (!copy || !try_quest(app, copy, heroes.kinds[way], &error))
        dialog_fail(app, under, "This maze cannot be played", &error);
}
