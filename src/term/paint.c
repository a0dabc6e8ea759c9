#include "term/paint.h"

#include <curses.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

enum { SHOWS_ON_BLANK = INK_REVERSE | INK_UNDERLINE };

/* Curses writes this many unchanged cells again sooner than move the cursor over them. */
enum { SHORT_GAP = 5 };

/*
 * Mid-tones, which can be read on black and on white. With only eight colours, bold brightens some
 * into a white background and dim sinks blue into a black one, so those flags are left off.
 */
static const struct {
    int basic, indexed, direct;
    ink unsafe;
} colors[INK_COLOR] = {[INK_RED] = {COLOR_RED, 167, 0xd75f5f, 0},
                       [INK_GREEN] = {COLOR_GREEN, 34, 0x1f9d3a, 0},
                       [INK_YELLOW] = {COLOR_YELLOW, 136, 0xaf8700, INK_BOLD},
                       [INK_BLUE] = {COLOR_BLUE, 33, 0x0087ff, INK_DIM},
                       [INK_MAGENTA] = {COLOR_MAGENTA, 133, 0xaf5faf, 0},
                       [INK_CYAN] = {COLOR_CYAN, 37, 0x009fa8, INK_BOLD}};

static struct {
    const char *type; /* of the terminal, once paint_check has found one that will do */
    SCREEN *screen;
    bool has_color, color, stale;
    canvas shown;   /* the last page */
    cchar_t *cells; /* room for a row */
    char *code_end, *code_limit;
} paint;

/* Clients are often newer than the server's terminfo, and all of them can do what screen does. */
const char *paint_check(void)
{
    const char *const names[] = {getenv("TERM"), "screen", "vt100"};
    for (size_t i = 0; !paint.type && i < sizeof names / sizeof *names; i++) {
        int found = 0;
        if (names[i] && *names[i] && setupterm(names[i], STDOUT_FILENO, &found) == OK) {
            paint.type = cursor_address && clear_screen ? names[i] : NULL;
            del_curterm(cur_term);
        }
        if (!paint.type && found > 0)
            return "this terminal cannot move its cursor: TERM is dumb, or a type like it";
    }
    return paint.type ? NULL : "the terminfo database is missing, so no terminal is known";
}

static int add_code_byte(int byte)
{
    if (byte && paint.code_end < paint.code_limit)
        *paint.code_end++ = (char)byte;
    return byte;
}

/* tputs takes out the marks for padding. */
static void join_codes(char *text, size_t size, const char *const parts[], int count)
{
    paint.code_end = text;
    paint.code_limit = text + size - 1;
    for (int i = 0; i < count; i++)
        if (parts[i])
            tputs(parts[i], 1, add_code_byte);
    *paint.code_end = '\0';
}

/*
 * sgr and sgr0 also choose the character set, which never changes here. Without that, a change of
 * ink takes half the bytes. Only tigetstr leads to the strings that ncurses itself reads.
 */
static void shorten_attribute_codes(void)
{
    static const char plain[] = "\033[m";
    static const char flags[] = "\033[%?%p6%t;1%;%?%p5%t;2%;%?%p2%t;4%;%?%p3%t;7%;m";
    char *sgr0 = tigetstr("sgr0"), *sgr = tigetstr("sgr");
    if (sgr0 && sgr && strstr(sgr0, plain) && strlen(sgr) >= strlen(flags) && enter_dim_mode) {
        memcpy(sgr0, plain, sizeof plain);
        memcpy(sgr, flags, sizeof flags);
    }
}

static void start_colors(void)
{
    const char *refusal = getenv("NO_COLOR");
    paint.has_color = !(refusal && *refusal) && has_colors() && start_color() == OK &&
                      use_default_colors() == OK && COLORS >= 8;
    for (int i = INK_RED; paint.has_color && i < INK_COLOR; i++) {
        const int color = COLORS == 1 << 24 ? colors[i].direct
                          : COLORS == 256   ? colors[i].indexed
                                            : colors[i].basic;
        init_extended_pair(i, color, -1);
    }
}

static void export_number(const char *name, int value)
{
    char text[16];
    snprintf(text, sizeof text, "%d", value);
    setenv(name, text, 1);
}

bool paint_open(FILE *output, int cols, int rows, tty_codes *codes)
{
    /* ncurses sizes its output buffer by these, once, and a frame should fit in one write. */
    export_number("COLUMNS", cols);
    export_number("LINES", rows);
    if (paint_check() || !(paint.screen = newterm(paint.type, output, stdin)))
        return false;
    const char *const take[] = {enter_ca_mode, exit_attribute_mode, cursor_invisible};
    /* A signal in mid-frame can leave a scrolling region set. */
    const bool regions = change_scroll_region && strncmp(change_scroll_region, "\033[", 2) == 0;
    const char *const give_back[] = {exit_attribute_mode, regions ? "\033[r" : NULL, clear_screen,
                                     exit_ca_mode, cursor_normal};
    join_codes(codes->take, sizeof codes->take, take, 3);
    join_codes(codes->give_back, sizeof codes->give_back, give_back, 5);
    codes->xterm_modes = key_mouse && strncmp(key_mouse, "\033[", 2) == 0;
    shorten_attribute_codes();
    start_colors();
    typeahead(-1);
    /* Until it has come back from an endwin, ncurses flushes at every move of the cursor. */
    endwin();
    refresh();
    paint_forget();
    return true;
}

void paint_close(void)
{
    if (paint.screen) {
        endwin();
        delscreen(paint.screen);
    }
    canvas_free(&paint.shown);
    free(paint.cells);
    memset(&paint, 0, sizeof paint);
}

bool paint_reports_cursor(void)
{
    return user7 && strcmp(user7, "\033[6n") == 0;
}

void paint_forget(void)
{
    paint.stale = true;
    curs_set(0);
}

static bool start_afresh(int cols, int rows)
{
    free(paint.cells);
    paint.cells = malloc((size_t)cols * sizeof *paint.cells);
    paint.stale =
        !paint.cells || !canvas_reset(&paint.shown, cols, rows) || resize_term(rows, cols) != OK;
    clear();
    return !paint.stale;
}

static cchar_t to_curses(uint32_t glyph, ink pen)
{
    /* Where a colour rules flags out, a highlight matters more. */
    const bool colored = paint.color && !(no_color_video > 0 && pen & SHOWS_ON_BLANK);
    const short pair = (short)(colored ? (pen & INK_COLOR) % INK_COLOR : 0);
    if (COLORS < 256)
        pen &= (ink)~colors[pair].unsafe;
    const attr_t flags = (pen & INK_BOLD ? A_BOLD : 0) | (pen & INK_DIM ? A_DIM : 0) |
                         (pen & INK_REVERSE ? A_REVERSE : 0) |
                         (pen & INK_UNDERLINE ? A_UNDERLINE : 0);
    cchar_t cell;
    setcchar(&cell, (const wchar_t[]){(wchar_t)glyph, 0}, flags, pair, NULL);
    return cell;
}

static bool is_blank(canvas_cell cell)
{
    return cell.glyph == ' ' && !(cell.ink & SHOWS_ON_BLANK);
}

static bool looks_same(canvas_cell a, canvas_cell b)
{
    return a.glyph == b.glyph && (a.ink == b.ink || (is_blank(a) && is_blank(b)));
}

static int next_change(const canvas_cell *old, const canvas_cell *new, int x, int cols)
{
    while (x < cols && looks_same(old[x], new[x]))
        x++;
    return x;
}

/*
 * Hands curses the cells from `x` up to `end`, all of which it will send. A blank looks the same in
 * any ink, so it takes the one in use, and costs no change. Returns the ink in use afterwards.
 */
static ink paint_run(const canvas_cell *row, int y, int x, int end, ink pen)
{
    int count = 0;
    for (int i = x; i < end; i++) {
        if (!is_blank(row[i]))
            pen = row[i].ink;
        else if (pen & SHOWS_ON_BLANK)
            pen = INK_PLAIN;
        if (row[i].glyph != GLYPH_COVERED)
            paint.cells[count++] = to_curses(row[i].glyph, pen);
    }
    mvadd_wchnstr(y, x, paint.cells, count);
    return pen;
}

static ink paint_row(const canvas *page, int y, ink pen)
{
    const int cols = page->cols;
    const canvas_cell *new = page->cells + (ptrdiff_t)y *cols;
    canvas_cell *old = paint.shown.cells + (ptrdiff_t)y * cols;
    for (int x = next_change(old, new, 0, cols); x < cols;) {
        const int start = x;
        int end = 0;
        do {
            end = x + 1;
            x = next_change(old, new, end, cols);
        } while (x < cols && x - end <= SHORT_GAP);
        pen = paint_run(new, y, start, end, pen);
        memcpy(old + start, new + start, (size_t)(end - start) * sizeof *old);
    }
    return pen;
}

void paint_show(const canvas *page, bool color)
{
    const bool resized = page->cols != paint.shown.cols || page->rows != paint.shown.rows;
    paint.stale |= resized || paint.color != (color && paint.has_color);
    paint.color = color && paint.has_color;
    if (!page->cells || (paint.stale && !start_afresh(page->cols, page->rows)))
        return;
    ink pen = INK_PLAIN;
    for (int y = 0; y < page->rows; y++)
        pen = paint_row(page, y, pen);
    const bool hidden = page->cursor_x < 0 || move(page->cursor_y, page->cursor_x) == ERR;
    leaveok(stdscr, hidden);
    if (hidden)
        curs_set(0);
    refresh();
    if (!hidden)
        curs_set(1);
}
