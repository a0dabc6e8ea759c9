#include "game/quest/rules.h"

#include "game/quest/clock.h"
#include "game/quest/creatures.h"
#include "game/quest/elements.h"
#include "game/quest/friends.h"
#include "game/quest/hero.h"
#include "game/quest/motion.h"
#include "game/quest/party.h"

int rules_goal_reached(const quest_world *world)
{
    int goal = QUEST_NOBODY;
    for (int hero = 0; hero < world->hero_count && goal == QUEST_NOBODY; hero++)
        goal = world_find(world, QUEST_GOAL, world->things[hero].at.cell);
    return goal;
}

bool rules_all_dead(const quest_world *world)
{
    for (int hero = 0; hero < world->hero_count; hero++)
        if (world->things[hero].health > 0 && world->heroes[hero].presence != HERO_RETIRED)
            return false;
    return true;
}

static void settle(const quest_turn *turn)
{
    motion_settle(turn);
    for (int hero = 0; hero < turn->world->hero_count; hero++)
        if (world_hero_in_play(turn->world, hero))
            hero_collect(turn, hero);
}

static void pass_turn(quest_world *world, int hero, quest_events *events)
{
    const quest_turn turn = {world, events, QUEST_NOBODY};
    clock_advance(world, hero);
    world->tally.turns += !world->clock.waits;
    world->heroes[hero].winded -= world->heroes[hero].winded > 0;
    if (rules_all_dead(world) || rules_goal_reached(world) != QUEST_NOBODY)
        return;
    creatures_act(&turn);
    if (rules_all_dead(world))
        return;
    elements_act(&turn);
    settle(&turn);
    creatures_choose(&turn);
    if (friends_act(&turn))
        settle(&turn);
}

bool rules_act(quest_world *world, quest_command command, quest_events *events)
{
    const quest_turn turn = {world, events, command.hero};
    const bool takes_time = hero_act(&turn, command);
    settle(&turn);
    if (takes_time)
        party_revive(&turn, command.hero);
    return takes_time;
}

void rules_mark_shown(quest_world *world)
{
    for (int i = 0; i < world->thing_count; i++) {
        world->things[i].from = world->things[i].at.cell;
        world->things[i].unshown = world->things[i].struck = false;
    }
    for (int i = 0; i < world->friend_count; i++)
        world->friends[i].from = world->friends[i].cell;
}

void rules_play(quest_world *world, quest_command command, quest_events *events)
{
    quest_thing *hero = &world->things[command.hero];
    rules_mark_shown(world);
    if (command.verb == QUEST_FACE) {
        hero->at.orientation = command.orientation;
        return;
    }
    if (world->heroes[command.hero].presence == HERO_IDLE &&
        !party_resume(&(quest_turn){world, events, command.hero}, command.hero))
        return;
    clock_begin(world);
    if (command.verb == QUEST_STEP &&
        world_climb_is_slow(world, command.hero, hero->at.cell, command.dir))
        pass_turn(world, command.hero, events);
    if (hero->health > 0 && rules_act(world, command, events))
        pass_turn(world, command.hero, events);
    world_compact(world);
}

void rules_begin(quest_world *world)
{
    const quest_turn turn = {world, NULL, QUEST_NOBODY};
    settle(&turn);
    creatures_choose(&turn);
    world_compact(world);
}
