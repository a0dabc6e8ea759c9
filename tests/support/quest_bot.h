/* Players of the quest that go only by what a screen would show them. They keep no memory. */
#ifndef MEIRO_TESTS_QUEST_BOT_H
#define MEIRO_TESTS_QUEST_BOT_H

#include "game/quest/quest.h"

/* All zeros is the careful bot, which uses everything and frees the friends if it dares. */
typedef struct quest_bot {
    bool rushes;       /* makes for the goal, and fights head-on whatever it meets */
    quest_kind spurns; /* goes out of its way for none of these, and uses none that it can help */
} quest_bot;

/* A quest that lasts this long counts as stuck. */
enum { QUEST_BOT_PATIENCE = 6000 };

/*
 * The next command of a hero that may act. A step's direction need not be the facing. QUEST_SOLVE
 * asks the caller to solve the hero's puzzle first.
 */
quest_command quest_bot_choose(quest_bot bot, const quest *game, int hero);

/* Gives the command, having solved the puzzle for QUEST_SOLVE, and goes on from a cleared maze. */
void quest_bot_obey(quest *game, quest_command command);

/* Plays hero 0 until the quest is over or stuck. */
void quest_bot_play(quest_bot bot, quest *game);

#endif
