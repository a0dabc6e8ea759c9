#include "ui/maze/arrangement.h"

#include "core/bounds.h"
#include "ui/maze/level_pattern.h"
#include "ui/widget/layout.h"
#include "view/model_near.h"
#include "view/scene.h"
#include "view/slice.h"

#include <math.h>

enum {
    LEAST_PART_COLS = 32,
    LEAST_LOG_ROWS = 4,
    MOST_LOG_ROWS = 12, /* more are of no worth, though the log fills what it is given */
    LEAST_MODEL_ROWS = 19,
    LEAST_MAP_ROWS = 14,
    WIDE_FACT_COLS = 48, /* here the openings never need their second row */
    MOST_TEXT_COLS = 60,
    MOST_SPACES = 4,
    PART_MERIT = 100 /* one more part outweighs any gain in size */
};

/* What a doubling of each part is worth, and what an empty screen and stray facts would cost. */
static const struct {
    double scene_rows, level_count, model_cells, log_rows, emptiness, facts_under_scene;
} weights = {.scene_rows = 5,
             .level_count = 0.5,
             .model_cells = 0.3,
             .log_rows = 0.15,
             .emptiness = 4,
             .facts_under_scene = 0.05};

/* An arrangement in the making. */
typedef struct draft {
    arrangement parts;
    rect spaces[MOST_SPACES]; /* what is still free; the first lies under the scene */
    int space_count;
    bool cramped; /* the small levels are cut short, so nothing more is added */
    double merit; /* a sum of logarithms, so that no part can win by starving another */
} draft;

typedef struct search {
    const arrangement_needs *needs;
    draft best;
} search;

/* Of a level at full size, with its heading. */
static int own_level_rows(meiro_point cells)
{
    return slice_size(cells, false).rows + 1;
}

static int fact_rows_in(const arrangement_needs *needs, rect space)
{
    return needs->fact_rows - (space.cols >= WIDE_FACT_COLS);
}

/* A space that is wide and low is cut in two, so that parts can stand side by side in it. */
static void add_space(draft *plan, rect space)
{
    if (space.cols < LEAST_PART_COLS || space.rows < LEAST_LOG_ROWS)
        return;
    if (space.cols >= 2 * LEAST_PART_COLS + GAP_COLS && space.cols > 2 * space.rows &&
        plan->space_count + 2 <= MOST_SPACES) {
        const int cols = meiro_max(LEAST_PART_COLS, space.cols * 2 / 5);
        plan->spaces[plan->space_count++] = (rect){space.x, space.y, cols, space.rows};
        space = rect_beside(space, cols);
    }
    if (plan->space_count < MOST_SPACES)
        plan->spaces[plan->space_count++] = space;
}

/* Takes rows off the bottom of a space. The result has none if the space is too small. */
static rect take(rect *space, int rows)
{
    if (space->rows < rows || space->cols < LEAST_PART_COLS)
        return (rect){0};
    space->rows -= rows;
    return (rect){space->x, space->y + space->rows, space->cols, rows};
}

/* Gives the 3D map the space in which it shows most, if any is large enough. */
static void place_model(draft *plan, meiro_point size)
{
    const int least = meiro_min(LEAST_MODEL_ROWS, 1 + model_rows_for(size));
    rect *best = NULL;
    int most = 0;
    for (rect *space = plan->spaces; space < plan->spaces + plan->space_count; space++) {
        if (space->rows < least || space->cols < LEAST_PART_COLS)
            continue;
        const meiro_point cells = model_span(size, rect_below(*space, 1));
        if (cells.x * cells.y * cells.z > most) {
            most = cells.x * cells.y * cells.z;
            best = space;
        }
    }
    if (!best)
        return;
    /* The log shares the rows that the 3D map can spare. */
    rect *log = &plan->parts.log;
    if (log->x == best->x && log->y == best->y + best->rows) {
        const int spare = meiro_clamp((best->rows - 2 - model_rows_for(size)) / 2,
                                      best->rows >= 2 * LEAST_MODEL_ROWS ? 4 : 0, MOST_LOG_ROWS);
        best->rows -= spare;
        *log = rect_below(*log, -spare);
    }
    plan->parts.model = take(best, best->rows);
    plan->merit += PART_MERIT + weights.model_cells * log2(most);
}

/* Completes a draft with the facts and the log in those two of its spaces. */
static void place_rest(search *work, draft plan, int for_facts, int for_log)
{
    arrangement *parts = &plan.parts;
    rect *log_space = &plan.spaces[for_log];
    parts->facts = take(&plan.spaces[for_facts], fact_rows_in(work->needs, plan.spaces[for_facts]));
    if (!parts->facts.rows)
        return;
    if (!plan.cramped)
        parts->log = take(log_space, LEAST_LOG_ROWS);
    if (parts->log.rows) {
        if (parts->level_count > 0)
            place_model(&plan, work->needs->size);
        parts->log = rect_below(parts->log, -log_space->rows);
        log_space->rows = meiro_max(parts->log.rows - MOST_LOG_ROWS, 0);
        plan.merit +=
            PART_MERIT + weights.log_rows * log2(meiro_min(parts->log.rows, MOST_LOG_ROWS));
    }
    /* Empty space counts against it, and so do facts that stand away from the maps. */
    const rect area = work->needs->area;
    for (int i = 0; i < plan.space_count; i++)
        plan.merit -=
            weights.emptiness * plan.spaces[i].cols * plan.spaces[i].rows / (area.cols * area.rows);
    if (for_facts != 0 && (for_log != 0 || !parts->log.rows))
        parts->scene.y += plan.spaces[0].rows / 2;
    else if (for_facts == 0)
        plan.merit -= weights.facts_under_scene;
    if (plan.merit > work->best.merit)
        work->best = plan;
}

static void try_rest(search *work, const draft *plan)
{
    for (int facts = 0; facts < plan->space_count; facts++)
        for (int log = 0; log < plan->space_count; log++)
            place_rest(work, *plan, facts, log);
}

/* Shares a block out among the levels, and notes what that leaves of the panel. */
static void place_levels(draft *plan, level_pattern form, meiro_point cells, rect block, rect panel)
{
    rect vacant = level_pattern_place(form, cells, block, plan->parts.levels);
    rect under = rect_below((rect){block.x, block.y, block.cols, panel.rows}, block.rows);
    plan->parts.level_count = form.count;
    plan->parts.small_levels = form.kind != LEVELS_IN_GRID;
    if (vacant.rows > 0) {
        vacant.rows = panel.y + panel.rows - vacant.y;
        under.cols -= vacant.cols + GAP_COLS;
        add_space(plan, vacant);
    }
    add_space(plan, under);
    add_space(plan, rect_beside(panel, block.cols));
}

static double merit_of(level_pattern form, meiro_point cells, meiro_point size)
{
    const bool whole = cells.x == size.x && cells.y == size.y;
    const bool in_line = form.across == 1 || form.across == form.count;
    /* Where only a part of each level fits, more of the player's beats the others at full size. */
    const double full_size = (whole ? 0.8 : 0.2) + 0.2 * in_line;
    const double narrowness = 0.3 * fabs(log2((double)cells.x / cells.y)), wholeness = 0.5 * whole;
    return log2(cells.x * cells.y) - narrowness + wholeness +
           weights.level_count * log2(form.count) + (form.kind == LEVELS_IN_GRID ? full_size : 0);
}

/* Tries a pattern that shows so many cells, in at most `cols` of the panel. */
static void try_cells(search *work, draft plan, rect panel, level_pattern form, meiro_point cells,
                      int cols)
{
    rect block = level_pattern_size(form, cells);
    block.x = panel.x;
    block.y = panel.y;
    if (rect_beside(panel, block.cols).cols < LEAST_PART_COLS)
        block.cols = panel.cols;
    else
        block.cols = meiro_min(cols, block.cols + (panel.cols - block.cols) / 8);
    plan.merit += merit_of(form, cells, work->needs->size);
    const int above_facts = panel.rows - fact_rows_in(work->needs, block);
    if (form.kind == SMALL_BESIDE && block.rows > above_facts &&
        own_level_rows(cells) <= above_facts) {
        draft cramped = plan;
        cramped.cramped = true;
        cramped.merit -= 0.5;
        place_levels(&cramped, form, cells, (rect){block.x, block.y, block.cols, above_facts},
                     panel);
        try_rest(work, &cramped);
    }
    if (block.rows > panel.rows)
        return;
    if (panel.rows - block.rows < LEAST_LOG_ROWS)
        block.rows = panel.rows;
    place_levels(&plan, form, cells, block, panel);
    try_rest(work, &plan);
}

/* Tries a pattern with as many cells across as fit in `cols`, and few to many down. */
static void try_pattern(search *work, const draft *plan, rect panel, level_pattern form, int cols)
{
    /* A level that is about as large as 80x24 can show is never cut. */
    const meiro_point size = work->needs->size;
    const meiro_point least = {size.x <= 9 ? size.x : 8, size.y <= 8 ? size.y : 6, 1};
    meiro_point cells = {meiro_min(size.x, cols / 4), least.y, 1};
    while (cells.x >= least.x && level_pattern_size(form, cells).cols > cols)
        cells.x--;
    while (cells.x >= least.x && own_level_rows(cells) <= panel.rows) {
        try_cells(work, *plan, panel, form, cells, cols);
        if (cells.y == size.y)
            break;
        cells.y = meiro_min(cells.y + 1 + cells.y / 12, size.y);
    }
}

static void try_levels(search *work, const draft *plan, rect panel, int cols)
{
    const int levels = meiro_min(work->needs->size.z, ARRANGEMENT_MOST_LEVELS);
    const int least = meiro_min(levels, 3);
    for (int count = least; count <= levels; count++)
        for (int across = 1; across <= count; across++)
            if ((across - 1) * ((count + across - 1) / across) < count)
                try_pattern(work, plan, panel, (level_pattern){LEVELS_IN_GRID, count, across},
                            cols);
    if (levels > 1) {
        try_pattern(work, plan, panel, (level_pattern){SMALL_BESIDE, least, 1}, cols);
        try_pattern(work, plan, panel, (level_pattern){SMALL_UNDER, least, 1}, cols);
    }
}

/* Tries all that can go with a scene in that place. `under` is the space beneath it. */
static void try_scene(search *work, rect view, rect under, rect panel)
{
    draft plan = {.parts.scene = view, .spaces = {under}, .space_count = 1};
    plan.merit = weights.scene_rows * log2(view.rows);
    if (work->needs->size.z == 0) {
        /* Text needs no more columns, so the scene and the panel move to the middle. */
        const int spare = panel.y == view.y ? meiro_max(panel.cols - MOST_TEXT_COLS, 0) : 0;
        plan.parts.scene.x += spare / 2;
        plan.spaces[0].x += spare / 2;
        add_space(&plan, (rect){panel.x + spare / 2, panel.y, panel.cols - spare, panel.rows});
        try_rest(work, &plan);
        return;
    }
    try_levels(work, &plan, panel, panel.cols);
    for (int rest = LEAST_PART_COLS + GAP_COLS; rest < panel.cols; rest *= 2)
        try_levels(work, &plan, panel, panel.cols - rest);
}

static rect scene_within(rect area, int rows)
{
    return scene_fit((rect){area.x, area.y, area.cols, rows});
}

arrangement arrangement_choose(const arrangement_needs *needs)
{
    enum { USUAL_COLS = 80, USUAL_ROWS = 24 };
    const rect area = needs->area;
    search work = {.needs = needs};
    arrangement *plain = &work.best.parts;
    layout_split(area, &plain->scene, &plain->panel);
    const rect beside = plain->scene;
    rect above = scene_within(area, meiro_max(area.rows - LEAST_MAP_ROWS - needs->fact_rows, 1));
    above.y = area.y;
    if (above.rows > beside.rows)
        *plain = (arrangement){.scene = above, .panel = rect_below(area, above.rows + 1)};
    if (area.cols <= USUAL_COLS && area.rows <= USUAL_ROWS)
        return *plain;

    /* Of the height that a full panel would leave it, the scene gives up at most an eighth. */
    const rect fair = scene_fit(rect_beside(area, PANEL_COLS + 1));
    const int due = meiro_max(above.rows, area.cols > PANEL_COLS + 4 ? fair.rows : 0);
    for (int rows = plain->scene.rows; rows >= due - due / 8; rows -= 2) {
        rect view = scene_within(area, rows);
        view.y = area.y;
        if (rows <= above.rows)
            try_scene(&work, view, (rect){0}, rect_below(area, view.rows + 1));
        view.x = area.x;
        if (rows <= beside.rows)
            try_scene(&work, view,
                      rect_below((rect){area.x, area.y, view.cols, area.rows}, view.rows),
                      rect_beside(area, view.cols + 1));
    }
    return work.best.parts;
}
