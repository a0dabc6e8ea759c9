/* Where the view puts friends within their cells. */
#include "support/mazes.h"
#include "support/suite.h"
#include "view/quest/crowd.h"

#include <math.h>

enum { CROWDS = 60, MOMENTS = 200 };

static quest_world world;

static double gap(vector a, vector b)
{
    return fmax(fabs(a.x - b.x), fmax(fabs(a.y - b.y), fabs(a.z - b.z)));
}

static meiro_cell cell_of(vector place)
{
    return meiro_maze_cell(world.maze,
                           (meiro_point){(int32_t)lround(place.x), (int32_t)lround(place.y),
                                         (int32_t)lround(place.z)});
}

static vector middle_of(meiro_cell cell)
{
    return vector_of(meiro_maze_point(world.maze, cell));
}

/* Each friend begins in one of the first few cells, and takes up to `steps` steps at random. */
static void scatter_friends(meiro_random *random, int count, uint32_t cells, int steps)
{
    world.friend_count = count;
    for (int i = 0; i < count; i++) {
        quest_friend *one = &world.friends[i];
        one->fate = QUEST_FOLLOWING;
        one->cell = one->from = meiro_random_below(random, cells);
        for (int step = 0; step < steps; step++) {
            const meiro_dir dir = (meiro_dir)meiro_random_below(random, MEIRO_DIRS);
            if (meiro_maze_is_open(world.maze, one->cell, dir))
                one->cell = meiro_maze_step(world.maze, one->cell, dir);
        }
    }
}

static void assert_apart(const vector places[], double share)
{
    const double least = crowd_spacing(&world) - 1e-9;
    for (int i = 0; i < world.friend_count; i++)
        for (int j = 0; j < i; j++)
            if (gap(places[i], places[j]) < least)
                ck_abort_msg("%d and %d of %d touch at %.3f", i, j, world.friend_count, share);
}

START_TEST(friends_never_overlap_and_never_jump)
{
    static const int counts[] = {2, 6, 10, 11, 37, QUEST_MAX_FRIENDS};
    meiro_random random = {(uint64_t)_i};
    world.maze = mazes_scatter((meiro_point){3, 3, 3}, 80, &random);
    scatter_friends(&random, counts[_i % COUNT_OF(counts)], _i % 5 ? world.maze->cells : 1, 4);
    ck_assert_double_ge(crowd_spacing(&world), 0.07);
    vector before[QUEST_MAX_FRIENDS], now[QUEST_MAX_FRIENDS];
    for (int moment = 0; moment <= MOMENTS; moment++) {
        crowd_place(&world, (double)moment / MOMENTS, now);
        assert_apart(now, (double)moment / MOMENTS);
        for (int i = 0; i < world.friend_count; i++) {
            const quest_friend *one = &world.friends[i];
            if (moment > 0 && gap(before[i], now[i]) > 0.5)
                ck_abort_msg("%d jumps at moment %d", i, moment);
            if (moment % MOMENTS == 0)
                ck_assert_uint_eq(cell_of(now[i]), moment ? one->cell : one->from);
            before[i] = now[i];
        }
    }
    meiro_maze_free(world.maze);
}
END_TEST

START_TEST(a_hundred_stand_on_the_floor_of_one_cell)
{
    meiro_random random = {1};
    world.maze = mazes_scatter((meiro_point){2, 2, 1}, 100, &random);
    scatter_friends(&random, QUEST_MAX_FRIENDS, 1, 0);
    vector places[QUEST_MAX_FRIENDS];
    crowd_place(&world, 1, places);
    assert_apart(places, 1);
    for (int i = 0; i < QUEST_MAX_FRIENDS; i++) {
        ck_assert_double_lt(gap(places[i], middle_of(0)), 0.4);
        ck_assert_double_eq(places[i].z, places[0].z);
    }
    meiro_maze_free(world.maze);
}
END_TEST

START_TEST(each_colour_has_its_own_pace_and_all_keep_to_the_passage)
{
    /* The way to the south-east leads south first, which is not the order of the axes. */
    world.maze = mazes_rock((meiro_point){2, 2, 1});
    meiro_maze_carve(world.maze, 0, MEIRO_SOUTH);
    meiro_maze_carve(world.maze, 2, MEIRO_EAST);
    world.friend_count = 3;
    for (int i = 0; i < world.friend_count; i++)
        world.friends[i] = (quest_friend){.fate = QUEST_FOLLOWING, .from = 0, .cell = 3};
    vector start[QUEST_MAX_FRIENDS], now[QUEST_MAX_FRIENDS];
    crowd_place(&world, 0, start);
    crowd_place(&world, 0.25, now);
    ck_assert_double_gt(now[0].y - start[0].y, now[1].y - start[1].y + 0.1);
    ck_assert_double_gt(now[1].y - start[1].y, now[2].y - start[2].y + 0.1);
    for (int moment = 0; moment <= MOMENTS; moment++) {
        crowd_place(&world, (double)moment / MOMENTS, now);
        for (int i = 0; i < world.friend_count; i++)
            ck_assert_uint_ne(cell_of(now[i]), 1);
    }
    meiro_maze_free(world.maze);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("quest crowd", a_hundred_stand_on_the_floor_of_one_cell,
                            each_colour_has_its_own_pace_and_all_keep_to_the_passage);
    suite_add_loop(suite, friends_never_overlap_and_never_jump, CROWDS);
    return suite;
}
