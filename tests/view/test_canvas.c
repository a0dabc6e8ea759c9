#include "view/picture.h"

#include <locale.h>

static canvas in_utf8(int cols, int rows)
{
    ck_assert_ptr_nonnull(setlocale(LC_CTYPE, "C.UTF-8"));
    return picture_blank(cols, rows);
}

START_TEST(drawing_clips_at_every_edge)
{
    canvas page = picture_blank(5, 3);
    canvas_fill(&page, (rect){-2, -2, 3, 3}, '#', INK_PLAIN);
    canvas_fill(&page, (rect){4, 2, 9, 9}, '#', INK_PLAIN);
    ck_assert_int_eq(canvas_text(&page, -2, 1, 99, INK_PLAIN, "abcdefghi"), 5);
    canvas_print(&page, 0, 3, INK_PLAIN, "%s", "below");
    canvas_print(&page, 7, 0, INK_PLAIN, "%s", "beside");
    ck_assert_int_eq(canvas_text(&page, 1, 2, 2, INK_PLAIN, "xyz"), 3);
    ck_assert_str_eq(picture_text(&page), "#    \ncdefg\n xy #\n");
    canvas_free(&page);
}
END_TEST

START_TEST(control_codes_and_broken_bytes_become_question_marks)
{
    char text[] = "a\033[2J\a\xc2\x9b\xff\x7f\xe8\xbf";
    canvas page = in_utf8(11, 1);
    canvas_text(&page, 0, 0, 11, INK_PLAIN, text);
    ck_assert_str_eq(picture_text(&page), "a?[2J??????\n");
    canvas_clean(text);
    ck_assert_str_eq(text, "a?[2J???????");
    canvas_free(&page);
}
END_TEST

START_TEST(a_wide_character_is_there_whole_or_not_at_all)
{
    canvas page = in_utf8(5, 1);
    ck_assert_int_eq(canvas_measure("迷路e\xcc\x81"), 5);
    ck_assert_int_eq(canvas_text(&page, 0, 0, 5, INK_PLAIN, "迷路迷"), 4);
    ck_assert_uint_eq(canvas_at(&page, 2, 0).glyph, U'路');
    ck_assert_uint_eq(canvas_at(&page, 3, 0).glyph, GLYPH_COVERED);
    canvas_put(&page, 1, 0, 'a', INK_PLAIN);
    canvas_put(&page, 2, 0, 'b', INK_PLAIN);
    ck_assert_str_eq(picture_text(&page), " ab  \n");
    canvas_free(&page);
}
END_TEST

START_TEST(text_wraps_at_spaces_and_newlines_and_inside_long_words)
{
    const char *text = "to the goal\n\nlabyrinthine";
    canvas page = picture_blank(6, 5);
    ck_assert_int_eq(canvas_wrap(&page, (rect){.cols = 6}, INK_PLAIN, text), 5);
    ck_assert_int_eq(picture_strays(&page, (rect){0}), 0);
    ck_assert_int_eq(canvas_wrap(&page, (rect){0, 0, 6, 4}, INK_PLAIN, text), 5);
    ck_assert_str_eq(picture_text(&page), "to the\ngoal  \n      \nlabyri\n      \n");
    canvas_free(&page);
}
END_TEST

START_TEST(a_box_clears_its_inside_and_cuts_its_title)
{
    canvas page = picture_blank(10, 3);
    canvas_fill(&page, canvas_area(&page), '#', INK_PLAIN);
    canvas_box(&page, (rect){0, 0, 9, 3}, "Settings");
    canvas_centre(&page, (rect){0, 0, 9, 3}, 1, INK_PLAIN, "mid");
    ck_assert_str_eq(picture_text(&page), "+- Set -+#\n|  mid  |#\n+-------+#\n");
    ck_assert(canvas_reset(&page, 2, 1));
    ck_assert_str_eq(picture_text(&page), "  \n");
    canvas_free(&page);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("canvas", drawing_clips_at_every_edge,
                    control_codes_and_broken_bytes_become_question_marks,
                    a_wide_character_is_there_whole_or_not_at_all,
                    text_wraps_at_spaces_and_newlines_and_inside_long_words,
                    a_box_clears_its_inside_and_cuts_its_title);
}
