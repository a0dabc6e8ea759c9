/* The editor's file: reading it, and writing it so that nothing is lost unasked. */
#ifndef MEIRO_UI_EDITOR_FILE_H
#define MEIRO_UI_EDITOR_FILE_H

#include "format/format.h"
#include "store/edit_schema.h"
#include "ui/ui.h"

bool editor_file_missing(const char *path);

/*
 * Fills in a document of all zeros, which the caller frees with edit_free in any case. It takes
 * over `fresh`, a maze for a file that is missing or for a `path` of NULL; without one, those start
 * blank. A fresh maze for a file counts as an edit that is not written.
 */
bool editor_file_open(document *open, const char *path, const meiro_read_options *options,
                      meiro_maze *fresh, const meiro_progress *progress, meiro_error *error);

/* The file's name without its folder, or "new maze". */
const char *editor_file_name(const document *open);

/* Writes the file or, with `elsewhere`, another. False if the player gave up. */
bool editor_file_write(ui *app, const screen *under, document *open, bool elsewhere);

/* For edits that cannot be saved, on exit: tries a new file, and sets `exit_message` and `unsaved`.
 */
void editor_file_rescue(ui *app, const document *open);

#endif
