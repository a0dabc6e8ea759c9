#include "ui/walk/lesson.h"

#include "ui/walk/gallery.h"

#include "ui/walk/play.h"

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
    if (way == MEIRO_DOWN && side != MEIRO_FRONT)
        phrase_add(&words, "You can also take a shaft without facing it: press %s to climb down.",
                   hints_key(app, ACTION_CLIMB_DOWN).text);
    else
        phrase_add(&words, "%s: press %s to %s.", by_side[side].why,
                   hints_key(app, by_side[side].what).text, by_side[side].verb);
    return words;
}

static void coach(walk_play *play)
{
    meiro_route route;
    if (!meiro_solve(play->game.maze, play->game.player.cell, MEIRO_NO_CELL, &route, NULL,
                     &(meiro_error){0}))
        return;
    if (route.steps > 0) {
        play->seat.pointing = meiro_face(route.dirs[0]);
        play->seat.advice =
            advice_for(play->seat.app, play->game.player.orientation, route.dirs[0]);
    }
    meiro_route_free(&route);
}

void lesson_show(ui *app)
{
    static const hint hints[] = {
        {{ACTION_HELP}, "help"}, {{ACTION_SKIP}, "skip the lesson"}, {{0}, NULL}};
    walk_play play = {0};
    meiro_error error;
    meiro_maze *maze = gallery_read(&(shipped_maze){"Lesson", drawing, sizeof drawing - 1}, &error);
    if (maze && walk_start(&play.game, maze, NULL, NULL, &error)) {
        walk_play_init(&play, app);
        play.hooks.hints = hints;
        phrase praise = {""};
        phrase_add(&praise,
                   "That is all there is to moving. If you lose your bearings, %s levels you out. "
                   "Every move is saved, so leave whenever you like.",
                   hints_key(app, ACTION_LEVEL_OUT).text);
        walk_play_practice(&play, coach, praise.text);
    }
    walk_play_free(&play);
}
