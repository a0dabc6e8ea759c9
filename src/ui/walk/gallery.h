/* The mazes that come with the program. */
#ifndef MEIRO_UI_WALK_GALLERY_H
#define MEIRO_UI_WALK_GALLERY_H

#include "engine/engine.h"
#include "format/format.h"
#include "ui/shipped.h"
#include "ui/ui.h"

/* Reads a maze, whose title defaults to its name. NULL on failure; the caller frees it. */
meiro_maze *gallery_read(const shipped_maze *file, meiro_error *error);

/* Starts a game in such a maze. If it fails, it tells the player why and returns NULL. */
engine *gallery_start(ui *app, const screen *under, const shipped_maze *file);

/* Offers the mazes, and plays the one that is chosen. */
void gallery_show(ui *app, const screen *under);

#endif
