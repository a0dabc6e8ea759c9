/*
 * The quest: commands go in, and events come out. view.h has what a player may be shown.
 *
 * Chance lays the mazes out and has no part in play. Each creature shows its intent, the hero acts,
 * and then each does what it showed. rules.c has the order of one turn, and seat.h, party.h and
 * clock.h what differs when there are several heroes.
 */
#ifndef MEIRO_GAME_QUEST_QUEST_H
#define MEIRO_GAME_QUEST_QUEST_H

#include "game/quest/command.h"
#include "game/quest/state.h"

/* The most things in an authored world, besides friends and the start. */
enum { QUEST_MAX_MARKS = 160 };

typedef struct quest_setup {
    uint64_t seed;
    quest_kind heroes[QUEST_MAX_HEROES]; /* at least one; the rest are QUEST_NOTHING */
    quest_rank rank;
} quest_setup;

/* Whether a maze is within the limits of a world. It supplies a missing start or goal. */
bool quest_check_world(meiro_maze *world, meiro_error *error);

/*
 * Starts the five mazes of a seed or, unless `world` is NULL, a quest of that one maze, which it
 * takes over. Marks place the things; a missing start or goal is supplied, and unknown marks are
 * dropped. `events` gets what the heroes first notice. Free the game whether this succeeds or not.
 */
bool quest_start(quest *game, const quest_setup *setup, meiro_maze *world, quest_events *events,
                 meiro_error *error);

/* In a save, no amount and no tally is above these, so that play never overflows one. */
enum { QUEST_MAX_AMOUNT = UINT16_MAX, QUEST_MAX_TALLY = 1 << 30 };

/*
 * Checks the saved part of a game just loaded, and works out the rest. False if it is unsound. The
 * caller has checked each enum, count and number against its own limit.
 */
bool quest_restore(quest *game);

/* Also takes a game that is all zeros, and leaves one. */
void quest_free(quest *game);

/*
 * Carries out any command, trusted or not, and replaces `events` with what it caused, for all the
 * heroes. False, with no events and the game unchanged, if the command is malformed or not that
 * hero's to give now. An attempt that fails, such as a step into a wall, is true with an event.
 */
bool quest_do(quest *game, quest_command command, quest_events *events, meiro_error *error);

#endif
