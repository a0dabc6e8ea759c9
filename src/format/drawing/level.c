#include "format/drawing/level.h"

#include "format/drawing/begin.h"
#include "format/drawing/cells.h"
#include "format/drawing/strokes.h"
#include "format/grid/line.h"

/* The first top wall sets the size of the cells and their number, and each one its own margin. */
static bool measure(meiro_drawing *d)
{
    meiro_input *in = d->builder->in;
    const size_t indent = meiro_indent(in->text), margin = d->lattice.margin + indent;
    const size_t before = d->top_indent;
    d->top_indent = indent;
    if (d->lattice.width == 0)
        return meiro_lattice_measure(&d->lattice, in, d->line.strokes);
    d->lattice.margin = margin > before ? margin - before : 0;
    return d->lattice.margin < MEIRO_MAX_LINE / 2 ||
           meiro_input_fail(in, in->line, "the drawing is indented too far");
}

static bool is_keyword_line(const char *text)
{
    return meiro_after_word(text, "level") || meiro_after_word(text, "title") ||
           meiro_after_word(text, "meiro");
}

/* Whether the current line is the first of a row of cells. */
static bool is_row(const meiro_drawing *d)
{
    meiro_input *in = d->builder->in;
    const meiro_lattice *lattice = &d->lattice;
    if (in->length == 0 || is_keyword_line(in->text))
        return false;
    const bool has_bar = strchr(in->text, '|') || (!lattice->strict && meiro_has_upright(in->text));
    if (lattice->height == 1 || lattice->underscores)
        return has_bar;
    if (meiro_looks_like_posts(in->text) && (lattice->strict || !has_bar || strchr(in->text, '-')))
        return false;
    if (has_bar)
        return true;
    /* This is a caption between two drawings. */
    if (!lattice->strict && meiro_has_word(in->text) &&
        !strstr(in->text + meiro_indent(in->text), "  "))
        return false;
    /* A row with gaps at both ends may have no wall to show it, so the posts below it decide. */
    const char *posts = meiro_input_ahead(in, lattice->height - 1);
    return meiro_looks_like_posts(posts) ||
           (!lattice->strict && (meiro_has_upright(posts) || strstr(posts, "--") ||
                                 meiro_is_one_of((uint8_t)posts[meiro_indent(posts)], ":") ||
                                 (uint8_t)posts[meiro_indent(posts)] == lattice->post));
}

static bool take_row(const meiro_drawing *d)
{
    meiro_input *in = d->builder->in;
    if (!meiro_input_next(in))
        return false;
    if (is_row(d))
        return true;
    meiro_input_unread(in);
    return false;
}

static bool take_next_line(meiro_drawing *d)
{
    meiro_input *in = d->builder->in;
    if (!meiro_input_next(in))
        return meiro_input_fail(in, in->line, "the file ends before the bottom wall");
    meiro_drawn_take_line(in, &d->lattice, &d->line);
    return true;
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
    const size_t width = d->lattice.width, padded = pad_width(width);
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
    const size_t width = d->lattice.width, padded = pad_width(width);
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
                                    maze->size.z - 2, d->lattice.margin + x * d->lattice.pitch + 2);
    }
    return true;
}

/* Sets `arms` to whether each post of the line has an arm that way. */
static void find_arms(const meiro_drawing *d, meiro_dir dir, uint8_t arms[])
{
    const uint8_t *post = d->line.strokes + d->lattice.margin;
    for (size_t x = 0; x <= d->lattice.width; x++, post += d->lattice.pitch)
        arms[x] = (meiro_arms(*post) & meiro_face(dir)) != 0;
}

/* Box characters may leave out the lines of cells. A wall then is where two arms meet. */
static void join_arms(meiro_drawing *d)
{
    find_arms(d, MEIRO_NORTH, d->row.sides);
    for (size_t x = 0; x <= d->lattice.width; x++)
        d->row.sides[x] &= d->earlier[x];
    find_arms(d, MEIRO_SOUTH, d->earlier);
    memset(d->row.inside, 0, d->lattice.width);
    for (size_t x = 0; x <= d->lattice.width; x++)
        d->bare_posts += !meiro_arms(d->line.strokes[d->lattice.margin + x * d->lattice.pitch]);
}

/* Parses another line of the same cells, whose walls must be the same. */
static bool parse_more_cells(meiro_drawing *d)
{
    const meiro_lattice *lattice = &d->lattice;
    memcpy(d->earlier, d->row.sides, lattice->width + 1);
    memcpy(d->claims, d->row.inside, lattice->width);
    if (!take_next_line(d) || !meiro_drawn_parse_cells(d->builder, lattice, &d->line, &d->row))
        return false;
    for (size_t x = 0; x <= lattice->width; x++)
        if (d->row.sides[x] != d->earlier[x])
            return meiro_drawn_reject(d->builder->in, &d->line,
                                      lattice->margin + x * lattice->pitch,
                                      "the same wall or opening as on the line above");
    for (size_t x = 0; x < lattice->width; x++)
        d->row.inside[x] |= d->claims[x];
    return true;
}

/* Leaves d->line at the line that holds the walls under the row. */
static bool parse_sides(meiro_drawing *d)
{
    const meiro_lattice *lattice = &d->lattice;
    const size_t lines = lattice->height - !lattice->underscores;
    meiro_drawn_take_line(d->builder->in, lattice, &d->line);
    if (lines == 0) {
        join_arms(d);
        return true;
    }
    if (!meiro_drawn_parse_cells(d->builder, lattice, &d->line, &d->row))
        return false;
    for (size_t i = 1; i < lines; i++)
        if (!parse_more_cells(d))
            return false;
    return lattice->underscores || take_next_line(d);
}

/* Reads the row that begins on the current line, and the walls under it. */
static bool read_row(meiro_drawing *d, bool *marked)
{
    meiro_builder *builder = d->builder;
    d->row.first = builder->maze->cells;
    d->row.line = builder->in->line;
    meiro_faces *claims = meiro_builder_add_row(builder, (int32_t)d->lattice.width);
    if (!claims || !parse_sides(d) ||
        !meiro_drawn_parse_posts(builder, &d->lattice, &d->line, d->row.first, d->south, marked) ||
        !claim_sides(d) || (builder->maze->size.z > 1 && !join_shafts(d)))
        return false;
    memcpy(claims, d->claims, d->lattice.width);
    return true;
}

bool meiro_drawn_read_level(meiro_drawing *d)
{
    meiro_input *in = d->builder->in;
    meiro_builder *builder = d->builder;
    bool marked = false;
    if (!measure(d))
        return false;
    meiro_drawn_take_line(in, &d->lattice, &d->line);
    if (!meiro_drawn_parse_posts(builder, &d->lattice, &d->line, builder->maze->cells, d->north,
                                 &marked))
        return false;
    if (d->lattice.height == 1)
        find_arms(d, MEIRO_SOUTH, d->earlier);
    const size_t top = in->line;
    size_t bottom = top;
    d->rising_line = 0;
    for (marked = false; take_row(d); bottom = in->line) {
        if (marked)
            return meiro_input_fail(in, bottom, "a mark between two cells: move it into one");
        if (!read_row(d, &marked))
            return false;
        memcpy(d->north, d->south, d->lattice.width);
    }
    if (bottom == top)
        return meiro_input_fail(in, top, "the top wall has no row of cells under it");
    /* In a maze a wall reaches most posts, so these are the floor of larger cells. */
    if (d->bare_posts > builder->maze->cells / 5)
        return meiro_input_fail(in, top,
                                "the lines fit no regular lattice: is a route drawn with them?");
    return meiro_builder_end_level(builder, bottom);
}
