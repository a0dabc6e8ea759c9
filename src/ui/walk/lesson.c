#include "ui/walk/lesson.h"

#include "core/solve.h"
#include "store/folder.h"
#include "ui/walk/gallery.h"
#include "ui/walk/play.h"

#include <unistd.h>

/* An empty file of this name, beside the saves, says that the lesson has been finished. */
static const char finished_name[] = "lesson-finished";

static const unsigned char drawing[] = "meiro 1\n"
                                       "level 0\n"
                                       "+---+---+---+\n"
                                       "|    ^  |^  |\n"
                                       "+   +---+   +\n"
                                       "| S |###| G |\n"
                                       "+---+---+---+\n"
                                       "level 1\n"
                                       "+---+---+---+\n"
                                       "|###|v   v  |\n"
                                       "+---+---+---+\n"
                                       "|###|###|###|\n"
                                       "+---+---+---+\n";

/* What to press, for the step that leads on. Shafts up teach pitching, and those down climbing. */
static phrase advice_for(const ui *app, meiro_orientation now, meiro_dir way)
{
    static const struct {
        action what;
        const char *why, *verb;
    } by_side[MEIRO_DIRS] = {
        [MEIRO_FRONT] = {ACTION_ADVANCE, "The way ahead is open", "advance"},
        [MEIRO_RIGHT] = {ACTION_TURN_RIGHT, "The way on is to your right", "turn"},
        [MEIRO_BACK] = {ACTION_TURN_AROUND, "The way on is behind you", "turn around"},
        [MEIRO_LEFT] = {ACTION_TURN_LEFT, "The way on is to your left", "turn"},
        [MEIRO_ABOVE] = {ACTION_PITCH_UP, "The way on is over your head", "pitch up"},
        [MEIRO_BELOW] = {ACTION_PITCH_DOWN, "The way on is under your feet", "pitch down"},
    };
    const meiro_side side = meiro_orientation_side(now, way);
    phrase words = {""};
    if (way == MEIRO_DOWN && side != MEIRO_FRONT &&
        hints_mention(app, &words, "You can also take a shaft without facing it: press ",
                      ACTION_CLIMB_DOWN, " to climb down."))
        return words;
    phrase_add(&words, "%s", by_side[side].why);
    if (hints_mention(app, &words, ": press ", by_side[side].what, ""))
        phrase_add(&words, " to %s.", by_side[side].verb);
    else
        phrase_add(&words, ", but your settings have no key to %s.", by_side[side].verb);
    return words;
}

static void show_the_way(maze_display *shown)
{
    const game_view *view = shown->view;
    meiro_route route;
    meiro_error error;
    if (!meiro_solve(view->maze, view->player.cell, MEIRO_NO_CELL, &route, NULL, &error)) {
        shown->advice = words_capital(error.cause);
        return;
    }
    if (route.steps > 0) {
        shown->pointers = meiro_face(route.dirs[0]);
        shown->advice = advice_for(shown->app, view->player.orientation, route.dirs[0]);
    }
    meiro_route_free(&route);
}

bool lesson_finished(void)
{
    char path[PATH_MAX];
    return folder_path(path, finished_name, &(meiro_error){0}) && access(path, F_OK) == 0;
}

/* If this fails, the lesson is only offered once more. */
static void note_finished(void)
{
    char path[PATH_MAX];
    meiro_error error;
    FILE *file =
        folder_path(path, finished_name, &error) && folder_make(&error) ? fopen(path, "w") : NULL;
    if (file)
        fclose(file);
}

bool lesson_show(ui *app)
{
    static const hint hints[] = {
        {{ACTION_HELP}, "help"}, {{ACTION_SKIP}, "skip the lesson"}, {{0}, NULL}};
    engine *game = gallery_start(app, NULL, &(shipped_maze){"Lesson", drawing, sizeof drawing - 1});
    if (!game)
        return false;
    maze_screen play;
    walk_play_init(&play, app, game);
    play.shown.hints = hints;
    phrase closing_words = {"That is all there is to moving. "};
    hints_mention(app, &closing_words, "If you lose your bearings, ", ACTION_LEVEL_OUT,
                  " levels you out. ");
    hints_mention(app, &closing_words, "", ACTION_STYLE, " changes the style of the view. ");
    phrase_add(&closing_words, "Every move is saved, so leave whenever you like.");
    walk_play_practice(&play, show_the_way, closing_words.text);
    const bool finished = engine_status(game) == GAME_WON;
    if (finished)
        note_finished();
    maze_screen_free(&play);
    engine_free(game);
    return finished;
}
