#include "game/quest/view.h"

#include "game/quest/friends.h"
#include "game/quest/memory.h"

#include <stddef.h>
#include <string.h>

/*
 * One that waits behind another is not coming, and may never if the other cannot. Nor is one with
 * gills, which cannot leave its pool.
 */
static bool is_coming(const quest_world *world, const quest_thing *thing)
{
    return thing->intent.action == INTENT_APPROACH && !quest_kind_is(thing->kind, QUEST_GILLS) &&
           world_is_clear(world, thing->at.cell, thing->intent.dir);
}

static bool is_after_hero(const quest_world *world, const quest_thing *thing)
{
    const quest_action action = thing->intent.action;
    return is_coming(world, thing) || action == INTENT_DAZED || action >= INTENT_ROAR;
}

/* The heroes share what they know and their keys, but each has their own sight and shrines. */
static void take_own_side(quest_world *known, int hero)
{
    for (int other = 0; other < known->hero_count; other++) {
        const int keys = known->heroes[other].pack[QUEST_KEY];
        known->heroes[other].pack[QUEST_KEY] = 0;
        known->heroes[hero].pack[QUEST_KEY] += keys;
    }
    for (int i = known->hero_count; i < known->thing_count; i++) {
        quest_thing *thing = &known->things[i];
        thing->relic_taken = thing->relic_taken >> hero & 1;
        thing->puzzle_solved = thing->puzzle_solved >> hero & 1;
        quest_threats threats;
        threats.count = 0;
        attack_add_threats(known, i, &threats);
        thing->out_of_sight |= !world_hero_sees(known, hero, thing->at.cell) &&
                               !memory_senses(known, hero, thing) &&
                               !attack_threat_at(&threats, known->things[hero].at.cell);
    }
}

static void observe_things(const quest *game, quest_view *view)
{
    const quest_world *world = &game->world;
    quest_world *known = &view->world;
    memcpy(known, world,
           offsetof(quest_world, things) + (size_t)world->hero_count * sizeof *world->things);
    memcpy(known->things + world->hero_count, game->memory.things,
           (size_t)game->memory.thing_count * sizeof *world->things);
    memcpy(known->terrain, game->memory.terrain, world->maze->cells * sizeof *world->terrain);
    known->thing_count = world->hero_count + game->memory.thing_count;
    known->cage = MEIRO_NO_CELL;
    known->calm = false;
    if (game->status == QUEST_PLAYING || game->status == QUEST_CLEARED) {
        memset(known->tally.kills, 0, sizeof known->tally.kills);
        memset(known->tally.kills_by, 0, sizeof known->tally.kills_by);
    }
    if (world->hero_count > 1)
        take_own_side(known, view->hero);
    view->threats.count = 0;
    for (int i = world->hero_count; i < known->thing_count; i++) {
        view->hunted |= quest_kind_is(known->things[i].kind, QUEST_ENEMY) &&
                        !known->things[i].out_of_sight && is_after_hero(known, &known->things[i]);
        attack_add_threats(known, i, &view->threats);
    }
    int kept = 0;
    for (int i = 0; i < view->threats.count; i++)
        if (known_map_has(&game->known, view->threats.items[i].cell, KNOWN_SEEN))
            view->threats.items[kept++] = view->threats.items[i];
    view->threats.count = kept;
}

static void observe_friends(const quest *game, quest_view *view)
{
    const quest_world *world = &game->world;
    const meiro_cell here = world->things[view->hero].at.cell;
    for (int i = 0; i < world->friend_count; i++) {
        const quest_friend *one = &world->friends[i];
        const bool hidden =
            one->fate == QUEST_GONE ||
            (one->fate == QUEST_CAPTIVE && !known_map_has(&game->known, one->cell, KNOWN_SEEN));
        view->world.friends[i] = hidden ? (quest_friend){QUEST_GONE, here, .from = here} : *one;
        view->friends[one->fate]++;
    }
    bool near[QUEST_MAX_FRIENDS];
    if (view->friends[QUEST_FOLLOWING] > 0)
        view->friends_near = friends_near(world, view->hero, near);
}

static void listen(const quest_world *world, quest_view *view)
{
    for (int i = world->hero_count; i < world->thing_count; i++) {
        const quest_thing *thing = &world->things[i];
        meiro_dir face;
        if (quest_kind_is(thing->kind, QUEST_SEALS))
            view->sealed_by = thing->kind;
        /* What a companion sees is not marked as heard. */
        if ((!thing->heard && world->hero_count == 1) || !memory_hears(world, view->hero, i, &face))
            continue;
        view->hunted |= is_coming(world, thing);
        if (quest_templates[thing->kind].importance > quest_templates[view->heard[face]].importance)
            view->heard[face] = thing->kind;
    }
}

void quest_observe(const quest *game, int hero, quest_view *view)
{
    memset(view, 0, offsetof(quest_view, threats));
    view->known = &game->known;
    view->seed = game->seed;
    view->authored = game->authored;
    view->depth = game->depth;
    view->place = game->place;
    view->status = game->status;
    view->hero = hero;
    view->in_shrine = offer_shrine(&game->world, hero) != NULL;
    if (view->in_shrine) {
        view->offer_count = offer_relics(game, hero, view->offers);
        view->puzzle = game->puzzles[hero];
    }
    observe_things(game, view);
    observe_friends(game, view);
    listen(&game->world, view);
}

const quest_thing *quest_view_thing_at(const quest_view *view, meiro_cell cell)
{
    const quest_thing *best = NULL;
    for (int i = 0; i < view->world.thing_count; i++) {
        const quest_thing *thing = &view->world.things[i];
        if (i < view->world.hero_count && i != view->hero)
            continue;
        if (thing->at.cell == cell && (!best || quest_templates[thing->kind].importance >
                                                    quest_templates[best->kind].importance))
            best = thing;
    }
    return best;
}
