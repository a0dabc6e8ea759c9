#include "table/meeting.h"

#include "table/identity.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#define PREFIX "meiro-table."

static const char *folder(void)
{
    const char *named = getenv("MEIRO_TABLES");
    return named && *named ? named : "/tmp";
}

static bool path_of(char path[PATH_MAX], const char *name)
{
    errno = ENAMETOOLONG;
    return snprintf(path, PATH_MAX, "%s/%s", folder(), name) < PATH_MAX;
}

static int new_socket(void)
{
    const int made = socket(AF_UNIX, SOCK_STREAM, 0);
    if (made >= 0)
        fcntl(made, F_SETFL, O_NONBLOCK);
    return made;
}

/* Binds or connects. An address is short, so in a deep folder this works from inside that. */
static bool attach(int socket, const char *name, bool binding)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    const int room = sizeof address.sun_path;
    const bool deep = snprintf(address.sun_path, (size_t)room, "%s/%s", folder(), name) >= room;
    const int before = deep ? open(".", O_RDONLY) : -1;
    const struct sockaddr *general = (const struct sockaddr *)&address;
    const bool done = (!deep || (before >= 0 && chdir(folder()) == 0 &&
                                 snprintf(address.sun_path, (size_t)room, "%s", name) < room)) &&
                      (binding ? bind(socket, general, sizeof address)
                               : connect(socket, general, sizeof address)) == 0;
    const int cause = errno;
    const bool back = before < 0 || fchdir(before) == 0;
    if (before >= 0)
        close(before);
    errno = cause;
    return done && back;
}

static bool read_name(const char *name, open_table *table)
{
    int host_at = 0;
    if (sscanf(name, PREFIX "%15[a-z].%n", table->game, &host_at) != 1 || host_at == 0)
        return false;
    const char *host = name + host_at, *end = strrchr(host, '.');
    if (!end || end - host >= PERSON_NAME_SIZE)
        return false;
    snprintf(table->host, sizeof table->host, "%.*s", (int)(end - host), host);
    return true;
}

/* Connects if `host` is who listens there. Removes this user's socket if nobody listens on it. */
static int connect_to(const char *name, const char *host, uint32_t *user)
{
    char path[PATH_MAX];
    struct stat file;
    if (!path_of(path, name) || lstat(path, &file) != 0 || !S_ISSOCK(file.st_mode) ||
        strcmp(identity_of(file.st_uid, host).name, host) != 0)
        return -1;
    const int socket = new_socket();
    if (socket < 0)
        return -1;
    if (!attach(socket, name, false)) {
        if (errno == ECONNREFUSED && file.st_uid == geteuid())
            unlink(path);
    } else if (identity_of_peer(socket, user) && *user == file.st_uid) {
        return socket;
    }
    close(socket);
    return -1;
}

static int by_host(const void *a, const void *b)
{
    return strcmp(((const open_table *)a)->host, ((const open_table *)b)->host);
}

static bool is_listed(const open_tables *found, const open_table *table)
{
    for (int i = 0; i < found->count; i++)
        if (by_host(&found->items[i], table) == 0)
            return true;
    return false;
}

void meeting_list(open_tables *found)
{
    found->count = 0;
    DIR *files = opendir(folder());
    if (!files)
        return;
    for (const struct dirent *file; found->count < MEETING_MAX_TABLES && (file = readdir(files));) {
        open_table table;
        if (!read_name(file->d_name, &table) || is_listed(found, &table))
            continue;
        const int socket = connect_to(file->d_name, table.host, &(uint32_t){0});
        if (socket >= 0) {
            close(socket);
            found->items[found->count++] = table;
        }
    }
    closedir(files);
    qsort(found->items, (size_t)found->count, sizeof *found->items, by_host);
}

int meeting_connect(const char *host, uint32_t *user)
{
    DIR *files = opendir(folder());
    if (!files)
        return -1;
    int socket = -1;
    for (const struct dirent *file; socket < 0 && (file = readdir(files));) {
        open_table table;
        if (read_name(file->d_name, &table) && strcmp(table.host, host) == 0)
            socket = connect_to(file->d_name, host, user);
    }
    closedir(files);
    return socket;
}

bool meeting_is_open(const char *host)
{
    const int socket = meeting_connect(host, &(uint32_t){0});
    if (socket >= 0)
        close(socket);
    return socket >= 0;
}

/* The socket gets its name only once it listens, so that nobody takes it for one that was left. */
static bool listen_as(int socket, const char *game, char path[PATH_MAX])
{
    char draft[NAME_MAX], name[NAME_MAX], draft_path[PATH_MAX];
    uint64_t random[2];
    if (getentropy(random, sizeof random) != 0)
        return false;
    snprintf(draft, sizeof draft, "meiro-draft.%016" PRIx64, random[0]);
    snprintf(name, sizeof name, PREFIX "%s.%s.%016" PRIx64, game, identity_own().name, random[1]);
    if (!path_of(path, name) || !path_of(draft_path, draft) || !attach(socket, draft, true))
        return false;
    if (listen(socket, SOMAXCONN) == 0 && rename(draft_path, path) == 0)
        return true;
    unlink(draft_path);
    return false;
}

int meeting_listen(const char *game, char path[PATH_MAX], meiro_error *error)
{
    const mode_t mask = umask(0);
    mkdir(folder(), S_ISVTX | S_IRWXU | S_IRWXG | S_IRWXO);
    const int socket = new_socket();
    const bool listening = socket >= 0 && listen_as(socket, game, path);
    umask(mask);
    if (listening)
        return socket;
    meiro_fail(error, 0, "cannot open a table in %.150s: %s", folder(), strerror(errno));
    if (socket >= 0)
        close(socket);
    return -1;
}
