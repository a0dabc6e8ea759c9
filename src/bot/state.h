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

/* The parts of those that bot_write_quest shares. bot_begin_thing leaves its object open. */
void bot_begin_thing(json *out, const char *kind, meiro_point at, bool enemy);
void bot_write_dirs(json *out, const char *key, meiro_faces faces);
void bot_write_shrine(json *out, const shrine *puzzle);

#endif
