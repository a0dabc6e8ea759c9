/* What a line of a bot's input asks for. */
#ifndef MEIRO_BOT_PARSE_H
#define MEIRO_BOT_PARSE_H

#include "bot/lines.h"
#include "config/actions.h"
#include "core/error.h"
#include "core/space.h"

typedef enum bot_verb { BOT_ACTION, BOT_STEP, BOT_FACE, BOT_CHOOSE, BOT_FORECAST } bot_verb;

typedef struct bot_request {
    bot_verb verb;
    action what;   /* of BOT_ACTION and BOT_FORECAST; it may be one that no game has */
    meiro_dir dir; /* of BOT_STEP and BOT_FACE */
    size_t choice; /* of BOT_CHOOSE, from 0 */
} bot_request;

/* Case, spaces and tabs, a carriage return and a byte order mark make no difference. */
bool bot_parse(const line_buffer *line, bot_request *asked, meiro_error *error);

#endif
