/* The words for a world whose doors keep the hero from every goal. */
#ifndef MEIRO_VIEW_QUEST_LOCKOUT_H
#define MEIRO_VIEW_QUEST_LOCKOUT_H

#include "game/quest/locks.h"
#include "view/words.h"

/* One line in lower case, with no full stop. Empty unless the hero is locked out. */
phrase lockout_words(const meiro_maze *world, quest_lockout found);

#endif
