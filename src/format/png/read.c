#include "format/png/read.h"

#include "core/bounds.h"
#include "core/stats.h"
#include "format/notice.h"
#include "format/png/scale.h"
#include "format/start_goal.h"

enum { ROWS_PER_REPORT = 64 };

typedef struct picture {
    meiro_ink ink;
    meiro_scale scale;
    bool is_own;                 /* meiro drew it, so its marks are certain and its rock is grey */
    char mark_of[MEIRO_COLOURS]; /* green is the start, and red a goal */
} picture;

/* meiro's own pictures say where their grid is, since a plain corridor would not show it. */
static bool take_own_grid(picture *p, const meiro_bitmap *bitmap, meiro_input *in)
{
    enum { WIDTH, HEIGHT, LEFT, TOP, PITCH, WALL, COLUMNS, ROWS, LEVELS, NUMBERS };
    int32_t n[NUMBERS];
    if (!meiro_parse_numbers(bitmap->grid, n, NUMBERS))
        return true;
    if (n[LEVELS] > 1)
        return meiro_input_fail(in, 0, "a picture of several levels cannot be read back");
    p->is_own = n[WIDTH] == bitmap->width && n[HEIGHT] == bitmap->height && n[PITCH] > n[WALL] &&
                n[LEFT] + (int64_t)n[COLUMNS] * n[PITCH] + n[WALL] <= bitmap->width &&
                n[TOP] + (int64_t)n[ROWS] * n[PITCH] + n[WALL] <= bitmap->height;
    p->ink = meiro_ink_of_black(bitmap);
    p->scale.axes[MEIRO_ALONG_X] = (meiro_axis){n[LEFT], n[PITCH], n[WALL], n[COLUMNS]};
    p->scale.axes[MEIRO_ALONG_Y] = (meiro_axis){n[TOP], n[PITCH], n[WALL], n[ROWS]};
    return true;
}

static int32_t limit_of(const picture *p, int along)
{
    return (along == MEIRO_ALONG_X ? p->ink.bitmap->width : p->ink.bitmap->height) - 1;
}

/* The pixel that lies `percent` of the way through a cell's floor. */
static int32_t within(const picture *p, int along, int32_t cell, int percent)
{
    const meiro_axis axis = p->scale.axes[along];
    const double floor_begins = axis.origin + cell * axis.pitch + axis.wall;
    return meiro_clamp((int32_t)(floor_begins + (axis.pitch - axis.wall) * percent / 100), 0,
                       limit_of(p, along));
}

/* Whether a wall crosses the axis before `cell`, beside cell `beside` of the other axis. */
static bool has_wall(const picture *p, int along, int32_t cell, int32_t beside)
{
    const meiro_axis axis = p->scale.axes[along];
    const double middle = axis.origin + cell * axis.pitch + axis.wall / 2;
    const double slack = (axis.pitch - axis.wall) / 8 + (axis.pitch >= 4 ? 0.6 : 0);
    const int32_t from = meiro_max((int32_t)(middle - slack), 0);
    const int32_t to = meiro_min((int32_t)(middle + slack), limit_of(p, along));
    /* A route may cross at one of these places, but only a wall is at two. */
    int found = 0;
    const int step = axis.pitch - axis.wall < 10 ? 25 : 34;
    for (int percent = 50 - step; percent < 100 && found < 2; percent += step) {
        const int32_t at = within(p, !along, beside, percent);
        bool inked = false;
        for (int32_t i = from; i <= to && !inked; i++)
            inked = along == MEIRO_ALONG_X ? meiro_ink_at(&p->ink, i, at)
                                           : meiro_ink_at(&p->ink, at, i);
        found += inked;
    }
    return found >= 2;
}

/* What a few points in a cell show. */
typedef struct sample {
    int points, inked;
    char mark;
} sample;

static sample sample_cell(const picture *p, int32_t x, int32_t y)
{
    static const int points[][2] = {{50, 50}, {22, 22}, {78, 22}, {22, 78},
                                    {78, 78}, {25, 50}, {75, 50}};
    sample found = {
        .points = p->scale.axes[MEIRO_ALONG_X].pitch < 4 ? 1 : sizeof points / sizeof *points};
    for (int i = 0; i < found.points; i++) {
        const uint8_t pixel =
            meiro_bitmap_pixel(p->ink.bitmap, within(p, MEIRO_ALONG_X, x, points[i][0]),
                               within(p, MEIRO_ALONG_Y, y, points[i][1]));
        found.inked += p->ink.is_wall[pixel];
        found.mark = (char)(found.mark ? found.mark : p->mark_of[pixel]);
    }
    return found;
}

/* In meiro's own pictures rock is grey, which shows in the corner even under a mark. */
static bool is_rock(const picture *p, int32_t x, int32_t y, sample inside)
{
    enum { LIGHTEST_ROCK = 235 };
    if (!p->is_own)
        return p->scale.in_blocks ? 2 * inside.inked > inside.points
                                  : inside.inked == inside.points;
    const meiro_colour corner = meiro_colour_at(meiro_bitmap_pixel(
        p->ink.bitmap, within(p, MEIRO_ALONG_X, x, 0), within(p, MEIRO_ALONG_Y, y, 0)));
    return meiro_is_grey(corner) && corner.red <= LIGHTEST_ROCK;
}

static void find_mark_colours(picture *p)
{
    enum { LEAD = 60 };
    for (int pixel = 0; pixel < MEIRO_COLOURS; pixel++) {
        const meiro_colour c = meiro_colour_at((uint8_t)pixel);
        if (!p->ink.is_wall[pixel] && c.green >= meiro_max(c.red, c.blue) + LEAD)
            p->mark_of[pixel] = MEIRO_START;
        if (!p->ink.is_wall[pixel] && c.red >= meiro_max(c.green, c.blue) + 2 * LEAD)
            p->mark_of[pixel] = MEIRO_GOAL;
    }
}

/* The cells of each mark's colour. Many of them are a route, unless meiro drew them. */
typedef struct coloured {
    size_t counts[2];
    meiro_cell cells[2];
} coloured;

static bool read_row(const picture *p, int32_t y, meiro_builder *builder, coloured *ends)
{
    meiro_maze *maze = builder->maze;
    const bool thin = !p->scale.in_blocks;
    bool west = thin && has_wall(p, MEIRO_ALONG_X, 0, y);
    for (int32_t x = 0; x < maze->size.x; x++) {
        const meiro_cell cell = (meiro_cell)(y * maze->size.x + x);
        const sample inside = sample_cell(p, x, y);
        const bool east = thin && has_wall(p, MEIRO_ALONG_X, x + 1, y);
        const bool south = thin && has_wall(p, MEIRO_ALONG_Y, y + 1, x);
        /* Further down, the cell above has the say on the wall between them. */
        const bool north = thin && y == 0 && has_wall(p, MEIRO_ALONG_Y, 0, x);
        const int open = !north << MEIRO_NORTH | !east << MEIRO_EAST | !south << MEIRO_SOUTH |
                         !west << MEIRO_WEST;
        maze->open[cell] = (meiro_faces)(is_rock(p, x, y, inside) ? 0 : open);
        west = east;
        if (!inside.mark)
            continue;
        ends->counts[inside.mark == MEIRO_GOAL]++;
        ends->cells[inside.mark == MEIRO_GOAL] = cell;
        if (p->is_own && !meiro_builder_mark(builder, 1, cell, inside.mark))
            return false;
    }
    return true;
}

static bool place_start_goal(const picture *p, meiro_builder *builder, const coloured *ends)
{
    const meiro_gaps *gaps = &builder->gaps;
    if (!p->is_own && ends->counts[0] == 1 && ends->counts[1] == 1)
        return meiro_start_goal_at_gaps(
            builder, &(meiro_gaps){.count = 2, .cells = {ends->cells[0], ends->cells[1]}});
    if (p->scale.in_blocks)
        return gaps->count != 2 || meiro_start_goal_at_gaps(builder, gaps);
    if (gaps->cell_count == 2)
        return meiro_start_goal_at_gaps(
            builder, &(meiro_gaps){.count = 2, .cells = {gaps->cells[0], gaps->last}});
    if (gaps->count <= 2)
        return meiro_start_goal_at_gaps(builder, gaps);
    meiro_notice_add(builder->in->notice, "closed the outer wall, which is open at %zu cells",
                     gaps->cell_count);
    return true;
}

static bool has_passage(const meiro_maze *maze)
{
    for (meiro_cell cell = 0; cell < maze->cells; cell++)
        if (maze->open[cell])
            return true;
    return false;
}

/* A picture of blocks may have a dark line around every one of them. */
static bool is_ruled(const picture *p, meiro_point size)
{
    for (int32_t y = 0; y < size.y; y++)
        for (int32_t x = 0; x < size.x; x++)
            if ((x > 0 && !has_wall(p, MEIRO_ALONG_X, x, y)) ||
                (y > 0 && !has_wall(p, MEIRO_ALONG_Y, y, x)))
                return false;
    return true;
}

/*
 * Light blocks on a dark ground lose their outer wall as a margin. Their inner walls then look like
 * passages that each lead in from a gap of their own, and never meet.
 */
static bool check_dark_is_wall(const meiro_builder *builder)
{
    meiro_input *in = builder->in;
    meiro_stats stats;
    if (in->wall || builder->gaps.count <= 2)
        return true;
    if (!meiro_measure(builder->maze, builder->gaps.cells[0], &stats, in->progress, in->error))
        return false;
    const uint32_t pieces = stats.cells + stats.loops - stats.passages;
    return pieces < builder->gaps.count ||
           meiro_input_fail(in, 0,
                            "the light blocks could be the walls: say which are, with --wall dark "
                            "or --wall light");
}

static bool read_cells(picture *p, meiro_builder *builder)
{
    meiro_input *in = builder->in;
    const meiro_point size = {p->scale.axes[MEIRO_ALONG_X].cells,
                              p->scale.axes[MEIRO_ALONG_Y].cells, 1};
    if (!meiro_builder_add_box(builder, size, 0))
        return false;
    find_mark_colours(p);
    p->scale.in_blocks = p->scale.in_blocks || (!p->is_own && is_ruled(p, size));
    coloured ends = {0};
    for (int32_t y = 0; y < size.y; y++)
        if ((y % ROWS_PER_REPORT == 0 &&
             !meiro_progress_report(in->progress, "building", (uint64_t)y, (uint64_t)size.y,
                                    in->error)) ||
            !read_row(p, y, builder, &ends))
            return false;
    if (!meiro_builder_finish(builder))
        return false;
    if (!p->is_own && !has_passage(builder->maze))
        return meiro_input_fail(in, 0, "the picture has no passages");
    if (p->scale.in_blocks && !check_dark_is_wall(builder))
        return false;
    in->notice->in_blocks = p->scale.in_blocks;
    return place_start_goal(p, builder, &ends);
}

bool meiro_png_read(meiro_builder *builder)
{
    meiro_input *in = builder->in;
    meiro_bitmap bitmap;
    picture p = {0};
    const bool ok = meiro_bitmap_read(&bitmap, in) && take_own_grid(&p, &bitmap, in) &&
                    (p.is_own || (meiro_ink_find(&p.ink, &bitmap, in) &&
                                  meiro_scale_find(&p.scale, &p.ink, in))) &&
                    read_cells(&p, builder);
    memcpy(builder->maze->title, bitmap.title, sizeof bitmap.title);
    meiro_bitmap_free(&bitmap);
    return ok;
}
