/* Moves that the player does not make one by one: running, travelling and exploring. */
#ifndef MEIRO_UI_COCKPIT_JOURNEY_H
#define MEIRO_UI_COCKPIT_JOURNEY_H

#include "game/pose.h"
#include "game/travel.h"

struct cockpit;

/* Makes the next turn or step, and says whether there is more to do. */
typedef bool journey_leg(struct cockpit *seat);

typedef struct journey {
    journey_leg *leg; /* NULL while there is no journey */
    travel_route route;
    meiro_cell origin;
    bool watched;  /* it is a show, which gathers speed slowly and takes its time unanimated too */
    uint32_t legs; /* made so far */
} journey;

/* These say so if there is nowhere to go. */
void journey_run(struct cockpit *seat);
void journey_explore(struct cockpit *seat);
void journey_travel(struct cockpit *seat, meiro_cell to);

/* Travels a route that is already found, and leaves another list in its place. */
void journey_follow(struct cockpit *seat, travel_route *route);

/* A journey of the caller's own. */
void journey_start(struct cockpit *seat, journey_leg *leg, bool watched);

/* Goes on for a frame. A long journey gathers speed, to many legs a frame. */
void journey_go_on(struct cockpit *seat);

/* The milliseconds from one frame to the next. */
int journey_pause(const struct cockpit *seat);

void journey_end(journey *trip);

#endif
