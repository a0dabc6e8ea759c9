#include "ui/widget/completion.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool completion_expand(const char *typed, char path[PATH_MAX])
{
    const char *home = getenv("HOME");
    const bool at_home = home && strncmp(typed, "~/", 2) == 0;
    return snprintf(path, PATH_MAX, "%s%s", at_home ? home : "", typed + at_home) < PATH_MAX;
}

static bool is_offered(const char *name, const char *start)
{
    return strncmp(name, start, strlen(start)) == 0 && (*name != '.' || *start == '.') &&
           strcmp(name, ".") != 0;
}

/* `folder` is empty or ends with a slash. */
static void add_name(completion *found, const char *folder, const char *name)
{
    char path[PATH_MAX];
    struct stat details;
    const int length = snprintf(path, sizeof path, "%s%s/", folder, name);
    if (length >= PATH_MAX)
        return;
    /* With a slash at its end, only the path of a folder leads anywhere. */
    if (stat(path, &details) != 0)
        path[length - 1] = '\0';
    found->names[found->count] = strdup(path + strlen(folder));
    found->count += found->names[found->count] != NULL;
}

static void list_names(completion *found, const char *folder, const char *start)
{
    struct dirent **entries;
    const int count = scandir(*folder ? folder : ".", &entries, NULL, alphasort);
    if (count <= 0)
        return;
    found->names = calloc((size_t)count, sizeof *found->names);
    for (int i = 0; i < count; i++) {
        if (found->names && is_offered(entries[i]->d_name, start))
            add_name(found, folder, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
}

/* The bytes that all the names start with, in whole UTF-8 characters. */
static size_t shared_length(const completion *found)
{
    const char *first = found->names[0];
    size_t length = strlen(first);
    for (size_t i = 1; i < found->count; i++)
        while (strncmp(first, found->names[i], length) != 0)
            length--;
    while (length > 0 && (first[length] & 0xc0) == 0x80)
        length--;
    return length;
}

static void put_name(const completion *found, char typed[PATH_MAX], const char *name, size_t length)
{
    snprintf(typed + found->folder_length, PATH_MAX - found->folder_length, "%.*s", (int)length,
             name);
}

void completion_start(completion *found, char typed[PATH_MAX])
{
    completion_free(found);
    const char *slash = strrchr(typed, '/'), *start = slash ? slash + 1 : typed;
    char folder[PATH_MAX];
    if (!completion_expand(typed, folder))
        return;
    folder[strlen(folder) - strlen(start)] = '\0';
    found->folder_length = (size_t)(start - typed);
    list_names(found, folder, start);
    if (found->count > 0 && shared_length(found) > strlen(start))
        put_name(found, typed, found->names[0], shared_length(found));
}

void completion_next(completion *found, char typed[PATH_MAX])
{
    const char *name = found->names[found->next];
    put_name(found, typed, name, strlen(name));
    found->next = (found->next + 1) % found->count;
}

void completion_free(completion *found)
{
    for (size_t i = 0; i < found->count; i++)
        free(found->names[i]);
    free(found->names);
    *found = (completion){0};
}
