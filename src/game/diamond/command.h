/* The commands of a game of Diamond, and the events that they cause. */
#ifndef MEIRO_GAME_DIAMOND_COMMAND_H
#define MEIRO_GAME_DIAMOND_COMMAND_H

#include "core/error.h"
#include "game/diamond/game.h"

typedef enum diamond_verb {
    DIAMOND_MOVE,          /* make `move` for the person whose turn it is */
    DIAMOND_COMPUTER_MOVE, /* let the computer take its turn */
    DIAMOND_UNDO           /* go back to just before a person's last move */
} diamond_verb;

typedef struct diamond_command {
    diamond_verb verb;
    diamond_move move;
} diamond_command;

typedef enum diamond_happening {
    DIAMOND_MOVED,  /* `side` made `move`, in `jumps` jumps; 0 is a step */
    DIAMOND_PASSED, /* `side` had no move */
    DIAMOND_UNDONE, /* `move` of `side` and all after it were taken back */
    DIAMOND_NOTHING_TO_UNDO,
    DIAMOND_WON, /* by `side` */
    DIAMOND_DRAWN
} diamond_happening;

typedef struct diamond_event {
    diamond_happening what;
    diamond_side side;
    diamond_move move;
    int jumps;
} diamond_event;

/* A move is followed by at most a pass for each other side, and the result. */
typedef struct diamond_events {
    int count;
    diamond_event items[DIAMOND_SIDES + 1];
} diamond_events;

/* Carries out a command and replaces *events. If the rules forbid it, nothing changes. */
bool diamond_do(diamond_game *game, diamond_command command, diamond_events *events,
                meiro_error *error);

/* A word in lower case, which never changes. */
const char *diamond_event_name(diamond_happening what);

#endif
