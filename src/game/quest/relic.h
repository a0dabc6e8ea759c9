/* Relics, which shrines offer, and ranks, which wins open. Each changes one rule. */
#ifndef MEIRO_GAME_QUEST_RELIC_H
#define MEIRO_GAME_QUEST_RELIC_H

#include "game/quest/kind.h"

typedef enum quest_relic {
    RELIC_GRAPPLE,
    RELIC_FEATHER,
    RELIC_REED,
    RELIC_HORN,
    RELIC_HOURGLASS,
    RELIC_ANVIL,
    RELIC_CHALICE,
    RELIC_CAPE,
    RELIC_SLIPPERS,
    RELIC_LANTERN,
    RELIC_WHISTLE,
    RELIC_SPADE,
    RELIC_HAMMER,
    RELIC_GAUNTLET,
    RELIC_BENT_BOW,
    RELIC_THREAD,
    QUEST_RELICS
} quest_relic;

typedef struct relic_row {
    const char *name;   /* saves and replays use it, so it never changes */
    const char *effect; /* one sentence, of at most 70 characters */
    enum { RELIC_FOR_ALL, RELIC_FOR_SHOVING, RELIC_FOR_SHOOTING } use;
} relic_row;

extern const relic_row quest_relics[QUEST_RELICS];

/* Whether a shrine may offer the relic to that kind of hero. */
bool quest_relic_suits(quest_relic relic, quest_kind hero);

/* A rank keeps the rules of those below it. */
typedef enum quest_rank {
    RANK_FIRST,
    RANK_WAKEFUL,
    RANK_CROWDED,
    RANK_ONE_TIP,
    RANK_NO_REST,
    RANK_FIERCE,
    QUEST_RANKS
} quest_rank;

/* The rule that a rank adds, as one sentence. */
const char *quest_rank_rule(quest_rank rank);

#endif
