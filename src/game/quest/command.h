/* What a player of a quest can ask for. */
#ifndef MEIRO_GAME_QUEST_COMMAND_H
#define MEIRO_GAME_QUEST_COMMAND_H

#include "core/orientation.h"
#include "game/diamond/move.h"

typedef enum quest_verb {
    QUEST_STEP,  /* towards `dir`: attacks what is there, unlocks a door, picks up items */
    QUEST_WAIT,  /* let a turn pass */
    QUEST_SHOOT, /* along the facing */
    QUEST_DRINK, /* a potion */
    QUEST_DIG,   /* use a pick on the faced wall, floor or ceiling */

    /* These cost no time. */
    QUEST_FACE,         /* take `orientation` */
    QUEST_PUZZLE_MOVE,  /* make `move` in the unsolved puzzle of the shrine that the hero is in */
    QUEST_PUZZLE_UNDO,  /* take its last move back, if there is one */
    QUEST_PUZZLE_RETRY, /* take all of them back */
    QUEST_SOLVE,        /* claim the reward for the solved puzzle */
    QUEST_NEXT          /* go on from a cleared maze, which heals half of each wound */
} quest_verb;

/* A verb reads only the field that its comment names. */
typedef struct quest_command {
    int hero;
    quest_verb verb;
    meiro_dir dir;
    meiro_orientation orientation;
    diamond_move move;
} quest_command;

#endif
