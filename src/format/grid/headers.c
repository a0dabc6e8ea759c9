#include "format/grid/headers.h"

#include "format/notice.h"

static bool is_word(const char *text, const char *word)
{
    const char *rest = meiro_after_word(text, word);
    return rest && !*rest;
}

static meiro_header header_of(const char *text)
{
    int32_t numbers[3];
    const char *type = meiro_after_word(text, "type");
    if (type && is_word(type, "octile"))
        return MEIRO_MOVING_AI;
    if (is_word(text, "D3A"))
        return MEIRO_DAEDALUS;
    return meiro_parse_numbers(text, numbers, 3) ? MEIRO_DUNGEON : MEIRO_NO_HEADER;
}

meiro_header meiro_header_at(meiro_input *in)
{
    const meiro_header kind = header_of(in->text);
    int32_t n[3];
    if (kind != MEIRO_DUNGEON || !meiro_parse_numbers(in->text, n, 3))
        return kind;
    /* Between tabs, three such numbers are a row of Delphi's CSV. */
    enum { LEAST_WALLED_CELL = 100 };
    if (strchr(in->text + meiro_indent(in->text), '\t') && n[0] >= LEAST_WALLED_CELL)
        return MEIRO_NO_HEADER;
    /* Over rows of numbers, three more are a header only if they give the rows' width. */
    size_t distance = 0;
    const char *below = meiro_input_below(in, &distance);
    const size_t fields = meiro_layout_of(below).fields;
    if (fields > 0 ? (size_t)n[2] != fields || n[0] < 1 || n[1] < 2
                   : *below && n[0] <= 1 && n[1] <= 1 && n[2] <= 1)
        return MEIRO_NO_HEADER;
    return kind;
}

static bool read_moving_ai_size(meiro_input *in, meiro_point *size)
{
    *size = (meiro_point){-1, -1, 1};
    while (meiro_input_next_nonblank(in)) {
        const char *width = meiro_after_word(in->text, "width");
        const char *height = meiro_after_word(in->text, "height");
        if (size->x >= 0 && size->y >= 0 && is_word(in->text, "map"))
            return true;
        if (!(width && size->x < 0 && meiro_parse_numbers(width, &size->x, 1)) &&
            !(height && size->y < 0 && meiro_parse_numbers(height, &size->y, 1)))
            break;
    }
    return meiro_input_fail(in, in->line, "expected the lines 'height N', 'width N' and 'map'");
}

/* Reads on from the header's first line to its last. */
static bool read_size(meiro_input *in, meiro_header kind, meiro_point *size)
{
    int32_t n[3];
    if (kind == MEIRO_MOVING_AI)
        return read_moving_ai_size(in, size);
    if ((kind == MEIRO_DAEDALUS && !meiro_input_next_nonblank(in)) ||
        !meiro_parse_numbers(in->text, n, 3))
        return meiro_input_fail(in, in->line, "expected the width, height and levels after D3A");
    *size =
        kind == MEIRO_DAEDALUS ? (meiro_point){n[0], n[1], n[2]} : (meiro_point){n[2], n[1], n[0]};
    return true;
}

static bool read_row(meiro_grid *grid, size_t margin)
{
    meiro_input *in = grid->in;
    if (in->length == 0)
        return meiro_grid_end_row(grid, 0);
    if (meiro_indent(in->text) < margin && !grid->layout.separator)
        return meiro_input_fail(in, in->line, "the row is indented less than the header");
    if (!meiro_grid_add_line(grid, margin))
        return false;
    const meiro_grid_row row = grid->rows[grid->row_count - 1];
    const size_t length = row.length ? row.column + row.length - margin : 0;
    const size_t width = (size_t)grid->size.x;
    if (length > width || (!in->current.terminated && length + 1 < width))
        return meiro_input_fail(in, in->line, "the row has %zu cells, and the header gives %zu",
                                length, width);
    return true;
}

/* Reads that many rows, which begin a level if grid->starts_level is set. */
static bool read_rows(meiro_grid *grid, size_t margin, int32_t height)
{
    meiro_input *in = grid->in;
    const int32_t level = grid->size.z - !grid->starts_level;
    for (int32_t y = 0; y < height; y++) {
        /* A row of nothing but spaces is a blank line, but as the last it would hide a lost row. */
        const bool may_be_blank = grid->has_blanks && y < height - 1;
        if (!(y == 0 ? meiro_input_next_nonblank(in) : meiro_input_next(in)) ||
            (in->length == 0 && !may_be_blank))
            return meiro_input_fail(in, in->line, "level %d ends after %d of the header's %d rows",
                                    level, y, height);
        if (!read_row(grid, margin))
            return false;
    }
    return true;
}

static bool is_row(const meiro_grid *grid, const char *text)
{
    return meiro_is_hash_row(text) ||
           (!grid->counts['#'] && meiro_grid_has(grid, meiro_main_symbol(text)));
}

/* Whether the next line, or the next that is not blank, is a row. It stays unread. */
static bool row_follows(meiro_grid *grid, bool (*next)(meiro_input *in))
{
    if (!next(grid->in))
        return false;
    meiro_input_unread(grid->in);
    return is_row(grid, grid->in->text);
}

/* Daedalus pads a maze to an even size with a blank last row, column and level, which are cut. */
static bool read_levels(meiro_grid *grid, size_t margin, meiro_point size, bool padded)
{
    const bool last_row_optional = padded && size.y % 2 == 0;
    for (int32_t z = 0; z < size.z; z++) {
        if (padded && z == size.z - 1 && size.z % 2 == 0 &&
            !row_follows(grid, meiro_input_next_nonblank))
            break;
        grid->starts_level = true;
        if (!read_rows(grid, margin, size.y - last_row_optional) ||
            (last_row_optional && row_follows(grid, meiro_input_next) &&
             !read_rows(grid, margin, 1)))
            return false;
    }
    grid->left = margin;
    grid->size.x -= padded && size.x % 2 == 0 && grid->right < margin + (size_t)size.x;
    return meiro_input_check_size(grid->in, grid->size);
}

/* What may follow the rows: notes, and in a Dungeon Master file more mazes up to "0 0 0". */
static bool read_rest(const meiro_grid *grid, meiro_header kind)
{
    meiro_input *in = grid->in;
    while (meiro_input_next_nonblank(in)) {
        int32_t n[3];
        if (kind == MEIRO_DUNGEON && meiro_parse_numbers(in->text, n, 3)) {
            if (n[0] || n[1] || n[2])
                meiro_notice_add(in->notice, "read the first maze only: another begins on line %zu",
                                 in->line);
            return true;
        }
        if (header_of(in->text) != MEIRO_NO_HEADER || is_row(grid, in->text) ||
            !in->text[strspn(in->text, " .@OTW")])
            return meiro_input_fail(in, in->line, "more rows than the header gives");
        meiro_input_note(in);
    }
    return !in->failed;
}

bool meiro_grid_read_headed(meiro_grid *grid, meiro_header kind)
{
    meiro_input *in = grid->in;
    size_t margin = meiro_indent(in->text), distance = 0;
    meiro_point size = {0};
    if (!read_size(in, kind, &size) || !meiro_input_check_size(in, size))
        return false;
    const meiro_layout layout = meiro_layout_of(meiro_input_below(in, &distance));
    if (layout.fields == (size_t)size.x) {
        grid->layout.separator = layout.separator;
        margin = 0;
    }
    grid->size.x = size.x;
    grid->has_header = true;
    meiro_notes_move(&in->notes, 2 * size.z, true);
    return read_levels(grid, margin, size, kind == MEIRO_DAEDALUS) && read_rest(grid, kind);
}
