/* The dialogs of a quest in play: a shrine's relics and puzzle, and the way out of a maze. */
#ifndef MEIRO_UI_QUEST_CHOICES_H
#define MEIRO_UI_QUEST_CHOICES_H

#include "ui/maze/screen.h"

/* Offers what the shrine that the hero stands in still has. Either part may be put off. */
void choices_at_shrine(maze_screen *play);

/* Whether to step into the goal in that cell. It asks if there is a sign, or a friend to lose. */
bool choices_at_goal(maze_display *shown, meiro_cell goal);

/* Tells what lies beyond a maze that is cleared. */
void choices_between_mazes(maze_display *shown);

#endif
