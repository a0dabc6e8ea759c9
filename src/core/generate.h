/* Making mazes. The same recipe gives the same maze on every machine and in every release. */
#ifndef MEIRO_CORE_GENERATE_H
#define MEIRO_CORE_GENERATE_H

#include "core/maze.h"
#include "core/weight.h"

typedef struct meiro_generator {
    const char *name;
    const char *help;       /* one short line on how its mazes look */
    int vertical, straight; /* default weights; 0 where it cannot honour that weight */
} meiro_generator;

/* The generators in turn, from 0, then NULL. The first is the default. */
const meiro_generator *meiro_generator_at(size_t index);

/* The generator of that name, or NULL. */
const meiro_generator *meiro_generator_find(const char *name);

typedef struct meiro_recipe {
    meiro_point size;
    uint64_t seed;
    const meiro_generator *generator;
    int vertical; /* weight of a vertical step, in percent of an ordinary one, or the default */
    int straight; /* likewise, of a step straight on */
    int loops;    /* percent of dead ends to open */
} meiro_recipe;

/* A maze that is good to play: 7x7x3, by the default generator with its own weights. */
meiro_recipe meiro_recipe_default(uint64_t seed);

/*
 * Whether meiro_generate would accept the recipe. Every generator takes MEIRO_UNBIASED. A step of
 * weight 0 is taken only where there is no other way.
 */
bool meiro_recipe_check(const meiro_recipe *recipe, meiro_error *error);

/* The walls alone, with no marks: a perfect maze unless `loops` is set. NULL on failure. */
meiro_maze *meiro_carve(const meiro_recipe *recipe, const meiro_progress *progress,
                        meiro_error *error);

/* meiro_carve, with the start at 0,0,0 and the goal at the cell farthest from there. */
meiro_maze *meiro_generate(const meiro_recipe *recipe, const meiro_progress *progress,
                           meiro_error *error);

#endif
