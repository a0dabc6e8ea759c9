/* How the other heroes of a party are named and shown. Each has a number, from 1, and a colour. */
#ifndef MEIRO_VIEW_QUEST_COMPANIONS_H
#define MEIRO_VIEW_QUEST_COMPANIONS_H

#include "game/quest/view.h"
#include "view/slice.h"
#include "view/words.h"

/* Whether the hero is another than the view's own, and has not retired. */
bool companions_include(const quest_view *view, int hero);

/* The player's name as it is spelled or, if there is none, such as "Archer 2". */
phrase companions_name(const quest_world *world, int hero);

/* Who an event's subject is, at the start of a sentence: "You", a companion, or "Goblin". */
phrase companions_subject(const quest_view *view, const quest_event *event);

/* "fallen", "idle" or "away"; for a hero in play, health such as "12/18". */
phrase companions_state(const quest_world *world, int hero);

/* A hero's own colour, and how that shows now. */
ink companions_color(int hero);
ink companions_ink(const quest_world *world, int hero);

/* Their numbers, in the cells of that level that they are in. */
void companions_draw_on_map(canvas *page, const slice *map, const quest_view *view);

/* companions_state, and the level unless that is the view's own hero's: "12/18 Z:1". */
phrase companions_standing(const quest_view *view, int hero);

#endif
