/* Blocks with no header, whose size is only known at the end. */
#ifndef MEIRO_FORMAT_BLOCKS_PLAIN_H
#define MEIRO_FORMAT_BLOCKS_PLAIN_H

#include "format/blocks_row.h"

/* Whether a line is a row of blocks, rather than a title that happens to hold a '#'. */
bool meiro_blocks_is_row(const char *text);

/* Reads the rows from the input's next line to the end, and leaves the builder to be finished.
 * Where they prove to be a title's frame, it stops under them and leaves the builder empty. */
bool meiro_blocks_read_plain(meiro_block_rows *blocks);

#endif
