/* How a creature's intent is shown: as a badge, on the map and in words. */
#ifndef MEIRO_VIEW_QUEST_INTENTS_H
#define MEIRO_VIEW_QUEST_INTENTS_H

#include "game/quest/view.h"
#include "view/canvas.h"
#include "view/words.h"

/* "zZ", "*dazed*", "!2 charge", or if `brief` "zZ", "*", "!2". No intent is "waits", or nothing. */
phrase intents_badge(quest_intent intent, bool brief);

/* That of the badge, and of the cells that an attack threatens. */
ink intents_ink(quest_intent intent);

/* The character after the creature's letter on the map, which is a space for no intent. */
canvas_cell intents_mark(quest_intent intent);

/* "sleeps", "charges". */
const char *intents_verb(quest_action action);

/* "sleeps", "hunts, stepping closer", "charges in 2 (-5)". */
phrase intents_words(const quest_view *view, const quest_thing *foe);

/* A foe's name, health and load: "goblin 2/3 +friend", or if `brief` "g2+f". */
phrase intents_owner(const quest_world *world, const quest_thing *thing, bool brief);

/*
 * Lists the things that the hero has in mind: enemies and caves that are not just remembered, and
 * rock that is coming down. What seals the goals is first, then the soonest attack, then the
 * nearest. Returns how many there are.
 */
int intents_list_foes(const quest_view *view, const quest_thing *foes[QUEST_MAX_THINGS]);

#endif
