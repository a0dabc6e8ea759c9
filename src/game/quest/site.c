#include "game/quest/site.h"

#include "game/flood.h"

#include <string.h>

int site_below(site *work, int bound)
{
    return (int)meiro_random_below(work->random, (uint32_t)bound);
}

meiro_cell site_cell(const site *work, int x, int y, int z)
{
    return meiro_maze_cell(work->maze, (meiro_point){x, y, z});
}

meiro_cell site_neighbour(const site *work, meiro_cell cell, meiro_dir dir)
{
    return meiro_maze_inner_faces(work->maze, cell) & meiro_face(dir)
               ? meiro_maze_step(work->maze, cell, dir)
               : MEIRO_NO_CELL;
}

void site_wall(site *work, meiro_cell cell, meiro_dir dir)
{
    meiro_error never; /* a plain wall needs no memory */
    meiro_maze_set_wall(work->maze, cell, dir, MEIRO_WALL, &never);
}

void site_close(site *work, meiro_cell cell, site_use use)
{
    work->uses[cell] = (uint8_t)use;
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
        site_wall(work, cell, dir);
}

static int volume(site_box box)
{
    return box.size.x * box.size.y * box.size.z;
}

static meiro_cell cell_in(const site *work, site_box box, int index)
{
    const int row = index / box.size.x;
    return site_cell(work, box.low.x + index % box.size.x, box.low.y + row % box.size.y,
                     box.low.z + row / box.size.y);
}

void site_fill(site *work, site_box box)
{
    for (int i = 0; i < volume(box); i++)
        site_close(work, cell_in(work, box, i), SITE_ROCK);
}

void site_open(site *work, site_box box, site_use use, char mark)
{
    if (use == SITE_CLOSED)
        site_fill(work, box);
    for (int i = 0; i < volume(box); i++) {
        const meiro_cell cell = cell_in(work, box, i);
        work->uses[cell] = (uint8_t)use;
        work->marks[cell] = mark;
        if (i % box.size.x > 0)
            meiro_maze_carve(work->maze, cell, MEIRO_WEST);
        if (i / box.size.x % box.size.y > 0)
            meiro_maze_carve(work->maze, cell, MEIRO_NORTH);
        if (i >= box.size.x * box.size.y)
            meiro_maze_carve(work->maze, cell, MEIRO_DOWN);
    }
}

/* Whether the cell has a hole into a pit or a pool, which would be a second way into an alcove. */
static bool is_over_closed(const site *work, meiro_cell cell)
{
    return meiro_maze_is_open(work->maze, cell, MEIRO_DOWN) &&
           work->uses[meiro_maze_step(work->maze, cell, MEIRO_DOWN)] == SITE_CLOSED;
}

/* Cuts the alcove from its far end, so that nothing is changed until all of it is known to fit. */
static bool cut(site *work, meiro_cell from, const char *marks, meiro_dir first, site_use take)
{
    if (!*marks)
        return true;
    for (unsigned i = 0; i < MEIRO_UP; i++) {
        const meiro_dir dir = (meiro_dir)((first + i) % MEIRO_UP);
        const meiro_cell cell = site_neighbour(work, from, dir);
        if (cell == MEIRO_NO_CELL || work->uses[cell] > take || work->marks[cell] ||
            is_over_closed(work, cell))
            continue;
        const site_use before = (site_use)work->uses[cell];
        work->uses[cell] = SITE_CLOSED;
        if (!cut(work, cell, marks + 1, dir, take)) {
            work->uses[cell] = (uint8_t)before;
            continue;
        }
        for (meiro_dir side = MEIRO_NORTH; side <= MEIRO_DOWN; side++) {
            const meiro_cell other = site_neighbour(work, cell, side);
            if (other != MEIRO_NO_CELL && work->uses[other] != SITE_CLOSED)
                site_wall(work, cell, side);
        }
        meiro_maze_carve(work->maze, from, dir);
        work->marks[cell] = *marks;
        return true;
    }
    return false;
}

bool site_alcove(site *work, meiro_cell from, const char *marks)
{
    const meiro_dir first = (meiro_dir)site_below(work, MEIRO_UP);
    const site_use before = (site_use)work->uses[from];
    work->uses[from] = SITE_ROOM;
    if (cut(work, from, marks, first, SITE_ROCK) || cut(work, from, marks, first, SITE_PASSAGE))
        return true;
    work->uses[from] = (uint8_t)before;
    return false;
}

static bool is_walked(const site *work, meiro_cell cell)
{
    return work->uses[cell] == SITE_PASSAGE || work->uses[cell] == SITE_ROOM;
}

static flood_verdict judge(const void *context, meiro_cell cell)
{
    return is_walked(context, cell) ? FLOOD_PASS : FLOOD_AVOID;
}

void site_survey(site *work, meiro_cell from)
{
    uint8_t entered[SITE_MAX_CELLS] = {0};
    flood search = {work->maze, NULL, entered, work->order, 0};
    flood_add(&search, from);
    flood_run(&search, FLOOD_NO_LIMIT, judge, work);
    work->reached = (int)search.count;
    memset(work->steps, -1, sizeof work->steps);
    work->steps[from] = 0;
    for (int i = 1; i < work->reached; i++)
        work->steps[work->order[i]] = work->steps[flood_previous(&search, work->order[i])] + 1;
}

/* Opens one wall between a cell that was reached and one that was not, along a level if it can. */
static bool breach(site *work)
{
    const int first = site_below(work, work->reached);
    for (meiro_dir last = MEIRO_WEST; last <= MEIRO_DOWN; last += 2) {
        for (int i = 0; i < work->reached; i++) {
            const meiro_cell cell = work->order[(first + i) % work->reached];
            for (meiro_dir dir = MEIRO_NORTH; dir <= last; dir++) {
                const meiro_cell other = site_neighbour(work, cell, dir);
                if (other != MEIRO_NO_CELL && is_walked(work, other) && work->steps[other] < 0) {
                    meiro_maze_carve(work->maze, cell, dir);
                    return true;
                }
            }
        }
    }
    return false;
}

bool site_connect(site *work, meiro_cell from)
{
    int wanted = 0;
    for (meiro_cell cell = 0; cell < work->maze->cells; cell++)
        wanted += is_walked(work, cell);
    for (site_survey(work, from); work->reached < wanted; site_survey(work, from))
        if (!breach(work))
            return false;
    return true;
}
