#include "format/drawn_level.h"

#include <string.h>

/* Lenient, because a damaged top wall that passed for a title would cost the maze a row. */
static bool looks_like_posts(const char *text)
{
    text += meiro_indent(text);
    if (!*text || !strchr(MEIRO_POSTS, *text))
        return strstr(text, "--+-") || strstr(text, "--o-") || strstr(text, "-+-+");
    const char *next = text + 1 + strspn(text + 1, " *.^vSsGgEe");
    return (text[1] && strchr("-=~", text[1])) || (next > text + 1 && *next == *text);
}

static bool looks_like_cells(const char *text)
{
    const char *first = strchr(text, '|');
    return first && (first == text + meiro_indent(text) || text[strlen(text) - 1] == '|');
}

bool meiro_drawn_is_drawing(const char *text)
{
    return looks_like_posts(text) || looks_like_cells(text);
}

/* The first top wall sets the size of the cells and their number, and each one its own margin. */
static bool measure_grid(meiro_drawing *d)
{
    meiro_input *in = d->builder->in;
    const size_t margin = d->grid.margin = meiro_indent(in->text);
    const char *top = in->text + margin;
    if (!strchr(MEIRO_POSTS, *top))
        return meiro_input_reject(in, in->line, margin, *top, "the first post of a top wall");
    if (d->grid.width > 0)
        return true;
    const size_t pitch = 1 + strcspn(top + 1, MEIRO_POSTS);
    if (pitch < 2 || pitch > MEIRO_WIDEST_PITCH || !top[pitch])
        return meiro_input_fail(in, in->line,
                                "posts must have one to three characters between them");
    d->grid.pitch = pitch;
    d->grid.width = (in->length - margin - 1) / pitch;
    return meiro_input_check_size(in, (meiro_point){(int32_t)d->grid.width, 2, 1});
}

/*
 * Copies the line after a line of posts, and tells whether it is a row of cells. A row with gaps
 * at both ends may have no wall to show it, so the posts that follow it decide.
 */
static bool take_row(meiro_drawing *d)
{
    meiro_input *in = d->builder->in;
    if (!meiro_input_next(in))
        return false;
    if (in->length == 0 || meiro_after_word(in->text, "level") ||
        meiro_after_word(in->text, "title") || meiro_after_word(in->text, "meiro") ||
        looks_like_posts(in->text)) {
        meiro_input_unread(in);
        return false;
    }
    memcpy(d->row.text, in->text, in->length + 1);
    d->row.length = in->length;
    d->row.line = in->line;
    const bool certain = strchr(in->text, '|') != NULL, more = meiro_input_next(in);
    if (!more && certain)
        return meiro_input_fail(in, in->line, "the file ends before the bottom wall");
    if (more && (certain || looks_like_posts(in->text)))
        return true;
    meiro_notes_add(&in->notes, d->row.text, d->row.length, false);
    if (more)
        meiro_input_unread(in);
    return false;
}

/* On the lowest level an X cannot be a shaft both ways, so in a bare drawing it may be the goal. */
static bool take_x_for_mark(meiro_drawing *d)
{
    const unsigned both = meiro_face(MEIRO_UP) | meiro_face(MEIRO_DOWN);
    uint8_t *inside =
        d->headed || d->builder->x_line ? NULL : memchr(d->row.inside, (int)both, d->grid.width);
    if (!inside)
        return true;
    *inside = 0;
    return meiro_builder_mark(d->builder, d->row.line,
                              d->row.first + (meiro_cell)(inside - d->row.inside), 'X');
}

/* Loops over a row run to a round number, which lets compilers take many cells at a time. */
static size_t pad_width(size_t width)
{
    return (width + 15) & ~(size_t)15;
}

/* A rock cell claims no side, whatever is drawn around it. */
static bool claim_sides(meiro_drawing *d)
{
    meiro_drawn_row *row = &d->row;
    const size_t width = d->grid.width, padded = pad_width(width);
    uint8_t all_walls = 0, all_inside = 0;
    for (size_t x = 0; x < padded; x++) {
        const uint8_t north = d->north[x], south = d->south[x], inside = d->row.inside[x];
        const uint8_t west = d->row.sides[x], east = d->row.sides[x + 1];
        const uint8_t open = (uint8_t)(!north << MEIRO_NORTH | !east << MEIRO_EAST |
                                       !south << MEIRO_SOUTH | !west << MEIRO_WEST);
        d->claims[x] = (meiro_faces)(inside & MEIRO_DRAWN_ROCK ? inside : inside | open);
        all_walls |= north | east | south | west;
        all_inside |= inside;
    }
    if (all_inside & meiro_face(MEIRO_UP) && !d->rising_line)
        d->rising_line = row->line;
    if (all_inside & meiro_face(MEIRO_DOWN) && d->builder->maze->size.z == 1)
        return meiro_input_fail(d->builder->in, row->line, MEIRO_SHAFT_BELOW_BOTTOM);
    for (size_t x = 0; all_walls > MEIRO_WALL && x < width; x++) {
        const uint8_t walls[] = {d->north[x], row->sides[x + 1], d->south[x], row->sides[x]};
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_WEST; dir++)
            if (!meiro_builder_design(d->builder, row->first + (meiro_cell)x, dir, walls[dir]))
                return false;
    }
    return true;
}

/* Either end of a shaft is enough to open it, but neither may be rock or have a design there. */
static bool join_shafts(meiro_drawing *d)
{
    const meiro_maze *maze = d->builder->maze;
    const size_t width = d->grid.width, padded = pad_width(width);
    const meiro_cell area = (meiro_cell)(maze->size.x * maze->size.y);
    const meiro_faces *claims = d->claims, *below = d->below;
    memcpy(d->below, maze->open + d->row.first - area, width);
    meiro_faces ends = 0;
    for (size_t x = 0; x < padded; x++) {
        const meiro_faces upper = d->claims[x], lower = d->below[x];
        const bool shaft = (upper & meiro_face(MEIRO_DOWN)) | (lower & meiro_face(MEIRO_UP));
        d->claims[x] = (meiro_faces)(upper | shaft << MEIRO_DOWN);
        d->below[x] = (meiro_faces)(lower | shaft << MEIRO_UP);
        ends |= shaft ? upper | lower : 0;
    }
    memcpy(maze->open + d->row.first - area, d->below, width);
    for (size_t x = 0; (ends & MEIRO_DRAWN_ROCK || maze->designs) && x < width; x++) {
        const meiro_cell cell = d->row.first + (meiro_cell)x;
        if (claims[x] & meiro_face(MEIRO_DOWN) &&
            ((claims[x] | below[x]) & MEIRO_DRAWN_ROCK ||
             meiro_builder_has_design(d->builder, cell, MEIRO_DOWN) ||
             meiro_builder_has_design(d->builder, cell - area, MEIRO_UP)))
            return meiro_input_fail(d->builder->in, d->row.line,
                                    "rock or a floor blocks the shaft from level %d, at column %zu",
                                    maze->size.z - 2, d->grid.margin + x * d->grid.pitch + 2);
    }
    return true;
}

/* Reads the row that take_row copied, and the posts under it. */
static bool read_row(meiro_drawing *d, bool *marked)
{
    meiro_builder *builder = d->builder;
    d->row.first = builder->maze->cells;
    meiro_faces *claims = meiro_builder_add_row(builder, (int32_t)d->grid.width);
    if (!claims || !meiro_drawn_parse_cells(builder, &d->grid, &d->row) ||
        !meiro_drawn_parse_posts(builder, &d->grid, d->row.first, d->south, marked) ||
        (builder->maze->size.z == 1 && !take_x_for_mark(d)) || !claim_sides(d) ||
        (builder->maze->size.z > 1 && !join_shafts(d)))
        return false;
    memcpy(claims, d->claims, d->grid.width);
    return true;
}

bool meiro_drawn_read_level(meiro_drawing *d)
{
    meiro_input *in = d->builder->in;
    meiro_builder *builder = d->builder;
    bool marked = false;
    if (!measure_grid(d) ||
        !meiro_drawn_parse_posts(builder, &d->grid, builder->maze->cells, d->north, &marked))
        return false;
    const size_t top = in->line;
    size_t bottom = top;
    d->rising_line = 0;
    for (marked = false; take_row(d); bottom = in->line) {
        if (marked)
            return meiro_input_fail(in, bottom, "a mark between two cells: move it into one");
        if (!read_row(d, &marked))
            return false;
        memcpy(d->north, d->south, d->grid.width);
    }
    if (bottom == top)
        return meiro_input_fail(in, top, "the top wall has no row of cells under it");
    return meiro_builder_end_level(builder, bottom);
}
