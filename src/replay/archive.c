#include "replay/archive.h"

#include "store/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define FOLDER "replays/"

/* The game, the date and part of the checksum. */
#define NAME_PATTERN "*-[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]-????????.replay"

/* What meiro_replace leaves if it is killed. */
#define TEMPORARY_PATTERN ".meiro-*"

enum { TEMPORARY_LIFE_SECONDS = 60 * 60 };

typedef struct entry {
    char name[NAME_MAX + 1];
    struct timespec written;
    off_t size;
} entry;

typedef struct listing {
    DIR *folder;
    entry *entries; /* newest first */
    size_t count;
} listing;

static int newer_first(const void *first, const void *second)
{
    const struct timespec a = ((const entry *)first)->written, b = ((const entry *)second)->written;
    if (a.tv_sec != b.tv_sec)
        return a.tv_sec > b.tv_sec ? -1 : 1;
    return (a.tv_nsec < b.tv_nsec) - (a.tv_nsec > b.tv_nsec);
}

/* Lists the files whose names match. Close the listing whether this succeeds or not. */
static bool list_files(listing *found, const char *pattern, meiro_error *error)
{
    char path[PATH_MAX];
    *found = (listing){0};
    if (!folder_path(path, FOLDER, error))
        return false;
    found->folder = opendir(path);
    if (!found->folder)
        return errno == ENOENT || folder_fail(error, "cannot read the folder of replays", errno);
    for (const struct dirent *each; (each = readdir(found->folder));) {
        struct stat status;
        if (fnmatch(pattern, each->d_name, 0) != 0 ||
            fstatat(dirfd(found->folder), each->d_name, &status, AT_SYMLINK_NOFOLLOW) != 0 ||
            !S_ISREG(status.st_mode))
            continue;
        entry *grown = realloc(found->entries, (found->count + 1) * sizeof *grown);
        if (!grown)
            return meiro_fail_memory(error);
        found->entries = grown;
        entry *added = &grown[found->count++];
        *added = (entry){.written = status.st_mtim, .size = status.st_size};
        snprintf(added->name, sizeof added->name, "%s", each->d_name);
    }
    if (found->count > 0)
        qsort(found->entries, found->count, sizeof *found->entries, newer_first);
    return true;
}

static void close_listing(listing *found)
{
    if (found->folder)
        closedir(found->folder);
    free(found->entries);
}

/* `newest` is named, since a clock that was set back could make it look old. */
static void remove_oldest(const char *newest)
{
    listing found;
    size_t files = 1;
    off_t bytes = 0;
    const bool listed = list_files(&found, NAME_PATTERN, &(meiro_error){0});
    for (size_t i = 0; listed && i < found.count; i++) {
        const entry *each = &found.entries[i];
        if (strcmp(each->name, newest) == 0)
            continue;
        if (files < ARCHIVE_MAX_FILES && each->size <= ARCHIVE_MAX_BYTES - bytes) {
            files++;
            bytes += each->size;
        } else {
            unlinkat(dirfd(found.folder), each->name, 0);
        }
    }
    close_listing(&found);
}

/* A recent one may be another process's, still being written. */
static void remove_temporaries(time_t now)
{
    listing found;
    list_files(&found, TEMPORARY_PATTERN, &(meiro_error){0});
    for (size_t i = 0; i < found.count; i++)
        if (now - found.entries[i].written.tv_sec > TEMPORARY_LIFE_SECONDS)
            unlinkat(dirfd(found.folder), found.entries[i].name, 0);
    close_listing(&found);
}

static bool path_of(char path[PATH_MAX], const char *name, meiro_error *error)
{
    char within[sizeof FOLDER + NAME_MAX];
    snprintf(within, sizeof within, FOLDER "%s", name);
    return folder_path(path, within, error);
}

bool archive_add(replay_file *file, char path[PATH_MAX], meiro_error *error)
{
    const time_t now = time(NULL);
    struct tm today = {0};
    localtime_r(&now, &today);
    char date[32], name[NAME_MAX + 1];
    strftime(date, sizeof date, "%Y-%m-%d", &today);
    snprintf(name, sizeof name, "%s-%s-%08" PRIx32 ".replay", file->label.game, date,
             (uint32_t)(file->checksum >> 32));
    remove_temporaries(now);
    if (!path_of(path, name, error) || !folder_make_above(path, error) ||
        !replay_file_write(file, path, error))
        return false;
    remove_oldest(name);
    return true;
}

bool archive_latest(char path[PATH_MAX], meiro_error *error)
{
    listing found;
    const bool named = list_files(&found, NAME_PATTERN, error) &&
                       (found.count > 0 ? path_of(path, found.entries[0].name, error)
                                        : meiro_fail(error, 0,
                                                     "there is no replay yet: finish a maze or a "
                                                     "quest, or name a file"));
    close_listing(&found);
    return named;
}
