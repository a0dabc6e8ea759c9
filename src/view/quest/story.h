/* What one command did to one thing, such as a push, a fall and a death, as one sentence. */
#ifndef MEIRO_VIEW_QUEST_STORY_H
#define MEIRO_VIEW_QUEST_STORY_H

#include "game/quest/view.h"
#include "view/words.h"

/* All zeros is a story that is about nothing yet. It points into the events that it was given. */
typedef struct story {
    quest_kind kind;
    int hero;              /* which hero the thing is, or QUEST_NOBODY */
    meiro_cell from, cell; /* where it began, and where it is now */
    const quest_event *first, *push;
    const quest_event *attack; /* the first harm that a hero did to it */
    const quest_event *harm;   /* the last other harm; for a hero, the only kind of harm */
    int fallen, rolled;        /* in cells */
    int damage, hits;
    bool splashed, killed;
} story;

/*
 * Adds an event that moves or harms the story's thing, or any thing if it has none yet, and returns
 * whether it did. A hero has one story for each attacker's kind and cause of harm.
 */
bool story_add(story *so_far, const quest_event *event);

/* Sorts the moves and harms into stories, in the order that those begin. Returns their number. */
int story_gather(const quest_events *events, story stories[QUEST_MAX_EVENTS]);

/* For the view's own hero, who stands `at` and, in a `forecast`, is written "YOU". */
phrase story_words(const story *told, const quest_view *view, pose at, bool forecast);

#endif
