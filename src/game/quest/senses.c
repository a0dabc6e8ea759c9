#include "game/quest/senses.h"

#include "game/quest/world.h"

bool quest_knows(const quest *game, int thing)
{
    const quest_thing *it = &game->things[thing];
    if (quest_kind_is(it->kind, QUEST_ENEMY))
        return it->notice == QUEST_IN_VIEW;
    return it->kind != QUEST_NOTHING && known_map_has(&game->known, it->at.cell, KNOWN_SEEN);
}

bool quest_hears(const quest *game, int hero, const quest_thing *thing, meiro_dir *face)
{
    return quest_kind_is(thing->kind, QUEST_NOISY) && game->things[hero].health > 0 &&
           world_carries(game, game->things[hero].at.cell, thing->at.cell, WORLD_EARSHOT, face);
}

static void notice(quest *game, quest_events *events, int index)
{
    quest_thing *thing = &game->things[index];
    const quest_notice before = thing->notice;
    if (before == QUEST_IN_VIEW && !quest_kind_is(thing->kind, QUEST_ENEMY))
        return;
    const int watcher = world_watcher(game, thing->at.cell);
    thing->notice = watcher == QUEST_NOBODY ? QUEST_UNNOTICED : QUEST_IN_VIEW;
    if (thing->notice > before)
        world_tell(game, events, QUEST_SIGHTED, watcher, index, 0);
    for (int hero = 0; hero < game->hero_count && thing->notice == QUEST_UNNOTICED; hero++) {
        meiro_dir face;
        if (quest_hears(game, hero, thing, &face)) {
            thing->notice = QUEST_HEARD_NEAR;
            if (before == QUEST_UNNOTICED) {
                quest_event *sound = world_tell(game, events, QUEST_HEARD, hero, QUEST_NOBODY, 0);
                sound->dir = face;
                sound->object = thing->kind;
            }
        }
    }
}

void senses_notice(quest *game, quest_events *events)
{
    for (int i = 0; i < game->thing_count; i++)
        if (quest_kind_is(game->things[i].kind, QUEST_NOTABLE))
            notice(game, events, i);
}

bool quest_in_shrine(const quest *game, int hero)
{
    return world_find(game, QUEST_SHRINE, game->things[hero].at.cell) != QUEST_NOBODY;
}

int quest_aim(const quest *game, int hero, meiro_dir dir, meiro_cell *landing)
{
    *landing = game->things[hero].at.cell;
    while (meiro_maze_is_open(game->maze, *landing, dir)) {
        const meiro_cell next = meiro_maze_step(game->maze, *landing, dir);
        const int target = world_occupant(game, next, QUEST_ENEMY | QUEST_BARRIER);
        /* Nobody could fetch an arrow from a door or a goal, so it falls short of them. */
        if (target == QUEST_NOBODY ? meiro_maze_mark(game->maze, next) == MEIRO_GOAL
                                   : game->things[target].kind == QUEST_DOOR)
            break;
        *landing = next;
        if (target != QUEST_NOBODY)
            return target;
    }
    return QUEST_NOBODY;
}
