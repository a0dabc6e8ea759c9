/* Items, shrines, worlds, and the way from one maze to the next. */
#include "game/quest/mark.h"
#include "support/mazes.h"
#include "support/quest_drill.h"

#include <stdio.h>
#include <string.h>

static char *read_manual(void)
{
    static char manual[1 << 16];
    FILE *file = fopen("man/meiro-quest.6", "r");
    ck_assert(file && fread(manual, 1, sizeof manual - 1, file) > 0 && fclose(file) == 0);
    return manual;
}

START_TEST(the_manuals_world_can_be_won)
{
    char *world = strstr(read_manual(), "\nmeiro 2\n");
    world = world ? world : strstr(read_manual(), "\nmeiro 1\n");
    ck_assert_ptr_nonnull(world);
    *strstr(world, ".Ed") = '\0';
    quests_start(&game, QUEST_WARRIOR, 1, world);
    ck_assert(quests_force_way_out(&game));
}
END_TEST

START_TEST(the_manual_names_every_kind_and_relic)
{
    const char *manual = read_manual();
    for (quest_kind kind = QUEST_NOTHING; kind < QUEST_KINDS; kind++)
        ck_assert_msg(strstr(manual, quest_templates[kind].name), "%s", quest_templates[kind].name);
    for (int relic = 0; relic < QUEST_RELICS; relic++)
        ck_assert_msg(strstr(manual, quest_relics[relic].name), "%s", quest_relics[relic].name);
}
END_TEST

START_TEST(marks_are_told_apart)
{
    for (int i = 0; quest_mark_at(i).symbol; i++) {
        const quest_mark one = quest_mark_at(i);
        ck_assert(one.symbol != MEIRO_START && !strchr("UDX", one.letter));
        for (int j = 0; j < i; j++)
            ck_assert_msg(one.symbol != quest_mark_at(j).symbol &&
                              one.letter != quest_mark_at(j).letter &&
                              strcmp(one.name, quest_mark_at(j).name) != 0,
                          "%s", one.name);
    }
}
END_TEST

START_TEST(the_marks_of_release_1_keep_their_meanings)
{
    static const char *const meanings[] = {"Bogre",   "Ngoblin", "Ccave",     "Ddoor",      "Ggoal",
                                           "Kkey",    "Hpotion", "Aarrow",    "Mmap",       "Ppick",
                                           "Rshrine", "Ffriend", "Tbig tree", "Ysmall tree"};
    for (int i = 0; i < COUNT_OF(meanings); i++)
        ck_assert_str_eq(quest_mark_find(meanings[i][0]).name, meanings[i] + 1);
    for (const char *unused = "IJLQUWZ"; *unused; unused++)
        ck_assert(!quest_mark_find(*unused).symbol);
}
END_TEST

START_TEST(refusals_take_no_time)
{
    begin(QUEST_WARRIOR, "S.");
    ck_assert(!step(MEIRO_WEST));
    ASSERT_REFUSED(REFUSED_WALL);
    ck_assert(!act(QUEST_DRINK) && told(QUEST_REFUSED).object == QUEST_POTION);
    ck_assert(!act(QUEST_DIG) && told(QUEST_REFUSED).object == QUEST_PICK);
    own()->pack[QUEST_POTION] = own()->pack[QUEST_PICK] = 1;
    ck_assert(!act(QUEST_DRINK));
    ASSERT_REFUSED(REFUSED_UNHURT);
    ck_assert(!aim(QUEST_DIG, MEIRO_EAST));
    ASSERT_REFUSED(REFUSED_NO_WALL);
    ck_assert(!aim(QUEST_DIG, MEIRO_DOWN));
    ASSERT_REFUSED(REFUSED_OUTER_WALL);
    ck_assert(!act(QUEST_PUZZLE_UNDO));
    ASSERT_REFUSED(REFUSED_NO_SHRINE);
    ck_assert_int_eq(own()->pack[QUEST_POTION] + own()->pack[QUEST_PICK], 2);
}
END_TEST

START_TEST(a_potion_heals_no_more_than_the_wound)
{
    begin(QUEST_WARRIOR, "SHH");
    go("ee");
    self()->health -= quest_templates[QUEST_POTION].healing + 1;
    ck_assert(act(QUEST_DRINK) && wound() == 1);
    ck_assert(act(QUEST_DRINK) && wound() == 0 && told(QUEST_HEALED).amount == 1);
}
END_TEST

START_TEST(a_map_shows_the_keys_level_but_no_creature)
{
    begin(QUEST_WARRIOR, "###Kn\nSM###");
    go("e");
    ck_assert_int_eq(told(QUEST_MAPPED).amount, 1);
    ck_assert_int_eq(quest_view_thing_at(quests_view(&game), at(3, 1))->kind, QUEST_KEY);
    ck_assert_ptr_null(quest_view_thing_at(quests_view(&game), at(4, 1)));
}
END_TEST

START_TEST(what_falls_on_the_start_counts_at_once)
{
    begin(QUEST_WARRIOR, "M\nS");
    ck_assert(quests_event(QUEST_MAPPED) && own()->pack[QUEST_MAP] == 0);
    quest_free(&game);
    quests_start_in(&game, &(quest_setup){1, {QUEST_ARCHER}},
                    quests_sketch("&\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\nS"));
    ck_assert_int_eq(game.status, QUEST_LOST);
}
END_TEST

/* Gives the first `most` moves of the puzzle's solution. */
static void play_puzzle(int most)
{
    diamond_move moves[SHRINE_MAX_MOVES];
    const int count = shrine_solve(&game.puzzles[0], moves);
    for (int i = 0; i < count && i < most; i++)
        ck_assert(!quests_do(&game, (quest_command){.verb = QUEST_PUZZLE_MOVE, .move = moves[i]}));
}

START_TEST(a_puzzle_is_undone_and_retried_in_no_time)
{
    begin(QUEST_WARRIOR, "SR");
    go("e");
    play_puzzle(2);
    ck_assert(!act(QUEST_PUZZLE_UNDO) && quests_view(&game)->puzzle.made == 1);
    ck_assert(!act(QUEST_PUZZLE_RETRY) && quests_view(&game)->puzzle.made == 0);
    ck_assert_uint_eq(quest_view_self(quests_view(&game))->from, self()->at.cell);
}
END_TEST

START_TEST(a_puzzle_is_rewarded_once)
{
    begin(QUEST_WARRIOR, "SR");
    self()->health = 1;
    go("e");
    play_puzzle(SHRINE_MAX_MOVES);
    ck_assert(wound() == 0 && own()->full_health == TOUGH + told(QUEST_BLESSED).amount);
    act(QUEST_PUZZLE_UNDO);
    ASSERT_REFUSED(REFUSED_NO_SHRINE);
    go("we");
    ck_assert_int_eq(quests_view(&game)->puzzle.limit, 0);
    ck_assert_int_eq(quests_view(&game)->offer_count, QUEST_OFFERS);
}
END_TEST

START_TEST(each_goal_leads_where_its_sign_says_and_the_last_wins)
{
    quests_start(&game, quest_hero_at(_i), (uint64_t)_i, NULL);
    for (int depth = 1; depth < QUEST_MAZES; depth++) {
        ck_assert(quests_force_way_out(&game) && game.status == QUEST_CLEARED);
        const quest_sign sign = told(QUEST_LEFT).sign;
        own()->pack[QUEST_KEY] = 1;
        act(QUEST_NEXT);
        ck_assert(game.depth == depth && own()->pack[QUEST_KEY] == 0);
        ck_assert(game.place.region == sign.region && game.place.prize == sign.prize);
    }
    ck_assert_int_eq(game.place.region, REGION_LAIR);
    ck_assert(quests_force_way_out(&game) && game.status == QUEST_WON);
}
END_TEST

static void assert_refused(meiro_maze *world, const char *cause)
{
    meiro_error error;
    ck_assert(!quest_check_world(world, &error));
    ck_assert_msg(strstr(error.cause, cause), "%s", error.cause);
    meiro_maze_free(world);
}

START_TEST(a_world_may_have_unknown_marks_but_not_pass_the_limits)
{
    begin(QUEST_WARRIOR, "SZG");
    ck_assert_uint_eq(game.world.maze->mark_count, 2);
    char marks[QUEST_MAX_MARKS + 3] = "SG";
    memset(marks + 2, 'F', 34);
    assert_refused(quests_sketch(marks), "33 F marks");
    memset(marks + 2, 'N', QUEST_MAX_MARKS - 1);
    begin(QUEST_WARRIOR, marks);
    marks[QUEST_MAX_MARKS + 1] = 'N';
    assert_refused(quests_sketch(marks), "160 marks");
    assert_refused(mazes_rock((meiro_point){QUEST_MAX_CELLS + 1, 1, 1}), "8192 cells");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "quest rules", the_manuals_world_can_be_won, the_manual_names_every_kind_and_relic,
        marks_are_told_apart, the_marks_of_release_1_keep_their_meanings, refusals_take_no_time,
        a_potion_heals_no_more_than_the_wound, a_map_shows_the_keys_level_but_no_creature,
        what_falls_on_the_start_counts_at_once, a_puzzle_is_undone_and_retried_in_no_time,
        a_puzzle_is_rewarded_once, a_world_may_have_unknown_marks_but_not_pass_the_limits);
    suite_add_loop(suite, each_goal_leads_where_its_sign_says_and_the_last_wins, 2);
    return suite;
}
