/* Completing the name of a file, as a shell does when Tab is pressed. */
#ifndef MEIRO_UI_WIDGET_COMPLETION_H
#define MEIRO_UI_WIDGET_COMPLETION_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>

/* The names that could finish a typed path. All zeros is an empty one. */
typedef struct completion {
    char **names; /* in order, with a slash after each folder */
    size_t count;
    size_t next;          /* the name that completion_next gives next */
    size_t folder_length; /* of the typed path, up to and with its last slash */
} completion;

/* A typed path, with the home folder in place of a leading "~/". False if that is too long. */
bool completion_expand(const char *typed, char path[PATH_MAX]);

/*
 * Replaces `found` with the names that start like the last part of `typed`, and adds to `typed`
 * what they all share. Hidden files need a typed dot. A folder that cannot be read has no names.
 */
void completion_start(completion *found, char typed[PATH_MAX]);

/* Puts each of the names in turn at the end of `typed`. There must be one. */
void completion_next(completion *found, char typed[PATH_MAX]);

/* Leaves an empty one. */
void completion_free(completion *found);

#endif
