#include "support/tables.h"

#include "table/meeting.h"

#include <check.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

const char *const tables_names[] = {"ann", "bob", "cy", "dee", "eve"};

static char folder[] = "/tmp/meiro-tables-XXXXXX";
static pid_t owner;

static int remove_file(const char *path, const struct stat *file, int kind, struct FTW *place)
{
    (void)file;
    (void)kind;
    (void)place;
    return remove(path);
}

static void clean_up(void)
{
    if (getpid() != owner)
        return;
    const pid_t left = tables_pid();
    if (left)
        kill(left, SIGKILL);
    nftw(folder, remove_file, 8, FTW_DEPTH | FTW_PHYS);
}

const char *tables_enter(void)
{
    ck_assert(mkdtemp(folder));
    owner = getpid();
    atexit(clean_up);
    setenv("MEIRO_TABLES", folder, true);
    return folder;
}

pty *tables_start(int player, const char *const *args)
{
    char home[64], guest[64], place[64];
    snprintf(home, sizeof home, "%s/%s", folder, tables_names[player]);
    snprintf(guest, sizeof guest, "MEIRO_GUEST=%s", tables_names[player]);
    snprintf(place, sizeof place, "MEIRO_TABLES=%s", folder);
    mkdir(home, S_IRWXU);
    return pty_start((pty_options){.args = args, .home = home, .env = PTY_LIST(guest, place)});
}

void tables_begin(pty **players, int count, const char *const *host_args, const char *sign)
{
    for (int i = 0; i < count; i++) {
        players[i] =
            tables_start(i, i == 0 ? host_args : PTY_LIST("join", "ann", "--animation", "off"));
        pty_expect(players[i], "Lobby");
    }
    pty_expect(players[0], tables_names[count - 1]);
    pty_send(players[0], "\r");
    for (int i = 0; i < count; i++) {
        pty_expect(players[i], sign);
        pty_idle(players[i]);
    }
}

pid_t tables_pid(void)
{
    return tables_pid_of(tables_names[0]);
}

pid_t tables_pid_of(const char *host)
{
    struct ucred peer = {0};
    const int socket = meeting_connect(host, &(uint32_t){0});
    if (socket >= 0) {
        getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &peer, &(socklen_t){sizeof peer});
        close(socket);
    }
    return peer.pid;
}

void tables_leave(pty **players, int count)
{
    for (int i = count; i-- > 0;) {
        ck_assert_int_eq(pty_leave(players[i], "q"), 0);
        pty_close(players[i]);
    }
    ck_assert(!tables_pid());
}
