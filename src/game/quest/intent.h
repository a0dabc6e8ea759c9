/* What a creature shows that it will do next. It does that and nothing else. */
#ifndef MEIRO_GAME_QUEST_INTENT_H
#define MEIRO_GAME_QUEST_INTENT_H

#include "core/space.h"

typedef enum quest_action {
    INTENT_NONE,
    INTENT_SLEEP,
    INTENT_STIR, /* wakes if a hero is still next to it */
    INTENT_DAZED,
    INTENT_WANDER,   /* these three are a step towards `dir` */
    INTENT_APPROACH, /* while hunting a hero */
    INTENT_RETREAT,
    INTENT_SPAWN,
    INTENT_ROAR,   /* loosens a rock over the hero */
    INTENT_SNATCH, /* a friend in or beside its cell; one was towards `dir` */
    /* The rest are attacks. */
    INTENT_STRIKE,  /* the neighbour towards `dir`; if nothing is there, it lunges into that cell */
    INTENT_DIG,     /* through the wall towards `dir`, into whoever is behind it */
    INTENT_THROW,   /* along the line towards `dir`, at the first thing on it */
    INTENT_CHARGE,  /* likewise, but running */
    INTENT_DROP,    /* falls down its shaft */
    INTENT_BURST,   /* its own cell and the six around it */
    INTENT_STOMP,   /* the eight cells around it on its level */
    INTENT_BREATHE, /* fire, along all six lines from it */
    QUEST_ACTIONS
} quest_action;

typedef struct quest_intent {
    quest_action action;
    meiro_dir dir;
    int turns;  /* until it is done: 1 is just after the hero's next action */
    int damage; /* to whoever is hit, before any that a fall adds; 0 if it is no attack */
} quest_intent;

/* A word such as "strike". Saves and replays use it, so it never changes. */
const char *quest_action_name(quest_action what);

static inline bool quest_action_is_step(quest_action what)
{
    return what == INTENT_WANDER || what == INTENT_APPROACH || what == INTENT_RETREAT;
}

/* Whether the action harms the cells that it reaches. */
static inline bool quest_action_is_attack(quest_action what)
{
    return what >= INTENT_STRIKE;
}

#endif
