/* A quick check of the quest's balance, with wide bounds. The benchmark has the figures. */
#include "support/quest_run.h"
#include "support/suite.h"

/* The rules were tuned on seeds from 100,000. */
enum { QUESTS = 40 };

static int count_clearing(quest_variant variant, int mazes)
{
    int count = 0;
    for (uint64_t seed = 0; seed < QUESTS; seed++)
        count += quest_run_play(variant, seed).cleared >= mazes;
    return count;
}

START_TEST(the_macro_clears_the_first_maze_and_seldom_the_third)
{
    const quest_variant macro = {quest_hero_at(_i), {.macro = true}};
    ck_assert_int_ge(count_clearing(macro, 1), QUESTS * 3 / 4);
    ck_assert_int_le(count_clearing(macro, 3), QUESTS / 8);
}
END_TEST

START_TEST(looking_ahead_wins_often_and_needs_gravity_to)
{
    const quest_kind hero = quest_hero_at(_i);
    const int wins = count_clearing((quest_variant){hero}, QUEST_MAZES);
    ck_assert_int_ge(wins, QUESTS * 3 / 10);
    ck_assert_int_le(wins, QUESTS * 9 / 10);
    ck_assert_int_lt(count_clearing((quest_variant){hero, {.without_tricks = true}}, QUEST_MAZES),
                     wins * 3 / 4);
}
END_TEST

START_TEST(a_party_wins_often_and_not_always)
{
    enum { PARTIES = QUESTS };
    int wins = 0;
    for (uint64_t seed = 0; seed < PARTIES; seed++)
        wins += quest_run_party(_i ? 4 : 2, seed).status == QUEST_WON;
    ck_assert_int_ge(wins, PARTIES * 3 / 10);
    ck_assert_int_le(wins, PARTIES * 9 / 10);
}
END_TEST

START_TEST(each_relic_changes_some_run)
{
    const quest_relic relic = (quest_relic)_i;
    const quest_kind hero = quest_relic_suits(relic, QUEST_WARRIOR) ? QUEST_WARRIOR : QUEST_ARCHER;
    const quest_bot bot = {.skips_relics = true, .skips_puzzles = true};
    uint64_t seed = 0;
    while (seed < QUESTS && quest_run_play((quest_variant){hero, bot}, seed).digest ==
                                quest_run_play((quest_variant){hero, bot, &relic}, seed).digest)
        seed++;
    ck_assert_msg(seed < QUESTS, "the %s changed nothing", quest_relics[relic].name);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("quest balance");
    suite_add_loop(suite, the_macro_clears_the_first_maze_and_seldom_the_third, 2);
    suite_add_loop(suite, looking_ahead_wins_often_and_needs_gravity_to, 2);
    suite_add_loop(suite, a_party_wins_often_and_not_always, 2);
    suite_add_loop(suite, each_relic_changes_some_run, QUEST_RELICS);
    return suite;
}
