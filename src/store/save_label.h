/* What the title menu shows of a game. */
#ifndef MEIRO_STORE_SAVE_LABEL_H
#define MEIRO_STORE_SAVE_LABEL_H

#include "core/maze.h"

/* The texts are any bytes, so not safe to print. */
typedef struct save_label {
    char title[MEIRO_TITLE_SIZE];
    char progress[MEIRO_TITLE_SIZE];
    uint64_t play_ms;
} save_label;

#endif
