/* The box at the end of every saved game. */
#ifndef MEIRO_UI_ENDING_H
#define MEIRO_UI_ENDING_H

#include "engine/engine.h"
#include "ui/widget/hints.h"
#include "ui/widget/message_log.h"

/*
 * Stores the result of the open game, which is over. Shows how it went, the command that gives the
 * same game, and any failure to store it. Returns the action of the one of `choices` that is
 * chosen, or ACTION_NONE when `leaving` is set.
 */
action ending_ask(ui *app, const screen *under, engine *game, const message_log *messages,
                  const hint *choices);

#endif
