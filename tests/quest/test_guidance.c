/* What the real program shows before a player decides: previews, lessons, obstacles and ranks. */
#include "engine/engine.h"
#include "engine/quest_type.h"
#include "quest/played.h"
#include "support/quests.h"
#include "support/run.h"
#include "support/saves.h"
#include "support/suite.h"
#include "ui/scores_screen.h"

#include <signal.h>

#define STILL "--animation", "off"

START_TEST(a_tip_is_shown_first_and_can_be_compared_cancelled_or_made)
{
    pty *t = start("warrior", "meiro 2\nlevel 0\n" ROW_OF_5("| G   S   n         |"));
    player_face(t, MEIRO_EAST);
    pty_keys(t, "t");
    ASSERT_SHOWS(t, "Tip east? Goblin falls 2 and dies.");
    ASSERT_SHOWS(t, "xgx");
    pty_keys(t, "a");
    ASSERT_SHOWS(t, "Tip north?");
    ASSERT_HIDES(t, "xgx");
    pty_keys(t, PTY_ESCAPE);
    ASSERT_HIDES(t, "Tip north?");
    ASSERT_SHOWS(t, "Tips 1");
    pty_keys(t, "td");
    pty_keys(t, _i ? "\r" : "t");
    ASSERT_SHOWS(t, "You tip the maze! Goblin falls 2 and dies.");
    ASSERT_SHOWS(t, "Tips 0");
    pty_keys(t, "t");
    ASSERT_SHOWS(t, "You have no tip left.");
    pty_close(t);
}

START_TEST(a_kill_during_a_preview_keeps_the_tip)
{
    pty *t = start("warrior", "meiro 2\nlevel 0\n" ROW_OF_5("| G   S   n         |"));
    player_face(t, MEIRO_EAST);
    pty_keys(t, "td");
    pty_signal(t, SIGKILL);
    pty_wait(t);
    pty *again = PLAYER_AGAIN(t, "resume", STILL);
    ASSERT_SHOWS(again, "Facing:south");
    ASSERT_SHOWS(again, "Tips 1");
    pty_close(again);
    pty_close(t);
}

START_TEST(a_drop_that_hurts_needs_its_key_again)
{
    pty *t = start("warrior", "meiro 1\nlevel 0\n+---+---+\n|^    G |\n+---+---+\n"
                              "level 1\n+---+---+\n|vS |###|\n+---+---+\n");
    const int health = quest_templates[QUEST_WARRIOR].health;
    pty_keys(t, "c");
    ASSERT_SHOWS(t, phrase_of("The drop would cost you %d health.", QUEST_FALL_DAMAGE).text);
    pty_keys(t, "w");
    ck_assert_int_eq(player_read(t).at.z, 1);
    pty_keys(t, "cc");
    ck_assert_int_eq(player_read(t).at.z, 0);
    ASSERT_SHOWS(t, phrase_of("Health %d/", health - QUEST_FALL_DAMAGE).text);
    pty_close(t);
}

START_TEST(the_first_maze_teaches_with_the_keys_as_they_are_bound)
{
    pty *first = PTY_MEIRO("--version");
    player_write(pty_home(first), ".config/meiro/config", "bind shoot = y\n");
    pty *t = PLAYER_AGAIN(first, "quest", "--hero", "warrior", "--seed", "1", STILL);
    ASSERT_SHOWS(t, "Foes move only when you do.");
    for (int i = 0; i < 9 && !pty_shows(t, "strikes in 1"); i++)
        pty_keys(t, ".");
    ASSERT_SHOWS(t, "Goblin strikes in 1");
    ASSERT_SHOWS(t, "Press y to shove");
    pty_keys(t, "y");
    ASSERT_SHOWS(t, "Press o to explore.");
    pty_keys(t, "o");
    ASSERT_SHOWS(t, "step into");
    pty_keys(t, "w");
    ASSERT_HIDES(t, "to explore");
    pty_keys(t, "o");
    ASSERT_SHOWS(t, "You are above the shell.");
    pty_keys(t, "c");
    ck_assert(!meiro_dir_is_vertical(player_read(t).orientation.facing));
    pty_close(t);
    pty_close(first);
}

START_TEST(a_higher_rank_has_no_lessons)
{
    pty *t = PTY_MEIRO("quest", "--hero", "warrior", "--seed", "1", "--rank", "1", STILL);
    ASSERT_SHOWS(t, "Rank:1");
    ASSERT_HIDES(t, "Press");
    pty_close(t);
}

START_TEST(exploring_faces_and_names_what_is_in_its_way)
{
    pty *t = start("warrior", "meiro 2\nlevel 0\n" ROW_OF_5("| S           n   G |"));
    pty_keys(t, "o");
    pty_keys(t, "ao");
    ASSERT_SHOWS(t, "The way on, ahead, passes a sleeping goblin.");
    pty_close(t);
}

START_TEST(exploring_at_the_goal_waits_for_friends)
{
    pty *t = start("warrior", "meiro 1\nlevel 0\n+---+---+---+\n|^S       F |\n+---+---+---+\n"
                              "level 1\n+---+---+---+\n|x  |###|###|\n+---+---+---+\n"
                              "level 2\n+---+---+---+\n|v        G |\n+---+---+---+\n");
    for (int i = 0; i < 9 && !pty_shows(t, "Step in to leave"); i++)
        pty_keys(t, "o");
    ASSERT_SHOWS(t, "explore to wait for your friends");
    pty_keys(t, "o");
    ASSERT_SHOWS(t, "Friends: 3 rescued");
    pty_close(t);
}

static score win_at(uint32_t rank)
{
    return (score){.kind = "quest",
                   .outcome = "won, 12 rescued",
                   .points = QUEST_FRIENDS_PER_RANK,
                   .generator = "regions",
                   .rules = QUEST_RULES,
                   .rank = rank};
}

START_TEST(only_a_win_of_five_mazes_under_these_rules_opens_a_rank)
{
    score all[] = {win_at(3), win_at(3), win_at(3),         win_at(3),
                   win_at(1), win_at(0), win_at(UINT32_MAX)};
    all[0].rules = 1;
    all[1].generator[0] = '\0';
    strcpy(all[2].outcome, "drowned in maze 5, 9 rescued");
    all[3].points--;
    static const quest_rank open[] = {0, 0, 0, 0, 0, 2, 2, QUEST_RANKS - 1};
    for (size_t count = 0; count < (size_t)COUNT_OF(open); count++)
        ck_assert_int_eq(quest_type_open_rank(&(scores){all, count, count}), open[count]);
}

START_TEST(a_score_under_other_rules_is_marked_with_them)
{
    score all[] = {win_at(0), win_at(0)};
    all[1].rules = 1;
    char text[512] = "";
    FILE *out = fmemopen(text, sizeof text - 1, "w");
    scores_write(out, 80, &(scores){all, 2, 2});
    fclose(out);
    ck_assert_ptr_nonnull(strstr(text, "12 rescued\n"));
    ck_assert_ptr_nonnull(strstr(text, "12 rescued (rules 1)\n"));
}

START_TEST(a_win_names_the_next_rank_and_the_choice_of_hero_offers_it)
{
    saves_enter_home();
    meiro_error error;
    engine *game =
        engine_start(&quest_type, &(game_setup){.seed = 1, .hero = QUEST_WARRIOR}, NULL, &error);
    quest *state = &((game_state *)engine_autosave(game)->state)->quest;
    autosave_begin(engine_autosave(game));
    quests_skip_to(state, QUEST_MAZES - 1);
    ck_assert(quests_force_way_out(state));
    ck_assert_ptr_nonnull(strstr(engine_ending(game).text.text, "Rescue 12 to open"));
    state->world.tally.rescued = QUEST_FRIENDS_PER_RANK;
    ck_assert_ptr_nonnull(strstr(engine_ending(game).text.text, quest_rank_rule(RANK_FIRST + 1)));
    ck_assert(engine_commit(game, NULL));
    engine_free(game);

    pty *t = pty_idle(
        pty_start((pty_options){.args = PTY_LIST("quest", STILL), .home = getenv("HOME")}));
    pty_keys(t, "wd");
    ASSERT_SHOWS(t, quest_rank_rule(RANK_FIRST + 1));
    pty_keys(t, "s\r");
    ASSERT_SHOWS(t, "Rank:1");
    pty_close(t);
}

START_TEST(a_rank_that_does_not_exist_is_refused)
{
    run_assert_refused(run_shell("meiro bot quest --rank %d", QUEST_RANKS), "meiro: --rank");
}

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "quest guidance", a_kill_during_a_preview_keeps_the_tip,
        a_drop_that_hurts_needs_its_key_again,
        the_first_maze_teaches_with_the_keys_as_they_are_bound, a_higher_rank_has_no_lessons,
        exploring_faces_and_names_what_is_in_its_way, exploring_at_the_goal_waits_for_friends,
        only_a_win_of_five_mazes_under_these_rules_opens_a_rank,
        a_win_names_the_next_rank_and_the_choice_of_hero_offers_it,
        a_score_under_other_rules_is_marked_with_them, a_rank_that_does_not_exist_is_refused);
    suite_add_loop(suite, a_tip_is_shown_first_and_can_be_compared_cancelled_or_made, 2);
    return suite;
}
