#include "term/paint_colors.h"

#include "term/pen.h"
#include "term/terminfo.h"

#include <stddef.h>
#include <stdlib.h>

/* A cell as the terminal is to get it. A plain one is a space, with PEN_ANY in front. */
typedef struct block {
    uint32_t glyph;
    cell_colors numbers;
} block;

/* Cells side by side that are alike. The first and the last have changed. */
typedef struct run {
    block look;
    int x, y, length;
} run;

typedef struct run_list {
    run *runs;
    size_t count;
} run_list;

/* A half block comes with its upper half in front. */
static block block_at(const canvas *page, int x, int y)
{
    const cell_colors colors = page->colors[y * page->cols + x];
    const block look = {canvas_at(page, x, y).glyph,
                        {terminfo_color_number(colors.fore), terminfo_color_number(colors.back)}};
    if (look.glyph == ' ' || look.numbers.fore == look.numbers.back)
        return (block){' ', {PEN_ANY, look.numbers.back}};
    return look;
}

static bool same(block a, block b)
{
    return a.glyph == b.glyph && a.numbers.fore == b.numbers.fore &&
           a.numbers.back == b.numbers.back;
}

static bool shows(const canvas *shown, int x, int y, block look)
{
    return canvas_at(shown, x, y).ink == INK_PAINTED &&
           same(look, (block){canvas_at(shown, x, y).glyph, shown->colors[y * shown->cols + x]});
}

/* A half block can have either colour behind it. It takes the next cell's, to save a code. */
static block turned(block look, rgb next)
{
    if (look.glyph != GLYPH_UPPER_HALF || look.numbers.fore != next)
        return look;
    return (block){GLYPH_LOWER_HALF, {look.numbers.back, look.numbers.fore}};
}

/* Whether a run takes in `gap` unchanged cells, where that is cheaper than to move past them. */
static bool bridges(block look, int gap)
{
    enum { MOVE_BYTES = 4, BLOCK_BYTES = 3 };
    return (look.glyph == ' ' && terminfo_describe()->erases_in_color) ||
           gap * (look.glyph > '~' ? BLOCK_BYTES : 1) <= MOVE_BYTES;
}

/* It goes from right to left, for the sake of `turned`. */
static void find_runs(const canvas *page, canvas *shown, int y, run_list *found)
{
    run *open = NULL;
    rgb next = PEN_ANY;
    for (int x = terminfo_writable_cols(page, y) - 1; x >= 0; x--) {
        if (canvas_at(page, x, y).ink != INK_PAINTED) {
            open = NULL;
            continue;
        }
        const block upright = block_at(page, x, y), look = turned(upright, next);
        next = look.numbers.back;
        if (open && !same(open->look, look))
            open = NULL;
        if (shows(shown, x, y, upright))
            continue;
        canvas_paint(shown, x, y, upright.glyph, upright.numbers);
        if (open && bridges(look, open->x - x - 1)) {
            open->length += open->x - x;
            open->x = x;
        } else {
            open = &found->runs[found->count++];
            *open = (run){look, x, y, 1};
        }
    }
}

static int compare_runs(const void *first, const void *second)
{
    const run *a = first, *b = second;
    if (a->look.numbers.back != b->look.numbers.back)
        return a->look.numbers.back < b->look.numbers.back ? -1 : 1;
    return a->y != b->y ? a->y - b->y : a->x - b->x;
}

/* `joined` says that the next run starts where this ends. Erasing leaves the cursor behind. */
static void send_run(const run *cells, bool joined, const canvas *shown)
{
    pen_move(cells->x, cells->y, &shown->cells[(ptrdiff_t)cells->y * shown->cols]);
    pen_choose_colors(cells->look.numbers);
    if (cells->look.glyph == ' ' && terminfo_describe()->erases_in_color &&
        cells->length > terminfo_cost(CODE_ERASE, cells->length, 0) +
                            (joined ? terminfo_cost(CODE_RIGHT, cells->length, 0) : -2)) {
        terminfo_send(CODE_ERASE, cells->length, 0);
        return;
    }
    for (int i = 0; i < cells->length; i++)
        pen_put(cells->look.glyph, 1);
}

void paint_colors(const canvas *page, canvas *shown)
{
    run_list found = {
        page->colors ? malloc((size_t)page->cols * (size_t)page->rows * sizeof(run)) : NULL, 0};
    if (!found.runs)
        return;
    for (int y = 0; y < page->rows; y++)
        find_runs(page, shown, y, &found);
    qsort(found.runs, found.count, sizeof(run), compare_runs);
    for (const run *cells = found.runs, *end = cells + found.count; cells < end; cells++)
        send_run(cells,
                 cells + 1 < end && cells[1].y == cells->y &&
                     cells[1].x == cells->x + cells->length,
                 shown);
    free(found.runs);
}
