/* `meiro guest` on a terminal, with the file that sshd would write. The guests' folder is ~/g. */
#include "store/guest.h"
#include "support/player.h"
#include "support/run.h"
#include "support/suite.h"

#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

static pty *owner;
static char folder[PATH_MAX];

static void begin(void)
{
    owner = PTY_MEIRO("--version");
    snprintf(folder, sizeof folder, "%s/g", pty_home(owner));
}

static const char *shell(const char *line)
{
    return run_output(run_shell("cd '%s' && %s", pty_home(owner), line));
}

static pty *start(const char *const *args, const char *const *env)
{
    return pty_idle(pty_start((pty_options){.args = args, .env = env, .home = pty_home(owner)}));
}

static pty *with_auth(const char *text)
{
    char variable[PATH_MAX];
    snprintf(variable, sizeof variable, "SSH_USER_AUTH=%s",
             player_write(pty_home(owner), "auth", text));
    return start(PTY_LIST("guest", folder), PTY_LIST(variable));
}

static pty *named(const char *name)
{
    return start(PTY_LIST("guest", folder, "--name", name), NULL);
}

static void assert_refused(pty *t, const char *cause)
{
    ck_assert_int_eq(pty_wait(t), 2);
    ASSERT_SHOWS(t, cause);
    pty_close(t);
}

static void start_small_maze(pty *t)
{
    player_click(t, "New maze...");
    player_click(t, "Small");
}

START_TEST(a_key_is_asked_for_a_name_once)
{
    begin();
    pty *t = with_auth("password\npublickey ssh-ed25519 AAAA1\n");
    static const char *const bad[] = {"\r",    "../up\r",  ".new\r",
                                      "a b\r", "\u00e9\r", "abcdefghijklmnopq\r"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        pty_keys(t, bad[i]);
        ASSERT_SHOWS(t, "A name starts with a letter");
    }
    ck_assert_str_eq(shell("ls -A g/guests"), "");
    pty_keys(t, " Ann \r");
    ASSERT_SHOWS(t, "You are Ann.");
    pty_close(t);

    t = with_auth("publickey ssh-ed25519 AAAA1\n");
    ASSERT_SHOWS(t, "You are Ann.");
    pty_close(t);
    t = with_auth("publickey ssh-ed25519 AAAA12\n");
    pty_keys(t, "ann\r");
    ASSERT_SHOWS(t, "The name ann is taken");
    ck_assert_int_eq(pty_leave(t, "\003"), 0);
    pty_close(t);
    assert_refused(named("Ann"), "the name Ann is taken");

    shell("printf 'ssh-rsa BBBB ann@laptop\\r\\n' >g/guests/Ann/key");
    t = with_auth("publickey ssh-rsa BBBB\n");
    ASSERT_SHOWS(t, "You are Ann.");
    pty_close(t);
    shell(": >g/guests/Ann/key");
    assert_refused(named("Ann"), "the name Ann is taken");
    pty_close(owner);
}
END_TEST

START_TEST(one_key_in_two_sessions_gets_one_name)
{
    begin();
    pty *first = with_auth("publickey a b\n"), *second = with_auth("publickey a b\n");
    pty_keys(first, "ann\r");
    pty_keys(second, "bea\r");
    ASSERT_SHOWS(second, "You are ann.");
    ck_assert_str_eq(shell("ls -A g/guests"), "ann\n");
    pty_close(second);
    pty_close(first);
    pty_close(owner);
}
END_TEST

START_TEST(a_login_without_a_key_is_refused)
{
    begin();
    assert_refused(with_auth("password\n"), "must log in with an ssh key");
    assert_refused(with_auth("publickey ssh-rsa\n"), "must log in with an ssh key");
    char huge[20000];
    snprintf(huge, sizeof huge, "publickey ssh-rsa %019000d\n", 0);
    assert_refused(with_auth(huge), "too long");
    assert_refused(start(PTY_LIST("guest", folder), NULL), "ExposeAuthInfo");
    assert_refused(named("../x"), "a name starts with a letter");
    ck_assert_str_eq(shell("ls -A"), "auth\n");
    pty_close(owner);
}
END_TEST

START_TEST(a_guest_has_only_the_menu_and_their_own_files)
{
    begin();
    char data[PATH_MAX], config[PATH_MAX];
    snprintf(data, sizeof data, "XDG_DATA_HOME=%s/data", pty_home(owner));
    snprintf(config, sizeof config, "XDG_CONFIG_HOME=%s/config", pty_home(owner));
    pty *ann = start(
        PTY_LIST("guest", folder, "--name", "ann"),
        PTY_LIST(data, config, "SSH_ORIGINAL_COMMAND=edit x", "TERM=../../x", "MEIRO_GUEST=bea"));
    ASSERT_SHOWS(ann, "You are ann.");
    ASSERT_HIDES(ann, "Editor");
    start_small_maze(ann);
    pty_keys(ann, "\032\034,\r");
    ck_assert(!pty_status(ann).stopped && !pty_status(ann).ended);
    ASSERT_SHOWS(ann, "unicode");
    ck_assert_str_eq(shell("ls -A . g/guests"), ".:\ng\n\ng/guests:\nann\n");
    shell("ls g/guests/ann/.config/meiro/config g/guests/ann/.local/share/meiro/*.save");

    pty *bea = named("bea");
    ASSERT_HIDES(bea, "5x5x2");
    pty_close(bea);
    pty_close(ann);
    pty_close(owner);
}
END_TEST

START_TEST(an_editors_save_does_not_open)
{
    begin();
    pty *t = PTY_AGAIN(owner, "edit", "--size", "3x3");
    pty_keys(t, "#");
    pty_signal(t, SIGKILL);
    pty_close(t);
    shell("mkdir -p g/guests/ann && mv .local g/guests/ann");
    t = named("ann");
    pty_keys(t, "\r");
    ASSERT_SHOWS(t, "This game cannot be opened");
    pty_close(t);
    pty_close(owner);
}
END_TEST

START_TEST(mazes_games_and_files_are_limited)
{
    begin();
    pty *t = named("ann");
    struct rlimit limit;
    ck_assert_int_eq(prlimit(pty_pid(t), RLIMIT_FSIZE, NULL, &limit), 0);
    ck_assert_uint_eq(limit.rlim_max, GUEST_MAX_FILE_BYTES);
    player_click(t, "New maze...");
    player_click(t, "Custom...");
    pty_keys(t, "33" PTY_DOWN "32" PTY_DOWN "32\r");
    ASSERT_SHOWS(t, "at most 32768 cells");
    pty_keys(t, "\r");
    for (int i = 0; i < GUEST_MAX_SAVES; i++) {
        start_small_maze(t);
        ASSERT_SHOWS(t, "Steps:0");
        pty_keys(t, "M");
    }
    start_small_maze(t);
    ASSERT_SHOWS(t, "keeps at most 10 games");
    pty_close(t);
    pty_close(owner);
}
END_TEST

START_TEST(a_long_game_saves_within_the_limit_on_files)
{
    begin();
    pty *t = start(PTY_LIST("guest", folder, "--name", "ann", "--animation", "off"), NULL);
    start_small_maze(t);
    for (int i = 0; i < 1500; i++) {
        pty_keys(t, "d");
        ASSERT_HIDES(t, "not saving");
    }
    ck_assert_int_eq(pty_leave(t, "q"), 0);
    pty_close(t);
    pty_close(owner);
}
END_TEST

START_TEST(sessions_and_names_are_limited)
{
    begin();
    pty *open[GUEST_MAX_SESSIONS];
    for (int i = 0; i < GUEST_MAX_SESSIONS; i++)
        open[i] = named("ann");
    assert_refused(named("ann"), "you have too many sessions open");
    pty_signal(open[0], SIGKILL);
    pty_close(open[0]);
    open[0] = named("ann");
    ASSERT_SHOWS(open[0], "You are ann.");
    for (int i = 0; i < GUEST_MAX_SESSIONS; i++)
        pty_close(open[i]);

    /* This stands for all the sessions but one. */
    FILE *lock = fopen(player_write(folder, "lock", ""), "w");
    struct flock range = {.l_type = F_WRLCK, .l_start = 1, .l_len = GUEST_MAX_ALL_SESSIONS - 1};
    ck_assert(lock && fcntl(fileno(lock), F_SETLK, &range) == 0);
    pty *last = named("bea");
    ASSERT_SHOWS(last, "You are bea.");
    assert_refused(named("cy"), "too many guests are playing");
    fclose(lock);
    pty_close(last);

    run_output(run_shell("cd '%s/guests' && mkdir $(seq -f n%%g %d)", folder, GUEST_MAX_NAMES - 2));
    assert_refused(named("cy"), "no room for new guests");
    last = named("ann");
    ASSERT_SHOWS(last, "You are ann.");
    pty_close(last);
    pty_close(owner);
}
END_TEST

START_TEST(an_idle_guest_is_logged_out_and_loses_nothing)
{
    begin();
    pty *t = named("ann");
    start_small_maze(t);
    pty_keys(t, "d");
    const player_status before = player_read(t);
    pty_close(t);

    t = start(PTY_LIST("guest", folder, "--name", "ann", "--idle", "2"), NULL);
    pty_send(t, "\r");
    ck_assert_int_eq(pty_wait(t), 0);
    ASSERT_SHOWS(t, "no key was pressed");
    ck_assert(pty_restored(t));
    pty_close(t);
    t = named("ann");
    pty_keys(t, "\r");
    ck_assert_int_eq(player_read(t).orientation.facing, before.orientation.facing);
    pty_close(t);
    pty_close(owner);
}
END_TEST

START_TEST(a_huge_terminal_is_used_only_in_part)
{
    begin();
    pty *t = pty_idle(pty_start((pty_options){.args = PTY_LIST("guest", folder, "--name", "ann"),
                                              .rows = GUEST_MAX_SCREEN_SIDE + 50}));
    ck_assert_int_eq(player_find(t, "q quit").y, GUEST_MAX_SCREEN_SIDE - 1);
    pty_close(t);
    pty_close(owner);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("guest", a_key_is_asked_for_a_name_once, one_key_in_two_sessions_gets_one_name,
                    a_login_without_a_key_is_refused, a_guest_has_only_the_menu_and_their_own_files,
                    an_editors_save_does_not_open, mazes_games_and_files_are_limited,
                    a_long_game_saves_within_the_limit_on_files, sessions_and_names_are_limited,
                    an_idle_guest_is_logged_out_and_loses_nothing,
                    a_huge_terminal_is_used_only_in_part);
}
