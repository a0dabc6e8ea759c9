#include "game/travel.h"

#include <strings.h>

/* While a search runs, the high bits of a cell's notes hold 1 + the step that reached it. */
static bool enqueue(known_map *known, list *queue, meiro_cell cell, meiro_dir step)
{
    if (!list_push(queue, cell))
        return false;
    known->notes[cell] |= (uint8_t)((step + 1) << KNOWN_NOTE_BITS);
    return true;
}

static meiro_dir trace_of(const known_map *known, meiro_cell cell)
{
    return (meiro_dir)((known->notes[cell] >> KNOWN_NOTE_BITS) - 1);
}

static meiro_cell flood(known_map *known, list *queue, travel_judge *judge, const void *context)
{
    const meiro_maze *maze = known->maze;
    for (size_t head = 0; head < queue->count; head++) {
        const meiro_cell cell = queue->items[head];
        /* Leaving out the way back and the walls spares most of the branches that mispredict. */
        const meiro_faces back = head ? meiro_face(meiro_dir_opposite(trace_of(known, cell))) : 0;
        for (int ways = maze->open[cell] & ~back; ways; ways &= ways - 1) {
            const meiro_dir dir = (meiro_dir)(ffs(ways) - 1);
            const meiro_cell next = meiro_maze_step(maze, cell, dir);
            if (known->notes[next] > KNOWN_NOTE_MASK || !known_map_has(known, next, KNOWN_SEEN))
                continue;
            const travel_verdict verdict = judge(context, next);
            if (verdict != TRAVEL_AVOID && enqueue(known, queue, next, dir) &&
                verdict == TRAVEL_ARRIVE)
                return next;
        }
    }
    return MEIRO_NO_CELL;
}

bool travel_search(known_map *known, meiro_cell from, travel_judge *judge, const void *context,
                   list *route)
{
    list queue = {0};
    list_truncate(route, 0);
    enqueue(known, &queue, from, MEIRO_NORTH);
    meiro_cell cell = flood(known, &queue, judge, context);
    if (cell != MEIRO_NO_CELL && list_reserve(route, queue.count)) {
        while (cell != from) {
            const meiro_dir step = trace_of(known, cell);
            list_push(route, step);
            cell = meiro_maze_step(known->maze, cell, meiro_dir_opposite(step));
        }
    }
    for (size_t i = 0; i < queue.count; i++)
        known->notes[queue.items[i]] &= KNOWN_NOTE_MASK;
    list_free(&queue);
    return route->count > 0;
}

typedef struct errand {
    const known_map *known;
    meiro_cell destination;
    travel_shun *shun;
    const void *context;
} errand;

static travel_verdict judge_unless_shunned(const errand *trip, meiro_cell cell, bool wanted)
{
    if (trip->shun(trip->context, cell))
        return TRAVEL_AVOID;
    return wanted ? TRAVEL_ARRIVE : TRAVEL_PASS;
}

static travel_verdict judge_destination(const void *context, meiro_cell cell)
{
    const errand *trip = context;
    return cell == trip->destination ? TRAVEL_ARRIVE : judge_unless_shunned(trip, cell, false);
}

static travel_verdict judge_frontier(const void *context, meiro_cell cell)
{
    const errand *trip = context;
    return judge_unless_shunned(trip, cell, known_map_unexplored(trip->known, cell) != 0);
}

static travel_verdict judge_unwalked(const void *context, meiro_cell cell)
{
    const errand *trip = context;
    return judge_unless_shunned(trip, cell, !known_map_has(trip->known, cell, KNOWN_WALKED));
}

bool travel_to(known_map *known, meiro_cell from, meiro_cell to, travel_shun *shun,
               const void *context, list *route)
{
    const errand trip = {known, to, shun, context};
    return travel_search(known, from, judge_destination, &trip, route);
}

bool travel_explore(known_map *known, meiro_cell from, travel_shun *shun, const void *context,
                    list *route)
{
    const errand trip = {known, MEIRO_NO_CELL, shun, context};
    /* Finding no opening takes a search of all that is known, too much to repeat for each cell. */
    if (known->seen_when_stuck == known->seen &&
        travel_search(known, from, judge_unwalked, &trip, route))
        return true;
    if (travel_search(known, from, judge_frontier, &trip, route))
        return true;
    known->seen_when_stuck = known->seen;
    return travel_search(known, from, judge_unwalked, &trip, route);
}

bool travel_onward(const meiro_maze *maze, meiro_cell cell, meiro_dir came, meiro_dir *onward)
{
    const unsigned ways = maze->open[cell] & ~(unsigned)meiro_face(meiro_dir_opposite(came));
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
        if (ways == meiro_face(dir)) {
            *onward = dir;
            return true;
        }
    }
    return false;
}
