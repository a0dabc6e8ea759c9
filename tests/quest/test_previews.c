/* What the screen says before a move that could be regretted. */
#include "quest/played.h"
#include "support/suite.h"

static const char two_levels[] =
    "meiro 2\nlevel 0\n" ROW_OF_5("|###|###|^  |###|###|") "level 1\n" ROW_OF_5(
        "|###|###|^v |###|###|") "level 2\n" ROW_OF_5("| S   n  v        G |");

START_TEST(the_hint_says_when_a_shove_would_kill)
{
    pty *t = start("warrior", two_levels);
    player_face(t, MEIRO_EAST);
    ASSERT_SHOWS(t, "Space shove (may kill)");
    player_face(t, MEIRO_NORTH);
    ASSERT_HIDES(t, "shove (");
    pty_close(t);
}
END_TEST

START_TEST(exploring_takes_one_step_while_hunted_when_asked_again)
{
    pty *t =
        start("warrior", "meiro 1\nlevel 0\n+---+---+---+---+---+---+---+---+\n"
                         "| N           S   H   H   H   G |\n+---+---+---+---+---+---+---+---+\n");
    player_face(t, MEIRO_EAST);
    pty_keys(t, "o");
    ASSERT_SHOWS(t, "Ask again for one step");
    ck_assert_uint_eq(player_read(t).steps, 0);
    for (uint32_t steps = 1; steps <= 2; steps++) {
        pty_keys(t, "o");
        ck_assert_uint_eq(player_read(t).steps, steps);
    }
    pty_close(t);
}
END_TEST

START_TEST(a_drop_into_an_attack_needs_its_key_again)
{
    pty *t = start("warrior",
                   "meiro 2\nlevel 0\n" ROW_OF_5("|###|^i           G |") "level 1\n" ROW_OF_5(
                       "|###|vS |###|###|###|"));
    pty_keys(t, "c");
    ASSERT_SHOWS(t, "You would land in fire. Press c again");
    ASSERT_SHOWS(t, "Z:1  Facing");
    pty_close(t);
}
END_TEST

START_TEST(the_hint_says_when_a_shove_would_leave_an_attack_due)
{
    pty *t = start("warrior", ROW_OF_5("| N   S           G |"));
    player_face(t, MEIRO_WEST);
    ASSERT_SHOWS(t, "Space shove (won't save you)");
    pty_close(t);
}
END_TEST

START_TEST(a_tip_is_called_a_guess_if_something_falls_out_of_sight)
{
    pty *t = start("warrior", "meiro 2\nlevel 0\n+---+---+---+---+---+---+---+\n"
                              "| G   S                   n |\n+---+---+---+---+---+---+   "
                              "+\n|###|###|###|###|###|###|   |\n+---+---+---+---+---+---+---+\n");
    player_face(t, MEIRO_SOUTH);
    pty_keys(t, "t");
    ASSERT_SHOWS(t, "Tip south? Probably: Goblin");
    pty_keys(t, "d");
    ASSERT_SHOWS(t, "Tip west? Goblin");
    pty_close(t);
}
END_TEST

START_TEST(a_blow_at_an_ember_needs_its_key_again)
{
    pty *t = start("archer", "meiro 2\n" ROW_OF_5("| G   S   i         |"));
    player_face(t, MEIRO_EAST);
    pty_keys(t, "w");
    ASSERT_SHOWS(t, "cost you 6 health");
    ASSERT_SHOWS(t, "Health 18/18");
    pty_keys(t, PTY_UP);
    ASSERT_HIDES(t, "Health 18/18");
    pty_close(t);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("quest previews", the_hint_says_when_a_shove_would_kill,
                    exploring_takes_one_step_while_hunted_when_asked_again,
                    a_drop_into_an_attack_needs_its_key_again,
                    the_hint_says_when_a_shove_would_leave_an_attack_due,
                    a_tip_is_called_a_guess_if_something_falls_out_of_sight,
                    a_blow_at_an_ember_needs_its_key_again);
}
