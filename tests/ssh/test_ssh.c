/* A game through OpenSSH, with a server of the test's own on the loopback address. */
#include "support/player.h"
#include "support/run.h"
#include "support/saves.h"
#include "support/slow_link.h"
#include "support/suite.h"

#include <arpa/inet.h>
#include <limits.h>
#include <netinet/tcp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static struct sockaddr_in loopback(int port)
{
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)port),
                                .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
}

/* Returns a socket that is bound to a free port, and says which. */
static int bind_any(int *port)
{
    struct sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    const int bound = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert(bind(bound, (struct sockaddr *)&address, size) == 0 &&
              getsockname(bound, (struct sockaddr *)&address, &size) == 0);
    *port = ntohs(address.sin_port);
    return bound;
}

static int free_port(void)
{
    int port = 0;
    close(bind_any(&port));
    return port;
}

/* Starts a process that carries one connection to `server_port`, and says where it listens. */
static pid_t start_relay(slow_link speed, int server_port, int *port)
{
    const int listener = bind_any(port);
    ck_assert_int_eq(listen(listener, 1), 0);
    const pid_t pid = fork();
    if (pid != 0) {
        close(listener);
        return pid;
    }
    const struct sockaddr_in server = loopback(server_port);
    const int ends[] = {accept(listener, NULL, NULL), socket(AF_INET, SOCK_STREAM, 0)};
    for (int i = 0; i < 2; i++)
        setsockopt(ends[i], IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    if (connect(ends[1], (const struct sockaddr *)&server, sizeof server) == 0)
        slow_link_relay(speed, ends[0], ends[1]);
    _exit(0);
}

/* Makes keys and settings for both ends in `home`, which is also the home of whoever logs in. */
static void configure(const char *home, int server_port, int client_port)
{
    run_output(run_shell(
        "cd '%s' && ssh-keygen -q -t ed25519 -N '' -f host && "
        "ssh-keygen -q -t ed25519 -N '' -f user && echo \"server $(cat host.pub)\" >known",
        home));
    char text[1024];
    snprintf(text, sizeof text,
             "ListenAddress 127.0.0.1:%d\nHostKey %s/host\nAuthorizedKeysFile %s/user.pub\n"
             "AuthenticationMethods publickey\nStrictModes no\nPidFile none\nPermitUserRC no\n"
             "DisableForwarding yes\nSetEnv HOME=%s LANG=C.UTF-8\n",
             server_port, home, home, home);
    player_write(home, "sshd_config", text);
    snprintf(text, sizeof text,
             "HostName 127.0.0.1\nPort %d\nHostKeyAlias server\nUserKnownHostsFile %s/known\n"
             "IdentityFile %s/user\nIdentitiesOnly yes\nBatchMode yes\n"
             "IgnoreUnknown ObscureKeystrokeTiming\nObscureKeystrokeTiming no\n",
             client_port, home, home);
    player_write(home, "ssh_config", text);
}

static pty *start_server(const char *home)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/sshd_config", home);
    /* Run by root, sshd needs this empty folder, which only its service would make. */
    if (geteuid() == 0)
        mkdir("/run/sshd", 0755);
    pty *server =
        pty_start((pty_options){.argv = PTY_LIST("/usr/sbin/sshd", "-D", "-e", "-f", path)});
    pty_expect(server, "Server listening on 127.0.0.1");
    return server;
}

/* From a terminal that the server does not know. */
static pty *log_in(const char *home, const char *arguments)
{
    char path[PATH_MAX], command[PATH_MAX];
    snprintf(path, sizeof path, "%s/ssh_config", home);
    snprintf(command, sizeof command, "exec '%s' %s", getenv("MEIRO"), arguments);
    return pty_start((pty_options){.argv = PTY_LIST("ssh", "-F", path, "-tt", "server", command),
                                   .env = PTY_LIST("TERM=xterm-unheard-of")});
}

enum { CLIENT_KILLED, CLIENT_FROZEN, DROPS };

START_TEST(a_dropped_link_resumes_at_the_same_step)
{
    static const char status[] = "X:5 Y:0 Z:0  Facing:north  Top:up  Steps:7";
    pty *owner = PTY_MEIRO("--version");
    const char *home = pty_home(owner);
    const int port = free_port();
    configure(home, port, port);
    pty *server = start_server(home);

    pty *first = log_in(home, "play --size 9x1");
    pty_expect(first, "Steps:0");
    pty_send(first, "www" PTY_UP PTY_UP PTY_UP PTY_DOWN PTY_LEFT);
    pty_expect(first, status);
    pty_signal(first, _i == CLIENT_KILLED ? SIGKILL : SIGSTOP);

    /* The server hangs up on a client that died, and never hears of one that froze. */
    setenv("HOME", home, 1);
    unsetenv("XDG_DATA_HOME");
    while (_i == CLIENT_KILLED && saves_status(saves_path()) == SAVE_IN_USE)
        usleep(1000);
    pty *second = log_in(home, "resume");
    if (_i == CLIENT_FROZEN) {
        pty_expect(second, "Take it over");
        pty_send(second, "\r");
    }
    pty_expect(second, status);

    pty_resize(second, 30, 10);
    pty_expect(second, "too small");
    pty_resize(second, 100, 30);
    pty_expect(second, status);
    pty_send(second, "dwww");
    pty_expect(second, "You reached the goal");
    ck_assert_int_eq(pty_leave(second, "q"), 0);
    ck_assert(pty_restored(second));
    pty_close(second);
    pty_close(first);
    pty_close(server);
    pty_close(owner);
}
END_TEST

static const struct {
    int bits_per_second, most_ms;
} links[] = {{56000, 700}, {9600, 2500}};

START_TEST(the_picture_keeps_up_on_a_slow_link)
{
    enum { ROUND_TRIP_MS = 200, QUIET_MS = 1500 };
    const slow_link speed = {links[_i].bits_per_second, ROUND_TRIP_MS};
    const size_t most_bytes =
        (size_t)(speed.bits_per_second / 10 * (links[_i].most_ms - ROUND_TRIP_MS / 2) / 1000);
    const int server_port = free_port();
    int client_port = 0;
    const pid_t relay = start_relay(speed, server_port, &client_port);
    pty *owner = PTY_MEIRO("--version");
    configure(pty_home(owner), server_port, client_port);
    pty *server = start_server(pty_home(owner));
    pty *t = log_in(pty_home(owner), "play --size 30x30x2 --seed 5");
    pty_expect(t, "Steps:0");
    slow_link_settle(t, "", QUIET_MS);

    for (int i = 0; i < 30; i++)
        slow_link_type(t, "d", i < 10 ? 250 : 60);
    ck_assert_uint_le(slow_link_settle(t, "d", QUIET_MS).bytes, most_bytes);
    slow_link_type(t, "o", 3000);
    ck_assert_uint_le(slow_link_settle(t, ".", QUIET_MS).bytes, most_bytes);
    ck_assert_uint_gt(player_read(t).steps, 0);

    slow_link_type(t, "d", 50);
    ck_assert_int_eq(pty_leave(t, "q"), 0);
    ck_assert(pty_restored(t));
    pty_close(t);
    pty_close(server);
    pty_close(owner);
    ck_assert_int_eq(waitpid(relay, NULL, 0), relay);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("ssh");
    suite_add_loop(suite, a_dropped_link_resumes_at_the_same_step, DROPS);
    suite_add_loop(suite, the_picture_keeps_up_on_a_slow_link, COUNT_OF(links));
    return suite;
}
