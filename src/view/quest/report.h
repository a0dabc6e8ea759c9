/* All that one command caused, in a line or two. */
#ifndef MEIRO_VIEW_QUEST_REPORT_H
#define MEIRO_VIEW_QUEST_REPORT_H

#include "game/quest/view.h"
#include "view/words.h"

/*
 * Merges the hero's events, and tells the hero's deed first. The least important are left out of
 * a busy turn, but never damage to the hero. Nor is an attack told that warning_line tells. The
 * arguments are as for messages_event. May be empty.
 */
phrase report_turn(const quest_view *view, pose at, const quest_events *events);

/* What a tip would do, from the events and the world of forecast_action. Never empty. */
phrase report_forecast(const quest_view *view, const quest_events *events,
                       const quest_world *forecast);

#endif
