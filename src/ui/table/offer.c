#include "ui/table/offer.h"

#include "ui/game_loop.h"
#include "ui/quest/hero_menu.h"
#include "ui/table/screen.h"
#include "ui/widget/dialog.h"
#include "ui/widget/maze_options.h"

#include <string.h>

phrase table_offer_name(const open_table *listed)
{
    phrase name = {""};
    phrase_add(&name, "%s's %s", listed->host, listed->game);
    return name;
}

/* The open tables come first, then a row that lists them again, and then the games to host. */
static menu_row row_of_tables(const void *context, int index)
{
    const open_tables *found = context;
    menu_row row = {0};
    if (index < found->count)
        row.label = table_offer_name(&found->items[index]);
    else if (index == found->count)
        row.label = (phrase){"Look again"};
    else
        phrase_add(&row.label, "Host: %s...", table_kind_at(index - found->count - 1)->name);
    return row;
}

/* The row that is chosen, or DIALOG_CANCELLED. */
static int choose(ui *app, const screen *under, const char *title, open_tables *found, int games)
{
    int chosen;
    do {
        meeting_list(found);
        dialog box = {under,
                      title,
                      found->count ? NULL : "No table is open.",
                      0,
                      {.count = found->count + 1 + games, .row = row_of_tables, .context = found}};
        chosen = dialog_run(app, &box);
    } while (chosen == found->count);
    return chosen;
}

/* False if that is cancelled. */
static bool ask_hero(ui *app, const screen *under, quest_kind *hero)
{
    const char *labels[QUEST_KINDS + 1] = {NULL};
    for (int i = 0; quest_hero_at(i) != QUEST_NOTHING; i++)
        labels[i] = quest_templates[quest_hero_at(i)].name;
    const int chosen = dialog_choose(app, under, "Your hero, if you are new", NULL, labels);
    if (chosen != DIALOG_CANCELLED)
        *hero = quest_hero_at(chosen);
    return chosen != DIALOG_CANCELLED;
}

static bool host(ui *app, const screen *under, const table_kind *kind, meiro_error *error)
{
    meiro_recipe recipe = meiro_recipe_default(seed_random());
    game_setup setup = {.recipe = &recipe, .seed = recipe.seed};
    if (kind == &table_race &&
        !maze_options_ask(app, under, "The race's maze", &recipe, MAZE_OPTION_X, MAZE_OPTION_Z))
        return true;
    if (kind == &table_quest && !hero_menu_choose(app, under, &setup, false))
        return true;
    const int door =
        dialog_choose(app, under, "Who may come?", NULL, LABELS("Those whom I let in", "Anyone"));
    engine *game = door == DIALOG_CANCELLED
                       ? NULL
                       : game_loop_start(app, under, kind->type(), &setup, "The game cannot start");
    return !game || table_screen_host(app, kind, game, door == 1, error);
}

static bool go_to(ui *app, const screen *under, const open_table *listed, meiro_error *error)
{
    const int chosen =
        dialog_choose(app, under, table_offer_name(listed).text, NULL, LABELS("Join", "Watch"));
    quest_kind hero = QUEST_NOTHING;
    if (chosen == DIALOG_CANCELLED ||
        (chosen == 0 && table_kind_named(listed->game) == &table_quest &&
         !ask_hero(app, under, &hero)))
        return true;
    return table_screen(app, listed->host, chosen == 0 ? WISH_PLAY : WISH_WATCH, hero, error);
}

void table_offer(ui *app, const screen *under)
{
    open_tables found;
    meiro_error error;
    int games = 0;
    while (table_kind_at(games))
        games++;
    const int chosen = choose(app, under, "Tables", &found, games);
    if (chosen == DIALOG_CANCELLED)
        return;
    if (chosen < found.count ? !go_to(app, under, &found.items[chosen], &error)
                             : !host(app, under, table_kind_at(chosen - found.count - 1), &error)) {
        dialog_tell(app, under, "Tables", "%s.", words_capital(error.cause).text);
        app->leaving = app->leaving ? app->leaving : UI_TO_MENU;
    }
}

bool table_offer_choose(ui *app, const char *title, char host_name[PERSON_NAME_SIZE])
{
    open_tables found;
    const int chosen = choose(app, NULL, title, &found, 0);
    if (chosen != DIALOG_CANCELLED)
        memcpy(host_name, found.items[chosen].host, PERSON_NAME_SIZE);
    return chosen != DIALOG_CANCELLED;
}
