#include "game/quest/clock.h"

#include "core/bounds.h"
#include "game/known_map.h"
#include "game/quest/attack.h"

/* Sets of heroes are masks, with bit n for hero n. */

/* The heroes in play, and the steps from each to the cells near it. */
typedef struct party {
    unsigned in_play;
    uint16_t steps[QUEST_MAX_HEROES][QUEST_MAX_CELLS];
} party;

static unsigned heroes_threatened(const quest_world *world, int index)
{
    quest_threats threats;
    threats.count = 0;
    attack_add_threats(world, index, &threats);
    unsigned heroes = 0;
    for (int hero = 0; hero < world->hero_count && threats.count > 0; hero++)
        if (world_hero_in_play(world, hero) &&
            attack_threat_at(&threats, world->things[hero].at.cell))
            heroes |= 1U << hero;
    return heroes;
}

static unsigned heroes_near(const quest_world *world, const party *all, meiro_cell cell)
{
    unsigned heroes = 0;
    for (int hero = 0; hero < world->hero_count; hero++)
        if (world_hero_in_play(world, hero) &&
            (all->steps[hero][cell] <= CLOCK_NEAR ||
             line_of_sight(world->maze, world->things[hero].at.cell, cell)))
            heroes |= 1U << hero;
    return heroes;
}

/* Counts a turn of the hero's on a clock that keeps time with the heroes in `near`. */
static void count_turn(quest_clock *clock, unsigned near, int hero)
{
    const bool counts = near >> hero & 1U;
    clock->waits = !counts || clock->ahead[hero] > 0;
    for (int other = 0; other < QUEST_MAX_HEROES; other++) {
        uint8_t *ahead = &clock->ahead[other];
        if (!(near >> other & 1U))
            *ahead = 0;
        else if (other == hero && *ahead > 0)
            --*ahead;
        else if (other != hero && !clock->waits && *ahead < CLOCK_CATCH_UP)
            ++*ahead;
    }
}

static void keep_time(const quest_world *world, quest_clock *clock, unsigned near, int hero)
{
    count_turn(clock, near, hero);
    if (!near)
        clock->waits = world->clock.waits;
}

/* Returns the heroes near whom the thing hunts in this turn. */
static unsigned advance_thing(quest_world *world, const party *all, int index, int hero)
{
    quest_thing *thing = &world->things[index];
    const unsigned threatened = heroes_threatened(world, index);
    const unsigned near =
        heroes_near(world, all, thing->at.cell) | threatened | (unsigned)thing->struck << hero;
    keep_time(world, &thing->clock, near, hero);
    const bool hunts = !thing->clock.waits && thing->patience > 0;
    if (!thing->unshown)
        thing->warned |= (uint8_t)(1U << hero);
    const unsigned excused = thing->warned | (thing->delayed ? thing->aimed : 0U);
    if (!thing->clock.waits && !thing->unshown && thing->intent.turns == 1 &&
        (threatened & ~excused))
        thing->clock.waits = thing->delayed = true;
    return hunts ? near : 0;
}

void clock_begin(quest_world *world)
{
    for (int i = world->hero_count; i < world->thing_count && world->hero_count > 1; i++) {
        world->things[i].aimed = (uint8_t)heroes_threatened(world, i);
        world->things[i].warned &= world->things[i].aimed;
    }
}

void clock_miss(quest_world *world, int hero, int turns)
{
    quest_hero *own = &world->heroes[hero];
    if (!world_hero_in_play(world, hero))
        return;
    own->missed = meiro_min(own->missed + turns, CLOCK_IDLE_TURNS);
    if (own->missed == CLOCK_IDLE_TURNS)
        own->presence = HERO_IDLE;
}

void clock_advance(quest_world *world, int hero)
{
    if (world->hero_count == 1)
        return;
    party all;
    all.in_play = 0;
    for (int other = 0; other < world->hero_count; other++) {
        world->things[other].clock.waits = other != hero;
        if (!world_hero_in_play(world, other))
            continue;
        all.in_play |= 1U << other;
        world_distances(world, &world->things[other].at.cell, 1, 0, CLOCK_NEAR, all.steps[other]);
    }
    count_turn(&world->clock, all.in_play, hero);
    unsigned hunted = 0;
    for (int i = world->hero_count; i < world->thing_count; i++)
        if (quest_templates[world->things[i].kind].behaviour != QUEST_INERT)
            hunted |= advance_thing(world, &all, i, hero);
    for (int i = 0; i < world->friend_count; i++)
        if (world->friends[i].fate == QUEST_FOLLOWING)
            keep_time(world, &world->friends[i].clock,
                      heroes_near(world, &all, world->friends[i].cell), hero);
    world->heroes[hero].missed = 0;
    for (int other = 0; other < world->hero_count; other++)
        if (other != hero)
            clock_miss(world, other,
                       hunted >> other & 1U ? CLOCK_IDLE_TURNS / CLOCK_IDLE_IN_FIGHT
                                            : !world->clock.waits);
}
