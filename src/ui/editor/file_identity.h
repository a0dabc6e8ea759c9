/* Telling whether two names lead to one file, and whether a file has changed. */
#ifndef MEIRO_UI_EDITOR_FILE_IDENTITY_H
#define MEIRO_UI_EDITOR_FILE_IDENTITY_H

#include "store/edit_schema.h"

/* What follows the last slash. */
const char *file_base_name(const char *path);

/* The absolute path, with no links, that writing to `path` writes. Only its folder must exist. */
bool file_resolve(const char *path, char resolved[PATH_MAX], meiro_error *error);

/* A number that changes when the file is changed or replaced. 0 where there is no ordinary file. */
uint64_t file_stamp(const char *path);

/*
 * Whether `earlier`, from a save, is of the file that `open` has just been read from: by its path,
 * by another link to it, or by a name that it had before it was moved.
 */
bool file_is_same(const document *earlier, const document *open);

#endif
