#include "format/csv.h"

#include "format/notice.h"

#include <string.h>

#define SEPARATORS ",;\t"
#define DIGITS "0123456789"
/* What spreadsheets and people put around a cell, mostly to keep its zeros: ="0011", '0011. */
#define WRAPPING " \"'="

enum { CELL_DIGITS = 4 };

/* A field, less its wrapping. */
typedef struct field {
    const char *text;
    size_t length;
} field;

/* Takes the field at *cursor, which becomes NULL after the last of the line. */
static field next_field(const char **cursor)
{
    const char *text = *cursor + strspn(*cursor, WRAPPING);
    size_t length = strcspn(text, SEPARATORS);
    *cursor = text[length] ? text + length + 1 : NULL;
    while (length > 0 && strchr(WRAPPING, text[length - 1]))
        length--;
    return (field){text, length};
}

static bool is_number(field cell)
{
    return cell.length > 0 && strspn(cell.text, DIGITS) == cell.length;
}

/* Whether the line numbers its columns: 0,1,2 or 1,2,3. */
static bool counts_columns(const char *text)
{
    long count = 0, first = 0;
    while (text) {
        const field cell = next_field(&text);
        if (!is_number(cell))
            continue;
        first = count == 0 ? cell.text[0] == '1' : first;
        char expected[24];
        const int length = snprintf(expected, sizeof expected, "%ld", first + count++);
        if ((size_t)length != cell.length || memcmp(expected, cell.text, cell.length) != 0)
            return false;
    }
    return count > 1;
}

/* Lenient, because a damaged first row that passed for a title would cost the maze a row. */
bool meiro_csv_begins(const char *text)
{
    size_t filled = 0, numbers = 0, whole_cells = 0;
    bool starts_with_digit = false;
    for (const char *cursor = text; cursor;) {
        const field cell = next_field(&cursor);
        if (cell.length > 0 && filled++ == 0)
            starts_with_digit = strspn(cell.text, DIGITS) > 0;
        numbers += is_number(cell);
        whole_cells += cell.length == CELL_DIGITS && strspn(cell.text, "0123") == CELL_DIGITS;
    }
    if (filled <= 1)
        return whole_cells == 1;
    return 2 * numbers + starts_with_digit > filled && !counts_columns(text);
}

/* Where a row's cells lie among its fields. A sheet need not start in its first column. */
typedef struct span {
    size_t first, count;
} span;

static span measure_row(const char *text)
{
    span cells = {0, 0};
    for (size_t i = 0; text; i++) {
        if (next_field(&text).length == 0)
            continue;
        cells.first = cells.count == 0 ? i : cells.first;
        cells.count = i - cells.first + 1;
    }
    return cells;
}

static bool read_cell(meiro_draft *draft, field digits, size_t index, meiro_cell cell)
{
    meiro_input *in = draft->in;
    const size_t sound = strspn(digits.text, "0123");
    if (sound < digits.length)
        return meiro_input_reject(in, in->line, (size_t)(digits.text - in->text) + sound,
                                  digits.text[sound], "a wall from 0 to 3");
    if (digits.length == 0 || digits.length > CELL_DIGITS)
        return meiro_input_fail(in, in->line, "field %zu has %zu digits, and a cell has four",
                                index + 1, digits.length);
    const size_t lost_zeros = CELL_DIGITS - digits.length;
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_WEST; dir++) {
        const meiro_wall wall =
            dir < lost_zeros ? MEIRO_OPEN : (meiro_wall)(digits.text[dir - lost_zeros] - '0');
        draft->maze->open[cell] |= (meiro_faces)((wall == MEIRO_OPEN) << dir);
        if (!meiro_draft_design(draft, cell, dir, wall))
            return false;
    }
    return true;
}

/* Sets *longest to the most digits that a cell has had so far. */
static bool read_row(meiro_draft *draft, span cells, size_t *longest)
{
    const meiro_cell first = draft->maze->cells;
    if (!meiro_draft_add_row(draft, (int32_t)cells.count))
        return false;
    const char *cursor = draft->in->text;
    for (size_t i = 0; cursor && i < cells.first + cells.count; i++) {
        const field digits = next_field(&cursor);
        if (i >= cells.first && !read_cell(draft, digits, i, first + (meiro_cell)(i - cells.first)))
            return false;
        *longest = digits.length > *longest ? digits.length : *longest;
    }
    return true;
}

bool meiro_csv_read(meiro_draft *draft)
{
    meiro_input *in = draft->in;
    span expected = {0, 0};
    size_t longest = 0, first_line = 0;
    while (meiro_input_next(in)) {
        const span cells = measure_row(in->text);
        if (cells.count == 0) {
            meiro_input_skip(in);
            continue;
        }
        if (first_line == 0) {
            first_line = in->line;
            expected = cells;
        }
        if (cells.first != expected.first || cells.count != expected.count)
            return meiro_input_fail(
                in, in->line, "the row fills fields %zu to %zu, and line %zu fills %zu to %zu",
                cells.first + 1, cells.first + cells.count, first_line, expected.first + 1,
                expected.first + expected.count);
        if (!read_row(draft, cells, &longest))
            return false;
    }
    if (longest == 1)
        return meiro_input_fail(in, first_line,
                                "every field is one digit, and a cell has four: north, east, "
                                "south, west");
    if (in->failed || !meiro_draft_finish(draft))
        return false;
    if (draft->gaps.count > 0) {
        const meiro_point gap = meiro_maze_point(draft->maze, draft->gaps.last);
        meiro_notice_add(in->notice, "closed the outer wall, which is open at cell %d,%d", gap.x,
                         gap.y);
    }
    return true;
}

bool meiro_csv_write(meiro_output *out)
{
    const meiro_maze *maze = out->maze;
    if (maze->size.z > 1)
        return meiro_fail(out->error, 0, "CSV holds one level, and the maze has %d", maze->size.z);
    if (maze->mark_count > 0)
        meiro_notice_add(out->notice, "dropped the marks");
    if (out->route)
        meiro_notice_add(out->notice, "dropped the route");
    meiro_output_drop_looks(out, (1 << CELL_DIGITS) - 1);
    while (out->reached < maze->cells) {
        char *text = meiro_output_take(out, (size_t)maze->size.x * (CELL_DIGITS + 1));
        if (!text)
            return false;
        for (int32_t x = 0; x < maze->size.x; x++, out->reached++) {
            for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_WEST; dir++)
                *text++ = (char)('0' + meiro_maze_wall(maze, out->reached, dir));
            *text++ = ',';
        }
        if (!meiro_output_print(out, "\r\n"))
            return false;
    }
    return true;
}
