/* Cells in colours of their own, and the solid style on the terminals that can and cannot show it.
 */
#include "core/random.h"
#include "support/pty.h"
#include "support/suite.h"
#include "term/palette.h"
#include "term/term.h"

#include <locale.h>

enum { COLS = 60, ROWS = 16, FRAMES = 40, FRAMES_A_KEY = 40 };

/* Paints and writes over what is there. Each frame has new colours, some of them in several runs.
 */
static void daub(canvas *page, meiro_random *random)
{
    rgb colors[4] = {meiro_random_below(random, 8)};
    for (int i = 1; i < COUNT_OF(colors); i++)
        colors[i] = meiro_random_below(random, 1 << 24);
    for (int i = 0; i < 30; i++) {
        const int x = (int)meiro_random_below(random, COLS),
                  y = (int)meiro_random_below(random, ROWS);
        const rgb back = colors[meiro_random_below(random, 4)];
        const cell_colors pair = {i % 2 ? back : colors[meiro_random_below(random, 4)], back};
        for (int col = x + (int)meiro_random_below(random, i % 3 ? 4 : 30); col >= x; col--)
            canvas_paint(page, col, y, i % 7 ? GLYPH_UPPER_HALF : 'g', pair);
        if (i % 5 == 0)
            canvas_text(page, COLS - x, y, COLS, i % 2 ? INK_PLAIN : INK_RED, "a    \u8ff7 b");
    }
}

static int dauber(void)
{
    canvas page = {0};
    meiro_random random = {1};
    setlocale(LC_CTYPE, "");
    if (term_open(false) || !canvas_reset(&page, COLS, ROWS))
        return 2;
    term_configure((term_options){.color = true});
    for (term_event event; (event = term_read(TERM_FOREVER)).kind != TERM_QUIT;) {
        for (int i = 0; event.kind == TERM_KEY && i < FRAMES_A_KEY; i++) {
            daub(&page, &random);
            term_show(&page);
        }
    }
    canvas_free(&page);
    return 0;
}

static const struct {
    const char *variable, *other;
    bool direct;
} terminals[] = {{"TERM=xterm-256color", NULL, false},
                 {"TERM=tmux-256color", NULL, false},
                 {"TERM=screen-256color", NULL, false},
                 /* libvterm misreads the empty field in the codes of xterm-direct. */
                 {"TERM=xterm-direct2", NULL, true},
                 {"TERM=xterm-256color", "COLORTERM=truecolor", true},
                 {"TERM=tmux-256color", "COLORTERM=24bit", true}};

/* Direct colour may be off by one in green. */
static bool is_shown_as(rgb color, int seen, bool direct)
{
    return direct ? (seen | 0x100) == (int)(PTY_RGB | color | 0x100)
                  : seen == palette_nearest(color);
}

static bool shows_cell(pty_cell seen, const canvas *page, int index, bool direct)
{
    const canvas_cell cell = page->cells[index];
    if (cell.ink != INK_PAINTED)
        return seen.glyph == cell.glyph &&
               (cell.glyph == GLYPH_COVERED || seen.background == PTY_DEFAULT_COLOR);
    const bool turned = seen.glyph == GLYPH_LOWER_HALF;
    const int fore = turned || seen.glyph == ' ' ? seen.background : seen.color;
    return (seen.glyph == cell.glyph || seen.glyph == ' ' ||
            (turned && cell.glyph == GLYPH_UPPER_HALF)) &&
           is_shown_as(page->colors[index].fore, fore, direct) &&
           is_shown_as(page->colors[index].back, turned ? seen.color : seen.background, direct);
}

/* That is thousands of pairs of colours, where curses has room for 256. */
START_TEST(colours_stay_right_however_many_are_used)
{
    canvas page = {0};
    meiro_random random = {1};
    setlocale(LC_CTYPE, "C.UTF-8");
    pty *t = pty_idle(
        pty_start((pty_options){.function = dauber,
                                .cols = COLS,
                                .rows = ROWS,
                                .env = PTY_LIST(terminals[_i].variable, terminals[_i].other)}));
    ck_assert(canvas_reset(&page, COLS, ROWS));
    for (int frame = 0; frame < FRAMES; frame++) {
        for (int i = 0; i < FRAMES_A_KEY; i++)
            daub(&page, &random);
        pty_keys(t, "s");
        for (int i = 0; i < COLS * ROWS; i++)
            if (!shows_cell(pty_cell_at(t, i % COLS, i / COLS), &page, i, terminals[_i].direct))
                ck_abort_msg("cell %d,%d of frame %d is wrong in: %s", i % COLS, i / COLS, frame,
                             pty_row(t, i / COLS));
    }
    ck_assert_int_eq(pty_leave(t, "\003"), 0);
    ck_assert(pty_restored(t));
    pty_close(t);
    canvas_free(&page);
}
END_TEST

static bool is_solid(pty *t)
{
    return pty_cell_at(t, 20, 10).background != PTY_DEFAULT_COLOR;
}

static const struct {
    const char *variable;
    bool solid;
} users[] = {{"TERM=xterm-256color", true},
             {"TERM=xterm-direct", true},
             {"TERM=xterm", false},
             {"TERM=linux", false},
             {"TERM=vt100", false},
             {"NO_COLOR=1", false},
             {"LANG=C", false}};

START_TEST(the_solid_style_gives_way_to_the_wireframe)
{
    pty *t = pty_idle(
        pty_start((pty_options){.args = PTY_LIST("play", "--seed", "1", "--style", "solid"),
                                .env = PTY_LIST(users[_i].variable)}));
    pty_keys(t, ".");
    ck_assert(is_solid(t) == users[_i].solid);
    ck_assert(users[_i].solid || pty_shows(t, "+-------------------------------+"));
    pty_close(t);
}
END_TEST

START_TEST(one_key_goes_through_the_styles_and_the_choice_is_kept)
{
    pty *t = PTY_MEIRO("play", "--seed", "1");
    ck_assert(!is_solid(t));
    pty_keys(t, "\t");
    pty_keys(t, ".");
    ck_assert(is_solid(t));
    ck_assert_int_eq(pty_leave(t, "q"), 0);
    pty *again = PTY_AGAIN(t, "resume");
    pty_keys(again, ".");
    ck_assert(is_solid(again));
    pty_keys(again, "\t\t\t");
    ck_assert(!is_solid(again) && pty_shows(again, "Style: ascii"));
    pty_close(again);
    pty_close(t);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("colors", one_key_goes_through_the_styles_and_the_choice_is_kept);
    suite_add_loop(suite, colours_stay_right_however_many_are_used, COUNT_OF(terminals));
    suite_add_loop(suite, the_solid_style_gives_way_to_the_wireframe, COUNT_OF(users));
    return suite;
}
