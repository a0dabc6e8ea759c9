/* Where saves and scores live, and what their files are called. */
#ifndef MEIRO_STORE_FOLDER_H
#define MEIRO_STORE_FOLDER_H

#include "core/error.h"

#include <limits.h>
#include <sys/stat.h>

#define FOLDER_SAVE ".save"
#define FOLDER_DRAFT ".draft" /* a save that is not yet whole */
#define FOLDER_LOG "-wal"     /* SQLite's log, beside a save in use or one left by a kill */

enum { FOLDER_FILE_MODE = S_IRUSR | S_IWUSR };

/* The path of a file in the folder. Fails when the environment names no folder. */
bool folder_path(char path[PATH_MAX], const char *name, meiro_error *error);

/* Makes the folders that lead to a file, but never HOME itself. */
bool folder_make_above(const char *file, meiro_error *error);

/* The same, for the folder of saves. */
bool folder_make(meiro_error *error);

/* Whether the database at `path` has a log, whose details then go to *log. */
bool folder_stat_log(const char *path, struct stat *log);
void folder_remove_log(const char *path);

/* meiro_fail, with the system's words for the error `number` after `action`. */
bool folder_fail(meiro_error *error, const char *action, int number);

#endif
