/* Writing a maze where a command line asks. A function that fails here has reported why. */
#ifndef MEIRO_CLI_MAZE_OUTPUT_H
#define MEIRO_CLI_MAZE_OUTPUT_H

#include "cli/request.h"

typedef struct maze_output {
    const char *path; /* NULL for standard output */
    meiro_form form;
    const char *title; /* NULL to keep the maze's own */
} maze_output;

/*
 * Chooses the form for `path`, which may be "-": that of --format, or else the one that its name
 * asks for. Refuses a picture's name for anything but that picture, and a PNG for a terminal.
 */
bool maze_output_plan(maze_output *output, const request *asked, const char *path);

/* Gives the maze its title and writes it, with the route unless that is NULL. */
exit_status maze_output_write(const maze_output *output, meiro_maze *maze,
                              const meiro_route *route);

#endif
