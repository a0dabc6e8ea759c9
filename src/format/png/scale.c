/*
 * Along each axis this counts, at each place, the pixels where wall begins and where it ends. The
 * grid is the coarsest that nearly all of those edges lie on. Its pitch need not be a whole number.
 */
#include "format/png/scale.h"

#include "core/bounds.h"

#include <math.h>
#include <stdlib.h>

/* Letters, arrows and round corners make edges that lie on no grid. */
enum { MOST_STRAY_PERCENT = 10 };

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

/* The thickness of the outer wall at one end: where most of what begins there has ended. */
static double outer_thickness(const profile *p, bool at_end)
{
    const edge *first = at_end ? p->edges + p->edge_count - 1 : p->edges;
    uint64_t most = 0, inner = 0;
    for (size_t i = 0; i < p->edge_count; i++) {
        const edge *e = at_end ? first - i : first + i;
        most += at_end ? e->ends : e->begins;
        inner += at_end ? e->begins : e->ends;
        if (3 * inner > most)
            return abs(e->place - first->place);
    }
    return p->wall;
}

/* Sets axis->cells to 0 unless walls of the usual thickness stand on a grid. */
static meiro_axis fit_walls(const profile *p)
{
    const double first = outer_thickness(p, false) - p->wall,
                 last = outer_thickness(p, true) - p->wall;
    /* A thicker outer wall grows outward, or else to both sides. Rock beside it is no part of it.
     */
    const double shares[] = {0, 1, 0.5};
    for (int32_t cells = 1; cells <= MEIRO_MAX_SIDE + 1; cells++) {
        for (size_t i = 0; i < (fabs(first) + fabs(last) < 1 ? 1 : 3); i++) {
            const double pitch = (p->length - p->wall - shares[i] * (first + last)) / cells;
            const meiro_axis axis = {shares[i] * first, pitch, p->wall, cells};
            if (i == 0 && (pitch < 2 || p->wall > 0.7 * pitch))
                return (meiro_axis){0};
            if (pitch >= 2 && p->wall <= 0.7 * pitch &&
                fits(p, axis, slack_for(pitch), allowance(p)))
                return axis;
        }
    }
    return (meiro_axis){0};
}

/* Blocks are no wider than the usual wall or passage, and one pixel each always fits. */
static meiro_axis fit_blocks(const profile *p)
{
    size_t exact = (size_t)p->length;
    for (size_t i = 0; i < p->edge_count; i++)
        exact = meiro_common_divisor((size_t)p->edges[i].place, exact);
    const double widest = (p->wall < p->gap || p->edge_count <= 2 ? p->wall : p->gap + 1) * 1.25;
    for (int32_t cells = (int32_t)(p->length / widest) + 1; exact == 1 && cells <= MEIRO_MAX_SIDE;
         cells++) {
        const meiro_axis axis = {0, (double)p->length / cells, 0, cells};
        if (axis.pitch < 2)
            break;
        if (fits(p, axis, axis.pitch < 3 ? 0.55 : slack_for(axis.pitch), allowance(p) / 4))
            return axis;
    }
    return (meiro_axis){0, (double)exact, 0, p->length / (int32_t)exact};
}

static bool is_thin(meiro_axis axis)
{
    return axis.cells > 0 && fabs(axis.pitch - 2 * axis.wall) > 0.13 * axis.pitch;
}

/* Walls as thick as the passages are a block each. */
static meiro_axis as_blocks(meiro_axis axis)
{
    return (meiro_axis){axis.origin + axis.wall / 2 - axis.pitch / 4, axis.pitch / 2, 0,
                        2 * axis.cells + 1};
}

/* Blocks are square, though a side with few edges would fit larger ones. */
static void make_square(meiro_axis *axis, meiro_axis other, int32_t length)
{
    const double times = axis->pitch / other.pitch, cells = length / other.pitch;
    if (times > 1.4 && !is_off(cells, 1, 0.2) && !is_off(times, 1, 0.1))
        *axis = (meiro_axis){0, length / floor(cells + 0.5), 0, (int32_t)(cells + 0.5)};
}

static bool is_too_fine(const profile *p, meiro_axis axis)
{
    enum { SMALL = 64 };
    const double narrow = p->wall < p->gap ? p->wall : p->gap, wide = p->wall + p->gap - narrow;
    return axis.pitch < 2 && p->length > SMALL && (narrow > 1.5 || wide > 4);
}

static bool choose(meiro_scale *scale, const profile both[MEIRO_AXES], meiro_input *in)
{
    meiro_axis *axes = scale->axes;
    const meiro_axis walls[] = {fit_walls(&both[0]), fit_walls(&both[1])};
    scale->in_blocks = !is_thin(walls[0]) || !is_thin(walls[1]);
    for (int axis = 0; axis < MEIRO_AXES; axis++) {
        axes[axis] = scale->in_blocks ? fit_blocks(&both[axis]) : walls[axis];
        if (scale->in_blocks && axes[axis].pitch < 2 && walls[axis].pitch > 2.5 &&
            !is_thin(walls[axis]))
            axes[axis] = as_blocks(walls[axis]);
        if (scale->in_blocks && is_too_fine(&both[axis], axes[axis]))
            return meiro_input_fail(in, 0,
                                    "the walls in the picture follow no regular square grid");
    }
    for (int axis = 0; scale->in_blocks && axis < MEIRO_AXES; axis++)
        make_square(&axes[axis], axes[!axis], both[axis].length);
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
