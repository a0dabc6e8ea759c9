/* One whole turn of a world: a hero's action, and then that of everything else. */
#ifndef MEIRO_GAME_QUEST_RULES_H
#define MEIRO_GAME_QUEST_RULES_H

#include "game/quest/command.h"
#include "game/quest/world.h"

/*
 * Carries out a living hero's command, whose verb is at most QUEST_FACE, and adds to `events`
 * unless that is NULL. Nobody waits for another hero: clock.h says what then takes a turn.
 */
void rules_play(quest_world *world, quest_command command, quest_events *events);

/* Notes that the players have seen the last command's moves and intents. rules_play does this. */
void rules_mark_shown(quest_world *world);

/* The action alone, and whatever falls because of it. Returns whether it takes a turn. */
bool rules_act(quest_world *world, quest_command command, quest_events *events);

/* Lets a world that has just been filled come to rest, and gives its creatures their intents. */
void rules_begin(quest_world *world);

/* The goal that a hero has stepped into, or QUEST_NOBODY. */
int rules_goal_reached(const quest_world *world);

/* Whether every hero has fallen or retired. */
bool rules_all_dead(const quest_world *world);

#endif
