#include "game/flood.h"

#include <strings.h>

/* An entry of `entered` is 1 + the direction of the step into the cell, or STARTED_HERE. */
enum { STARTED_HERE = 1 + MEIRO_DIRS };

void flood_add(flood *search, meiro_cell cell)
{
    if (search->entered[cell])
        return;
    search->entered[cell] = STARTED_HERE;
    search->order[search->count++] = cell;
}

meiro_dir flood_step_into(const flood *search, meiro_cell cell)
{
    return (meiro_dir)(search->entered[cell] - 1);
}

meiro_cell flood_previous(const flood *search, meiro_cell cell)
{
    if (search->entered[cell] == STARTED_HERE)
        return MEIRO_NO_CELL;
    return meiro_maze_step(search->maze, cell, meiro_dir_opposite(flood_step_into(search, cell)));
}

/* Leaving out the way back, as well as the walls, spares most of the branches that mispredict. */
static int ways_on(const flood *search, meiro_cell cell)
{
    if (search->entered[cell] == STARTED_HERE)
        return search->maze->open[cell];
    return search->maze->open[cell] &
           ~meiro_face(meiro_dir_opposite(flood_step_into(search, cell)));
}

meiro_cell flood_run(flood *search, uint32_t limit, flood_judge *judge, const void *context)
{
    size_t same_distance_until = search->count;
    for (size_t head = 0; head < search->count && limit > 0; head++) {
        const meiro_cell cell = search->order[head];
        for (int ways = ways_on(search, cell); ways; ways &= ways - 1) {
            const meiro_dir dir = (meiro_dir)(ffs(ways) - 1);
            const meiro_cell next = meiro_maze_step(search->maze, cell, dir);
            if (search->entered[next] ||
                (search->known && !known_map_has(search->known, next, KNOWN_SEEN)))
                continue;
            const flood_verdict verdict = judge ? judge(context, next) : FLOOD_PASS;
            if (verdict == FLOOD_AVOID)
                continue;
            search->entered[next] = (uint8_t)(1 + dir);
            search->order[search->count++] = next;
            if (verdict == FLOOD_ARRIVE)
                return next;
        }
        if (head + 1 == same_distance_until) {
            same_distance_until = search->count;
            limit--;
        }
    }
    return MEIRO_NO_CELL;
}

void flood_clear(flood *search)
{
    while (search->count > 0)
        search->entered[search->order[--search->count]] = 0;
}
