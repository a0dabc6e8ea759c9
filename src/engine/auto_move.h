/*
 * Moves that the player does not make one by one: running, exploring and travelling. An auto-move
 * reads only views and events, and gives commands like any player:
 *
 *     auto_move_start(&move, view, ACTION_EXPLORE);
 *     while (auto_move_next(&move, view, chosen, &order)) {
 *         engine_do(game, player, order, ...);     on failure, auto_move_stop
 *         view = engine_view(game, player);
 *         auto_move_observe(&move, view, engine_events(game, player));
 *     }
 */
#ifndef MEIRO_ENGINE_AUTO_MOVE_H
#define MEIRO_ENGINE_AUTO_MOVE_H

#include "engine/game.h"

typedef enum auto_move_kind { AUTO_NONE, AUTO_RUN, AUTO_EXPLORE, AUTO_TRAVEL } auto_move_kind;

/* Why an auto-move ended. */
typedef enum auto_move_end {
    AUTO_ARRIVED,
    AUTO_INTERRUPTED, /* by events, which explain themselves, or by auto_move_stop */
    AUTO_IN_DANGER,
    AUTO_AT_EXIT, /* the next step would leave the maze */
    AUTO_BLOCKED, /* the only way on is past a creature or a hazard */
    AUTO_ALL_EXPLORED,
    AUTO_NO_WAY,
    AUTO_NO_WAY_TO_GOAL,
    AUTO_NO_WAY_TO_FOLLOWER,
    AUTO_NO_MEMORY
} auto_move_end;

/* All zeros is at rest. */
typedef struct auto_move {
    auto_move_kind kind; /* AUTO_NONE once it has ended */
    auto_move_end end;
    travel_route route; /* what is left of it */
    uint32_t commands;  /* given since it started */

    /* The rest is private to auto_move.c. */
    meiro_cell origin, blocked;
    meiro_dir heading; /* of the last command */
    uint32_t waits;    /* the turns spent at the exit, for followers */
    bool warned;    /* the last start was in danger, so the next may take one step in spite of it */
    bool took_turn; /* the last command was a step or a wait, and did not just face another way */
} auto_move;

/* Starts to run, explore or go to the goal. False if the action is none of those. */
bool auto_move_start(auto_move *move, const game_view *view, action what);

/* Starts for a cell. */
void auto_move_travel(auto_move *move, const game_view *view, meiro_cell to);

/* Starts along a route that is already found, and leaves its own old one in that one's place. */
void auto_move_follow(auto_move *move, const game_view *view, travel_route *route);

/* The next command. False once the auto-move has ended, which may be before the first. */
bool auto_move_next(auto_move *move, const game_view *view, const settings *chosen,
                    game_command *order);

/* Takes in what came of the command from auto_move_next, which may end the auto-move. */
void auto_move_observe(auto_move *move, const game_view *view, const game_events *events);

void auto_move_stop(auto_move *move);

/* A sentence on why it ended. Empty where it arrived or was interrupted. */
phrase auto_move_reason(const auto_move *move, const game_view *view);

void auto_move_free(auto_move *move);

#endif
