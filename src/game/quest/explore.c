#include "game/quest/explore.h"

#include "game/quest/friends.h"
#include "game/quest/senses.h"
#include "game/travel.h"

typedef enum errand { FETCH, ESCORT, SEARCH, LEAVE } errand;

typedef struct explorer {
    const quest *game;
    int hero;
    errand task;
} explorer;

static bool is_urgent(const quest *game, int hero, const quest_thing *thing)
{
    if (thing->kind == QUEST_DOOR)
        return game->heroes[hero].pack[QUEST_KEY] > 0;
    return thing->kind == QUEST_KEY ||
           (quest_wants(game, hero, thing->kind) && quest_sees(game, hero, thing->at.cell));
}

static bool is_sought(const explorer *who, const quest_thing *thing)
{
    if (who->task == FETCH)
        return is_urgent(who->game, who->hero, thing);
    return who->task == SEARCH ? quest_wants(who->game, who->hero, thing->kind)
                               : thing->kind == QUEST_GOAL;
}

static flood_verdict judge(const void *context, meiro_cell cell)
{
    const explorer *who = context;
    const quest *game = who->game;
    const bool shunned = quest_shun(game, cell);
    for (int i = 0; i < game->thing_count; i++) {
        const quest_thing *thing = &game->things[i];
        /* Doors and goals are shunned only by those who are passing. */
        if (thing->at.cell == cell && is_sought(who, thing) &&
            !(shunned && quest_kind_is(thing->kind, QUEST_ITEM)))
            return FLOOD_ARRIVE;
    }
    if (shunned)
        return FLOOD_AVOID;
    if (who->task == ESCORT)
        return game->to_goal[cell] < game->to_goal[game->things[who->hero].at.cell] ? FLOOD_ARRIVE
                                                                                    : FLOOD_AVOID;
    return who->task == SEARCH && known_map_unexplored(&game->known, cell) ? FLOOD_ARRIVE
                                                                           : FLOOD_PASS;
}

static bool seek(quest *game, int hero, errand task, travel_route *route)
{
    const explorer who = {game, hero, task};
    return travel_search(&game->known, game->things[hero].at.cell, judge, &who, route);
}

bool quest_explore(quest *game, int hero, travel_route *route)
{
    /* With nobody left to free, more searching would mostly give the caves time. */
    const bool done = quest_count_friends(game, QUEST_CAPTIVE) == 0;
    const bool running = quest_count_friends(game, QUEST_RUNNING) > 0;
    return seek(game, hero, FETCH, route) || (done && running && seek(game, hero, ESCORT, route)) ||
           (done && !quest_sealed(game) && seek(game, hero, LEAVE, route)) ||
           seek(game, hero, SEARCH, route) || seek(game, hero, LEAVE, route);
}
