/* The editor, from opening to leaving. Edits that are not in their file live in a save. */
#ifndef MEIRO_UI_EDITOR_SCREEN_H
#define MEIRO_UI_EDITOR_SCREEN_H

#include "store/edit_schema.h"
#include "ui/ui.h"

/* Edits a document and frees it. If a save has edits to the same file, it offers those first. */
void editor_screen_edit(ui *app, document *open);

/* From the title menu: asks how to start, and runs until `leaving` is set or that is cancelled. */
void editor_screen_offer(ui *app, const screen *under);

/* False if the save could not be opened, which the player has been told. */
bool editor_screen_resume(ui *app, const char *path);

#endif
