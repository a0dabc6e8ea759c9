#include "format/csv.h"

#include "format/fields.h"
#include "format/notice.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

/* Whether each of a value's digits is a meiro_wall. */
static bool is_cell(int value)
{
    for (; value > 0; value /= 10)
        if (value % 10 > MEIRO_WALL_3)
            return false;
    return value == 0;
}

/* What a line holds, found in one pass over it. */
typedef struct line_summary {
    size_t first, count; /* from the first filled field to the last: a sheet may be indented */
    size_t filled, numbers;
    meiro_field leading;
    size_t last_length;  /* of its very last field: 0 after a closing separator */
    bool counts_columns; /* its numbers are 0,1,2 or 1,2,3 and so on */
} line_summary;

static line_summary summarize_line(const char *text)
{
    line_summary line = {0};
    int expected = 0;
    meiro_fields fields = meiro_fields_of(text);
    for (size_t i = 0; fields.rest; i++) {
        const meiro_field field = meiro_fields_next(&fields);
        line.last_length = field.length;
        if (field.length == 0)
            continue;
        if (line.filled++ == 0) {
            line.first = i;
            line.leading = field;
        }
        line.count = i - line.first + 1;
        const int value = meiro_field_value(field);
        if (value < 0)
            continue;
        if (line.numbers++ == 0)
            line.counts_columns = (expected = value) <= 1;
        line.counts_columns &= value == expected++ && (field.length == 1 || *field.text != '0');
    }
    return line;
}

static bool starts_with_digit(line_summary line)
{
    return line.filled > 0 && isdigit((unsigned char)*line.leading.text);
}

/* Lenient, because a damaged first row that passed for a title would cost the maze a row. */
bool meiro_csv_begins(const char *text)
{
    const line_summary line = summarize_line(text);
    if (line.filled <= 1)
        return line.leading.length == MEIRO_CELL_DIGITS && is_cell(meiro_field_value(line.leading));
    const bool labelled = !starts_with_digit(line) && strstr(text, ": "); /* "from: 0,0,0" */
    if (labelled || (line.counts_columns && line.numbers > 1))
        return false;
    return 2 * line.numbers + starts_with_digit(line) > line.filled ||
           (starts_with_digit(line) && strspn(text, "0123456789.,;+Ee\"\t") == strlen(text));
}

/* Whether some field is a cell whose value lies from `least` to `most`. */
static bool has_cell_between(const char *text, int least, int most)
{
    for (meiro_fields fields = meiro_fields_of(text); fields.rest;) {
        const int value = meiro_field_value(meiro_fields_next(&fields));
        if (value >= least && value <= most && is_cell(value))
            return true;
    }
    return false;
}

/* A first row has walls to the north, so one that is open there has lost the row above it. */
bool meiro_csv_is_damaged_row(const char *text, const char *next)
{
    enum { NORTH_WALL = 1000 };
    return summarize_line(text).filled > 1 && has_cell_between(text, NORTH_WALL, INT_MAX) &&
           meiro_csv_begins(next) && has_cell_between(next, 0, NORTH_WALL - 1);
}

/* Quotes as much of the field as is safe to print. */
static bool reject_field(meiro_input *in, meiro_field field, size_t index)
{
    enum { LONGEST_QUOTE = 24 };
    size_t shown = 0;
    while (shown < field.length && shown < LONGEST_QUOTE && field.text[shown] >= ' ' &&
           field.text[shown] <= '~')
        shown++;
    return meiro_input_fail(in, in->line, "field %zu is '%.*s%s', not four digits from 0 to 3",
                            index + 1, (int)shown, field.text, shown < field.length ? "..." : "");
}

static bool add_cell(meiro_builder *builder, meiro_cell cell, int value)
{
    for (int dir = MEIRO_WEST; dir >= MEIRO_NORTH; dir--, value /= 10) {
        const meiro_wall wall = (meiro_wall)(value % 10);
        builder->maze->open[cell] |= (meiro_faces)((wall == MEIRO_OPEN) << dir);
        if (wall > MEIRO_WALL && !meiro_builder_design(builder, cell, (meiro_dir)dir, wall))
            return false;
    }
    return true;
}

/* Sets *longest to the most characters that a cell has had so far. */
static bool read_row(meiro_builder *builder, line_summary line, size_t *longest)
{
    meiro_cell cell = builder->maze->cells;
    if (!meiro_builder_add_row(builder, (int32_t)line.count))
        return false;
    meiro_fields fields = meiro_fields_of(builder->in->text);
    for (size_t i = 0; i < line.first + line.count; i++) {
        const meiro_field field = meiro_fields_next(&fields);
        const int value = meiro_field_value(field);
        if (i < line.first)
            continue;
        if (!is_cell(value))
            return reject_field(builder->in, field, i);
        if (!add_cell(builder, cell++, value))
            return false;
        *longest = field.length > *longest ? field.length : *longest;
    }
    return true;
}

/* What the rows so far have shown. */
typedef struct table {
    line_summary shape; /* of the first row, whose text is gone */
    size_t first_line;  /* 0 until there is one */
    size_t note_line;   /* the first line of text under the rows, or 0 */
    size_t longest;     /* the most characters that a cell has had */
    int row_number;     /* of the first row */
} table;

/* The value of a line's first field if it is one digit, as a low row number is; or -1. */
static int row_number(line_summary line)
{
    return line.leading.length == 1 ? meiro_field_value(line.leading) : -1;
}

static bool check_row(const meiro_builder *builder, const table *rows, line_summary line)
{
    meiro_input *in = builder->in;
    const line_summary shape = rows->shape;
    if (rows->note_line)
        return meiro_input_fail(in, rows->note_line,
                                "text between the rows: a CSV holds the cells of one level");
    if (line.first != shape.first || line.count != shape.count)
        return meiro_input_fail(in, in->line,
                                "the row fills fields %zu to %zu, and line %zu fills %zu to %zu",
                                line.first + 1, line.first + line.count, rows->first_line,
                                shape.first + 1, shape.first + shape.count);
    if (!in->current.terminated && shape.last_length == 0 && line.last_length > 0 &&
        line.last_length < MEIRO_CELL_DIGITS)
        return meiro_input_fail(in, in->line, "the file ends in the middle of a cell");
    if (builder->rows == 1 && rows->longest > 1 && rows->row_number >= 0 &&
        row_number(line) == rows->row_number + 1)
        return meiro_input_fail(in, rows->first_line,
                                "field %zu seems to number the rows: remove that column",
                                line.first + 1);
    return true;
}

bool meiro_csv_read(meiro_builder *builder)
{
    meiro_input *in = builder->in;
    table rows = {0};
    meiro_input_unread(in);
    meiro_notes_move(&in->notes, 2, true);
    while (meiro_input_next(in)) {
        const line_summary line = summarize_line(in->text);
        const bool is_note = line.count == 1 && rows.shape.count > 1 && !starts_with_digit(line);
        if (is_note && !rows.note_line)
            rows.note_line = in->line;
        if (line.count == 0 || is_note) {
            if (is_note)
                meiro_input_note(in);
            else
                meiro_input_skip(in);
            continue;
        }
        if (!rows.first_line)
            rows = (table){.shape = line, .first_line = in->line, .row_number = row_number(line)};
        if (!check_row(builder, &rows, line) || !read_row(builder, line, &rows.longest))
            return false;
    }
    if (rows.longest == 1)
        return meiro_input_fail(in, rows.first_line,
                                "every field is one digit, and a cell has four: north, east, "
                                "south, west");
    return !in->failed && meiro_builder_finish_walled(builder);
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
    meiro_output_report_dropped(out, (1 << MEIRO_CELL_DIGITS) - 1);
    while (out->reached < maze->cells) {
        char *text = meiro_output_take(out, (size_t)maze->size.x * (MEIRO_CELL_DIGITS + 1));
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
