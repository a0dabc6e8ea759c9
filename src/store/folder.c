#include "store/folder.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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

static bool log_path(char log[PATH_MAX], const char *path)
{
    return snprintf(log, PATH_MAX, "%s" FOLDER_LOG, path) < PATH_MAX;
}

bool folder_stat_log(const char *path, struct stat *log)
{
    char name[PATH_MAX];
    return log_path(name, path) && stat(name, log) == 0;
}

void folder_remove_log(const char *path)
{
    char name[PATH_MAX];
    if (log_path(name, path))
        unlink(name);
}

bool folder_fail(meiro_error *error, const char *action, int number)
{
    const char *words = strerror(number);
    return meiro_fail(error, 0, "%s: %c%s", action, tolower((unsigned char)words[0]), words + 1);
}
