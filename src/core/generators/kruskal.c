/*
 * Takes the walls in random order, and opens each that joins two separate parts.
 *
 * Shuffling all the walls of a large maze would miss the cache at every step. Instead each wall
 * draws a round, and a round sweeps the maze in order, shuffling its walls a batch at a time.
 */
#include "core/generators/carver.h"

#include <stdlib.h>
#include <string.h>

/* Walls of the heavier weight fall in the first ROUNDS; the others may take as many again. */
enum { ROUNDS = 16, NEVER = UINT8_MAX, AXES = 3, BATCH = 2048 };

/* Wall n is on the face of cell n / AXES that points along axis n % AXES. */
static const meiro_dir rising[AXES] = {MEIRO_EAST, MEIRO_SOUTH, MEIRO_UP};

typedef struct forest {
    uint8_t *rounds; /* for each wall */
    int32_t *links;  /* for each cell, 1 + one nearer its part's root; at a root, 1 - its size */
    uint32_t parts;
} forest;

/* Also leaves the maze solid rock. */
static bool draw_rounds(meiro_carver *carver, uint8_t *rounds)
{
    /* A wall with half the weight of another spreads its chances over twice as long. */
    const uint32_t most = carver->vertical > MEIRO_UNBIASED ? carver->vertical : MEIRO_UNBIASED;
    const uint32_t level = ROUNDS * most * 256 / MEIRO_UNBIASED;
    const uint32_t spans[AXES] = {level, level, ROUNDS * most * 256 / carver->vertical};
    meiro_maze *maze = &carver->maze;
    for (meiro_cell cell = 0; cell < maze->cells; cell++) {
        for (int axis = 0; axis < AXES; axis++) {
            const uint32_t round = meiro_random_below(&carver->random, spans[axis]) / 256;
            const uint32_t last = ROUNDS + round % ROUNDS;
            const bool inner = maze->open[cell] & meiro_face(rising[axis]);
            *rounds++ = (uint8_t)(!inner ? NEVER : round < last ? round : last);
        }
        maze->open[cell] = 0;
        if (!meiro_pace_tick(&carver->pace, 1))
            return false;
    }
    return true;
}

static meiro_cell root_of(int32_t *links, meiro_cell cell)
{
    meiro_cell root = cell;
    while (links[root] > 0)
        root = (meiro_cell)links[root] - 1;
    if (root != cell)
        links[cell] = (int32_t)root + 1;
    return root;
}

static void try_wall(meiro_carver *carver, forest *trees, uint32_t wall)
{
    const meiro_cell cell = wall / AXES;
    const meiro_dir dir = rising[wall % AXES];
    int32_t *links = trees->links;
    const meiro_cell a = root_of(links, cell);
    const meiro_cell b = root_of(links, meiro_maze_step(&carver->maze, cell, dir));
    if (a == b)
        return;
    const meiro_cell larger = links[a] < links[b] ? a : b, smaller = a + b - larger;
    links[larger] += links[smaller] - 1;
    links[smaller] = (int32_t)larger + 1;
    meiro_maze_carve(&carver->maze, cell, dir);
    trees->parts--;
    carver->pace.done++;
}

static bool sweep(meiro_carver *carver, forest *trees, int round)
{
    const uint8_t *next = trees->rounds, *end = next + (size_t)carver->maze.cells * AXES;
    while (next < end) {
        const uint8_t *first = next;
        const uint8_t *stop = end - next > BATCH * ROUNDS ? next + (size_t)BATCH * ROUNDS : end;
        uint32_t walls[BATCH], count = 0;
        while (count < BATCH) {
            const uint8_t *found = memchr(next, round, (size_t)(stop - next));
            next = found ? found + 1 : stop;
            if (!found)
                break;
            walls[count++] = (uint32_t)(found - trees->rounds);
        }
        if (!meiro_pace_tick(&carver->pace, count + (uint32_t)(next - first) / 64))
            return false;
        for (; count > 0; count--) {
            uint32_t *wall = &walls[meiro_random_below(&carver->random, count)];
            try_wall(carver, trees, *wall);
            *wall = walls[count - 1];
        }
    }
    return true;
}

bool meiro_kruskal(meiro_carver *carver)
{
    const uint32_t cells = carver->maze.cells;
    forest trees = {malloc((size_t)cells * AXES), calloc(cells, sizeof *trees.links), cells};
    bool ok = trees.rounds && trees.links
                  ? meiro_carver_fill(carver) && draw_rounds(carver, trees.rounds)
                  : meiro_fail_memory(carver->pace.error);
    for (int round = 0; ok && trees.parts > 1; round++)
        ok = sweep(carver, &trees, round);
    free(trees.rounds);
    free(trees.links);
    return ok;
}
