#include "format/picture/legend.h"

#include "format/picture/font.h"
#include "format/picture/symbols.h"

#include <stdio.h>

/* In millimetres. */
enum { GAP_ABOVE = 4, ROW_HEIGHT = 9, ADVICE_HEIGHT = 7, SYMBOL = 9, ENTRY_GAP = 4, LETTERS = 4 };

enum { MOST_ENTRIES = 4, SAMPLE_NUMBER = 1 };

/* Beyond this many cells, a picture large enough for shafts' numbers would be too large. */
enum { MOST_NUMBERED_CELLS = 20000 };

typedef struct entry {
    enum { MARK, SHAFT, ROUTE, ROCK } kind;
    int which; /* the mark, or the shaft's faces */
    char text[32];
} entry;

meiro_legend meiro_legend_of(const meiro_maze *maze, bool route)
{
    bool seen[MEIRO_ALL_FACES + 1] = {false};
    for (meiro_cell cell = 0; cell < maze->cells; cell++)
        seen[maze->open[cell]] = true;
    meiro_legend legend = {.maze = maze, .route = route, .rock = seen[0]};
    for (unsigned open = 0; open <= MEIRO_ALL_FACES; open++) {
        legend.shafts |= seen[open] && (open & MEIRO_SHAFT_FACES);
        legend.shafts_both_ways |= seen[open] && (open & MEIRO_SHAFT_FACES) == MEIRO_SHAFT_FACES;
    }
    legend.numbered = legend.shafts && maze->cells <= MOST_NUMBERED_CELLS;
    return legend;
}

int64_t meiro_legend_height(const meiro_legend *legend, int64_t mm)
{
    return mm * (GAP_ABOVE + ROW_HEIGHT + (legend->shafts ? ROW_HEIGHT + ADVICE_HEIGHT : 0));
}

/* Fills in the entry for a mark, with its level if it is on just one of several. False if none. */
static bool describe_mark(const meiro_maze *maze, char symbol, const char *name, entry *described)
{
    int32_t lowest = -1, highest = -1;
    for (size_t i = 0; i < maze->mark_count; i++) {
        if (maze->marks[i].symbol != symbol)
            continue;
        highest = meiro_maze_point(maze, maze->marks[i].cell).z;
        lowest = lowest < 0 ? highest : lowest;
    }
    *described = (entry){MARK, symbol, ""};
    if (maze->size.z > 1 && lowest == highest)
        snprintf(described->text, sizeof described->text, "%s, level %d", name, lowest);
    else
        snprintf(described->text, sizeof described->text, "%s", name);
    return lowest >= 0;
}

static void draw_sample(meiro_pen *pen, const meiro_legend *legend, const entry *shown, meiro_xy at,
                        int64_t size)
{
    switch (shown->kind) {
    case MARK:
        meiro_symbol_mark(pen, at, size, (char)shown->which);
        break;
    case SHAFT:
        meiro_symbol_shaft(pen, at, size, (meiro_faces)shown->which,
                           legend->numbered ? SAMPLE_NUMBER : 0);
        break;
    case ROUTE:
        pen->line(pen, meiro_symbol_route(size), (meiro_xy){at.x - size / 4, at.y},
                  (meiro_xy){at.x + size / 4, at.y});
        break;
    case ROCK:
        pen->line(pen, (meiro_stroke){MEIRO_INK_ROCK, size * 2 / 3, true, false}, at, at);
        break;
    }
}

static void draw_row(meiro_pen *pen, const meiro_legend *legend, const entry *entries, int count,
                     meiro_xy centre, int64_t mm)
{
    const meiro_text_style style = {.ink = MEIRO_INK_BLACK, .size = LETTERS * mm};
    int64_t width = -ENTRY_GAP * mm;
    for (int i = 0; i < count; i++)
        width += (SYMBOL + ENTRY_GAP) * mm + meiro_font_width(style, entries[i].text);
    int64_t x = centre.x - width / 2;
    for (int i = 0; i < count; i++) {
        draw_sample(pen, legend, &entries[i], (meiro_xy){x + SYMBOL * mm / 2, centre.y},
                    SYMBOL * mm);
        pen->text(pen, style, (meiro_xy){x + SYMBOL * mm, centre.y}, entries[i].text);
        x += (SYMBOL + ENTRY_GAP) * mm + meiro_font_width(style, entries[i].text);
    }
}

void meiro_legend_draw(meiro_pen *pen, const meiro_legend *legend, meiro_xy top, int64_t mm)
{
    entry entries[MOST_ENTRIES];
    int count = describe_mark(legend->maze, MEIRO_START, "Start", &entries[0]);
    count += describe_mark(legend->maze, MEIRO_GOAL, "Goal", &entries[count]);
    if (legend->route)
        entries[count++] = (entry){ROUTE, 0, "Solution"};
    if (legend->rock)
        entries[count++] = (entry){ROCK, 0, "Rock"};
    meiro_xy at = {top.x, top.y + GAP_ABOVE * mm + ROW_HEIGHT * mm / 2};
    draw_row(pen, legend, entries, count, at, mm);
    if (!legend->shafts)
        return;

    static const entry shafts[] = {{SHAFT, 1 << MEIRO_UP, "Up one level"},
                                   {SHAFT, 1 << MEIRO_DOWN, "Down one level"},
                                   {SHAFT, MEIRO_SHAFT_FACES, "Up or down"}};
    at.y += ROW_HEIGHT * mm;
    draw_row(pen, legend, shafts, legend->shafts_both_ways ? 3 : 2, at, mm);
    at.y += (ROW_HEIGHT + ADVICE_HEIGHT) * mm / 2;
    pen->text(pen, (meiro_text_style){MEIRO_INK_BLACK, LETTERS * mm, false, true}, at,
              legend->numbered
                  ? "At an arrow you may hop to the next level: same spot, same number."
                  : "At an arrow you may hop to the same spot on the next level.");
}
