/* Players of the quest. They are given a quest_view, and so know only what a player does. */
#ifndef MEIRO_TESTS_QUEST_BOT_H
#define MEIRO_TESTS_QUEST_BOT_H

#include "game/quest/quest.h"
#include "game/quest/view.h"

/* All zeros is the bot that looks a few turns ahead and uses everything. */
typedef struct quest_bot {
    bool macro;          /* only explores, waits, hits or shoots, and drinks */
    bool without_tricks; /* never shoves, drops, tips or digs */
    bool skips_relics, skips_puzzles;
    int hero; /* that it plays */

    /* What it keeps in mind. */
    uint64_t progress; /* a digest of what counts as getting on */
    int boss_health;   /* as it was last seen */
    int stalled;       /* the turns since that changed */
    bool has_pending;  /* it has turned, to give `pending` next */
    quest_command pending;
} quest_bot;

/* A quest that takes this many commands counts as stuck. */
enum { QUEST_BOT_PATIENCE = 8000 };

/* The next command, in a quest that is not over. A step's direction need not be the facing. */
quest_command quest_bot_choose(quest_bot *bot, const quest_view *view);

/* Observes its hero, and gives the game the bot's next command, which it returns. */
quest_command quest_bot_move(quest_bot *bot, quest *game, quest_events *events);

/* Plays its hero until the quest is over or stuck. */
void quest_bot_play(quest_bot bot, quest *game);

#endif
