/* The mazes that a command line names. A function that fails here has reported why. */
#ifndef MEIRO_CLI_MAZE_IO_H
#define MEIRO_CLI_MAZE_IO_H

#include "cli/request.h"

/*
 * The MAZE of a command: the first operand (a file, or "-"), or else what the maze options make,
 * with those options as its title. NULL on failure; the caller frees it.
 */
meiro_maze *maze_io_read(const request *asked);

/* maze_io_read, with a start and a goal placed where there are none, and reported. */
meiro_maze *maze_io_read_playable(const request *asked);

/* maze_io_read_playable, for a file that must be a world for a quest. *world is NULL on failure. */
bool maze_io_read_world(const request *asked, meiro_maze **world);

/* Which of the start and the goal a file did not mark. */
typedef struct guesses {
    bool start, goal;
} guesses;

/* maze_io_read for a caller that places the start and the goal: a generated maze may lack both. */
meiro_maze *maze_io_read_unplaced(const request *asked, guesses *guessed);

/* Says on standard error where the guessed ones are, unless an option takes their place. */
void maze_io_report_guesses(const request *asked, const meiro_maze *maze, guesses guessed);

/* Gives a maze with no title the name of its file. */
void maze_io_name(const request *asked, meiro_maze *maze);

/* The cell at a point that an option gave. Fails if it lies outside the maze. */
bool maze_io_locate(const meiro_maze *maze, option_id option, meiro_point point, meiro_cell *cell);

#endif
