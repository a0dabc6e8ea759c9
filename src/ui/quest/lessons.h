/* The advice by which the first maze teaches the quest, each piece at the moment that it applies.
 */
#ifndef MEIRO_UI_QUEST_LESSONS_H
#define MEIRO_UI_QUEST_LESSONS_H

#include "game/quest/view.h"
#include "ui/ui.h"

enum { LESSON_COUNT = 13 };

/* All zeros has taught nothing. Its fields are private. */
typedef struct lessons {
    struct {
        int turns;     /* on which it has been given */
        int last_turn; /* the latest of those */
        bool used;
    } taught[LESSON_COUNT];
} lessons;

/* The most urgent lesson that applies now. Empty if none does, and past the first maze of rank 0.
 */
phrase lessons_advise(lessons *course, const ui *app, const quest_view *view);

/* Ends the lessons that teach an action, once the player has used it. */
void lessons_note_use(lessons *course, action what);

#endif
