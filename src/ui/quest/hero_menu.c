#include "ui/quest/hero_menu.h"

#include "core/bounds.h"
#include "engine/quest_type.h"
#include "store/scores.h"
#include "ui/quest/guide.h"
#include "ui/widget/dialog.h"
#include "ui/widget/hints.h"
#include "ui/widget/maze_options.h"
#include "view/quest/art.h"

#include <stdlib.h>
#include <string.h>

enum { PORTRAIT_ROWS = 9, PORTRAIT_COLS = 16, LORE_ROWS = 4 };

/* Its rows are the heroes, then perhaps each again for today's quest, then perhaps the rank. */
typedef struct hero_menu {
    menu choices;
    int heroes, hero_rows;
    int rank, top_rank;
} hero_menu;

static menu_row row_at(const void *context, int index)
{
    const hero_menu *shown = context;
    const quest_template *hero = &quest_templates[quest_hero_at(index % shown->heroes)];
    if (index == shown->hero_rows)
        return (menu_row){
            .label = {"Rank"},
            .value = phrase_of("%d", shown->rank),
            .adjustable = true,
            .help = phrase_of("%s%s", quest_rank_rule((quest_rank)shown->rank),
                              shown->rank > 1 ? " The rules of the lower ranks hold too." : "")};
    if (index >= shown->heroes)
        return (menu_row){.label = phrase_of("Today's quest, as the %s", hero->name),
                          .help = {"The same five mazes for everyone, until midnight UTC."}};
    menu_row row = {.label = words_capital(hero->name),
                    .value = phrase_of("health %d", hero->health),
                    .help = phrase_of("%s", hero->lore)};
    if (hero->arrows)
        phrase_add(&row.value, ", %d arrows", hero->arrows);
    return row;
}

static void draw_portrait(canvas *page, int x, int y, quest_kind hero, bool chosen)
{
    const ink color = chosen ? quest_looks[hero].color | INK_BOLD : INK_DIM;
    for (const char *row = quest_looks[hero].picture->sizes[0]; *row; y++) {
        const size_t length = strcspn(row, "\n");
        canvas_print(page, x, y, color, "%.*s", (int)length, row);
        row += length + (row[length] == '\n');
    }
}

static void draw_menu(ui *app, void *state)
{
    static const hint hints[] = {
        HINT_CURSOR("move"), {{ACTION_CHOOSE}, "start"}, {{ACTION_CANCEL}, "cancel"}, {{0}, NULL}};
    hero_menu *shown = state;
    const int rows = shown->choices.count + LORE_ROWS, chosen = shown->choices.chosen;
    const int above = dialog_most_rows(app) >= rows + PORTRAIT_ROWS ? PORTRAIT_ROWS : 0;
    const rect inside = dialog_frame(app, "Choose your hero", above + rows);
    for (int i = 0; above && i < shown->heroes; i++)
        draw_portrait(
            &app->page,
            inside.x + inside.cols * (2 * i + 1) / (2 * shown->heroes) - PORTRAIT_COLS / 2,
            inside.y, quest_hero_at(i), chosen < shown->hero_rows && i == chosen % shown->heroes);
    menu_draw(app, &shown->choices,
              (rect){inside.x, inside.y + above, inside.cols + 1, inside.rows - above}, LORE_ROWS);
    hints_draw_below(app, hints);
}

/* Scores that cannot be read open no rank. The list of scores reports them. */
static quest_rank open_rank(void)
{
    scores results;
    meiro_error unused;
    scores_load(&results, &unused);
    const quest_rank open = quest_type_open_rank(&results);
    scores_free(&results);
    return open;
}

/* Left and right change the rank in its row, and the hero in any other. */
static void move_sideways(hero_menu *shown, int by)
{
    int *chosen = &shown->choices.chosen;
    const int hero = *chosen % shown->heroes;
    if (*chosen == shown->hero_rows)
        shown->rank = (shown->rank + shown->top_rank + 1 + by) % (shown->top_rank + 1);
    else
        *chosen += (hero + shown->heroes + by) % shown->heroes - hero;
}

bool hero_menu_choose(ui *app, const screen *under, game_setup *setup, bool offer_today)
{
    hero_menu shown = {.heroes = 1,
                       .rank = (int)setup->rank,
                       .top_rank = meiro_max((int)setup->rank, (int)open_rank())};
    while (quest_hero_at(shown.heroes) != QUEST_NOTHING)
        shown.heroes++;
    shown.hero_rows = offer_today ? 2 * shown.heroes : shown.heroes;
    shown.choices =
        (menu){.count = shown.hero_rows + (shown.top_rank > 0), .row = row_at, .context = &shown};
    char *help = guide_write(NULL);
    const screen own = {ON_MENU, draw_menu, &shown, under, help ? help : guide_no_memory};
    bool chosen = false;
    for (action what = ACTION_NONE; !chosen && what != ACTION_CANCEL && !app->leaving;) {
        what = menu_steer(&shown.choices, ui_next(app, &own, TERM_FOREVER));
        chosen = what == ACTION_CHOOSE && shown.choices.chosen < shown.hero_rows;
        if (what == ACTION_CURSOR_LEFT || what == ACTION_CURSOR_RIGHT ||
            (what == ACTION_CHOOSE && !chosen))
            move_sideways(&shown, what == ACTION_CURSOR_LEFT ? -1 : 1);
    }
    free(help);
    if (!chosen)
        return false;
    setup->hero = quest_hero_at(shown.choices.chosen % shown.heroes);
    setup->rank = (quest_rank)shown.rank;
    if (shown.choices.chosen >= shown.heroes)
        setup->seed = seed_of_today();
    return true;
}
