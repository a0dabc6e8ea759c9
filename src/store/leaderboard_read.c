#include "store/leaderboard_read.h"

#include "store/folder.h"
#include "store/guest.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define RANDOM_PART "??????"

enum { FILES_PER_REPORT = 256 };

/* Takes a guest's name from that of the file. False if meiro gives no file such a name. */
static bool parse_file_name(const char *file, leaderboard_player *player)
{
    if (fnmatch(LEADERBOARD_GUEST_PREFIX "*." RANDOM_PART, file, 0) != 0)
        return fnmatch(LEADERBOARD_USER_PREFIX RANDOM_PART, file, 0) == 0;
    const char *name = file + strlen(LEADERBOARD_GUEST_PREFIX);
    snprintf(player->name, sizeof player->name, "%.*s",
             (int)(strlen(name) - strlen("." RANDOM_PART)), name);
    player->guest = true;
    return guest_name_is_valid(player->name);
}

/*
 * The owner comes from the open file, so swapping the name meanwhile changes nothing. A record
 * holds its file's name, so that a hard link to another user's record counts for nothing.
 */
static bool read_file(int folder, const char *file, uint32_t day, leaderboard_player *player)
{
    const int descriptor =
        openat(folder, file, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    struct stat status;
    daily_record record;
    const bool valid = fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) &&
                       !(status.st_mode & (S_IWGRP | S_IWOTH)) &&
                       status.st_size < DAILY_TEXT_SIZE && daily_read(descriptor, &record) &&
                       record.day == day && strcmp(record.file, file) == 0;
    close(descriptor);
    if (valid) {
        player->owner = status.st_uid;
        player->written = status.st_mtim;
        memcpy(player->games, record.games, sizeof player->games);
    }
    return valid;
}

static leaderboard_player *find(const leaderboard *board, const leaderboard_player *player)
{
    for (size_t i = 0; i < board->count; i++) {
        leaderboard_player *each = &board->players[i];
        if (each->owner == player->owner && each->guest == player->guest &&
            (!player->guest || strcmp(each->name, player->name) == 0))
            return each;
    }
    return NULL;
}

static bool is_later(struct timespec a, struct timespec b)
{
    return a.tv_sec != b.tv_sec ? a.tv_sec > b.tv_sec : a.tv_nsec > b.tv_nsec;
}

/* Keeps a player's latest record. False when out of memory. */
static bool add_player(leaderboard *board, leaderboard_player *player)
{
    leaderboard_player *known = find(board, player);
    if (known) {
        memcpy(player->name, known->name, sizeof player->name);
        if (is_later(player->written, known->written))
            *known = *player;
        return true;
    }
    if (!player->guest) {
        /* An owner with no name is left out: a user of containers has thousands of those. */
        const struct passwd *user = getpwuid(player->owner);
        if (!user)
            return true;
        snprintf(player->name, sizeof player->name, "%s", user->pw_name);
    }
    leaderboard_player *grown = realloc(board->players, (board->count + 1) * sizeof *grown);
    if (!grown)
        return false;
    board->players = grown;
    grown[board->count++] = *player;
    return true;
}

bool leaderboard_read(leaderboard *board, uint32_t day, const meiro_progress *progress,
                      meiro_error *error)
{
    *board = (leaderboard){0};
    DIR *folder = opendir(leaderboard_path());
    if (!folder)
        return folder_fail(error, "cannot read the board", errno);
    struct stat status;
    bool going =
        fstat(dirfd(folder), &status) == 0 || folder_fail(error, "cannot read the board", errno);
    uint64_t files = 0;
    for (const struct dirent *each; going && (each = readdir(folder));) {
        leaderboard_player player = {0};
        if (parse_file_name(each->d_name, &player) &&
            read_file(dirfd(folder), each->d_name, day, &player) &&
            (!player.guest || player.owner == status.st_uid))
            going = add_player(board, &player) || meiro_fail_memory(error);
        if (going && ++files % FILES_PER_REPORT == 0)
            going = meiro_progress_report(progress, "reading the board", files, 0, error);
    }
    closedir(folder);
    return going;
}
