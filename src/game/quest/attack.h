/* The attacks that creatures show as intents: which cells each reaches, and what it does there. */
#ifndef MEIRO_GAME_QUEST_ATTACK_H
#define MEIRO_GAME_QUEST_ATTACK_H

#include "game/quest/turn.h"

enum { QUEST_MAX_THREATS = 256 };

/* A cell that an intent will reach, if nothing changes first. */
typedef struct quest_threat {
    meiro_cell cell;
    quest_kind attacker;
    quest_action action;
    int turns;  /* 1 is just after the hero's next action */
    int damage; /* to a hero there, with what height adds */
} quest_threat;

typedef struct quest_threats {
    int count;
    quest_threat items[QUEST_MAX_THREATS]; /* any beyond these are left out */
} quest_threats;

/* Adds the cells that one thing's intent will reach. A line goes on past a hero, who may move. */
void attack_add_threats(const quest_world *world, int index, quest_threats *threats);

/* The first threat to the cell that is soonest, or NULL. */
const quest_threat *attack_threat_at(const quest_threats *threats, meiro_cell cell);

/* Carries out the thing's intent, which is an attack. */
void attack_make(const quest_turn *turn, int index);

#endif
