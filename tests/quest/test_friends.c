#include "game/quest/friends.h"
#include "support/quests.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

enum { SEEDS = 12, PATIENCE = 400, GLANCES = 2 * QUEST_BEATS };

static quest game;

/* The last maze with nothing in it but its goal, and its friends just freed. */
static void free_a_hundred(uint64_t seed)
{
    quests_start(&game, QUEST_WARRIOR, seed, NULL);
    quests_skip_to(&game, QUEST_MAZES - 1);
    game.things[0].at.cell = quests_thing(&game, QUEST_DOOR)->at.cell;
    for (int i = 1; i < game.thing_count; i++)
        if (game.things[i].kind != QUEST_GOAL)
            game.things[i] = (quest_thing){0};
    friends_route(&game);
    friends_free(&game, &quests_events, 0, false);
    ck_assert_int_eq(quests_event(QUEST_FREED)->amount, 100);
}

static meiro_point cell_at(meiro_point at)
{
    return (meiro_point){at.x / QUEST_UNIT, at.y / QUEST_UNIT, at.z / QUEST_UNIT};
}

/* Whether the body sticks out of its cell through a wall. */
static bool in_wall(meiro_point at)
{
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
        const meiro_point way = meiro_dir_vector(dir);
        const int reach = QUEST_FRIEND_RADIUS - 1;
        const meiro_point edge = {at.x + way.x * reach, at.y + way.y * reach, at.z + way.z * reach};
        if (edge.x < 0 || edge.y < 0 || edge.z < 0 ||
            (!meiro_point_equal(cell_at(edge), cell_at(at)) &&
             !meiro_maze_is_open(game.maze, meiro_maze_cell(game.maze, cell_at(at)), dir)))
            return true;
    }
    return false;
}

static int gap(meiro_point a, meiro_point b)
{
    const int x = abs(a.x - b.x), y = abs(a.y - b.y), z = abs(a.z - b.z);
    return x > y && x > z ? x : y > z ? y : z;
}

/* Where a friend is at the start or the middle of a beat. False once it is home. */
static bool position_at(const quest_run *run, int glance, meiro_point *at)
{
    if (glance == GLANCES) {
        *at = quest_friend_position(&game, run->number);
        return game.friends[run->number].fate != QUEST_HOME;
    }
    const meiro_point a = run->positions[glance / 2], b = run->positions[(glance + 1) / 2];
    *at = (meiro_point){(a.x + b.x) / 2, (a.y + b.y) / 2, (a.z + b.z) / 2};
    return run->positions[glance / 2 + 1].z > 0;
}

/* `last` holds where each friend was a glance ago, and is brought up to date. */
static void check_moment(int moment, meiro_point last[])
{
    meiro_point present[QUEST_MAX_FRIENDS];
    int count = 0;
    for (int run = 0; run < quests_events.run_count; run++) {
        const int i = quests_events.runs[run].number;
        meiro_point at;
        if (!position_at(&quests_events.runs[run], moment, &at))
            continue;
        /* Moving less than a body's width, none can pass a wall between two glances. */
        if (in_wall(at) || gap(at, last[i]) >= 2 * QUEST_FRIEND_RADIUS)
            ck_abort_msg("friend %d is in a wall, or jumped, in turn %d", i, game.turns);
        for (int j = 0; j < count; j++)
            if (gap(at, present[j]) < 2 * QUEST_FRIEND_RADIUS)
                ck_abort_msg("friend %d overlaps another in turn %d", i, game.turns);
        present[count++] = last[i] = at;
    }
}

START_TEST(a_hundred_get_home_clear_of_each_other_and_of_walls)
{
    free_a_hundred((uint64_t)_i);
    meiro_point last[QUEST_MAX_FRIENDS];
    for (int i = 0; i < game.friend_count; i++)
        last[i] = quest_friend_position(&game, i);
    while (game.rescued < 100 && game.turns < PATIENCE) {
        quests_do(&game, (quest_command){.verb = QUEST_WAIT});
        for (int moment = 0; moment <= GLANCES; moment++)
            check_moment(moment, last);
    }
    ck_assert_int_eq(game.rescued, 100);
    ck_assert_int_eq(quests_view(&game)->friend_count, 0);
    quest_free(&game);
}
END_TEST

START_TEST(each_weaves_at_its_own_pace)
{
    quests_start(&game, QUEST_WARRIOR, 1,
                 "+---+---+---+---+---+---+---+---+---+---+---+---+---+---+\n"
                 "| S       F                                           G |\n"
                 "+---+---+---+---+---+---+---+---+---+---+---+---+---+---+\n");
    quests_do(&game, (quest_command){.verb = QUEST_STEP, .dir = MEIRO_EAST});
    meiro_point at[3];
    int north[3] = {QUEST_UNIT, QUEST_UNIT, QUEST_UNIT}, south[3] = {0};
    for (int turn = 0; turn < 8; turn++) {
        quests_do(&game, (quest_command){.verb = QUEST_WAIT});
        for (int i = 0; i < 3; i++) {
            at[i] = quest_friend_position(&game, i);
            north[i] = at[i].y < north[i] ? at[i].y : north[i];
            south[i] = at[i].y > south[i] ? at[i].y : south[i];
        }
    }
    for (int i = 0; i < 3; i++) {
        ck_assert_int_gt(south[i] - north[i], QUEST_UNIT / 3);
        ck_assert_int_eq(at[i].z, QUEST_FRIEND_RADIUS);
    }
    ck_assert_int_gt(gap(at[0], at[1]) + gap(at[1], at[2]), QUEST_UNIT);
    quest_free(&game);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("quest friends", each_weaves_at_its_own_pace);
    suite_add_loop(suite, a_hundred_get_home_clear_of_each_other_and_of_walls, SEEDS);
    return suite;
}
