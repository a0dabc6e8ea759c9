/*
 * Along each axis this counts, at each place, the pixels where wall begins and where it ends. The
 * grid is the coarsest that nearly all of those edges lie on. Its pitch need not be a whole number.
 */
#include "format/png/scale.h"

#include "core/bounds.h"

#include <math.h>
#include <stdlib.h>

/* Letters, arrows and round corners make edges that lie on no grid. */
enum { MOST_STRAY_PERCENT = 8 };

typedef struct edge {
    int32_t place;
    uint32_t begins, ends;
} edge;

/* Places count from the start of the box, and run to `length` inclusive. */
typedef struct profile {
    int32_t length;
    edge *edges; /* at first one for each place, and then only those that have any */
    size_t edge_count;
    uint64_t total;                 /* of all their counts */
    uint32_t *wall_runs, *gap_runs; /* how many stretches have each length */
    double wall;                    /* the usual thickness */
    int32_t gap;                    /* the usual width of a passage */
} profile;

/* Records a change at `place`, on a line whose last change was at *last. */
static void add_edge(profile *p, int32_t place, bool begins, int32_t *last)
{
    if (begins) {
        p->edges[place].begins++;
        p->gap_runs[place - *last] += *last > 0;
    } else {
        p->edges[place].ends++;
        p->wall_runs[place - *last]++;
    }
    *last = place;
}

/* `above` and `changed` have room for a row, and hold each column's state and its last change. */
static void count_edges(const meiro_ink *ink, profile both[MEIRO_AXES], bool above[],
                        int32_t changed[])
{
    profile *across = &both[MEIRO_ALONG_X], *down = &both[MEIRO_ALONG_Y];
    const int32_t width = across->length;
    for (int32_t y = 0; y < down->length; y++) {
        const uint8_t *pixels =
            ink->bitmap->pixels + ink->box[MEIRO_ALONG_X].from +
            (size_t)(ink->box[MEIRO_ALONG_Y].from + y) * (size_t)ink->bitmap->width;
        bool before = false;
        int32_t last = 0;
        for (int32_t x = 0; x < width; x++) {
            const bool is_wall = ink->is_wall[pixels[x]];
            if (is_wall != before)
                add_edge(across, x, is_wall, &last);
            if (is_wall != above[x])
                add_edge(down, y, is_wall, &changed[x]);
            before = above[x] = is_wall;
        }
        if (before)
            add_edge(across, width, false, &last);
    }
    for (int32_t x = 0; x < width; x++)
        if (above[x])
            add_edge(down, down->length, false, &changed[x]);
}

static int32_t commonest_run(const uint32_t runs[], int32_t length)
{
    int32_t best = 1;
    for (int32_t run = 1; run <= length; run++)
        best = runs[run] > runs[best] ? run : best;
    return best;
}

static void summarize(profile *p)
{
    for (int32_t place = 0; place <= p->length; place++) {
        const edge here = {place, p->edges[place].begins, p->edges[place].ends};
        if (here.begins + here.ends > 0)
            p->edges[p->edge_count++] = here;
        p->total += here.begins + here.ends;
    }
    /* At a scale that is no whole number, walls come in two thicknesses. */
    const int32_t usual = commonest_run(p->wall_runs, p->length);
    double sum = 0, count = 0;
    for (int32_t run = usual - 1; run <= meiro_min(usual + 1, p->length); run++) {
        sum += (double)run * p->wall_runs[run];
        count += p->wall_runs[run];
    }
    p->wall = count > 0 ? sum / count : 1;
    p->gap = commonest_run(p->gap_runs, p->length);
    if (p->gap_runs[p->gap] == 0)
        p->gap = p->length;
}

static bool is_off(double place, double pitch, double slack)
{
    const double steps = place / pitch;
    return fabs(steps - (double)(int64_t)(steps + (steps < 0 ? -0.5 : 0.5))) * pitch > slack;
}

/* Thin walls may end at their neighbour's middle, and the outer ones may be of any thickness. */
static bool fits(const profile *p, meiro_axis axis, double slack, uint64_t most_stray)
{
    uint64_t stray = 0;
    for (const edge *e = p->edges; e < p->edges + p->edge_count && stray <= most_stray; e++) {
        if (e->place == 0 || e->place == p->length)
            continue;
        const double place = e->place - axis.origin;
        if (axis.wall > 0 && 3 * axis.wall < axis.pitch &&
            !is_off(place - axis.wall / 2, axis.pitch, axis.wall / 2 + slack))
            continue;
        stray += is_off(place, axis.pitch, slack) ? e->begins : 0;
        stray += is_off(place - axis.wall, axis.pitch, slack) ? e->ends : 0;
    }
    return stray <= most_stray;
}

/* Rounding moves an edge by up to a pixel, but on a fine grid that would let anything fit. */
static double slack_for(double pitch)
{
    const double least = pitch >= 5 ? 1.05 : pitch >= 3 ? 0.8 : 0.55;
    return pitch / 12 > least ? pitch / 12 : least;
}

static uint64_t allowance(const profile *p)
{
    const uint64_t inner = p->total - p->edges[0].begins - p->edges[p->edge_count - 1].ends;
    return inner * MOST_STRAY_PERCENT / 100;
}

/* The thickness of the outer wall at one end: where a good part of what begins there has ended. */
static double outer_thickness(const profile *p, bool at_end)
{
    const edge *first = at_end ? p->edges + p->edge_count - 1 : p->edges;
    uint64_t most = 0, inner = 0;
    for (size_t i = 0; i < p->edge_count; i++) {
        const edge *e = at_end ? first - i : first + i;
        most += at_end ? e->ends : e->begins;
        inner += at_end ? e->begins : e->ends;
        if (8 * inner > most)
            return abs(e->place - first->place);
    }
    return p->wall;
}

/* The coarsest grid of walls with a pitch of at most `widest`. It has no cells if none fits. */
static meiro_axis fit_walls(const profile *p, double widest)
{
    const double first = outer_thickness(p, false) - p->wall;
    const double last = outer_thickness(p, true) - p->wall;
    /* A thicker outer wall has grown outward or to both sides, or else it has rock behind it. */
    const double shares[] = {0, 1, 0.5};
    const size_t tries = fabs(first) + fabs(last) < 1 ? 1 : sizeof shares / sizeof *shares;
    const double least = fmax(2, 1.1 * p->wall);
    for (int32_t cells = 1; cells <= MEIRO_MAX_SIDE + 1 && cells * least <= p->length; cells++) {
        for (size_t i = 0; i < tries; i++) {
            const double pitch = (p->length - p->wall - shares[i] * (first + last)) / cells;
            const meiro_axis axis = {shares[i] * first, pitch, p->wall, cells};
            if (pitch >= least && pitch <= widest && fits(p, axis, slack_for(pitch), allowance(p)))
                return axis;
        }
    }
    return (meiro_axis){0};
}

/* The most pixels that every edge is a multiple of. */
static size_t exact_scale(const profile *p)
{
    size_t scale = (size_t)p->length;
    for (size_t i = 0; i < p->edge_count; i++)
        scale = meiro_common_divisor((size_t)p->edges[i].place, scale);
    return scale;
}

/* The coarsest grid of blocks with a pitch of at most `widest`. One pixel each always fits. */
static meiro_axis fit_blocks(const profile *p, double widest)
{
    const double exact = (double)exact_scale(p);
    for (int32_t cells = 1; cells <= MEIRO_MAX_SIDE + 1 && 2 * cells <= p->length; cells++) {
        const meiro_axis axis = {0, (double)p->length / cells, 0, cells};
        const bool is_exact = p->length % cells == 0 && fmod(exact, axis.pitch) == 0;
        if (axis.pitch <= widest &&
            (is_exact || (exact < 2 && fits(p, axis, slack_for(axis.pitch), allowance(p) / 2))))
            return axis;
    }
    return (meiro_axis){0, 1, 0, p->length};
}

/* Cells are mostly square, but a side with few edges fits larger ones too. */
static void fit_both(meiro_axis (*fit)(const profile *, double), const profile both[MEIRO_AXES],
                     const double widest[MEIRO_AXES], meiro_axis axes[MEIRO_AXES])
{
    for (int axis = 0; axis < MEIRO_AXES; axis++)
        axes[axis] = fit(&both[axis], widest[axis]);
    const int coarse = axes[MEIRO_ALONG_Y].pitch > axes[MEIRO_ALONG_X].pitch;
    const double pitch = axes[!coarse].pitch;
    if (pitch == 0 || axes[coarse].pitch < 1.1 * pitch)
        return;
    const meiro_axis square = fit(&both[coarse], 1.05 * pitch);
    if (square.pitch > 0.95 * pitch)
        axes[coarse] = square;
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
static bool is_too_fine(const profile *p, meiro_axis axis)
{
    enum { SMALL = 64, MOST_BLOCKS = 4 };
    const double narrow = fmin(p->wall, p->gap), wide = fmax(p->wall, p->gap);
    return axis.cells > SMALL && axis.pitch < 3 &&
           (narrow > 1.5 * axis.pitch || wide > MOST_BLOCKS * axis.pitch);
}

static bool choose(meiro_scale *scale, profile both[MEIRO_AXES], meiro_input *in)
{
    meiro_axis *axes = scale->axes, walls[MEIRO_AXES];
    /* In a narrow maze, the usual stretch of wall one way is a wall's length. */
    const double wall = fmin(both[0].wall, both[1].wall);
    double widest_cell[MEIRO_AXES], widest_block[MEIRO_AXES];
    for (int axis = 0; axis < MEIRO_AXES; axis++) {
        profile *p = &both[axis];
        p->wall = p->wall > 2.5 * wall ? wall : p->wall;
        widest_cell[axis] = 1.1 * (p->wall + p->gap) + 1;
        widest_block[axis] = 1.25 * fmin(p->wall, p->gap + 1);
    }
    if (!in->wall && wall > 1.5 * meiro_max(both[0].gap, both[1].gap) + 1)
        return meiro_input_fail(in, 0,
                                "the dark parts are wider than the light ones: say which are "
                                "the walls, with --wall dark or --wall light");
    fit_both(fit_walls, both, widest_cell, walls);
    scale->in_blocks = !is_thin(walls[0]) || !is_thin(walls[1]);
    if (!scale->in_blocks) {
        memcpy(axes, walls, sizeof walls);
        return true;
    }
    fit_both(fit_blocks, both, widest_block, axes);
    for (int axis = 0; axis < MEIRO_AXES; axis++) {
        if (exact_scale(&both[axis]) == 1 && walls[axis].pitch > 3 && !is_thin(walls[axis]))
            axes[axis] = as_blocks(walls[axis]);
        if (is_too_fine(&both[axis], axes[axis]))
            return meiro_input_fail(in, 0,
                                    "the walls in the picture follow no regular square grid");
    }
    return true;
}

bool meiro_scale_find(meiro_scale *scale, const meiro_ink *ink, meiro_input *in)
{
    profile both[MEIRO_AXES];
    bool ok = true;
    for (int axis = 0; axis < MEIRO_AXES; axis++) {
        const int32_t length = ink->box[axis].to - ink->box[axis].from;
        const size_t places = (size_t)length + 1;
        both[axis] = (profile){.length = length,
                               .edges = calloc(places, sizeof(edge)),
                               .wall_runs = calloc(places, sizeof(uint32_t)),
                               .gap_runs = calloc(places, sizeof(uint32_t))};
        ok = ok && both[axis].edges && both[axis].wall_runs && both[axis].gap_runs;
    }
    bool *above = calloc((size_t)ink->bitmap->width, sizeof *above);
    int32_t *changed = calloc((size_t)ink->bitmap->width, sizeof *changed);
    if (ok && above && changed) {
        count_edges(ink, both, above, changed);
        summarize(&both[MEIRO_ALONG_X]);
        summarize(&both[MEIRO_ALONG_Y]);
        ok = choose(scale, both, in);
    } else {
        ok = meiro_input_fail_memory(in);
    }
    free(above);
    free(changed);
    for (int axis = 0; axis < MEIRO_AXES; axis++) {
        if (ok)
            scale->axes[axis].origin += ink->box[axis].from;
        free(both[axis].edges);
        free(both[axis].wall_runs);
        free(both[axis].gap_runs);
    }
    return ok;
}
