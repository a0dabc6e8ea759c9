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

/* Offsets that are clear of SQLite's locks, which start at 0x40000000, and fit in 32 bits. */
enum { OWNER_START = 0x50000000, OWNER_LENGTHS = 0x20000000 };

/* A flag is set by locking the byte at its offset. */
typedef enum flag {
    FLAG_SAVING = 0x48000000, /* by the holder: its last commit succeeded */
    FLAG_CLOSING,             /* by the holder: FLAG_SAVING is final */
    FLAG_WANTED               /* by a process that is taking the save over */
} flag;

enum { POLL_MS = 5, HAND_OVER_WAIT_MS = 500, KILL_WAIT_MS = 5000 };

/* Before it stores and ends, a holder waits for its terminal, which on a slow link takes seconds.
 */
enum { TERM_WAIT_MS = 5000 };

struct lock {
    int descriptor;
    struct stat file;
    bool saving;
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

bool lock_is_own(const char *path)
{
    for (const lock *held = own_locks; held; held = held->next)
        if (is_at(held, path))
            return true;
    return false;
}

/* A length of 0 means all that follows `start`. */
static struct flock range(off_t start, off_t length)
{
    return (struct flock){
        .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = start, .l_len = length};
}

static struct flock owner_range(pid_t process)
{
    struct utsname host = {0};
    uname(&host);
    const uint64_t hash = bytes_sum((uint64_t)process, host.nodename, strlen(host.nodename));
    return range(OWNER_START, (off_t)(1 + hash % OWNER_LENGTHS));
}

/* Whether another process has a lock within *region, which then becomes that lock. */
static bool find_lock(int descriptor, struct flock *region)
{
    return fcntl(descriptor, F_GETLK, region) == 0 && region->l_type != F_UNLCK;
}

static bool is_locked(const char *path, struct flock region)
{
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    const bool locked = find_lock(descriptor, &region);
    close(descriptor);
    return locked;
}

static void set_flag(int descriptor, flag which, bool on)
{
    struct flock byte = range(which, 1);
    byte.l_type = on ? F_RDLCK : F_UNLCK;
    fcntl(descriptor, F_SETLK, &byte);
}

static bool has_flag(int descriptor, flag which)
{
    struct flock byte = range(which, 1);
    return find_lock(descriptor, &byte);
}

/* Sleeps for a moment out of the time that is left. False if none is. */
static bool wait_more(int *left_ms)
{
    *left_ms -= POLL_MS;
    nanosleep(&(struct timespec){.tv_nsec = POLL_MS * 1000000L}, NULL);
    return *left_ms > 0;
}

bool lock_held(const char *path)
{
    return lock_is_own(path) || is_locked(path, range(0, 0));
}

/* Returns 0, or an error's number: EAGAIN if another process was first. */
static int acquire(lock *held, const char *path)
{
    struct flock owner = owner_range(getpid());
    held->descriptor = open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC);
    if (held->descriptor < 0 || fstat(held->descriptor, &held->file) != 0)
        return errno;
    if (fcntl(held->descriptor, F_SETLK, &owner) != 0)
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

void lock_report_saving(lock *held, bool saving)
{
    if (saving != held->saving)
        set_flag(held->descriptor, FLAG_SAVING, saving);
    held->saving = saving;
}

bool lock_holder_is_saving(const char *path)
{
    return !lock_is_own(path) && is_locked(path, range(FLAG_SAVING, 1));
}

bool lock_is_wanted(const lock *held)
{
    return has_flag(held->descriptor, FLAG_WANTED);
}

void lock_hand_over(const lock *held)
{
    set_flag(held->descriptor, FLAG_CLOSING, true);
    int left_ms = HAND_OVER_WAIT_MS;
    while (lock_is_wanted(held) && wait_more(&left_ms))
        continue;
}

/* The process on this host that holds the save, or 0 if there is no proof of one. */
static pid_t proven_holder(int descriptor)
{
    struct flock found = range(OWNER_START, 0);
    if (!find_lock(descriptor, &found) || found.l_pid <= 0)
        return 0;
    const struct flock owner = owner_range(found.l_pid);
    return found.l_start == owner.l_start && found.l_len == owner.l_len ? found.l_pid : 0;
}

/* Signals `holder` and waits for it to let go, keeping its latest report in *moves_lost. */
static void end_holder(int descriptor, pid_t holder, int signal_number, int left_ms,
                       bool *moves_lost)
{
    if (proven_holder(descriptor) != holder || kill(holder, signal_number) != 0)
        return;
    kill(holder, SIGCONT);
    do {
        /* The flags go when the holder does, so they count only if it is still there after. */
        const bool closing = has_flag(descriptor, FLAG_CLOSING);
        const bool saving = has_flag(descriptor, FLAG_SAVING);
        if (proven_holder(descriptor) != holder)
            return;
        *moves_lost = !saving;
        if (closing)
            set_flag(descriptor, FLAG_WANTED, false);
    } while (wait_more(&left_ms));
}

bool lock_take_over(const char *path, bool *moves_lost, meiro_error *error)
{
    *moves_lost = false;
    if (lock_is_own(path))
        return meiro_fail(error, 0, LOCK_OPEN_HERE);
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return errno == ENOENT || folder_fail(error, "cannot open the save", errno);
    const pid_t holder = proven_holder(descriptor);
    if (holder) {
        *moves_lost = !has_flag(descriptor, FLAG_SAVING);
        set_flag(descriptor, FLAG_WANTED, true);
        end_holder(descriptor, holder, SIGTERM, TERM_WAIT_MS, moves_lost);
        end_holder(descriptor, holder, SIGKILL, KILL_WAIT_MS, moves_lost);
    }
    close(descriptor);
    if (!lock_held(path))
        return true;
    if (holder)
        return meiro_fail(error, 0, "the meiro that holds the game would not end");
    return meiro_fail(error, 0, "the game is held on another machine, or by another program");
}
