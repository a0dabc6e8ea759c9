#include "core/generate.h"

#include "core/generators/carver.h"
#include "core/solve.h"

#include <string.h>

static const struct entry {
    meiro_generator generator;
    meiro_algorithm *carve;
} table[] = {
    {{"dig", "long tunnels that branch off one another", 15, 300}, meiro_dig},
    {{"backtracker", "one long winding route with few branches", 15, 300}, meiro_backtracker},
    {{"prim", "short dead ends that spread from one point", 15, 300}, meiro_prim},
    {{"kruskal", "short dead ends, evenly scattered", 25, 0}, meiro_kruskal},
    {{"wilson", "uniform: every perfect maze is equally likely", 0, 0}, meiro_wilson},
    {{"division", "boxes within boxes, each with one door", 25, 0}, meiro_division},
};

enum { GENERATORS = sizeof table / sizeof table[0] };

const meiro_generator *meiro_generator_at(size_t index)
{
    return index < GENERATORS ? &table[index].generator : NULL;
}

const meiro_generator *meiro_generator_find(const char *name)
{
    for (size_t i = 0; i < GENERATORS; i++)
        if (strcmp(table[i].generator.name, name) == 0)
            return &table[i].generator;
    return NULL;
}

static meiro_algorithm *algorithm_of(const meiro_generator *generator)
{
    for (size_t i = 0; i < GENERATORS; i++)
        if (generator == &table[i].generator)
            return table[i].carve;
    return NULL;
}

meiro_recipe meiro_recipe_default(uint64_t seed)
{
    return (meiro_recipe){.size = {7, 7, 3},
                          .seed = seed,
                          .generator = meiro_generator_at(0),
                          .vertical = MEIRO_DEFAULT_WEIGHT,
                          .straight = MEIRO_DEFAULT_WEIGHT};
}

static bool check_weight(const char *generator, const char *name, int weight, int usual,
                         meiro_error *error)
{
    if (weight == MEIRO_DEFAULT_WEIGHT || weight == MEIRO_UNBIASED)
        return true;
    if (usual == 0)
        return meiro_fail(error, 0, "%s cannot honour a %s weight", generator, name);
    if (weight < 0 || weight > MEIRO_MAX_WEIGHT)
        return meiro_fail(error, 0, "the %s weight must be from 0 to %d", name, MEIRO_MAX_WEIGHT);
    return true;
}

bool meiro_recipe_check(const meiro_recipe *recipe, meiro_error *error)
{
    const meiro_generator *generator = recipe->generator;
    if (!algorithm_of(generator))
        return meiro_fail(error, 0, "unknown generator");
    if (recipe->loops < 0 || recipe->loops > 100)
        return meiro_fail(error, 0, "loops must be from 0 to 100 percent");
    return meiro_size_check(recipe->size, error) &&
           check_weight(generator->name, "vertical", recipe->vertical, generator->vertical,
                        error) &&
           check_weight(generator->name, "straight", recipe->straight, generator->straight, error);
}

static uint32_t weight_or(int weight, int usual)
{
    if (weight != MEIRO_DEFAULT_WEIGHT)
        return (uint32_t)weight;
    return usual ? (uint32_t)usual : MEIRO_UNBIASED;
}

/* With the fewest shafts there can be: each level is a maze of its own, with one way up. */
static bool carve_by_level(meiro_carver *carver, meiro_algorithm *algorithm)
{
    meiro_maze whole = carver->maze, *level = &carver->maze;
    carver->vertical = MEIRO_UNBIASED; /* `odds` keeps the weight of 0, for opening loops. */
    level->size.z = 1;
    level->cells = (uint32_t)whole.stride[MEIRO_UP];
    for (meiro_cell first = 0; first < whole.cells; first += level->cells) {
        level->open = &whole.open[first];
        if (!(meiro_carve_corridor(level, 0, level->size)
                  ? meiro_work_advance(&carver->counter, level->cells)
                  : algorithm(carver)))
            return false;
        if (first > 0)
            meiro_maze_carve(&whole, first + meiro_random_below(&carver->random, level->cells),
                             MEIRO_DOWN);
    }
    carver->maze = whole;
    return true;
}

static bool carve(meiro_maze *maze, const meiro_recipe *recipe, const meiro_progress *progress,
                  meiro_error *error)
{
    /* There is only one such maze, and it has no wall that could open a loop. */
    if (meiro_carve_corridor(maze, 0, maze->size))
        return true;
    meiro_carver carver = {.maze = *maze,
                           .random = {recipe->seed},
                           .counter = {progress, error, "carving", .total = maze->cells}};
    meiro_carver_weigh(&carver, weight_or(recipe->vertical, recipe->generator->vertical),
                       weight_or(recipe->straight, recipe->generator->straight));
    meiro_algorithm *algorithm = algorithm_of(recipe->generator);
    if (!(carver.vertical == 0 ? carve_by_level(&carver, algorithm) : algorithm(&carver)))
        return false;
    carver.counter = (meiro_work_counter){progress, error, "opening loops", .total = maze->cells};
    return recipe->loops == 0 || meiro_open_dead_ends(&carver, (uint32_t)recipe->loops);
}

meiro_maze *meiro_carve(const meiro_recipe *recipe, const meiro_progress *progress,
                        meiro_error *error)
{
    if (!meiro_recipe_check(recipe, error))
        return NULL;
    meiro_maze *maze = meiro_maze_new(recipe->size, error);
    if (maze && carve(maze, recipe, progress, error))
        return maze;
    meiro_maze_free(maze);
    return NULL;
}

meiro_maze *meiro_generate(const meiro_recipe *recipe, const meiro_progress *progress,
                           meiro_error *error)
{
    meiro_maze *maze = meiro_carve(recipe, progress, error);
    if (maze && meiro_place_ends(maze, progress, error))
        return maze;
    meiro_maze_free(maze);
    return NULL;
}
