/* The --mask option. */
#ifndef MEIRO_CLI_MASK_H
#define MEIRO_CLI_MASK_H

#include "cli/request.h"

/*
 * Reads the file of --mask into the request's recipe, which takes its size unless --size was given.
 * The mask's title is the file's name. The caller frees it. NULL, having said why, on failure.
 */
meiro_maze *mask_load(request *asked);

/* Says if a maze that was just carved in a mask has parts that the start does not lead to. */
bool mask_report_parts(const meiro_maze *maze, meiro_error *error);

#endif
