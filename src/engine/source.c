#include "engine/source.h"

#include <stdbool.h>
#include <string.h>
#include <unistd.h>

void source_set(maze_source *from, const char *file, const char *gallery, const char *wall)
{
    *from = (maze_source){0};
    if (gallery)
        snprintf(from->gallery, sizeof from->gallery, "%s", gallery);
    if (wall)
        snprintf(from->wall, sizeof from->wall, "%s", wall);
    if (!file)
        return;
    /* The game may be resumed in another folder. */
    const bool relative = *file != '/' && strcmp(file, "-") != 0;
    const size_t length = relative && getcwd(from->file, PATH_MAX) ? strlen(from->file) : 0;
    snprintf(from->file + length, PATH_MAX - length, "%s%s", length > 1 ? "/" : "", file);
}

static const char *shortest_path(const char *path)
{
    char folder[PATH_MAX];
    if (!getcwd(folder, sizeof folder))
        return path;
    const size_t length = strlen(folder);
    const bool below = strncmp(path, folder, length) == 0 && path[length] == '/';
    /* A name that starts with a dash would be taken for an option. */
    return below && path[length + 1] != '-' ? path + length + 1 : path;
}

static void write_quoted(const char *word, FILE *out)
{
    static const char safe[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./";
    if (word[strspn(word, safe)] == '\0') {
        fputs(word, out);
        return;
    }
    fputc('\'', out);
    for (; *word; word++) {
        if (*word == '\'')
            fputs("'\\''", out);
        else
            fputc(*word, out);
    }
    fputc('\'', out);
}

void source_write(const maze_source *from, FILE *out)
{
    fputs(*from->gallery ? " --gallery " : " ", out);
    if (*from->gallery)
        write_quoted(from->gallery, out);
    else
        write_quoted(*from->file ? shortest_path(from->file) : "FILE", out);
    if (*from->wall) {
        fputs(" --wall ", out);
        write_quoted(from->wall, out);
    }
}
