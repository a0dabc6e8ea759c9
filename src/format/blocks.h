/* Writing blocks, a character a cell. They are read as any other grid of symbols. */
#ifndef MEIRO_FORMAT_BLOCKS_H
#define MEIRO_FORMAT_BLOCKS_H

#include "format/output.h"

bool meiro_blocks_write(meiro_output *out);

#endif
