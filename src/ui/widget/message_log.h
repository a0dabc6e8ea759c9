/* A game's messages: the message line, and the history behind it. */
#ifndef MEIRO_UI_WIDGET_MESSAGE_LOG_H
#define MEIRO_UI_WIDGET_MESSAGE_LOG_H

#include "ui/ui.h"
#include "view/words.h"

enum { MESSAGE_LOG_LINES = 100 };

/* All zeros is empty. */
typedef struct message_log {
    phrase lines[MESSAGE_LOG_LINES]; /* a ring */
    size_t count;                    /* of all lines, including those that the ring has dropped */
    bool fresh;                      /* the last line belongs to the latest command */
} message_log;

/* Adds a sentence to the latest command's line. An empty one adds nothing. */
void message_log_add(message_log *messages, const char *sentence);
void message_log_say(message_log *messages, const char *format, ...) MEIRO_PRINTF(2, 3);

/* The latest command's line, which may be empty. */
const char *message_log_now(const message_log *messages);

/* Draws as many of the latest lines as fit, oldest first. All but the last are dim. */
void message_log_draw(canvas *page, rect area, const message_log *messages);

/* Shows the history, newest first. */
void message_log_show(ui *app, const message_log *messages);

#endif
