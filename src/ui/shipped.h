/* The files of src/mazes, which the build puts inside the program. */
#ifndef MEIRO_UI_SHIPPED_H
#define MEIRO_UI_SHIPPED_H

#include <stddef.h>

typedef struct shipped_maze {
    const char *name; /* of the file, without its folder or ".maze" */
    const unsigned char *bytes;
    size_t size;
} shipped_maze;

/* In the order of their names. */
extern const shipped_maze shipped_mazes[];
extern const size_t shipped_maze_count;

#endif
