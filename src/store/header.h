/* A save's first blob: all that a listing shows, and the total that the other blobs must match. */
#ifndef MEIRO_STORE_HEADER_H
#define MEIRO_STORE_HEADER_H

#include "store/blobs.h"
#include "store/save_label.h"
#include "store/score.h"

typedef struct header {
    uint64_t id; /* random; it names the file, and the game's score */
    char kind[SCORE_NAME_SIZE];
    int version; /* of the kind's schema */
    save_label label;
    uint32_t state_blobs; /* how many hold the state, from BLOB_STATE on */
    uint64_t total;
    bool finished;
    score result; /* once finished */
} header;

bool header_read(blobs *file, header *found);

/* Takes the total from the file, so it must be the last write of a commit. */
bool header_write(blobs *file, header *next);

#endif
