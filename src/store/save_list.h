/* The user's saves. Looking at them takes no lock, so it never keeps another process out. */
#ifndef MEIRO_STORE_SAVE_LIST_H
#define MEIRO_STORE_SAVE_LIST_H

#include "store/save.h"

typedef struct save_entry {
    char *path;
    save_status status;
    char kind[SCORE_NAME_SIZE];
    save_label label;     /* of one that cannot be read, only a title made from its file's name */
    int64_t played;       /* when its files were last written, in nanoseconds since 1970 */
    meiro_error obstacle; /* why it is not SAVE_READY */
    score result;         /* if it is SAVE_FINISHED */
} save_entry;

typedef struct save_list {
    save_entry *entries; /* newest first */
    size_t count;
} save_list;

/*
 * Lists every save; a missing folder or HOME has none. Damage deep inside a large save shows only
 * when it is opened. Free the list whether this succeeds or not.
 */
bool save_list_load(save_list *saves, meiro_error *error);

/* Like save_list_load, but ends with the save to resume: the first that is ready or in use. */
bool save_list_load_to_latest(save_list *saves, meiro_error *error);

void save_list_free(save_list *saves);

#endif
