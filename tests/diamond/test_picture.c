#include "support/diamond.h"
#include "support/suite.h"
#include "view/board.h"

static const struct {
    rect area;
    int step_x, step_y;
    bool whole;
} ROOMS[] = {
    {{0, 0, 52, 21}, 2, 1, true}, {{3, 2, 51, 33}, 2, 2, true}, {{1, 1, 27, 17}, 1, 1, true},
    {{0, 1, 40, 9}, 1, 1, false}, {{5, 5, 60, 4}, 2, 1, false}, {{2, 2, 9, 1}, 1, 1, false},
};

static canvas page;

static void draw(board_layout *layout, rect area, const board_scene *scene)
{
    ck_assert(canvas_reset(&page, 70, 40));
    board_fit(layout, area, scene->cursor, scene->target != DIAMOND_NOWHERE);
    board_draw(&page, layout, scene);
}

static int count_strays(rect area)
{
    int strays = 0;
    for (int y = 0; y < page.rows; y++)
        for (int x = 0; x < page.cols; x++)
            strays += !rect_contains(area, x, y) && canvas_at(&page, x, y).glyph != ' ';
    return strays;
}

START_TEST(the_cursor_stays_in_view_and_clicks_find_their_points)
{
    const diamond_board board = diamond_opening();
    const rect area = ROOMS[_i].area;
    board_layout layout = {0};
    for (diamond_point point = DIAMOND_FIRST; point; point = diamond_next(point)) {
        const board_layout before = layout;
        draw(&layout, area, &(board_scene){.board = &board, .cursor = point});
        ck_assert(layout.step_x == ROOMS[_i].step_x && layout.step_y == ROOMS[_i].step_y);
        if (ROOMS[_i].whole && point != DIAMOND_FIRST)
            ck_assert(layout.x == before.x && layout.y == before.y);
        const int x = page.cursor_x, y = page.cursor_y;
        ck_assert(rect_contains(area, x - 1, y) && rect_contains(area, x + 1, y));
        ck_assert(canvas_at(&page, x - 1, y).glyph == '>' &&
                  canvas_at(&page, x + 1, y).glyph == '<');
        for (int cell = x + 1 - layout.step_x; cell <= x + 1; cell++)
            ck_assert_int_eq(board_point_at(&layout, cell, y), point);
        ck_assert_int_eq(board_point_at(&layout, x, area.y - 1), DIAMOND_NOWHERE);
        ck_assert_int_eq(count_strays(area), 0);
    }
    canvas_free(&page);
}
END_TEST

START_TEST(it_scrolls_only_when_the_cursor_nears_the_edge)
{
    const rect area = {0, 1, 40, 9};
    board_layout layout = {0};
    board_fit(&layout, area, diamond_point_at(10, 12), false);
    const int y = layout.y;
    board_fit(&layout, area, diamond_point_at(6, 12), false);
    ck_assert_int_eq(layout.y, y);
    board_fit(&layout, area, diamond_point_at(5, 13), false);
    ck_assert_int_eq(layout.y, y + 1);
}
END_TEST

static void assert_row(int y, const char *text)
{
    char row[BOARD_COLS + 1] = {0};
    for (int x = 0; text[x]; x++)
        row[x] = (char)canvas_at(&page, x, y).glyph;
    ck_assert_str_eq(row, text);
}

static bool has_ink(const board_layout *layout, diamond_point point, ink flag)
{
    return canvas_at(&page, board_x(layout, point), board_y(layout, point)).ink & flag;
}

START_TEST(a_game_reads_without_colour)
{
    diamond_board board = diamond_opening();
    const diamond_move last = move_between(8, 4, 8, 6);
    diamond_shift(&board, last);
    const board_scene scene = {.board = &board,
                               .cursor = diamond_point_at(5, 13),
                               .picked = diamond_point_at(3, 11),
                               .trails = {[DIAMOND_RED] = {2, {last.from, last.to}}}};
    board_layout layout = {0};
    draw(&layout, (rect){0, 0, BOARD_COLS, BOARD_ROWS}, &scene);
    assert_row(4, " b   b   b   b  (Y) (Y) (Y) (Y) (Y)  r   r   r   r ");
    assert_row(5, "   b   b   b   b   *   .  >*<  .   r   r   r   r   ");
    assert_row(8, "         o  [R]  .   .   .   .   .   .  {B}        ");
    for (diamond_point point = DIAMOND_FIRST; point; point = diamond_next(point)) {
        ck_assert_int_eq(has_ink(&layout, point, INK_REVERSE), point == scene.picked);
        ck_assert_int_eq(has_ink(&layout, point, INK_UNDERLINE), point == last.to);
    }
    draw(&layout, (rect){0, 0, BOARD_NARROW_COLS, BOARD_ROWS}, &scene);
    assert_row(12, " R R R R R y y y B B B B B ");
    board_draw_piece(&page, 0, 0, DIAMOND_BLUE);
    assert_row(0, "{B} ");
    canvas_free(&page);
}
END_TEST

START_TEST(a_shrine_shows_its_marks_and_no_goals)
{
    const diamond_move move = move_between(4, 8, 4, 12);
    diamond_board board = diamond_empty_board();
    board.at[move.from] = DIAMOND_YELLOW;
    board.at[diamond_point_at(4, 10)] = DIAMOND_RED;
    board_scene scene = {.board = &board, .marked = move.from, .target = move.to};
    board_layout layout = {0};
    for (int picked = 0; picked <= 1; picked++, scene.picked = move.from) {
        draw(&layout, (rect){0, 0, BOARD_COLS, BOARD_ROWS}, &scene);
        assert_row(4, " :   :   :   :  (@) [R]  X   .   .   :   :   :   : ");
        ck_assert_int_eq(has_ink(&layout, move.to, INK_REVERSE), picked);
    }
    canvas_free(&page);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("diamond picture", it_scrolls_only_when_the_cursor_nears_the_edge,
                            a_game_reads_without_colour, a_shrine_shows_its_marks_and_no_goals);
    suite_add_loop(suite, the_cursor_stays_in_view_and_clicks_find_their_points, COUNT_OF(ROOMS));
    return suite;
}
