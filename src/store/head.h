/* A save's first part: all that a listing shows, and what vouches for the other parts. */
#ifndef MEIRO_STORE_HEAD_H
#define MEIRO_STORE_HEAD_H

#include "store/parts.h"
#include "store/save.h"

typedef struct head {
    uint64_t id; /* random; it names the file, and the game's score */
    char kind[SCORE_NAME_SIZE];
    int version; /* of the schema */
    save_label label;
    int64_t played;
    uint32_t pieces; /* the state's record is cut into this many parts, numbered from 1 */
    uint64_t total;
    bool finished;
    score result; /* once finished */
} head;

bool head_read(parts *file, head *front);

/* Sets the time and the total, so it comes last in a commit. */
bool head_write(parts *file, head *front);

/* Checks every part of the file against the head. */
bool head_verify(parts *file, const head *front, const meiro_progress *progress);

#endif
