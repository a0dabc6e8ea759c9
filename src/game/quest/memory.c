#include "game/quest/memory.h"

#include "core/bounds.h"
#include "game/quest/turn.h"

#include <string.h>

enum {
    EARSHOT = 3,   /* in steps */
    HORN_REACH = 2 /* in cells, through walls */
};

/* The first hero who is not away and sees the cell, or QUEST_NOBODY. */
static int watcher_of(const quest *game, meiro_cell cell)
{
    const quest_world *world = &game->world;
    for (int hero = 0; hero < world->hero_count && known_map_has(&game->known, cell, KNOWN_SEEN);
         hero++)
        if (world->heroes[hero].presence < HERO_AWAY && world_hero_sees(world, hero, cell))
            return hero;
    return QUEST_NOBODY;
}

bool memory_senses(const quest_world *world, int hero, const quest_thing *thing)
{
    const meiro_cell eye = world->things[hero].at.cell;
    return (world->heroes[hero].relics[RELIC_HORN] && quest_kind_is(thing->kind, QUEST_ENEMY) &&
            pose_distance(world->maze, eye, thing->at.cell) <= HORN_REACH &&
            pose_offset(world->maze, eye, thing->at.cell).z == 0) ||
           (thing->intent.action >= INTENT_ROAR && world_attack_shows(world, hero, thing->at.cell));
}

/*
 * The same, but what readies an attack gives itself away through smoke or a wall, if it is near or
 * was seen not long ago. An attack that was aimed by sight shows until it is made.
 */
static int witness_of(const quest *game, const quest_thing *thing)
{
    const quest_world *world = &game->world;
    const bool attacking = thing->intent.action >= INTENT_ROAR;
    const bool aimed = quest_kind_is(thing->kind, QUEST_ENEMY) &&
                       quest_action_is_attack(thing->intent.action) &&
                       thing->intent.action != INTENT_DIG;
    int witness = watcher_of(game, thing->at.cell);
    for (int hero = 0; hero < world->hero_count && witness == QUEST_NOBODY; hero++)
        if (aimed || (attacking && thing->news_after > world->tally.turns) ||
            memory_senses(world, hero, thing))
            witness = hero;
    return witness;
}

static bool sound_carries(const quest_world *world, meiro_cell from, meiro_cell to, int steps,
                          meiro_dir *face)
{
    if ((int)pose_distance(world->maze, from, to) > steps)
        return false;
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
        const meiro_cell next = meiro_maze_step(world->maze, from, dir);
        if (meiro_maze_is_open(world->maze, from, dir) &&
            (next == to || sound_carries(world, next, to, steps - 1, face))) {
            *face = dir;
            return true;
        }
    }
    return false;
}

bool memory_hears(const quest_world *world, int hero, int index, meiro_dir *face)
{
    const quest_thing *thing = &world->things[index];
    return quest_kind_is(thing->kind, QUEST_ENEMY) && thing->intent.action != INTENT_SLEEP &&
           sound_carries(world, world->things[hero].at.cell, thing->at.cell, EARSHOT, face) &&
           !world_hero_sees(world, hero, thing->at.cell);
}

/* The first cell of smoke along a line shows, although what is in it does not. */
static bool smoke_shows(const quest *game, meiro_cell cell)
{
    const quest_world *world = &game->world;
    for (int hero = 0; hero < world->hero_count && world->terrain[cell].smoke; hero++)
        if (world_cell_shows(world, world->things[hero].at.cell, cell))
            return true;
    return false;
}

static void look_at_cells(quest *game)
{
    const quest_world *world = &game->world;
    bool smoky = false;
    for (meiro_cell cell = 0; cell < world->maze->cells; cell++)
        smoky |= world->terrain[cell].smoke;
    for (int hero = 0; hero < world->hero_count; hero++) {
        const meiro_cell eye = world->things[hero].at.cell;
        known_map_set(&game->known, eye, KNOWN_WALKED, true);
        if (!smoky)
            known_map_visit(&game->known, eye);
        for (meiro_cell cell = 0; smoky && cell < world->maze->cells; cell++)
            if (!known_map_has(&game->known, cell, KNOWN_SEEN) &&
                (world_hero_sees(world, hero, cell) || smoke_shows(game, cell)))
                known_map_set(&game->known, cell, KNOWN_SEEN, true);
    }
    for (meiro_cell cell = 0; cell < world->maze->cells; cell++) {
        quest_terrain *remembered = &game->memory.terrain[cell];
        if (memcmp(remembered, &world->terrain[cell], sizeof *remembered) == 0)
            continue;
        if (watcher_of(game, cell) != QUEST_NOBODY || smoke_shows(game, cell)) {
            *remembered = world->terrain[cell];
            continue;
        }
        /* A crack shows from beneath, and drips if there is water on it. */
        if (world->terrain[cell].cracked &&
            watcher_of(game, meiro_maze_step(world->maze, cell, MEIRO_DOWN)) != QUEST_NOBODY) {
            remembered->cracked = true;
            remembered->water = world->terrain[cell].water;
        }
        /* Nobody expects a fire or a puff of smoke to be there still. */
        remembered->fire = 0;
        remembered->smoke = remembered->smoke == QUEST_LASTING_SMOKE ? remembered->smoke : 0;
        remembered->cracked &= !meiro_maze_is_open(world->maze, cell, MEIRO_DOWN);
    }
}

static void remember(quest_memory *memory, const quest_thing *thing, bool out_of_sight)
{
    if (memory->thing_count == QUEST_MAX_THINGS - QUEST_MAX_HEROES)
        return;
    quest_thing *copy = &memory->things[memory->thing_count++];
    *copy = *thing;
    copy->patience = copy->news_after = copy->sound_after = 0;
    copy->heard = copy->unshown = copy->struck = copy->clock.waits = false;
    copy->aimed = 0;
    copy->out_of_sight = out_of_sight;
}

/*
 * Keeps what is out of sight, unless it was after a hero or carrying something off. What flees is
 * kept, or auto-explore would swing between the way round it and the way past it. So is what has
 * gills, since it stays in its pool.
 */
static void forget(quest *game)
{
    quest_memory *memory = &game->memory;
    const quest_world *world = &game->world;
    int kept = 0;
    for (int i = 0; i < memory->thing_count; i++) {
        quest_thing *thing = &memory->things[i];
        const quest_action action = thing->intent.action;
        const bool still = action == INTENT_NONE || action == INTENT_SLEEP ||
                           action == INTENT_STIR || action == INTENT_SPAWN ||
                           quest_kind_is(thing->kind, QUEST_GILLS) ||
                           (action == INTENT_RETREAT && thing->load == QUEST_NOTHING);
        thing->intent = (quest_intent){
            .action = action == INTENT_SLEEP || action == INTENT_STIR ? INTENT_SLEEP : INTENT_NONE};
        thing->from = thing->at.cell;
        thing->out_of_sight = true;
        /* A creature that shows itself elsewhere is no longer where it was. */
        bool moved = false;
        for (int j = world->hero_count;
             j < world->thing_count && still && quest_kind_is(thing->kind, QUEST_ENEMY); j++)
            moved |= world->things[j].kind == thing->kind &&
                     world->things[j].from == thing->at.cell &&
                     witness_of(game, &world->things[j]) != QUEST_NOBODY;
        if (still && !moved && witness_of(game, thing) == QUEST_NOBODY)
            memory->things[kept++] = *thing;
    }
    memory->thing_count = kept;
}

/* Several of one kind that come into view together are one event, about the nearest. */
static void tell_sighting(const quest_turn *turn, int first_event, int hero, int index)
{
    const quest_thing *thing = &turn->world->things[index];
    quest_event event = turn_event(turn, QUEST_SIGHTED, hero, index);
    event.amount = quest_kind_is(thing->kind, QUEST_ITEM) ? thing->count : 1;
    event.action = thing->intent.action;
    event.sign = thing->sign;
    for (int i = first_event; i < turn->events->count && thing->kind != QUEST_GOAL; i++) {
        quest_event *earlier = &turn->events->list[i];
        if (earlier->what != QUEST_SIGHTED || earlier->object != thing->kind ||
            earlier->actor != hero)
            continue;
        event.amount = earlier->amount += event.amount;
        event.witnesses = earlier->witnesses;
        if (pose_distance(turn->world->maze, event.from, event.cell) <
            pose_distance(turn->world->maze, event.from, earlier->cell))
            *earlier = event;
        return;
    }
    turn_tell(turn, event);
}

/* Each hero of a party is told on first sensing it, which need not be when the others do. */
static void tell_sightings(const quest_turn *turn, int first_event, int index)
{
    const quest_world *world = turn->world;
    quest_thing *thing = &turn->world->things[index];
    if (world->tally.turns >= thing->news_after)
        thing->untold = (uint8_t)((1U << world->hero_count) - 1);
    for (int hero = 0; hero < world->hero_count; hero++) {
        if ((thing->untold >> hero & 1) &&
            (world->hero_count == 1 || world_hero_sees(world, hero, thing->at.cell) ||
             memory_senses(world, hero, thing))) {
            thing->untold &= (uint8_t) ~(1U << hero);
            tell_sighting(turn, first_event, hero, index);
        }
    }
}

static void listen(const quest_turn *turn, int first_event, int index)
{
    quest_thing *thing = &turn->world->things[index];
    const bool news = !thing->heard &&
                      turn->world->tally.turns >= meiro_max(thing->news_after, thing->sound_after);
    thing->heard = false;
    for (int hero = 0; hero < turn->world->hero_count; hero++) {
        quest_event event = turn_event(turn, QUEST_HEARD, hero, QUEST_NOBODY);
        event.object = thing->kind;
        const bool hears = memory_hears(turn->world, hero, index, &event.dir);
        thing->heard |= hears;
        bool told = false;
        for (int i = first_event; i < turn->events->count && hears; i++)
            told |= turn->events->list[i].object == thing->kind &&
                    turn->events->list[i].dir == event.dir && turn->events->list[i].actor == hero;
        if (hears && news && !told)
            turn_tell(turn, event);
    }
    if (thing->heard)
        thing->sound_after = turn->world->tally.turns + MEMORY_FORGETTING;
}

static bool is_at_rest(const quest_thing *enemy)
{
    const quest_action action = enemy->intent.action;
    return action == INTENT_SLEEP || action == INTENT_STIR ||
           (action == INTENT_NONE && enemy->patience == 0);
}

void memory_update(quest *game, quest_events *events)
{
    quest_world *world = &game->world;
    const quest_turn turn = {world, events, QUEST_NOBODY};
    const int first_event = events ? events->count : 0;
    look_at_cells(game);
    forget(game);
    for (int i = world->hero_count; i < world->thing_count; i++) {
        quest_thing *thing = &world->things[i];
        const bool enemy = quest_kind_is(thing->kind, QUEST_ENEMY);
        const int witness = witness_of(game, thing);
        if (witness != QUEST_NOBODY)
            remember(&game->memory, thing, false);
        if (!events || game->status != QUEST_PLAYING)
            continue;
        if (witness == QUEST_NOBODY) {
            /* What was left at rest is news again once it is on the move. */
            if (enemy && thing->news_after == INT32_MAX && !is_at_rest(thing))
                thing->news_after = 0;
            if (enemy)
                listen(&turn, first_event, i);
            continue;
        }
        if (quest_kind_is(thing->kind, QUEST_NOTABLE))
            tell_sightings(&turn, first_event, i);
        thing->news_after =
            enemy && !is_at_rest(thing) ? world->tally.turns + MEMORY_FORGETTING : INT32_MAX;
    }
}

void memory_recall_seen_cells(quest *game)
{
    const quest_world *world = &game->world;
    for (int i = world->hero_count; i < world->thing_count; i++)
        if (!quest_kind_is(world->things[i].kind, QUEST_ENEMY) &&
            known_map_has(&game->known, world->things[i].at.cell, KNOWN_SEEN))
            remember(&game->memory, &world->things[i], true);
    memory_update(game, NULL);
}

/* The level of what the heroes should look for next, and the hero's own once all is found. */
static int32_t sought_level(const quest *game, int hero)
{
    static const quest_kind sought[] = {QUEST_KEY, QUEST_DOOR, QUEST_GOAL};
    const quest_world *world = &game->world;
    for (size_t i = 0; i < sizeof sought / sizeof *sought; i++) {
        const int thing = world_find(world, sought[i], MEIRO_NO_CELL);
        if (thing != QUEST_NOBODY &&
            !known_map_has(&game->known, world->things[thing].at.cell, KNOWN_SEEN))
            return meiro_maze_point(world->maze, world->things[thing].at.cell).z;
    }
    return meiro_maze_point(world->maze, world->things[hero].at.cell).z;
}

void memory_read_map(quest *game, int hero, quest_events *events)
{
    quest_world *world = &game->world;
    const quest_turn turn = {world, events, hero};
    quest_event event = turn_event(&turn, QUEST_MAPPED, hero, QUEST_NOBODY);
    event.amount = sought_level(game, hero);
    world->heroes[hero].pack[QUEST_MAP]--;
    const meiro_cell area = (meiro_cell)world->maze->stride[MEIRO_UP];
    for (int i = world->hero_count; i < world->thing_count; i++) {
        const quest_thing *thing = &world->things[i];
        if (thing->at.cell / area == (meiro_cell)event.amount &&
            !quest_kind_is(thing->kind, QUEST_ENEMY) &&
            !known_map_has(&game->known, thing->at.cell, KNOWN_SEEN))
            remember(&game->memory, thing, true);
    }
    for (meiro_cell cell = (meiro_cell)event.amount * area; cell / area == (meiro_cell)event.amount;
         cell++) {
        known_map_set(&game->known, cell, KNOWN_SEEN, true);
        game->memory.terrain[cell] = world->terrain[cell];
    }
    turn_tell(&turn, event);
}
