/* The library: carving, solving, writing and reading, beside scipy. */
#include "bench/scratch.h"
#include "bench/sections.h"
#include "bench/table.h"
#include "core/generate.h"
#include "format/format.h"

#include <math.h>
#include <stdlib.h>
#include <unistd.h>

#define PYTHON "/usr/bin/python3"

enum { SIDE = 256, SEEDS = 3 };

static const meiro_point cube = {SIDE, SIDE, SIDE};

typedef struct costs {
    sample carve_ms, solve_ms;
} costs;

static meiro_maze *carve(const meiro_generator *generator, meiro_point size, uint64_t seed,
                         costs *spent)
{
    meiro_recipe recipe = meiro_recipe_default(seed);
    recipe.generator = generator;
    recipe.size = size;
    meiro_error error;
    const double began = clock_ms();
    meiro_maze *maze = meiro_carve(&recipe, NULL, &error);
    sample_add(&spent->carve_ms, clock_ms() - began);
    require(maze, "%s", error.cause);
    return maze;
}

/* To the farthest cell, so that the search covers the whole maze, as scipy's does. */
static uint32_t solve(meiro_maze *maze, costs *spent)
{
    meiro_error error;
    meiro_route route = {0};
    require(meiro_place_ends(maze, NULL, &error), "%s", error.cause);
    const double began = clock_ms();
    require(meiro_solve(maze, 0, MEIRO_NO_CELL, &route, NULL, &error), "%s", error.cause);
    sample_add(&spent->solve_ms, clock_ms() - began);
    const uint32_t steps = route.steps;
    meiro_route_free(&route);
    return steps;
}

static void carve_and_solve(const meiro_generator *generator, meiro_point size, uint64_t seeds,
                            costs *spent)
{
    for (uint64_t seed = FIRST_SEED; seed < FIRST_SEED + seeds; seed++) {
        meiro_maze *maze = carve(generator, size, seed, spent);
        solve(maze, spent);
        meiro_maze_free(maze);
    }
}

typedef struct scipy_costs {
    double tree_ms, search_ms;
} scipy_costs;

static scipy_costs time_scipy(const meiro_maze *maze, uint32_t steps)
{
    scipy_costs spent = {NAN, NAN};
    if (access(PYTHON, X_OK) != 0)
        return spent;
    FILE *file = fopen("faces", "w");
    require(file && fwrite(maze->open, maze->cells, 1, file) == 1 && fclose(file) == 0,
            "cannot write the maze for scipy");
    scratch_run(PYTHON " \"$TOP/tests/bench/scipy_peer.py\" %d faces >figures", SIDE);
    double its_steps = NAN;
    file = fopen("figures", "r");
    require(file &&
                fscanf(file, "%lf %lf %lf", &spent.tree_ms, &spent.search_ms, &its_steps) == 3 &&
                fclose(file) == 0,
            "scipy gave no figures");
    require(isnan(its_steps) || its_steps == steps, "scipy finds another route");
    return spent;
}

static void time_files(const meiro_maze *maze, target goal)
{
    sample write_ms = {0}, read_ms = {0};
    for (int i = 0; i < SEEDS; i++) {
        meiro_error error = {.cause = "cannot make a file"};
        FILE *file = fopen("cube.maze", "w+");
        double began = clock_ms();
        require(file && meiro_write(file, maze, MEIRO_DRAWN, NULL, NULL, NULL, &error), "%s",
                error.cause);
        sample_add(&write_ms, clock_ms() - began);
        rewind(file);
        began = clock_ms();
        meiro_maze *copy = meiro_read(file, NULL, NULL, &error);
        sample_add(&read_ms, clock_ms() - began);
        require(copy, "%s", error.cause);
        meiro_maze_free(copy);
        fclose(file);
        unlink("cube.maze");
    }
    table_row(sample_quantile(&write_ms, 0.5), "ms", goal, "writing dig's maze, drawn form");
    table_row(sample_quantile(&read_ms, 0.5), "ms", goal, "reading it");
}

static void time_cubes(void)
{
    table_heading("The library on 256x256x256 (median of three seeds)");
    costs first = {0};
    meiro_maze *maze = carve(meiro_generator_at(0), cube, FIRST_SEED, &first);
    const scipy_costs scipy = time_scipy(maze, solve(maze, &first));
    table_row(scipy.tree_ms, "ms", UNJUDGED, "scipy: spanning tree");
    table_row(scipy.search_ms, "ms", UNJUDGED, "scipy: search of dig's maze");
    for (size_t i = 0; meiro_generator_at(i); i++) {
        const meiro_generator *generator = meiro_generator_at(i);
        costs spent = {0};
        carve_and_solve(generator, cube, SEEDS, &spent);
        const double carving = sample_quantile(&spent.carve_ms, 0.5);
        const double solving = sample_quantile(&spent.solve_ms, 0.5);
        table_row(carving, "ms", MOST(scipy.tree_ms / (i == 0 ? 50 : 5)), "%s: carving",
                  generator->name);
        table_row(solving, "ms", i == 0 ? MOST(scipy.search_ms / 3) : UNJUDGED,
                  "%s: shortest route", generator->name);
        if (i == 0)
            time_files(maze, MOST(carving + solving));
    }
    meiro_maze_free(maze);
}

static void time_shapes(void)
{
    static const struct {
        meiro_point size;
        uint64_t seeds;
    } shapes[] = {{{7, 7, 3}, 1000}, {{1500, 1500, 1}, SEEDS}, {{16000, 12, 12}, SEEDS}};
    table_heading("Carving other shapes, for each cell (and solving; mean)");
    for (size_t i = 0; i < COUNT(shapes); i++) {
        const meiro_point size = shapes[i].size;
        const double ns_a_cell = 1e6 / size.x / size.y / size.z;
        for (size_t g = 0; meiro_generator_at(g); g++) {
            costs spent = {0};
            carve_and_solve(meiro_generator_at(g), size, shapes[i].seeds, &spent);
            table_row(sample_mean(&spent.carve_ms) * ns_a_cell, "ns", UNJUDGED,
                      "%dx%dx%d %s (%.1f)", size.x, size.y, size.z, meiro_generator_at(g)->name,
                      sample_mean(&spent.solve_ms) * ns_a_cell);
        }
    }
}

void section_mazes(void)
{
    time_cubes();
    time_shapes();
}
