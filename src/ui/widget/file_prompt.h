/* Asking for the name of a file. No guest may be led here. */
#ifndef MEIRO_UI_WIDGET_FILE_PROMPT_H
#define MEIRO_UI_WIDGET_FILE_PROMPT_H

#include "ui/ui.h"

#include <limits.h>

/*
 * Edits a path, which Tab completes, and puts the home folder in place of a leading "~/". False if
 * it was cancelled or left empty.
 */
bool file_prompt_ask(ui *app, const screen *under, const char *title, char path[PATH_MAX]);

#endif
