/* The quest's help: its rules, the legends of the screen, and the bestiary. */
#ifndef MEIRO_UI_QUEST_GUIDE_H
#define MEIRO_UI_QUEST_GUIDE_H

#include "game/quest/view.h"

/*
 * The text for the help screen, which the caller frees. NULL when out of memory. With a view, it
 * has that hero's relics and rank, and the creatures as strong as they are in that maze.
 */
char *guide_write(const quest_view *view);

/* The help to show if guide_write fails. */
extern const char guide_no_memory[];

#endif
