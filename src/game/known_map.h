/* What a player knows of a maze: the cells seen (with their walls), walked and chalked. */
#ifndef MEIRO_GAME_KNOWN_MAP_H
#define MEIRO_GAME_KNOWN_MAP_H

#include "core/maze.h"
#include "game/list.h"

typedef enum known_map_note { KNOWN_SEEN = 1, KNOWN_WALKED = 2, KNOWN_CHALKED = 4 } known_map_note;

enum { KNOWN_NOTE_BITS = 4, KNOWN_NOTE_MASK = (1 << KNOWN_NOTE_BITS) - 1 };

/* How far sight spreads across an open room. Along a straight line it has no limit. */
enum { ROOM_SIGHT = 4 };

typedef struct known_map {
    const meiro_maze *maze; /* borrowed */
    uint8_t *notes;         /* each cell's known_map_note bits */
    list changes;     /* cell << 4 | its new notes, oldest first: a save need only add to its end */
    uint32_t seen;    /* how many cells have been seen */
    uint32_t dropped; /* how many changes could not be noted, for lack of memory; not saved */
} known_map;

/* Starts with nothing known. Free it whether this succeeds or not. */
bool known_map_init(known_map *known, const meiro_maze *maze, meiro_error *error);
void known_map_free(known_map *known);

/* Fills a new map from the `changes` loaded into it. False if one is not of this maze. */
bool known_map_restore(known_map *known);

static inline bool known_map_has(const known_map *known, meiro_cell cell, known_map_note note)
{
    return (known->notes[cell] & note) != 0;
}

/* The cell of one of the changes. Every seen cell is among them, some more than once. */
meiro_cell known_map_changed_cell(const known_map *known, size_t change);

/* Out of memory, the note stays as it was, and `dropped` counts that. */
void known_map_set(known_map *known, meiro_cell cell, known_map_note note, bool on);

/* Fails if a change has been dropped since `dropped` had that value. */
bool known_map_check(const known_map *known, uint32_t dropped, meiro_error *error);

/*
 * Whether `to` shows from `from`: no wall stands inside the box that has them at its corners, and
 * that box is a straight line or within ROOM_SIGHT. Turning is free, so facing plays no part.
 */
bool line_of_sight(const meiro_maze *maze, meiro_cell from, meiro_cell to);

/* The player stands here: the cell is walked, and all in sight of it is seen. */
void known_map_visit(known_map *known, meiro_cell cell);

/* The open faces of a seen cell that lead to an unseen one. */
meiro_faces known_map_unexplored(const known_map *known, meiro_cell cell);

#endif
