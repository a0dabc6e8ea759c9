/* What `choose` picks from: the moves on the Diamond board, in a game or in a shrine. */
#ifndef MEIRO_BOT_CHOICES_H
#define MEIRO_BOT_CHOICES_H

#include "bot/json.h"
#include "engine/game.h"

typedef struct bot_choices {
    size_t count;
    diamond_move moves[DIAMOND_MAX_MOVES];
} bot_choices;

/* A shrine's moves are listed only `at_puzzle`. */
void bot_list_choices(const game_view *view, bool at_puzzle, bot_choices *choices);

/* Writes nothing if there are none. */
void bot_write_choices(json *out, const bot_choices *choices);

game_command bot_choice_command(const game_view *view, const bot_choices *choices, size_t choice);

#endif
