#include "view/quest/sheet.h"

#include "game/quest/friends.h"
#include "game/quest/senses.h"
#include "view/quest/art.h"
#include "view/quest/tale.h"

enum { WIDE_COLS = 34, LONGEST_BAR = 28 };

static void plot_cell(canvas *page, const slice *map, const quest *game, meiro_cell cell)
{
    const quest_kind kind = quest_known_at(game, cell);
    const ink threatened = quest_threat(game, cell) ? INK_REVERSE : 0;
    /* The marks of a strike matter more than a tree. */
    if (threatened && (kind == QUEST_NOTHING || kind >= QUEST_FRIEND))
        slice_put(page, map, cell, (canvas_cell){'!', INK_RED | INK_BOLD | INK_REVERSE});
    else if (kind != QUEST_NOTHING)
        slice_put(page, map, cell,
                  (canvas_cell){(uint32_t)quest_templates[kind].letter,
                                quest_looks[kind].color | threatened});
}

void sheet_plot(canvas *page, const slice *map, const quest *game)
{
    /* Asking about a cell takes a look at everything, so only those are asked that need it. */
    bool occupied[QUEST_MAX_CELLS] = {false}, striking = false;
    for (int i = 0; i < game->thing_count; i++) {
        occupied[game->things[i].at.cell] = true;
        striking |= game->things[i].kind == QUEST_BOSS && game->things[i].timer > 0;
    }
    for (int i = 0; i < game->friend_count; i++)
        occupied[quest_friend_cell(game, i)] = true;
    const meiro_cell area = (meiro_cell)game->maze->stride[MEIRO_UP];
    const meiro_cell first = (meiro_cell)map->focus.z * area;
    for (meiro_cell cell = first; cell < first + area; cell++)
        if ((striking || occupied[cell]) && slice_shows(map, cell))
            plot_cell(page, map, game, cell);
}

static void draw_health(canvas *page, rect row, const char *label, int health, int full, ink color)
{
    const int x = canvas_print(page, row.x, row.y, color, "%-7s%2d/%-2d ",
                               words_capital(label).text, health, full);
    const int room = row.x + row.cols - x - 2;
    const int cols = room < LONGEST_BAR ? room : LONGEST_BAR;
    canvas_put(page, x, row.y, '[', INK_DIM);
    canvas_fill(page, (rect){x + 1, row.y, cols, 1}, '.', INK_DIM);
    canvas_fill(page, (rect){x + 1, row.y, (health * cols + full - 1) / full, 1}, '#', color);
    canvas_put(page, x + 1 + cols, row.y, ']', INK_DIM);
}

/* In words, or where they do not fit as the letters of the map. */
static phrase belongings(const quest *game, int hero, bool brief)
{
    static const quest_kind kinds[] = {QUEST_ARROW, QUEST_POTION, QUEST_PICK, QUEST_KEY};
    phrase words = {""};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        const quest_template *kind = &quest_templates[kinds[i]];
        const int count = game->heroes[hero].pack[kinds[i]];
        if (count == 0 && (kinds[i] != QUEST_ARROW || !quest_wants(game, hero, QUEST_ARROW)))
            continue;
        if (brief)
            phrase_add(&words, "%s%c:%d", *words.text ? " " : "", kind->letter, count);
        else
            phrase_add(&words, "%s%s", *words.text ? ", " : "",
                       count == 1 ? kind->name : words_count((uint64_t)count, kind->name).text);
    }
    return *words.text ? words : (phrase){"nothing"};
}

static phrase progress(const quest *game, bool wide)
{
    const int captive = quest_count_friends(game, QUEST_CAPTIVE);
    /* Once the goal is reached, those still running are among the rescued. */
    const int running = game->stage == QUEST_PLAYING ? quest_count_friends(game, QUEST_RUNNING) : 0;
    phrase words = {""};
    phrase_add(&words, "%d%s", game->rescued, wide ? " rescued" : "");
    if (captive + running > 0)
        phrase_add(&words, ", %d %s", captive ? captive : running, captive ? "captive" : "running");
    return words;
}

static void draw_line(canvas *page, rect area, int row, const char *label, phrase text)
{
    const int x = canvas_text(page, area.x, area.y + row, area.cols, INK_DIM, label);
    canvas_text(page, x, area.y + row, area.x + area.cols - x, INK_PLAIN, text.text);
}

void sheet_draw(canvas *page, rect area, const quest *game, int hero)
{
    const int health = game->things[hero].health, full = game->heroes[hero].full_health;
    const ink state = 3 * health <= full       ? INK_RED | INK_BOLD
                      : 3 * health <= 2 * full ? INK_YELLOW
                                               : INK_GREEN;
    const phrase pack = belongings(game, hero, false);
    const char *label = "Pack:  ";
    const bool fits = canvas_measure(label) + canvas_measure(pack.text) <= area.cols;
    draw_health(page, area, "health", health, full, state);
    draw_line(page, area, 1, fits ? label : "Pack: ", fits ? pack : belongings(game, hero, true));
    if (area.rows < SHEET_ROWS)
        return;
    draw_line(page, area, 2, "Score: ", progress(game, area.cols >= WIDE_COLS));
    const int foe = tale_foe(game, hero);
    if (foe == QUEST_NOBODY)
        return;
    const quest_kind kind = game->things[foe].kind;
    draw_health(page, (rect){area.x, area.y + 3, area.cols, 1}, quest_templates[kind].name,
                game->things[foe].health, quest_templates[kind].health, quest_looks[kind].color);
}
