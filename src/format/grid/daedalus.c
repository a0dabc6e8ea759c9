#include "format/grid/daedalus.h"

#include <stdlib.h>

static meiro_faces swap_up_and_down(meiro_faces faces)
{
    const unsigned differ = (faces >> MEIRO_UP ^ faces >> MEIRO_DOWN) & 1U;
    return (meiro_faces)(faces ^ (differ << MEIRO_UP | differ << MEIRO_DOWN));
}

static int by_cell(const void *left, const void *right)
{
    const meiro_mark *a = left, *b = right;
    return (a->cell > b->cell) - (a->cell < b->cell);
}

void meiro_daedalus_turn_over(meiro_maze *maze)
{
    const size_t area = (size_t)maze->stride[MEIRO_UP], levels = (size_t)maze->size.z;
    for (size_t z = 0; 2 * z < levels; z++) {
        meiro_faces *lower = maze->open + z * area, *upper = maze->open + (levels - 1 - z) * area;
        for (size_t i = 0; i < area; i++) {
            const meiro_faces was_lower = lower[i];
            lower[i] = swap_up_and_down(upper[i]);
            upper[i] = swap_up_and_down(was_lower);
        }
    }
    for (size_t i = 0; i < maze->mark_count; i++) {
        meiro_point at = meiro_maze_point(maze, maze->marks[i].cell);
        at.z = maze->size.z - 1 - at.z;
        maze->marks[i].cell = meiro_maze_cell(maze, at);
    }
    if (maze->mark_count > 0)
        qsort(maze->marks, maze->mark_count, sizeof *maze->marks, by_cell);
}
