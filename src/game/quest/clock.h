/*
 * Time in a party, where nobody waits for anybody.
 *
 * Each creature and friend keeps time with the heroes who are near it: it takes a turn whenever one
 * of them gets ahead of it, and the others may then catch up without giving it another. What is
 * near nobody keeps time with the world, which does the same with all the heroes. So do water,
 * smoke and fire, but they hurt a hero only in that hero's own turns.
 */
#ifndef MEIRO_GAME_QUEST_CLOCK_H
#define MEIRO_GAME_QUEST_CLOCK_H

#include "game/quest/world.h"

enum {
    CLOCK_NEAR = 4,         /* in steps; a hero in a line of sight is near at any distance */
    CLOCK_CATCH_UP = 3,     /* the most turns that a hero can catch up */
    CLOCK_IDLE_TURNS = 100, /* of the world, after which a hero who took none is idle */
    CLOCK_IDLE_IN_FIGHT = 4 /* the same, in turns of a foe that is hunting near that hero */
};

/* Before a command. A hero whom an attack does not now threaten has had no warning of it. */
void clock_begin(quest_world *world);

/*
 * The hero has spent a turn. Sets `waits` in every clock, and makes idle those who have missed too
 * much. An attack waits one turn more, once, if it would hit a hero who has had no turn to dodge.
 * It always waits if this very command turned it on another hero.
 */
void clock_advance(quest_world *world, int hero);

/* The hero has let so many of the world's turns go by, and may become idle. */
void clock_miss(quest_world *world, int hero, int turns);

#endif
