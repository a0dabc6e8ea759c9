/* What a player can ask of a quest. */
#ifndef MEIRO_GAME_QUEST_COMMAND_H
#define MEIRO_GAME_QUEST_COMMAND_H

#include "core/orientation.h"
#include "game/diamond/move.h"
#include "game/quest/kind.h"

enum { QUEST_NAME_SIZE = 33 };

typedef enum quest_verb {
    /* These take a turn, unless they are refused. */
    QUEST_STEP, /* towards `dir`: hits or rolls what is there, unlocks a door, picks up items */
    QUEST_WAIT,
    QUEST_SHOOT, /* along the facing; a hero with no bow shoves */
    QUEST_DROP,  /* let go, and fall the whole shaft */
    QUEST_TIP,   /* for a moment, down is the way that the hero faces */
    QUEST_DRINK, /* a potion */
    QUEST_DIG,   /* use a pick on the faced wall, floor or ceiling */
    /* These take no time. */
    QUEST_FACE,        /* take `orientation` */
    QUEST_CHOOSE,      /* in a shrine, take the relic that is offered at `choice`, from 0 */
    QUEST_PUZZLE_MOVE, /* in a shrine, make `move`; the one that solves the puzzle is rewarded */
    QUEST_PUZZLE_UNDO,
    QUEST_PUZZLE_RETRY,
    QUEST_NEXT, /* go on from a maze that is cleared */
    /* These seat the players. They take no time, and are for whoever runs the game to give. */
    QUEST_JOIN,   /* names the hero, who returns if away; the next number is a new hero of `kind` */
    QUEST_AWAY,   /* the player is cut off, or has left for now */
    QUEST_RETIRE, /* the player has left for good */
    QUEST_VERBS
} quest_verb;

typedef struct quest_command {
    int hero;
    quest_verb verb;
    meiro_dir dir;
    int choice;
    quest_kind kind;
    meiro_orientation orientation;
    diamond_move move;
    char name[QUEST_NAME_SIZE];
} quest_command;

static inline bool quest_verb_is_seating(quest_verb verb)
{
    return verb == QUEST_JOIN || verb == QUEST_AWAY || verb == QUEST_RETIRE;
}

#endif
