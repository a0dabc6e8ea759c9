/* Starting and driving quests in tests. Any failure here fails the test. */
#ifndef MEIRO_TESTS_QUESTS_H
#define MEIRO_TESTS_QUESTS_H

#include "game/quest/quest.h"

/* The five mazes of a seed or, unless `drawing` is NULL, that world. The caller frees the game. */
void quests_start(quest *game, quest_kind hero, uint64_t seed, const char *drawing);

/* Skips to the maze at that depth. */
void quests_skip_to(quest *game, int depth);

/* The first thing of that kind, or NULL. */
quest_thing *quests_thing(quest *game, quest_kind kind);

/* The last command's first event of that sort, or NULL. */
const quest_event *quests_event(const quest *game, quest_happening what);

/* Whether all that a save should keep is the same. */
bool quests_equal(const quest *a, const quest *b);

#endif
