#include "format/png/edges.h"

#include <stdlib.h>

/* Records a change at `place`, on a line whose last change was at *last. */
static void add_edge(meiro_profile *p, int32_t place, bool begins, int32_t *last)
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
static void count_edges(const meiro_ink *ink, meiro_profile both[MEIRO_AXES], bool above[],
                        int32_t changed[])
{
    meiro_profile *across = &both[MEIRO_ALONG_X], *down = &both[MEIRO_ALONG_Y];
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

static void summarize_runs(meiro_profile *p)
{
    /* At a scale that is no whole number, walls come in two thicknesses. */
    const int32_t usual = commonest_run(p->wall_runs, p->length);
    double sum = 0, count = 0, longer = 0;
    for (int32_t run = usual - 1; run <= p->length; run++) {
        if (run > usual + 1) {
            longer += p->wall_runs[run];
            continue;
        }
        sum += (double)run * p->wall_runs[run];
        count += p->wall_runs[run];
    }
    p->wall = count > 0 ? sum / count : 1;
    p->is_tiled = 50 * longer < count;
    p->gap = commonest_run(p->gap_runs, p->length);
    const uint32_t most = p->gap_runs[p->gap];
    /* A gap that is narrower than a wall is a speck in one. */
    p->least_gap = p->wall < p->gap ? (int32_t)p->wall : p->gap;
    while (p->gap_runs[p->least_gap] < most / 6 + (most > 0))
        p->least_gap++;
    if (most == 0)
        p->gap = p->least_gap = p->length;
}

/* Keeps only the places that have an edge. */
static void gather_edges(meiro_profile *p)
{
    for (int32_t place = 0; place <= p->length; place++) {
        const meiro_edge here = {place, p->edges[place].begins, p->edges[place].ends};
        const bool is_end = place == 0 || place == p->length;
        if (here.begins + here.ends > 0 || is_end)
            p->edges[p->edge_count++] = here;
        p->inner += is_end ? 0 : here.begins + here.ends;
    }
}

bool meiro_profiles_measure(const meiro_ink *ink, meiro_profile both[MEIRO_AXES])
{
    bool *above = calloc((size_t)ink->bitmap->width, sizeof *above);
    int32_t *changed = calloc((size_t)ink->bitmap->width, sizeof *changed);
    bool ok = above && changed;
    for (int axis = 0; axis < MEIRO_AXES; axis++) {
        const int32_t length = ink->box[axis].to - ink->box[axis].from;
        const size_t places = (size_t)length + 2;
        both[axis] = (meiro_profile){.length = length,
                                     .edges = calloc(places, sizeof(meiro_edge)),
                                     .wall_runs = calloc(places, sizeof(uint32_t)),
                                     .gap_runs = calloc(places, sizeof(uint32_t))};
        ok = ok && both[axis].edges && both[axis].wall_runs && both[axis].gap_runs;
    }
    if (ok)
        count_edges(ink, both, above, changed);
    for (int axis = 0; ok && axis < MEIRO_AXES; axis++) {
        gather_edges(&both[axis]);
        summarize_runs(&both[axis]);
    }
    free(above);
    free(changed);
    return ok;
}

void meiro_profiles_free(meiro_profile both[MEIRO_AXES])
{
    for (int axis = 0; axis < MEIRO_AXES; axis++) {
        free(both[axis].edges);
        free(both[axis].wall_runs);
        free(both[axis].gap_runs);
    }
}
