/* What `choose` picks from: a shrine's relics, or the moves on the Diamond board. */
#ifndef MEIRO_BOT_CHOICES_H
#define MEIRO_BOT_CHOICES_H

#include "bot/json.h"
#include "engine/game.h"

typedef struct bot_choices {
    size_t count;
    const quest_relic *relics; /* borrowed from the view; with NULL, the choices are `moves` */
    diamond_move moves[DIAMOND_MAX_MOVES];
} bot_choices;

/* A shrine offers its moves `at_puzzle`, and otherwise its relics. */
void bot_list_choices(const game_view *view, bool at_puzzle, bot_choices *choices);

/* Writes nothing if there are none. */
void bot_write_choices(json *out, const bot_choices *choices);

game_command bot_choice_command(const game_view *view, const bot_choices *choices, size_t choice);

#endif
