/* A quest on the first-person screen. */
#ifndef MEIRO_UI_QUEST_PLAY_H
#define MEIRO_UI_QUEST_PLAY_H

#include "ui/maze/screen.h"

extern const maze_painter quest_painter;

/* It points into itself, so it stays where it is from quest_play_init on. */
typedef struct quest_play {
    maze_screen screen;
    meiro_orientation turn_to; /* the hero's, or the one to turn to once the move is over */
    bool was_hit;              /* by the last command */
    char *help;                /* owned; may be NULL */
} quest_play;

/* The engine, of quest_type, is borrowed. */
void quest_play_init(quest_play *play, ui *app, engine *game);
void quest_play_free(quest_play *play);

/* Tells the player where they are, on coming to a maze. */
void quest_play_arrive(quest_play *play);

/* maze_screen_next, with the quest's warnings and settings. */
action quest_play_next(quest_play *play);

#endif
