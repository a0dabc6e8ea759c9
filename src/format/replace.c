#include "format/replace.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __linux__
#include <linux/limits.h>
#include <sys/xattr.h>
#endif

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

/* The folder that `path` is in. */
static bool folder_of(const char *path, char folder[PATH_MAX])
{
    *folder = '\0';
    return move_to(folder, path) && move_to(folder, ".");
}

/* Whether `path` is the name of a descriptor, such as /dev/fd/3 or /proc/self/fd/3. */
static bool names_descriptor(const char *path)
{
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    char folder[PATH_MAX];
    struct stat status, descriptors;
    return *name && !name[strspn(name, "0123456789")] && folder_of(path, folder) &&
           stat(folder, &status) == 0 && stat("/dev/fd/.", &descriptors) == 0 &&
           status.st_dev == descriptors.st_dev;
}

bool meiro_follow_links(char path[PATH_MAX])
{
    for (int links = 0; links < MAX_LINKS; links++) {
        if (names_descriptor(path))
            return true;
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

/* Gives the new file the ACL of `path`, or none, in place of any that it got from its folder. */
static bool copy_acl(const char *path, int descriptor)
{
#ifdef __linux__
    static const char name[] = "system.posix_acl_access";
    char acl[XATTR_SIZE_MAX];
    const ssize_t size = getxattr(path, name, acl, sizeof acl);
    if (size >= 0)
        return fsetxattr(descriptor, name, acl, (size_t)size, 0) == 0;
    return errno == ENOTSUP ||
           (errno == ENODATA && (fremovexattr(descriptor, name) == 0 || errno == ENODATA));
#else
    (void)path, (void)descriptor;
    return true;
#endif
}

/*
 * The group's bits of a mode are kept only along with the group and the ACL. Without the group they
 * would pass to ours, and in a file with an ACL they are its mask, not the group's own rights.
 */
static void copy_permissions(const char *path, const struct stat *old, int descriptor)
{
    const bool same_group = fchown(descriptor, old->st_uid, old->st_gid) == 0 ||
                            fchown(descriptor, (uid_t)-1, old->st_gid) == 0;
    const bool whole = same_group && copy_acl(path, descriptor);
    /* This fails on file systems that have no permissions to keep. */
    fchmod(descriptor, old->st_mode & (whole ? PERMISSIONS : PERMISSIONS & ~S_IRWXG));
}

/* Makes a rename outlast a power cut. Some folders cannot be opened, and some cannot be synced. */
static bool sync_folder_of(const char *path, meiro_error *error)
{
    char folder[PATH_MAX];
    const int descriptor = folder_of(path, folder) ? open(folder, O_RDONLY | O_CLOEXEC) : -1;
    if (descriptor < 0)
        return true;
    const bool ok =
        fsync(descriptor) == 0 || errno == EINVAL || errno == EBADF ||
        meiro_fail(error, 0, "written, but its folder cannot be synced: %s", strerror(errno));
    close(descriptor);
    return ok;
}

/* `target` is no link. `old` is its status, or NULL if it does not exist. */
static bool replace_file(const char *target, const struct stat *old, meiro_writer *writer,
                         void *context, meiro_error *error)
{
    char temporary[PATH_MAX] = "";
    if (!move_to(temporary, target) || (old && access(target, W_OK) != 0))
        return fail_errno(error);
    const int descriptor = create_beside(temporary, old ? S_IRUSR | S_IWUSR : NEW_FILE);
    if (descriptor < 0)
        return fail_errno(error);
    if (old)
        copy_permissions(target, old, descriptor);
    if (fill(descriptor, true, writer, context, error) &&
        (rename(temporary, target) == 0 || fail_errno(error)))
        return sync_folder_of(target, error);
    unlink(temporary);
    return false;
}

static bool is_open_as(const struct stat *file, int descriptor)
{
    struct stat status;
    return fstat(descriptor, &status) == 0 && status.st_dev == file->st_dev &&
           status.st_ino == file->st_ino;
}

/* A copy of the descriptor that `path` names. One of another process is opened to append. */
static int open_descriptor(const char *path, const struct stat *file)
{
    const char *slash = strrchr(path, '/');
    const int number = (int)strtol(slash ? slash + 1 : path, NULL, 10);
    return is_open_as(file, number) ? dup(number) : open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
}

bool meiro_replace(const char *path, meiro_writer *writer, void *context, meiro_error *error)
{
    char target[PATH_MAX] = "";
    struct stat old;
    if (!move_to(target, path) || !meiro_follow_links(target))
        return fail_errno(error);
    if (stat(target, &old) != 0)
        return errno == ENOENT ? replace_file(target, NULL, writer, context, error)
                               : fail_errno(error);
    /* The shell may be appending to the file that standard output or standard error leads to. */
    for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; stream++)
        if (is_open_as(&old, stream))
            return fill(dup(stream), false, writer, context, error);
    if (names_descriptor(target))
        return fill(open_descriptor(target, &old), false, writer, context, error);
    if (!S_ISREG(old.st_mode))
        return fill(open(target, O_WRONLY | O_NOCTTY | O_CLOEXEC), false, writer, context, error);
    return replace_file(target, &old, writer, context, error);
}
