/* A silhouette that is typed: lines of one symbol and spaces, which may have a title above them. */
#ifndef MEIRO_FORMAT_SILHOUETTE_TEXT_H
#define MEIRO_FORMAT_SILHOUETTE_TEXT_H

#include "format/input.h"
#include "format/silhouette.h"

/*
 * Reads an input to its end. It measures a drawing that has no `ink`, and fills in one that has.
 * The width becomes 0 if the input is any other text, is no text, or is larger than a maze.
 */
void meiro_silhouette_scan(meiro_silhouette *drawing, meiro_input *in);

/* Takes out every second column if those are all blank, as people space symbols to look square. */
void meiro_silhouette_drop_spacing(meiro_silhouette *drawing);

#endif
