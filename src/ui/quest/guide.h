/* What teaches the quest: its help with the bestiary, and the choice of a hero. */
#ifndef MEIRO_UI_QUEST_GUIDE_H
#define MEIRO_UI_QUEST_GUIDE_H

#include "engine/game.h"
#include "ui/ui.h"

/* The text for the help screen, which the caller frees. NULL when out of memory. */
char *guide_write(void);

/* The help to show if guide_write fails. */
extern const char guide_no_memory[];

/* Asks for a hero and, with `offer_today`, whether to play today's seed. False if cancelled. */
bool guide_choose(ui *app, const screen *under, game_setup *setup, bool offer_today);

#endif
