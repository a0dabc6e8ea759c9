/* The Diamond board in words. A point is named by its row, and its place in it from the left. */
#ifndef MEIRO_VIEW_BOARD_WORDS_H
#define MEIRO_VIEW_BOARD_WORDS_H

#include "game/diamond/command.h"
#include "view/board.h"
#include "view/words.h"

/* "Yellow", to begin a sentence. */
phrase board_words_side(diamond_side side);

/* "stepped", "jumped", "jumped 3 times", or "passed" for an empty trail. */
phrase board_words_move(const board_trail *trail);

/* Sentences on the cursor's point, a shrine's marks and, until a piece is picked, the trails. */
phrase board_words_scene(const board_scene *scene);

/* A sentence: "Red jumped twice, from row 5 point 1 to row 9 point 3." */
phrase board_words_event(const diamond_event *event);

#endif
