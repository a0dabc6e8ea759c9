/*
 * What the generators share. Not public. Mazes are pinned to their seeds, so a change here or in a
 * generator must draw the same random numbers and do the same with them.
 */
#ifndef MEIRO_CORE_GENERATORS_CARVER_H
#define MEIRO_CORE_GENERATORS_CARVER_H

#include "core/maze.h"
#include "core/move.h"
#include "core/random.h"
#include "core/weight.h"
#include "core/work_counter.h"

/*
 * After meiro_carver_fill, a cell's byte holds this flag and the cell's inner faces until it is
 * carved. So a walk knows the edge of the maze with no border of sentinels and no coordinates.
 */
enum { MEIRO_UNCARVED = 1 << 7 };

enum { MEIRO_X, MEIRO_Y, MEIRO_Z, MEIRO_AXES };

/* The direction in which that coordinate grows. */
static inline meiro_dir meiro_axis_dir(unsigned axis)
{
    return (meiro_dir)(1U << axis);
}

_Static_assert(MEIRO_EAST == 1 && MEIRO_SOUTH == 2 && MEIRO_UP == 4, "meiro_axis_dir needs these");

typedef struct meiro_step {
    meiro_dir dir;
    int32_t stride;
} meiro_step;

typedef struct meiro_carver {
    meiro_maze maze; /* the cells to carve, which may be one level of a larger maze */
    /* For each of those cells, the faces that may be opened; NULL where all inner faces may. */
    meiro_faces *mask;
    meiro_random random;
    uint32_t vertical, straight;
    meiro_work_counter counter; /* `done` counts the cells joined */
    /* From meiro_carver_fill: the strides south and up, or 0 where the maze has no such step. */
    ptrdiff_t row, level;
    /* Likewise: the run of cells from which those strides stay inside the maze's memory. */
    uint32_t first_safe, safe_count;
    /* For a last step and a set of faces: where each direction's share of 2^31 ends, */
    uint32_t odds[MEIRO_DIRS + 1][MEIRO_ALL_FACES + 1][8];
    /* and the next pick, drawn in advance so that a walk never waits for the draw. */
    meiro_step picks[MEIRO_DIRS + 1][MEIRO_ALL_FACES + 1];
} meiro_carver;

/*
 * Turns rock, more than one cell wide, into a perfect maze. The vertical weight is not 0. With a
 * mask it need only make no loop, since meiro_join_pieces follows.
 */
typedef bool meiro_algorithm(meiro_carver *carver);

meiro_algorithm meiro_dig, meiro_backtracker, meiro_prim, meiro_kruskal, meiro_wilson,
    meiro_division;

/*
 * Makes a perfect maze of each separate part of the mask, from a maze with no loops, by closing
 * what leaves the mask and adding as few shafts as it can. *start is the first cell of the largest
 * part.
 */
bool meiro_join_pieces(meiro_carver *carver, meiro_cell *start);

/* Opens that percent of the dead ends that have a wall to open, in a maze that is no corridor. */
bool meiro_open_dead_ends(meiro_carver *carver, uint32_t percent);

/* Carves a box straight through if it is only one cell wide, and says whether it was. */
bool meiro_carve_corridor(meiro_maze *maze, meiro_cell corner, meiro_point size);

/* Sets the weights, and the odds that follow from them. */
void meiro_carver_weigh(meiro_carver *carver, uint32_t vertical, uint32_t straight);

/* The weight of a step of that kind. */
uint32_t meiro_carver_weight(const meiro_carver *carver, bool vertical, bool straight);

/* Flags every cell as MEIRO_UNCARVED. With a mask, its faces count as the only inner ones. */
bool meiro_carver_fill(meiro_carver *carver);

/* The cells at which to start carving. Begin with all zeros. */
typedef struct meiro_roots {
    meiro_cell cell;
    uint32_t passed; /* cells that have been looked at */
    bool cancelled;
} meiro_roots;

/*
 * Moves to the next root, or returns false. The first is a random cell. A mask may have separate
 * parts, so there it is followed by each cell that is still uncarved.
 */
bool meiro_carver_next_root(meiro_carver *carver, meiro_roots *roots);

/* One of a set of faces, by the weights. A weight of 0 wins only if all are 0. */
static inline meiro_step meiro_carver_pick(meiro_carver *carver, meiro_dir last, unsigned faces)
{
    const meiro_step pick = carver->picks[last][faces];
    const uint32_t *ends = carver->odds[last][faces];
    const uint32_t draw = (uint32_t)(meiro_random_next(&carver->random) >> 33);
    const meiro_dir dir = (meiro_dir)((draw >= ends[0]) + (draw >= ends[1]) + (draw >= ends[2]) +
                                      (draw >= ends[3]) + (draw >= ends[4]));
    carver->picks[last][faces] = (meiro_step){dir, carver->maze.stride[dir]};
    return pick;
}

/* Which of the six bytes at these distances, in the order of the directions, are uncarved. */
static inline unsigned meiro_uncarved_at(const meiro_faces *at, const ptrdiff_t by[MEIRO_DIRS])
{
    const unsigned flag = MEIRO_UNCARVED;
    return ((at[by[0]] & flag) + 2 * (at[by[1]] & flag) +
            4 * ((at[by[2]] & flag) + 2 * (at[by[3]] & flag)) +
            16 * ((at[by[4]] & flag) + 2 * (at[by[5]] & flag))) /
           flag;
}

/* Those of a cell's inner faces that have an uncarved cell behind them. */
static inline unsigned meiro_uncarved_among(const meiro_carver *carver, meiro_cell cell,
                                            unsigned inner)
{
    const meiro_faces *at = &carver->maze.open[cell];
    const ptrdiff_t row = carver->row, level = carver->level;
    if (cell - carver->first_safe < carver->safe_count)
        return inner & meiro_uncarved_at(at, (const ptrdiff_t[]){-row, 1, row, -1, level, -level});
    const ptrdiff_t before = cell, after = carver->maze.cells - 1 - cell;
    return inner & meiro_uncarved_at(at, (const ptrdiff_t[]){before < row ? 0 : -row, after > 0,
                                                             after < row ? 0 : row, -(before > 0),
                                                             after < level ? 0 : level,
                                                             before < level ? 0 : -level});
}

/* Carves an uncarved cell by a step in `dir`, or by none, and returns its inner faces. */
static inline unsigned meiro_carve_into(meiro_maze *maze, meiro_cell cell, meiro_dir dir)
{
    const unsigned inner = maze->open[cell] & MEIRO_ALL_FACES;
    maze->open[cell] = meiro_entry_face(dir);
    if (dir != MEIRO_NO_DIR)
        maze->open[cell - (meiro_cell)maze->stride[dir]] |= meiro_face(dir);
    return inner;
}

#endif
