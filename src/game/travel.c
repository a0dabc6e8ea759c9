#include "game/travel.h"

#include <stdlib.h>

void travel_route_free(travel_route *route)
{
    list_free(&route->steps);
    list_free(&route->order);
    free(route->entered);
    *route = (travel_route){0};
}

/* Neither array is touched beyond the cells that are searched, so a large maze costs no more. */
static bool reserve_search(travel_route *route, const known_map *known)
{
    if (route->entered_size < known->maze->cells) {
        free(route->entered);
        route->entered = calloc(known->maze->cells, sizeof *route->entered);
        route->entered_size = route->entered ? known->maze->cells : 0;
    }
    if (route->order.capacity > known->seen)
        return route->entered != NULL;
    list_free(&route->order);
    return route->entered && list_reserve(&route->order, 2 * (size_t)known->seen + 1);
}

static bool trace_back(const flood *search, meiro_cell from, meiro_cell to, list *steps)
{
    for (meiro_cell cell = to; cell != from; cell = flood_previous(search, cell)) {
        if (!list_push(steps, flood_step_into(search, cell))) {
            list_truncate(steps, 0);
            return false;
        }
    }
    return true;
}

bool travel_search(const known_map *known, meiro_cell from, flood_judge *judge, const void *context,
                   travel_route *route)
{
    list_truncate(&route->steps, 0);
    route->out_of_memory = !reserve_search(route, known);
    if (route->out_of_memory)
        return false;
    flood search = {known->maze, known, route->entered, route->order.items, 0};
    flood_add(&search, from);
    const meiro_cell to = flood_run(&search, FLOOD_NO_LIMIT, judge, context);
    route->out_of_memory = to != MEIRO_NO_CELL && !trace_back(&search, from, to, &route->steps);
    flood_clear(&search);
    return route->steps.count > 0;
}

typedef struct query {
    const known_map *known;
    meiro_cell destination;
    travel_avoid *avoid;
    const void *context;
} query;

static flood_verdict judge_unless_avoided(const query *asked, meiro_cell cell, bool wanted)
{
    if (asked->avoid(asked->context, cell))
        return FLOOD_AVOID;
    return wanted ? FLOOD_ARRIVE : FLOOD_PASS;
}

static flood_verdict judge_destination(const void *context, meiro_cell cell)
{
    const query *asked = context;
    return cell == asked->destination ? FLOOD_ARRIVE : judge_unless_avoided(asked, cell, false);
}

static flood_verdict judge_goal(const void *context, meiro_cell cell)
{
    const query *asked = context;
    if (meiro_maze_mark(asked->known->maze, cell) == MEIRO_GOAL)
        return FLOOD_ARRIVE;
    return judge_unless_avoided(asked, cell, false);
}

static flood_verdict judge_opening(const void *context, meiro_cell cell)
{
    const query *asked = context;
    return judge_unless_avoided(asked, cell, known_map_unexplored(asked->known, cell) != 0);
}

static flood_verdict judge_unwalked(const void *context, meiro_cell cell)
{
    const query *asked = context;
    return judge_unless_avoided(asked, cell, !known_map_has(asked->known, cell, KNOWN_WALKED));
}

bool travel_to(const known_map *known, meiro_cell from, meiro_cell to, travel_avoid *avoid,
               const void *context, travel_route *route)
{
    const query asked = {known, to, avoid, context};
    return travel_search(known, from, judge_destination, &asked, route);
}

bool travel_to_goal(const known_map *known, meiro_cell from, travel_avoid *avoid,
                    const void *context, travel_route *route)
{
    const query asked = {known, MEIRO_NO_CELL, avoid, context};
    return travel_search(known, from, judge_goal, &asked, route);
}

bool travel_explore(const known_map *known, meiro_cell from, travel_avoid *avoid,
                    const void *context, travel_route *route)
{
    const query asked = {known, MEIRO_NO_CELL, avoid, context};
    /* Finding no opening takes a search of all that is known, too much to repeat for each cell. */
    if (route->seen_when_stuck == known->seen &&
        travel_search(known, from, judge_unwalked, &asked, route))
        return true;
    if (travel_search(known, from, judge_opening, &asked, route))
        return true;
    if (route->out_of_memory)
        return false;
    route->seen_when_stuck = known->seen;
    return travel_search(known, from, judge_unwalked, &asked, route);
}

bool travel_onward(const meiro_maze *maze, meiro_cell cell, meiro_dir came, meiro_dir *onward)
{
    const unsigned ways = maze->open[cell] & ~(unsigned)meiro_face(meiro_dir_opposite(came));
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
        if (ways == meiro_face(dir)) {
            *onward = dir;
            return true;
        }
    }
    return false;
}
