/*
 * Nearly every cell of a large drawing is plain, and which plain cell it is cannot be predicted.
 * So each loop parses plain cells without a branch, and calls a slower function for all others.
 */
#include "format/drawn_line.h"

#include "format/drawn.h"

#include <limits.h>
#include <string.h>

/* What people leave in an opening: nothing, a route, or an arrow that shows the way in or out. */
#define FLOOR " *.<>"
#define ARROWS "^v"

static bool is_one_of(char c, const char *set)
{
    return c != '\0' && strchr(set, c) != NULL;
}

static char mark_of(const meiro_builder *builder, char c)
{
    return meiro_mark_of(c, builder->exact_marks);
}

static bool is_end_mark(const meiro_builder *builder, char c)
{
    return mark_of(builder, c) == MEIRO_START || mark_of(builder, c) == MEIRO_GOAL;
}

static size_t grid_column(const meiro_grid *grid, size_t x)
{
    return grid->margin + x * grid->pitch;
}

/* The wall from `column` up to the next post, and that post, which a drawing may leave out. */
static bool parse_span(meiro_builder *builder, size_t column, size_t length, meiro_cell cell,
                       uint8_t *wall, bool *marked)
{
    meiro_input *in = builder->in;
    const char *const walls = MEIRO_WALLS_ACROSS, *span = in->text + column;
    const char *kind = strchr(walls, span[0]);
    *wall = (uint8_t)(kind ? kind - walls : MEIRO_OPEN);
    for (size_t i = 0; i < length; i++) {
        if (*wall != MEIRO_OPEN ? span[i] == span[0] : is_one_of(span[i], FLOOR ARROWS))
            continue;
        if (*wall != MEIRO_OPEN || !is_end_mark(builder, span[i]))
            return meiro_input_reject(in, in->line, column + i, span[i],
                                      "one whole wall or opening between posts");
        *marked = true;
        if (!meiro_builder_mark(builder, in->line, cell, mark_of(builder, span[i])))
            return false;
    }
    return is_one_of(span[length], MEIRO_POSTS MEIRO_WALLS_ACROSS "|") ||
           meiro_input_reject(in, in->line, column + length, span[length], "a post");
}

static bool check_corners(meiro_input *in, const meiro_grid *grid)
{
    const size_t indent = meiro_indent(in->text), last = grid_column(grid, grid->width);
    if (in->length == 0)
        return meiro_input_fail(in, in->line, "a blank line where a line of posts belongs");
    if (!is_one_of(in->text[indent], MEIRO_POSTS))
        return meiro_input_reject(in, in->line, indent, in->text[indent], "a line of posts");
    if (indent != grid->margin)
        return meiro_input_fail(in, in->line, "the line is not indented like the top wall");
    const char *tab = in->length == last + 1 ? NULL : strchr(in->text + indent, '\t');
    if (tab)
        return meiro_input_reject(in, in->line, (size_t)(tab - in->text), *tab, "a wall");
    if (in->length != last + 1)
        return meiro_input_fail(in, in->line, "the line ends at column %zu, and the drawing at %zu",
                                in->length, last + 1);
    return is_one_of(in->text[last], MEIRO_POSTS) ||
           meiro_input_reject(in, in->line, last, in->text[last], "a post");
}

static uint32_t word_at(const char *text)
{
    uint32_t word;
    memcpy(&word, text, sizeof word);
    return word;
}

bool meiro_drawn_parse_posts(meiro_builder *builder, const meiro_grid *grid, meiro_cell first,
                             uint8_t walls[], bool *marked)
{
    if (!check_corners(builder->in, grid))
        return false;
    const meiro_grid at = *grid;
    const char *text = builder->in->text;
    const uint32_t closed = word_at("---+"), open = word_at("   +");
    for (size_t x = 0, column = at.margin + 1; x < at.width; x++, column += at.pitch) {
        const uint32_t word = at.pitch == sizeof word ? word_at(text + column) : 0;
        const uint32_t is_closed = word == closed;
        walls[x] = (uint8_t)is_closed;
        if (word != open + is_closed * (closed - open) &&
            !parse_span(builder, column, at.pitch - 1, first + (meiro_cell)x, &walls[x], marked))
            return false;
    }
    return true;
}

/* The wall to the west of cell `x`, or with x at the width, to the east of the last cell. */
static bool parse_side(meiro_builder *builder, const meiro_grid *grid, meiro_drawn_row *row,
                       size_t x)
{
    const size_t column = grid_column(grid, x);
    const char *const walls = MEIRO_WALLS_DOWN, c = row->text[column];
    const char *kind = strchr(walls, c);
    row->sides[x] = (uint8_t)(kind ? kind - walls : MEIRO_OPEN);
    if (kind || is_one_of(c, FLOOR))
        return true;
    if ((x == 0 || x == grid->width) && is_end_mark(builder, c))
        return meiro_builder_mark(builder, row->line, row->first + (meiro_cell)(x ? x - 1 : 0),
                                  mark_of(builder, c));
    /* Rock that is drawn solid from cell to cell. */
    if (c == '#' && x > 0 && x < grid->width && row->text[column - 1] == '#')
        return true;
    return meiro_input_reject(builder->in, row->line, column, c, "a wall or an opening");
}

static bool parse_designs(meiro_builder *builder, meiro_cell cell, char digit)
{
    const unsigned designs = (unsigned)(digit - '1');
    return meiro_builder_design(builder, cell, MEIRO_DOWN, MEIRO_WALL + designs % MEIRO_DESIGNS) &&
           meiro_builder_design(builder, cell, MEIRO_UP, MEIRO_WALL + designs / MEIRO_DESIGNS);
}

/* `c` is a mark in version 2. In an older file, any doubt about what was meant is reported. */
static bool parse_mark(meiro_builder *builder, size_t line, size_t column, meiro_cell cell, char c)
{
    const char mark = mark_of(builder, c);
    if (mark == MEIRO_NO_MARK)
        return meiro_input_fail(builder->in, line,
                                "the mark '%c' at column %zu needs 'meiro 2' as the first line", c,
                                column + 1);
    const bool folded = c >= 'a' && mark != c;
    if (mark == MEIRO_START && builder->start_line && folded != builder->small_start)
        return meiro_input_fail(builder->in, line,
                                "a second start: the first is on line %zu, and 's' is 'S' unless "
                                "the first line is 'meiro 2'",
                                builder->start_line);
    builder->small_start |= c == 's' && folded;
    builder->has_capital |= !folded;
    if (folded && !is_one_of(c, "sg") && !builder->small_mark)
        builder->small_mark = c;
    return meiro_builder_mark(builder, line, cell, mark);
}

/* Shafts, rock and marks count wherever in the cell they stand: narrow cells leave no choice. */
static bool parse_inside(meiro_builder *builder, const meiro_grid *grid, meiro_drawn_row *row,
                         size_t x)
{
    const meiro_cell cell = row->first + (meiro_cell)x;
    unsigned inside = 0;
    for (size_t i = 1; i < grid->pitch; i++) {
        const size_t column = grid_column(grid, x) + i;
        const char c = row->text[column];
        bool ok = true;
        if (c == ' ' || is_one_of(c, FLOOR))
            continue;
        if (c == '#')
            inside |= MEIRO_DRAWN_ROCK;
        else if (is_one_of(c, "^vVxX"))
            inside |= (unsigned)(!is_one_of(c, "vV") << MEIRO_UP | (c != '^') << MEIRO_DOWN);
        else if (meiro_mark_of(c, true) != MEIRO_NO_MARK)
            ok = parse_mark(builder, row->line, column, cell, c);
        else if (i == MEIRO_WIDEST_PITCH - 1 && c >= '1' && c <= '9')
            ok = parse_designs(builder, cell, c);
        else
            ok = meiro_input_reject(builder->in, row->line, column, c, "a shaft, a mark or rock");
        if (!ok)
            return false;
    }
    row->inside[x] = (uint8_t)inside;
    return true;
}

/* Beside a gap there may be a label, such as "in ->". Beside a wall there may be nothing. */
static bool check_beside(meiro_input *in, const meiro_drawn_row *row, size_t from, size_t to,
                         meiro_wall wall)
{
    for (size_t column = from; column < to; column++) {
        const char c = row->text[column];
        if (!is_one_of(c, " \t") && (wall != MEIRO_OPEN || is_one_of(c, MEIRO_WALLS_DOWN)))
            return meiro_input_reject(in, row->line, column, c, "nothing outside the drawing");
    }
    return true;
}

enum { PLAIN = 0x80 };

static const uint8_t plain_shafts[UCHAR_MAX + 1] = {
    [' '] = PLAIN,
    ['^'] = PLAIN | 1 << MEIRO_UP,
    ['v'] = PLAIN | 1 << MEIRO_DOWN,
    ['x'] = PLAIN | 1 << MEIRO_UP | 1 << MEIRO_DOWN,
};

static const uint8_t plain_sides[UCHAR_MAX + 1] = {
    [' '] = PLAIN | MEIRO_OPEN,
    ['|'] = PLAIN | MEIRO_WALL,
};

bool meiro_drawn_parse_cells(meiro_builder *builder, const meiro_grid *grid, meiro_drawn_row *row)
{
    const meiro_grid at = *grid;
    const size_t end = grid_column(grid, at.width) + 1;
    if (row->length < end)
        memset(row->text + row->length, ' ', end - row->length);
    if (!parse_side(builder, grid, row, 0))
        return false;
    const unsigned char *cell = (const unsigned char *)row->text + at.margin + 1;
    const unsigned wide = at.pitch == MEIRO_WIDEST_PITCH ? PLAIN : 0;
    for (size_t x = 0; x < at.width; x++, cell += at.pitch) {
        const unsigned shafts = plain_shafts[cell[0]], side = plain_sides[cell[3]];
        const bool plain = (shafts & side & wide) && memcmp(cell + 1, "  ", 2) == 0;
        row->inside[x] = (uint8_t)(shafts ^ PLAIN);
        row->sides[x + 1] = (uint8_t)(side ^ PLAIN);
        if (!plain &&
            !(parse_inside(builder, grid, row, x) && parse_side(builder, grid, row, x + 1)))
            return false;
    }
    return check_beside(builder->in, row, 0, at.margin, row->sides[0]) &&
           check_beside(builder->in, row, end, row->length, row->sides[at.width]);
}
