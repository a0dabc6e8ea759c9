/* Moves that the player does not make one by one: running, travelling and exploring. */
#ifndef MEIRO_UI_JOURNEY_H
#define MEIRO_UI_JOURNEY_H

#include "game/list.h"
#include "game/pose.h"

struct cockpit;

/* Makes the next turn or step, and says whether there is more to do. */
typedef bool journey_leg(struct cockpit *seat);

typedef struct journey {
    journey_leg *leg; /* NULL while there is no journey */
    list route;
    meiro_cell origin;
    bool paced;    /* it is there to be watched, and does not go as fast as it can */
    uint32_t legs; /* made so far */
} journey;

/* These say so if there is nowhere to go. */
void journey_run(struct cockpit *seat);
void journey_explore(struct cockpit *seat);
void journey_travel(struct cockpit *seat, meiro_cell to);

/* A journey of the caller's own. One that is `paced` takes its time even with animation off. */
void journey_start(struct cockpit *seat, journey_leg *leg, bool paced);

/* Goes on for a frame. A long journey gathers speed, to many legs a frame. */
void journey_go_on(struct cockpit *seat);

void journey_end(journey *trip);

#endif
