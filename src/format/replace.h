/* Replacing a file whole or not at all. */
#ifndef MEIRO_FORMAT_REPLACE_H
#define MEIRO_FORMAT_REPLACE_H

#include "core/error.h"

#include <limits.h>
#include <stdio.h>

typedef bool meiro_writer(FILE *out, void *context, meiro_error *error);

/*
 * Changes `path` until it is no symbolic link. Unlike realpath, this follows a link to a file that
 * does not exist, and stops at the name of a descriptor. False, with errno set, on failure.
 */
bool meiro_follow_links(char path[PATH_MAX]);

/*
 * Has `writer` fill a new file, and puts that in the place of `path` only if all went well. Links
 * are followed, permissions and Linux's ACLs are kept, and a read-only file is refused. What cannot
 * be replaced, such as a pipe, a device or a descriptor like /dev/fd/3, is written to directly.
 */
bool meiro_replace(const char *path, meiro_writer *writer, void *context, meiro_error *error);

#endif
