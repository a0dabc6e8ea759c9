#include "game/quest/senses.h"

#include "game/quest/friends.h"
#include "game/quest/world.h"

#include <stdlib.h>

enum { STOMP_REACH = 2 };

bool quest_sees(const quest *game, int hero, meiro_cell cell)
{
    return line_of_sight(game->maze, game->things[hero].at.cell, cell);
}

bool quest_knows(const quest *game, int thing)
{
    const quest_thing *it = &game->things[thing];
    if (quest_kind_is(it->kind, QUEST_ENEMY))
        return it->notice == QUEST_IN_VIEW;
    return it->kind != QUEST_NOTHING && known_map_has(&game->known, it->at.cell, KNOWN_SEEN);
}

/* The kinds of the known things in a cell, a bit each. */
static unsigned known_kinds(const quest *game, meiro_cell cell)
{
    unsigned kinds = 0;
    for (int i = 0; i < game->thing_count; i++)
        if (game->things[i].at.cell == cell && quest_knows(game, i))
            kinds |= 1U << game->things[i].kind;
    return kinds;
}

quest_kind quest_known_at(const quest *game, meiro_cell cell)
{
    unsigned kinds = known_kinds(game, cell);
    for (int i = 0; i < game->friend_count; i++) {
        const quest_fate fate = game->friends[i].fate;
        if (fate != QUEST_HOME && quest_friend_cell(game, i) == cell &&
            (fate == QUEST_CAPTIVE ? known_map_has(&game->known, cell, KNOWN_SEEN)
                                   : world_watcher(game, cell) != QUEST_NOBODY))
            kinds |= 1U << QUEST_FRIEND;
    }
    for (quest_kind kind = QUEST_WARRIOR; kind <= QUEST_SMALL_TREE; kind++)
        if (kinds >> kind & 1U)
            return kind;
    return QUEST_NOTHING;
}

static bool hears(const quest *game, int hero, const quest_thing *thing, meiro_dir *face)
{
    return thing->kind == QUEST_GOBLIN && game->things[hero].health > 0 &&
           world_carries(game, game->things[hero].at.cell, thing->at.cell, WORLD_EARSHOT, face);
}

meiro_faces quest_noise(const quest *game, int hero)
{
    meiro_faces faces = 0;
    for (int i = 0; i < game->thing_count; i++) {
        const quest_thing *thing = &game->things[i];
        meiro_dir face;
        if (thing->notice != QUEST_UNNOTICED && hears(game, hero, thing, &face) &&
            !quest_sees(game, hero, thing->at.cell))
            faces |= meiro_face(face);
    }
    return faces;
}

static void notice(quest *game, int index)
{
    quest_thing *thing = &game->things[index];
    const quest_notice before = thing->notice;
    if (before == QUEST_IN_VIEW && !quest_kind_is(thing->kind, QUEST_ENEMY))
        return;
    const int watcher = world_watcher(game, thing->at.cell);
    thing->notice = watcher == QUEST_NOBODY ? QUEST_UNNOTICED : QUEST_IN_VIEW;
    if (thing->notice > before)
        world_tell(game, QUEST_SIGHTED, watcher, index, 0);
    for (int hero = 0; hero < game->hero_count && thing->notice == QUEST_UNNOTICED; hero++) {
        meiro_dir face;
        if (hears(game, hero, thing, &face)) {
            thing->notice = QUEST_HEARD_NEAR;
            if (before == QUEST_UNNOTICED)
                world_tell(game, QUEST_HEARD, hero, QUEST_NOBODY, 0)->dir = face;
        }
    }
}

void world_notice(quest *game)
{
    for (int i = 0; i < game->thing_count; i++)
        if (quest_kind_is(game->things[i].kind, QUEST_NOTABLE))
            notice(game, i);
}

bool quest_pattern_covers(const meiro_maze *maze, quest_pattern pattern, meiro_cell from,
                          meiro_cell cell)
{
    const meiro_point a = meiro_maze_point(maze, from), b = meiro_maze_point(maze, cell);
    const bool shaped = pattern == QUEST_STOMP ? a.z == b.z && abs(a.x - b.x) <= STOMP_REACH &&
                                                     abs(a.y - b.y) <= STOMP_REACH
                                               : (a.x != b.x) + (a.y != b.y) + (a.z != b.z) == 1;
    return shaped && cell != from && line_of_sight(maze, from, cell);
}

int quest_threat(const quest *game, meiro_cell cell)
{
    int soonest = 0;
    for (int i = 0; i < game->thing_count; i++) {
        const quest_thing *boss = &game->things[i];
        if (boss->kind == QUEST_BOSS && boss->timer > 0 && (!soonest || boss->timer < soonest) &&
            quest_pattern_covers(game->maze, boss->pattern, boss->at.cell, cell))
            soonest = boss->timer;
    }
    return soonest;
}

bool quest_in_shrine(const quest *game, int hero)
{
    return world_find(game, QUEST_SHRINE, game->things[hero].at.cell) != QUEST_NOBODY;
}

bool quest_sealed(const quest *game)
{
    return world_find(game, QUEST_BOSS, MEIRO_NO_CELL) != QUEST_NOBODY;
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

bool quest_in_danger(const quest *game, int hero)
{
    for (int i = 0; i < game->thing_count; i++)
        if (quest_kind_is(game->things[i].kind, QUEST_ENEMY) && quest_knows(game, i) &&
            quest_sees(game, hero, game->things[i].at.cell))
            return true;
    return quest_noise(game, hero) != 0;
}

bool quest_shun(const void *context, meiro_cell cell)
{
    const unsigned shunned = 1U << QUEST_GOAL | 1U << QUEST_DOOR | 1U << QUEST_CAVE |
                             1U << QUEST_GOBLIN | 1U << QUEST_BOSS;
    return known_kinds(context, cell) & shunned || quest_threat(context, cell) > 0;
}

bool quest_wants(const quest *game, int hero, quest_kind kind)
{
    return quest_kind_is(kind, QUEST_ITEM) &&
           (kind != QUEST_ARROW || game->things[hero].kind == QUEST_ARCHER);
}
