#include "store/leaderboard.h"

#include "store/folder.h"
#include "store/guest.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define USUAL_FOLDER "/var/games/meiro"
#define OWN_FILE "today"
#define CANNOT_POST "cannot put your results on the board"

const char *leaderboard_path(void)
{
    const char *path = getenv("MEIRO_BOARD");
    return path && *path ? path : USUAL_FOLDER;
}

bool leaderboard_exists(void)
{
    struct stat folder;
    return stat(leaderboard_path(), &folder) == 0 && S_ISDIR(folder.st_mode);
}

/* Opens and locks the player's own file, and reads that day's record. -1 on failure. */
static int open_own(uint32_t day, daily_record *record, meiro_error *error)
{
    char path[PATH_MAX];
    if (!folder_path(path, OWN_FILE, error) || !folder_make(error))
        return -1;
    const int own = open(path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (own < 0 || lockf(own, F_LOCK, 0) != 0) {
        folder_fail(error, path, errno);
        if (own >= 0)
            close(own);
        return -1;
    }
    daily_read(own, record);
    if (record->day != day)
        memset(record->games, 0, sizeof record->games);
    record->day = day;
    return own;
}

static bool close_own(int own, const daily_record *record, meiro_error *error)
{
    const bool written =
        daily_write(own, record) || folder_fail(error, "cannot keep today's results", errno);
    close(own);
    return written;
}

/* The name may have passed to another user since, if an administrator removed the file. */
static bool withdraw(daily_record *record, meiro_error *error)
{
    char path[PATH_MAX];
    struct stat file;
    snprintf(path, sizeof path, "%s/%s", leaderboard_path(), record->file);
    if (*record->file && lstat(path, &file) == 0 && file.st_uid == geteuid() && unlink(path) != 0)
        return folder_fail(error, "cannot take your results off the board", errno);
    *record->file = '\0';
    return true;
}

static bool has_results(const daily_record *record)
{
    for (daily_game game = 0; game < DAILY_GAMES; game++)
        if (record->games[game].first.try_number || record->games[game].marked.try_number)
            return true;
    return false;
}

/* Copies the record to a new file on the board, and then removes the old one. */
static bool post(daily_record *record, meiro_error *error)
{
    const char *guest = guest_name();
    struct stat folder;
    if (guest && stat(leaderboard_path(), &folder) == 0 && folder.st_uid != geteuid())
        return meiro_fail(error, 0, CANNOT_POST ": it does not belong to the guests' account");
    char path[PATH_MAX];
    if (guest)
        snprintf(path, sizeof path, "%s/" LEADERBOARD_GUEST_PREFIX "%s.XXXXXX", leaderboard_path(),
                 guest);
    else
        snprintf(path, sizeof path, "%s/" LEADERBOARD_USER_PREFIX "XXXXXX", leaderboard_path());
    const int copy = mkstemp(path);
    if (copy < 0)
        return folder_fail(error, CANNOT_POST, errno);
    daily_record posted = *record;
    snprintf(posted.file, sizeof posted.file, "%s", strrchr(path, '/') + 1);
    const bool done =
        ((daily_write(copy, &posted) && fchmod(copy, S_IRUSR | S_IWUSR | S_IRGRP | S_IROTH) == 0) ||
         folder_fail(error, CANNOT_POST, errno)) &&
        withdraw(record, error);
    close(copy);
    if (done)
        *record = posted;
    else
        unlink(path);
    return done;
}

bool leaderboard_count_start(uint32_t day, daily_game game, meiro_error *error)
{
    if (!leaderboard_exists())
        return true;
    daily_record record;
    const int own = open_own(day, &record, error);
    if (own < 0)
        return false;
    record.games[game].started++;
    return close_own(own, &record, error);
}

bool leaderboard_add(uint32_t day, daily_game game, daily_result result, meiro_error *error)
{
    if (!leaderboard_exists())
        return true;
    daily_record record;
    const int own = open_own(day, &record, error);
    if (own < 0)
        return false;
    daily_add(&record.games[game], result);
    const bool posted = post(&record, error);
    return close_own(own, &record, error) && posted;
}

bool leaderboard_show_own(uint32_t day, bool shown, meiro_error *error)
{
    char path[PATH_MAX];
    if (!leaderboard_exists() || !folder_path(path, OWN_FILE, &(meiro_error){0}) ||
        access(path, F_OK) != 0)
        return true;
    daily_record record;
    const int own = open_own(day, &record, error);
    if (own < 0)
        return false;
    const bool done =
        shown && has_results(&record) ? post(&record, error) : withdraw(&record, error);
    return close_own(own, &record, error) && done;
}
