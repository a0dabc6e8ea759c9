/* A quest in words, for the player of one hero. */
#ifndef MEIRO_VIEW_QUEST_TALE_H
#define MEIRO_VIEW_QUEST_TALE_H

#include "game/quest/quest.h"
#include "view/words.h"

/*
 * One of the last command's events, with places as they lie from `at`. Empty for one that another
 * covers, or that is unseen.
 */
phrase tale_event(const quest *game, int hero, pose at, int event);

/* The strike that the boss readies, and how to get clear of it. Empty while there is none. */
phrase tale_warning(const quest *game, int hero);

/* The enemies in sight or earshot, and then the things: all, or just the first if no enemy is. */
phrase tale_around(const quest *game, int hero, bool all);

/* The nearest thing in sight that can be fought, or QUEST_NOBODY. */
int tale_foe(const quest *game, int hero);

/* How it ended: "killed by a goblin in maze 3", "won". */
phrase tale_fate(const quest *game, int hero);

#endif
