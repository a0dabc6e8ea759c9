/* Run with QUEST_FIGURES set to print what was measured, and what each thing is worth. */
#include "game/quest/senses.h"
#include "support/quest_bot.h"
#include "support/quests.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The rules were tuned on seeds from 100,000. */
enum { QUESTS = 500 };

typedef struct tally {
    int wins, turns; /* of the quests that were won */
    int rescued;
} tally;

static quest game;

static tally play(quest_bot bot, quest_kind hero)
{
    tally sum = {0};
    for (int seed = 0; seed < QUESTS; seed++) {
        quests_start(&game, hero, (uint64_t)seed, NULL);
        quest_bot_play(bot, &game);
        ck_assert_msg(game.status != QUEST_PLAYING || bot.spurns, "seed %d is stuck", seed);
        if (game.status == QUEST_WON)
            sum = (tally){sum.wins + 1, sum.turns + game.turns, sum.rescued + game.rescued};
        quest_free(&game);
    }
    if (getenv("QUEST_FIGURES"))
        printf("%s %s%s%s: wins %.1f%%, in %.0f turns, with %.0f friends\n",
               bot.rushes ? "rushing" : "careful", quest_templates[hero].name,
               bot.spurns ? " who spurns each " : "", quest_templates[bot.spurns].name,
               100.0 * sum.wins / QUESTS, sum.wins ? (double)sum.turns / sum.wins : 0,
               sum.wins ? (double)sum.rescued / sum.wins : 0);
    return sum;
}

START_TEST(care_wins_about_half)
{
    const tally sum = play((quest_bot){0}, _i % 2 ? QUEST_ARCHER : QUEST_WARRIOR);
    ck_assert_int_ge(sum.wins, QUESTS * 35 / 100);
    ck_assert_int_le(sum.wins, QUESTS * 70 / 100);
    ck_assert_int_ge(sum.turns / sum.wins, 900);
    ck_assert_int_le(sum.turns / sum.wins, 1500);
}
END_TEST

START_TEST(rushing_seldom_wins)
{
    ck_assert_int_lt(play((quest_bot){.rushes = true}, _i % 2 ? QUEST_ARCHER : QUEST_WARRIOR).wins,
                     QUESTS * 15 / 100);
}
END_TEST

/* Removes the things that the player knows nothing of, and opens all walls between unseen cells. */
static void change_the_unknown(quest *copy)
{
    for (int i = 1; i < copy->thing_count; i++)
        if (!quest_knows(copy, i) && copy->things[i].notice == QUEST_UNNOTICED)
            copy->things[i] = (quest_thing){0};
    meiro_maze *maze = copy->maze;
    for (meiro_cell cell = 0; cell < maze->cells; cell++)
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
            if (!known_map_has(&copy->known, cell, KNOWN_SEEN) &&
                meiro_maze_inner_faces(maze, cell) & meiro_face(dir) &&
                !known_map_has(&copy->known, meiro_maze_step(maze, cell, dir), KNOWN_SEEN))
                meiro_maze_carve(maze, cell, dir);
    memset(copy->to_goal, 0, sizeof copy->to_goal);
    copy->random.state++;
}

START_TEST(the_bot_goes_only_by_what_a_player_knows)
{
    static quest copy;
    quests_start(&game, _i % 2 ? QUEST_ARCHER : QUEST_WARRIOR, (uint64_t)_i, NULL);
    while (game.status == QUEST_PLAYING) {
        const quest_command command = quest_bot_choose((quest_bot){0}, &game, 0);
        /* A player hears goblins, and is shown a boss's threat, from places out of sight. */
        if (!quest_view_noise(quests_view(&game)) && quests_view(&game)->threat_count == 0) {
            meiro_error error;
            copy = game;
            copy.maze = meiro_maze_copy(game.maze, &error);
            change_the_unknown(&copy);
            const quest_command other = quest_bot_choose((quest_bot){0}, &copy, 0);
            ck_assert(other.verb == command.verb && other.dir == command.dir);
            meiro_maze_free(copy.maze);
        }
        quest_bot_obey(&game, command);
    }
    quest_free(&game);
}
END_TEST

START_TEST(each_thing_matters)
{
    static const quest_kind things[] = {QUEST_POTION, QUEST_MAP,  QUEST_PICK,
                                        QUEST_SHRINE, QUEST_CAVE, QUEST_ARROW};
    const quest_kind hero = _i % 2 ? QUEST_ARCHER : QUEST_WARRIOR;
    const int wins = play((quest_bot){0}, hero).wins;
    for (int i = 0; i < COUNT_OF(things) - (hero != QUEST_ARCHER); i++)
        ck_assert_int_lt(play((quest_bot){.spurns = things[i]}, hero).wins, wins);
    /* Leaving the friends is the safer course. */
    ck_assert_int_gt(play((quest_bot){.spurns = QUEST_KEY}, hero).wins, wins);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("quest balance");
    suite_add_loop(suite, care_wins_about_half, 2);
    suite_add_loop(suite, rushing_seldom_wins, 2);
    suite_add_loop(suite, the_bot_goes_only_by_what_a_player_knows, 4);
    if (getenv("QUEST_FIGURES"))
        suite_add_loop(suite, each_thing_matters, 2);
    return suite;
}
