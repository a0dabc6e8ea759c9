/* Making and checking mazes in tests. Any failure here fails the test. */
#ifndef MEIRO_TESTS_MAZES_H
#define MEIRO_TESTS_MAZES_H

#include "core/generate.h"
#include "core/random.h"

/* The caller frees each maze that these four return. */
meiro_maze *mazes_rock(meiro_point size);
meiro_maze *mazes_from(meiro_recipe recipe);

/* By the default generator, with its start and goal. */
meiro_maze *mazes_generate(meiro_point size, uint64_t seed);

/* No marks, and each inner face open with that chance: 100 gives one open room. */
meiro_maze *mazes_scatter(meiro_point size, uint32_t percent, meiro_random *random);

/* Two cells or more, and up to `longest` a side. */
meiro_point mazes_random_size(uint32_t longest, meiro_random *random);

int mazes_generator_count(void);

void mazes_mark(meiro_maze *maze, meiro_cell cell, char symbol);

/* The same size, walls, designs and marks. Titles may differ. */
bool mazes_equal(const meiro_maze *a, const meiro_maze *b);

/* The same size and openings, and at least the marks of `expected`. */
bool mazes_alike(const meiro_maze *maze, const meiro_maze *expected);

/* One level of 2 to `longest` cells a side, by any generator, with no marks and perhaps loops. */
meiro_maze *mazes_flat(uint32_t longest, meiro_random *random);

/* A maze of one level with a block for each cell, wall and post, and with or without a border. */
meiro_maze *mazes_as_blocks(const meiro_maze *maze, bool border);

/* Walls agree from both sides, and the outside is closed. */
void mazes_assert_sound(const meiro_maze *maze);

/* Sound, with exactly one route between any two cells. */
void mazes_assert_perfect(const meiro_maze *maze);

/* Steps to each cell or -1, by a plain search that is not the library's. The caller frees them. */
int *mazes_distances(const meiro_maze *maze, meiro_cell from);

#endif
