/* Keyboards and terminals of every kind, in the real program. */
#include "support/player.h"
#include "support/suite.h"

#include <poll.h>
#include <stdlib.h>

#define CORRIDOR "play", "--size", "40x1", "--animation", "off"

START_TEST(the_numpad_moves_with_num_lock_on)
{
    pty *t = PTY_MEIRO(CORRIDOR);
    pty_keys(t, "88824");
    ASSERT_STATUS(t, "X:2 Y:0 Z:0  Facing:north  Top:up  Steps:4");
    pty_keys(t, "69");
    ASSERT_SHOWS(t, "Facing:up");
    pty_close(t);
}

static const struct {
    const char *screen, *key, *notice;
} strays[] = {
    {"", "\u0446", "Is the keyboard layout Latin?"},
    {"", "\uff57", "Is an input method on?"},
    {"", "\u3042", "Is an input method on?"},
    {"", "S", "No action for S. Is Caps Lock on?"},
    {"", "%", "No action for %. ? is help."},
    {"", "\033w", "Keys with Alt have no action."},
    {"m", "\u0446", "Is the keyboard layout Latin?"},
    {"M", "W", "Is Caps Lock on?"},
    {"?", "\033[15~", "No action for F5."},
};

START_TEST(a_key_with_no_action_says_why_until_the_next)
{
    pty *t = pty_idle(pty_start((pty_options){.args = PTY_LIST(CORRIDOR), .cols = 40, .rows = 12}));
    pty_keys(t, strays[_i].screen);
    pty_keys(t, strays[_i].key);
    ASSERT_SHOWS(t, strays[_i].notice);
    pty_keys(t, PTY_DOWN);
    ASSERT_HIDES(t, strays[_i].notice);
    pty_close(t);
}

static const char *const alt_keys[] = {"\033P", "\033[", "\033]", "\033_", "\033^", "\033O"};

START_TEST(keys_work_after_one_with_alt)
{
    pty *t = PTY_MEIRO(CORRIDOR);
    pty_keys(t, alt_keys[_i]);
    pty_keys(t, "w");
    ASSERT_SHOWS(t, "Steps:1");
    pty_send(t, alt_keys[_i]);
    for (int i = 0; i < 25; i++) {
        pty_send(t, "w");
        poll(NULL, 0, 33);
    }
    ck_assert_uint_gt(player_read(pty_idle(t)).steps, 10);
    pty_close(t);
}

START_TEST(gnu_screen_gets_no_mouse_so_that_escape_works)
{
    pty *t = pty_idle(pty_start(
        (pty_options){.args = PTY_LIST(CORRIDOR), .env = PTY_LIST("TERM=screen"), .mute = true}));
    ck_assert_ptr_nonnull(strstr(pty_output(t), "\033[>c"));
    pty_keys(t, _i ? "\033[>83;40900;0c" : "\033[>84;0;0c"); /* screen's answer, or tmux's */
    ck_assert(pty_status(t).mouse == !_i);
    pty_close(t);
}

START_TEST(an_unbound_action_has_no_hint)
{
    pty *first = pty_idle(pty_start((pty_options){.args = PTY_LIST(CORRIDOR), .cols = 160}));
    const meiro_point hint = player_find(first, "M menu");
    player_write(pty_home(first), ".config/meiro/config", "bind menu =\nbind climb-up =\n");
    pty *t = pty_idle(
        pty_start((pty_options){.args = PTY_LIST(CORRIDOR), .cols = 160, .home = pty_home(first)}));
    ASSERT_HIDES(t, "no key");
    ASSERT_HIDES(t, "menu");
    ASSERT_SHOWS(t, "  > climb");
    pty_click(t, hint.x, hint.y);
    ASSERT_HIDES(t, "Continue");
    pty_close(t);
    pty_close(first);
}

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("keys", the_numpad_moves_with_num_lock_on, an_unbound_action_has_no_hint);
    suite_add_loop(suite, a_key_with_no_action_says_why_until_the_next, COUNT_OF(strays));
    suite_add_loop(suite, keys_work_after_one_with_alt, COUNT_OF(alt_keys));
    suite_add_loop(suite, gnu_screen_gets_no_mouse_so_that_escape_works, 2);
    return suite;
}
