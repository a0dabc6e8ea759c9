#include "ui/editor/file_identity.h"

#include "core/random.h"
#include "format/replace.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Saves hold stamps, so the way that one is made never changes. */
uint64_t file_stamp(const char *path)
{
    struct stat file;
    if (stat(path, &file) != 0 || !S_ISREG(file.st_mode))
        return 0;
    const uint64_t facts[] = {(uint64_t)file.st_ino, (uint64_t)file.st_size,
                              (uint64_t)file.st_mtim.tv_sec, (uint64_t)file.st_mtim.tv_nsec};
    uint64_t stamp = 0;
    for (size_t i = 0; i < sizeof facts / sizeof facts[0]; i++)
        stamp = meiro_random_next(&(meiro_random){stamp ^ facts[i]});
    return stamp | 1;
}

const char *file_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool file_resolve(const char *path, char resolved[PATH_MAX], meiro_error *error)
{
    char target[PATH_MAX], folder[PATH_MAX];
    if (realpath(path, resolved))
        return true;
    if (snprintf(target, sizeof target, "%s", path) >= PATH_MAX)
        return meiro_fail(error, 0, "the path is too long");
    if (!meiro_follow_links(target))
        return meiro_fail(error, 0, "cannot use the path: %s", strerror(errno));
    const char *name = file_base_name(target);
    snprintf(folder, sizeof folder, "%.*s.", (int)(name - target), target);
    if (!realpath(folder, resolved))
        return meiro_fail(error, 0, "cannot use its folder: %s", strerror(errno));
    const size_t length = strcmp(resolved, "/") == 0 ? 0 : strlen(resolved);
    return (size_t)snprintf(resolved + length, PATH_MAX - length, "/%s", name) <
               PATH_MAX - length ||
           meiro_fail(error, 0, "the path is too long");
}

bool file_is_same(const document *earlier, const document *open)
{
    if (!*earlier->path)
        return false;
    if (open->stamp && earlier->stamp == open->stamp)
        return true;
    struct stat theirs, ours;
    if (stat(earlier->path, &theirs) == 0 && stat(open->path, &ours) == 0)
        return theirs.st_dev == ours.st_dev && theirs.st_ino == ours.st_ino;
    char resolved[PATH_MAX];
    return file_resolve(earlier->path, resolved, &(meiro_error){0}) &&
           strcmp(resolved, open->path) == 0;
}
