#include "game/quest/world.h"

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
                                            .from = cell,
                                            .health = quest_templates[kind].health,
                                            .count = quest_templates[kind].count};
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

int world_watcher(const quest *game, meiro_cell cell)
{
    if (!known_map_has(&game->known, cell, KNOWN_SEEN))
        return QUEST_NOBODY;
    for (int i = 0; i < game->hero_count; i++)
        if (game->things[i].health > 0 && line_of_sight(game->maze, game->things[i].at.cell, cell))
            return i;
    return QUEST_NOBODY;
}

quest_event *world_tell(quest *game, quest_happening what, int actor, int target, int amount)
{
    /* Only a crowd of bosses could fill the list; the last event then gives way. */
    game->event_count += game->event_count < QUEST_MAX_EVENTS;
    quest_event *event = &game->events[game->event_count - 1];
    *event = (quest_event){what,          actor,         target,      QUEST_NOTHING, QUEST_NOTHING,
                           MEIRO_NO_CELL, MEIRO_NO_CELL, MEIRO_NORTH, amount};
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

void world_hurt(quest *game, int actor, int target, int damage)
{
    quest_thing *victim = &game->things[target];
    world_tell(game, QUEST_HIT, actor, target, damage);
    victim->health = victim->health > damage ? victim->health - damage : 0;
    if (victim->health > 0)
        return;
    world_tell(game, QUEST_KILLED, actor, target, damage);
    if (target < game->hero_count) {
        game->heroes[target].killer = game->things[actor].kind;
        return;
    }
    const quest_kind kind = victim->kind;
    *victim = (quest_thing){0};
    game->kills += actor < game->hero_count && quest_kind_is(kind, QUEST_ENEMY);
    if (kind == QUEST_BOSS && world_find(game, QUEST_BOSS, MEIRO_NO_CELL) == QUEST_NOBODY)
        world_tell(game, QUEST_UNSEALED, actor, QUEST_NOBODY, 0);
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

int world_flood(const meiro_maze *maze, uint16_t field[], uint16_t order[], int count, int limit)
{
    for (int i = 0; i < count; i++)
        field[order[i]] = 0;
    for (int head = 0; head < count && field[order[head]] < limit; head++) {
        const meiro_cell cell = order[head];
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
            const meiro_cell next = meiro_maze_step(maze, cell, dir);
            if (meiro_maze_is_open(maze, cell, dir) && field[next] == WORLD_FAR) {
                field[next] = (uint16_t)(field[cell] + 1);
                order[count++] = (uint16_t)next;
            }
        }
    }
    return count;
}
