/* The choice of a hero and a rank for a new quest. */
#ifndef MEIRO_UI_QUEST_HERO_MENU_H
#define MEIRO_UI_QUEST_HERO_MENU_H

#include "engine/game.h"
#include "ui/ui.h"

/*
 * Asks for a hero and, with `offer_today`, whether to play today's seed. It offers the ranks up to
 * the setup's, which it starts at, or up to the highest that the scores have opened. False if
 * cancelled.
 */
bool hero_menu_choose(ui *app, const screen *under, game_setup *setup, bool offer_today);

#endif
