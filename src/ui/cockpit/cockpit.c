#include "ui/cockpit/cockpit.h"

#include "ui/cockpit/dashboard.h"
#include "ui/cockpit/map_screen.h"

#include <stdlib.h>

/* A held key repeats faster than this, and gets one frame a move. */
enum { HURRIED_MS = 100 };

/* How far the view swings as the pointer crosses half of it: the walls stay under the pointer. */
static const double swing_per_half_view = QUARTER_TURN * 5 / 6;

settings cockpit_look(const cockpit *seat)
{
    settings look = seat->app->look;
    if (!seat->hooks->aids) {
        look.value[SETTING_GHOST] = false;
        look.value[SETTING_TRANSPARENCY] = 0;
        if (look.value[SETTING_MAP] == MAP_ALL)
            look.value[SETTING_MAP] = MAP_SEEN;
    }
    return look;
}

screen cockpit_screen(cockpit *seat)
{
    return (screen){seat->hooks->scope, dashboard_draw, seat, NULL, seat->help};
}

void cockpit_free(cockpit *seat)
{
    travel_route_free(&seat->trip.route);
}

static void animate_from(cockpit *seat, camera from)
{
    if (seat->app->look.value[SETTING_ANIMATION] && !seat->hurried)
        motion_start(&seat->move, from, MOTION_FRAMES);
}

void cockpit_animate(cockpit *seat, pose before)
{
    const pose now = cockpit_player(seat);
    /* The view can show a glide or a swing, but neither a leap nor both at once. */
    const bool turned = !meiro_orientation_equal(before.orientation, now.orientation);
    if (!seat->hurried && pose_distance(cockpit_maze(seat), before.cell, now.cell) + turned <= 1)
        animate_from(seat, camera_at(cockpit_maze(seat), before));
}

bool cockpit_step(cockpit *seat, meiro_dir dir)
{
    const pose before = cockpit_player(seat);
    const meiro_maze *maze = cockpit_maze(seat);
    const bool onward = seat->hooks->step(seat->game, dir);
    /* The step may have led out of one maze and into the next. */
    if (cockpit_maze(seat) == maze)
        cockpit_animate(seat, before);
    return onward;
}

void cockpit_face(cockpit *seat, meiro_orientation orientation)
{
    const pose before = cockpit_player(seat);
    seat->hooks->face(seat->game, orientation);
    cockpit_animate(seat, before);
}

void cockpit_go_to(cockpit *seat, meiro_cell cell)
{
    if (cockpit_look(seat).value[SETTING_GHOST])
        seat->hooks->jump(seat->game, cell);
    else
        journey_travel(seat, cell);
}

static void step_to_side(cockpit *seat, meiro_side side)
{
    cockpit_step(seat, meiro_orientation_dir(cockpit_player(seat).orientation, side));
}

static void face_side(cockpit *seat, meiro_side side)
{
    const meiro_orientation now = cockpit_player(seat).orientation;
    cockpit_face(seat, pose_face(now, meiro_orientation_dir(now, side),
                                 seat->app->look.value[SETTING_AUTO_LEVEL]));
}

/* False if the action is not a step or a turn. */
static bool steer(cockpit *seat, action what)
{
    static const struct {
        action what;
        meiro_side side;
        void (*move)(cockpit *, meiro_side);
    } moves[] = {
        {ACTION_ADVANCE, MEIRO_FRONT, step_to_side},
        {ACTION_BACK, MEIRO_BACK, step_to_side},
        {ACTION_SIDESTEP_LEFT, MEIRO_LEFT, step_to_side},
        {ACTION_SIDESTEP_RIGHT, MEIRO_RIGHT, step_to_side},
        {ACTION_TURN_LEFT, MEIRO_LEFT, face_side},
        {ACTION_TURN_RIGHT, MEIRO_RIGHT, face_side},
        {ACTION_TURN_AROUND, MEIRO_BACK, face_side},
        {ACTION_PITCH_UP, MEIRO_ABOVE, face_side},
        {ACTION_PITCH_DOWN, MEIRO_BELOW, face_side},
    };
    for (size_t i = 0; i < sizeof moves / sizeof moves[0]; i++) {
        if (moves[i].what == what) {
            moves[i].move(seat, moves[i].side);
            return true;
        }
    }
    return false;
}

/* Returns the action if it is the game's to do. */
static action obey(cockpit *seat, action what)
{
    const meiro_orientation now = cockpit_player(seat).orientation;
    switch (what) {
    case ACTION_CLIMB_UP:
    case ACTION_CLIMB_DOWN:
        cockpit_step(seat, what == ACTION_CLIMB_UP ? MEIRO_UP : MEIRO_DOWN);
        break;
    case ACTION_ROLL_LEFT:
    case ACTION_ROLL_RIGHT:
        cockpit_face(seat, meiro_orientation_rotate(
                               now, what == ACTION_ROLL_LEFT ? MEIRO_ROLL_LEFT : MEIRO_ROLL_RIGHT));
        break;
    case ACTION_LEVEL_OUT:
        cockpit_face(seat, pose_level(now));
        break;
    case ACTION_RUN:
        journey_run(seat);
        break;
    case ACTION_EXPLORE:
        journey_explore(seat);
        break;
    case ACTION_MAP:
    case ACTION_MAP_3D:
        map_screen(seat, what == ACTION_MAP_3D);
        break;
    case ACTION_MESSAGES:
        message_log_show(seat->app, &seat->said);
        break;
    default:
        return steer(seat, what) ? ACTION_NONE : what;
    }
    return ACTION_NONE;
}

static void begin_command(cockpit *seat)
{
    const int64_t now = term_now();
    seat->hurried = now - seat->last_command < HURRIED_MS;
    seat->last_command = now;
    seat->said.fresh = false;
    seat->pointing = 0;
}

static void press(cockpit *seat, input got)
{
    const slice map = dashboard_map(seat, seat->layout.map);
    const meiro_cell cell = slice_cell_at(&map, got.x, got.y, NULL);
    seat->grab = (cockpit_grab){
        .down = rect_contains(seat->layout.view, got.x, got.y), .x = got.x, .y = got.y};
    if (cell != MEIRO_NO_CELL && slice_shows(&map, cell)) {
        begin_command(seat);
        cockpit_go_to(seat, cell);
    }
}

static void drag(cockpit *seat, input got)
{
    const rect view = seat->layout.view;
    cockpit_grab *grab = &seat->grab;
    grab->turn = swing_per_half_view * 2 * (grab->x - got.x) / view.cols;
    grab->pitch = swing_per_half_view * 2 * (got.y - grab->y) / view.rows;
    /* A hand that slips by a column meant a click. */
    grab->moved |= got.y != grab->y || abs(got.x - grab->x) > 1;
}

static void release(cockpit *seat)
{
    begin_command(seat);
    const camera held = dashboard_camera(seat);
    seat->grab.down = false;
    if (!seat->grab.moved) {
        step_to_side(seat, MEIRO_FRONT);
        return;
    }
    const meiro_orientation nearest = camera_orientation(&held);
    if (!meiro_orientation_equal(nearest, cockpit_player(seat).orientation))
        seat->hooks->face(seat->game, seat->app->look.value[SETTING_AUTO_LEVEL]
                                          ? pose_upright(nearest)
                                          : nearest);
    animate_from(seat, held);
}

static void point(cockpit *seat, input got)
{
    if (got.kind == INPUT_PRESS)
        press(seat, got);
    else if (seat->grab.down)
        drag(seat, got);
    if (got.kind == INPUT_RELEASE && seat->grab.down)
        release(seat);
}

static input next_input(cockpit *seat)
{
    const screen own = cockpit_screen(seat);
    if (motion_running(&seat->move))
        return ui_next(seat->app, &own, MOTION_FRAME_MS);
    return ui_next(seat->app, &own, seat->trip.leg ? journey_pause(seat) : TERM_FOREVER);
}

action cockpit_next(cockpit *seat)
{
    const input got = next_input(seat);
    if (got.kind == INPUT_TIME) {
        if (motion_running(&seat->move))
            motion_advance(&seat->move);
        else if (seat->trip.leg)
            journey_go_on(seat);
        return ACTION_NONE;
    }
    /* The click that starts a journey must not end it on the way up. */
    if (got.kind != INPUT_KEY && got.kind != INPUT_PRESS && !seat->grab.down)
        return ACTION_NONE;
    motion_stop(&seat->move);
    if (seat->trip.leg) {
        journey_end(&seat->trip);
    } else if (got.kind == INPUT_KEY && got.action != ACTION_NONE) {
        seat->grab.down = false;
        begin_command(seat);
        return obey(seat, got.action);
    } else if (got.kind == INPUT_PRESS || got.kind == INPUT_DRAG || got.kind == INPUT_RELEASE) {
        point(seat, got);
    }
    return ACTION_NONE;
}

void cockpit_settle(cockpit *seat)
{
    journey_end(&seat->trip);
    while (motion_running(&seat->move) && next_input(seat).kind == INPUT_TIME)
        motion_advance(&seat->move);
    motion_stop(&seat->move);
}
