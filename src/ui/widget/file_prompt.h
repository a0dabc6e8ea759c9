/* Asking for the name of a file. No guest may be led here. */
#ifndef MEIRO_UI_WIDGET_FILE_PROMPT_H
#define MEIRO_UI_WIDGET_FILE_PROMPT_H

#include "engine/source.h"
#include "ui/ui.h"

#include <limits.h>

/*
 * Edits a path, which Tab completes, and puts the home folder in place of a leading "~/". False if
 * it was cancelled or left empty.
 */
bool file_prompt_ask(ui *app, const screen *under, const char *title, char path[PATH_MAX]);

/*
 * Tells why a file could not be read. If --wall would settle that, it asks for the option's value,
 * and returns true if there is one to read the file again with.
 */
bool file_prompt_retry(ui *app, const screen *under, const meiro_error *error,
                       char wall[SOURCE_WALL_SIZE]);

#endif
