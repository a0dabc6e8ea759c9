#include "table/bookmark.h"

#include "store/folder.h"

#include <stdio.h>
#include <unistd.h>

static bool path_of_bookmark(char path[PATH_MAX])
{
    return folder_path(path, "table", &(meiro_error){0});
}

void bookmark_write(const char *host)
{
    char path[PATH_MAX];
    FILE *out = path_of_bookmark(path) && folder_make(&(meiro_error){0}) ? fopen(path, "w") : NULL;
    if (out) {
        fputs(host, out);
        fclose(out);
    }
}

void bookmark_remove(void)
{
    char path[PATH_MAX];
    if (path_of_bookmark(path))
        unlink(path);
}

bool bookmark_read(char host[PERSON_NAME_SIZE], int64_t time)
{
    char path[PATH_MAX];
    struct stat file;
    FILE *in = path_of_bookmark(path) ? fopen(path, "r") : NULL;
    if (!in)
        return false;
    const bool read = fstat(fileno(in), &file) == 0 && folder_written_ns(&file) >= time &&
                      fgets(host, PERSON_NAME_SIZE, in);
    fclose(in);
    return read;
}
