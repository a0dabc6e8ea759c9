#include "core/random.h"
#include "support/pty.h"
#include "support/suite.h"
#include "term/term.h"

#include <fcntl.h>
#include <locale.h>
#include <string.h>
#include <unistd.h>

/* Scatters runs of glyphs, blanks and wide characters over what is there. */
static void scribble(canvas *page, meiro_random *random)
{
    static const char *const texts[] = {
        "|",   "/ \\",         "----------",         "   ",
        ". .", "\u8ff7\u8def", "\u00b7\u00b7\u00b7", "            "};
    static const ink flags[] = {0, 0, INK_BOLD, INK_DIM, INK_REVERSE, INK_UNDERLINE};
    for (int i = 0; i < 2 + page->cols * page->rows / 20; i++) {
        const int x = (int)meiro_random_below(random, (uint32_t)page->cols);
        const int y = (int)meiro_random_below(random, (uint32_t)page->rows);
        const ink color = (ink)meiro_random_below(random, INK_COLOR);
        const ink flag = flags[meiro_random_below(random, COUNT_OF(flags))];
        canvas_text(page, x, y, page->cols, color | flag,
                    texts[meiro_random_below(random, COUNT_OF(texts))]);
    }
}

static void fit(canvas *page, meiro_random *random, int cols, int rows)
{
    canvas_reset(page, cols, rows);
    *random = (meiro_random){(uint64_t)cols * 1000 + (uint64_t)rows};
    scribble(page, random);
}

/* Keys: s scribbles, c switches colour off, and i shows the cursor. */
static int scribbler(void)
{
    canvas page = {0};
    meiro_random random;
    setlocale(LC_CTYPE, "");
    if (term_open(false))
        return 2;
    term_configure((term_options){.color = true});
    for (term_event event = {.kind = TERM_REDRAW}; event.kind != TERM_QUIT;
         event = term_read(TERM_FOREVER)) {
        int cols = 0, rows = 0;
        term_size(&cols, &rows);
        if (event.kind == TERM_REDRAW)
            fit(&page, &random, cols, rows);
        else if (event.key == 's')
            scribble(&page, &random);
        else if (event.key == 'c')
            term_configure((term_options){0});
        page.cursor_x = event.key == 'i' ? 7 : -1;
        page.cursor_y = 3;
        term_show(&page);
    }
    canvas_free(&page);
    term_close();
    return 0;
}

typedef struct setting {
    const char *variable;
    bool color;
} setting;

static bool shows_cell(pty_cell seen, canvas_cell cell, bool color)
{
    if (seen.glyph != cell.glyph || seen.background != PTY_DEFAULT_COLOR)
        return false;
    if (cell.glyph == GLYPH_COVERED)
        return true;
    const bool colored = color && cell.ink & INK_COLOR, blank = cell.glyph == ' ';
    if (seen.reverse != !!(cell.ink & INK_REVERSE))
        return false;
    if (seen.underline != !!(cell.ink & INK_UNDERLINE))
        return false;
    /* Some terminals cannot combine those two with a colour. */
    if (colored && (seen.reverse || seen.underline))
        return true;
    return blank || ((seen.color != PTY_DEFAULT_COLOR) == colored &&
                     (colored || seen.bold == !!(cell.ink & INK_BOLD)));
}

static void assert_shows(pty *t, const canvas *page, bool color)
{
    for (int y = 0; y < page->rows; y++)
        for (int x = 0; x < page->cols; x++)
            if (!shows_cell(pty_cell_at(t, x, y), canvas_at(page, x, y), color))
                ck_abort_msg("cell %d,%d of %dx%d, U+%X in ink %d, is wrong in: %s", x, y,
                             page->cols, page->rows, canvas_at(page, x, y).glyph,
                             canvas_at(page, x, y).ink, pty_row(t, y));
}

static const setting settings[] = {{"TERM=xterm-256color", true},
                                   {"TERM=xterm-direct", true},
                                   {"TERM=tmux-256color", true},
                                   {"TERM=tmux", true},
                                   {"TERM=screen", true},
                                   {"TERM=linux", true},
                                   {"TERM=putty", true},
                                   {"TERM=rxvt", true},
                                   {"TERM=vt220", false},
                                   {"TERM=vt100", false},
                                   {"TERM=no-such-thing", true},
                                   {"TERM", true},
                                   {"TERM=", true},
                                   {"NO_COLOR=1", false},
                                   {"NO_COLOR=", true},
                                   {"LANG=C", true},
                                   {"LANG=xx_XX.UTF-8", true}};

START_TEST(every_terminal_shows_every_frame)
{
    const setting *given = &settings[_i];
    canvas page = {0};
    meiro_random random;
    setlocale(LC_CTYPE, strstr(given->variable, "LANG") ? "C" : "C.UTF-8");
    pty *t =
        pty_idle(pty_start((pty_options){.function = scribbler, .env = PTY_LIST(given->variable)}));
    fit(&page, &random, 80, 24);
    for (int frame = 0; frame < 30; frame++) {
        assert_shows(t, &page, given->color);
        scribble(&page, &random);
        pty_keys(t, "s");
    }
    pty_keys(t, "c");
    assert_shows(t, &page, false);
    pty_send(t, "\003");
    ck_assert_int_eq(pty_wait(t), 0);
    ck_assert(pty_restored(t));
    pty_close(t);
    canvas_free(&page);
}

static int scribbler_that_never_blocks(void)
{
    fcntl(STDOUT_FILENO, F_SETFL, O_NONBLOCK);
    return scribbler();
}

START_TEST(a_large_frame_is_whole_on_a_terminal_left_non_blocking)
{
    canvas page = {0};
    meiro_random random;
    setlocale(LC_CTYPE, "C.UTF-8");
    pty *t = pty_idle(pty_start(
        (pty_options){.function = scribbler_that_never_blocks, .cols = 600, .rows = 200}));
    fit(&page, &random, 600, 200);
    assert_shows(t, &page, true);
    pty_close(t);
    canvas_free(&page);
}

static int show_inks(void)
{
    canvas page = {0};
    if (term_open(false) || !canvas_reset(&page, 80, 24))
        return 2;
    term_configure((term_options){.color = true});
    canvas_put(&page, 0, 0, 'a', INK_RED);
    canvas_put(&page, 1, 0, 'b', INK_RED | INK_DIM);
    canvas_put(&page, 2, 0, 'c', INK_DIM);
    canvas_put(&page, 3, 0, 'd', INK_UNDERLINE);
    term_show(&page);
    term_read(TERM_FOREVER);
    canvas_free(&page);
    return 0;
}

/* FreeBSD's console has no underline, and its dim is bright black. */
START_TEST(the_codes_are_those_of_terminfo)
{
    pty *t =
        pty_idle(pty_start((pty_options){.function = show_inks, .env = PTY_LIST("TERM=teken")}));
    /* Where teken's entry is not installed, screen's stands in, with its alternate screen. */
    if (!pty_status(t).alternate_screen)
        ck_assert_ptr_nonnull(strstr(pty_output(t), "\033[31mab\033[m\033[30;1mc\033[md"));
    pty_close(t);
}

START_TEST(the_alternate_character_set_is_ended_only_before_a_clearing)
{
    pty *t = pty_idle(pty_start((pty_options){.function = show_inks}));
    ck_assert_ptr_nonnull(strstr(pty_output(t), "\033(B\033[m\033[H"));
    ck_assert_ptr_nonnull(strstr(pty_output(t), "b\033[m\033[2mc\033[m\033[4md"));
    pty_close(t);
}
END_TEST

static int show_awkward_cells(void)
{
    canvas page = {0};
    setlocale(LC_CTYPE, "");
    if (term_open(false) || !canvas_reset(&page, 80, 24))
        return 2;
    canvas_put(&page, 0, 0, 'a', INK_REVERSE);
    canvas_put(&page, 1, 0, 'b', INK_REVERSE | INK_BOLD);
    canvas_text(&page, 76, 23, 4, INK_PLAIN, "\u8ff7\u8def");
    term_show(&page);
    while (term_read(TERM_FOREVER).kind != TERM_QUIT)
        continue;
    canvas_free(&page);
    return 0;
}

static const struct {
    const char *variable, *right, *wrong;
} quirks[] = {
    {"TERM=ansi", "\u8ff7", "\u8def"},                 /* the last cell scrolls the screen */
    {"TERM=hurd", "\033c\033[?25l", "\033[?25l\033c"}, /* clearing resets everything */
    {"TERM=hp2622", "\033&dBb", "a\033&dFb"},          /* an attribute ends the one before */
};

START_TEST(the_quirks_that_terminfo_allows_are_heeded)
{
    pty *t = pty_idle(pty_start(
        (pty_options){.function = show_awkward_cells, .env = PTY_LIST(quirks[_i].variable)}));
    /* Where the entry is not installed, screen's stands in, with its alternate screen. */
    if (!pty_status(t).alternate_screen) {
        ck_assert_ptr_nonnull(strstr(pty_output(t), quirks[_i].right));
        ck_assert_ptr_null(strstr(pty_output(t), quirks[_i].wrong));
    }
    pty_close(t);
}

START_TEST(any_resize_is_followed_whatever_lines_and_columns_say)
{
    canvas page = {0};
    meiro_random random, sizes = {7};
    setlocale(LC_CTYPE, "C.UTF-8");
    pty *t = pty_idle(
        pty_start((pty_options){.function = scribbler, .env = PTY_LIST("LINES=10", "COLUMNS=30")}));
    for (int i = 0; i < 100; i++) {
        const int cols = i == 0 ? 1 : 1 + (int)meiro_random_below(&sizes, i % 2 ? 200 : 4);
        const int rows = i == 0 ? 1 : 1 + (int)meiro_random_below(&sizes, i % 3 ? 60 : 3);
        pty_resize(t, cols, rows);
        pty_keys(t, "\014s");
        fit(&page, &random, cols, rows);
        scribble(&page, &random);
        assert_shows(t, &page, true);
    }
    pty_close(t);
    canvas_free(&page);
}

START_TEST(the_same_frame_costs_nothing_and_the_cursor_shows_on_request)
{
    pty *t = pty_idle(pty_start((pty_options){.function = scribbler}));
    const pty_state first = pty_status(t);
    ck_assert(!first.cursor_visible && first.alternate_screen && !first.mouse);
    pty_keys(t, "x");
    ck_assert_uint_eq(pty_status(t).bytes, first.bytes);
    pty_keys(t, "i");
    const pty_state shown = pty_status(t);
    ck_assert(shown.cursor_visible && shown.cursor_x == 7 && shown.cursor_y == 3);
    pty_keys(t, "x");
    ck_assert(!pty_status(t).cursor_visible);
    pty_close(t);
}

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("paint", the_codes_are_those_of_terminfo,
                            the_alternate_character_set_is_ended_only_before_a_clearing,
                            a_large_frame_is_whole_on_a_terminal_left_non_blocking,
                            any_resize_is_followed_whatever_lines_and_columns_say,
                            the_same_frame_costs_nothing_and_the_cursor_shows_on_request);
    suite_add_loop(suite, every_terminal_shows_every_frame, COUNT_OF(settings));
    suite_add_loop(suite, the_quirks_that_terminfo_allows_are_heeded, COUNT_OF(quirks));
    return suite;
}
