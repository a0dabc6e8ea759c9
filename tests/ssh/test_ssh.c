/* A game through OpenSSH, with a server of the test's own on the loopback address. */
#include "support/player.h"
#include "support/run.h"
#include "support/saves.h"
#include "support/suite.h"

#include <arpa/inet.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

static int free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert(bind(probe, (struct sockaddr *)&address, size) == 0 &&
              getsockname(probe, (struct sockaddr *)&address, &size) == 0);
    close(probe);
    return ntohs(address.sin_port);
}

/* Makes keys and settings for both ends in `home`, which is also the home of whoever logs in. */
static void configure(const char *home)
{
    run_output(run_shell(
        "cd '%s' && ssh-keygen -q -t ed25519 -N '' -f host && "
        "ssh-keygen -q -t ed25519 -N '' -f user && echo \"server $(cat host.pub)\" >known",
        home));
    const int port = free_port();
    char text[1024];
    snprintf(text, sizeof text,
             "ListenAddress 127.0.0.1:%d\nHostKey %s/host\nAuthorizedKeysFile %s/user.pub\n"
             "AuthenticationMethods publickey\nStrictModes no\nPidFile none\nPermitUserRC no\n"
             "DisableForwarding yes\nSetEnv HOME=%s LANG=C.UTF-8\n",
             port, home, home, home);
    player_write(home, "sshd_config", text);
    snprintf(text, sizeof text,
             "HostName 127.0.0.1\nPort %d\nHostKeyAlias server\nUserKnownHostsFile %s/known\n"
             "IdentityFile %s/user\nIdentitiesOnly yes\nBatchMode yes\n",
             port, home, home);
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
    configure(home);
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

Suite *test_suite(void)
{
    Suite *suite = suite_create("ssh");
    suite_add_loop(suite, a_dropped_link_resumes_at_the_same_step, DROPS);
    return suite;
}
