/* What the commands that take the terminal over share. A function that fails has reported why. */
#ifndef MEIRO_CLI_INTERACTIVE_H
#define MEIRO_CLI_INTERACTIVE_H

#include "cli/request.h"
#include "ui/ui.h"

/* Reads the settings. Call it first: it refuses a missing terminal before any maze is made. */
bool interactive_prepare(const request *asked, ui *app);

/* Takes the terminal over. If that succeeds, run a screen and then interactive_end. */
bool interactive_begin(const request *asked, ui *app);

/* Shows the title menu if the screen was left for it, and gives the terminal back. */
exit_status interactive_end(ui *app);

/* interactive_end, which then reports `error` and fails, unless that is NULL. */
exit_status interactive_end_with(ui *app, const meiro_error *error);

#endif
