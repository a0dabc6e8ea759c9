#include "store/folder.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { TITLE_PART_SIZE = 48 };

/* The XDG specification has relative paths ignored. */
static const char *absolute_variable(const char *name)
{
    const char *value = getenv(name);
    return value && value[0] == '/' ? value : NULL;
}

bool folder_path(char path[PATH_MAX], const char *name, meiro_error *error)
{
    const char *data = absolute_variable("XDG_DATA_HOME"), *home = absolute_variable("HOME");
    if (!data && !home)
        return meiro_fail(error, 0, "there is no home folder: HOME is not set to a full path");
    if (snprintf(path, PATH_MAX, "%s%s/meiro/%s", data ? data : home, data ? "" : "/.local/share",
                 name) >= PATH_MAX)
        return folder_fail(error, "cannot use the folder for saves", ENAMETOOLONG);
    return true;
}

bool folder_save_path(char path[PATH_MAX], const char *kind, const char *title, uint64_t id,
                      meiro_error *error)
{
    char words[TITLE_PART_SIZE], name[NAME_MAX];
    size_t length = 0;
    for (; *title && length < TITLE_PART_SIZE - 1; title++) {
        if ((unsigned char)*title <= 'z' && isalnum((unsigned char)*title))
            words[length++] = *title;
        else if (length > 0 && words[length - 1] != '-')
            words[length++] = '-';
    }
    words[length - (length > 0 && words[length - 1] == '-')] = '\0';
    snprintf(name, sizeof name, "%s-%s.%016" PRIx64 FOLDER_SAVE, kind, words, id);
    return folder_path(path, name, error);
}

bool folder_make_above(const char *file, meiro_error *error)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s", file);
    const char *home = absolute_variable("HOME");
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (access(path, F_OK) != 0) {
            if (home && strncmp(home, path, strlen(path)) == 0 && access(home, F_OK) != 0)
                return folder_fail(error, "cannot use the home folder", errno);
            if (mkdir(path, S_IRWXU) != 0 && errno != EEXIST)
                return folder_fail(error, "cannot make a folder", errno);
        }
        *slash = '/';
    }
    return true;
}

bool folder_make(meiro_error *error)
{
    char path[PATH_MAX];
    return folder_path(path, "", error) &&
           (access(path, F_OK) == 0 || folder_make_above(path, error));
}

bool folder_create_file(const char *path)
{
    const int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    return descriptor >= 0 && close(descriptor) == 0;
}

bool folder_is_read_only(const char *path)
{
    char folder[PATH_MAX];
    meiro_error ignored;
    return access(path, R_OK) == 0 &&
           (access(path, W_OK) != 0 ||
            (folder_path(folder, "", &ignored) && access(folder, W_OK) != 0));
}

static bool log_path(char log[PATH_MAX], const char *path)
{
    return snprintf(log, PATH_MAX, "%s" FOLDER_LOG, path) < PATH_MAX;
}

bool folder_stat_log(const char *path, struct stat *log)
{
    char name[PATH_MAX];
    return log_path(name, path) && stat(name, log) == 0;
}

bool folder_has_log(const char *path)
{
    struct stat log;
    return folder_stat_log(path, &log);
}

void folder_remove_log(const char *path)
{
    char name[PATH_MAX];
    if (log_path(name, path))
        unlink(name);
}

/* The log goes second: without it, the file would be the same game at an earlier move. */
bool folder_remove_save(const char *path, meiro_error *error)
{
    if (unlink(path) != 0 && errno != ENOENT)
        return folder_fail(error, "cannot remove the save", errno);
    folder_remove_log(path);
    return true;
}

bool folder_fail(meiro_error *error, const char *action, int number)
{
    const char *words = strerror(number);
    return meiro_fail(error, 0, "%s: %c%s", action, tolower((unsigned char)words[0]), words + 1);
}

#define NANOSECONDS INT64_C(1000000000)

int64_t folder_written_ns(const struct stat *file)
{
    const int64_t latest = INT64_MAX / NANOSECONDS - 1, seconds = file->st_mtim.tv_sec;
    return seconds < 0
               ? 0
               : (seconds < latest ? seconds : latest) * NANOSECONDS + file->st_mtim.tv_nsec;
}
