#include "core/orientation.h"
#include "support/suite.h"

static int index_of(meiro_orientation orientation)
{
    for (int i = 0; i < MEIRO_ORIENTATIONS; i++)
        if (meiro_orientation_equal(meiro_orientation_at(i), orientation))
            return i;
    ck_abort_msg("facing %d, top %d is no orientation", orientation.facing, orientation.top);
    return -1;
}

/* `b`, taken as a rotation of the view, applied to `a`. */
static int compose(int a, int b)
{
    const meiro_orientation first = meiro_orientation_at(a), second = meiro_orientation_at(b);
    return index_of((meiro_orientation){meiro_orientation_dir(first, (meiro_side)second.facing),
                                        meiro_orientation_dir(first, (meiro_side)second.top)});
}

START_TEST(the_24_are_distinct_and_are_all_the_valid_ones)
{
    int valid = 0;
    for (meiro_dir facing = MEIRO_NORTH; facing <= MEIRO_DOWN; facing++)
        for (meiro_dir top = MEIRO_NORTH; top <= MEIRO_DOWN; top++)
            valid += meiro_orientation_valid((meiro_orientation){facing, top});
    ck_assert_int_eq(valid, MEIRO_ORIENTATIONS);
    for (int i = 0; i < MEIRO_ORIENTATIONS; i++) {
        ck_assert(meiro_orientation_valid(meiro_orientation_at(i)));
        ck_assert_int_eq(index_of(meiro_orientation_at(i)), i);
    }
}
END_TEST

START_TEST(they_form_the_group_of_the_cube)
{
    const int identity = index_of((meiro_orientation){MEIRO_NORTH, MEIRO_UP});
    int with_order[5] = {0};
    for (int a = 0; a < MEIRO_ORIENTATIONS; a++) {
        for (int b = 0; b < MEIRO_ORIENTATIONS; b++)
            for (int c = 0; c < MEIRO_ORIENTATIONS; c++)
                ck_assert_int_eq(compose(compose(a, b), c), compose(a, compose(b, c)));
        int order = 1;
        for (int power = a; power != identity; power = compose(power, a))
            ck_assert_int_le(++order, 4);
        with_order[order]++;
    }
    /* Of the groups with 24 elements, only the cube's has these counts. */
    ck_assert_mem_eq(with_order, ((int[]){0, 1, 9, 8, 6}), sizeof with_order);
}
END_TEST

START_TEST(each_rotation_is_undone_by_its_pair_and_by_three_more)
{
    for (int i = 0; i < MEIRO_ORIENTATIONS; i++) {
        for (meiro_rotation way = MEIRO_TURN_LEFT; way <= MEIRO_ROLL_RIGHT; way++) {
            meiro_orientation turned = meiro_orientation_rotate(meiro_orientation_at(i), way);
            ck_assert_int_eq(index_of(meiro_orientation_rotate(turned, way ^ 1U)), i);
            for (int more = 0; more < 3; more++) {
                ck_assert_int_ne(index_of(turned), i);
                turned = meiro_orientation_rotate(turned, way);
            }
            ck_assert_int_eq(index_of(turned), i);
        }
    }
}
END_TEST

START_TEST(walls_rotate_into_the_view)
{
    const meiro_faces south_and_west = meiro_face(MEIRO_SOUTH) | meiro_face(MEIRO_WEST);
    const char *const expected[] = {"0011", "0110", "1100", "1001"};
    for (meiro_dir facing = MEIRO_NORTH; facing <= MEIRO_WEST; facing++) {
        const meiro_faces walls =
            meiro_orientation_walls((meiro_orientation){facing, MEIRO_UP}, south_and_west);
        for (int side = MEIRO_FRONT; side <= MEIRO_LEFT; side++)
            ck_assert_int_eq('0' + (walls >> side & 1), expected[facing][side]);
    }
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("orientation", the_24_are_distinct_and_are_all_the_valid_ones,
                    they_form_the_group_of_the_cube,
                    each_rotation_is_undone_by_its_pair_and_by_three_more,
                    walls_rotate_into_the_view);
}
