/* Lets a program play a game: a command on each line in, and a line of JSON out for each. */
#ifndef MEIRO_BOT_BOT_H
#define MEIRO_BOT_BOT_H

#include "bot/json.h"
#include "bot/lines.h"
#include "engine/auto_move.h"
#include "engine/engine.h"

/* Fill in `game`, `chosen` and `out.out`, and leave the rest zero. */
typedef struct bot {
    engine *game; /* borrowed */
    settings chosen;
    json out;

    /* The rest is private. */
    line_buffer line;
    auto_move move;
    bool at_puzzle;   /* the bot has asked for the puzzle of the shrine that it stands in */
    bool forecasting; /* the line that is being answered asks what `forecast` would do */
    quest_command forecast;
} bot;

/* Writes the first line. */
void bot_begin(bot *player);

/* Takes any bytes of input, and answers each line that they complete. The caller flushes `out`. */
void bot_feed(bot *player, const char *bytes, size_t count);

/* Answers a last line that has no newline. */
void bot_end_input(bot *player);

void bot_free(bot *player);

#endif
