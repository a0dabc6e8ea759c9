/* The author's notes outlast reading and writing, and never turn into part of the maze. */
#include "support/drawing.h"
#include "support/mazes.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#define ROOM "+---+---+\n| S   G |\n+---+---+\n"
#define ATTIC "+---+---+\n|       |\n+---+---+\n"
#define ANNOTATED                                                                                  \
    "meiro 1\ntitle Two\n# by me, \xe8\xbf\xb7\xe8\xb7\xaf\n\n#\ta | b --+- c\n\nlevel 0\n# the "  \
    "hall\n" ROOM "\nUpstairs:\nlevel 1\n  mind the gap\n" ATTIC                                   \
    "\nThe end\nlevel 2 comes later\n"

static const struct {
    const char *text, *written;
} files[] = {
    {ANNOTATED, ANNOTATED},
    {"meiro 1\nlevel 0\n" ROOM "one\ntwo", "meiro 1\n\nlevel 0\n" ROOM "\none\ntwo\n"},
    {"meiro 1\nlevel 0\n" ROOM "last", "meiro 1\n\nlevel 0\n" ROOM "\nlast\n"},
    {"by me\nmeiro 1\n\nlevel 0\n" ROOM, "meiro 1\n# by me\n\nlevel 0\n" ROOM},
    {"#######\n# Hall #\n#######\n\nmeiro 1\nlevel 0\n" ROOM,
     "meiro 1\n#######\n# Hall #\n#######\nlevel 0\n" ROOM},
    {"Hall\n" ROOM "\ntitle unknown\n", "meiro 1\n# Hall\n\nlevel 0\n" ROOM "\n# title unknown\n"},
    {"Hall\n1 1 2\nSE\nby me\n", "meiro 1\n# Hall\n\nlevel 0\n" ROOM "\nby me\n"},
    {"Hall\n,,\n1011,1110\n,,\nby me\n", "meiro 1\n# Hall\n\nlevel 0\n" ATTIC "\nby me\n"},
    {"meiro 1\n# \x1b[2J\f\xe9\n\nlevel 0\n" ROOM,
     "meiro 1\n# \\x1b[2J\\x0c\\xe9\n\nlevel 0\n" ROOM},
    {"steps: 1\nfrom: 0,0,0\n\nmeiro 1\nlevel 0\n" ROOM, "meiro 1\n\nlevel 0\n" ROOM},
};

static void assert_written_as(const char *text, const char *expected)
{
    meiro_maze *maze = maze_from_text(text), *copy = meiro_maze_copy(maze, &(meiro_error){0});
    meiro_maze_free(maze);
    char *written = maze_to_text(copy, MEIRO_DRAWN, NULL, NULL);
    ck_assert_str_eq(written, expected);
    free(written);
    meiro_maze_free(copy);
}

START_TEST(notes_are_written_back_and_then_stay_as_they_are)
{
    assert_written_as(files[_i].text, files[_i].written);
    assert_written_as(files[_i].written, files[_i].written);
}
END_TEST

START_TEST(a_form_with_no_room_for_notes_says_so)
{
    meiro_maze *maze = maze_from_text("meiro 1\n# by me\n" ROOM);
    meiro_notice notice;
    free(maze_to_text(maze, _i ? MEIRO_CSV : MEIRO_BLOCKS, NULL, &notice));
    ck_assert_ptr_nonnull(strstr(notice.text, "dropped the notes"));
    meiro_maze_free(maze);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("notes");
    suite_add_loop(suite, notes_are_written_back_and_then_stay_as_they_are, COUNT_OF(files));
    suite_add_loop(suite, a_form_with_no_room_for_notes_says_so, 2);
    return suite;
}
