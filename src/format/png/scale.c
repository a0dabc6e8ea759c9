/*
 * The grid is the coarsest that nearly all the edges of the walls lie on, along each axis. Its
 * pitch need not be a whole number of pixels.
 */
#include "format/png/scale.h"

#include "core/bounds.h"
#include "format/png/edges.h"

#include <math.h>
#include <stdlib.h>

/* Letters, arrows and round corners make edges that lie on no grid, and blurring makes more. */
enum { STRAY_PERCENT = 8, STRAY_PERCENT_IF_BLURRED = 30 };

/* What a grid must be like. */
typedef struct bounds {
    double least, widest; /* its pitch */
    uint64_t stray_percent;
} bounds;

static bool is_off(double place, double pitch, double slack)
{
    const double steps = place / pitch;
    return fabs(steps - (double)(int64_t)(steps + (steps < 0 ? -0.5 : 0.5))) * pitch > slack;
}

/* Rounding moves an edge by up to a pixel, but on a fine grid that would let anything fit. */
static double slack_for(double pitch)
{
    return fmax(pitch / 12, pitch >= 5 ? 1.05 : pitch >= 3 ? 0.8 : 0.55);
}

/* Passes over the edges within `rim` of the ends. A thin wall may end anywhere in its post. */
static bool fits(const meiro_profile *p, meiro_axis axis, double rim, uint64_t stray_percent)
{
    const double slack = slack_for(axis.pitch);
    const bool has_posts = axis.wall > 0 && axis.wall < 0.42 * axis.pitch;
    const double post_slack = 3 * axis.wall < axis.pitch ? axis.wall / 2 + slack : slack;
    const uint64_t most = p->inner * stray_percent / 100;
    uint64_t stray = 0;
    for (const meiro_edge *e = p->edges; e < p->edges + p->edge_count && stray <= most; e++) {
        const double place = e->place - axis.origin;
        if (e->place <= rim || e->place >= p->length - rim ||
            (has_posts && !is_off(place - axis.wall / 2, axis.pitch, post_slack)))
            continue;
        stray += is_off(place, axis.pitch, slack) ? e->begins : 0;
        stray += is_off(place - axis.wall, axis.pitch, slack) ? e->ends : 0;
    }
    return stray <= most;
}

/* The thickness of the outer wall at one end: where a good part of what begins there has ended. */
static double outer_thickness(const meiro_profile *p, bool at_end)
{
    const meiro_edge *first = at_end ? p->edges + p->edge_count - 1 : p->edges;
    uint64_t most = 0, inner = 0;
    for (size_t i = 0; i < p->edge_count; i++) {
        const meiro_edge *e = at_end ? first - i : first + i;
        most += at_end ? e->ends : e->begins;
        inner += at_end ? e->begins : e->ends;
        if (8 * inner > most)
            return abs(e->place - first->place);
    }
    return p->wall;
}

/* The coarsest grid of walls, which has no cells if none fits. */
static meiro_axis fit_walls(const meiro_profile *p, bounds limits)
{
    const double first = outer_thickness(p, false) - p->wall;
    const double last = outer_thickness(p, true) - p->wall;
    /* A thicker outer wall has grown outward or to both sides, or else it has rock behind it. */
    const double shares[] = {0, 1, 0.5};
    const size_t tries = fabs(first) + fabs(last) < 1 ? 1 : sizeof shares / sizeof *shares;
    const double least = fmax(limits.least, fmax(2, p->wall + 0.5));
    for (size_t i = 0; i < tries; i++) {
        for (int32_t cells = 1; cells <= MEIRO_MAX_SIDE + 1 && cells * least <= p->length;
             cells++) {
            const double pitch = (p->length - p->wall - shares[i] * (first + last)) / cells;
            const meiro_axis axis = {shares[i] * first, pitch, p->wall, cells};
            const double rim = i == 2 ? p->wall + fmax(first, last) + 1 : 0;
            if (pitch >= least && pitch <= limits.widest &&
                fits(p, axis, rim, limits.stray_percent))
                return axis;
        }
    }
    return (meiro_axis){0};
}

/* The most pixels that every edge is a multiple of. */
static size_t exact_scale(const meiro_profile *p)
{
    size_t scale = (size_t)p->length;
    for (size_t i = 0; i < p->edge_count; i++)
        scale = meiro_common_divisor((size_t)p->edges[i].place, scale);
    return scale;
}

/* The coarsest grid of blocks. One pixel each always fits. */
static meiro_axis fit_blocks(const meiro_profile *p, bounds limits)
{
    const double exact = (double)exact_scale(p);
    for (int32_t cells = 1; cells <= MEIRO_MAX_SIDE + 1 && 2 * cells <= p->length; cells++) {
        const meiro_axis axis = {0, (double)p->length / cells, 0, cells};
        const bool is_exact = p->length % cells == 0 && fmod(exact, axis.pitch) == 0;
        if (axis.pitch <= limits.widest &&
            (is_exact || (exact < 2 && fits(p, axis, 0, limits.stray_percent))))
            return axis;
    }
    return (meiro_axis){0, 1, 0, p->length};
}

/* Cells are mostly square, but a side with few edges fits larger ones too. */
static void fit_both(meiro_axis (*fit)(const meiro_profile *, bounds),
                     const meiro_profile both[MEIRO_AXES], const bounds limits[MEIRO_AXES],
                     meiro_axis axes[MEIRO_AXES])
{
    for (int axis = 0; axis < MEIRO_AXES; axis++)
        axes[axis] = fit(&both[axis], limits[axis]);
    const int coarse = axes[MEIRO_ALONG_Y].pitch > axes[MEIRO_ALONG_X].pitch;
    const double pitch = axes[!coarse].pitch;
    if (pitch == 0 || axes[coarse].pitch < 1.1 * pitch)
        return;
    const meiro_axis square =
        fit(&both[coarse], (bounds){0, 1.05 * pitch, limits[coarse].stray_percent});
    if (square.pitch > 0.95 * pitch)
        axes[coarse] = square;
}

/* A cell is about a wall and the narrowest passage wide. */
static void find_walls(const meiro_profile both[MEIRO_AXES], meiro_axis walls[MEIRO_AXES])
{
    const int32_t least_gap = meiro_min(both[0].least_gap, both[1].least_gap);
    bounds limits[MEIRO_AXES];
    for (int axis = 0; axis < MEIRO_AXES; axis++)
        limits[axis] = (bounds){0.8 * (both[axis].wall + least_gap),
                                1.1 * (both[axis].wall + both[axis].gap) + 1, STRAY_PERCENT};
    fit_both(fit_walls, both, limits, walls);
    /* Rooms and odd blocks make stray edges too, but in a picture as sharp as that they are meant.
     */
    for (int axis = 0; axis < MEIRO_AXES; axis++) {
        limits[axis].stray_percent = STRAY_PERCENT_IF_BLURRED;
        if (walls[axis].cells == 0 &&
            (double)both[axis].edge_count * (both[axis].wall + least_gap) > 4.0 * both[axis].length)
            walls[axis] = fit_walls(&both[axis], limits[axis]);
    }
}

/* Rounding may make a wall and a passage of the same width differ by a pixel. */
static bool is_thin(meiro_axis axis)
{
    const double difference = fabs(axis.pitch - 2 * axis.wall);
    return axis.cells > 0 && difference > 0.13 * axis.pitch &&
           (difference > 1.1 || axis.wall < 2.9);
}

/* Walls as thick as the passages are a block each. */
static meiro_axis as_blocks(meiro_axis axis)
{
    return (meiro_axis){axis.origin + axis.wall / 2 - axis.pitch / 4, axis.pitch / 2, 0,
                        2 * axis.cells + 1};
}

/* Whether blocks would be so much smaller than the walls or the passages that they are mere pixels.
 */
static bool is_too_fine(const meiro_profile *p, meiro_axis axis)
{
    enum { SMALL = 64, MOST_BLOCKS = 4 };
    const double narrow = fmin(p->wall, p->gap), wide = fmax(p->wall, p->gap);
    return axis.cells > SMALL && axis.pitch < 3 &&
           (narrow > 1.5 * axis.pitch || wide > MOST_BLOCKS * axis.pitch);
}

/* Dark tiles with light lines between them are blocks. */
static bool find_tiles(const meiro_profile both[MEIRO_AXES], const meiro_axis walls[MEIRO_AXES],
                       meiro_axis axes[MEIRO_AXES])
{
    for (int axis = 0; axis < MEIRO_AXES; axis++) {
        const meiro_axis tiles = walls[axis];
        if (!both[axis].is_tiled || tiles.cells == 0)
            return false;
        axes[axis] = (meiro_axis){tiles.origin - (tiles.pitch - tiles.wall) / 2, tiles.pitch, 0,
                                  tiles.cells + 1};
    }
    return true;
}

static bool find_blocks(const meiro_profile both[MEIRO_AXES], const meiro_axis walls[MEIRO_AXES],
                        meiro_axis axes[MEIRO_AXES])
{
    bounds limits[MEIRO_AXES];
    for (int axis = 0; axis < MEIRO_AXES; axis++)
        limits[axis] =
            (bounds){0, 1.25 * fmin(both[axis].wall, both[axis].gap + 1), STRAY_PERCENT / 2};
    fit_both(fit_blocks, both, limits, axes);
    for (int axis = 0; axis < MEIRO_AXES; axis++) {
        if (exact_scale(&both[axis]) == 1 && walls[axis].pitch > 3 && !is_thin(walls[axis]))
            axes[axis] = as_blocks(walls[axis]);
        if (is_too_fine(&both[axis], axes[axis]))
            return false;
    }
    return true;
}

static bool choose(meiro_scale *scale, meiro_profile both[MEIRO_AXES], meiro_input *in)
{
    /* In a narrow maze, the usual stretch of wall one way is a wall's length. */
    const double wall = fmin(both[0].wall, both[1].wall);
    for (int axis = 0; axis < MEIRO_AXES; axis++)
        both[axis].wall = both[axis].wall > 2.5 * wall ? wall : both[axis].wall;
    meiro_axis walls[MEIRO_AXES];
    find_walls(both, walls);
    scale->in_blocks = true;
    if (wall > 1.5 * meiro_max(both[0].gap, both[1].gap) + 1) {
        if (find_tiles(both, walls, scale->axes))
            return true;
        if (!in->wall)
            return meiro_input_fail(in, 0,
                                    "the dark parts are wider than the light ones: say which are "
                                    "the walls, with --wall dark or --wall light");
    }
    if (!is_thin(walls[0]) || !is_thin(walls[1]))
        return find_blocks(both, walls, scale->axes) ||
               meiro_input_fail(in, 0, "the walls in the picture follow no regular square grid");
    *scale = (meiro_scale){{walls[0], walls[1]}, false};
    return true;
}

/*
 * Blocks with no outer wall may have rows of floor at their edges, which look like a margin. They
 * are none if they are whole blocks, and the walls reach the edge of the picture on some side.
 */
static void include_open_edges(meiro_scale *scale, const meiro_ink *ink)
{
    const int32_t lengths[MEIRO_AXES] = {ink->bitmap->width, ink->bitmap->height};
    bool reaches_edge = false;
    for (int axis = 0; axis < MEIRO_AXES; axis++) {
        const meiro_axis found = scale->axes[axis];
        if (is_off(found.origin, found.pitch, 1) || is_off(lengths[axis], found.pitch, 1))
            return;
        reaches_edge |= ink->box[axis].from == 0 || ink->box[axis].to == lengths[axis];
    }
    for (int axis = 0; reaches_edge && axis < MEIRO_AXES; axis++) {
        const int32_t cells = (int32_t)lround(lengths[axis] / scale->axes[axis].pitch);
        scale->axes[axis] = (meiro_axis){0, (double)lengths[axis] / cells, 0, cells};
    }
}

bool meiro_scale_find(meiro_scale *scale, const meiro_ink *ink, meiro_input *in)
{
    meiro_profile both[MEIRO_AXES];
    const bool ok =
        meiro_profiles_measure(ink, both) ? choose(scale, both, in) : meiro_input_fail_memory(in);
    meiro_profiles_free(both);
    for (int axis = 0; ok && axis < MEIRO_AXES; axis++)
        scale->axes[axis].origin += ink->box[axis].from;
    if (ok && scale->in_blocks && !ink->is_walled)
        include_open_edges(scale, ink);
    return ok;
}
