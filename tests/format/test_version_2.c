/* The marks that only version 2 of the drawn form has. */
#include "game/quest/mark.h"
#include "support/drawing.h"
#include "support/mazes.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#define ROW(cells) "+---+---+---+---+\n|" cells "|\n+---+---+---+---+\n"

static const struct {
    const char *text, *marks, *notice;
} readable[] = {
    {"meiro 2\n" ROW(" S   s   e   E "), "SseG", ""},
    {"meiro 2\n" ROW(" ~   %   =   $ "), "~%=$", ""},
    {"meiro 2\n" ROW("&    ;    g  n "), "&;gn", ""},
    {"meiro 1\n" ROW(" s   n   b   e "), "SNBG", ""},
    {"meiro 1\n" ROW(" S   N   B   g "), "SNBG", ""},
    {"meiro 1\n" ROW(" S   r   b   G "), "SRBG", "read the mark 'r' as 'R': case matters"},
    {ROW(" S   N   e   G "), "SNGG", "only after 'meiro 2'"},
};

START_TEST(case_matters_only_in_version_2)
{
    meiro_notice notice;
    meiro_error error;
    meiro_maze *maze =
        maze_from_bytes(readable[_i].text, strlen(readable[_i].text), &notice, &error);
    ck_assert_msg(maze, "%s", error.cause);
    for (meiro_cell cell = 0; cell < maze->cells; cell++)
        ck_assert_int_eq(meiro_maze_mark(maze, cell), readable[_i].marks[cell]);
    ck_assert_msg(*readable[_i].notice ? !!strstr(notice.text, readable[_i].notice) : !*notice.text,
                  "%s", notice.text);
    meiro_maze_free(maze);
}
END_TEST

static const char *const refused[][2] = {
    {"meiro 1\n" ROW(" S   ~       G "), "the mark '~' at column 7 needs 'meiro 2'"},
    {ROW(" S   &       G "), "the mark '&' at column 7 needs 'meiro 2'"},
    {"meiro 1\n" ROW(" S   s       G "), "'s' is 'S' unless the first line is 'meiro 2'"},
    {ROW(" s   S       G "), "'s' is 'S' unless the first line is 'meiro 2'"},
    {"1 1 3\nS~E\n", "a drawing headed 'meiro 2'"},
    {"meiro 2\n" ROW(" S   ?       G "), "found '?'"},
    {"meiro 2\n" ROW(" S   o       G "), "found 'o'"},
    {"meiro 2\n+---+---+\ns     G |\n+---+---+\n", "found 's'"},
};

START_TEST(a_mark_that_the_version_lacks_is_refused_with_the_cause)
{
    meiro_error error;
    ck_assert_ptr_null(maze_from_bytes(refused[_i][0], strlen(refused[_i][0]), NULL, &error));
    ck_assert_msg(strstr(error.cause, refused[_i][1]), "%s", error.cause);
}
END_TEST

/* Returns the version that was written, or 0 if the mark was dropped with a notice. */
static int write_and_read(char symbol, meiro_form form)
{
    meiro_notice notice;
    meiro_maze *maze = maze_from_text(ROW(" S       G     "));
    mazes_mark(maze, 1, symbol);
    char *text = maze_to_text(maze, form, NULL, &notice);
    meiro_maze *again = maze_from_text(text);
    const bool kept = meiro_maze_mark(again, 1) == symbol;
    ck_assert_msg(kept == !strstr(notice.text, "dropped the marks"), "%c: %s", symbol, notice.text);
    const int version = !kept ? 0 : strstr(text, "meiro 2\n") ? 2 : 1;
    meiro_maze_free(again);
    meiro_maze_free(maze);
    free(text);
    return version;
}

START_TEST(every_form_keeps_a_mark_or_says_that_it_does_not)
{
    for (int symbol = '!'; symbol <= '~'; symbol++)
        if (symbol != MEIRO_START && write_and_read((char)symbol, (meiro_form)_i) == 2)
            ck_assert(_i == MEIRO_DRAWN && (symbol < 'A' || symbol > 'Z'));
}
END_TEST

START_TEST(a_file_holds_every_mark_of_a_quest)
{
    for (int i = 0; quest_mark_at(i).symbol; i++) {
        const char symbol = quest_mark_at(i).symbol;
        ck_assert_int_eq(write_and_read(symbol, MEIRO_DRAWN),
                         symbol >= 'A' && symbol <= 'Z' ? 1 : 2);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("version 2", a_file_holds_every_mark_of_a_quest);
    suite_add_loop(suite, case_matters_only_in_version_2, COUNT_OF(readable));
    suite_add_loop(suite, a_mark_that_the_version_lacks_is_refused_with_the_cause,
                   COUNT_OF(refused));
    suite_add_loop(suite, every_form_keeps_a_mark_or_says_that_it_does_not, MEIRO_BLOCKS + 1);
    return suite;
}
