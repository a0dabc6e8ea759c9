/* Tables on the real program, with several terminals. */
#include "game/diamond/computer.h"
#include "support/run.h"
#include "support/suite.h"
#include "support/tables.h"
#include "view/board.h"

#include <stdio.h>
#include <stdlib.h>

#define RACE                                                                                       \
    PTY_LIST("host", "race", "--size", "4x4x2", "--seed", "3", "--open", "--animation", "off")
#define DIAMOND PTY_LIST("host", "diamond", "--open", "--seed", "1", "--animation", "off")

static void explore_until(pty *t, const char *text)
{
    while (!pty_shows(t, text))
        pty_keys(t, "o");
}

START_TEST(a_race_of_four_ends_with_places_and_routes)
{
    pty *t[4];
    tables_enter();
    tables_begin(t, 4, RACE, "Steps:0");
    ck_assert(pty_shows(t[3], "1 ann 0  2 bob 0  3 cy 0  4 dee 0"));
    explore_until(t[2], "You finished 1st");
    pty_expect(t[0], "cy 1st");
    pty_send(t[2], "F");
    pty_expect(t[2], "Watching dee");
    explore_until(t[0], "You finished 2nd");
    explore_until(t[3], "You finished 3rd");
    explore_until(t[1], "cy wins the race");
    for (int i = 0; i < 4; i++) {
        pty_expect(t[i], "Routes: everyone");
        pty_idle(t[i]);
        ck_assert(pty_shows(t[i], "2nd: ann") && pty_shows(t[i], "4th: bob"));
    }
    pty_keys(t[1], "\t\t");
    ck_assert(pty_shows(t[1], "Routes: bob") && pty_shows(t[1], " 2 |"));
    tables_leave(t, 4);
    pty *scores = tables_start(0, PTY_LIST("scores"));
    pty_expect(scores, "Race in 4x4x2 seed 3: 2");
    pty_close(scores);
}
END_TEST

START_TEST(runners_see_how_the_other_is_turned)
{
    pty *t[2];
    char maze[128];
    snprintf(maze, sizeof maze, "%s/hall", tables_enter());
    run_output(run_shell("printf '%%s\\n' 'meiro 1' 'level 0' +---+---+---+---+ "
                         "'| S           G |' +---+---+---+---+ >%s",
                         maze));
    tables_begin(t, 2, PTY_LIST("host", "race", maze, "--open"), "Steps:0");
    pty_send(t[1], "w");
    pty_expect(t[0], "( ### )");
    pty_expect(t[0], "bob is 1 cell ahead.");
    pty_send(t[1], "a");
    pty_expect(t[0], "( <o  )");
    pty_send(t[1], "a");
    pty_expect(t[0], "( o_o )");
    pty_send(t[1], "]");
    pty_expect(t[0], "( o_o )| 2 |");
    pty_send(t[1], "!");
    pty_expect(t[0], "bob: here!");
    pty_idle(t[0]);
    ck_assert(pty_shows(t[0], "@>  2"));
    pty_send(t[1], "s");
    pty_expect(t[0], "@>  !   2");
    tables_leave(t, 2);
}
END_TEST

START_TEST(the_host_lets_in_refuses_and_removes)
{
    tables_enter();
    pty *ann = tables_start(0, PTY_LIST("host", "race"));
    pty_expect(ann, "It takes 2 to start");
    pty *bob = tables_start(1, PTY_LIST("join", "ann"));
    pty_expect(bob, "Waiting for ann to let you in");
    pty_expect(ann, "bob knocks to play");
    pty_send(ann, "n");
    pty_expect_gone(ann, "knocks");
    ck_assert_int_eq(pty_wait(bob), 2);
    ck_assert(pty_shows(bob, "meiro: the host did not let you in"));
    pty_close(bob);

    bob = tables_start(1, PTY_LIST("join", "ann"));
    pty_expect(ann, "bob knocks to play");
    pty_send(ann, "y");
    pty_expect(ann, "Enter starts the game");
    pty_send(ann, "\r");
    pty_expect(bob, "Steps:0");
    pty *cy = tables_start(2, PTY_LIST("watch", "ann"));
    pty_expect(ann, "cy knocks to watch");
    pty_send(ann, "y");
    pty_expect(cy, "Watching ann");
    pty_send(cy, "w");
    pty_expect(cy, "You are only watching.");
    pty_send(cy, "/go %s bob\r");
    pty_expect(bob, "cy (watching): go %s bob");

    pty_send(ann, "Tjj\rj\r");
    ck_assert_int_eq(pty_wait(bob), 2);
    ck_assert(pty_shows(bob, "the host removed you"));
    pty_expect(cy, "bob out");
    pty_close(bob);
    tables_leave((pty *[]){ann, cy}, 2);
}
END_TEST

START_TEST(a_line_of_chat_goes_on_when_the_game_begins)
{
    tables_enter();
    pty *ann = tables_start(0, RACE);
    pty_expect(ann, "Lobby");
    pty *bob = tables_start(1, PTY_LIST("join", "ann"));
    pty_expect(bob, "Lobby");
    pty_send(bob, "/not so ");
    pty_expect(bob, "Say: not so");
    pty_expect(ann, "Enter starts");
    pty_send(ann, "\r");
    pty_expect(bob, "Steps:0");
    pty_send(bob, "quick\r");
    pty_expect(ann, "bob: not so quick");
    tables_leave((pty *[]){ann, bob}, 2);
}
END_TEST

static void choose(pty *t, const char *text)
{
    int x, y;
    pty_expect(t, text);
    pty_idle(t);
    ck_assert(pty_find(t, text, &x, &y));
    pty_click(t, x, y);
}

START_TEST(the_title_menu_hosts_and_lists_tables)
{
    tables_enter();
    pty *ann = tables_start(0, PTY_LIST(NULL));
    choose(ann, "Tables...");
    choose(ann, "Host: diamond");
    choose(ann, "Anyone");
    pty_expect(ann, "Lobby: ann's diamond (open)");
    ck_assert_str_eq(run_output(run_shell("MEIRO_TABLES=%s meiro join", getenv("MEIRO_TABLES"))),
                     "ann\tdiamond\n");
    pty *bob = tables_start(1, PTY_LIST(NULL));
    pty_expect(bob, "ann's diamond");
    choose(bob, "Tables...");
    pty_keys(bob, "\r\r");
    pty_expect(bob, "Waiting for ann to start");
    tables_leave((pty *[]){ann, bob}, 2);
}
END_TEST

START_TEST(a_table_is_resumed_another_day)
{
    pty *t[2];
    tables_enter();
    tables_begin(t, 2, RACE, "Steps:0");
    pty_keys(t[1], "w");
    tables_leave(t, 2);
    t[1] = tables_start(1, PTY_LIST("resume"));
    ck_assert_int_eq(pty_wait(t[1]), 2);
    ck_assert(pty_shows(t[1], "only ann can resume"));
    pty_close(t[1]);
    t[0] = tables_start(0, PTY_LIST("resume"));
    pty_expect(t[0], "bob away");
    t[1] = tables_start(1, PTY_LIST("resume"));
    pty_expect(t[1], "Steps:1");

    /* The host leaves, and the other plays on. */
    ck_assert_int_eq(pty_leave(t[0], "q"), 0);
    pty_close(t[0]);
    pty_expect(t[1], "ann away");
    pty_send(t[1], "s");
    pty_expect(t[1], "Steps:2");
    tables_leave(t + 1, 1);
}
END_TEST

static long switches_of(pid_t process)
{
    return atol(run_output(
        run_shell("awk '/ctxt_switches/ { n += $2 } END { print n }' /proc/%d/status", process)));
}

START_TEST(an_idle_table_never_wakes)
{
    pty *t[2];
    tables_enter();
    tables_begin(t, 2, RACE, "Steps:0");
    const pid_t table = tables_pid();
    pty_keys(t[0], "a");
    run_output(run_shell("sleep 0.3"));
    const long before = switches_of(table);
    run_output(run_shell("sleep 1.5"));
    ck_assert_int_eq(switches_of(table), before);
    tables_leave(t, 2);
}
END_TEST

/* Clicks a point of the board. It lies where a screen of 80 by 24 has it. */
static void click_point(pty *t, diamond_point point)
{
    board_layout layout = {0};
    board_fit(&layout, (rect){(80 - BOARD_COLS - 29) / 2, 0, BOARD_COLS, BOARD_ROWS + 2}, point,
              false);
    for (int y = 0; y < 24; y++)
        for (int x = 0; x < 80; x++)
            if (board_point_at(&layout, x, y) == point &&
                board_point_at(&layout, x + 1, y) == point) {
                pty_click(t, x, y);
                return;
            }
    ck_abort_msg("the point is not on the screen");
}

START_TEST(diamond_for_three_is_played_to_its_end)
{
    pty *t[3];
    diamond_game game;
    tables_enter();
    tables_begin(t, 3, DIAMOND, "Round 1");
    ck_assert(pty_shows(t[1], "ann is moving."));
    diamond_start(&game, (bool[DIAMOND_SIDES]){true, true, true}, 1);
    for (diamond_side side; (side = diamond_turn(&game)) != DIAMOND_NOBODY;) {
        const diamond_move move = diamond_choose(&game);
        pty_expect(t[side], " to move");
        click_point(t[side], move.from);
        click_point(t[side], move.to);
        ck_assert(diamond_play(&game, move));
    }
    char verdict[32];
    snprintf(verdict, sizeof verdict, "%s wins", tables_names[diamond_winner(&game)]);
    for (int i = 0; i < 3; i++)
        pty_expect(t[i], verdict);
    tables_leave(t, 3);
}
END_TEST

START_TEST(help_lists_no_key_that_a_table_refuses)
{
    pty *t[2];
    tables_enter();
    for (int race = 0; race < 2; race++) {
        tables_begin(t, 2, race ? RACE : DIAMOND, race ? "Steps:0" : "Round 1");
        pty_send(t[1], "?");
        pty_expect(t[1], "say a line");
        pty_idle(t[1]);
        ck_assert(!pty_shows(t[1], "undo") && !pty_shows(t[1], "hint"));
        tables_leave(t, 2);
    }
}
END_TEST

START_TEST(the_computer_takes_the_empty_side)
{
    pty *t[2];
    tables_enter();
    tables_begin(t, 2, DIAMOND, "Round 1");
    for (int i = 0; i < 2; i++) {
        pty_expect(t[i], " to move");
        pty_keys(t[i], "\t\r\t\r");
    }
    pty_expect(t[1], "Round 2");
    pty_expect(t[0], "Yellow to move");
    ck_assert(pty_shows(t[0], "computer"));
    tables_leave(t, 2);
}
END_TEST

START_TEST(a_hero_joins_a_quest_late_and_it_is_played_to_its_end)
{
    pty *t[2];
    char world[128];
    snprintf(world, sizeof world, "%s/world", tables_enter());
    run_output(run_shell("printf '%%s\\n' 'meiro 1' 'level 0' +---+---+---+---+ "
                         "'| S   R       G |' +---+---+---+---+ >%s",
                         world));
    tables_begin(t, 1, PTY_LIST("host", "quest", world, "--open", "--animation", "off"), "Health");
    t[1] = tables_start(1, PTY_LIST("join", "ann", "--hero", "archer", "--animation", "off"));
    pty_expect(t[1], "Space shoot");
    pty_expect(t[0], "2 bob");
    pty_send(t[1], "w");
    pty_expect(t[1], "Take the");
    pty_idle(t[1]);
    pty_keys(t[1], "\r");
    pty_keys(t[1], "\r");
    ck_assert(pty_shows(t[1], "Moves 0 of"));
    pty_keys(t[1], "\t\r\t\r");
    ck_assert(pty_shows(t[1], "Moves 1 of") && pty_shows(t[1], "1 ann"));

    /* The other is still in the puzzle, and holds nobody up. */
    for (int i = 0; i < 3; i++) {
        pty_keys(t[0], "w");
        if (pty_shows(t[0], "Take the"))
            pty_keys(t[0], PTY_ESCAPE);
    }
    pty_expect(t[0], "The party reached the goal");
    pty_expect(t[1], "The party reached the goal");
    tables_leave(t, 2);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("tables on screen", a_race_of_four_ends_with_places_and_routes,
                    runners_see_how_the_other_is_turned, the_host_lets_in_refuses_and_removes,
                    a_line_of_chat_goes_on_when_the_game_begins,
                    the_title_menu_hosts_and_lists_tables, a_table_is_resumed_another_day,
                    an_idle_table_never_wakes, diamond_for_three_is_played_to_its_end,
                    the_computer_takes_the_empty_side, help_lists_no_key_that_a_table_refuses,
                    a_hero_joins_a_quest_late_and_it_is_played_to_its_end);
}
