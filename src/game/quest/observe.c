/* quest_observe, which decides what a player may know. */
#include "game/quest/friends.h"
#include "game/quest/senses.h"
#include "game/quest/view.h"
#include "game/quest/world.h"

#include <stddef.h>
#include <string.h>

static void observe_progress(const quest *game, quest_view *view)
{
    const int sealer = world_sealer(game);
    view->maze = game->maze;
    view->known = &game->known;
    view->seed = game->seed;
    view->authored = game->authored;
    view->depth = game->depth;
    view->status = game->status;
    view->turns = game->turns;
    view->steps = game->steps;
    view->kills = game->kills;
    view->rescued = game->rescued;
    view->captives = game->captives;
    view->still_captive = quest_count_friends(game, QUEST_CAPTIVE);
    view->now_running = quest_count_friends(game, QUEST_RUNNING);
    view->sealed_by = sealer == QUEST_NOBODY ? QUEST_NOTHING : game->things[sealer].kind;
}

static void observe_hero(const quest *game, int hero, quest_view *view)
{
    const quest_hero *own = &game->heroes[hero];
    view->hero = hero;
    view->kind = game->things[hero].kind;
    view->at = game->things[hero].at;
    view->health = game->things[hero].health;
    view->full_health = own->full_health;
    memcpy(view->pack, own->pack, sizeof view->pack);
    view->acted = own->acted;
    view->killer = own->killer;
    view->in_shrine = quest_in_shrine(game, hero);
    if (view->in_shrine)
        view->puzzle = own->puzzle;
}

/* The test of the known map is only there to spare most of the slower ones. */
static bool in_sight(const quest_view *view, meiro_cell cell)
{
    return known_map_has(view->known, cell, KNOWN_SEEN) && quest_view_sees(view, cell);
}

static void observe_thing(const quest *game, int index, quest_view *view)
{
    const quest_thing *thing = &game->things[index];
    const meiro_cell cell = thing->at.cell;
    const bool known = quest_knows(game, index);
    if (known || (quest_kind_is(thing->kind, QUEST_ENEMY) && in_sight(view, cell)))
        view->things[view->thing_count++] =
            (quest_seen_thing){thing->kind,  index < game->hero_count ? index : QUEST_NOBODY,
                               cell,         thing->health,
                               thing->count, known};
    if (thing->wind_up > 0)
        view->threats[view->threat_count++] = (quest_threat){thing->pattern, cell, thing->wind_up};
    meiro_dir face;
    if (thing->notice != QUEST_UNNOTICED && quest_hears(game, view->hero, thing, &face) &&
        !in_sight(view, cell) && quest_kind_outranks(thing->kind, view->heard[face]))
        view->heard[face] = thing->kind;
}

static void observe_friends(const quest *game, quest_view *view)
{
    view->first_friend = MEIRO_NO_CELL;
    for (int i = 0; i < game->friend_count; i++) {
        const quest_fate fate = game->friends[i].fate;
        const meiro_cell cell = quest_friend_cell(game, i);
        if (fate == QUEST_HOME || !known_map_has(&game->known, cell, KNOWN_SEEN))
            continue;
        const bool seen = quest_view_sees(view, cell);
        const bool on_map = fate == QUEST_CAPTIVE || world_watcher(game, cell) != QUEST_NOBODY;
        if (seen || on_map)
            view->friends[view->friend_count++] =
                (quest_seen_friend){i, fate, cell, quest_friend_position(game, i), on_map};
        if (seen && (view->first_friend == MEIRO_NO_CELL ||
                     game->to_goal[cell] < game->to_goal[view->first_friend]))
            view->first_friend = cell;
    }
}

static void observe_ways(const quest *game, quest_view *view)
{
    const meiro_cell here = view->at.cell;
    const bool leading = view->still_captive == 0 && view->now_running > 0;
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
        if (!meiro_maze_is_open(game->maze, here, dir))
            continue;
        const int target = quest_aim(game, view->hero, dir, &(meiro_cell){0});
        if (target != QUEST_NOBODY && quest_kind_is(game->things[target].kind, QUEST_ENEMY))
            view->targets |= meiro_face(dir);
        if (leading && game->to_goal[meiro_maze_step(game->maze, here, dir)] < game->to_goal[here])
            view->friends_way |= meiro_face(dir);
    }
}

void quest_observe(const quest *game, int hero, quest_view *view)
{
    memset(view, 0, offsetof(quest_view, things));
    observe_progress(game, view);
    observe_hero(game, hero, view);
    for (int i = 0; i < game->thing_count; i++)
        observe_thing(game, i, view);
    observe_friends(game, view);
    observe_ways(game, view);
}
