#include "game/quest/locks.h"

#include "game/flood.h"
#include "game/quest/mark.h"

#include <stdlib.h>

/* A world as the search needs it, and the search's arrays. */
typedef struct survey {
    meiro_maze maze; /* with cracked floors open */
    meiro_faces open[QUEST_MAX_CELLS];
    quest_kind kinds[QUEST_MAX_CELLS];
    uint8_t entered[QUEST_MAX_CELLS];
    meiro_cell order[QUEST_MAX_CELLS];
    bool has_wall_breaker;
} survey;

static void read_world(survey *work, const meiro_maze *world)
{
    work->maze = *world;
    work->maze.open = work->open;
    for (meiro_cell cell = 0; cell < world->cells; cell++)
        work->open[cell] = world->open[cell];
    for (size_t i = 0; i < world->mark_count; i++) {
        const meiro_cell cell = world->marks[i].cell;
        const quest_mark mark = quest_mark_find(world->marks[i].symbol);
        const quest_behaviour behaviour = quest_templates[mark.kind].behaviour;
        work->kinds[cell] = mark.kind;
        work->has_wall_breaker |= behaviour == QUEST_CHARGER || behaviour == QUEST_DIGGER;
        if (mark.terrain.cracked && cell >= (meiro_cell)world->stride[MEIRO_UP])
            meiro_maze_carve(&work->maze, cell, MEIRO_DOWN);
    }
}

static flood_verdict stop_at_doors_and_goals(const void *context, meiro_cell cell)
{
    const quest_kind kind = ((const survey *)context)->kinds[cell];
    return kind == QUEST_DOOR || kind == QUEST_GOAL ? FLOOD_AVOID : FLOOD_PASS;
}

/* Adds the doors beside the cells from `first` on to the search. Returns whether a goal is there.
 */
static bool add_doors(const survey *work, flood *search, size_t first)
{
    bool has_goal = false;
    for (const size_t end = search->count; first < end; first++) {
        const meiro_cell cell = search->order[first];
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
            if (!meiro_maze_is_open(&work->maze, cell, dir))
                continue;
            const meiro_cell next = meiro_maze_step(&work->maze, cell, dir);
            has_goal |= work->kinds[next] == QUEST_GOAL;
            if (work->kinds[next] == QUEST_DOOR)
                flood_add(search, next);
        }
    }
    return has_goal;
}

/*
 * Round n reaches the cells that lie behind n doors. The hero can get there only if the earlier
 * rounds have reached n keys. The rounds go on past that, to find the key and the goal.
 */
static quest_lockout search_rounds(survey *work, meiro_cell start)
{
    flood search = {&work->maze, NULL, work->entered, work->order, 0};
    quest_lockout found = {.may_break = work->has_wall_breaker, .key = MEIRO_NO_CELL};
    bool has_goal = false;
    flood_add(&search, start);
    for (size_t next = 0, doors = 0, keys = 0; next < search.count; doors++) {
        found.locked_out |= keys < doors;
        flood_run(&search, FLOOD_NO_LIMIT, stop_at_doors_and_goals, work);
        const size_t first = next;
        for (; next < search.count; next++) {
            const quest_kind kind = work->kinds[search.order[next]];
            if (kind == QUEST_PICK && !found.locked_out)
                return (quest_lockout){0};
            if (kind == QUEST_KEY && found.locked_out && found.key == MEIRO_NO_CELL)
                found.key = search.order[next];
            found.may_break |= kind == QUEST_SHRINE && !found.locked_out;
            keys += kind == QUEST_KEY;
        }
        has_goal |= add_doors(work, &search, first);
        if (has_goal && !found.locked_out)
            return (quest_lockout){0};
    }
    return has_goal ? found : (quest_lockout){0};
}

bool quest_check_locks(const meiro_maze *world, meiro_cell start, meiro_cell goal,
                       quest_lockout *found, meiro_error *error)
{
    *found = (quest_lockout){0};
    if (world->cells > QUEST_MAX_CELLS || start == MEIRO_NO_CELL ||
        meiro_maze_find(world, quest_templates[QUEST_DOOR].mark) == MEIRO_NO_CELL)
        return true;
    survey *work = calloc(1, sizeof *work);
    if (!work)
        return meiro_fail_memory(error);
    read_world(work, world);
    if (goal != MEIRO_NO_CELL)
        work->kinds[goal] = QUEST_GOAL;
    *found = search_rounds(work, start);
    free(work);
    return true;
}
