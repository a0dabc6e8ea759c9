/* A quest in the cockpit: what joins the rules of game/quest to the screen. */
#ifndef MEIRO_UI_QUEST_PLAY_H
#define MEIRO_UI_QUEST_PLAY_H

#include "game/quest/quest.h"
#include "ui/cockpit/cockpit.h"
#include "view/quest/sprites.h"

/* It points into itself, so it stays where it is from quest_play_init on. */
typedef struct quest_play {
    quest game;
    int hero;            /* the one in the seat */
    quest_view view;     /* that hero's, which is all that the screen shows */
    quest_events events; /* that hero's, of the last command */
    cockpit seat;
    cockpit_hooks hooks; /* a copy, with the hints for this hero */
    sprite_set set;
    meiro_orientation gaze; /* the hero's, or the one to turn to once the move is over */
    bool unplayed;          /* the last command has yet to be shown at rest */
    bool struck;            /* by the last command */
    char *help;             /* owned; may be NULL */
} quest_play;

/* Seats the player in `game`, which must have been started or loaded, with the rest all zeros. */
void quest_play_init(quest_play *play, ui *app);

/* Frees the game too. */
void quest_play_free(quest_play *play);

/* Gives a command for the hero, and brings the view and the events up to date. Says nothing. */
bool quest_play_give(quest_play *play, quest_command order, meiro_error *error);

/* Tells the player where they are, on coming to a maze. */
void quest_play_arrive(quest_play *play);

/* cockpit_next, and then the quest's own actions. Returns any that is left. */
action quest_play_next(quest_play *play);

#endif
