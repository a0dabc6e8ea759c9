/*
 * Routes that use only what the player has seen. The cost follows the cells searched, never the
 * size of the maze.
 */
#ifndef MEIRO_GAME_TRAVEL_H
#define MEIRO_GAME_TRAVEL_H

#include "game/flood.h"

/* A route, and the memory that its searches reuse. All zeros is an empty one. */
typedef struct travel_route {
    list steps;         /* each a meiro_dir, with the first step last, ready for list_pop */
    bool out_of_memory; /* this is why the last search found nothing */

    /* The rest is private to travel.c. */
    uint8_t *entered;
    uint32_t entered_size;
    list order;
    uint32_t seen_when_stuck; /* the map's `seen` when travel_explore last found no opening */
} travel_route;

/* Leaves an empty route. */
void travel_route_free(travel_route *route);

/* Replaces the route with the way to the nearest cell to arrive at. False, and empty, if none. */
bool travel_search(const known_map *known, meiro_cell from, flood_judge *judge, const void *context,
                   travel_route *route);

/* Whether a route should keep out of that cell, unless it is the destination. */
typedef bool travel_avoid(const void *context, meiro_cell cell);

/* travel_search for one cell. */
bool travel_to(const known_map *known, meiro_cell from, meiro_cell to, travel_avoid *avoid,
               const void *context, travel_route *route);

/* travel_search for the nearest goal. */
bool travel_to_goal(const known_map *known, meiro_cell from, travel_avoid *avoid,
                    const void *context, travel_route *route);

/* travel_search for the nearest unexplored opening or, once there is none, unwalked cell. */
bool travel_explore(const known_map *known, meiro_cell from, travel_avoid *avoid,
                    const void *context, travel_route *route);

/* Having stepped `came` into a cell, the only way on. False at a junction or a dead end. */
bool travel_onward(const meiro_maze *maze, meiro_cell cell, meiro_dir came, meiro_dir *onward);

#endif
