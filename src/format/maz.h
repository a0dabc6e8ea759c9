/* The micromouse .maz: 16 by 16 cells, a byte each. */
#ifndef MEIRO_FORMAT_MAZ_H
#define MEIRO_FORMAT_MAZ_H

#include "format/maze_builder.h"

/* Whether an input that has just been opened holds only wall bytes, however many. */
bool meiro_maz_begins(const meiro_input *in);

bool meiro_maz_read(meiro_builder *builder);

#endif
