#include "format/replace.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LINKS = 40, MAX_TEMPORARIES = 1000, PERMISSIONS = 07777, NEW_FILE = 0666 };

static bool fail_errno(meiro_error *error)
{
    return meiro_fail(error, 0, "cannot write: %s", strerror(errno));
}

/* Has the writer fill `descriptor`, which may be the -1 of a failed call, and closes it. */
static bool fill(int descriptor, bool sync, meiro_writer *writer, void *context, meiro_error *error)
{
    FILE *out = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
    if (!out) {
        fail_errno(error);
        if (descriptor >= 0)
            close(descriptor);
        return false;
    }
    bool ok = writer(out, context, error);
    if (ok && (fflush(out) != 0 || ferror(out) || (sync && fsync(descriptor) != 0)))
        ok = fail_errno(error);
    if (fclose(out) != 0 && ok)
        ok = fail_errno(error);
    return ok;
}

/* Changes `path` to `name`, taken from the folder that `path` is in. */
static bool move_to(char path[PATH_MAX], const char *name)
{
    const char *slash = name[0] == '/' ? NULL : strrchr(path, '/');
    const size_t folder = slash ? (size_t)(slash - path) + 1 : 0;
    errno = ENAMETOOLONG;
    return (size_t)snprintf(path + folder, PATH_MAX - folder, "%s", name) < PATH_MAX - folder;
}

/* Unlike realpath, this follows a link to a file that does not exist yet. */
static bool follow_links(char path[PATH_MAX])
{
    for (int links = 0; links < MAX_LINKS; links++) {
        char name[PATH_MAX];
        const ssize_t length = readlink(path, name, sizeof name - 1);
        if (length < 0)
            return errno == EINVAL || errno == ENOENT;
        name[length] = '\0';
        if (!move_to(path, name))
            return false;
    }
    errno = ELOOP;
    return false;
}

/* Creates a file beside `path`, and changes `path` to its name. Not mkstemp: the umask applies. */
static int create_beside(char path[PATH_MAX], mode_t mode)
{
    for (int attempt = 0; attempt < MAX_TEMPORARIES; attempt++) {
        char name[64];
        snprintf(name, sizeof name, ".meiro-%ld-%d", (long)getpid(), attempt);
        if (!move_to(path, name))
            return -1;
        const int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (descriptor >= 0 || errno != EEXIST)
            return descriptor;
    }
    return -1;
}

/* Where the group cannot be kept, its rights must not pass to ours. */
static void inherit(int descriptor, const struct stat *old)
{
    const bool same_group = fchown(descriptor, old->st_uid, old->st_gid) == 0 ||
                            fchown(descriptor, (uid_t)-1, old->st_gid) == 0;
    /* This fails on file systems that have no permissions to keep. */
    fchmod(descriptor, old->st_mode & (same_group ? PERMISSIONS : PERMISSIONS & ~S_IRWXG));
}

static bool replace_file(const char *path, const struct stat *old, meiro_writer *writer,
                         void *context, meiro_error *error)
{
    char target[PATH_MAX] = "", temporary[PATH_MAX];
    if (!move_to(target, path) || !follow_links(target) || (old && access(target, W_OK) != 0))
        return fail_errno(error);
    memcpy(temporary, target, sizeof temporary);
    const int descriptor = create_beside(temporary, old ? S_IRUSR | S_IWUSR : NEW_FILE);
    if (descriptor < 0)
        return fail_errno(error);
    if (old)
        inherit(descriptor, old);
    if (fill(descriptor, true, writer, context, error) &&
        (rename(temporary, target) == 0 || fail_errno(error)))
        return true;
    unlink(temporary);
    return false;
}

static bool is_open_as(const struct stat *file, int descriptor)
{
    struct stat status;
    return fstat(descriptor, &status) == 0 && status.st_dev == file->st_dev &&
           status.st_ino == file->st_ino;
}

bool meiro_replace(const char *path, meiro_writer *writer, void *context, meiro_error *error)
{
    struct stat old;
    if (stat(path, &old) != 0)
        return errno == ENOENT ? replace_file(path, NULL, writer, context, error)
                               : fail_errno(error);
    /* /dev/stdout may lead to a file that the shell is appending to. */
    for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; stream++)
        if (is_open_as(&old, stream))
            return fill(dup(stream), false, writer, context, error);
    if (!S_ISREG(old.st_mode))
        return fill(open(path, O_WRONLY | O_NOCTTY | O_CLOEXEC), false, writer, context, error);
    return replace_file(path, &old, writer, context, error);
}
