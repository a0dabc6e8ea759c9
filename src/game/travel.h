/*
 * Routes that use only what the player has seen. The cost follows the cells searched, never the
 * size of the maze. A route is a list of meiro_dir with the first step last, ready for list_pop.
 */
#ifndef MEIRO_GAME_TRAVEL_H
#define MEIRO_GAME_TRAVEL_H

#include "game/known_map.h"

typedef enum travel_verdict {
    TRAVEL_PASS,  /* may be walked through */
    TRAVEL_AVOID, /* is never entered */
    TRAVEL_ARRIVE /* is what the search is for */
} travel_verdict;

/* Asked about each seen cell that the search reaches, but the first. */
typedef travel_verdict travel_judge(const void *context, meiro_cell cell);

/* Replaces *route with the way to the nearest cell to arrive at. False, and empty, if none. */
bool travel_search(known_map *known, meiro_cell from, travel_judge *judge, const void *context,
                   list *route);

/* Whether a journey should keep out of that cell, unless it is the destination. */
typedef bool travel_shun(const void *context, meiro_cell cell);

/* The way to one cell. */
bool travel_to(known_map *known, meiro_cell from, meiro_cell to, travel_shun *shun,
               const void *context, list *route);

/* The way to the nearest unexplored opening or, once there is none, the nearest unwalked cell. */
bool travel_explore(known_map *known, meiro_cell from, travel_shun *shun, const void *context,
                    list *route);

/* Having stepped `came` into a cell, the only way on. False at a junction or a dead end. */
bool travel_onward(const meiro_maze *maze, meiro_cell cell, meiro_dir came, meiro_dir *onward);

#endif
