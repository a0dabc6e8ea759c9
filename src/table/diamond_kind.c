/* What a table sends of the Diamond game, and when the computer moves. */
#include "engine/match_type.h"
#include "table/kinds.h"

#include <string.h>

enum {
    COMPUTER_PAUSE_MS = 200,  /* so that the move before can be seen */
    AWAY_PAUSE_MS = 20 * 1000 /* before the computer moves for a person who is away */
};

static const command_field command[] = {COMMAND_FIELD(diamond.verb, DIAMOND_UNDO),
                                        COMMAND_FIELD(diamond.move.from, DIAMOND_SLOTS - 1),
                                        COMMAND_FIELD(diamond.move.to, DIAMOND_SLOTS - 1),
                                        {0}};

#define MOVE(member) FRAME_FIRST(view.diamond.turns, view.diamond.moves, .member)

static const replay_field sent[] = {
    {"computer", FRAME_EACH(view.diamond.computer, ), REPLAY_NUMBERS(0, 1)},
    {"move.from", MOVE(from), REPLAY_NUMBERS(0, DIAMOND_SLOTS - 1)},
    {"move.to", MOVE(to), REPLAY_NUMBERS(0, DIAMOND_SLOTS - 1)},
};

static bool allows(const game_command *order)
{
    return order->diamond.verb != DIAMOND_COMPUTER_MOVE;
}

static int due(const game_view *view, unsigned away, game_command *order)
{
    *order = (game_command){.diamond = {.verb = DIAMOND_COMPUTER_MOVE}};
    if (diamond_computer_is_due(&view->diamond))
        return COMPUTER_PAUSE_MS;
    return away >> diamond_turn(&view->diamond) & 1 ? AWAY_PAUSE_MS : NOTHING_DUE;
}

/* The screen takes moves back to find their trails, so they are played here by the rules. */
static void complete(replay_frame *frame)
{
    replay_diamond.complete(frame);
    const diamond_game told = frame->view.diamond;
    diamond_game *game = &frame->view.diamond;
    game->board = diamond_opening();
    game->turns = 0;
    memset(game->moves, 0, sizeof game->moves);
    while (game->turns < told.turns && diamond_turn(game) != DIAMOND_NOBODY &&
           diamond_play(game, told.moves[game->turns]))
        continue;
}

const table_kind table_diamond = {.name = "diamond",
                                  .type = match_type,
                                  .least = 2,
                                  .most = DIAMOND_SIDES,
                                  .command = command,
                                  .allows = allows,
                                  .due = due,
                                  .recorded = &replay_diamond,
                                  .fields = sent,
                                  .field_count = sizeof sent / sizeof *sent,
                                  .complete = complete};
