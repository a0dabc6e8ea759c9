#include "ui/quest/guide.h"

#include "ui/widget/dialog.h"
#include "ui/widget/hints.h"
#include "ui/widget/maze_options.h"
#include "view/quest/art.h"

#include <stdlib.h>
#include <string.h>

enum { PORTRAIT_ROWS = 9, PORTRAIT_COLS = 16, LORE_ROWS = 4 };

const char guide_no_memory[] = "There is not enough memory for the rest of the help.";

static const char rules[] =
    "\tThe quest\n"
    "In each maze, find the key, unlock the door, and follow your friends to the goal. Each one "
    "rescued is a point. You have one life, and every move is saved.\n\n"
    "\tFighting\n"
    "Step into an enemy to hit it, in any of six directions. Turning and pitching take no time. "
    "The edge of the view points to a blow that you could not see. Before the ogre strikes, the "
    "cells in its reach fill with ! or ^, and you have two turns to leave them.\n\n"
    "\tBestiary, with the letters on the map";

static phrase numbers_of(quest_kind kind)
{
    const quest_template *it = &quest_templates[kind];
    phrase words = {""};
    if (it->health)
        phrase_add(&words, "health %d", it->health);
    const quest_dice dice = it->damage.most ? it->damage : it->healing;
    if (dice.most)
        phrase_add(&words, "%s%s %d", it->health ? ", " : "", it->damage.most ? "damage" : "health",
                   dice.least);
    if (dice.most > dice.least)
        phrase_add(&words, "-%d", dice.most);
    return words;
}

char *guide_write(void)
{
    char *text = NULL;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        return NULL;
    fputs(rules, out);
    const quest_kind_list all = quest_kinds(0, 0);
    for (int i = 0; i < all.count; i++) {
        const quest_kind kind = all.kinds[i];
        const quest_template *it = &quest_templates[kind];
        fprintf(out, "\n\t%c  %-11s %s\n%s", quest_kind_is(kind, QUEST_HERO) ? '@' : it->letter,
                it->name, numbers_of(kind).text, it->lore);
    }
    if (fclose(out) == 0)
        return text;
    free(text);
    return NULL;
}

static int hero_count(void)
{
    return quest_kinds(QUEST_HERO, 0).count;
}

static quest_kind hero_at(int row)
{
    return quest_kinds(QUEST_HERO, 0).kinds[row % hero_count()];
}

static menu_row row_at(const void *context, int index)
{
    (void)context;
    const quest_template *hero = &quest_templates[hero_at(index)];
    menu_row row = {0};
    if (index < hero_count()) {
        row.label = words_capital(hero->name);
        if (hero->arrows)
            phrase_add(&row.value, "health %d, %d arrows", hero->health, hero->arrows);
        else
            row.value = numbers_of(hero_at(index));
        phrase_add(&row.help, "%s", hero->lore);
    } else {
        phrase_add(&row.label, "Today's quest, as the %s", hero->name);
        row.help = (phrase){"The same five mazes for everyone, until midnight UTC."};
    }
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

static void draw_choice(ui *app, void *state)
{
    static const hint hints[] = {
        HINT_CURSOR("move"), {{ACTION_CHOOSE}, "start"}, {{ACTION_CANCEL}, "cancel"}, {{0}, NULL}};
    menu *choices = state;
    const int rows = choices->count + LORE_ROWS;
    const int above = app->page.rows >= rows + PORTRAIT_ROWS + 3 ? PORTRAIT_ROWS : 0;
    const rect inside = dialog_frame(app, "Choose your hero", above + rows);
    for (int i = 0; above && i < hero_count(); i++)
        draw_portrait(&app->page,
                      inside.x + inside.cols * (2 * i + 1) / (2 * hero_count()) - PORTRAIT_COLS / 2,
                      inside.y, hero_at(i), hero_at(i) == hero_at(choices->chosen));
    menu_draw(app, choices, (rect){inside.x, inside.y + above, inside.cols + 1, rows}, LORE_ROWS);
    hints_draw_below(app, hints);
}

bool guide_choose(ui *app, const screen *under, game_setup *setup, bool offer_today)
{
    menu choices = {.count = offer_today ? 2 * hero_count() : hero_count(), .row = row_at};
    char *help = guide_write();
    const screen own = {ON_MENU, draw_choice, &choices, under, help ? help : guide_no_memory};
    action what = ACTION_NONE;
    while (what != ACTION_CHOOSE && what != ACTION_CANCEL && !app->leaving) {
        what = menu_steer(&choices, ui_next(app, &own, TERM_FOREVER));
        if (what == ACTION_CURSOR_LEFT || what == ACTION_CURSOR_RIGHT) {
            const int heroes = hero_count(), hero = choices.chosen % heroes;
            choices.chosen +=
                (hero + (what == ACTION_CURSOR_LEFT ? heroes - 1 : 1)) % heroes - hero;
        }
    }
    free(help);
    if (what != ACTION_CHOOSE)
        return false;
    setup->hero = hero_at(choices.chosen);
    if (choices.chosen >= hero_count())
        setup->seed = seed_of_today();
    return true;
}
