#include "store/lock.h"

#include "store/bytes.h"
#include "store/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>

/* Clear of SQLite's locks, which start at 0x40000000, and within a 32-bit offset. */
enum { BADGE_START = 0x50000000, BADGE_LENGTHS = 0x20000000 };

enum { POLL_MS = 5, TERM_WAIT_MS = 1500, KILL_WAIT_MS = 5000 };

struct lock {
    int descriptor;
    struct stat file;
    lock *next;
};

/* Locks belong to the whole process, so this list does too. */
static lock *own_locks;

static bool is_at(const lock *held, const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 && file.st_dev == held->file.st_dev &&
           file.st_ino == held->file.st_ino;
}

static bool is_own(const char *path)
{
    for (const lock *held = own_locks; held; held = held->next)
        if (is_at(held, path))
            return true;
    return false;
}

static struct flock badge_of(pid_t process)
{
    struct utsname host = {0};
    uname(&host);
    const uint64_t hash = bytes_sum((uint64_t)process, host.nodename, strlen(host.nodename));
    return (struct flock){.l_type = F_WRLCK,
                          .l_whence = SEEK_SET,
                          .l_start = BADGE_START,
                          .l_len = (off_t)(1 + hash % BADGE_LENGTHS)};
}

/* Whether another process has a lock at or past `start`, which then goes to *found. */
static bool find_lock(const char *path, off_t start, struct flock *found)
{
    *found = (struct flock){.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = start};
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    const bool locked = fcntl(descriptor, F_GETLK, found) == 0 && found->l_type != F_UNLCK;
    close(descriptor);
    return locked;
}

bool lock_held(const char *path)
{
    struct flock found;
    return is_own(path) || find_lock(path, 0, &found);
}

/* Returns 0, or an error's number: EAGAIN if another process was first. */
static int acquire(lock *held, const char *path)
{
    struct flock badge = badge_of(getpid());
    held->descriptor = open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC);
    if (held->descriptor < 0 || fstat(held->descriptor, &held->file) != 0)
        return errno;
    if (fcntl(held->descriptor, F_SETLK, &badge) != 0)
        return errno == EACCES ? EAGAIN : errno;
    /* The last holder may have removed the file since it was opened here. */
    return is_at(held, path) ? 0 : ENOENT;
}

save_status lock_take(lock **taken, const char *path, meiro_error *error)
{
    lock held = {.descriptor = -1, .next = own_locks};
    int number = lock_held(path) ? EAGAIN : acquire(&held, path);
    if (number == 0) {
        lock *kept = malloc(sizeof *kept);
        if (kept) {
            *kept = held;
            *taken = own_locks = kept;
            return SAVE_READY;
        }
        number = ENOMEM;
    }
    if (held.descriptor >= 0)
        close(held.descriptor);
    if (number == EAGAIN) {
        meiro_fail(error, 0, LOCK_IN_USE);
        return SAVE_IN_USE;
    }
    folder_fail(error, "cannot open the save", number);
    return SAVE_UNAVAILABLE;
}

bool lock_removed(const lock *held)
{
    struct stat file;
    return fstat(held->descriptor, &file) == 0 && file.st_nlink == 0;
}

void lock_release(lock *held)
{
    if (!held)
        return;
    lock **link = &own_locks;
    while (*link != held)
        link = &(*link)->next;
    *link = held->next;
    close(held->descriptor);
    free(held);
}

/* The process on this host that holds the save, or 0 if there is no proof of one. */
static pid_t proven_holder(const char *path)
{
    struct flock found;
    if (!find_lock(path, BADGE_START, &found) || found.l_pid <= 0)
        return 0;
    const struct flock badge = badge_of(found.l_pid);
    return found.l_start == badge.l_start && found.l_len == badge.l_len ? found.l_pid : 0;
}

/* Sends a signal if `holder` still is that, and waits for it to let go. */
static void urge(const char *path, pid_t holder, int signal_number, int wait_ms)
{
    if (proven_holder(path) != holder || kill(holder, signal_number) != 0)
        return;
    for (; wait_ms > 0 && proven_holder(path) == holder; wait_ms -= POLL_MS)
        nanosleep(&(struct timespec){.tv_nsec = POLL_MS * 1000000L}, NULL);
}

bool lock_evict(const char *path, meiro_error *error)
{
    if (is_own(path))
        return meiro_fail(error, 0, "the game is already open here");
    const pid_t holder = proven_holder(path);
    if (holder) {
        urge(path, holder, SIGTERM, 0);
        urge(path, holder, SIGCONT, TERM_WAIT_MS);
        urge(path, holder, SIGKILL, KILL_WAIT_MS);
    }
    if (!lock_held(path))
        return true;
    if (holder)
        return meiro_fail(error, 0, "the meiro that holds the game would not end");
    return meiro_fail(error, 0, "the game is held on another machine, or by another program");
}
