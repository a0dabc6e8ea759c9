/* The camera, and what the view shows between poses. */
#include "support/mazes.h"
#include "view/picture.h"

static meiro_orientation any_orientation(meiro_random *random)
{
    return meiro_orientation_at((int)meiro_random_below(random, MEIRO_ORIENTATIONS));
}

static pose any_pose(const meiro_maze *maze, meiro_random *random)
{
    const meiro_cell cell = meiro_random_below(random, maze->cells);
    return (pose){cell, any_orientation(random)};
}

static double any_share(meiro_random *random)
{
    return meiro_random_below(random, 1001) / 1000.0;
}

/* A step through an open face, or else any rotation. */
static pose any_move(const meiro_maze *maze, pose from, meiro_random *random)
{
    const meiro_dir dir = (meiro_dir)meiro_random_below(random, MEIRO_DIRS);
    if (meiro_maze_is_open(maze, from.cell, dir))
        return (pose){meiro_maze_step(maze, from.cell, dir), from.orientation};
    return (pose){from.cell, any_orientation(random)};
}

static void assert_near(vector a, vector b)
{
    ck_assert_double_eq_tol(a.x, b.x, 1e-6);
    ck_assert_double_eq_tol(a.y, b.y, 1e-6);
    ck_assert_double_eq_tol(a.z, b.z, 1e-6);
}

START_TEST(a_swing_between_any_two_orientations_is_rigid_and_arrives)
{
    meiro_maze *maze = mazes_rock((meiro_point){2, 1, 1});
    for (int i = 0; i < MEIRO_ORIENTATIONS * MEIRO_ORIENTATIONS; i++) {
        const meiro_orientation last = meiro_orientation_at(i % MEIRO_ORIENTATIONS);
        const camera from =
            camera_at(maze, (pose){0, meiro_orientation_at(i / MEIRO_ORIENTATIONS)});
        const camera to = camera_at(maze, (pose){1, last});
        const camera middle = camera_between(from, to, 0.5), end = camera_between(from, to, 1);
        assert_near(middle.eye, (vector){0.5, 0, 0});
        assert_near(camera_aim(&middle, middle.right), (vector){1, 0, 0});
        assert_near(camera_aim(&middle, middle.ahead), (vector){0, 0, 1});
        assert_near(camera_aim(&end, to.right), (vector){1, 0, 0});
        assert_near(camera_aim(&end, to.up), (vector){0, 1, 0});
        ck_assert(meiro_orientation_equal(camera_orientation(&end), last));
    }
    meiro_maze_free(maze);
}
END_TEST

START_TEST(a_free_swing_snaps_over_at_half_a_quarter_turn)
{
    static const struct {
        double turn, pitch;
        meiro_rotation rotation;
    } swings[] = {{1, 0, MEIRO_TURN_RIGHT},
                  {-1, 0, MEIRO_TURN_LEFT},
                  {0, 1, MEIRO_PITCH_UP},
                  {0, -1, MEIRO_PITCH_DOWN}};
    meiro_maze *maze = mazes_rock((meiro_point){2, 1, 1});
    const meiro_orientation start = meiro_orientation_at(_i);
    for (int i = 0; i < 2 * COUNT_OF(swings); i++) {
        const double angle = QUARTER_TURN * (i % 2 ? 0.51 : 0.49);
        const camera held = camera_swing(camera_at(maze, (pose){0, start}),
                                         swings[i / 2].turn * angle, swings[i / 2].pitch * angle);
        ck_assert(meiro_orientation_equal(
            camera_orientation(&held),
            i % 2 ? meiro_orientation_rotate(start, swings[i / 2].rotation) : start));
    }
    meiro_maze_free(maze);
}
END_TEST

/* Only glyphs: a shade may change as a line crosses from one band of distance to the next. */
static canvas outline_of(scene view)
{
    canvas page = picture_of(view, USUAL_ROWS);
    for (int i = 0; i < page.cols * page.rows; i++)
        page.cells[i].ink = INK_PLAIN;
    return page;
}

START_TEST(no_line_pops_at_either_end_of_a_motion)
{
    const settings look = picture_look(_i);
    meiro_random random = {2};
    for (uint32_t round = 0; round < 400; round++) {
        meiro_maze *maze = round % 2 ? mazes_generate((meiro_point){5, 5, 3}, round)
                                     : mazes_scatter((meiro_point){6, 6, 6}, 60, &random);
        const pose at = any_pose(maze, &random);
        const camera rest = camera_at(maze, at),
                     other = camera_at(maze, any_move(maze, at, &random));
        const camera nearly = camera_between(other, rest, 1 - 1e-4);
        picture_compare(outline_of((scene){.maze = maze, .eye = nearly, .look = &look}),
                        outline_of((scene){.maze = maze, .eye = rest, .look = &look}), true, "pop");
        meiro_maze_free(maze);
    }
}
END_TEST

/* A copy in which all that cannot be reached from a cell is dug anew, and full of goals. */
static meiro_maze *changed_beyond_reach(const meiro_maze *maze, meiro_cell from,
                                        meiro_random *random)
{
    meiro_error error;
    meiro_maze *other = meiro_maze_copy(maze, &error);
    int *distances = mazes_distances(maze, from);
    for (meiro_cell cell = 0; cell < maze->cells; cell++) {
        if (distances[cell] >= 0)
            continue;
        mazes_mark(other, cell, MEIRO_GOAL);
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
            if (meiro_maze_inner_faces(maze, cell) & meiro_face(dir) &&
                distances[meiro_maze_step(maze, cell, dir)] < 0)
                meiro_maze_set_wall(other, cell, dir, (meiro_wall)meiro_random_below(random, 2),
                                    &error);
    }
    free(distances);
    return other;
}

START_TEST(nothing_behind_a_closed_wall_shows_at_rest_or_in_motion)
{
    const settings look = picture_look(_i);
    meiro_random random = {3};
    for (int round = 0; round < 400; round++) {
        meiro_maze *maze = mazes_scatter((meiro_point){5, 5, 5}, 25, &random);
        const pose from = any_pose(maze, &random), to = any_move(maze, from, &random);
        meiro_maze *other = changed_beyond_reach(maze, from.cell, &random);
        const camera eye = camera_between(camera_at(maze, from), camera_at(maze, to),
                                          round % 4 ? any_share(&random) : 0);
        picture_compare(picture_of((scene){.maze = maze, .eye = eye, .look = &look}, USUAL_ROWS),
                        picture_of((scene){.maze = other, .eye = eye, .look = &look}, USUAL_ROWS),
                        true, "hidden");
        meiro_maze_free(maze);
        meiro_maze_free(other);
    }
}
END_TEST

START_TEST(what_is_round_a_corner_does_not_show)
{
    const settings look = picture_look(_i);
    meiro_maze *maze = mazes_rock((meiro_point){2, 3, 1});
    const pose eye = {4, {MEIRO_NORTH, MEIRO_UP}};
    const scene view = {.maze = maze, .eye = camera_at(maze, eye), .look = &look};
    meiro_maze_carve(maze, 4, MEIRO_NORTH);
    meiro_maze_carve(maze, 2, MEIRO_NORTH);
    meiro_maze_carve(maze, 0, MEIRO_EAST);
    const canvas before = picture_of(view, USUAL_ROWS);
    meiro_maze_carve(maze, 3, MEIRO_SOUTH);
    /* A goal would glow round the corner. */
    mazes_mark(maze, 3, MEIRO_START);
    picture_compare(before, picture_of(view, USUAL_ROWS), true, "round the corner");
    meiro_maze_free(maze);
}
END_TEST

START_TEST(any_size_angle_and_look_stays_inside_its_area)
{
    meiro_random random = {4};
    for (int round = 0; round < 400; round++) {
        meiro_maze *maze =
            mazes_scatter(mazes_random_size(9, &random), meiro_random_below(&random, 101), &random);
        mazes_mark(maze, meiro_random_below(&random, maze->cells), MEIRO_GOAL);
        settings look;
        for (setting which = 0; which < SETTING_COUNT; which++) {
            const setting_row *row = &setting_table[which];
            look.value[which] =
                row->least + (int)meiro_random_below(&random, row->most - row->least + 1);
        }
        const pose from = any_pose(maze, &random);
        const camera to = camera_at(maze, any_move(maze, from, &random));
        const double turn = 8 * any_share(&random), share = any_share(&random);
        const camera eye = round % 2 ? camera_swing(to, turn, 8 * share)
                                     : camera_between(camera_at(maze, from), to, share);
        const int cols = 1 + (int)meiro_random_below(&random, 130);
        const rect room = {2, 1, cols, 1 + (int)meiro_random_below(&random, 64)};
        canvas page = picture_blank(room.cols + 4, room.rows + 2);
        scene_draw(&page, scene_fit(room), &(scene){.maze = maze, .eye = eye, .look = &look});
        ck_assert_int_eq(picture_strays(&page, room), 0);
        for (int i = 0; i < page.cols * page.rows; i++)
            if (page.cells[i].glyph < ' ' ||
                (look.value[SETTING_STYLE] == STYLE_ASCII && page.cells[i].glyph > '~'))
                ck_abort_msg("round %d drew character %u", round, page.cells[i].glyph);
        canvas_free(&page);
        meiro_maze_free(maze);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("motion", a_swing_between_any_two_orientations_is_rigid_and_arrives,
                            any_size_angle_and_look_stays_inside_its_area);
    suite_add_loop(suite, a_free_swing_snaps_over_at_half_a_quarter_turn, MEIRO_ORIENTATIONS);
    suite_add_loop(suite, no_line_pops_at_either_end_of_a_motion, LINE_STYLES);
    suite_add_loop(suite, nothing_behind_a_closed_wall_shows_at_rest_or_in_motion, STYLES);
    suite_add_loop(suite, what_is_round_a_corner_does_not_show, STYLES);
    return suite;
}
