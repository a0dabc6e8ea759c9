/* The members that a quest adds to a bot's line. man/meiro-bot.6 describes them. */
#ifndef MEIRO_BOT_QUEST_STATE_H
#define MEIRO_BOT_QUEST_STATE_H

#include "bot/json.h"
#include "game/quest/view.h"

void bot_write_quest(json *out, const quest_view *view);

/* The member `forecast`: what a command that takes a turn would do, before anything else moves. */
void bot_write_forecast(json *out, const quest_view *view, quest_command command);

#endif
