/* What a player knows of a maze: the cells seen (with their walls), walked and chalked. */
#ifndef MEIRO_GAME_ATLAS_H
#define MEIRO_GAME_ATLAS_H

#include "core/maze.h"
#include "game/list.h"

typedef enum atlas_note { ATLAS_SEEN = 1, ATLAS_WALKED = 2, ATLAS_CHALKED = 4 } atlas_note;

enum { ATLAS_NOTE_BITS = 4, ATLAS_NOTE_MASK = (1 << ATLAS_NOTE_BITS) - 1 };

/* How far sight spreads across an open room. Along a straight line it has no limit. */
enum { ATLAS_ROOM_SIGHT = 4 };

typedef struct atlas {
    const meiro_maze *maze; /* borrowed */
    uint8_t *notes;         /* each cell's atlas_note bits; game/travel borrows the high four */
    list changes;  /* cell << 4 | its new notes, oldest first: a save need only add to its end */
    uint32_t seen; /* how many cells are */
    uint32_t seen_when_stuck; /* for game/travel: `seen` when it last found no opening; not saved */
} atlas;

/* Starts with nothing known. Free it whether this succeeds or not. */
bool atlas_init(atlas *known, const meiro_maze *maze, meiro_error *error);
void atlas_free(atlas *known);

/* Fills a new atlas from the `changes` loaded into it. False if one is not of this maze. */
bool atlas_restore(atlas *known);

static inline bool atlas_has(const atlas *known, meiro_cell cell, atlas_note note)
{
    return (known->notes[cell] & note) != 0;
}

/* The cell of one of the changes. Every seen cell is among them, some more than once. */
meiro_cell atlas_changed_cell(const atlas *known, size_t change);

/* Out of memory, the note stays as it was. */
void atlas_set(atlas *known, meiro_cell cell, atlas_note note, bool on);

/*
 * Whether `to` shows from `from`: no wall stands inside the box that has them at its corners, and
 * that box is a straight line or within ATLAS_ROOM_SIGHT. Turning is free, so facing plays no part.
 */
bool atlas_in_sight(const meiro_maze *maze, meiro_cell from, meiro_cell to);

/* The player stands here: the cell is walked, and all in sight of it is seen. */
void atlas_visit(atlas *known, meiro_cell cell);

/* The open faces of a seen cell that lead to an unseen one. */
meiro_faces atlas_unexplored(const atlas *known, meiro_cell cell);

#endif
