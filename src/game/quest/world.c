#include "game/quest/world.h"

#include "core/bounds.h"
#include "game/flood.h"

#include <stdlib.h>
#include <string.h>

int world_draw(meiro_random *random, quest_dice dice)
{
    const uint32_t sides = (uint32_t)(dice.most - dice.least + 1);
    return dice.least + (int)meiro_random_below(random, sides);
}

int world_roll(quest *game, quest_dice dice)
{
    return world_draw(&game->random, dice);
}

int world_add(quest *game, quest_kind kind, meiro_cell cell)
{
    int index = world_find(game, QUEST_NOTHING, MEIRO_NO_CELL);
    if (index == QUEST_NOBODY && game->thing_count < QUEST_MAX_THINGS)
        index = game->thing_count++;
    if (index != QUEST_NOBODY)
        game->things[index] = (quest_thing){.kind = kind,
                                            .at = pose_start(game->maze, cell),
                                            .health = quest_templates[kind].health,
                                            .count = meiro_max(1, quest_templates[kind].bundle)};
    return index;
}

int world_find(const quest *game, quest_kind kind, meiro_cell cell)
{
    for (int i = 0; i < game->thing_count; i++)
        if (game->things[i].kind == kind &&
            (cell == MEIRO_NO_CELL || game->things[i].at.cell == cell))
            return i;
    return QUEST_NOBODY;
}

int world_occupant(const quest *game, meiro_cell cell, unsigned traits)
{
    for (int i = 0; i < game->thing_count; i++) {
        const quest_thing *thing = &game->things[i];
        if (thing->at.cell == cell && quest_templates[thing->kind].traits & traits &&
            (i >= game->hero_count || thing->health > 0))
            return i;
    }
    return QUEST_NOBODY;
}

int world_sealer(const quest *game)
{
    for (int i = 0; i < game->thing_count; i++)
        if (quest_kind_is(game->things[i].kind, QUEST_SEALS))
            return i;
    return QUEST_NOBODY;
}

int world_watcher(const quest *game, meiro_cell cell)
{
    if (!known_map_has(&game->known, cell, KNOWN_SEEN))
        return QUEST_NOBODY;
    for (int i = 0; i < game->hero_count; i++)
        if (game->things[i].health > 0 && line_of_sight(game->maze, game->things[i].at.cell, cell))
            return i;
    return QUEST_NOBODY;
}

quest_event *world_tell(quest *game, quest_events *events, quest_happening what, int actor,
                        int target, int amount)
{
    /* Only a crowd of bosses could fill the list; the last event then gives way. */
    events->count += events->count < QUEST_MAX_EVENTS;
    quest_event *event = &events->list[events->count - 1];
    *event = (quest_event){.what = what,
                           .actor = actor,
                           .target = target,
                           .from = MEIRO_NO_CELL,
                           .cell = MEIRO_NO_CELL,
                           .amount = amount};
    if (actor != QUEST_NOBODY) {
        event->subject = game->things[actor].kind;
        event->from = event->cell = game->things[actor].at.cell;
    }
    if (target != QUEST_NOBODY) {
        event->object = game->things[target].kind;
        event->cell = game->things[target].at.cell;
        event->dir = world_heading(game->maze, event->from, event->cell);
    }
    return event;
}

void world_move(quest *game, quest_events *events, int thing, meiro_dir dir)
{
    quest_thing *mover = &game->things[thing];
    const meiro_cell from = mover->at.cell;
    mover->at.cell = meiro_maze_step(game->maze, from, dir);
    /* A thing moves at most once in a command, so there is room. */
    events->moves[events->move_count++] =
        (quest_move){.hero = thing, .kind = mover->kind, .from = from, .to = mover->at.cell};
}

static void forget_move(quest_events *events, int thing)
{
    int kept = 0;
    for (int i = 0; i < events->move_count; i++)
        if (events->moves[i].hero != thing)
            events->moves[kept++] = events->moves[i];
    events->move_count = kept;
}

void world_hurt(quest *game, quest_events *events, int actor, int target, int damage)
{
    quest_thing *victim = &game->things[target];
    victim->health = meiro_max(0, victim->health - damage);
    world_tell(game, events, QUEST_HIT, actor, target, damage)->fatal = victim->health == 0;
    if (victim->health > 0)
        return;
    world_tell(game, events, QUEST_KILLED, actor, target, damage)->fatal = true;
    if (target < game->hero_count) {
        game->heroes[target].killer = game->things[actor].kind;
        return;
    }
    const quest_kind kind = victim->kind;
    *victim = (quest_thing){0};
    forget_move(events, target);
    game->kills += actor < game->hero_count && quest_kind_is(kind, QUEST_ENEMY);
    if (quest_kind_is(kind, QUEST_SEALS) && world_sealer(game) == QUEST_NOBODY)
        world_tell(game, events, QUEST_UNSEALED, QUEST_NOBODY, QUEST_NOBODY, 0);
}

meiro_dir world_heading(const meiro_maze *maze, meiro_cell from, meiro_cell to)
{
    const meiro_point way = pose_offset(maze, from, to);
    if (abs(way.z) > abs(way.x) && abs(way.z) > abs(way.y))
        return way.z > 0 ? MEIRO_UP : MEIRO_DOWN;
    if (abs(way.x) > abs(way.y))
        return way.x > 0 ? MEIRO_EAST : MEIRO_WEST;
    return way.y > 0 ? MEIRO_SOUTH : MEIRO_NORTH;
}

bool world_carries(const quest *game, meiro_cell from, meiro_cell to, int steps, meiro_dir *face)
{
    if ((int)pose_distance(game->maze, from, to) > steps)
        return false;
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
        if (!meiro_maze_is_open(game->maze, from, dir))
            continue;
        const meiro_cell next = meiro_maze_step(game->maze, from, dir);
        if (next == to || (world_carries(game, next, to, steps - 1, face) &&
                           world_occupant(game, next, QUEST_BARRIER) == QUEST_NOBODY)) {
            *face = dir;
            return true;
        }
    }
    return false;
}

void world_clear(const meiro_maze *maze, uint16_t field[])
{
    memset(field, UINT8_MAX, maze->cells * sizeof *field);
}

static flood_verdict judge_unbarred(const void *field, meiro_cell cell)
{
    return ((const uint16_t *)field)[cell] == WORLD_FAR ? FLOOD_PASS : FLOOD_AVOID;
}

int world_flood(const meiro_maze *maze, uint16_t field[], meiro_cell order[], int count, int limit)
{
    uint8_t entered[QUEST_MAX_CELLS];
    memset(entered, 0, maze->cells);
    flood search = {.maze = maze, .entered = entered, .order = order};
    for (int i = 0; i < count; i++)
        flood_add(&search, order[i]);
    flood_run(&search, (uint32_t)limit, judge_unbarred, field);
    for (size_t i = 0; i < search.count; i++) {
        const meiro_cell previous = flood_previous(&search, order[i]);
        field[order[i]] = previous == MEIRO_NO_CELL ? 0 : (uint16_t)(field[previous] + 1);
    }
    return (int)search.count;
}
