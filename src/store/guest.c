#include "store/guest.h"

#include "store/folder.h"

#include <dirent.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

const char *guest_name(void)
{
    const char *name = getenv(GUEST_VARIABLE);
    return name && guest_name_is_valid(name) ? name : NULL;
}

bool guest_name_is_valid(const char *name)
{
    const size_t length = strspn(name, LETTERS "0123456789-_");
    return strspn(name, LETTERS) > 0 && length < GUEST_NAME_SIZE && name[length] == '\0';
}

bool guest_name_check(const char *name, meiro_error *error)
{
    return guest_name_is_valid(name) ||
           meiro_fail(error, 0,
                      "a name starts with a letter, and has at most %d of a-z, A-Z, 0-9, - and _",
                      GUEST_NAME_SIZE - 1);
}

static int count_saves(void)
{
    char path[PATH_MAX];
    DIR *folder = folder_path(path, "", &(meiro_error){0}) ? opendir(path) : NULL;
    if (!folder)
        return 0;
    int count = 0;
    for (const struct dirent *each; (each = readdir(folder));)
        count += fnmatch("*" FOLDER_SAVE, each->d_name, 0) == 0;
    closedir(folder);
    return count;
}

bool guest_may_start_game(meiro_point size, meiro_error *error)
{
    if (!guest_name())
        return true;
    if ((int64_t)size.x * size.y * size.z > GUEST_MAX_CELLS)
        return meiro_fail(error, 0, "a guest's maze has at most %d cells", GUEST_MAX_CELLS);
    return count_saves() < GUEST_MAX_SAVES ||
           meiro_fail(error, 0, "a guest keeps at most %d games: finish or abandon one first",
                      GUEST_MAX_SAVES);
}
