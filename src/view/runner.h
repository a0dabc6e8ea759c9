/* Another player in a race, drawn turned the way that the player is turned. */
#ifndef MEIRO_VIEW_RUNNER_H
#define MEIRO_VIEW_RUNNER_H

#include "view/sprite.h"

enum { RUNNER_SIZES = 5, RUNNER_TEXT_SIZE = 320, RUNNER_PIXELS = 17 };

/* It points into itself. */
typedef struct runner_art {
    art picture;
    char text[RUNNER_SIZES][RUNNER_TEXT_SIZE];
    bitmap pixels;
    char letters[RUNNER_PIXELS * RUNNER_PIXELS + 1];
} runner_art;

/* Draws the runner as the eye sees one who is turned that way, with a `badge` from 1 to 4. */
void runner_draw(runner_art *drawn, const camera *eye, meiro_orientation turned, int badge);

#endif
