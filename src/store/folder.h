/* Where saves and scores live, and what their files are called. */
#ifndef MEIRO_STORE_FOLDER_H
#define MEIRO_STORE_FOLDER_H

#include "core/error.h"

#include <limits.h>
#include <sys/stat.h>

#define FOLDER_SAVE ".save"
#define FOLDER_TEMPORARY ".draft" /* a save that is still being made */
#define FOLDER_LOG "-wal"         /* SQLite's log, beside a save in use or one left by a kill */

/* The path of a file in the folder. Fails when the environment names no folder. */
bool folder_path(char path[PATH_MAX], const char *name, meiro_error *error);

/* The path for a new save: KIND-TITLE.ID.save, with only the title's ASCII letters and digits. */
bool folder_save_path(char path[PATH_MAX], const char *kind, const char *title, uint64_t id,
                      meiro_error *error);

/* Makes the folders that lead to a file, but never HOME itself. */
bool folder_make_above(const char *file, meiro_error *error);

/* Makes the folder of saves, as folder_make_above does. */
bool folder_make(meiro_error *error);

/* Makes an empty, private file if there is none; SQLite's would not be private. Sets errno. */
bool folder_create_file(const char *path);

/* Whether a save can be read, but it or the folder cannot be written. */
bool folder_is_read_only(const char *path);

/* Whether the database at `path` has a log. folder_stat_log also gets the log's details. */
bool folder_has_log(const char *path);
bool folder_stat_log(const char *path, struct stat *log);

/* When a file was last written, in nanoseconds since 1970. */
int64_t folder_written_ns(const struct stat *file);

void folder_remove_log(const char *path);

/* Removes a save and its log, whoever holds it. */
bool folder_remove_save(const char *path, meiro_error *error);

/* meiro_fail, with the system's words for the error `number` after `action`. */
bool folder_fail(meiro_error *error, const char *action, int number);

#endif
