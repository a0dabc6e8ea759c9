#include "game/quest/rules.h"

#include "game/quest/creatures.h"
#include "game/quest/elements.h"
#include "game/quest/friends.h"
#include "game/quest/hero.h"
#include "game/quest/motion.h"

int rules_goal_reached(const quest_world *world)
{
    int goal = QUEST_NOBODY;
    for (int hero = 0; hero < world->hero_count && goal == QUEST_NOBODY; hero++)
        goal = world_find(world, QUEST_GOAL, world->things[hero].at.cell);
    return goal;
}

bool rules_all_dead(const quest_world *world)
{
    return world_find_trait(world, QUEST_HERO, MEIRO_NO_CELL) == QUEST_NOBODY;
}

static void settle(const quest_turn *turn)
{
    motion_settle(turn);
    for (int hero = 0; hero < turn->world->hero_count; hero++)
        if (turn->world->things[hero].health > 0)
            hero_collect(turn, hero);
}

static void pass_turn(quest_world *world, quest_events *events)
{
    const quest_turn turn = {world, events, QUEST_NOBODY};
    world->tally.turns++;
    for (int hero = 0; hero < world->hero_count; hero++)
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
    return takes_time;
}

void rules_mark_shown(quest_world *world)
{
    for (int i = 0; i < world->thing_count; i++) {
        world->things[i].from = world->things[i].at.cell;
        world->things[i].unshown = false;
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
    if (command.verb == QUEST_STEP &&
        world_climb_is_slow(world, command.hero, hero->at.cell, command.dir))
        pass_turn(world, events);
    if (hero->health > 0 && rules_act(world, command, events))
        pass_turn(world, events);
    world_compact(world);
}

void rules_begin(quest_world *world)
{
    const quest_turn turn = {world, NULL, QUEST_NOBODY};
    settle(&turn);
    creatures_choose(&turn);
    world_compact(world);
}
