/* Starting and driving quests in tests. Any failure here fails the test. */
#ifndef MEIRO_TESTS_QUESTS_H
#define MEIRO_TESTS_QUESTS_H

#include "game/quest/quest.h"
#include "game/quest/view.h"

/* All that the last start or command of any game caused. */
extern quest_events quests_events;

/* Gives a command. Returns whether it was accepted and used up the hero's action. */
bool quests_do(quest *game, quest_command command);

/* The view of hero 0, until the next call. */
const quest_view *quests_view(const quest *game);

/* The five mazes of a seed or, unless `drawing` is NULL, that world. The caller frees the game. */
void quests_start(quest *game, quest_kind hero, uint64_t seed, const char *drawing);

/* Skips to the maze at that depth. */
void quests_skip_to(quest *game, int depth);

/* The first thing of that kind, or NULL. */
quest_thing *quests_thing(quest *game, quest_kind kind);

/* The last command's first event of that sort, or NULL. */
const quest_event *quests_event(quest_happening what);

/* Whether all that a save should keep is the same. */
bool quests_equal(const quest *a, const quest *b);

#endif
