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

/*
 * How hard a maze is to be for its size. Up to 15 mazes are carved, fewer when they are large, and
 * put in order by meiro_rate. The middle one is kept or, for MEIRO_HARD, that three quarters up.
 */
typedef enum meiro_difficulty {
    MEIRO_ANY_DIFFICULTY, /* the seed's own maze */
    MEIRO_EASY,           /* the goal is halfway to the cell farthest from the start */
    MEIRO_NORMAL,         /* the goal is that cell */
    MEIRO_HARD            /* the start is that cell, and the goal the farthest from there */
} meiro_difficulty;

/* "any", "easy", "normal" or "hard", for a meiro_difficulty. NULL past those. */
const char *meiro_difficulty_name(size_t difficulty);

typedef struct meiro_recipe {
    meiro_point size;
    uint64_t seed;
    const meiro_generator *generator;
    int vertical; /* weight of a vertical step, in percent of an ordinary one, or the default */
    int straight; /* likewise, of a step straight on */
    int loops;    /* percent of dead ends to open */
    meiro_difficulty difficulty;
    /*
     * Borrowed, or NULL. It is stretched to `size`, and its rock stays rock; its walls and marks
     * mean nothing. Each separate part of it becomes a maze.
     */
    const meiro_maze *mask;
} meiro_recipe;

/* A maze that is good to play: 7x7x3, by the default generator with its own weights. */
meiro_recipe meiro_recipe_default(uint64_t seed);

/*
 * Whether meiro_generate would accept the recipe. Every generator takes MEIRO_UNBIASED. A step of
 * weight 0 is taken only where there is no other way.
 */
bool meiro_recipe_check(const meiro_recipe *recipe, meiro_error *error);

/*
 * Sets *seed to that of the maze which the recipe's difficulty keeps. With no difficulty, that seed
 * gives the same walls. It differs from the recipe's only in its last six digits.
 */
bool meiro_choose_seed(const meiro_recipe *recipe, uint64_t *seed, const meiro_progress *progress,
                       meiro_error *error);

/*
 * The walls: a perfect maze unless `loops` is set. NULL on failure. A mask that has rock also marks
 * the start, at the first cell of its largest part, and a difficulty marks the start and the goal.
 */
meiro_maze *meiro_carve(const meiro_recipe *recipe, const meiro_progress *progress,
                        meiro_error *error);

/* meiro_carve and then meiro_place_ends: as a rule, from 0,0,0 to the cell farthest from there. */
meiro_maze *meiro_generate(const meiro_recipe *recipe, const meiro_progress *progress,
                           meiro_error *error);

#endif
