#include "view/quest/hud.h"

#include "core/bounds.h"
#include "view/quest/art.h"
#include "view/quest/surroundings.h"

enum { WIDE_COLS = 34, LONGEST_BAR = 28 };

static void plot_cell(canvas *page, const slice *map, const quest_view *view, meiro_cell cell)
{
    const quest_kind kind = quest_view_kind_at(view, cell);
    const ink threatened = quest_view_threat(view, cell) ? INK_REVERSE : 0;
    /* The marks of a strike matter more than a friend or a tree. */
    if (threatened &&
        (kind == QUEST_NOTHING || kind == QUEST_FRIEND || quest_kind_is(kind, QUEST_SCENERY)))
        slice_put(page, map, cell, (canvas_cell){'!', INK_RED | INK_BOLD | INK_REVERSE});
    else if (kind != QUEST_NOTHING)
        slice_put(page, map, cell,
                  (canvas_cell){(uint32_t)quest_templates[kind].letter,
                                quest_looks[kind].color | threatened});
}

void hud_plot(canvas *page, const slice *map, const quest_view *view)
{
    /* Asking about a cell takes a look at everything, so only those are asked that need it. */
    bool occupied[QUEST_MAX_CELLS] = {false};
    for (int i = 0; i < view->thing_count; i++)
        occupied[view->things[i].cell] = true;
    for (int i = 0; i < view->friend_count; i++)
        occupied[view->friends[i].cell] = true;
    const meiro_cell area = (meiro_cell)view->maze->stride[MEIRO_UP];
    const meiro_cell first = (meiro_cell)map->focus.z * area;
    for (meiro_cell cell = first; cell < first + area; cell++)
        if ((view->threat_count > 0 || occupied[cell]) && slice_shows(map, cell))
            plot_cell(page, map, view, cell);
}

static void draw_health(canvas *page, rect row, const char *label, int health, int full, ink color)
{
    const int x = canvas_print(page, row.x, row.y, color, "%-7s%2d/%-2d ",
                               words_capital(label).text, health, full);
    const int room = row.x + row.cols - x - 2;
    const int cols = room < LONGEST_BAR ? room : LONGEST_BAR;
    const int64_t scaled = (int64_t)meiro_clamp(health, 0, meiro_max(full, 0)) * cols;
    const int filled = full > 0 ? (int)((scaled + full - 1) / full) : 0;
    canvas_put(page, x, row.y, '[', INK_DIM);
    canvas_fill(page, (rect){x + 1, row.y, cols, 1}, '.', INK_DIM);
    canvas_fill(page, (rect){x + 1, row.y, filled, 1}, '#', color);
    canvas_put(page, x + 1 + cols, row.y, ']', INK_DIM);
}

static quest_kind_list items_in_pack_order(void)
{
    quest_kind_list items = quest_kinds(QUEST_ITEM, 0);
    for (int i = 1; i < items.count; i++) {
        const quest_kind kind = items.kinds[i];
        int place = i;
        for (; place > 0 &&
               quest_templates[kind].pack_rank < quest_templates[items.kinds[place - 1]].pack_rank;
             place--)
            items.kinds[place] = items.kinds[place - 1];
        items.kinds[place] = kind;
    }
    return items;
}

/* In words, or where they do not fit as the letters of the map. */
static phrase belongings(const quest_view *view, bool brief)
{
    const quest_kind_list items = items_in_pack_order();
    phrase words = {""};
    for (int i = 0; i < items.count; i++) {
        const quest_template *kind = &quest_templates[items.kinds[i]];
        const int count = view->pack[items.kinds[i]];
        if (count == 0 &&
            (items.kinds[i] != QUEST_ARROW || !quest_kind_wants(view->kind, QUEST_ARROW)))
            continue;
        if (brief)
            phrase_add(&words, "%s%c:%d", *words.text ? " " : "", kind->letter, count);
        else
            phrase_add(&words, "%s%s", *words.text ? ", " : "",
                       count == 1 ? kind->name : words_count((uint64_t)count, kind->name).text);
    }
    return *words.text ? words : (phrase){"nothing"};
}

static phrase progress(const quest_view *view, bool wide)
{
    const int captive = view->still_captive;
    /* Once the goal is reached, those still running are among the rescued. */
    const int running = view->status == QUEST_PLAYING ? view->now_running : 0;
    phrase words = {""};
    phrase_add(&words, "%d%s", view->rescued, wide ? " rescued" : "");
    if (captive + running > 0)
        phrase_add(&words, ", %d %s", captive ? captive : running, captive ? "captive" : "running");
    return words;
}

static void draw_line(canvas *page, rect area, int row, const char *label, phrase text)
{
    const int x = canvas_text(page, area.x, area.y + row, area.cols, INK_DIM, label);
    canvas_text(page, x, area.y + row, area.x + area.cols - x, INK_PLAIN, text.text);
}

void hud_draw(canvas *page, rect area, const quest_view *view)
{
    const int health = view->health, full = view->full_health;
    const ink state = 3 * health <= full       ? INK_RED | INK_BOLD
                      : 3 * health <= 2 * full ? INK_YELLOW
                                               : INK_GREEN;
    const phrase pack = belongings(view, false);
    const char *label = "Pack:  ";
    const bool fits = canvas_measure(label) + canvas_measure(pack.text) <= area.cols;
    draw_health(page, area, "health", health, full, state);
    draw_line(page, area, 1, fits ? label : "Pack: ", fits ? pack : belongings(view, true));
    if (area.rows < HUD_ROWS)
        return;
    draw_line(page, area, 2, "Score: ", progress(view, area.cols >= WIDE_COLS));
    const quest_seen_thing *foe = surroundings_foe(view);
    if (!foe)
        return;
    const quest_kind kind = foe->kind;
    draw_health(page, (rect){area.x, area.y + 3, area.cols, 1}, quest_templates[kind].name,
                foe->health, quest_templates[kind].health, quest_looks[kind].color);
}
