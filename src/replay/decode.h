/* Reading what replay/encode.h writes, from bytes that may be anything. */
#ifndef MEIRO_REPLAY_DECODE_H
#define MEIRO_REPLAY_DECODE_H

#include "core/maze.h"

/* The first failure sets *error and sticks. From then on there are no bytes left. */
typedef struct decoder {
    const uint8_t *at, *end;
    meiro_error *error;
    bool failed;
} decoder;

/* Unless the condition holds, fails and calls the replay damaged. Returns whether all is well. */
bool decode_check(decoder *in, bool condition, const char *what);

/* Fails with the *error that another call has just set, and returns false. */
bool decode_stop(decoder *in);

/* A number that is at most `most`. These give 0 or an empty text when they fail. */
uint64_t decode_number(decoder *in, uint64_t most, const char *what);
int64_t decode_signed(decoder *in);
void decode_text(decoder *in, char *text, size_t size);

/* A size that a maze may have. */
meiro_point decode_size(decoder *in);

/* A maze with the walls, designs and marks that follow. NULL on failure; the caller frees it. */
meiro_maze *decode_walls(decoder *in, meiro_point size);

#endif
