/* The real program on a terminal, beside the test's own copy of the quest. */
#include "quest/played.h"
#include "support/quest_bot.h"
#include "support/quests.h"
#include "support/run.h"
#include "support/suite.h"
#include "view/board.h"
#include "view/words.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

static quest game;

static void assert_in_step(pty *t)
{
    const player_status status = player_read(t);
    const quest_thing *self = &game.world.things[0];
    char health[32];
    snprintf(health, sizeof health, "Health %d/", self->health);
    ck_assert_uint_eq(meiro_maze_cell(game.world.maze, status.at), self->at.cell);
    ck_assert_int_eq(status.steps, game.world.tally.steps);
    ASSERT_SHOWS(t, health);
}

/* Types the bot's next command, answers what the program asks, and gives it to the copy too. */
static void play_a_command(pty *t)
{
    static const char *const keys[QUEST_VERBS] = {
        [QUEST_STEP] = "w", [QUEST_FACE] = "",  [QUEST_WAIT] = ".",  [QUEST_SHOOT] = " ",
        [QUEST_DROP] = "c", [QUEST_TIP] = "tt", [QUEST_DRINK] = "e", [QUEST_DIG] = "b"};
    static quest_bot bot = {.skips_relics = true, .skips_puzzles = true};
    const quest_command order = quest_bot_move(&bot, &game, &quests_events);
    player_face(t,
                order.verb == QUEST_STEP ? order.dir : game.world.things[0].at.orientation.facing);
    pty_keys(t, keys[order.verb]);
    if (pty_shows(t, "Step again to hit it"))
        pty_keys(t, PTY_UP);
    if (pty_shows(t, "again to let go"))
        pty_keys(t, "c");
    if (pty_shows(t, "The shrine offers"))
        pty_keys(t, PTY_ESCAPE);
    if (!pty_shows(t, "Leave this maze?"))
        return;
    for (int exit = 0; exit < QUEST_EXITS; exit++)
        ASSERT_SHOWS(t, quest_region_name(quest_sign_at(game.seed, 0, exit).region));
    pty_keys(t, pty_shows(t, "would lose") ? "s\r" : "\r");
}

static pty *start_seed_1(quest_kind hero)
{
    quests_start(&game, hero, 1, NULL);
    return PTY_MEIRO("quest", "--hero", quest_templates[hero].name, "--seed", "1", "--animation",
                     "off");
}

START_TEST(the_first_maze_is_played_through_key_door_rescue_and_goal)
{
    static const char *const messages[] = {"You take the key.", "You unlock the door.",
                                           "Friends rescued: 3 of 3"};
    pty *t = start_seed_1(_i ? QUEST_ARCHER : QUEST_WARRIOR);
    int told = 0;
    while (game.status == QUEST_PLAYING) {
        assert_in_step(t);
        play_a_command(t);
        told += told < COUNT_OF(messages) && pty_shows(t, messages[told]);
    }
    ck_assert_int_eq(told, COUNT_OF(messages));
    pty_keys(t, "q");
    ck_assert_int_eq(pty_wait(t), 0);

    pty *again = PLAYER_AGAIN(t, "resume");
    ASSERT_SHOWS(again, "Maze 1 of 5 is behind you");
    ASSERT_SHOWS(again, "stronger");
    ck_assert(
        quest_do(&game, (quest_command){.verb = QUEST_NEXT}, &quests_events, &(meiro_error){0}));
    ASSERT_SHOWS(again, quest_region_name(game.place.region));
    pty_keys(again, "\r");
    assert_in_step(again);
    ASSERT_SHOWS(again, "Maze:2/5");
    pty_close(again);
    pty_close(t);
    quest_free(&game);
}
END_TEST

START_TEST(a_killed_game_goes_on_from_its_last_move)
{
    pty *t = start_seed_1(QUEST_ARCHER);
    while (game.world.tally.turns < 12)
        play_a_command(t);
    pty_signal(t, SIGKILL);
    ck_assert_int_eq(pty_wait(t), 128 + SIGKILL);
    pty *again = PLAYER_AGAIN(t, "resume", "--animation", "off");
    while (game.status == QUEST_PLAYING) {
        assert_in_step(again);
        play_a_command(again);
    }
    ASSERT_SHOWS(again, "Friends rescued: 3 of 3");
    pty_close(again);
    pty_close(t);
    quest_free(&game);
}
END_TEST

START_TEST(a_shrine_is_solved_inside_a_quest)
{
    static const char world[] = ROW_OF_5("| S   R           G |");
    static const board_layout star = {{0, 0, 80, 24}, 1, 2, 2, 1};
    diamond_move moves[SHRINE_MAX_MOVES];
    quests_start(&game, QUEST_WARRIOR, 7, world);
    quests_do(&game, (quest_command){.verb = QUEST_STEP, .dir = MEIRO_EAST});
    const int count = shrine_solve(&game.puzzles[0], moves);
    pty *t = start("warrior", world);
    pty_keys(t, "\r");
    ASSERT_SHOWS(t, "There is no shrine here.");
    pty_keys(t, "w");
    const relic_row *second = &quest_relics[quests_view(&game)->offers[1]];
    ASSERT_SHOWS(t, phrase_of("%.30s", second->effect).text);
    pty_keys(t, PTY_ESCAPE);
    ASSERT_SHOWS(t, "Press Enter for the shrine's relics.");
    pty_keys(t, "\rs\r");
    ASSERT_SHOWS(t, "The shrine has a puzzle");
    pty_keys(t, "s\r");
    ASSERT_SHOWS(t, "Press Enter for the shrine's puzzle.");
    pty_keys(t, "?");
    ASSERT_SHOWS(t, phrase_of("Your %s", second->name).text);
    pty_keys(t, PTY_ESCAPE);
    pty_keys(t, "\r");
    for (int i = 0; i < count; i++) {
        pty_click(t, board_x(&star, moves[i].from), board_y(&star, moves[i].from));
        pty_click(t, board_x(&star, moves[i].to), board_y(&star, moves[i].to));
    }
    pty_keys(t, "\r");
    const int full = quest_templates[QUEST_WARRIOR].health + quest_templates[QUEST_SHRINE].healing;
    ASSERT_SHOWS(t, phrase_of("Health %d/%d", full, full).text);
    ASSERT_HIDES(t, "Press Enter");
    pty_close(t);
    quest_free(&game);
}
END_TEST

static void assert_scored(pty *t, const char *text)
{
    pty *table = pty_start(
        (pty_options){.args = PTY_LIST("scores"), .home = pty_home(t), .cols = 160, .rows = 8});
    ck_assert_int_eq(pty_wait(table), 0);
    ASSERT_SHOWS(table, text);
    pty_close(table);
}

START_TEST(exploring_frees_the_friends_and_stops_short_of_the_goal)
{
    pty *t = start("warrior", ROW_OF_5("| S   K   D   F   G |"));
    for (int i = 0; i < 6; i++)
        pty_keys(t, "o");
    pty_keys(t, "W");
    ASSERT_SHOWS(t, "Step in to leave");
    ck_assert_int_eq(player_read(t).at.x, 3);
    pty_keys(t, "w");
    ASSERT_SHOWS(t, "You reached the goal");
    ASSERT_SHOWS(t, "Friends rescued: 3 of 3");
    assert_scored(t, "warrior in w.maze: won, 3 rescued");
    pty_close(t);
}
END_TEST

START_TEST(leaving_friends_behind_is_a_choice)
{
    pty *t = start("warrior", ROW_OF_5("| S   G       D   F |"));
    pty_keys(t, "w");
    ASSERT_SHOWS(t, "Leave 3 friends behind");
    pty_keys(t, "\r");
    ck_assert_uint_eq(player_read(t).steps, 0);
    pty_keys(t, "wwwww");
    pty_keys(t, PTY_ESCAPE);
    pty_keys(t, "ws\r");
    ASSERT_SHOWS(t, "Friends rescued: 0 of 3");
    pty_close(t);
}
END_TEST

START_TEST(a_death_names_its_cause_and_goes_to_the_scores)
{
    pty *t = start("archer", ROW_OF_5("| N   S           G |"));
    player_face(t, MEIRO_EAST);
    pty_keys(t, "o");
    ASSERT_SHOWS(t, "Not now. Goblin strikes in 1");
    pty_keys(t, ".");
    ASSERT_SHOWS(t, "hits you from behind");
    for (int i = 0; i < 30 && !pty_shows(t, "You died"); i++)
        pty_keys(t, ".");
    ASSERT_SHOWS(t, "The archer was killed by a goblin.");
    ASSERT_SHOWS(t, " --seed 7");
    assert_scored(t, "killed by a goblin, 0 rescued");
    ASSERT_SHOWS(t, "Health lost:");
    pty_keys(t, "L");
    ASSERT_SHOWS(t, "Paused Move:");
    for (int i = 0; i < 8; i++) {
        ASSERT_HIDES(t, "you die");
        pty_keys(t, "l");
    }
    ASSERT_SHOWS(t, "you die");
    pty_keys(t, PTY_ESCAPE);
    pty_keys(t, "n");
    ASSERT_SHOWS(t, "Choose your hero");
    pty_close(t);
}
END_TEST

START_TEST(keys_typed_ahead_are_dropped_when_an_enemy_appears)
{
    pty *t = start("warrior", "+---+---+\n"
                              "| S     |\n"
                              "+---+   +\n"
                              "| G |   |\n"
                              "+   +   +\n"
                              "|   | B |\n"
                              "+   +   +\n"
                              "|       |\n"
                              "+---+---+\n");
    pty_keys(t, "wsss");
    ck_assert_uint_eq(player_read(t).steps, 1);
    ASSERT_SHOWS(t, "You see the ogre 2 cells to the right!");
    ASSERT_SHOWS(t, ">ogre");
    ASSERT_SHOWS(t, "Safe: back.");
    pty_close(t);
}
END_TEST

START_TEST(a_locked_door_suggests_the_pick)
{
    pty *t = start("warrior", ROW_OF_5("| G   S   P   D   F |"));
    pty_keys(t, "ww");
    ASSERT_SHOWS(t, "Find the key, or dig into the room behind it.");
    pty_close(t);
}
END_TEST

START_TEST(escape_leaves_a_play_test)
{
    pty *t = start("warrior", ROW_OF_5("| S   K   D   F   G |"));
    char path[512];
    snprintf(path, sizeof path, "%s/w.maze", pty_home(t));
    pty *editor = PLAYER_AGAIN(t, "edit", path);
    pty_keys(editor, "p\r");
    ASSERT_SHOWS(editor, "Health 24/24");
    pty_keys(editor, PTY_ESCAPE);
    ASSERT_HIDES(editor, "Health");
    ASSERT_SHOWS(editor, "w.maze");
    pty_close(editor);
    pty_close(t);
}
END_TEST

START_TEST(a_journey_turns_to_what_stops_it)
{
    pty *t = start("warrior", "+---+---+\n"
                              "| S     |\n"
                              "+---+   +\n"
                              "|   | G |\n"
                              "+---+---+\n");
    pty_keys(t, "W");
    ASSERT_SHOWS(t, "You see the goal 1 cell ahead");
    ck_assert_int_eq(player_read(t).orientation.facing, MEIRO_SOUTH);
    pty_close(t);
}
END_TEST

START_TEST(the_smallest_screen_shows_health_and_belongings)
{
    pty *t = start_sized("archer", ROW_OF_5("| S   H   P   K   G |"), 40, 12);
    pty_keys(t, "www");
    ASSERT_SHOWS(t, "18/18");
    ASSERT_SHOWS(t, "k:1 h:1 a:");
    pty_close(t);
}
END_TEST

START_TEST(describing_tells_of_creatures_and_things_once)
{
    pty *t = start("warrior", ROW_OF_5("| S   T   K   N | G |"));
    pty_keys(t, "q");
    ck_assert_int_eq(pty_wait(t), 0);
    pty *again = pty_idle(pty_start((pty_options){
        .args = PTY_LIST("resume", "--describe", "on"), .home = pty_home(t), .cols = 200}));
    pty_keys(again, ".");
    ASSERT_SHOWS(again, "You wait. Health 24, 1 tip. A goblin (health");
    ASSERT_SHOWS(again, "The key is 2 cells ahead. A big tree is 1 cell ahead. Facing east");
    pty_close(again);
    pty_close(t);
}
END_TEST

START_TEST(the_help_has_every_kind)
{
    pty *t = start_sized("warrior", ROW_OF_5("| S               G |"), 120, 150);
    pty_keys(t, "?");
    for (quest_kind kind = QUEST_NOTHING + 1; kind < QUEST_KINDS; kind++) {
        char lore[48];
        snprintf(lore, sizeof lore, "%.40s", quest_templates[kind].lore);
        ASSERT_SHOWS(t, lore);
    }
    pty_close(t);
}
END_TEST

START_TEST(the_title_menu_offers_heroes_and_todays_quest)
{
    int x, y;
    pty *t = PTY_MEIRO("--animation", "off");
    ck_assert(pty_find(t, "Quest...", &x, &y));
    pty_click(t, x, y);
    ck_assert(pty_find(t, "Today's quest, as the archer", &x, &y));
    pty_click(t, x, y);
    ASSERT_SHOWS(t, "arrows");
    ASSERT_SHOWS(t, "Maze:1/5");
    ck_assert(pty_find(t, "Seed:20", &x, &y));
    ck_assert_int_eq(x, 80 - (int)sizeof "Seed:20270102" + 1);
    pty_close(t);
}
END_TEST

START_TEST(a_world_past_the_limits_is_refused_at_once)
{
    run_assert_refused(run_shell("meiro gen --size 100x100 -o big.maze && meiro quest big.maze"),
                       "meiro: big.maze: the maze is too large for a quest");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "quest screen", a_killed_game_goes_on_from_its_last_move, a_shrine_is_solved_inside_a_quest,
        exploring_frees_the_friends_and_stops_short_of_the_goal, leaving_friends_behind_is_a_choice,
        a_death_names_its_cause_and_goes_to_the_scores,
        keys_typed_ahead_are_dropped_when_an_enemy_appears,

        a_locked_door_suggests_the_pick, escape_leaves_a_play_test,
        a_journey_turns_to_what_stops_it, the_smallest_screen_shows_health_and_belongings,
        the_help_has_every_kind, describing_tells_of_creatures_and_things_once,
        the_title_menu_offers_heroes_and_todays_quest, a_world_past_the_limits_is_refused_at_once);
    suite_add_loop(suite, the_first_maze_is_played_through_key_door_rescue_and_goal, 2);
    return suite;
}
