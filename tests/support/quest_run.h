/* Whole quests played by a bot, to measure the game's balance. */
#ifndef MEIRO_TESTS_QUEST_RUN_H
#define MEIRO_TESTS_QUEST_RUN_H

#include "support/quest_bot.h"

typedef enum quest_hazard {
    HAZARD_NONE,
    HAZARD_WATER,
    HAZARD_SMOKE,
    HAZARD_LOOSE_ROCK,
    QUEST_HAZARDS
} quest_hazard;

/* Who plays, and how the game differs from the real one. */
typedef struct quest_variant {
    quest_kind hero;
    quest_bot bot;
    const quest_relic *gift; /* a relic that the hero starts with, or NULL */
    quest_hazard removed;
} quest_variant;

typedef struct quest_run {
    quest_status status; /* QUEST_PLAYING if the bot got stuck */
    int cleared;         /* how many mazes */
    quest_tally tally;
    uint64_t digest; /* of the commands, to tell whether two runs went the same way */
} quest_run;

quest_run quest_run_play(quest_variant variant, uint64_t seed);

/*
 * So many bots that look ahead, warriors and archers by turns. In each round every one who is up
 * takes one turn, and who goes first is drawn afresh.
 */
quest_run quest_run_party(int heroes, uint64_t seed);

/* The kills in a tally: all, and those by falls, rock and water. */
int quest_run_kills(const quest_tally *tally);
int quest_run_gravity_kills(const quest_tally *tally);

#endif
