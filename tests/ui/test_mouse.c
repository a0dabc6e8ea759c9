#include "ui/grounds.h"

#include <signal.h>

/* The middle of the view at 80x24. */
enum { MIDDLE_X = 20, MIDDLE_Y = 10 };

static const char *const terms[] = {"TERM=xterm-256color", "TERM=xterm", "TERM=tmux-256color",
                                    "TERM=screen"};

static pty *start_under(int term, const char *drawing)
{
    return player_start(drawing, (pty_options){.args = PTY_LIST("--animation", "off"),
                                               .env = PTY_LIST(terms[term])});
}

static void mouse(pty *t, pty_action action, int x, int y)
{
    pty_mouse(t, action, x, y);
    pty_idle(t);
}

START_TEST(a_click_in_the_view_advances)
{
    pty *t = start_under(_i, crossing);
    pty_click(t, MIDDLE_X, MIDDLE_Y);
    ASSERT_STATUS(t, "X:1 Y:0 Z:1  Facing:north  Top:up  Steps:1");
    pty_close(t);
}
END_TEST

/* The walls follow the pointer, so the view turns the other way. */
static const struct {
    int right, down;
    meiro_dir facing;
} drags[] = {{-16, 0, MEIRO_EAST}, {16, 0, MEIRO_WEST},  {0, 8, MEIRO_UP},    {0, -8, MEIRO_DOWN},
             {5, 0, MEIRO_NORTH},  {0, -2, MEIRO_NORTH}, {-16, 2, MEIRO_EAST}};

START_TEST(a_drag_swings_the_view_and_its_release_snaps_to_the_nearest_pose)
{
    const int x = MIDDLE_X + drags[_i].right, y = MIDDLE_Y + drags[_i].down;
    pty *t = player_start(crossing, (pty_options){.env = PTY_LIST(terms[_i % COUNT_OF(terms)])});
    pty *by_keys = start_under(_i % COUNT_OF(terms), crossing);
    const uint64_t before = view_digest(t);
    player_face(by_keys, drags[_i].facing);
    mouse(t, PTY_PRESS, MIDDLE_X, MIDDLE_Y);
    mouse(t, PTY_DRAG, x, y);
    ASSERT_STATUS(t, CROSSING_START);
    ck_assert(view_digest(t) != before && view_digest(t) != view_digest(by_keys));
    mouse(t, PTY_RELEASE, x, y);
    ck_assert_int_eq(player_read(t).orientation.facing, drags[_i].facing);
    ck_assert_uint_eq(player_read(t).steps, 0);
    ck_assert_uint_eq(view_digest(t), view_digest(by_keys));
    pty_close(by_keys);
    pty_close(t);
}
END_TEST

START_TEST(each_button_is_lit_while_pressed_and_then_does_what_its_key_does)
{
    static const char *const buttons[][2] = {
        {"[forward]", "w"}, {"[left]", "a"}, {"[up]", "r"}, {"[right]", "d"}, {"[down]", "f"}};
    pty *t = start_under(_i, crossing), *by_keys = start_under(_i, crossing);
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        const meiro_point at = player_find(t, buttons[i][0]);
        mouse(t, PTY_PRESS, at.x + 1, at.y);
        ck_assert(pty_cell_at(t, at.x + 1, at.y).reverse);
        mouse(t, PTY_RELEASE, at.x + 1, at.y);
        ck_assert(!pty_cell_at(t, at.x + 1, at.y).reverse);
        pty_keys(by_keys, buttons[i][1]);
        ck_assert_uint_eq(pty_digest(t, 80, 24), pty_digest(by_keys, 80, 24));
    }
    pty_close(by_keys);
    pty_close(t);
}
END_TEST

START_TEST(sliding_off_a_button_takes_the_press_back)
{
    pty *t = PLAY_STILL(crossing, NULL);
    const meiro_point at = player_find(t, "[forward]");
    mouse(t, PTY_PRESS, at.x, at.y);
    mouse(t, PTY_DRAG, MIDDLE_X, MIDDLE_Y);
    mouse(t, PTY_RELEASE, MIDDLE_X, MIDDLE_Y);
    ASSERT_STATUS(t, CROSSING_START);
    ck_assert(!pty_cell_at(t, at.x, at.y).reverse);
    pty_close(t);
}
END_TEST

/* So many cells east and south of the player. */
static void click_map(pty *t, int east, int south)
{
    const meiro_point at = player_find(t, "@");
    pty_click(t, at.x + 4 * east, at.y + 2 * south);
}

START_TEST(a_click_on_either_map_walks_to_a_seen_cell_and_to_no_other)
{
    pty *t = start_under(_i, winding);
    click_map(t, 3, 1);
    ck_assert_uint_eq(player_read(t).steps, 0);
    click_map(t, 3, 0);
    ASSERT_STATUS(t, "X:3 Y:0 Z:0  Facing:east  Top:up  Steps:3");
    pty_keys(t, "m");
    click_map(t, 0, 1);
    ASSERT_STATUS(t, "X:3 Y:1 Z:0  Facing:south  Top:up  Steps:4");
    pty_close(t);
}
END_TEST

START_TEST(a_ghost_jumps_to_the_cell_that_is_clicked)
{
    pty *t = PLAY_STILL(winding, "--ghost", "on");
    pty_keys(t, "wwwDs");
    click_map(t, 0, -1);
    ASSERT_STATUS(t, "X:2 Y:0 Z:0  Facing:east  Top:up  Steps:6");
    pty_close(t);
}
END_TEST

START_TEST(menus_and_hints_take_clicks)
{
    pty *t = pty_idle(pty_start((pty_options){.env = PTY_LIST(terms[_i])}));
    player_click(t, "Settings");
    player_click(t, "shading");
    ck_assert_ptr_nonnull(strstr(pty_row(t, player_find(t, "shading").y), "off"));
    player_click(t, "Esc");
    player_click(t, "New maze");
    player_click(t, "5x5x2");
    ASSERT_SHOWS(t, "2 levels");
    player_click(t, "q quit");
    ck_assert_int_eq(pty_wait(t), 0);
    pty_close(t);
}
END_TEST

START_TEST(the_model_turns_by_keys_and_by_a_drag)
{
    pty *t = PLAY_STILL(winding, "--map", "all");
    pty_keys(t, "v");
    const uint64_t first = pty_digest(t, 80, 24);
    pty_keys(t, PTY_RIGHT);
    const uint64_t second = pty_digest(t, 80, 24);
    ck_assert_uint_ne(second, first);
    mouse(t, PTY_PRESS, 40, 12);
    mouse(t, PTY_DRAG, 52, 12);
    ck_assert_uint_ne(pty_digest(t, 80, 24), second);
    pty_close(t);
}
END_TEST

START_TEST(reporting_is_off_after_every_way_out)
{
    static const struct {
        const char *keys;
        int signal;
    } ways[] = {{"q", 0},  {"\003", 0},   {">Dq", 0},   {"Mq", 0},   {",q", 0},
                {"mq", 0}, {"", SIGTERM}, {"", SIGHUP}, {"", SIGINT}};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        pty *t = start_under(_i * 2, crossing);
        ck_assert(pty_status(t).mouse);
        pty_send(t, ways[i].keys);
        if (ways[i].signal)
            pty_signal(t, ways[i].signal);
        pty_wait(t);
        ck_assert_msg(!pty_status(t).mouse && pty_restored(t), "way out %d", i);
        pty_close(t);
    }
}
END_TEST

START_TEST(reporting_is_off_during_a_suspend_and_back_after_it)
{
    pty *t = start_under(_i, crossing);
    pty_send(t, "\032");
    while (!pty_status(pty_idle(t)).stopped)
        continue;
    ck_assert(!pty_status(t).mouse && pty_restored(t));
    pty_foreground(t);
    pty_expect(t, "Steps:0");
    pty_click(pty_idle(t), MIDDLE_X, MIDDLE_Y);
    ck_assert_uint_eq(player_read(t).steps, 1);
    pty_close(t);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("mouse", sliding_off_a_button_takes_the_press_back,
                 a_ghost_jumps_to_the_cell_that_is_clicked, the_model_turns_by_keys_and_by_a_drag);
    const TTest *const under_each[] = {
        a_click_in_the_view_advances,
        each_button_is_lit_while_pressed_and_then_does_what_its_key_does,
        a_click_on_either_map_walks_to_a_seen_cell_and_to_no_other, menus_and_hints_take_clicks,
        reporting_is_off_during_a_suspend_and_back_after_it};
    for (int i = 0; i < COUNT_OF(under_each); i++)
        suite_add_loop(suite, under_each[i], COUNT_OF(terms));
    suite_add_loop(suite, a_drag_swings_the_view_and_its_release_snaps_to_the_nearest_pose,
                   COUNT_OF(drags));
    suite_add_loop(suite, reporting_is_off_after_every_way_out, 2);
    return suite;
}
