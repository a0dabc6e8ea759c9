#include "store/guest_folder.h"

#include "store/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

/* A home is built under this name, which is no guest's, and then renamed. */
#define NEW_HOME ".new"

/* In a lock file, one byte is locked while a name is given out, and each later one by a session. */
enum { REGISTER_BYTE, FIRST_SESSION_BYTE };

/* What guest_folder_open leaves free of PATH_MAX, so that the paths made here always fit. */
enum { PATH_ROOM = 64 };

typedef struct path {
    char text[PATH_MAX];
} path;

static path path_in(const guest_folder *folder, const char *file)
{
    path made;
    snprintf(made.text, sizeof made.text, "%.*s/%.60s", PATH_MAX - PATH_ROOM, folder->path, file);
    return made;
}

static path path_in_home(const guest_folder *folder, const char *name, const char *file)
{
    char within[PATH_ROOM];
    snprintf(within, sizeof within, "guests/%.*s%s", GUEST_NAME_SIZE, name, file);
    return path_in(folder, within);
}

static bool lock_byte(int descriptor, int command, short type, int byte)
{
    struct flock range = {.l_type = type, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
    return fcntl(descriptor, command, &range) == 0;
}

/* Returns the lock file, which must stay open, or -1. `refusal` is for when `most` are taken. */
static int take_session(const char *file, int most, const char *refusal, meiro_error *error)
{
    const int descriptor = open(file, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor < 0) {
        folder_fail(error, file, errno);
        return -1;
    }
    for (int i = 0; i < most; i++)
        if (lock_byte(descriptor, F_SETLK, F_WRLCK, FIRST_SESSION_BYTE + i))
            return descriptor;
    if (errno == EAGAIN || errno == EACCES)
        meiro_fail(error, 0, "%s, and the limit is %d", refusal, most);
    else
        folder_fail(error, file, errno);
    close(descriptor);
    return -1;
}

bool guest_folder_open(guest_folder *folder, const char *where, meiro_error *error)
{
    if ((mkdir(where, S_IRWXU) != 0 && errno != EEXIST) || !realpath(where, folder->path))
        return folder_fail(error, where, errno);
    if (strlen(folder->path) > PATH_MAX - PATH_ROOM)
        return folder_fail(error, "cannot use the guests' folder", ENAMETOOLONG);
    static const char *const parts[] = {"guests", "tables", "board"};
    for (size_t i = 0; i < sizeof parts / sizeof parts[0]; i++)
        if (mkdir(path_in(folder, parts[i]).text, S_IRWXU) != 0 && errno != EEXIST)
            return folder_fail(error, where, errno);
    folder->lock = take_session(path_in(folder, "lock").text, GUEST_MAX_ALL_SESSIONS,
                                "too many guests are playing", error);
    return folder->lock >= 0;
}

bool guest_key_parse(char *line, char key[GUEST_KEY_SIZE])
{
    const char *type = strtok(line, " \t\r\n"), *data = type ? strtok(NULL, " \t\r\n") : NULL;
    return data && snprintf(key, GUEST_KEY_SIZE, "%s %s", type, data) < GUEST_KEY_SIZE - 1;
}

/* Reads a guest's key, which is empty if they have no file for it. Sets errno on failure. */
static bool read_key(const guest_folder *folder, const char *name, char key[GUEST_KEY_SIZE])
{
    *key = '\0';
    FILE *in = fopen(path_in_home(folder, name, "/key").text, "r");
    if (!in)
        return errno == ENOENT || errno == ENOTDIR;
    char line[GUEST_KEY_SIZE] = "";
    const bool read = fgets(line, sizeof line, in) || !ferror(in);
    /* A damaged key must match nobody, not even a launcher's empty one. */
    if (!guest_key_parse(line, key))
        stpcpy(key, "damaged");
    fclose(in);
    return read;
}

typedef struct search {
    char own_name[GUEST_NAME_SIZE]; /* empty if the guest has no home */
    bool name_taken;
    int guests;
} search;

static bool search_homes(const guest_folder *folder, const guest_identity *who, search *found,
                         meiro_error *error)
{
    *found = (search){0};
    DIR *homes = opendir(path_in(folder, "guests").text);
    if (!homes)
        return folder_fail(error, "cannot list the guests", errno);
    bool read = true;
    for (const struct dirent *each; read && !*found->own_name && (each = readdir(homes));) {
        const char *name = each->d_name;
        if (!guest_name_is_valid(name))
            continue;
        const bool same_name = strcasecmp(name, who->name) == 0;
        found->guests++;
        found->name_taken |= same_name;
        if (!*who->key && strcmp(name, who->name) != 0)
            continue;
        char key[GUEST_KEY_SIZE];
        read = read_key(folder, name, key) || folder_fail(error, "cannot read a key", errno);
        if (read && strcmp(key, who->key) == 0)
            stpcpy(found->own_name, name);
    }
    closedir(homes);
    return read;
}

bool guest_folder_find(const guest_folder *folder, guest_identity *who, meiro_error *error)
{
    search found;
    const bool searched = search_homes(folder, who, &found, error);
    memcpy(who->name, found.own_name, sizeof who->name);
    return searched;
}

static bool write_key(const char *file, const char *key)
{
    const int out = open(file, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (out < 0)
        return false;
    const bool written = dprintf(out, "%s\n", key) > 0 && fsync(out) == 0;
    return close(out) == 0 && written;
}

static bool make_home(const guest_folder *folder, const guest_identity *who, meiro_error *error)
{
    const path home = path_in_home(folder, NEW_HOME, ""),
               key = path_in_home(folder, NEW_HOME, "/key");
    /* A process that was killed here may have left both. */
    return ((mkdir(home.text, S_IRWXU) == 0 || errno == EEXIST) &&
            (unlink(key.text) == 0 || errno == ENOENT) &&
            (!*who->key || write_key(key.text, who->key)) &&
            rename(home.text, path_in_home(folder, who->name, "").text) == 0) ||
           folder_fail(error, "cannot keep the name", errno);
}

static bool register_while_locked(const guest_folder *folder, guest_identity *who,
                                  meiro_error *error)
{
    search found;
    if (!search_homes(folder, who, &found, error))
        return false;
    if (*found.own_name) {
        memcpy(who->name, found.own_name, sizeof who->name);
        return true;
    }
    if (found.name_taken)
        return meiro_fail(error, 0, "the name %s is taken", who->name);
    if (found.guests >= GUEST_MAX_NAMES)
        return meiro_fail(error, 0, "there is no room for new guests: the limit is %d",
                          GUEST_MAX_NAMES);
    return make_home(folder, who, error);
}

bool guest_folder_register(const guest_folder *folder, guest_identity *who, meiro_error *error)
{
    if (!guest_name_check(who->name, error))
        return false;
    if (!lock_byte(folder->lock, F_SETLKW, F_WRLCK, REGISTER_BYTE))
        return folder_fail(error, "cannot lock the list of guests", errno);
    const bool done = register_while_locked(folder, who, error);
    lock_byte(folder->lock, F_SETLK, F_UNLCK, REGISTER_BYTE);
    return done;
}

bool guest_folder_enter(const guest_folder *folder, const char *name, meiro_error *error)
{
    if (take_session(path_in_home(folder, name, "/lock").text, GUEST_MAX_SESSIONS,
                     "you have too many sessions open", error) < 0)
        return false;
    return (setenv(GUEST_VARIABLE, name, true) == 0 &&
            setenv("HOME", path_in_home(folder, name, "").text, true) == 0 &&
            setenv("MEIRO_TABLES", path_in(folder, "tables").text, true) == 0 &&
            setenv("MEIRO_BOARD", path_in(folder, "board").text, true) == 0) ||
           meiro_fail_memory(error);
}
