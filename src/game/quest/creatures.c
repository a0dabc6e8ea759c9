#include "game/quest/creatures.h"

#include "game/quest/attack.h"
#include "game/quest/behaviour.h"
#include "game/quest/friends.h"
#include "game/quest/harm.h"
#include "game/quest/motion.h"

enum {
    EARSHOT = 2,         /* the steps within which a creature notices a hero that it cannot see */
    ALARM_PATIENCE = 40, /* for which a creature from a cave hunts */
    STEP_PASSES = 3      /* so that a file of creatures can move up in any order */
};

typedef enum phase { ATTACKS, STEPS, FALLING_ROCK } phase;

static phase phase_of(const quest_thing *thing)
{
    if (quest_templates[thing->kind].behaviour == QUEST_HANGING)
        return FALLING_ROCK;
    return quest_action_is_step(thing->intent.action) ? STEPS : ATTACKS;
}

static void spawn(const quest_turn *turn, int index)
{
    quest_world *world = turn->world;
    quest_thing *cave = &world->things[index];
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
        if (!world_is_clear(world, cave->at.cell, dir))
            continue;
        const int born = world_add(world, quest_templates[cave->kind].yields, cave->at.cell);
        if (born == QUEST_NOBODY)
            return;
        motion_step(turn, born, dir);
        world->things[born].patience = ALARM_PATIENCE;
        cave->count--;
        turn_tell(turn, turn_event(turn, QUEST_SPAWNED, index, born));
        return;
    }
}

/* Loosens a rock over the hero, unless one hangs there already or it would hit the giant. */
static void roar(const quest_turn *turn, int index)
{
    quest_world *world = turn->world;
    const quest_thing *giant = &world->things[index];
    const int prey = behaviour_prey(world, giant->at.cell);
    if (prey == QUEST_NOBODY ||
        world_is_beneath(world->maze, giant->at.cell, world->things[prey].at.cell) ||
        world_find(world, quest_templates[giant->kind].yields, world->things[prey].at.cell) !=
            QUEST_NOBODY)
        return;
    quest_event event = turn_event(turn, QUEST_ATTACKED, index, QUEST_NOBODY);
    event.action = INTENT_ROAR;
    event.witnesses = 1U << prey;
    turn_tell(turn, event);
    const int rock =
        world_add(world, quest_templates[giant->kind].yields, world->things[prey].at.cell);
    if (rock == QUEST_NOBODY)
        return;
    world->things[rock].news_after = INT32_MAX;
    harm_disturb(turn, rock);
}

static bool has_noisy_neighbour(const quest_world *world, meiro_cell cell)
{
    for (int hero = 0; hero < world->hero_count; hero++) {
        const meiro_cell there = world->things[hero].at.cell;
        if (world_hero_in_play(world, hero) && !world->heroes[hero].relics[RELIC_SLIPPERS] &&
            pose_distance(world->maze, cell, there) == 1 && world_in_sight(world, cell, there))
            return true;
    }
    return false;
}

/* An idle creature in the way of a carrier of its own kind steps back past it. */
static void make_way(const quest_turn *turn, int index)
{
    const quest_thing *carrier = &turn->world->things[index];
    const meiro_dir dir = carrier->intent.dir;
    const int other = world_neighbour(turn->world, carrier->at.cell, dir);
    if (carrier->load == QUEST_NOTHING || other == QUEST_NOBODY)
        return;
    quest_thing *idler = &turn->world->things[other];
    if (idler->kind != carrier->kind ||
        (idler->intent.action != INTENT_NONE && idler->intent.action != INTENT_WANDER))
        return;
    idler->intent = (quest_intent){0};
    motion_step(turn, other, meiro_dir_opposite(dir));
}

/* Returns false for a step that is blocked, which may yet be made in a later pass. */
static bool carry_out(const quest_turn *turn, int index)
{
    quest_world *world = turn->world;
    quest_thing *thing = &world->things[index];
    const quest_intent intent = thing->intent;
    if (quest_action_is_step(intent.action)) {
        make_way(turn, index);
        if (!world_is_clear(world, thing->at.cell, intent.dir))
            return false;
        motion_step(turn, index, intent.dir);
        friends_deliver(turn, index);
        /* A giant's tread shakes the roof too, so that nobody can wait for it to come. */
        if (quest_templates[thing->kind].behaviour == QUEST_GIANT &&
            intent.action == INTENT_APPROACH)
            roar(turn, index);
    } else if (quest_action_is_attack(intent.action)) {
        attack_make(turn, index);
        if (quest_templates[thing->kind].behaviour == QUEST_GIANT)
            roar(turn, index);
    } else if (intent.action == INTENT_SPAWN) {
        spawn(turn, index);
    } else if (intent.action == INTENT_ROAR) {
        roar(turn, index);
    } else if (intent.action == INTENT_SNATCH) {
        friends_snatch(turn, index);
    } else if (intent.action == INTENT_STIR && has_noisy_neighbour(world, thing->at.cell)) {
        harm_disturb(turn, index);
    } else if (intent.action == INTENT_STIR) {
        thing->intent.action = INTENT_SLEEP;
    }
    return true;
}

static bool is_due(const quest_thing *thing)
{
    return thing->intent.turns == 0 && thing->intent.action != INTENT_NONE &&
           thing->intent.action != INTENT_SLEEP;
}

/* Returns whether any step was blocked. */
static bool run_phase(const quest_turn *turn, phase now, bool last_pass)
{
    quest_world *world = turn->world;
    bool blocked = false;
    for (int i = world->hero_count; i < world->thing_count; i++) {
        quest_thing *thing = &world->things[i];
        if (!is_due(thing) || phase_of(thing) != now)
            continue;
        if (!carry_out(turn, i) && !last_pass)
            blocked = true;
        else if (is_due(thing))
            thing->intent = (quest_intent){0};
    }
    return blocked;
}

void creatures_act(const quest_turn *turn)
{
    quest_world *world = turn->world;
    for (int i = world->hero_count; i < world->thing_count; i++)
        world->things[i].intent.turns -= world->things[i].intent.turns > 0 &&
                                         !world->things[i].unshown && !world->things[i].clock.waits;
    run_phase(turn, ATTACKS, true);
    for (int pass = 1; run_phase(turn, STEPS, pass == STEP_PASSES);)
        pass++;
    run_phase(turn, FALLING_ROCK, true);
}

static void notice_heroes(quest_world *world, quest_thing *creature, const uint16_t trail[])
{
    const meiro_cell cell = creature->at.cell;
    const int prey = trail[cell] <= BEHAVIOUR_TRACKING || quest_kind_is(creature->kind, QUEST_SEALS)
                         ? behaviour_prey(world, cell)
                         : QUEST_NOBODY;
    const bool noticed =
        prey != QUEST_NOBODY &&
        ((trail[cell] <= EARSHOT && !world->terrain[world->things[prey].at.cell].smoke) ||
         world_in_sight(world, cell, world->things[prey].at.cell));
    if (noticed && creature->patience < HARM_PATIENCE)
        creature->patience = HARM_PATIENCE;
    else
        creature->patience -= !noticed && creature->patience > 0 && !creature->clock.waits;
    /* A stroll is the one intent that is given up, so that nobody strolls past a hero. */
    if (creature->patience > 0 && creature->intent.action == INTENT_WANDER &&
        trail[cell] <= BEHAVIOUR_TRACKING)
        creature->intent = (quest_intent){0};
}

static void adopt(const quest_turn *turn, int index, quest_intent intent)
{
    quest_thing *thing = &turn->world->things[index];
    thing->intent = intent;
    thing->warned = 0;
    thing->delayed = false;
    thing->unshown = intent.action >= INTENT_ROAR;
    if (intent.action != INTENT_NONE && intent.action != INTENT_SPAWN)
        thing->at.orientation = pose_face(thing->at.orientation, intent.dir, true);
    if (!thing->unshown || !turn->events)
        return;
    quest_event event = turn_event(turn, QUEST_READIED, index, QUEST_NOBODY);
    event.action = intent.action;
    event.dir = intent.dir;
    event.amount = intent.damage;
    if (intent.action == INTENT_DIG)
        event.cell = meiro_maze_step(turn->world->maze, event.from, intent.dir);
    turn_tell(turn, event);
}

void creatures_choose(const quest_turn *turn)
{
    quest_world *world = turn->world;
    meiro_cell heroes[QUEST_MAX_HEROES];
    int living = 0;
    for (int hero = 0; hero < world->hero_count; hero++)
        if (world_hero_in_play(world, hero))
            heroes[living++] = world->things[hero].at.cell;
    uint16_t trail[QUEST_MAX_CELLS];
    world_distances(world, heroes, living, QUEST_FIXED | QUEST_ROCK, BEHAVIOUR_TRACKING, trail);

    for (int i = world->hero_count; i < world->thing_count; i++) {
        quest_thing *thing = &world->things[i];
        if (thing->intent.action == INTENT_SLEEP) {
            if (trail[thing->at.cell] == 1 && has_noisy_neighbour(world, thing->at.cell)) {
                thing->intent = (quest_intent){INTENT_STIR, .turns = 1};
                thing->unshown = true;
            }
            continue;
        }
        if (quest_kind_is(thing->kind, QUEST_ENEMY) && thing->intent.action != INTENT_STIR)
            notice_heroes(world, thing, trail);
        if (thing->intent.action == INTENT_NONE &&
            quest_templates[thing->kind].behaviour != QUEST_INERT)
            adopt(turn, i, behaviour_choose(world, i, trail));
    }
}

void creatures_raise_alarm(quest_world *world)
{
    for (int i = world->hero_count; i < world->thing_count; i++)
        if (quest_templates[world->things[i].kind].behaviour == QUEST_SPAWNER &&
            world->things[i].count > 0)
            world->things[i].intent = (quest_intent){INTENT_SPAWN, .turns = 1};
}
