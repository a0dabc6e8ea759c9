/* What the view shows at rest. */
#include "view/corridor.h"

/* Where a cell of a cube goes when north and up are turned to `turn`. */
static meiro_cell turned_cell(const meiro_maze *cube, meiro_cell cell, meiro_orientation turn)
{
    const int32_t half = cube->size.x / 2;
    const meiro_point from = meiro_maze_point(cube, cell);
    const meiro_point x = meiro_dir_vector(meiro_orientation_dir(turn, MEIRO_RIGHT));
    const meiro_point y = meiro_dir_vector(meiro_orientation_dir(turn, MEIRO_BACK));
    const meiro_point z = meiro_dir_vector(turn.top);
    const int32_t a = from.x - half, b = from.y - half, c = from.z - half;
    return meiro_maze_cell(cube, (meiro_point){half + a * x.x + b * y.x + c * z.x,
                                               half + a * x.y + b * y.y + c * z.y,
                                               half + a * x.z + b * y.z + c * z.z});
}

static meiro_maze *turned_cube(const meiro_maze *cube, meiro_orientation turn)
{
    meiro_maze *turned = mazes_rock(cube->size);
    for (meiro_cell cell = 0; cell < cube->cells; cell++) {
        for (int dir = 0; dir < MEIRO_DIRS; dir++)
            if (meiro_maze_is_open(cube, cell, (meiro_dir)dir))
                meiro_maze_carve(turned, turned_cell(cube, cell, turn),
                                 meiro_orientation_dir(turn, (meiro_side)dir));
        if (meiro_maze_mark(cube, cell))
            mazes_mark(turned, turned_cell(cube, cell, turn), meiro_maze_mark(cube, cell));
    }
    return turned;
}

START_TEST(turning_maze_and_player_together_changes_nothing)
{
    settings look = picture_look(_i);
    look.value[SETTING_SHADING] = false;
    meiro_random random = {1};
    for (uint32_t round = 0; round < 20; round++) {
        meiro_maze *cube = mazes_scatter((meiro_point){5, 5, 5}, 30 + 3 * round, &random);
        mazes_mark(cube, meiro_random_below(&random, cube->cells), MEIRO_GOAL);
        const pose eye = {meiro_random_below(&random, cube->cells), upright};
        look.value[SETTING_TRANSPARENCY] = round % 4 ? 0 : 50;
        const scene view = {.maze = cube, .eye = camera_at(cube, eye), .look = &look};
        for (int i = 0; i < MEIRO_ORIENTATIONS; i++) {
            const meiro_orientation turn = meiro_orientation_at(i);
            meiro_maze *turned = turned_cube(cube, turn);
            const camera moved = camera_at(turned, (pose){turned_cell(cube, eye.cell, turn), turn});
            picture_compare(
                picture_of(view, USUAL_ROWS),
                picture_of((scene){.maze = turned, .eye = moved, .look = &look}, USUAL_ROWS), true,
                "turned together");
            meiro_maze_free(turned);
        }
        meiro_maze_free(cube);
    }
}
END_TEST

/* The half of the picture on that side, short of the middle. */
static rect half_of(const canvas *page, meiro_side side)
{
    const int cols = page->cols / 2, rows = page->rows / 2;
    if (side == MEIRO_LEFT || side == MEIRO_RIGHT)
        return (rect){side == MEIRO_LEFT ? 0 : cols + 1, 0, cols, page->rows};
    return (rect){0, side == MEIRO_ABOVE ? 0 : rows + 1, page->cols, rows};
}

static const meiro_side flanks[] = {MEIRO_LEFT, MEIRO_RIGHT, MEIRO_ABOVE, MEIRO_BELOW};

START_TEST(each_opening_changes_its_own_side_alone)
{
    static const int sizes[] = {9, 11, 13, 17, USUAL_ROWS, 57}; /* from 40x12 up to 200x60 */
    const settings look = picture_look(_i % STYLES);
    const int rows = sizes[_i / STYLES];
    for (int i = 0; i < 3 * COUNT_OF(flanks); i++) {
        const meiro_side side = flanks[i / 3];
        meiro_maze *maze = corridor(4);
        canvas closed = picture_of(down(maze, &look), rows);
        meiro_maze_carve(maze, ahead(maze, i % 3), (meiro_dir)side);
        canvas open = picture_of(down(maze, &look), rows);
        const int own = picture_changes(&closed, &open, half_of(&open, side));
        ck_assert_msg(own > 0 && own == picture_changes(&closed, &open, canvas_area(&open)),
                      "%s, %d ahead:\n%s\n%s", meiro_dir_name((meiro_dir)side), i % 3,
                      picture_text(&closed), picture_text(&open));
        canvas_free(&closed);
        canvas_free(&open);
        meiro_maze_free(maze);
    }
}
END_TEST

START_TEST(the_frames_span_eight_four_and_two_tenths)
{
    const int half = _i == 0 ? 10 : 30;
    settings look = settings_default();
    look.value[SETTING_SHADING] = false;
    meiro_maze *maze = corridor(2);
    canvas page = picture_of(down(maze, &look), 2 * half + 1);
    for (int i = -half; i <= half; i++) {
        const int tenths = abs(i) * 10;
        const bool frame = tenths == 8 * half || tenths == 4 * half || tenths == 2 * half;
        ck_assert_int_eq(canvas_at(&page, 2 * half, half + i).glyph, frame ? '-' : ' ');
        ck_assert_int_eq(canvas_at(&page, 2 * (half + i), half).glyph, frame ? '|' : ' ');
    }
    canvas_free(&page);
    meiro_maze_free(maze);
}
END_TEST

START_TEST(brightness_falls_from_frame_to_frame)
{
    const settings look = settings_default();
    meiro_maze *maze = corridor(2);
    canvas page = picture_of(down(maze, &look), USUAL_ROWS);
    ck_assert_int_eq(canvas_at(&page, 20, 2).ink, INK_BOLD);
    ck_assert_int_eq(canvas_at(&page, 20, 6).ink, INK_PLAIN);
    ck_assert_int_eq(canvas_at(&page, 20, 8).ink, INK_DIM);
    canvas_free(&page);
    meiro_maze_free(maze);
}
END_TEST

START_TEST(shading_marks_the_worlds_floor_however_one_is_rolled)
{
    settings look = settings_default();
    meiro_maze *maze = corridor(3);
    scene view = down(maze, &look);
    const meiro_orientation rolled = {MEIRO_NORTH, (meiro_dir)flanks[_i]};
    view.eye = camera_at(maze, (pose){ahead(maze, 0), rolled});
    canvas shaded = picture_of(view, USUAL_ROWS);
    look.value[SETTING_SHADING] = false;
    canvas bare = picture_of(view, USUAL_ROWS);
    const int dots = picture_changes(&shaded, &bare, canvas_area(&bare));
    const rect floor = half_of(&bare, meiro_orientation_side(rolled, MEIRO_DOWN));
    ck_assert_int_gt(dots, 10);
    ck_assert_int_eq(picture_changes(&shaded, &bare, floor), dots);
    canvas_free(&shaded);
    canvas_free(&bare);
    meiro_maze_free(maze);
}
END_TEST

START_TEST(start_and_goal_show_at_any_distance_in_letter_and_colour)
{
    static const int distances[] = {1, 2, 3, 4, 5, 8, 40, 2000};
    const settings look = picture_look(_i);
    for (int i = 0; i < 2 * COUNT_OF(distances); i++) {
        const char mark = i % 2 ? MEIRO_GOAL : MEIRO_START;
        meiro_maze *maze = corridor(distances[i / 2]);
        mazes_mark(maze, ahead(maze, distances[i / 2]), mark);
        for (int rows = 9; rows <= 57; rows += 12) {
            canvas page = picture_of(down(maze, &look), rows);
            ck_assert_int_eq(picture_ink(&page, (uint32_t)mark) & INK_COLOR,
                             mark == MEIRO_GOAL ? INK_RED : INK_GREEN);
            canvas_free(&page);
        }
        meiro_maze_free(maze);
    }
}
END_TEST

static const art blob = {0.6, {"QQQQQ\nQQQQQ\nQQQQQ", "Q"}, NULL}, speck = {0.1, {"Z"}, NULL};

static sprite sprite_in(const meiro_maze *maze, meiro_cell cell, const art *picture)
{
    return (sprite){.picture = picture,
                    .centre = vector_of(meiro_maze_point(maze, cell)),
                    .layer = LAYER_CREATURES};
}

static int count_shown(scene view, const sprite *things, size_t count, uint32_t glyph)
{
    view.sprites = things;
    view.sprite_count = count;
    canvas page = picture_of(view, USUAL_ROWS);
    const int shown = picture_count(&page, glyph);
    canvas_free(&page);
    return shown;
}

START_TEST(a_wall_hides_a_sprite_and_a_sprite_hides_a_farther_one)
{
    const settings look = picture_look(_i);
    meiro_maze *maze = corridor(4);
    const scene view = down(maze, &look);
    const sprite near = sprite_in(maze, ahead(maze, 1), &blob);
    const sprite far = sprite_in(maze, ahead(maze, 2), &speck);
    const sprite beside = sprite_in(maze, ahead(maze, 2) + 1, &blob);
    ck_assert_int_eq(count_shown(view, &near, 1, 'Q'), 15);
    ck_assert_int_eq(count_shown(view, &far, 1, 'Z'), 1);
    ck_assert_int_eq(count_shown(view, (sprite[]){near, far}, 2, 'Z'), 0);
    ck_assert_int_eq(count_shown(view, (sprite[]){far, near}, 2, 'Z'), 0);
    ck_assert_int_eq(count_shown(view, &beside, 1, 'Q'), 0);
    set_wall(maze, ahead(maze, 1), MEIRO_NORTH, MEIRO_WALL);
    ck_assert_int_eq(count_shown(view, &near, 1, 'Q'), 15);
    ck_assert_int_eq(count_shown(view, &far, 1, 'Z'), 0);
    meiro_maze_free(maze);
}
END_TEST

START_TEST(each_step_of_transparency_shows_through_one_more_wall)
{
    settings look = picture_look(_i);
    meiro_maze *maze = mazes_scatter((meiro_point){3, 6, 3}, 100, &(meiro_random){0});
    for (meiro_cell cell = 0; cell < maze->cells; cell++)
        set_wall(maze, cell, MEIRO_NORTH, MEIRO_WALL);
    for (int percent = 0; percent < 75; percent += 25) {
        look.value[SETTING_TRANSPARENCY] = percent;
        const canvas before = picture_of(down(maze, &look), 41);
        look.value[SETTING_TRANSPARENCY] = percent + 25;
        picture_compare(before, picture_of(down(maze, &look), 41), false, "more transparent");
    }
    meiro_maze_free(maze);
}
END_TEST

START_TEST(every_value_of_a_setting_of_the_view_looks_different)
{
    static const setting shown[] = {SETTING_STYLE, SETTING_WALL_COLOR, SETTING_SHADING,
                                    SETTING_LINE_WEIGHT, SETTING_CORNER_SIZE};
    meiro_maze *maze = corridor(3);
    meiro_maze_carve(maze, ahead(maze, 1), MEIRO_EAST);
    for (int i = 0; i < COUNT_OF(shown); i++) {
        const setting_row *row = &setting_table[shown[i]];
        settings a = picture_look(_i), b = a;
        for (int one = row->least; one < row->most; one++) {
            for (int other = one + 1; other <= row->most; other++) {
                a.value[shown[i]] = one;
                b.value[shown[i]] = other;
                picture_compare(picture_of(down(maze, &a), USUAL_ROWS),
                                picture_of(down(maze, &b), USUAL_ROWS), false, row->name);
            }
        }
    }
    meiro_maze_free(maze);
}
END_TEST

START_TEST(the_three_wall_designs_differ_on_every_face)
{
    const settings look = picture_look(_i);
    for (int dir = 0; dir < MEIRO_DIRS; dir++) {
        meiro_maze *maze = corridor(1);
        for (int wall = 0; wall < 3 && dir != MEIRO_SOUTH; wall++) {
            const canvas before = picture_of(down(maze, &look), USUAL_ROWS);
            set_wall(maze, ahead(maze, 1), (meiro_dir)dir, MEIRO_WALL + (wall + 1) % 3);
            picture_compare(before, picture_of(down(maze, &look), USUAL_ROWS), false, "design");
        }
        meiro_maze_free(maze);
    }
}
END_TEST

START_TEST(chalk_shows_from_its_cell_and_from_two_away)
{
    const settings look = picture_look(_i);
    for (int cells = 0; cells <= 2; cells++) {
        meiro_maze *maze = corridor(4);
        known_map known;
        ck_assert(known_map_init(&known, maze, &(meiro_error){0}));
        scene view = down(maze, &look);
        view.known = &known;
        const canvas clean = picture_of(view, USUAL_ROWS);
        known_map_set(&known, ahead(maze, cells), KNOWN_CHALKED, true);
        picture_compare(clean, picture_of(view, USUAL_ROWS), false, "chalk");
        known_map_free(&known);
        meiro_maze_free(maze);
    }
}
END_TEST

START_TEST(the_mouth_of_a_shaft_is_marked_up_or_down)
{
    const settings look = picture_look(_i);
    for (int cells = 0; cells <= 2; cells++) {
        for (meiro_dir dir = MEIRO_UP; dir <= MEIRO_DOWN; dir++) {
            meiro_maze *maze = corridor(4);
            meiro_maze_carve(maze, ahead(maze, cells), dir);
            canvas page = picture_of(down(maze, &look), USUAL_ROWS);
            ck_assert_int_gt(picture_count(&page, dir == MEIRO_UP ? '^' : 'v'), 0);
            ck_assert_int_eq(picture_count(&page, dir == MEIRO_UP ? 'v' : '^'), 0);
            canvas_free(&page);
            meiro_maze_free(maze);
        }
    }
}
END_TEST

START_TEST(a_resting_view_has_no_scraps_of_shallow_lines)
{
    settings look = settings_default();
    look.value[SETTING_SHADING] = false;
    meiro_random random = {5};
    for (uint32_t round = 0; round < 200; round++) {
        meiro_maze *maze = mazes_scatter((meiro_point){7, 7, 3}, 40 + round / 4, &random);
        const pose at = {meiro_random_below(&random, maze->cells),
                         meiro_orientation_at((int)round % MEIRO_ORIENTATIONS)};
        canvas page = picture_of((scene){.maze = maze, .eye = camera_at(maze, at), .look = &look},
                                 USUAL_ROWS);
        ck_assert_msg(picture_count(&page, '\'') + picture_count(&page, '.') == 0, "%s",
                      picture_text(&page));
        canvas_free(&page);
        meiro_maze_free(maze);
    }
}
END_TEST

START_TEST(standing_on_the_start_colours_nothing)
{
    const settings look = picture_look(_i);
    meiro_maze *maze = corridor(2);
    const canvas before = picture_of(down(maze, &look), USUAL_ROWS);
    mazes_mark(maze, ahead(maze, 0), MEIRO_START);
    picture_compare(before, picture_of(down(maze, &look), USUAL_ROWS), true, "on the start");
    meiro_maze_free(maze);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("scene", brightness_falls_from_frame_to_frame,
                            a_resting_view_has_no_scraps_of_shallow_lines);
    suite_add_loop(suite, the_mouth_of_a_shaft_is_marked_up_or_down, LINE_STYLES);
    suite_add_loop(suite, standing_on_the_start_colours_nothing, STYLES);
    suite_add_loop(suite, turning_maze_and_player_together_changes_nothing, LINE_STYLES);
    suite_add_loop(suite, each_opening_changes_its_own_side_alone, 6 * STYLES);
    suite_add_loop(suite, the_frames_span_eight_four_and_two_tenths, 2);
    suite_add_loop(suite, shading_marks_the_worlds_floor_however_one_is_rolled, COUNT_OF(flanks));
    suite_add_loop(suite, start_and_goal_show_at_any_distance_in_letter_and_colour, LINE_STYLES);
    suite_add_loop(suite, a_wall_hides_a_sprite_and_a_sprite_hides_a_farther_one, STYLES);
    suite_add_loop(suite, each_step_of_transparency_shows_through_one_more_wall, STYLES);
    suite_add_loop(suite, every_value_of_a_setting_of_the_view_looks_different, STYLES);
    suite_add_loop(suite, the_three_wall_designs_differ_on_every_face, STYLES);
    suite_add_loop(suite, chalk_shows_from_its_cell_and_from_two_away, STYLES);
    return suite;
}
