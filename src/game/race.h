/* A race: several players walk one maze, each with a map of their own and with no aids. */
#ifndef MEIRO_GAME_RACE_H
#define MEIRO_GAME_RACE_H

#include "game/walk.h"

enum { RACE_MAX_RUNNERS = 4 };

/* A place is from 1, or one of these. */
enum { RACE_GAVE_UP = -1, RACE_RUNNING = 0 };

typedef struct race_runner {
    walk walk; /* the first runner's owns the maze, and the others borrow it */
    int place;
    pose last_seen[RACE_MAX_RUNNERS]; /* where this runner last saw each one */
} race_runner;

typedef struct race {
    race_runner runners[RACE_MAX_RUNNERS];
    int count;
} race;

/* What one runner knows of another. */
typedef struct race_rival {
    pose last_seen;
    bool in_sight;
    uint32_t steps;
    int place;
} race_rival;

typedef struct race_view {
    walk_view plain; /* all zeros: a seed would give the maze away, and there are no aids */
    int count, own;
    race_rival runners[RACE_MAX_RUNNERS];
} race_view;

/* walk_start, for the first runner. It also fails if no route leads to a goal. */
bool race_start(race *game, meiro_maze *maze, const meiro_recipe *recipe,
                const meiro_progress *progress, meiro_error *error);

/* Adds a runner at the start, before anyone has moved. */
bool race_join(race *game, meiro_error *error);

/* Takes a runner out of the race, unless that one has finished. */
void race_give_up(race *game, int runner);

/* walk_do for one runner. It also fails for an aid, and once that runner has stopped. */
bool race_do(race *game, int runner, walk_command command, walk_events *events, meiro_error *error);

/* Whether every runner has finished or given up. */
bool race_is_over(const race *game);

race_view race_view_of(const race *game, int runner);

/* Also takes a race that is all zeros or half loaded, and leaves one that is all zeros. */
void race_free(race *game);

#endif
