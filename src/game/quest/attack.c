#include "game/quest/attack.h"

#include "game/quest/harm.h"
#include "game/quest/motion.h"

enum { CRASH_DAMAGE = 2 /* to what charges into a wall */ };

static void add(quest_threats *threats, const quest_thing *attacker, meiro_cell cell, int extra)
{
    const quest_intent intent = attacker->intent;
    if (threats->count < QUEST_MAX_THREATS)
        threats->items[threats->count++] = (quest_threat){cell, attacker->kind, intent.action,
                                                          intent.turns, intent.damage + extra};
}

/*
 * An attack that carries what cannot climb into the cell ends in a fall, if there is a hole. That
 * hurts from the second cell down, as it needs one to gather speed.
 */
static void add_fall(const quest_world *world, const quest_thing *attacker, meiro_cell cell,
                     quest_threats *threats)
{
    if (quest_kind_is(attacker->kind, QUEST_CLIMBS | QUEST_FLIES | QUEST_GILLS))
        return;
    quest_thing falling = *attacker;
    falling.intent.action = INTENT_DROP;
    falling.intent.damage = quest_templates[attacker->kind].weight;
    for (int cells = 1;
         meiro_maze_is_open(world->maze, cell, MEIRO_DOWN) && !world->terrain[cell].water;
         cells++) {
        cell = meiro_maze_step(world->maze, cell, MEIRO_DOWN);
        if (cells > 1)
            add(threats, &falling, cell, QUEST_FALL_DAMAGE * cells);
        if (world_find_trait(world, QUEST_SOLID, cell) >= world->hero_count)
            return;
    }
}

/* Adds a line of cells, each of which takes `growth` more than the one before. */
static void add_line(const quest_world *world, const quest_thing *attacker, meiro_dir dir,
                     int extra, int growth, quest_threats *threats)
{
    const quest_action action = attacker->intent.action;
    /* What falls goes through a cracked floor too. */
    for (meiro_cell cell = attacker->at.cell;
         meiro_maze_is_open(world->maze, cell, dir) ||
         (action == INTENT_DROP && world->terrain[cell].cracked);) {
        cell = meiro_maze_step(world->maze, cell, dir);
        const int other = world_find_trait(world, QUEST_SOLID, cell);
        add(threats, attacker, cell, extra);
        extra += growth;
        if ((other >= world->hero_count && action != INTENT_BREATHE) ||
            (action == INTENT_BREATHE && world->terrain[cell].water))
            return;
        if (action == INTENT_CHARGE && meiro_maze_is_open(world->maze, cell, MEIRO_DOWN)) {
            add_fall(world, attacker, cell, threats);
            return;
        }
    }
}

static void add_ring(const quest_world *world, const quest_thing *attacker, quest_threats *threats)
{
    const meiro_maze *maze = world->maze;
    const meiro_cell cell = attacker->at.cell;
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_WEST; dir++) {
        const meiro_dir next = (meiro_dir)((dir + 1) % MEIRO_UP);
        const meiro_cell side = meiro_maze_step(maze, cell, dir);
        if (meiro_maze_is_open(maze, cell, dir))
            add(threats, attacker, side, 0);
        if ((meiro_maze_is_open(maze, cell, dir) && meiro_maze_is_open(maze, side, next)) ||
            (meiro_maze_is_open(maze, cell, next) &&
             meiro_maze_is_open(maze, meiro_maze_step(maze, cell, next), dir)))
            add(threats, attacker, meiro_maze_step(maze, side, next), 0);
    }
}

void attack_add_threats(const quest_world *world, int index, quest_threats *threats)
{
    const quest_thing *attacker = &world->things[index];
    const meiro_maze *maze = world->maze;
    const meiro_cell cell = attacker->at.cell;
    const meiro_dir aim = attacker->intent.dir;
    const bool hanging = quest_templates[attacker->kind].behaviour == QUEST_HANGING;
    switch (attacker->intent.action) {
    case INTENT_STRIKE:
    case INTENT_DIG:
        if (meiro_maze_is_open(maze, cell, aim) ||
            (attacker->intent.action == INTENT_DIG && harm_can_break(world, cell, aim)))
            add(threats, attacker, meiro_maze_step(maze, cell, aim), 0);
        if (meiro_maze_is_open(maze, cell, aim) && aim != MEIRO_UP)
            add_fall(world, attacker, meiro_maze_step(maze, cell, aim), threats);
        break;
    case INTENT_THROW:
    case INTENT_CHARGE:
        add_line(world, attacker, aim, aim == MEIRO_DOWN, aim == MEIRO_DOWN, threats);
        break;
    case INTENT_DROP:
        if (hanging)
            add(threats, attacker, cell, 0);
        add_line(world, attacker, MEIRO_DOWN, 0, QUEST_FALL_DAMAGE, threats);
        break;
    case INTENT_BURST:
        add(threats, attacker, cell, 0);
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
            if (meiro_maze_is_open(maze, cell, dir))
                add(threats, attacker, meiro_maze_step(maze, cell, dir), 0);
        break;
    case INTENT_STOMP:
        add_ring(world, attacker, threats);
        break;
    case INTENT_BREATHE:
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
            add_line(world, attacker, dir, 0, 0, threats);
        break;
    default:
        break;
    }
}

const quest_threat *attack_threat_at(const quest_threats *threats, meiro_cell cell)
{
    const quest_threat *soonest = NULL;
    for (int i = 0; i < threats->count; i++)
        if (threats->items[i].cell == cell &&
            (!soonest || threats->items[i].turns < soonest->turns))
            soonest = &threats->items[i];
    return soonest;
}

static void announce(const quest_turn *turn, int index, meiro_cell reach, int hits)
{
    const quest_intent intent = turn->world->things[index].intent;
    quest_event event = turn_event(turn, QUEST_ATTACKED, index, QUEST_NOBODY);
    event.action = intent.action;
    event.dir = intent.dir;
    event.cell = reach;
    event.amount = hits;
    turn_tell(turn, event);
}

static void steal(const quest_turn *turn, int thief, int hero)
{
    quest_world *world = turn->world;
    int *pack = world->heroes[hero].pack;
    const quest_kind item = pack[QUEST_KEY] ? QUEST_KEY : QUEST_POTION;
    if (pack[item] == 0 || world->things[thief].load != QUEST_NOTHING)
        return;
    pack[item]--;
    world->things[thief].load = item;
    quest_event event = turn_event(turn, QUEST_STOLE, thief, hero);
    event.item = item;
    turn_tell(turn, event);
}

/* In a party, the strike may come some commands after the step that dodged it. */
static bool has_dodged(const quest_world *world, int hero, meiro_cell striker)
{
    enum { REACH = 2 };
    const quest_thing *self = &world->things[hero];
    if (world->hero_count == 1)
        return self->from != self->at.cell;
    return world_hero_in_play(world, hero) &&
           pose_distance(world->maze, striker, self->at.cell) <= REACH;
}

static void strike(const quest_turn *turn, int index)
{
    const quest_world *world = turn->world;
    const quest_thing *attacker = &world->things[index];
    const meiro_cell cell = attacker->at.cell;
    const meiro_dir aim = attacker->intent.dir;
    const int victim = world_neighbour(world, cell, aim);
    announce(turn, index,
             meiro_maze_is_open(world->maze, cell, aim) ? meiro_maze_step(world->maze, cell, aim)
                                                        : cell,
             victim != QUEST_NOBODY);
    if (victim != QUEST_NOBODY) {
        harm_thing(turn, index, victim, attacker->intent.damage, CAUSE_BLOW);
        if (victim < world->hero_count && quest_kind_is(attacker->kind, QUEST_STEALS))
            steal(turn, index, victim);
        return;
    }
    /* A strike that meets nothing carries the striker into that cell, whatever is under it. */
    if (meiro_maze_is_open(world->maze, cell, aim) && aim != MEIRO_UP &&
        !quest_kind_is(attacker->kind, QUEST_GILLS))
        motion_step(turn, index, aim);
    for (int hero = 0; hero < world->hero_count; hero++)
        if (world->heroes[hero].relics[RELIC_CAPE] && has_dodged(world, hero, cell))
            harm_daze(turn, index);
}

static void dig(const quest_turn *turn, int index)
{
    const quest_thing *digger = &turn->world->things[index];
    if (harm_can_break(turn->world, digger->at.cell, digger->intent.dir))
        harm_break_wall(turn, index, digger->at.cell, digger->intent.dir);
    if (world_neighbour(turn->world, digger->at.cell, digger->intent.dir) != QUEST_NOBODY)
        strike(turn, index);
}

static void throw_stone(const quest_turn *turn, int index)
{
    const quest_world *world = turn->world;
    const quest_thing *thrower = &world->things[index];
    meiro_cell end = thrower->at.cell;
    const int victim = world_trace(world, &end, thrower->intent.dir);
    const int height = -pose_offset(world->maze, thrower->at.cell, end).z;
    announce(turn, index, end, victim != QUEST_NOBODY);
    if (victim != QUEST_NOBODY)
        harm_thing(turn, index, victim, thrower->intent.damage + (height > 0 ? height : 0),
                   CAUSE_MISSILE);
}

static void charge(const quest_turn *turn, int index)
{
    const quest_world *world = turn->world;
    const quest_thing *runner = &world->things[index];
    const quest_intent intent = runner->intent;
    meiro_cell end = runner->at.cell;
    const bool meets = world_trace(world, &end, intent.dir) != QUEST_NOBODY;
    announce(turn, index, end, meets);
    while (world_is_clear(world, runner->at.cell, intent.dir)) {
        motion_step(turn, index, intent.dir);
        /* A hole ends the charge even if it is plugged, since no hero may be able to see that. */
        if (meiro_maze_is_open(world->maze, runner->at.cell, MEIRO_DOWN)) {
            motion_lose_grip(turn, index);
            return;
        }
    }
    const int victim = world_neighbour(world, runner->at.cell, intent.dir);
    if (victim != QUEST_NOBODY) {
        /* A hero keeps their feet, so that the damage that was shown is all that there is. */
        if (!harm_thing(turn, index, victim, intent.damage, CAUSE_BLOW) &&
            victim >= world->hero_count)
            motion_push(turn, index, victim, intent.dir, 1);
        return;
    }
    if (harm_can_break(world, runner->at.cell, intent.dir))
        harm_break_wall(turn, index, runner->at.cell, intent.dir);
    harm_thing(turn, QUEST_NOBODY, index, CRASH_DAMAGE, CAUSE_WALL);
    harm_daze(turn, index);
}

static void drop(const quest_turn *turn, int index)
{
    quest_world *world = turn->world;
    quest_thing *thing = &world->things[index];
    const quest_template *kind = &quest_templates[thing->kind];
    const meiro_cell cell = thing->at.cell;
    const bool hanging = kind->behaviour == QUEST_HANGING;
    const int inside = hanging ? world_find_trait(world, QUEST_SOLID, cell) : QUEST_NOBODY;
    announce(turn, index, cell, inside != QUEST_NOBODY);
    if (hanging) {
        harm_noise(turn, cell, NOISE_OF_A_CRASH);
        harm_cell(turn, index, cell, thing->intent.damage, CAUSE_ROCK);
        /* The rock has shattered on whatever still stands here. */
        const bool whole = world_find_trait(world, QUEST_SOLID, cell) == QUEST_NOBODY;
        *thing = (quest_thing){.kind = whole ? kind->yields : QUEST_NOTHING,
                               .at = thing->at,
                               .from = cell,
                               .health = whole ? quest_templates[kind->yields].health : 0,
                               .news_after = thing->news_after};
        if (whole && world->terrain[cell].cracked)
            harm_break_wall(turn, QUEST_NOBODY, cell, MEIRO_DOWN);
    }
    if (thing->kind != QUEST_NOTHING)
        motion_leap(turn, index);
}

/* The stomp and the breath harm just the cells that they threaten. */
static void sweep(const quest_turn *turn, int index)
{
    quest_world *world = turn->world;
    const quest_intent intent = world->things[index].intent;
    const meiro_cell origin = world->things[index].at.cell;
    const bool fire = intent.action == INTENT_BREATHE;
    quest_threats reached;
    reached.count = 0;
    attack_add_threats(world, index, &reached);
    announce(turn, index, origin, 0);
    for (int i = 0; i < reached.count; i++) {
        const meiro_cell cell = reached.items[i].cell;
        harm_cell(turn, index, cell, intent.damage, fire ? CAUSE_FIRE : CAUSE_BLOW);
        if (fire && world_find_trait(world, QUEST_TREE, cell) != QUEST_NOBODY)
            harm_ignite(world, cell, HARM_FIRE_TURNS);
        else if (!fire && world->terrain[cell].cracked)
            harm_break_wall(turn, QUEST_NOBODY, cell, MEIRO_DOWN);
    }
    harm_noise(turn, origin, NOISE_OF_A_CRASH);
}

void attack_make(const quest_turn *turn, int index)
{
    static void (*const attacks[QUEST_ACTIONS])(const quest_turn *, int) = {
        [INTENT_STRIKE] = strike, [INTENT_DIG] = dig,      [INTENT_THROW] = throw_stone,
        [INTENT_CHARGE] = charge, [INTENT_DROP] = drop,    [INTENT_BURST] = harm_explode,
        [INTENT_STOMP] = sweep,   [INTENT_BREATHE] = sweep};
    attacks[turn->world->things[index].intent.action](turn, index);
}
