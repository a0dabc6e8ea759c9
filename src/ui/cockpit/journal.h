/* What the game has said: the message line, and the history behind it. */
#ifndef MEIRO_UI_COCKPIT_JOURNAL_H
#define MEIRO_UI_COCKPIT_JOURNAL_H

#include "ui/ui.h"
#include "view/words.h"

enum { JOURNAL_LINES = 100 };

/* All zeros is empty. */
typedef struct journal {
    phrase lines[JOURNAL_LINES]; /* a ring */
    size_t count;                /* ever said */
    bool fresh;                  /* the last line belongs to the latest command */
} journal;

/* Adds a sentence to the latest command's line. */
void journal_say(journal *said, const char *format, ...) MEIRO_PRINTF(2, 3);

/* The latest command's line, which may be empty. */
const char *journal_now(const journal *said);

/* Shows the history, newest first. */
void journal_show(ui *app, const journal *said);

#endif
