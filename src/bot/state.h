/* The fields of a bot's line. man/meiro-bot.6 lists them, and users' scripts rest on their names.
 */
#ifndef MEIRO_BOT_STATE_H
#define MEIRO_BOT_STATE_H

#include "bot/json.h"
#include "engine/game.h"

/* An element of `events`. */
void bot_write_event(json *out, const char *what, const char *text);

/* The members that tell how the game stands, of the object that is open. */
void bot_write_state(json *out, const game_view *view);

#endif
