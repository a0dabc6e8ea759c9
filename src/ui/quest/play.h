/* A quest on the first-person screen. */
#ifndef MEIRO_UI_QUEST_PLAY_H
#define MEIRO_UI_QUEST_PLAY_H

#include "ui/maze/screen.h"
#include "ui/quest/lessons.h"

enum { QUEST_PLAY_HINTS = 16 };

/* It points into itself, so it stays where it is from quest_play_init on. */
typedef struct quest_play {
    maze_screen screen;
    meiro_orientation turn_to; /* the hero's, or the one to turn to once the move is over */
    bool was_hit;              /* by the last command */
    bool warned_of_blow;       /* since then, so the next is made */
    bool entered_shrine;       /* which is to make its offer once the move is over */
    lessons course;
    hint hints[QUEST_PLAY_HINTS];
    bool help_is_stale; /* the maze or the relics have changed since `help` was written */
    char *help;         /* owned; may be NULL */
} quest_play;

/* The engine, of quest_type, is borrowed. */
void quest_play_init(quest_play *play, ui *app, engine *game);
void quest_play_free(quest_play *play);

/* maze_screen_follow, with what the hero saw of it. */
bool quest_play_follow(quest_play *play, pose before);

/* maze_screen_next, with the quest's warnings, shrines and settings. */
action quest_play_next(quest_play *play);

#endif
