/* How a quest ended, and the run in numbers. */
#ifndef MEIRO_VIEW_QUEST_SUMMARY_H
#define MEIRO_VIEW_QUEST_SUMMARY_H

#include "game/quest/view.h"
#include "view/words.h"

/* For a score: "killed by a goblin in maze 3", "drowned in maze 2", "won". */
phrase summary_fate(const quest_view *view);

/* "The warrior was crushed by a boulder in the mine, maze 3 of 5." */
phrase summary_ending(const quest_view *view);

/* "Friends rescued: 4 of 9". */
phrase summary_rescues(const quest_view *view);

/* A few lines, parted by newlines, on friends, kills, wounds, tips and turns. */
phrase summary_numbers(const quest_view *view);

#endif
