#include "ui/cockpit/journey.h"

#include "ui/cockpit/cockpit.h"

enum {
    GLIDING_LEGS = 24, /* are animated; after them, a frame for each */
    GLIDE_FRAMES = 3,
    LEGS_TO_GATHER_SPEED = 32, /* each so many add another leg to every frame */
    LEISURE = 8,               /* a journey that is watched has so many times as many of both */
    LONGEST_FRAME_MS = 6
};

void journey_start(cockpit *seat, journey_leg *leg, bool watched)
{
    if (seat->hooks->may_travel && !seat->hooks->may_travel(seat->game)) {
        journey_end(&seat->trip);
        return;
    }
    seat->trip.watched = watched;
    seat->trip.leg = leg;
    seat->trip.origin = cockpit_player(seat).cell;
    seat->trip.legs = 0;
    journey_go_on(seat);
}

void journey_end(journey *trip)
{
    trip->leg = NULL;
    list_truncate(&trip->route.steps, 0);
}

int journey_pause(const cockpit *seat)
{
    if (seat->app->look.value[SETTING_ANIMATION])
        return MOTION_FRAME_MS;
    return seat->trip.watched ? GLIDE_FRAMES * MOTION_FRAME_MS : 0;
}

void journey_go_on(cockpit *seat)
{
    journey *trip = &seat->trip;
    const int64_t until = term_now() + LONGEST_FRAME_MS;
    const uint32_t age = trip->watched ? trip->legs / LEISURE : trip->legs;
    uint32_t legs = journey_pause(seat) ? 1 + age / LEGS_TO_GATHER_SPEED : UINT32_MAX;
    seat->hurried = age >= GLIDING_LEGS;
    do {
        trip->legs++;
        if (!trip->leg(seat))
            journey_end(trip);
    } while (trip->leg && --legs > 0 && term_now() < until);
    if (motion_running(&seat->move))
        seat->move.frames = GLIDE_FRAMES;
}

/* Turns to the route's next step or takes it. Shafts are climbed, which keeps one's bearings. */
static bool follow(cockpit *seat)
{
    list *route = &seat->trip.route.steps;
    const meiro_dir dir = (meiro_dir)route->items[route->count - 1];
    const meiro_orientation now = cockpit_player(seat).orientation;
    if (dir == now.facing || meiro_dir_is_vertical(dir))
        return cockpit_step(seat, (meiro_dir)list_pop(route));
    cockpit_face(seat, pose_face(now, dir, seat->app->look.value[SETTING_AUTO_LEVEL]));
    return true;
}

static bool travel_leg(cockpit *seat)
{
    return follow(seat) && seat->trip.route.steps.count > 0;
}

static bool run_leg(cockpit *seat)
{
    list *route = &seat->trip.route.steps;
    meiro_dir dir = (meiro_dir)route->items[0];
    if (!follow(seat))
        return false;
    if (route->count > 0)
        return true;
    const meiro_maze *maze = cockpit_maze(seat);
    const meiro_cell cell = cockpit_player(seat).cell;
    return cell != seat->trip.origin && !known_map_has(cockpit_known(seat), cell, KNOWN_CHALKED) &&
           travel_onward(maze, cell, dir, &dir) &&
           !seat->hooks->shun(seat->game, meiro_maze_step(maze, cell, dir)) &&
           list_push(route, dir);
}

static flood_verdict judge_goal(const void *context, meiro_cell cell)
{
    return meiro_maze_mark(context, cell) == MEIRO_GOAL ? FLOOD_ARRIVE : FLOOD_PASS;
}

static bool explore_leg(cockpit *seat)
{
    travel_route *route = &seat->trip.route;
    const meiro_cell here = cockpit_player(seat).cell;
    const cockpit_hooks *hooks = seat->hooks;
    if (route->steps.count > 0 || (hooks->explore ? hooks->explore(seat->game, route)
                                                  : travel_explore(cockpit_known(seat), here,
                                                                   hooks->shun, seat->game, route)))
        return follow(seat);
    /* Only on being asked once more, since the goal ends the game. */
    if (seat->trip.legs == 1 && hooks->explores_to_goal &&
        travel_search(cockpit_known(seat), here, judge_goal, cockpit_maze(seat), route)) {
        seat->trip.leg = travel_leg;
        return true;
    }
    message_log_say(&seat->said, "There is nothing left to explore.");
    return false;
}

void journey_run(cockpit *seat)
{
    if (list_push(&seat->trip.route.steps, cockpit_player(seat).orientation.facing))
        journey_start(seat, run_leg, false);
}

void journey_explore(cockpit *seat)
{
    journey_start(seat, explore_leg, false);
}

void journey_follow(cockpit *seat, travel_route *route)
{
    const travel_route spare = seat->trip.route;
    seat->trip.route = *route;
    *route = spare;
    journey_start(seat, travel_leg, false);
}

void journey_travel(cockpit *seat, meiro_cell to)
{
    const meiro_cell here = cockpit_player(seat).cell;
    if (travel_to(cockpit_known(seat), here, to, seat->hooks->shun, seat->game, &seat->trip.route))
        journey_start(seat, travel_leg, false);
    else if (to != here)
        message_log_say(&seat->said, "You know no way there.");
}
