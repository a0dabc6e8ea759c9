/* Blocks, a character a cell: plain, or under a Dungeon Master, Moving AI or Daedalus header. */
#ifndef MEIRO_FORMAT_BLOCKS_H
#define MEIRO_FORMAT_BLOCKS_H

#include "format/maze_builder.h"
#include "format/output.h"

/* Whether a line is a header or a row of blocks, rather than a title. */
bool meiro_blocks_begin(const char *text);

/* Reads from the input's next line, which is one that begins the form, to the end. Where that line
 * proves to be part of a title, it succeeds early with the builder still empty. */
bool meiro_blocks_read(meiro_builder *builder);

bool meiro_blocks_write(meiro_output *out);

#endif
