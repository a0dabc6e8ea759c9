#include "game/diamond/command.h"

#include "game/diamond/computer.h"

static void add_event(diamond_events *events, diamond_event event)
{
    /* Only if every side were blocked could there be more passes than there is room for. */
    if (events->count == sizeof events->items / sizeof events->items[0])
        events->count--;
    events->items[events->count++] = event;
}

static bool play(diamond_game *game, diamond_move move, diamond_events *events, meiro_error *error)
{
    const diamond_side side = diamond_turn(game);
    if (!diamond_legal(&game->board, side, move))
        return meiro_fail(error, 0, "that move is not allowed");
    diamond_point chain[DIAMOND_MAX_CHAIN];
    const int hops = diamond_chain(&game->board, move, chain) - 1;
    const int jumps = diamond_distance(chain[0], chain[1]) == 1 ? 0 : hops;
    add_event(events, (diamond_event){DIAMOND_MOVED, side, move, jumps});
    const int next_turn = game->turns + 1;
    diamond_play(game, move);
    for (int turn = next_turn; turn < game->turns; turn++)
        add_event(events, (diamond_event){.what = DIAMOND_PASSED,
                                          .side = (diamond_side)(turn % DIAMOND_SIDES)});
    const diamond_side winner = diamond_winner(game);
    if (diamond_turn(game) == DIAMOND_NOBODY)
        add_event(events,
                  (diamond_event){.what = winner == DIAMOND_NOBODY ? DIAMOND_DRAWN : DIAMOND_WON,
                                  .side = winner});
    return true;
}

static bool undo(diamond_game *game, diamond_events *events)
{
    const diamond_move move = diamond_undo(game);
    add_event(events, (diamond_event){move.from ? DIAMOND_UNDONE : DIAMOND_NOTHING_TO_UNDO,
                                      diamond_turn(game), move, 0});
    return true;
}

bool diamond_do(diamond_game *game, diamond_command command, diamond_events *events,
                meiro_error *error)
{
    events->count = 0;
    switch (command.verb) {
    case DIAMOND_MOVE:
        if (diamond_computer_is_due(game))
            return meiro_fail(error, 0, "it is the computer's turn");
        return play(game, command.move, events, error);
    case DIAMOND_COMPUTER_MOVE:
        if (!diamond_computer_is_due(game))
            return meiro_fail(error, 0, "it is not the computer's turn");
        return play(game, diamond_choose(game), events, error);
    case DIAMOND_UNDO:
        return undo(game, events);
    }
    return meiro_fail(error, 0, "there is no such command");
}

const char *diamond_event_name(diamond_happening what)
{
    static const char *const names[] = {
        [DIAMOND_MOVED] = "moved",   [DIAMOND_PASSED] = "passed",
        [DIAMOND_UNDONE] = "undone", [DIAMOND_NOTHING_TO_UNDO] = "nothing-to-undo",
        [DIAMOND_WON] = "won",       [DIAMOND_DRAWN] = "drawn"};
    return names[what];
}
