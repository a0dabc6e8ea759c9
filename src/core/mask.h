/* Fitting a mask to the size of the maze that is to be carved in it. Not public. */
#ifndef MEIRO_CORE_MASK_H
#define MEIRO_CORE_MASK_H

#include "core/maze.h"

/*
 * A maze of that size, with rock where `mask` has rock once it is stretched to fit, and with no
 * wall between any two other cells. A cell that covers several of the mask's is rock if most of
 * them are. NULL on failure, as when no two open cells are neighbours.
 */
meiro_maze *meiro_mask_fit(const meiro_maze *mask, meiro_point size, const meiro_progress *progress,
                           meiro_error *error);

/*
 * Opens every wall between two cells whose bytes in `open` are MEIRO_INSIDE, in a maze whose other
 * bytes are 0, and clears that flag. Fails if there is no such wall.
 */
bool meiro_mask_connect(meiro_maze *maze, const meiro_progress *progress, meiro_error *error);

enum { MEIRO_INSIDE = 1 << 7 };

#endif
