/* The editor's play-test, which has no save and no score. */
#ifndef MEIRO_UI_EDITOR_PLAY_TEST_H
#define MEIRO_UI_EDITOR_PLAY_TEST_H

#include "core/maze.h"
#include "ui/ui.h"

/* Plays a copy of the maze. One with quest marks may be played as a quest. */
void play_test_run(ui *app, const screen *under, const meiro_maze *maze);

#endif
