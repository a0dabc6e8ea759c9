/*
 * Walks at random from each uncarved cell until it meets the maze, then carves the walk without
 * its loops. Every perfect maze is equally likely.
 */
#include "core/generators/carver.h"
#include "core/search.h"

#include <stdlib.h>
#include <strings.h>

/* A maze over this many times as long as it is wide starts with carve_main_route. */
enum { SLENDER = 64 };

/* Added to an exit that carve_main_route has set. */
enum { VISITED = 8 };

typedef struct walker {
    uint8_t *exits;             /* the way by which the walk last left each cell */
    meiro_dir dirs[MEIRO_DIRS]; /* those along which the maze is more than one cell long */
    uint32_t dir_count;
} walker;

static meiro_dir any_dir(meiro_carver *carver, const walker *walk)
{
    return walk->dirs[meiro_random_below(&carver->random, walk->dir_count)];
}

/* Overwriting a cell's exit is what erases the loop since the last visit. */
static bool walk_to_maze(meiro_carver *carver, const walker *walk, meiro_cell cell)
{
    const meiro_maze *maze = &carver->maze;
    for (unsigned inner; (inner = maze->open[cell]) & MEIRO_UNCARVED;) {
        const meiro_dir dir = any_dir(carver, walk);
        walk->exits[cell] = (uint8_t)dir;
        /* Staying put at the outer wall leaves the other ways equally likely. */
        cell += (meiro_cell)maze->stride[dir] * (inner >> dir & 1);
        if (!meiro_work_tick(&carver->counter, 1))
            return false;
    }
    return true;
}

static bool carve_walk(meiro_carver *carver, const walker *walk, meiro_cell cell)
{
    meiro_maze *maze = &carver->maze;
    meiro_faces entry = 0;
    while (maze->open[cell] & MEIRO_UNCARVED) {
        const meiro_dir dir = (meiro_dir)(walk->exits[cell] % VISITED);
        maze->open[cell] = entry | meiro_face(dir);
        entry = meiro_entry_face(dir);
        cell = meiro_maze_step(maze, cell, dir);
        if (!meiro_work_advance(&carver->counter, 1))
            return false;
    }
    maze->open[cell] |= entry;
    return true;
}

/* One coordinate of a walk. For all that is known of it, it is uniform from `low` to `high`. */
typedef struct coordinate {
    int32_t at, low, high, size;
} coordinate;

/*
 * Pairs each place of that parity with the next one, and moves to the other place of the pair if
 * `swap` is set. With both chosen at random, this is a random walk. The range stays true, since it
 * grows or shrinks with the odds of an evolving set (Diaconis and Fill).
 */
static void step_across(coordinate *walk, int32_t parity, bool swap, bool prefer_growth)
{
    const int32_t other = walk->at % 2 == parity ? walk->at + 1 : walk->at - 1;
    if (swap && other >= 0 && other < walk->size)
        walk->at = other;
    const int32_t low_split = walk->low > 0 && walk->low % 2 != parity;
    const int32_t high_split = walk->high < walk->size - 1 && walk->high % 2 == parity;
    const bool grow =
        prefer_growth || walk->at < walk->low + low_split || walk->at > walk->high - high_split;
    walk->low += grow ? -low_split : low_split;
    walk->high += grow ? high_split : -high_split;
}

static bool is_uniform(coordinate walk)
{
    return walk.low == 0 && walk.high == walk.size - 1;
}

/*
 * The walk has stepped back from `cell`, which is in that slice across the axis. Returns the cell
 * where it next enters the slice. Once both coordinates across the axis are uniform they stay so,
 * however long the walk stays away, and the rest of it need not be taken.
 */
static meiro_cell return_to_slice(meiro_carver *carver, unsigned axis, int32_t slice,
                                  meiro_cell cell)
{
    const meiro_maze *maze = &carver->maze;
    const meiro_point from = meiro_maze_point(maze, cell);
    coordinate place[MEIRO_AXES] = {{from.x, from.x, from.x, maze->size.x},
                                    {from.y, from.y, from.y, maze->size.y},
                                    {from.z, from.z, from.z, maze->size.z}};
    coordinate *const across[] = {&place[(axis + 1) % MEIRO_AXES], &place[(axis + 2) % MEIRO_AXES]};
    for (int32_t at = slice - 1;
         at < slice && !(is_uniform(*across[0]) && is_uniform(*across[1]));) {
        /* Half the steps across do not move, so they are drawn twice as often as those along. */
        const uint32_t draw = meiro_random_below(&carver->random, 20);
        if (draw < 16)
            step_across(across[draw >> 3], (int32_t)(draw & 1), draw & 2, draw & 4);
        else
            at += draw & 1 ? 1 : -(at > 0);
    }
    return meiro_maze_cell(maze, (meiro_point){place[0].at, place[1].at, place[2].at});
}

/*
 * Carves the route between the first and last cells of a slender maze, which a plain walk takes the
 * square of its length to cross. The steps by which a walk first enters each cell give that route
 * with the same odds as erasing loops does (Aldous and Broder). Once every cell of a slice has been
 * entered, nothing that the walk does behind that slice can change the route, so it is skipped.
 */
static bool carve_main_route(meiro_carver *carver, const walker *walk, unsigned axis,
                             int32_t length)
{
    meiro_maze *maze = &carver->maze;
    const meiro_dir onward = meiro_axis_dir(axis), back = meiro_dir_opposite(onward);
    const uint32_t area = maze->cells / (uint32_t)length;
    uint32_t entered[MEIRO_MAX_SIDE] = {1}; /* how many cells of each slice */
    int32_t slice = 0, last_full = 0;
    walk->exits[0] = VISITED;
    for (meiro_cell cell = 0; cell != maze->cells - 1;) {
        const meiro_dir dir = any_dir(carver, walk);
        if (!meiro_work_tick(&carver->counter, 1))
            return false;
        if (!(maze->open[cell] & meiro_face(dir)))
            continue;
        if (slice == last_full && dir == back) {
            cell = return_to_slice(carver, axis, slice, cell);
            continue;
        }
        slice += (dir == onward) - (dir == back);
        cell = meiro_maze_step(maze, cell, dir);
        if (walk->exits[cell])
            continue;
        walk->exits[cell] = (uint8_t)(VISITED + meiro_dir_opposite(dir));
        if (++entered[slice] == area)
            last_full = slice;
    }
    meiro_carve_into(maze, 0, MEIRO_NO_DIR);
    return carve_walk(carver, walk, maze->cells - 1);
}

/*
 * Takes the corridors that end blind out of the mask. Every maze has them, so meiro_join_pieces can
 * put them back, and a walk would take the square of their length to get out of them.
 */
static bool leave_out_dead_ends(meiro_carver *carver)
{
    const meiro_maze *maze = &carver->maze;
    for (meiro_cell first = 0; first < maze->cells; first++) {
        for (meiro_cell cell = first; meiro_faces_count(maze->open[cell]) == 1;) {
            const meiro_dir dir = (meiro_dir)(ffs(maze->open[cell]) - 1);
            maze->open[cell] = 0;
            cell = meiro_maze_step(maze, cell, dir);
            maze->open[cell] ^= meiro_entry_face(dir);
        }
        if (!meiro_work_tick(&carver->counter, 1))
            return false;
    }
    return true;
}

/* Carves one cell in each part of the mask, since no walk can leave its part. */
static bool begin_in_mask(meiro_carver *carver)
{
    meiro_maze mask = carver->maze;
    mask.open = carver->mask;
    const meiro_work_counter *counter = &carver->counter;
    meiro_search parts;
    meiro_roots roots = {0};
    bool ok = meiro_search_begin(&parts, &mask, "searching the mask", counter->progress,
                                 counter->error) &&
              leave_out_dead_ends(carver);
    while (ok && meiro_carver_next_root(carver, &roots)) {
        if (parts.states[roots.cell] & MEIRO_REACHED)
            continue;
        meiro_carve_into(&carver->maze, roots.cell, MEIRO_NO_DIR);
        ok = meiro_search_run(&parts, roots.cell);
    }
    meiro_search_end(&parts);
    return ok && !roots.cancelled;
}

/* Carves something for the first walk to meet. */
static bool begin(meiro_carver *carver, const walker *walk)
{
    if (carver->mask)
        return begin_in_mask(carver);
    meiro_maze *maze = &carver->maze;
    const meiro_point size = maze->size;
    const int32_t sides[MEIRO_AXES] = {size.x, size.y, size.z};
    for (unsigned axis = 0; axis < MEIRO_AXES; axis++) {
        const int32_t a = sides[(axis + 1) % MEIRO_AXES], b = sides[(axis + 2) % MEIRO_AXES];
        const int32_t width = a > b ? a : b;
        if (sides[axis] > SLENDER * width)
            return carve_main_route(carver, walk, axis, sides[axis]);
    }
    /* Any one cell gives the same odds, and the centre gives the shortest walks. */
    const meiro_point centre = {size.x / 2, size.y / 2, size.z / 2};
    meiro_carve_into(maze, meiro_maze_cell(maze, centre), MEIRO_NO_DIR);
    return true;
}

static bool join_all(meiro_carver *carver, walker *walk)
{
    const meiro_maze *maze = &carver->maze;
    const unsigned corners =
        meiro_maze_inner_faces(maze, 0) | meiro_maze_inner_faces(maze, maze->cells - 1);
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
        if (corners & meiro_face(dir))
            walk->dirs[walk->dir_count++] = dir;
    if (!begin(carver, walk))
        return false;
    for (meiro_cell cell = 0; cell < maze->cells; cell++)
        if (!walk_to_maze(carver, walk, cell) || !carve_walk(carver, walk, cell) ||
            !meiro_work_tick(&carver->counter, 1))
            return false;
    return true;
}

bool meiro_wilson(meiro_carver *carver)
{
    walker walk = {.exits = calloc(carver->maze.cells, sizeof *walk.exits)};
    if (!walk.exits)
        return meiro_fail_memory(carver->counter.error);
    const bool ok = meiro_carver_fill(carver) && join_all(carver, &walk);
    free(walk.exits);
    return ok;
}
