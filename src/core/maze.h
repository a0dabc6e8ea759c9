/*
 * A box of cells with walls on six faces, a byte a cell. Two neighbours always agree on the wall
 * between them and the outside is closed, so a step through an open face never leaves the maze.
 */
#ifndef MEIRO_CORE_MAZE_H
#define MEIRO_CORE_MAZE_H

#include "core/error.h"
#include "core/space.h"

enum { MEIRO_MAX_SIDE = 16384, MEIRO_MAX_CELLS = 1 << 28, MEIRO_TITLE_SIZE = 128 };

/* Any other printable ASCII character is a mark too, with no meaning to the library. */
enum { MEIRO_NO_MARK = 0, MEIRO_START = 'S', MEIRO_GOAL = 'G' };

/* What stands on a face. The numbers are those of the Delphi CSV. */
typedef enum meiro_wall { MEIRO_OPEN, MEIRO_WALL, MEIRO_WALL_2, MEIRO_WALL_3 } meiro_wall;

/* A cell's number in reading order: x runs fastest, then y, then z. */
typedef uint32_t meiro_cell;

#define MEIRO_NO_CELL UINT32_MAX

typedef struct meiro_mark {
    meiro_cell cell;
    char symbol;
} meiro_mark;

/* Read the fields freely. Change the title directly, and the rest through the functions. */
typedef struct meiro_maze {
    meiro_point size;
    uint32_t cells;
    int32_t stride[MEIRO_DIRS]; /* what a step adds to a cell's number */
    meiro_faces *open;          /* each cell's open faces; none is rock */
    uint16_t *designs;          /* two bits a face; NULL while every wall is plain */
    meiro_mark *marks;          /* in the order of their cells */
    size_t mark_count, mark_capacity;
    char title[MEIRO_TITLE_SIZE]; /* may be empty; any bytes, so not safe to print as it is */
    char *notes; /* the lines of its file that are no part of it, for meiro_write; owned, or NULL */
} meiro_maze;

/* Whether a maze may have that size: from two cells up to the limits above. */
bool meiro_size_check(meiro_point size, meiro_error *error);

/* Solid rock, or NULL. The caller frees it with meiro_maze_free, which also takes NULL. */
meiro_maze *meiro_maze_new(meiro_point size, meiro_error *error);
meiro_maze *meiro_maze_copy(const meiro_maze *maze, meiro_error *error);
void meiro_maze_free(meiro_maze *maze);

static inline bool meiro_maze_contains(const meiro_maze *maze, meiro_point point)
{
    return point.x >= 0 && point.x < maze->size.x && point.y >= 0 && point.y < maze->size.y &&
           point.z >= 0 && point.z < maze->size.z;
}

/* The point must lie inside the maze. */
static inline meiro_cell meiro_maze_cell(const meiro_maze *maze, meiro_point point)
{
    return (meiro_cell)((point.z * maze->size.y + point.y) * maze->size.x + point.x);
}

meiro_point meiro_maze_point(const meiro_maze *maze, meiro_cell cell);

/* The neighbour, which must exist: it does behind every open face. */
static inline meiro_cell meiro_maze_step(const meiro_maze *maze, meiro_cell cell, meiro_dir dir)
{
    return cell + (meiro_cell)maze->stride[dir];
}

static inline bool meiro_maze_is_open(const meiro_maze *maze, meiro_cell cell, meiro_dir dir)
{
    return (maze->open[cell] & meiro_face(dir)) != 0;
}

static inline bool meiro_maze_is_rock(const meiro_maze *maze, meiro_cell cell)
{
    return maze->open[cell] == 0;
}

/* Opens a face from both sides, quickly: the neighbour must exist. */
static inline void meiro_maze_carve(meiro_maze *maze, meiro_cell cell, meiro_dir dir)
{
    maze->open[cell] |= meiro_face(dir);
    maze->open[meiro_maze_step(maze, cell, dir)] |= meiro_face(meiro_dir_opposite(dir));
}

/* The faces of a cell that have a neighbour behind them, open or not. */
meiro_faces meiro_maze_inner_faces(const meiro_maze *maze, meiro_cell cell);

meiro_wall meiro_maze_wall(const meiro_maze *maze, meiro_cell cell, meiro_dir dir);

/* Sets a face from both sides. Fails, changing nothing, on opening the outside. */
bool meiro_maze_set_wall(meiro_maze *maze, meiro_cell cell, meiro_dir dir, meiro_wall wall,
                         meiro_error *error);

/* The cell's mark, or MEIRO_NO_MARK. */
char meiro_maze_mark(const meiro_maze *maze, meiro_cell cell);

/* Replaces the cell's mark; MEIRO_NO_MARK removes it. Quickest in the order of the cells. */
bool meiro_maze_set_mark(meiro_maze *maze, meiro_cell cell, char symbol, meiro_error *error);

/* The first cell with that mark, or MEIRO_NO_CELL. */
meiro_cell meiro_maze_find(const meiro_maze *maze, char symbol);

#endif
