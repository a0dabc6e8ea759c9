/* Short words for tests of the quest's rules, which play hero 0 of one game in a small world. */
#ifndef MEIRO_TESTS_QUEST_DRILL_H
#define MEIRO_TESTS_QUEST_DRILL_H

#include "support/quests.h"
#include "support/suite.h"

/* More health than any blow takes, so that a test can measure the blow. */
enum { TOUGH = 100 };

extern quest game;

/* Replaces the game with one in a quests_sketch, whose hero is TOUGH. */
void begin(quest_kind hero, const char *sketch);
void begin_at_rank(quest_rank rank, quest_kind hero, const char *sketch);

/* These return whether any turn passed. `aim` faces that way first. */
bool act(quest_verb verb);
bool aim(quest_verb verb, meiro_dir dir);
bool step(meiro_dir dir);

/* Steps by the letters n, e, s, w, u and d, and waits at each dot. Each must take time. */
void go(const char *moves);
void pass(int turns);

/* Waits until a command has such an event, and returns it. */
quest_event await(quest_happening what);

/* Waits until the first thing of that kind has that intent, and returns it. */
quest_intent await_intent(quest_kind kind, quest_action action);

/* The last command's first such event, which must exist. */
quest_event told(quest_happening what);

/* The first thing of that kind, which must exist. Any command may move it in memory. */
quest_thing *the(quest_kind kind);
bool is_left(quest_kind kind);
quest_thing *self(void);
quest_hero *own(void);

/* The health that the hero has lost. */
int wound(void);

/* Makes every thing of that kind TOUGH, and tells what the first has lost since. */
void toughen(quest_kind kind);
int wound_of(quest_kind kind);

/* Wakes the first thing of that kind, and lets it choose an intent. */
void wake(quest_kind kind);

/* A cell of the northern row, and what is in it. */
meiro_cell at(int x, int z);
quest_terrain *terrain_at(int x, int z);

#define ASSERT_AT(thing, x, z) ck_assert_uint_eq((thing)->at.cell, at(x, z))
#define ASSERT_REFUSED(why) ck_assert_int_eq(told(QUEST_REFUSED).refusal, why)

#endif
