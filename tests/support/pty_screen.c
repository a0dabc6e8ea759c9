/* The emulated screen of pty.h. */
#include "support/pty_inside.h"

#include <string.h>

enum { CELL_BYTES = 4 * VTERM_MAX_CHARS_PER_CELL };

/* Whether the output up to `last` ends in REP, the sequence that repeats a character. */
static bool ends_repeat(const pty *t, const char *last)
{
    if (*last != 'b')
        return false;
    const char *digit = last;
    while (digit > t->output && digit[-1] >= '0' && digit[-1] <= '9')
        digit--;
    return digit - t->output >= 2 && memcmp(digit - 2, "\033[", 2) == 0;
}

/* Leaves out the start of a UTF-8 character, since libvterm garbles one that comes in two pieces.
 */
static const char *whole_characters(const pty *t, const char *end)
{
    for (int back = 1; back <= 3 && end - back >= t->output && (uint8_t)end[-back] >= 0x80; back++)
        if ((uint8_t)end[-back] >= 0xc0)
            return (uint8_t)end[-back] << back & 0x80 ? end - back : end;
    return end;
}

/* After a REP that stops short of the last column, libvterm wraps. A step to the right cures it. */
void pty_emulate(pty *t, const char *piece, const char *end)
{
    piece = whole_characters(t, piece);
    end = whole_characters(t, end);
    for (const char *next = piece; next < end; next++)
        if (ends_repeat(t, next) || next + 1 == end) {
            vterm_input_write(t->vterm, piece, (size_t)(next + 1 - piece));
            piece = next + 1;
            if (ends_repeat(t, next) && pty_status(t).cursor_x == t->cols - 1)
                vterm_input_write(t->vterm, PTY_RIGHT, strlen(PTY_RIGHT));
        }
}

static int color_of(const VTermColor *color)
{
    if (color->type & VTERM_COLOR_DEFAULT_MASK)
        return PTY_DEFAULT_COLOR;
    if (VTERM_COLOR_IS_INDEXED(color))
        return color->indexed.idx;
    return PTY_RGB | color->rgb.red << 16 | color->rgb.green << 8 | color->rgb.blue;
}

pty_cell pty_cell_at(const pty *t, int x, int y)
{
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(t->screen, (VTermPos){.row = y, .col = x}, &cell);
    const uint32_t glyph = cell.chars[0];
    return (pty_cell){.glyph = glyph == UINT32_MAX ? 0 : (glyph ? glyph : ' '),
                      .color = color_of(&cell.fg),
                      .background = color_of(&cell.bg),
                      .bold = cell.attrs.bold,
                      .reverse = cell.attrs.reverse,
                      .underline = cell.attrs.underline};
}

/* Writes a row from column `x` on, with all its blanks, at t->text + offset. Returns the end. */
static size_t write_row(pty *t, size_t offset, int x, int y)
{
    t->text = grown(t->text, offset + (size_t)t->cols * CELL_BYTES + 2);
    for (; x < t->cols; x++) {
        const VTermRect cell = {.start_row = y, .end_row = y + 1, .start_col = x, .end_col = x + 1};
        if (pty_cell_at(t, x, y).glyph == ' ')
            t->text[offset++] = ' ';
        else
            offset += vterm_screen_get_text(t->screen, t->text + offset, CELL_BYTES, cell);
    }
    t->text[offset] = '\0';
    return offset;
}

static size_t write_trimmed_row(pty *t, size_t offset, int y)
{
    size_t end = write_row(t, offset, 0, y);
    while (end > offset && t->text[end - 1] == ' ')
        t->text[--end] = '\0';
    return end;
}

const char *pty_row(pty *t, int y)
{
    write_trimmed_row(t, 0, y);
    return t->text;
}

const char *pty_screen(pty *t)
{
    size_t end = 0;
    for (int y = 0; y < t->rows; y++) {
        end = write_trimmed_row(t, end, y);
        t->text[end++] = '\n';
        t->text[end] = '\0';
    }
    return t->text;
}

bool pty_find(pty *t, const char *text, int *x, int *y)
{
    for (*y = 0; *y < t->rows; ++*y) {
        const size_t length = write_row(t, 0, 0, *y);
        const char *found = strstr(t->text, text);
        if (!found)
            continue;
        const size_t tail = length - (size_t)(found - t->text);
        for (*x = 0; *x + 1 < t->cols && write_row(t, 0, *x + 1, *y) >= tail;)
            ++*x;
        while (*x > 0 && pty_cell_at(t, *x, *y).glyph == 0)
            --*x;
        return true;
    }
    return false;
}

bool pty_shows(pty *t, const char *text)
{
    int x = 0, y = 0;
    return pty_find(t, text, &x, &y);
}

pty_state pty_status(const pty *t)
{
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(t->vterm), &cursor);
    pty_state state = t->state;
    state.cursor_x = cursor.col;
    state.cursor_y = cursor.row;
    state.stopped = t->child.stopped;
    state.ended = t->child.ended;
    return state;
}

uint64_t pty_digest(const pty *t, int cols, int rows)
{
    uint64_t digest = 0;
    for (int i = 0; i < cols * rows; i++) {
        const pty_cell cell = pty_cell_at(t, i % cols, i / cols);
        digest = digest * 1000003 + cell.glyph;
        digest = digest * 1000003 + (uint64_t)(cell.glyph == ' ' ? 0 : cell.color);
        digest = digest * 1000003 + (uint64_t)cell.background;
    }
    return digest;
}
