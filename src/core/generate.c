#include "core/generate.h"

#include "core/bounds.h"
#include "core/generators/carver.h"
#include "core/mask.h"
#include "core/solve.h"
#include "core/start_goal.h"
#include "core/stats.h"

#include <stdlib.h>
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

const char *meiro_difficulty_name(size_t difficulty)
{
    static const char *const names[] = {"any", "easy", "normal", "hard"};
    return difficulty <= MEIRO_HARD ? names[difficulty] : NULL;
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
    if (!meiro_difficulty_name(recipe->difficulty))
        return meiro_fail(error, 0, "unknown difficulty");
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
    meiro_faces *mask = carver->mask;
    carver->vertical = MEIRO_UNBIASED; /* `odds` keeps the weight of 0, for opening loops. */
    level->size.z = 1;
    level->cells = (uint32_t)whole.stride[MEIRO_UP];
    for (meiro_cell first = 0; first < whole.cells; first += level->cells) {
        level->open = &whole.open[first];
        carver->mask = mask ? &mask[first] : NULL;
        if (!(meiro_carve_corridor(level, 0, level->size)
                  ? meiro_work_advance(&carver->counter, level->cells)
                  : algorithm(carver)))
            return false;
        if (first > 0)
            meiro_maze_carve(&whole, first + meiro_random_below(&carver->random, level->cells),
                             MEIRO_DOWN);
    }
    carver->maze = whole;
    carver->mask = mask;
    return true;
}

/* What every maze that is carved for one recipe has in common. */
typedef struct job {
    const meiro_recipe *recipe;
    meiro_maze *mask; /* from meiro_mask_fit; NULL if that has no rock */
    const meiro_progress *progress;
    meiro_error *error;
} job;

/* Free the job's mask afterwards, whether or not this succeeds. */
static bool prepare(job *work, const meiro_recipe *recipe, const meiro_progress *progress,
                    meiro_error *error)
{
    *work = (job){recipe, NULL, progress, error};
    if (!meiro_recipe_check(recipe, error))
        return false;
    if (!recipe->mask)
        return true;
    work->mask = meiro_mask_fit(recipe->mask, recipe->size, progress, error);
    if (!work->mask)
        return false;
    if (!memchr(work->mask->open, 0, work->mask->cells)) {
        meiro_maze_free(work->mask);
        work->mask = NULL;
    }
    return true;
}

static bool carve_walls(const job *work, uint64_t seed, meiro_maze *maze)
{
    const meiro_recipe *recipe = work->recipe;
    /* There is only one such maze, and it has no wall that could open a loop. */
    const bool corridor = meiro_carve_corridor(maze, 0, maze->size);
    if (corridor && !work->mask)
        return true;
    meiro_carver carver = {
        .maze = *maze,
        .mask = work->mask ? work->mask->open : NULL,
        .random = {seed},
        .counter = {work->progress, work->error, "carving", .total = maze->cells}};
    meiro_carver_weigh(&carver, weight_or(recipe->vertical, recipe->generator->vertical),
                       weight_or(recipe->straight, recipe->generator->straight));
    meiro_algorithm *algorithm = algorithm_of(recipe->generator);
    if (!corridor &&
        !(carver.vertical == 0 ? carve_by_level(&carver, algorithm) : algorithm(&carver)))
        return false;
    if (work->mask) {
        meiro_cell start;
        carver.counter = (meiro_work_counter){work->progress, work->error, "joining the pieces",
                                              .total = 2 * maze->cells};
        if (!meiro_join_pieces(&carver, &start) ||
            !meiro_maze_set_mark(maze, start, MEIRO_START, work->error))
            return false;
    }
    carver.counter =
        (meiro_work_counter){work->progress, work->error, "opening loops", .total = maze->cells};
    return recipe->loops == 0 || meiro_open_dead_ends(&carver, (uint32_t)recipe->loops);
}

static bool place_for_difficulty(const job *work, meiro_maze *maze)
{
    switch (work->recipe->difficulty) {
    case MEIRO_EASY:
        return meiro_place_goal_halfway(maze, work->progress, work->error);
    case MEIRO_NORMAL:
        return meiro_place_ends(maze, work->progress, work->error);
    case MEIRO_HARD:
        return meiro_place_ends_apart(maze, work->progress, work->error);
    default:
        return true;
    }
}

static meiro_maze *carve(const job *work, uint64_t seed)
{
    meiro_maze *maze = meiro_maze_new(work->recipe->size, work->error);
    if (maze && carve_walls(work, seed, maze) && place_for_difficulty(work, maze))
        return maze;
    meiro_maze_free(maze);
    return NULL;
}

/* The candidates have no more cells in all than CANDIDATE_CELLS, unless there is only one. */
enum { MOST_CANDIDATES = 15, CANDIDATE_CELLS = 1 << 20, SIX_DIGITS = 1000000 };

typedef struct candidate {
    uint64_t seed;
    uint32_t rating;
} candidate;

static int compare_candidates(const void *one, const void *other)
{
    const candidate *a = one, *b = other;
    if (a->rating != b->rating)
        return a->rating < b->rating ? -1 : 1;
    return (a->seed > b->seed) - (a->seed < b->seed);
}

static bool rate(const job *work, candidate *tried)
{
    meiro_maze *maze = carve(work, tried->seed);
    meiro_route route = {0};
    const bool ok = maze &&
                    meiro_solve(maze, meiro_maze_find(maze, MEIRO_START), MEIRO_NO_CELL, &route,
                                work->progress, work->error) &&
                    meiro_rate(maze, &route, &tried->rating, work->progress, work->error);
    meiro_route_free(&route);
    meiro_maze_free(maze);
    return ok;
}

static bool choose_seed(const job *work, uint64_t *seed)
{
    const meiro_recipe *recipe = work->recipe;
    const size_t count = (size_t)meiro_min(
        MOST_CANDIDATES, CANDIDATE_CELLS / (recipe->size.x * recipe->size.y * recipe->size.z));
    *seed = recipe->seed;
    if (recipe->difficulty == MEIRO_ANY_DIFFICULTY || count < 2)
        return true;
    candidate tried[MOST_CANDIDATES];
    meiro_random random = {recipe->seed};
    for (size_t i = 0; i < count; i++) {
        tried[i].seed =
            recipe->seed - recipe->seed % SIX_DIGITS + meiro_random_below(&random, SIX_DIGITS);
        if (!rate(work, &tried[i]))
            return false;
    }
    qsort(tried, count, sizeof *tried, compare_candidates);
    /* The very hardest of small mazes is a long corridor, with hardly a choice to make. */
    *seed = tried[recipe->difficulty == MEIRO_HARD ? 3 * count / 4 : (count - 1) / 2].seed;
    return true;
}

bool meiro_choose_seed(const meiro_recipe *recipe, uint64_t *seed, const meiro_progress *progress,
                       meiro_error *error)
{
    job work;
    const bool ok = prepare(&work, recipe, progress, error) && choose_seed(&work, seed);
    meiro_maze_free(work.mask);
    return ok;
}

meiro_maze *meiro_carve(const meiro_recipe *recipe, const meiro_progress *progress,
                        meiro_error *error)
{
    job work;
    uint64_t seed;
    meiro_maze *maze = prepare(&work, recipe, progress, error) && choose_seed(&work, &seed)
                           ? carve(&work, seed)
                           : NULL;
    meiro_maze_free(work.mask);
    return maze;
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
