/* What only the solid style has: light, tones, blending and bitmaps. */
#include "view/corridor.h"
#include "view/quest/art.h"
#include "view/quest/materials.h"

#include <string.h>

/* Even tests run with 256 colours, and odd ones with direct colour. */
static canvas solid_of(scene view, int test)
{
    canvas page = picture_blank(2 * USUAL_ROWS - 1, USUAL_ROWS);
    page.direct_color = test % 2;
    scene_draw(&page, canvas_area(&page), &view);
    return page;
}

static int brightness(rgb color)
{
    return (int)(3 * (color >> 16) + 6 * (color >> 8 & 255) + (color & 255)) / 10;
}

/* The mean over an area. It frees the canvas. */
static int brightness_in(canvas page, rect area)
{
    int sum = 0;
    for (int y = area.y; y < area.y + area.rows; y++)
        for (int x = area.x; x < area.x + area.cols; x++)
            sum += brightness(picture_colors(&page, x, y).back);
    canvas_free(&page);
    return sum / (area.cols * area.rows);
}

static const rect middle = {12, 6, 17, 9};

START_TEST(in_every_region_each_direction_has_its_own_tone_and_brightness)
{
    static const meiro_dir palest_first[] = {MEIRO_NORTH, MEIRO_EAST, MEIRO_WEST, MEIRO_SOUTH,
                                             MEIRO_UP};
    const settings look = picture_look(STYLE_SOLID);
    const quest_region region = (quest_region)(_i / 2);
    meiro_maze *maze = mazes_rock((meiro_point){2, 1, 1});
    rgb colors[MEIRO_DIRS];
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
        canvas page = picture_blank(2 * USUAL_ROWS - 1, USUAL_ROWS);
        page.direct_color = _i % 2;
        page.slow_link = true;
        scene_draw(&page, canvas_area(&page),
                   &(scene){.maze = maze,
                            .eye = camera_at(maze, (pose){0, pose_face(upright, dir, true)}),
                            .look = &look,
                            .stones = region == REGION_NONE ? NULL : &region_looks[region].stones});
        colors[dir] = picture_colors(&page, USUAL_ROWS, USUAL_ROWS / 2).back;
        for (meiro_dir other = MEIRO_NORTH; other < dir; other++)
            ck_assert_uint_ne(colors[dir], colors[other]);
        canvas_free(&page);
    }
    for (int i = 1; i < COUNT_OF(palest_first); i++)
        ck_assert_msg(brightness(colors[palest_first[i]]) < brightness(colors[palest_first[i - 1]]),
                      "%s is no darker", meiro_dir_name(palest_first[i]));
    meiro_maze_free(maze);
}
END_TEST

START_TEST(light_falls_with_each_cell)
{
    const settings look = picture_look(STYLE_SOLID);
    for (int length = 0, last = 256; length <= 3; length++) {
        meiro_maze *maze = corridor(length);
        const int now = brightness_in(solid_of(down(maze, &look), _i), (rect){19, 10, 3, 1});
        ck_assert_int_lt(now, last);
        last = now;
        meiro_maze_free(maze);
    }
}
END_TEST

START_TEST(the_goal_glows_round_a_corner_and_not_through_a_wall)
{
    const settings look = picture_look(STYLE_SOLID);
    for (int open = 0; open < 2; open++) {
        meiro_maze *maze = corridor(2);
        meiro_maze_carve(maze, ahead(maze, 2), MEIRO_EAST);
        if (open)
            meiro_maze_carve(maze, ahead(maze, 2) + 1, MEIRO_SOUTH);
        const canvas before = solid_of(down(maze, &look), _i);
        mazes_mark(maze, ahead(maze, 1) + 1, MEIRO_GOAL);
        picture_compare(before, solid_of(down(maze, &look), _i), !open, "glow");
        meiro_maze_free(maze);
    }
}
END_TEST

START_TEST(a_clear_wall_blends_with_what_is_behind_it)
{
    settings look = picture_look(STYLE_SOLID);
    meiro_maze *maze = corridor(3);
    const rect centre = {20, 10, 1, 1};
    const int behind = brightness_in(solid_of(down(maze, &look), _i), centre);
    set_wall(maze, ahead(maze, 0), MEIRO_NORTH, MEIRO_WALL);
    int last = brightness_in(solid_of(down(maze, &look), _i), middle);
    for (int percent = 25; percent <= 100; percent += 25) {
        look.value[SETTING_TRANSPARENCY] = percent;
        const int now = brightness_in(solid_of(down(maze, &look), _i), centre);
        ck_assert(now < last && now > behind);
        last = now;
    }
    meiro_maze_free(maze);
}
END_TEST

START_TEST(no_gap_shows_between_faces_in_a_turn_or_a_pitch)
{
    const settings look = picture_look(STYLE_SOLID);
    const rgb empty = tone_color((shade){TONE_GREY, TONE_DARKEST}, true);
    meiro_random random = {6};
    meiro_maze *maze = mazes_scatter((meiro_point){2, 2, 2}, 60, &random);
    for (int round = 0; round < 200; round++) {
        const pose at = {meiro_random_below(&random, maze->cells),
                         meiro_orientation_at(round % MEIRO_ORIENTATIONS)};
        const double turn = round % 2 * meiro_random_below(&random, 100) / 50.0;
        canvas page =
            solid_of((scene){.maze = maze,
                             .eye = camera_swing(camera_at(maze, at), round % 4 == 1 ? turn : 0,
                                                 round % 4 == 3 ? turn : 0),
                             .look = &look},
                     1);
        for (int i = 0; i < page.cols * page.rows; i++)
            if (page.colors[i].fore == empty || page.colors[i].back == empty)
                ck_abort_msg("round %d has a gap at %d,%d", round, i % page.cols, i / page.cols);
        canvas_free(&page);
    }
    meiro_maze_free(maze);
}
END_TEST

START_TEST(walls_of_one_colour_differ_in_brightness)
{
    settings look = picture_look(STYLE_SOLID);
    for (int color = INK_RED; color <= INK_CYAN; color++) {
        look.value[SETTING_WALL_COLOR] = color;
        meiro_maze *maze = corridor(0);
        canvas page = solid_of(down(maze, &look), _i);
        const int west = brightness(picture_colors(&page, 1, 7).back),
                  north = brightness(picture_colors(&page, 12, 4).back),
                  east = brightness(picture_colors(&page, page.cols - 2, 7).back);
        ck_assert_msg(north > east && east > west, "ink %d: %d, %d, %d", color, north, east, west);
        canvas_free(&page);
        meiro_maze_free(maze);
    }
}
END_TEST

static surface water_ahead(const void *maze, meiro_cell cell, meiro_dir dir)
{
    return (surface){.lining = meiro_maze_is_open(maze, cell, dir) ? &material_waves : NULL};
}

START_TEST(a_creature_keeps_its_colours_under_water)
{
    const settings look = picture_look(STYLE_SOLID);
    meiro_maze *maze = corridor(2);
    scene view = down(maze, &look);
    const art red = {.height = 0.5, .pixels = &(bitmap){1, false, "r"}};
    view.sprites = &(sprite){&red, vector_of(meiro_maze_point(maze, ahead(maze, 2))), INK_PLAIN,
                             LAYER_CREATURES, false};
    view.sprite_count = 1;
    view.surface_of = water_ahead;
    view.context = maze;
    canvas page = solid_of(view, _i);
    const rgb seen = picture_colors(&page, page.cols / 2, page.rows / 2).back;
    ck_assert_uint_ne(seen, bitmap_color('r', INK_PLAIN));
    ck_assert_uint_gt((seen >> 16) / 3, seen & 255);
    canvas_free(&page);
    meiro_maze_free(maze);
}
END_TEST

START_TEST(a_clear_wall_keeps_its_joints)
{
    settings look = picture_look(STYLE_SOLID);
    look.value[SETTING_TRANSPARENCY] = 100;
    meiro_maze *maze = corridor(1);
    set_wall(maze, ahead(maze, 0), MEIRO_NORTH, MEIRO_WALL);
    canvas page = solid_of(down(maze, &look), _i);
    /* The upright joint of the top course lies before the plain ceiling of the next cell. */
    ck_assert_int_gt(abs(brightness(picture_colors(&page, 21, 3).back) -
                         brightness(picture_colors(&page, 19, 3).back)),
                     20);
    canvas_free(&page);
    meiro_maze_free(maze);
}
END_TEST

static void assert_well_formed(const bitmap *picture)
{
    ck_assert_ptr_nonnull(picture);
    ck_assert_uint_eq(strlen(picture->letters) % (size_t)picture->cols, 0);
    for (const char *letter = picture->letters; *letter; letter++) {
        const rgb color = bitmap_color(*letter, INK_CYAN);
        if (*letter != BITMAP_CLEAR && palette_color(palette_nearest(color)) != (color ? color : 1))
            ck_abort_msg("'%c' is not one of the 256 colours", *letter);
    }
}

START_TEST(every_kind_has_a_bitmap_and_shows_at_every_distance)
{
    const settings look = picture_look(STYLE_SOLID);
    meiro_maze *maze = corridor(6);
    for (quest_kind kind = 0; kind < QUEST_KINDS; kind++) {
        if (!quest_looks[kind].picture)
            continue;
        for (quest_action action = INTENT_NONE; action < QUEST_ACTIONS; action++)
            assert_well_formed(art_of(kind, action)->pixels);
        for (int cells = 1; cells <= 6; cells++) {
            scene view = down(maze, &look);
            const canvas empty = solid_of(view, 0);
            view.sprites = &(sprite){quest_looks[kind].picture,
                                     vector_of(meiro_maze_point(maze, ahead(maze, cells))),
                                     quest_looks[kind].color, quest_looks[kind].layer, false};
            view.sprite_count = 1;
            picture_compare(empty, solid_of(view, 0), false, quest_templates[kind].name);
        }
    }
    meiro_maze_free(maze);
}
END_TEST

START_TEST(the_palette_finds_each_of_its_own_colours)
{
    ck_assert_uint_eq(palette_color(16), 0);
    ck_assert_uint_eq(palette_color(67), 0x5f87af);
    ck_assert_uint_eq(palette_color(255), 0xeeeeee);
    for (int index = PALETTE_FIRST; index < PALETTE_SIZE; index++)
        ck_assert_int_eq(palette_nearest(palette_color(index)), index);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("solid", no_gap_shows_between_faces_in_a_turn_or_a_pitch,
                            every_kind_has_a_bitmap_and_shows_at_every_distance,
                            the_palette_finds_each_of_its_own_colours);
    suite_add_loop(suite, in_every_region_each_direction_has_its_own_tone_and_brightness,
                   2 * QUEST_REGIONS);
    suite_add_loop(suite, light_falls_with_each_cell, 2);
    suite_add_loop(suite, the_goal_glows_round_a_corner_and_not_through_a_wall, 2);
    suite_add_loop(suite, a_clear_wall_blends_with_what_is_behind_it, 2);
    suite_add_loop(suite, walls_of_one_colour_differ_in_brightness, 2);
    suite_add_loop(suite, a_creature_keeps_its_colours_under_water, 2);
    suite_add_loop(suite, a_clear_wall_keeps_its_joints, 2);
    return suite;
}
