/* A shape that is drawn in ink on a blank ground, as text or as a picture, for use as a mask. */
#ifndef MEIRO_FORMAT_SILHOUETTE_H
#define MEIRO_FORMAT_SILHOUETTE_H

#include "core/maze.h"

/* All zeros is an empty one. The owner frees `ink`. */
typedef struct meiro_silhouette {
    int32_t width, height;
    uint8_t *ink; /* row by row: 1 for ink, and 0 for a blank */
} meiro_silhouette;

/* Cuts off the blank margin, and makes one cell of each square of a drawing that is enlarged. */
void meiro_silhouette_trim(meiro_silhouette *drawing, bool may_shrink);

/* Whether ink fills nine tenths of the edge, as the outer wall of a maze does. */
bool meiro_silhouette_is_framed(const meiro_silhouette *drawing);

/*
 * Sets *is_shape to whether the ink of a trimmed drawing is itself the shape. Otherwise it
 * surrounds the shape, as a maze's walls do: it fills the four corners, and either nearly all of
 * the edge or all but one connected space.
 */
bool meiro_silhouette_judge(const meiro_silhouette *drawing, bool *is_shape,
                            const meiro_progress *progress, meiro_error *error);

/* Exchanges ink and blanks. */
void meiro_silhouette_invert(meiro_silhouette *drawing);

/* Inks all that the ink encloses, if the ink is so thin beside that as to be only an outline. */
bool meiro_silhouette_fill_outline(meiro_silhouette *drawing, const meiro_progress *progress,
                                   meiro_error *error);

/* A maze whose open cells are the ink, or else the blanks. NULL on failure. */
meiro_maze *meiro_silhouette_mask(const meiro_silhouette *drawing, bool of_ink,
                                  const meiro_progress *progress, meiro_error *error);

#endif
