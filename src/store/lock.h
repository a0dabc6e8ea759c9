/*
 * Who holds a save. Besides SQLite's own lock the holder takes one whose length is a hash of its
 * host's name and its process id, which proves to another process that the id is one of this host.
 * Locks on single bytes carry the messages of a take-over, as they work even on a full disk.
 *
 * Closing any descriptor of a file drops all the process's locks on it. So nothing may open a save
 * before lock_held or lock_take, which know those that this process holds, has found it free.
 */
#ifndef MEIRO_STORE_LOCK_H
#define MEIRO_STORE_LOCK_H

#include "core/error.h"
#include "store/status.h"

#define LOCK_IN_USE "the game is open in another meiro"
#define LOCK_OPEN_HERE "the game is already open here"

typedef struct lock lock;

/* Sets *taken if the result is SAVE_READY, and otherwise *error. It never waits. */
save_status lock_take(lock **taken, const char *path, meiro_error *error);

/* Whether the file has been removed since it was locked. */
bool lock_removed(const lock *held);

/* Takes NULL. SQLite must have closed the file. */
void lock_release(lock *held);

/* Whether this process holds the file. */
bool lock_is_own(const char *path);

/* Whether any process has a lock on the file. It takes none itself. */
bool lock_held(const char *path);

/* Tells other processes whether the holder's last commit succeeded. */
void lock_report_saving(lock *held, bool saving);
bool lock_holder_is_saving(const char *path);

/* Whether another process is in lock_take_over for this file. */
bool lock_is_wanted(const lock *held);

/* If one is, waits briefly for it to read the last report. Call it before SQLite closes the file.
 */
void lock_hand_over(const lock *held);

/* Ends the holder, first by asking, and waits until the file is free. See save_take_over. */
bool lock_take_over(const char *path, bool *moves_lost, meiro_error *error);

#endif
