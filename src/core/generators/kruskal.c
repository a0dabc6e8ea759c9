/*
 * Takes the walls in random order, and opens each that joins two separate parts.
 *
 * Shuffling all the walls of a large maze would miss the cache at every step. Instead each wall
 * draws a round, and a round sweeps the maze, shuffling the walls of one stretch at a time.
 */
#include "core/generators/carver.h"
#include "core/generators/sets.h"

#include <stdlib.h>
#include <string.h>

/* Walls of the heavier weight fall in the first ROUNDS; the others may take as many again. */
enum { ROUNDS = 16, NEVER = UINT8_MAX, STRETCH = 8192 };

/* The parts of a round in which its span is counted. */
enum { FINE = 256 };

/* Wall n is on the face of cell n / MEIRO_AXES that points along axis n % MEIRO_AXES. */
typedef struct forest {
    uint8_t *rounds; /* for each wall */
    int32_t *links;  /* see sets.h */
    uint32_t parts;
} forest;

/* Also leaves the maze solid rock. */
static bool draw_rounds(meiro_carver *carver, uint8_t *rounds)
{
    /* A wall with half the weight of another spreads its chances over twice as long. */
    const uint32_t most = carver->vertical > MEIRO_UNBIASED ? carver->vertical : MEIRO_UNBIASED;
    const uint32_t level = ROUNDS * most * FINE / MEIRO_UNBIASED;
    const uint32_t spans[MEIRO_AXES] = {level, level, ROUNDS * most * FINE / carver->vertical};
    static const meiro_faces faces[MEIRO_AXES] = {1 << MEIRO_EAST, 1 << MEIRO_SOUTH, 1 << MEIRO_UP};
    meiro_maze *maze = &carver->maze;
    for (meiro_cell cell = 0; cell < maze->cells; cell++) {
        for (unsigned axis = 0; axis < MEIRO_AXES; axis++) {
            const uint32_t round = meiro_random_below(&carver->random, spans[axis]) / FINE;
            const uint32_t last = ROUNDS + round % ROUNDS;
            const bool inner = maze->open[cell] & faces[axis];
            *rounds++ = (uint8_t)(!inner ? NEVER : round < last ? round : last);
        }
        maze->open[cell] = 0;
        if (!meiro_work_tick(&carver->counter, 1))
            return false;
    }
    return true;
}

static void try_wall(meiro_carver *carver, forest *trees, uint32_t wall)
{
    const meiro_cell cell = wall / MEIRO_AXES;
    const meiro_dir dir = meiro_axis_dir(wall % MEIRO_AXES);
    if (!meiro_sets_merge(trees->links, cell, meiro_maze_step(&carver->maze, cell, dir)))
        return;
    meiro_maze_carve(&carver->maze, cell, dir);
    trees->parts--;
    carver->counter.done++;
}

/* Tries walls in random order, using up the list. */
static void try_walls(meiro_carver *carver, forest *trees, uint32_t walls[], uint32_t count)
{
    for (; count > 0; count--) {
        uint32_t *wall = &walls[meiro_random_below(&carver->random, count)];
        try_wall(carver, trees, *wall);
        *wall = walls[count - 1];
    }
}

static bool sweep(meiro_carver *carver, forest *trees, uint8_t round)
{
    const uint8_t *next = trees->rounds, *end = next + (size_t)carver->maze.cells * MEIRO_AXES;
    while (next < end) {
        const uint8_t *stop = end - next > STRETCH ? next + STRETCH : end;
        uint32_t walls[STRETCH], count = 0;
        for (; (next = memchr(next, round, (size_t)(stop - next))); next++) {
            const uint32_t wall = walls[count++] = (uint32_t)(next - trees->rounds);
            const meiro_cell beyond = meiro_maze_step(&carver->maze, wall / MEIRO_AXES,
                                                      meiro_axis_dir(wall % MEIRO_AXES));
            MEIRO_PREFETCH(&trees->links[beyond]);
            MEIRO_PREFETCH(&carver->maze.open[beyond]);
        }
        next = stop;
        try_walls(carver, trees, walls, count);
        if (!meiro_work_tick(&carver->counter, count + STRETCH / 64))
            return false;
    }
    return true;
}

bool meiro_kruskal(meiro_carver *carver)
{
    const uint32_t cells = carver->maze.cells;
    forest trees = {malloc((size_t)cells * MEIRO_AXES), calloc(cells, sizeof *trees.links), cells};
    bool ok = trees.rounds && trees.links;
    if (!ok)
        meiro_fail_memory(carver->counter.error);
    ok = ok && meiro_carver_fill(carver) && draw_rounds(carver, trees.rounds);
    for (uint8_t round = 0; ok && trees.parts > 1 && round < 2 * ROUNDS; round++)
        ok = sweep(carver, &trees, round);
    free(trees.rounds);
    free(trees.links);
    return ok;
}
