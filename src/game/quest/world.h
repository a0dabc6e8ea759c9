/*
 * What the quest's rules share among themselves. Not for screens.
 *
 * While a command runs, its events and moves name every thing by its index. witness.c ends that.
 */
#ifndef MEIRO_GAME_QUEST_WORLD_H
#define MEIRO_GAME_QUEST_WORLD_H

#include "game/quest/events.h"
#include "game/quest/state.h"

/* In a field of distances: a cell that was not reached, and one that must not be. */
enum { WORLD_FAR = UINT16_MAX, WORLD_BARRED = WORLD_FAR - 1 };

enum { WORLD_EARSHOT = 3 };

/* The depth whose caves and shrines this maze has: an authored one is middling. */
static inline int world_difficulty(const quest *game)
{
    return game->authored ? QUEST_MAZES / 2 : game->depth;
}

/* Rolls dice with any stream, or with the rules' own. */
int world_draw(meiro_random *random, quest_dice dice);
int world_roll(quest *game, quest_dice dice);

/* A new thing, copied from its template, or QUEST_NOBODY if there is no room. */
int world_add(quest *game, quest_kind kind, meiro_cell cell);

/* The first thing of that kind in the cell, or anywhere for MEIRO_NO_CELL; else QUEST_NOBODY. */
int world_find(const quest *game, quest_kind kind, meiro_cell cell);

/* The first living thing in the cell that has one of the traits, or QUEST_NOBODY. */
int world_occupant(const quest *game, meiro_cell cell, unsigned traits);

/* A living thing that keeps the goals shut, or QUEST_NOBODY. */
int world_sealer(const quest *game);

/* The first living hero with the cell in sight, or QUEST_NOBODY. */
int world_watcher(const quest *game, meiro_cell cell);

/* Adds an event between two things, and returns it for the caller to add to. */
quest_event *world_tell(quest *game, quest_events *events, quest_happening what, int actor,
                        int target, int amount);

/* Moves a thing to the next cell. Nothing else changes a thing's cell within a maze. */
void world_move(quest *game, quest_events *events, int thing, meiro_dir dir);

/* One thing hurts another, perhaps to death. */
void world_hurt(quest *game, quest_events *events, int actor, int target, int damage);

/* The direction that covers most of the way between two cells. */
meiro_dir world_heading(const meiro_maze *maze, meiro_cell from, meiro_cell to);

/* Whether sound gets to another cell within `steps`, round barriers, and by which face. */
bool world_carries(const quest *game, meiro_cell from, meiro_cell to, int steps, meiro_dir *face);

/* Sets every cell of a field to WORLD_FAR. */
void world_clear(const meiro_maze *maze, uint16_t field[]);

/*
 * Gives the WORLD_FAR cells of a field their distance, up to `limit`, from the `count` cells at
 * the front of `order`. Those reached are added to `order`, nearest first; returns the new count.
 */
int world_flood(const meiro_maze *maze, uint16_t field[], meiro_cell order[], int count, int limit);

#endif
