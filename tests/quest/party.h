/* Short words for tests of a party, whose first two heroes are Ann and Bob. */
#ifndef MEIRO_TESTS_QUEST_PARTY_H
#define MEIRO_TESTS_QUEST_PARTY_H

#include "quest/shown.h"
#include "support/suite.h"
#include "view/quest/report.h"

#include <stdio.h>

enum { ANN, BOB, TOUGH = 100 };

static shown_quest it;
static quest_world *const world = &it.game.world;

static inline void give(quest_command command)
{
    meiro_error error;
    ck_assert_msg(quest_do(&it.game, command, &quests_events, &error), "%s", error.cause);
}

static inline void act(int hero, quest_verb verb)
{
    give((quest_command){hero, verb});
}

static inline void pass(int hero, int turns)
{
    while (turns-- > 0)
        act(hero, QUEST_WAIT);
}

static inline void step(int hero, meiro_dir dir)
{
    give((quest_command){hero, QUEST_STEP, dir});
}

static inline void join(int hero)
{
    static const char *const names[] = {"ann", "bob", "cy", "di", "ed"};
    quest_command command = {hero, QUEST_JOIN, .kind = hero % 2 ? QUEST_ARCHER : QUEST_WARRIOR};
    snprintf(command.name, sizeof command.name, "%s", names[hero]);
    give(command);
}

/* Heroes who are TOUGH and face east, in a quests_sketch. All but Ann begin in `cell`. */
static inline void begin(int heroes, const char *sketch, meiro_cell cell)
{
    shown_start(&it, sketch);
    for (int hero = 0; hero < heroes; hero++) {
        join(hero);
        world->things[hero].health = world->heroes[hero].full_health = TOUGH;
        world->heroes[hero].presence = HERO_ACTIVE;
        world->things[hero].at.cell = hero ? cell : world->things[hero].at.cell;
    }
    join(ANN);
}

static inline quest_thing *the(quest_kind kind)
{
    return quests_thing(&it.game, kind);
}

static inline int wound(int hero)
{
    return TOUGH - world->things[hero].health;
}

static inline const quest_view *view_of(int hero)
{
    quest_observe(&it.game, hero, &it.view);
    return &it.view;
}

/* What the hero is told of the last command. */
static inline const char *told(int hero)
{
    static quest_events own;
    static phrase words;
    quest_events_for(&quests_events, hero, &own);
    words = report_turn(view_of(hero), world->things[hero].at, &own);
    return words.text;
}

#endif
