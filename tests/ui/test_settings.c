/* The settings screen. */
#include "config/settings.h"
#include "support/saves.h"
#include "ui/grounds.h"

#include <stdio.h>

/* Moves down to the row of that name. */
static void choose_row(pty *t, const char *label)
{
    for (int tries = 0; tries < 40; tries++) {
        const meiro_point at = player_find(t, label);
        if (pty_cell_at(t, at.x, at.y).reverse)
            return;
        pty_keys(t, PTY_DOWN);
    }
    ck_abort_msg("no row %s on\n%s", label, pty_screen(t));
}

static void change(pty *t, const char *label)
{
    char padded[32];
    snprintf(padded, sizeof padded, " %s ", label);
    choose_row(t, padded);
    pty_keys(t, PTY_RIGHT);
}

/* Starts the same maze afresh in the home of `t`. */
static pty *restart(const pty *t)
{
    return player_start(winding, (pty_options){.home = pty_home(t)});
}

static const struct {
    setting which;
    bool in_view;
} visible[] = {
    {SETTING_STYLE, true},        {SETTING_WALL_COLOR, true},  {SETTING_SHADING, true},
    {SETTING_TRANSPARENCY, true}, {SETTING_LINE_WEIGHT, true}, {SETTING_CORNER_SIZE, true},
    {SETTING_COLOR, true},        {SETTING_MAP, false},        {SETTING_BEARING, false},
    {SETTING_MOUSE, false},       {SETTING_DESCRIBE, false}};

START_TEST(a_change_shows_at_once_and_again_after_a_restart)
{
    pty *t = player_start(winding, (pty_options){0});
    const uint64_t before = pty_digest(t, 80, 24);
    pty_keys(t, ",");
    /* The view from the start has no colour of its own to lose. */
    if (visible[_i].which == SETTING_COLOR)
        change(t, "wall-color");
    const uint64_t preview = view_digest(t);
    change(t, setting_table[visible[_i].which].name);
    ck_assert(!visible[_i].in_view || view_digest(t) != preview);
    pty_keys(t, PTY_ESCAPE);
    const uint64_t after = pty_digest(t, 80, 24);
    ck_assert_uint_ne(after, before);
    ck_assert_int_eq(pty_status(t).mouse, visible[_i].which != SETTING_MOUSE);
    pty_keys(t, "q");
    pty *again = restart(t);
    ck_assert_uint_eq(pty_digest(again, 80, 24), after);
    pty_close(again);
    pty_close(t);
}
END_TEST

START_TEST(the_rules_of_movement_change_at_once_and_survive_a_restart)
{
    pty *games[2] = {player_start(winding, (pty_options){0})};
    pty_keys(games[0], ",");
    change(games[0], "auto-level");
    change(games[0], "ghost");
    pty_keys(games[0], PTY_ESCAPE);
    games[1] = restart(games[0]);
    for (int i = 2; i-- > 0;) {
        pty_keys(games[i], "Drr");
        ASSERT_STATUS(games[i], "X:0 Y:1 Z:0  Facing:west  Top:down  Steps:1");
        pty_close(games[i]);
    }
}
END_TEST

START_TEST(the_users_own_lines_stay_and_options_are_not_written)
{
    pty *t = PTY_MEIRO("--version");
    const char *path = player_write(pty_home(t), ".config/meiro/config",
                                    "# Mine.\n\nshading = off\n  # And this.\nbearing=off");
    pty *game = PLAYER_AGAIN(t, "play", "--ghost", "on");
    pty_keys(game, ",");
    change(game, "shading");
    change(game, "animation");
    const char expected[] =
        "# Mine.\n\nshading = on\n  # And this.\nbearing=off\nanimation = off\n";
    const file_image kept = saves_read(path);
    ck_assert_msg(kept.size == strlen(expected) && memcmp(kept.data, expected, kept.size) == 0,
                  "the file holds\n%.*s", (int)kept.size, kept.data);
    free(kept.data);
    pty_close(game);
    pty_close(t);
}
END_TEST

START_TEST(fine_styles_give_way_to_ascii_without_utf8)
{
    pty *plain = PLAY_STILL(winding, NULL);
    pty *t =
        player_start(winding, (pty_options){.args = PTY_LIST("--style", _i ? "braille" : "unicode"),
                                            .env = PTY_LIST("LANG=C")});
    ck_assert_uint_eq(pty_digest(t, 80, 24), pty_digest(plain, 80, 24));
    pty_close(t);
    pty_close(plain);
}
END_TEST

/* Leaves the settings screen at its last row, with that size typed in. */
static pty *ask_for_maze(const char *x, const char *y, const char *z)
{
    pty *t = PLAY_STILL(winding, NULL);
    pty_keys(t, "w,");
    choose_row(t, " X ");
    for (const char *const *side = PTY_LIST(x, y, z); *side; side++) {
        pty_keys(t, *side);
        pty_keys(t, PTY_DOWN);
    }
    return t;
}

START_TEST(a_new_maze_has_the_size_that_was_typed)
{
    pty *t = ask_for_maze("1", "1", "12");
    pty_keys(t, "\r");
    ASSERT_SHOWS(t, "12 levels");
    pty_keys(t, "<<<<<<<<<<<");
    ASSERT_SHOWS(t, "You reached the goal");
    pty_close(t);
}
END_TEST

START_TEST(a_size_past_the_limits_is_refused_and_the_game_goes_on)
{
    pty *t = _i ? ask_for_maze("9999", "9999", "9999") : ask_for_maze("1", "1", "1");
    pty_keys(t, "\r");
    ASSERT_SHOWS(t, "cells");
    pty_keys(t, "\r");
    pty_keys(t, PTY_ESCAPE);
    ASSERT_STATUS(t, "X:1 Y:0 Z:0  Facing:east  Top:up  Steps:1");
    pty_close(t);
}
END_TEST

START_TEST(a_large_maze_shows_its_progress_and_escape_returns_to_the_game)
{
    pty *t = ask_for_maze("640", "640", "640");
    pty_send(t, "\r");
    pty_expect(t, "%");
    pty_send(t, PTY_ESCAPE);
    pty_expect_gone(t, "%");
    ASSERT_STATUS(pty_idle(t), "X:1 Y:0 Z:0  Facing:east  Top:up  Steps:1");
    pty_close(t);
}
END_TEST

START_TEST(one_can_quit_while_a_maze_is_being_made)
{
    pty *t = ask_for_maze("640", "640", "640");
    pty_send(t, "\r");
    pty_expect(t, "%");
    pty_send(t, "q");
    ck_assert_int_eq(pty_wait(t), 0);
    pty *again = PLAYER_AGAIN(t, "resume");
    ASSERT_STATUS(again, "X:1 Y:0 Z:0  Facing:east  Top:up  Steps:1");
    pty_close(again);
    pty_close(t);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("settings", the_rules_of_movement_change_at_once_and_survive_a_restart,
                 the_users_own_lines_stay_and_options_are_not_written,
                 a_new_maze_has_the_size_that_was_typed, one_can_quit_while_a_maze_is_being_made,
                 a_large_maze_shows_its_progress_and_escape_returns_to_the_game);
    suite_add_loop(suite, a_change_shows_at_once_and_again_after_a_restart, COUNT_OF(visible));
    suite_add_loop(suite, fine_styles_give_way_to_ascii_without_utf8, 2);
    suite_add_loop(suite, a_size_past_the_limits_is_refused_and_the_game_goes_on, 2);
    return suite;
}
