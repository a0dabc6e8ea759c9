/* What every rule works on while a command is carried out: the world, and the events so far. */
#ifndef MEIRO_GAME_QUEST_TURN_H
#define MEIRO_GAME_QUEST_TURN_H

#include "game/quest/world.h"

typedef struct quest_turn {
    quest_world *world;
    quest_events *events; /* NULL where nobody wants them */
    int acting_hero;      /* whose own action is being worked out, or QUEST_NOBODY after it */
} quest_turn;

/* An event between two things, either of which may be QUEST_NOBODY, for the caller to add to. */
quest_event turn_event(const quest_turn *turn, quest_happening what, int subject, int object);

/* An event at a cell, with no subject or object. */
quest_event turn_event_at(quest_happening what, meiro_cell cell, int amount);

/*
 * Records an event. Its witnesses are those that it already has, the heroes in it, those who see
 * one of its cells or are near its attack, and the acting hero, who hears what their own action
 * sets off. What only a hero notices, such as a refusal, has no other witness.
 */
void turn_tell(const quest_turn *turn, quest_event event);

/* The same, but every hero learns of it. */
void turn_tell_all(const quest_turn *turn, quest_event event);

#endif
