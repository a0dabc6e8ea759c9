/* Playing a maze or a quest's world from a file that the player names. Not for guests. */
#ifndef MEIRO_UI_OPEN_FILE_H
#define MEIRO_UI_OPEN_FILE_H

#include "ui/ui.h"

/* Asks for a file, until one can be read or the player gives up, and plays it. */
void open_file_offer(ui *app, const screen *under);

#endif
