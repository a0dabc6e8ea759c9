/* The map of one level, and the map in three dimensions. */
#include "support/drawing.h"
#include "support/mazes.h"
#include "view/model.h"
#include "view/model_near.h"
#include "view/picture.h"

#include <string.h>

static const char drawing[] = "meiro 1\n"
                              "level 0\n"
                              "+---+---+---+\n"
                              "| S      ^  |\n"
                              "+---+---+   +\n"
                              "| G         |\n"
                              "+---+---+---+\n"
                              "level 1\n"
                              "+---+---+---+\n"
                              "|###|###|v  |\n"
                              "+---+---+---+\n"
                              "|###|###|###|\n"
                              "+---+---+---+\n";

static const meiro_orientation east = {MEIRO_EAST, MEIRO_UP};

static known_map seen_from(const meiro_maze *maze, meiro_cell cell)
{
    known_map known;
    ck_assert(known_map_init(&known, maze, &(meiro_error){0}));
    known_map_visit(&known, cell);
    return known;
}

static canvas level_of(slice map, pose player)
{
    canvas page = picture_blank(map.area.cols, map.area.rows);
    slice_draw(&page, &map);
    slice_player(&page, &map, player);
    return page;
}

static canvas model_of(slice map, pose player, model_angle angle)
{
    canvas page = picture_blank(map.area.cols, map.area.rows);
    model_draw(&page, &map, player, angle, NULL);
    return page;
}

/* The glyphs of `symbols` that the level shows, once for each time. */
static void assert_symbols(slice map, pose player, const char *symbols, const char *expected)
{
    canvas page = level_of(map, player);
    char found[32] = "";
    for (size_t used = 0; *symbols; symbols++)
        for (int n = picture_count(&page, (uint32_t)*symbols); n > 0 && used < 31; n--)
            found[used++] = *symbols;
    ck_assert_msg(strcmp(found, expected) == 0, "%s, not %s, in\n%s", found, expected,
                  picture_text(&page));
    canvas_free(&page);
}

START_TEST(a_level_shows_what_has_been_seen_of_it)
{
    const char *symbols = "SGUD@x?";
    meiro_maze *maze = maze_from_text(drawing);
    known_map known = seen_from(maze, 0);
    const pose player = {1, east};
    slice map = {.maze = maze, .known = &known, .area = {0, 0, 21, 9}};
    assert_symbols(map, player, symbols, "SU@");
    map.exits = true;
    assert_symbols(map, player, symbols, "SU@??");
    map.exits = false;
    known_map_set(&known, 0, KNOWN_CHALKED, true);
    assert_symbols(map, player, symbols, "SU@x");
    map.all = true;
    assert_symbols(map, player, symbols, "SGU@x");
    map.focus.z = 1;
    assert_symbols(map, player, symbols, "D");
    known_map_free(&known);
    meiro_maze_free(maze);
}
END_TEST

START_TEST(the_player_is_red_and_has_an_arrow_for_each_facing)
{
    meiro_maze *maze = maze_from_text(drawing);
    const slice map = {.maze = maze, .area = {0, 0, 21, 9}};
    const meiro_orientation turned = meiro_orientation_at(_i);
    canvas page = level_of(map, (pose){1, turned});
    const rect at = picture_find(&page, '@');
    ck_assert_int_eq(picture_ink(&page, '@') & INK_COLOR, INK_RED);
    ck_assert_int_eq(canvas_at(&page, at.x + 1, at.y).glyph, "^>v<ud"[turned.facing]);
    canvas_free(&page);
    meiro_maze_free(maze);
}
END_TEST

START_TEST(a_large_level_keeps_the_player_centred_and_clicks_find_their_cells)
{
    meiro_maze *maze = mazes_generate((meiro_point){40, 30, 2}, 1);
    for (meiro_cell cell = 0; cell < maze->cells; cell += 37) {
        const slice map = {
            .maze = maze, .area = {0, 0, 33, 15}, .focus = meiro_maze_point(maze, cell)};
        canvas page = level_of(map, (pose){cell, east});
        const rect at = picture_find(&page, '@');
        meiro_faces edges;
        ck_assert(at.x == 16 && at.y == 7);
        ck_assert_uint_eq(slice_cell_at(&map, at.x, at.y, &edges), cell);
        ck_assert_uint_eq(edges, 0);
        ck_assert_uint_eq(slice_cell_at(&map, at.x + 4, at.y, NULL),
                          map.focus.x < 39 ? cell + 1 : MEIRO_NO_CELL);
        ck_assert_uint_eq(slice_cell_at(&map, at.x, at.y - 2, NULL),
                          map.focus.y > 0 ? cell - 40 : MEIRO_NO_CELL);
        canvas_free(&page);
    }
    meiro_maze_free(maze);
}
END_TEST

/* A copy with other walls between unseen cells, and a goal in each. */
static meiro_maze *changed_where_unseen(const known_map *known)
{
    meiro_error error;
    meiro_maze *other = meiro_maze_copy(known->maze, &error);
    for (meiro_cell cell = 0; cell < other->cells; cell++) {
        if (known_map_has(known, cell, KNOWN_SEEN))
            continue;
        mazes_mark(other, cell, MEIRO_GOAL);
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
            if (meiro_maze_inner_faces(other, cell) & meiro_face(dir) &&
                !known_map_has(known, meiro_maze_step(other, cell, dir), KNOWN_SEEN))
                meiro_maze_carve(other, cell, dir);
    }
    return other;
}

START_TEST(neither_map_gives_away_what_is_unseen)
{
    meiro_random random = {(uint64_t)_i};
    meiro_maze *maze = mazes_generate((meiro_point){7, 7, 3}, (uint64_t)_i);
    const pose player = {meiro_random_below(&random, maze->cells), east};
    known_map known = seen_from(maze, player.cell);
    for (int i = 0; i < 8; i++)
        known_map_visit(&known, meiro_random_below(&random, maze->cells));
    meiro_maze *other = changed_where_unseen(&known);
    known_map same = known;
    same.maze = other;
    const slice map = {.maze = maze,
                       .known = &known,
                       .exits = true,
                       .style = (line_style)(_i % STYLES),
                       .area = {0, 0, 60, 23},
                       .focus = meiro_maze_point(maze, player.cell)};
    slice twin = map;
    twin.maze = other;
    twin.known = &same;
    picture_compare(level_of(map, player), level_of(twin, player), true, "level");
    picture_compare(model_of(map, player, MODEL_CLEAREST), model_of(twin, player, MODEL_CLEAREST),
                    true, "model");
    known_map_free(&known);
    meiro_maze_free(maze);
    meiro_maze_free(other);
}
END_TEST

START_TEST(the_model_holds_the_start_and_a_goal_on_any_level)
{
    static const meiro_point sizes[] = {{7, 7, 3}, {15, 15, 15}, {60, 40, 1}};
    meiro_maze *maze = mazes_scatter(sizes[_i], 40, &(meiro_random){1});
    const pose player = {meiro_maze_cell(maze, (meiro_point){4, 4, 0}), east};
    mazes_mark(maze, 0, MEIRO_START);
    mazes_mark(maze, maze->cells - 1, MEIRO_GOAL);
    known_map known = seen_from(maze, player.cell);
    for (meiro_cell cell = 0; cell < maze->cells; cell++)
        known_map_set(&known, cell, KNOWN_SEEN, true);
    const slice map = {.maze = maze, .known = &known, .area = {0, 0, 200, 58}};
    canvas page = model_of(map, player, MODEL_CLEAREST);
    for (const char *symbol = "@SG"; *symbol; symbol++)
        ck_assert_msg(picture_count(&page, (uint32_t)*symbol) == 1, "no %c", *symbol);
    canvas_free(&page);
    known_map_free(&known);
    meiro_maze_free(maze);
}
END_TEST

START_TEST(both_maps_stay_in_any_area_and_the_model_always_has_the_player)
{
    meiro_random random = {5};
    for (int round = 0; round < 300; round++) {
        meiro_maze *maze = mazes_generate(mazes_random_size(14, &random), (uint64_t)round);
        const pose player = {meiro_random_below(&random, maze->cells), east};
        known_map known = seen_from(maze, player.cell);
        const int cols = 40 + (int)meiro_random_below(&random, 100);
        const slice map = {.maze = maze,
                           .known = &known,
                           .all = round % 2,
                           .style = (line_style)(round % STYLES),
                           .area = {2, 1, cols, 9 + (int)meiro_random_below(&random, 40)},
                           .focus = meiro_maze_point(maze, player.cell)};
        model_angle angle = {.turn = meiro_random_below(&random, 48) * QUARTER_TURN / 6};
        angle.tilt = (1 + meiro_random_below(&random, 12)) / 12.0;
        angle.zoom = (int)meiro_random_below(&random, MODEL_MOST_ZOOM + 1);
        canvas page = picture_blank(map.area.cols + 4, map.area.rows + 2);
        model_draw(&page, &map, player, angle, NULL);
        ck_assert_msg(picture_count(&page, '@') == 1, "round %d:\n%s", round, picture_text(&page));
        slice_draw(&page, &map);
        slice_cursor(&page, &map, map.focus, INK_PLAIN);
        ck_assert_int_eq(picture_strays(&page, map.area), 0);
        canvas_free(&page);
        known_map_free(&known);
        meiro_maze_free(maze);
    }
}
END_TEST

START_TEST(a_small_level_has_a_character_for_each_cell)
{
    meiro_maze *maze = maze_from_text(drawing);
    const slice map = {.maze = maze, .small = true, .area = {0, 0, 7, 3}};
    canvas page = picture_blank(7, 3);
    slice_draw(&page, &map);
    ck_assert_str_eq(picture_text(&page), "_______\n"
                                          "|S___U|\n"
                                          "|G____|\n");
    ck_assert(picture_ink(&page, 'S') & INK_UNDERLINE);
    ck_assert(!(picture_ink(&page, 'U') & INK_UNDERLINE));
    ck_assert_uint_eq(slice_cell_at(&map, 5, 1, NULL), 2);
    ck_assert_uint_eq(slice_cell_at(&map, 1, 2, NULL), 3);
    canvas_free(&page);
    meiro_maze_free(maze);
}
END_TEST

START_TEST(the_near_model_stays_in_its_area_and_has_the_player_after_any_quarter_turn)
{
    meiro_random random = {6};
    for (int round = 0; round < 1000; round++) {
        meiro_maze *maze = mazes_generate(mazes_random_size(14, &random), (uint64_t)round);
        const pose player = {meiro_random_below(&random, maze->cells), east};
        known_map known = seen_from(maze, player.cell);
        const int cols = 32 + (int)meiro_random_below(&random, 60);
        const slice map = {.maze = maze,
                           .known = &known,
                           .all = round % 2,
                           .style = (line_style)(round % STYLES),
                           .area = {2, 1, cols, 18 + (int)meiro_random_below(&random, 40)},
                           .focus = meiro_maze_point(maze, player.cell)};
        canvas page = picture_blank(map.area.cols + 4, map.area.rows + 2);
        model_draw_near(&page, &map, player, meiro_random_below(&random, 4) * QUARTER_TURN, NULL);
        ck_assert_msg(picture_count(&page, '@') == 1, "round %d:\n%s", round, picture_text(&page));
        ck_assert_int_eq(picture_strays(&page, map.area), 0);
        canvas_free(&page);
        known_map_free(&known);
        meiro_maze_free(maze);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "maps", a_level_shows_what_has_been_seen_of_it, a_small_level_has_a_character_for_each_cell,
        the_near_model_stays_in_its_area_and_has_the_player_after_any_quarter_turn,
        a_large_level_keeps_the_player_centred_and_clicks_find_their_cells,
        both_maps_stay_in_any_area_and_the_model_always_has_the_player);
    suite_add_loop(suite, the_player_is_red_and_has_an_arrow_for_each_facing, MEIRO_ORIENTATIONS);
    suite_add_loop(suite, neither_map_gives_away_what_is_unseen, 4 * STYLES);
    suite_add_loop(suite, the_model_holds_the_start_and_a_goal_on_any_level, 3);
    return suite;
}
