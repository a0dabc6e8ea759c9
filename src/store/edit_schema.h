/* How edits that are not yet in their file are saved. */
#ifndef MEIRO_STORE_EDIT_SCHEMA_H
#define MEIRO_STORE_EDIT_SCHEMA_H

#include "game/edit/edit.h"
#include "store/fields.h"

#include <limits.h>

/* A maze being edited, and its file as that was last read or written. */
typedef struct document {
    edit work;
    char path[PATH_MAX]; /* absolute, with no links; empty while there is no file */
    char form[16];       /* the name of the file's form */
    char extras[256];    /* a warning of what else writing the file would change; mostly empty */
    uint64_t stamp;      /* a hash of its inode, size and time; 0 while there is no file */
} document;

/* Its state is a `document`. */
extern const save_schema edit_schema;

/* For save_peek: loads only the `path` and the `stamp` of a `document`. */
extern const save_schema edit_file_schema;

#endif
