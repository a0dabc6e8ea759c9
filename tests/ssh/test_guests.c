/*
 * Guests through OpenSSH, set up with the very commands and sshd_config of man/meiro-guest.6.
 * Each test has private mounts, so the account and its folders never exist on the real machine.
 */
#include "core/random.h"
#include "support/player.h"
#include "support/run.h"
#include "support/sshd.h"
#include "support/suite.h"

#include <errno.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mount.h>
#include <unistd.h>

#define GUESTS "/var/games/meiro-guests"
#define WORK "/run/test"
#define SSH "ssh -F " WORK "/ssh_config -i " WORK "/alice "

/* These hold every folder that all users may write, and those that the manual's commands touch. */
#define WRITABLE "/tmp /var /dev/shm /usr/local/bin"

static int port;

/* Leaves the manual's two literal blocks in WORK, as block1 and block2. There is no /var/games. */
static void make_private_machine(void)
{
    ck_assert_msg(unshare(CLONE_NEWNS) == 0 &&
                      mount(NULL, "/", NULL, MS_REC | MS_PRIVATE, NULL) == 0,
                  "no private mounts: %s", strerror(errno));
    run_output(run_shell("mount -t tmpfs -o mode=755 none /run && mkdir " WORK " && cd " WORK " && "
                         "cp -a /etc etc && mount --bind etc /etc && cp \"$MEIRO\" meiro && "
                         "sed -i '/^play:/d' /etc/passwd /etc/shadow /etc/group /etc/gshadow && "
                         "awk '/^[.]Ed/ { on = 0 } on { print >(\"block\" n) } "
                         "/^[.]Bd/ { on = 1; n++ }' \"$TOP/man/meiro-guest.6\""));
    run_output(run_shell("for each in " WRITABLE
                         "; do mount -t tmpfs -o mode=755 none $each || exit; done && "
                         "mkdir /var/tmp /var/log && chmod 1777 /tmp /var/tmp /dev/shm"));
}

/* Before the manual's text stand only the address, the host's key, and settings that allow much. */
static pty *start_arcade(void)
{
    make_private_machine();
    port = sshd_free_port();
    run_output(run_shell(
        "cd " WORK " && install -m 755 meiro /usr/local/bin && sh -e block1 && "
        "for key in host alice bob; do ssh-keygen -q -t ed25519 -N '' -f $key; done && "
        "printf '%%s\\n' 'ListenAddress 127.0.0.1:%d' 'HostKey " WORK "/host' 'PidFile none' "
        "'AcceptEnv *' 'PermitTunnel yes' 'Subsystem sftp internal-sftp' | "
        "cat - block2 >sshd_config && echo \"box $(cat host.pub)\" >known && "
        "printf '%%s\\n' 'HostName 127.0.0.1' 'Port %d' 'HostKeyAlias box' 'IdentitiesOnly yes' "
        "'UserKnownHostsFile " WORK "/known' 'BatchMode yes' >ssh_config",
        port, port));
    return sshd_start(WORK);
}

static pty *log_in(const char *key, const char *rest)
{
    char line[512];
    snprintf(line, sizeof line, "exec ssh -F " WORK "/ssh_config -i " WORK "/%s -tt %s", key, rest);
    return pty_start((pty_options){.argv = PTY_LIST("sh", "-c", line)});
}

static pty *sign_up(const char *key, const char *name, const char *rest)
{
    pty *t = log_in(key, rest);
    pty_expect(t, "Your name");
    pty_send(t, name);
    pty_send(t, "\r");
    pty_expect(t, "Today's maze");
    return t;
}

/* The menu's cursor is on Play, and Escape skips the lesson. */
static void start_maze(pty *t)
{
    pty_send(t, "\r");
    pty_expect(t, "Lesson");
    pty_expect(t, "Steps:0");
    pty_send(t, PTY_ESCAPE);
    pty_expect(t, "Seed:");
}

static void leave(pty *t)
{
    ck_assert_int_eq(pty_leave(t, "q"), 0);
    pty_close(t);
}

/* sshd removes its own file, which SSH_USER_AUTH names, a moment after the client has gone. */
static void assert_nothing_outside(void)
{
    ck_assert_str_eq(run_output(run_shell("find " WRITABLE " /run -path " GUESTS " -prune -o "
                                          "-user play ! -name 'sshauth.*' -print 2>/dev/null; :")),
                     "");
}

START_TEST(a_key_comes_back_to_its_own_name_and_game)
{
    pty *server = start_arcade();
    pty *alice = sign_up("alice", "alice", "play@box");
    start_maze(alice);

    pty *bob = log_in("bob", "play@box");
    pty_expect(bob, "Your name");
    pty_send(bob, "ALICE\r");
    pty_expect(bob, "is taken");
    pty_send(bob, "bob\r");
    pty_expect(bob, "You are bob.");
    pty_expect(bob, "q quit");
    ASSERT_HIDES(bob, "seed");
    leave(bob);

    leave(alice);
    alice = log_in("alice", "play@box");
    pty_expect(alice, "You are alice.");
    pty_expect(alice, "7x7x3 seed");
    leave(alice);
    pty_close(server);
}
END_TEST

static void choose(pty *t, const char *text)
{
    pty_expect(t, text);
    const meiro_point at = player_find(t, text);
    pty_mouse(t, PTY_PRESS, at.x, at.y);
    pty_mouse(t, PTY_RELEASE, at.x, at.y);
}

/* The maze is a corridor of five cells. The host's link drops on the way. */
START_TEST(two_guests_race)
{
    pty *server = start_arcade();
    pty *alice = sign_up("alice", "alice", "play@box");
    choose(alice, "Tables...");
    choose(alice, "Host: race");
    pty_expect(alice, "The race's maze");
    pty_send(alice, "5" PTY_DOWN "1" PTY_DOWN "1\r");
    choose(alice, "Those whom I let in");
    pty_expect(alice, "Lobby: alice's race");
    ck_assert_str_eq(run_output(run_shell("find " GUESTS "/tables -type s | wc -l")), "1\n");
    assert_nothing_outside();

    pty *bob = sign_up("bob", "bob", "play@box");
    choose(bob, "Tables...");
    pty_expect(bob, "Look again");
    pty_send(bob, "\r\r");
    pty_expect(alice, "bob knocks to play");
    pty_send(alice, "y");
    pty_expect(alice, "Enter starts the game");
    pty_send(alice, "\r");
    pty_expect(alice, "Steps:0");
    pty_expect(bob, "Steps:0");

    pty_send(alice, "ww");
    pty_expect(bob, "alice 2");
    pty_signal(alice, SIGKILL);
    pty_close(alice);
    pty_expect(bob, "alice away");
    pty_send(bob, "wwww");
    pty_expect(bob, "You finished 1st");

    alice = log_in("alice", "play@box");
    pty_expect(alice, "You are alice.");
    pty_send(alice, "\r");
    pty_expect(alice, "Steps:2");
    pty_send(alice, "ww");
    pty_expect(alice, "bob wins the race");
    pty_expect(bob, "2nd: alice");
    assert_nothing_outside();
    leave(bob);
    leave(alice);
    pty_close(server);
}
END_TEST

/* Any printable key but q, with more of those that get through menus, and paths to write to. */
static void press_at_random(pty *t, meiro_random *random)
{
    static const char *const likely[] = {"\r",     "\r",       PTY_DOWN,         PTY_DOWN,
                                         PTY_DOWN, PTY_UP,     PTY_RIGHT,        "\t",
                                         "M",      "/tmp/e\r", "../../../../e\r"};
    const char any = (char)(' ' + meiro_random_below(random, '~' - ' ' + 1));
    if (meiro_random_below(random, 3) > 0)
        pty_send(t, likely[meiro_random_below(random, COUNT_OF(likely))]);
    else if (any != 'q')
        pty_write(t, &any, 1);
    pty_read(t);
}

START_TEST(random_key_presses_write_nothing_outside_the_folder)
{
    enum { SESSIONS = 12, PRESSES = 400, REMOTE_CRASH = 255 };
    meiro_random random = {14};
    pty *server = start_arcade();
    for (int session = 0; session < SESSIONS; session++) {
        const char name[] = {'g', (char)('a' + session), '\0'};
        run_output(run_shell("ssh-keygen -q -t ed25519 -N '' -f " WORK "/%s", name));
        pty *t = sign_up(name, name, "-e none play@box");
        /* Each session begins at another row of the menu. */
        for (int row = 0; row < session; row++)
            pty_send(t, PTY_DOWN);
        pty_send(t, "\r");
        for (int i = 0; i < PRESSES && !pty_status(t).ended; i++)
            press_at_random(t, &random);
        ck_assert_int_ne(pty_leave(t, "\003"), REMOTE_CRASH);
        pty_close(t);
    }
    run_output(run_shell("ls " GUESTS "/guests/*/.local/share/meiro/*.save"));
    ck_assert_str_eq(run_output(run_shell("find " GUESTS " -name e")), "");
    assert_nothing_outside();
    pty_close(server);
}
END_TEST

START_TEST(no_kind_of_key_or_environment_writes_outside_the_folder)
{
    static const char *const types[] = {"ed25519", "ecdsa", "rsa"};
    pty *server = start_arcade();
    for (int i = 0; i < COUNT_OF(types); i++) {
        run_output(run_shell("ssh-keygen -q -t %s -N '' -f " WORK "/%s", types[i], types[i]));
        pty *t = sign_up(types[i], types[i],
                         "-o 'SetEnv XDG_DATA_HOME=/tmp/a XDG_CONFIG_HOME=/tmp/b HOME=/tmp "
                         "MEIRO_GUEST=alice SSH_USER_AUTH=/dev/null' play@box 'touch /tmp/c'");
        start_maze(t);
        pty_send(t, ",\r");
        pty_expect(t, "unicode");
        leave(t);
        run_output(run_shell("cd " GUESTS "/guests/%s && ls .config/meiro/config "
                             ".local/share/meiro/*.save",
                             types[i]));
    }
    assert_nothing_outside();
    pty_close(server);
}
END_TEST

START_TEST(nothing_but_the_game_is_served)
{
    pty *server = start_arcade();
    run_assert_refused(run_shell(SSH "play@box 'touch /tmp/c'"), "meiro: standard output is not");
    /* sshd drops a subsystem's standard error, but the status is meiro's. */
    ck_assert_int_eq(run_shell(SSH "-s play@box sftp").status, 2);
    /* The one address that these name is the test's own server. */
    run_result forward = run_shell(SSH "-W 127.0.0.1:%d play@box", port);
    ck_assert(forward.status != 0 && strstr(forward.err, "administratively prohibited"));
    forward = run_shell(SSH "-o ExitOnForwardFailure=yes -R /tmp/d:127.0.0.1:%d play@box", port);
    ck_assert(forward.status != 0 && strstr(forward.err, "forwarding failed"));
    assert_nothing_outside();
    pty_close(server);
}
END_TEST

Suite *test_suite(void)
{
    if (geteuid() != 0) {
        puts("The tests of guests through sshd are left out: they need root, to make an account.");
        return suite_create("guests through sshd");
    }
    return SUITE_OF("guests through sshd", a_key_comes_back_to_its_own_name_and_game,
                    two_guests_race, random_key_presses_write_nothing_outside_the_folder,
                    no_kind_of_key_or_environment_writes_outside_the_folder,
                    nothing_but_the_game_is_served);
}
