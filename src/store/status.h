/* Whether a save, or the file of scores, can be used, and if not, why. */
#ifndef MEIRO_STORE_STATUS_H
#define MEIRO_STORE_STATUS_H

typedef enum save_status {
    SAVE_READY,
    SAVE_IN_USE,     /* a process holds it, perhaps this one */
    SAVE_DAMAGED,    /* or cut short */
    SAVE_NEWER,      /* written by a later release */
    SAVE_FINISHED,   /* over, and kept until the scores can take its result */
    SAVE_UNAVAILABLE /* for any other cause: permissions, a full disk, no memory, cancelling */
} save_status;

#endif
