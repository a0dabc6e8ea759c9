#include "engine/match_type.h"

#include "engine/diamond_type.h"
#include "view/board_words.h"

static void describe(fields *io, void *state)
{
    game_state_describe(io, state, match_type());
}

static bool start(game_state *state, const game_setup *setup, game_events *events,
                  const meiro_progress *progress, meiro_error *error)
{
    game_setup host_alone = *setup;
    for (int side = 0; side < DIAMOND_SIDES; side++)
        host_alone.computer[side] = side != HOST_SEAT;
    return diamond_type.start(state, &host_alone, events, progress, error);
}

static bool apply(game_state *state, int player, const game_command *order, game_events *events,
                  const meiro_progress *progress, meiro_error *error)
{
    diamond_game *game = &state->diamond;
    const diamond_side side = diamond_turn(game);
    const bool computer = game->computer[side];
    if (order->diamond.verb == DIAMOND_UNDO)
        return meiro_fail(error, 0, "there is no undo at a table");
    if (order->diamond.verb == DIAMOND_MOVE && player != (int)side)
        return meiro_fail(error, 0, "it is not your turn");
    game->computer[side] = computer || order->diamond.verb == DIAMOND_COMPUTER_MOVE;
    const bool done = diamond_type.apply(state, player, order, events, progress, error);
    game->computer[side] = computer;
    return done;
}

static bool change_seat(game_state *state, int player, seat_change change, quest_kind hero,
                        game_events *events, meiro_error *error)
{
    (void)hero;
    events->diamond.count = 0;
    if (player >= DIAMOND_SIDES)
        return meiro_fail(error, 0, "every side is taken");
    if (change == SEAT_TAKEN || change == SEAT_REMOVED)
        state->diamond.computer[player] = change == SEAT_REMOVED;
    return true;
}

static int players(const game_state *state)
{
    return state->table.count < DIAMOND_SIDES ? state->table.count : DIAMOND_SIDES;
}

static void fill_label(const game_state *state, save_label *label)
{
    diamond_type.label(state, label);
    snprintf(label->title, sizeof label->title, "Diamond for %d", players(state));
}

static game_ending ending(const game_state *state, uint64_t play_ms)
{
    game_ending end = diamond_type.ending(state, play_ms);
    const diamond_side winner = diamond_winner(&state->diamond);
    if (winner != DIAMOND_NOBODY && !state->diamond.computer[winner])
        snprintf(end.title.text, sizeof end.title.text, "%s wins, as %s",
                 seating_name(&state->table, (int)winner).text, diamond_side_name(winner));
    return end;
}

const game_type *match_type(void)
{
    static save_schema schema;
    static game_type type;
    if (type.name)
        return &type;
    schema = *diamond_type.schema;
    schema.name = "match";
    type = diamond_type;
    type.schema = &schema;
    type.describe = describe;
    type.start = start;
    type.apply = apply;
    type.change_seat = change_seat;
    type.players = players;
    type.label = fill_label;
    type.ending = ending;
    return &type;
}
