#include "game/quest/harm.h"

#include "core/bounds.h"

enum { DUST_TURNS = 2 };

static bool is_asleep(const quest_thing *thing)
{
    return thing->intent.action == INTENT_SLEEP || thing->intent.action == INTENT_STIR;
}

/* Whether the attack meets armour: it does not from above, nor while its wearer is dazed. */
static bool glances(const quest_world *world, int attacker, int victim, quest_cause cause)
{
    const quest_thing *wearer = &world->things[victim];
    return quest_kind_is(wearer->kind, QUEST_ARMOURED) && attacker != QUEST_NOBODY &&
           (cause == CAUSE_BLOW || cause == CAUSE_MISSILE) &&
           wearer->intent.action != INTENT_DAZED &&
           pose_offset(world->maze, wearer->at.cell, world->things[attacker].at.cell).z <= 0;
}

static void drop_load(const quest_turn *turn, const quest_thing *carrier)
{
    if (carrier->load == QUEST_FRIEND) {
        quest_friend *friend = &turn->world->friends[carrier->passenger];
        friend->fate = QUEST_FOLLOWING;
        friend->cell = carrier->at.cell;
        turn_tell_all(turn, turn_event_at(QUEST_FREED, carrier->at.cell, 1));
    } else if (carrier->load != QUEST_NOTHING) {
        world_add_items(turn->world, carrier->load, carrier->at.cell, 1);
    }
}

static void count_kill(const quest_turn *turn, quest_kind kind, quest_cause cause)
{
    quest_world *world = turn->world;
    world->tally.kills[kind]++;
    world->tally.kills_by[cause]++;
    if (cause != CAUSE_FALL && cause != CAUSE_ROCK && cause != CAUSE_WATER)
        return;
    for (int hero = 0; hero < world->hero_count; hero++) {
        quest_thing *self = &world->things[hero];
        if (world->heroes[hero].relics[RELIC_CHALICE] && world_hero_in_play(world, hero) &&
            self->health < world->heroes[hero].full_health) {
            self->health++;
            quest_event event = turn_event(turn, QUEST_HEALED, hero, QUEST_NOBODY);
            event.amount = 1;
            event.relic = RELIC_CHALICE;
            turn_tell(turn, event);
        }
    }
}

static void add_smoke(quest_world *world, meiro_cell cell, int turns)
{
    quest_terrain *here = &world->terrain[cell];
    if (!here->water)
        here->smoke = (uint8_t)meiro_max(here->smoke, turns);
    world->calm = false;
}

static void kill(const quest_turn *turn, int victim, quest_cause cause)
{
    quest_world *world = turn->world;
    const quest_thing dead = world->things[victim];
    if (quest_kind_is(dead.kind, QUEST_ENEMY))
        count_kill(turn, dead.kind, cause);
    if (quest_kind_is(dead.kind, QUEST_EXPLODES) && !world->terrain[dead.at.cell].water)
        harm_explode(turn, victim);
    else if (quest_kind_is(dead.kind, QUEST_ROCK) && cause != CAUSE_BLOW && cause != CAUSE_MISSILE)
        add_smoke(world, dead.at.cell, DUST_TURNS);
    world->things[victim] = (quest_thing){.at = dead.at};
    drop_load(turn, &dead);
    if (quest_kind_is(dead.kind, QUEST_SEALS) &&
        world_find_trait(world, QUEST_SEALS, MEIRO_NO_CELL) == QUEST_NOBODY)
        turn_tell_all(turn, turn_event_at(QUEST_UNSEALED, dead.at.cell, 0));
}

static bool harm_one(const quest_turn *turn, int attacker, int victim, int damage,
                     quest_cause cause)
{
    quest_world *world = turn->world;
    quest_thing *thing = &world->things[victim];
    if (thing->health == 0)
        return false;
    quest_event event = turn_event(turn, QUEST_HIT, attacker, victim);
    if (glances(world, attacker, victim, cause)) {
        event.what = QUEST_GLANCED;
        damage = 1;
    } else if (is_asleep(thing) && (cause == CAUSE_BLOW || cause == CAUSE_MISSILE)) {
        damage *= 2;
    }
    const int lost = meiro_min(damage, thing->health);
    thing->health -= lost;
    thing->struck |= turn->acting_hero != QUEST_NOBODY;
    event.amount = damage;
    event.cause = cause;
    event.what = thing->health == 0 ? QUEST_KILLED : event.what;
    const bool killed = thing->health == 0;
    /* A foe that rushes or falls out of sight is heard to die by those who saw it go. */
    for (int hero = 0; killed && turn->events && hero < world->hero_count; hero++)
        if (quest_kind_is(thing->kind, QUEST_ENEMY) && world_hero_sees(world, hero, thing->from))
            event.witnesses |= 1U << hero;
    (killed && victim < world->hero_count ? turn_tell_all : turn_tell)(turn, event);

    if (victim < world->hero_count) {
        world->tally.wounds += lost;
        world->heroes[victim].killer = killed ? event.subject : QUEST_NOTHING;
        world->heroes[victim].death = cause;
    } else if (killed) {
        kill(turn, victim, cause);
    } else {
        harm_disturb(turn, victim);
    }
    return killed;
}

bool harm_thing(const quest_turn *turn, int attacker, int victim, int damage, quest_cause cause)
{
    const quest_world *world = turn->world;
    if (victim >= world->hero_count)
        return harm_one(turn, attacker, victim, damage, cause);
    const meiro_cell cell = world->things[victim].at.cell;
    bool killed = world->things[victim].health > 0;
    for (int hero = 0; hero < world->hero_count; hero++) {
        const bool beside = attacker != QUEST_NOBODY && world_hero_in_play(world, hero) &&
                            world->things[hero].at.cell == cell;
        const bool spared = turn->acting_hero != QUEST_NOBODY && turn->acting_hero != hero;
        if (hero == victim || beside)
            killed &= !spared && harm_one(turn, attacker, hero, damage, cause);
    }
    return killed;
}

void harm_lose_friend(const quest_turn *turn, int attacker, int friend, quest_cause cause)
{
    quest_world *world = turn->world;
    world->friends[friend].fate = QUEST_GONE;
    world->tally.lost++;
    quest_event event = turn_event_at(QUEST_PERISHED, world->friends[friend].cell, 1);
    event.subject = attacker == QUEST_NOBODY ? QUEST_NOTHING : world->things[attacker].kind;
    event.cause = cause;
    /* Those who are lost together are one event. */
    for (int i = 0; turn->events && i < turn->events->count; i++) {
        quest_event *earlier = &turn->events->list[i];
        if (earlier->what == QUEST_PERISHED && earlier->subject == event.subject &&
            earlier->cause == cause) {
            earlier->amount++;
            return;
        }
    }
    turn_tell_all(turn, event);
}

void harm_friends(const quest_turn *turn, meiro_cell cell, quest_cause cause)
{
    const quest_world *world = turn->world;
    for (int i = 0; i < world->friend_count; i++)
        if (world->friends[i].fate == QUEST_FOLLOWING && world->friends[i].cell == cell)
            harm_lose_friend(turn, QUEST_NOBODY, i, cause);
}

bool harm_cell(const quest_turn *turn, int attacker, meiro_cell cell, int damage, quest_cause cause)
{
    const int victim = world_find_trait(turn->world, QUEST_SOLID, cell);
    harm_friends(turn, cell, cause);
    if (victim != QUEST_NOBODY && victim != attacker)
        harm_thing(turn, attacker, victim, damage, cause);
    return victim != QUEST_NOBODY;
}

void harm_ignite(quest_world *world, meiro_cell cell, int turns)
{
    quest_terrain *here = &world->terrain[cell];
    if (!here->water)
        here->fire = (uint8_t)meiro_max(here->fire, turns);
    world->calm = false;
}

static void burn(const quest_turn *turn, int bomb, meiro_cell cell, int damage)
{
    harm_ignite(turn->world, cell, HARM_FIRE_TURNS);
    if (!turn->world->terrain[cell].water)
        harm_cell(turn, bomb, cell, damage, CAUSE_FIRE);
}

void harm_explode(const quest_turn *turn, int index)
{
    quest_world *world = turn->world;
    quest_thing *bomb = &world->things[index];
    const meiro_cell cell = bomb->at.cell;
    const int damage = quest_templates[bomb->kind].damage + world->extra_damage;
    quest_event event = turn_event(turn, QUEST_ATTACKED, index, QUEST_NOBODY);
    event.action = INTENT_BURST;
    turn_tell(turn, event);
    /* With no health, it cannot be set off again by a neighbour that it sets off. */
    bomb->health = 0;
    burn(turn, index, cell, damage);
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
        if (meiro_maze_is_open(world->maze, cell, dir))
            burn(turn, index, meiro_maze_step(world->maze, cell, dir), damage);
        else if (harm_is_cracked(world, cell, dir))
            harm_break_wall(turn, QUEST_NOBODY, cell, dir);
    *bomb = (quest_thing){.at = bomb->at};
    harm_noise(turn, cell, NOISE_OF_A_CRASH);
}

void harm_daze(const quest_turn *turn, int index)
{
    quest_thing *thing = &turn->world->things[index];
    if (!quest_kind_is(thing->kind, QUEST_ENEMY))
        return;
    thing->intent = (quest_intent){.action = INTENT_DAZED, .turns = 1};
    thing->unshown = true;
    thing->patience = HARM_PATIENCE;
}

void harm_disturb(const quest_turn *turn, int index)
{
    quest_thing *thing = &turn->world->things[index];
    const quest_template *kind = &quest_templates[thing->kind];
    if (kind->behaviour == QUEST_HANGING && thing->intent.action == INTENT_NONE) {
        const int damage = QUEST_FALL_DAMAGE + quest_templates[kind->yields].weight;
        thing->intent = (quest_intent){INTENT_DROP, MEIRO_DOWN, kind->wind_up, damage};
        thing->unshown = true;
        quest_event event = turn_event(turn, QUEST_READIED, index, QUEST_NOBODY);
        event.action = INTENT_DROP;
        event.amount = damage;
        turn_tell(&(quest_turn){turn->world, turn->events, QUEST_NOBODY}, event);
    } else if (quest_kind_is(thing->kind, QUEST_ENEMY)) {
        thing->patience = HARM_PATIENCE;
        if (is_asleep(thing)) {
            thing->intent = (quest_intent){0};
            turn_tell(&(quest_turn){turn->world, turn->events, QUEST_NOBODY},
                      turn_event(turn, QUEST_WOKE, index, QUEST_NOBODY));
        }
    }
}

void harm_noise(const quest_turn *turn, meiro_cell cell, int reach)
{
    const quest_world *world = turn->world;
    for (int i = world->hero_count; i < world->thing_count; i++) {
        const quest_behaviour behaviour = quest_templates[world->things[i].kind].behaviour;
        if (behaviour != QUEST_INERT &&
            (int)pose_distance(world->maze, cell, world->things[i].at.cell) <=
                reach - (behaviour == QUEST_HANGING))
            harm_disturb(turn, i);
    }
}

bool harm_can_break(const quest_world *world, meiro_cell cell, meiro_dir dir)
{
    return meiro_maze_inner_faces(world->maze, cell) & ~world->maze->open[cell] & meiro_face(dir);
}

bool harm_is_cracked(const quest_world *world, meiro_cell cell, meiro_dir dir)
{
    if (dir == MEIRO_DOWN)
        return world->terrain[cell].cracked;
    return dir == MEIRO_UP && harm_can_break(world, cell, dir) &&
           world->terrain[meiro_maze_step(world->maze, cell, dir)].cracked;
}

void harm_break_wall(const quest_turn *turn, int breaker, meiro_cell cell, meiro_dir dir)
{
    quest_world *world = turn->world;
    const meiro_cell beyond = meiro_maze_step(world->maze, cell, dir);
    meiro_maze_carve(world->maze, cell, dir);
    if (meiro_dir_is_vertical(dir))
        world->terrain[dir == MEIRO_DOWN ? cell : beyond].cracked = false;
    world->calm = false;
    quest_event event = turn_event_at(QUEST_DUG, cell, 0);
    if (breaker != QUEST_NOBODY)
        event = turn_event(turn, QUEST_DUG, breaker, QUEST_NOBODY);
    event.from = cell;
    event.cell = beyond;
    event.dir = dir;
    /* It is loud enough for all to hear, so the map can always show the walls as they are. */
    turn_tell_all(turn, event);
    harm_noise(turn, cell, NOISE_OF_A_CRASH);
}
