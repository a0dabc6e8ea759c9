/* Where a game's maze came from, so that a command line can name it again. */
#ifndef MEIRO_ENGINE_SOURCE_H
#define MEIRO_ENGINE_SOURCE_H

#include <limits.h>
#include <stdio.h>

enum { SOURCE_NAME_SIZE = 64, SOURCE_WALL_SIZE = 256 };

/* At most one of `file` and `gallery` is not empty. */
typedef struct maze_source {
    char file[PATH_MAX]; /* an absolute path, or "-" */
    char gallery[SOURCE_NAME_SIZE];
    char wall[SOURCE_WALL_SIZE]; /* the --wall that the file was read with; mostly empty */
} maze_source;

/* Any of the three may be NULL. */
void source_set(maze_source *from, const char *file, const char *gallery, const char *wall);

/*
 * Writes a space and the arguments that name the maze, quoted for a shell. A file below the current
 * folder gets a relative path. An empty source is written as FILE.
 */
void source_write(const maze_source *from, FILE *out);

#endif
