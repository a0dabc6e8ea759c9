#include "ui/maze/screen.h"

#include "engine/controls.h"
#include "ui/maze/map_screen.h"
#include "ui/widget/dialog.h"
#include "ui/widget/meter.h"

#include <stdlib.h>

enum {
    HURRIED_MS = 100,       /* a held key repeats faster than this, and gets one frame a move */
    ANIMATED_COMMANDS = 24, /* an auto-move animates this many, in GLIDE_FRAMES frames each */
    GLIDE_FRAMES = 3,
    COMMANDS_TO_SPEED_UP = 32, /* after each so many, it fits one more into every frame */
    COMMANDS_PER_CLOCK = 8, /* reading the clock takes a good part of the time that a step does */
    LONGEST_FRAME_MS = 6
};

/* How far the eye swings as the pointer crosses half the scene: the walls stay under the pointer.
 */
static const double swing_per_half_scene = QUARTER_TURN * 5 / 6;

static void read_engine(maze_screen *play)
{
    play->shown.view = engine_view(play->game, play->player);
    play->shown.events = engine_events(play->game, play->player);
}

void maze_screen_init(maze_screen *play, ui *app, engine *game, const maze_painter *painter,
                      const maze_hooks *hooks)
{
    *play = (maze_screen){.shown = {.app = app, .painter = painter},
                          .game = game,
                          .player = FIRST_PLAYER,
                          .hooks = hooks};
    play->shown.route = &play->moving.route.steps;
    read_engine(play);
}

void maze_screen_free(maze_screen *play)
{
    auto_move_free(&play->moving);
}

bool maze_screen_do(maze_screen *play, game_command order)
{
    maze_display *shown = &play->shown;
    const pose before = shown->view->player;
    const screen under = display_screen(shown);
    meter bar;
    meiro_error error;
    const bool done =
        engine_do(play->game, play->player, order, meter_start(&bar, shown->app, &under), &error);
    read_engine(play);
    shown->animate_events = true;
    play->hooks->report(play, &order);
    if (done && !play->hurried)
        display_animate(shown, before);
    if (!done && !error.cancelled)
        message_log_say(&shown->messages, "%s.", words_capital(error.cause).text);
    return done;
}

bool maze_screen_follow(maze_screen *play, pose before)
{
    maze_display *shown = &play->shown;
    const pose now = shown->view->player;
    const bool moved =
        now.cell != before.cell || !meiro_orientation_equal(now.orientation, before.orientation);
    const maze_rules *rules = shown->view->type->in_maze;
    if (moved || (rules->in_danger && rules->in_danger(shown->view)))
        auto_move_stop(&play->moving);
    if (moved) {
        shown->messages.fresh = false;
        shown->animate_events = true;
        motion_stop(&shown->move);
        display_animate(shown, before);
    }
    return moved;
}

void maze_screen_offer_goal(maze_screen *play)
{
    phrase offer = {""};
    if (hints_mention(play->shown.app, &offer, "Press ", ACTION_GO_TO_GOAL, " to go to the goal."))
        message_log_say(&play->shown.messages, "%s", offer.text);
}

static int auto_move_pause(const maze_screen *play)
{
    return play->shown.app->look.value[SETTING_ANIMATION] ? MOTION_FRAME_MS : 0;
}

/* Makes one frame's worth of an auto-move's commands, and says why it ended if it does. */
static void continue_auto_move(maze_screen *play)
{
    maze_display *shown = &play->shown;
    auto_move *move = &play->moving;
    const int64_t until = term_now() + LONGEST_FRAME_MS;
    uint32_t left = auto_move_pause(play) ? 1 + move->commands / COMMANDS_TO_SPEED_UP : UINT32_MAX;
    play->hurried = move->commands >= ANIMATED_COMMANDS;
    for (game_command order; auto_move_next(move, shown->view, &shown->app->look, &order);) {
        if (maze_screen_do(play, order))
            auto_move_observe(move, shown->view, shown->events);
        else
            auto_move_stop(move);
        if (--left == 0 || (move->commands % COMMANDS_PER_CLOCK == 0 && term_now() >= until))
            break;
    }
    if (motion_running(&shown->move))
        shown->move.frames = GLIDE_FRAMES;
    if (move->kind != AUTO_NONE)
        return;
    message_log_add(&shown->messages, auto_move_reason(move, shown->view).text);
    if (play->hooks->auto_move_ended)
        play->hooks->auto_move_ended(play);
}

/* Sets out for a cell that was picked on a map, along `route` unless that is NULL or empty. */
static void go_to(maze_screen *play, meiro_cell cell, travel_route *route)
{
    if (display_settings(&play->shown).value[SETTING_GHOST]) {
        maze_screen_do(play, play->hooks->jump(cell));
        return;
    }
    if (route && route->steps.count > 0)
        auto_move_follow(&play->moving, play->shown.view, route);
    else
        auto_move_travel(&play->moving, play->shown.view, cell);
    continue_auto_move(play);
}

static void show_map(maze_screen *play, bool in_3d)
{
    travel_route route = {0};
    const meiro_cell chosen = map_screen(&play->shown, in_3d, &route);
    if (chosen != MEIRO_NO_CELL)
        go_to(play, chosen, &route);
    travel_route_free(&route);
}

/* Returns the action if it means nothing here. */
static action act(maze_screen *play, action what)
{
    maze_display *shown = &play->shown;
    game_command order;
    if (controls_command(shown->view, what, &shown->app->look, &order)) {
        if (!play->hooks->confirm || play->hooks->confirm(play, &order))
            maze_screen_do(play, order);
    } else if (auto_move_start(&play->moving, shown->view, what)) {
        continue_auto_move(play);
    } else if (what == ACTION_MAP || what == ACTION_MAP_3D) {
        show_map(play, what == ACTION_MAP_3D);
    } else if (what == ACTION_MESSAGES) {
        message_log_show(shown->app, &shown->messages);
    } else {
        return what;
    }
    return ACTION_NONE;
}

/* The player has asked for something new, so the last message and the pointers go. */
static void begin_input(maze_screen *play)
{
    const int64_t now = term_now();
    play->hurried = now - play->last_input < HURRIED_MS;
    play->last_input = now;
    play->button_down = play->shown.dragged = false;
    play->shown.messages.fresh = false;
    play->shown.pointers = 0;
}

static void press(maze_screen *play, input got)
{
    maze_display *shown = &play->shown;
    const meiro_cell cell = levels_cell_at(&shown->levels, got.x, got.y);
    play->button_down = rect_contains(shown->parts.scene, got.x, got.y);
    play->press_x = got.x;
    play->press_y = got.y;
    shown->dragged = false;
    if (cell != MEIRO_NO_CELL) {
        begin_input(play);
        go_to(play, cell, NULL);
    }
}

static void drag(maze_screen *play, input got)
{
    maze_display *shown = &play->shown;
    const rect area = shown->parts.scene;
    shown->drag_turn = swing_per_half_scene * 2 * (play->press_x - got.x) / area.cols;
    shown->drag_pitch = swing_per_half_scene * 2 * (got.y - play->press_y) / area.rows;
    /* A hand that slips by a column meant a click. */
    shown->dragged |= got.y != play->press_y || abs(got.x - play->press_x) > 1;
}

/* A click advances. After a drag, the eye comes to rest at the nearest orientation. */
static void release(maze_screen *play)
{
    maze_display *shown = &play->shown;
    const int *value = shown->app->look.value;
    const camera held = display_camera(shown);
    const bool dragged = shown->dragged;
    begin_input(play);
    if (!dragged) {
        act(play, ACTION_ADVANCE);
        return;
    }
    const meiro_orientation nearest = camera_orientation(&held);
    if (!meiro_orientation_equal(nearest, shown->view->player.orientation))
        maze_screen_do(play, shown->view->type->in_maze->face(
                                 value[SETTING_AUTO_LEVEL] ? pose_upright(nearest) : nearest));
    shown->animate_events = false;
    if (value[SETTING_ANIMATION] && !play->hurried)
        motion_start(&shown->move, held, MOTION_FRAMES);
}

static void use_mouse(maze_screen *play, input got)
{
    if (got.kind == INPUT_PRESS)
        press(play, got);
    else if (play->button_down)
        drag(play, got);
    if (got.kind == INPUT_RELEASE && play->button_down)
        release(play);
}

static input next_input(maze_screen *play)
{
    const screen own = display_screen(&play->shown);
    if (motion_running(&play->shown.move))
        return ui_next(play->shown.app, &own, MOTION_FRAME_MS);
    return ui_next(play->shown.app, &own,
                   play->moving.kind != AUTO_NONE ? auto_move_pause(play) : TERM_FOREVER);
}

action maze_screen_next(maze_screen *play)
{
    const input got = next_input(play);
    if (got.kind == INPUT_TIME) {
        if (motion_running(&play->shown.move))
            motion_advance(&play->shown.move);
        else if (play->moving.kind != AUTO_NONE)
            continue_auto_move(play);
        return ACTION_NONE;
    }
    /* The release of the click that started an auto-move must not end it. */
    if (got.kind != INPUT_KEY && got.kind != INPUT_PRESS && !play->button_down)
        return ACTION_NONE;
    motion_stop(&play->shown.move);
    if (play->moving.kind != AUTO_NONE) {
        auto_move_stop(&play->moving);
    } else if (got.kind == INPUT_KEY && got.action != ACTION_NONE) {
        begin_input(play);
        return act(play, got.action);
    } else if (got.kind == INPUT_PRESS || got.kind == INPUT_DRAG || got.kind == INPUT_RELEASE) {
        use_mouse(play, got);
    }
    return ACTION_NONE;
}

void maze_screen_preview(ui *app, void *state, rect area)
{
    (void)app;
    display_draw_scene(&((const maze_screen *)state)->shown, area);
}

void maze_screen_settle(maze_screen *play)
{
    auto_move_stop(&play->moving);
    while (motion_running(&play->shown.move) && next_input(play).kind == INPUT_TIME)
        motion_advance(&play->shown.move);
    motion_stop(&play->shown.move);
}

void maze_screen_end_practice(maze_screen *play, const char *text)
{
    if (play->shown.view->status == GAME_PLAYING)
        return;
    const screen under = display_screen(&play->shown);
    play->shown.advice = (phrase){""};
    maze_screen_settle(play);
    dialog_tell(play->shown.app, &under, engine_ending(play->game).title.text, "%s", text);
}
