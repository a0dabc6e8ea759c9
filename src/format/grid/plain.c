#include "format/grid/plain.h"

#include "format/drawing/begin.h"
#include "format/drawn.h"
#include "format/grid/spacing.h"
#include "format/grid/symbol.h"
#include "format/notice.h"

#include <stdlib.h>

typedef struct reader {
    meiro_grid *grid;
    meiro_input *in;
    uint32_t symbol;    /* the commonest in the first row */
    size_t tabs;        /* in the margin of every row */
    bool worded;        /* some row has a word */
    bool maze_like;     /* some row without one has more than a frame would */
    meiro_notes banner; /* the rows until then */
} reader;

/* A row of fields need only be mostly symbols, so that a damaged one is refused, not passed over.
 */
static bool is_row_of_fields(const reader *r, bool under_row)
{
    const meiro_layout layout = r->grid->layout;
    const char *text = r->in->text;
    size_t count = 0, known = 0, foreign = 0;
    for (meiro_fields fields = {text, layout.separator}; fields.rest; count++) {
        const uint32_t symbol = meiro_field_symbol(meiro_fields_next(&fields));
        known += symbol && symbol != ' ';
        foreign += !symbol;
    }
    /* Points may follow the rows, but at the very end they may be a row that was cut short. */
    if (count % 2 == 0 && count + 1 < layout.fields && meiro_count_few_numbers(text) &&
        (r->in->current.terminated || !under_row)) {
        if (!r->in->notice->text[0])
            meiro_notice_add(r->in->notice, "passed over the numbers on line %zu", r->in->line);
        return false;
    }
    return known > foreign && (count == layout.fields || !meiro_has_word(text) || known > 4);
}

/* Under another row the test is looser, so that a damaged row is refused and not passed over. */
static bool is_row(const reader *r, bool under_row)
{
    const meiro_grid *grid = r->grid;
    const char *text = r->in->text + meiro_indent(r->in->text);
    if (!*text)
        return false;
    if (grid->layout.separator)
        return is_row_of_fields(r, under_row);
    const bool has_hashes = grid->counts['#'] > 0;
    if (under_row && ((has_hashes && strchr(text, '#')) || *text == '.' ||
                      (!text[strspn(text, " .*+SEGABFTXsegabftx")] && !meiro_has_word(text))))
        return true;
    if (has_hashes && meiro_is_hash_row(text))
        return true;
    const bool fits = meiro_count_characters(r->in->text) == grid->right,
               spaced = strchr(text, ' ');
    if (!grid->counts[' '] && spaced && !fits && meiro_count_few_numbers(text))
        return false;
    const uint32_t symbol = meiro_main_symbol(text);
    if (under_row && fits && !spaced && !has_hashes &&
        (meiro_is_one_of(symbol, "01OX%@") || symbol > INT8_MAX))
        return true;
    if (has_hashes)
        return under_row && fits && meiro_grid_has(grid, symbol);
    if (meiro_has_character(text, r->symbol) &&
        (symbol || (under_row && (fits || !meiro_has_word(text)))))
        return true;
    return meiro_grid_has(grid, symbol) || (under_row && meiro_is_hash_row(text));
}

/* Whether a line has nothing between its ends but blanks, or is one symbol over and over. */
static bool is_part_of_frame(const char *text)
{
    text += meiro_indent(text);
    const uint32_t first = meiro_take_character(&text);
    while (*text) {
        const uint32_t symbol = meiro_take_character(&text);
        if (symbol != first && symbol != ' ')
            return false;
    }
    return true;
}

static bool add_row(reader *r)
{
    meiro_input *in = r->in;
    meiro_grid *grid = r->grid;
    if (!grid->layout.separator && strspn(in->text, "\t") < r->tabs)
        return meiro_input_reject(in, in->line, 0, '\t', "a cell");
    if (!r->maze_like) {
        const bool worded =
            !grid->layout.separator && meiro_has_word(in->text) && !meiro_main_symbol(in->text);
        r->worded |= worded;
        r->maze_like = !worded && (grid->layout.separator || !is_part_of_frame(in->text) ||
                                   grid->row_count >= MEIRO_MOST_AHEAD);
        meiro_notes_add(&r->banner, in->text, in->length, false);
    }
    if (!meiro_grid_add_line(grid, r->tabs))
        return false;
    const meiro_grid_row last = grid->rows[grid->row_count - 1];
    return in->current.terminated || last.length == 0 || grid->layout.separator ||
           last.column + last.length + 1 >= grid->right ||
           meiro_input_fail(in, in->line, "the file ends in the middle of a row");
}

/* Whether the rows so far are only a title's frame or underline. */
static bool is_banner(const reader *r)
{
    const meiro_grid *grid = r->grid;
    const bool is_rule = grid->row_count == 1 || (!grid->has_blanks && !grid->counts['#']);
    return grid->size.z == 1 && !r->maze_like && (r->worded || is_rule);
}

static void turn_into_notes(reader *r)
{
    for (const char *line = r->banner.text, *end; line && (end = strchr(line, '\n'));
         line = end + 1)
        meiro_notes_add(&r->in->notes, line, (size_t)(end - line), false);
    r->in->skipped += r->banner.length;
    r->grid->row_count = 0;
}

/* Blank lines and captions part the levels. */
static bool store_rows(reader *r)
{
    meiro_input *in = r->in;
    meiro_grid *grid = r->grid;
    if (!add_row(r))
        return false;
    while (meiro_input_next(in)) {
        if (is_row(r, !grid->starts_level)) {
            if (!add_row(r))
                return false;
            continue;
        }
        if (is_banner(r)) {
            turn_into_notes(r);
            meiro_input_unread(in);
            break;
        }
        if (meiro_drawing_begins(in, 0) || meiro_drawn_is_header(in->text))
            return meiro_input_fail(in, in->line, "a drawing begins under rows of blocks");
        grid->starts_level = true;
        meiro_notes_move(&in->notes, 2 * grid->size.z, true);
        if (!meiro_is_empty_row(in->text))
            meiro_input_note(in);
        else
            meiro_input_skip(in);
    }
    return !in->failed;
}

/* A few dots above or below the rows of a level are an ellipsis, and a blank half is nothing. */
static bool is_no_row(const meiro_grid *grid, meiro_grid_row row)
{
    const uint8_t *bytes = grid->bytes + row.offset;
    const bool has_route = grid->counts['#'] > 0;
    size_t count = 0;
    while (count < row.length && meiro_is_one_of(bytes[count], has_route ? " .*+" : "."))
        count++;
    /* A row of floor that lacks just one cell is more likely damaged. */
    const size_t lacking = grid->right - grid->left - row.length;
    return count == row.length && !grid->layout.separator &&
           lacking > (row.length > 3 && *bytes == '.');
}

/* Drops the rows that is_no_row finds, and measures the others again. */
static void drop_loose_rows(meiro_grid *grid)
{
    size_t kept = 0, left = SIZE_MAX, right = 0;
    meiro_point size = {0};
    int32_t y = 0;
    for (size_t n = 0; n < grid->row_count; n++) {
        meiro_grid_row row = grid->rows[n];
        y = row.y == 0 ? 0 : y;
        const bool last = n + 1 == grid->row_count || grid->rows[n + 1].y == 0;
        if ((y == 0 || last) && is_no_row(grid, row)) {
            for (size_t i = 0; i < row.length; i++)
                grid->counts[grid->bytes[row.offset + i]]--;
            continue;
        }
        size.z += y == 0;
        row.z = size.z - 1;
        row.y = y++;
        size.y = y > size.y ? y : size.y;
        left = row.length && row.column < left ? row.column : left;
        right = row.length && row.column + row.length > right ? row.column + row.length : right;
        grid->rows[kept++] = row;
    }
    grid->row_count = kept;
    grid->size = size;
    grid->left = left;
    grid->right = right;
}

bool meiro_grid_read_plain(meiro_grid *grid)
{
    meiro_input *in = grid->in;
    grid->layout = meiro_layout_below(in, 0);
    reader r = {.grid = grid,
                .in = in,
                .symbol = meiro_main_symbol(in->text),
                .tabs = strspn(in->text, "\t")};
    const bool ok = store_rows(&r);
    free(r.banner.text);
    if (ok)
        drop_loose_rows(grid);
    return ok && (grid->row_count == 0 || grid->layout.separator || meiro_grid_close_up(grid));
}
