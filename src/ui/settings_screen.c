#include "ui/settings_screen.h"

#include "core/bounds.h"
#include "ui/example_map.h"
#include "ui/settings_file.h"
#include "ui/today.h"
#include "ui/widget/dialog.h"
#include "ui/widget/hints.h"
#include "ui/widget/layout.h"
#include "ui/widget/maze_options.h"

/* The rows are the settings, then X, Y and Z, and last ROW_NEW_MAZE. */
enum {
    ROW_NEW_MAZE = (int)SETTING_COUNT + MAZE_OPTION_Z + 1,
    NARROWEST_MENU = 26,
    WIDEST_MENU = 44,
    HELP_ROWS = 3 /* under the menu, with a blank one */
};

typedef struct settings_form {
    ui *app;
    const settings_preview *preview;
    maze_options_editor size;
    menu rows;
    meiro_error trouble; /* why the last change is not in the file */
} settings_form;

static const char help[] = "A change takes effect at once, and is kept in your settings file, "
                           "where keys can be bound too. A game in which an aid was used is marked "
                           "as assisted in the scores. Aids are off in a quest.";

static menu_row row_of_form(const void *context, int index)
{
    const settings_form *shown = context;
    if (index == ROW_NEW_MAZE)
        return (menu_row){.label = {"New maze"}, .help = {"of that size; this game stays saved"}};
    if (index >= SETTING_COUNT)
        return maze_options_row(&shown->size.recipe, (maze_option)(index - SETTING_COUNT));
    const setting which = (setting)index;
    const int value = shown->app->config.settings.value[which];
    menu_row row = {.adjustable = true};
    phrase_add(&row.label, "%s", setting_table[which].name);
    phrase_add(&row.value, "%s", setting_format(which, value).text);
    if (which == SETTING_STYLE && shown->app->look.value[which] != value)
        phrase_add(&row.help, "%s",
                   value == STYLE_SOLID
                       ? "this needs color on, 256 colours, UTF-8 and a faster link than 20 kbit/s"
                       : "this terminal can only show ascii");
    else
        phrase_add(&row.help, "%s", setting_table[which].help);
    return row;
}

/* A place of its own for the example map, under the menu or beside it. Else it has no rows. */
static rect example_area(rect panel, rect items, int count)
{
    const int y = items.y + count + HELP_ROWS + 1;
    if (items.y + items.rows - y >= EXAMPLE_MAP_ROWS)
        return (rect){items.x + 1, y, items.cols - 1, EXAMPLE_MAP_ROWS};
    if (panel.cols - items.cols >= PANEL_COLS && items.rows >= EXAMPLE_MAP_ROWS)
        return (rect){items.x + items.cols + 2, 0, PANEL_COLS - 2, EXAMPLE_MAP_ROWS};
    return (rect){0};
}

static void draw_form(ui *app, void *state)
{
    static const hint hints[] = {{{ACTION_CURSOR_UP, ACTION_CURSOR_DOWN}, "move"},
                                 {{ACTION_CURSOR_LEFT, ACTION_CURSOR_RIGHT}, "change"},
                                 {{ACTION_CANCEL}, "back"},
                                 {{ACTION_HELP}, "help"},
                                 {{0}, NULL}};
    settings_form *shown = state;
    canvas *page = &app->page;
    rect view, panel;
    layout_split((rect){0, 0, page->cols, page->rows - 3}, &view, &panel);
    if (panel.cols < NARROWEST_MENU)
        panel = (rect){page->cols - NARROWEST_MENU, 0, NARROWEST_MENU, page->rows};
    const rect items = {panel.x, 1, meiro_min(panel.cols, WIDEST_MENU), page->rows - 3};
    const rect example = example_area(panel, items, shown->rows.count);
    const int row = shown->rows.chosen;
    if (example.rows == 0 && (row == SETTING_MAP || row == SETTING_BEARING))
        example_map_draw(app, (rect){view.x, 0, panel.x - view.x - 1, page->rows - 2});
    else
        shown->preview->draw(app, shown->preview->state, view);
    canvas_fill(page, panel, ' ', INK_PLAIN);
    if (example.rows > 0)
        example_map_draw(app, example);
    canvas_print(page, panel.x + 1, 0, INK_BOLD, "Settings");
    menu_draw(app, &shown->rows, items, 2);
    if (*shown->trouble.cause)
        canvas_print(page, 0, page->rows - 2, INK_REVERSE, "Not kept: %s", shown->trouble.cause);
    hints_draw_below(app, hints);
}

static void adjust(settings_form *shown, setting which, bool forward)
{
    const setting_row *row = &setting_table[which];
    config *chosen = &shown->app->config;
    int *value = &chosen->settings.value[which];
    if (*value == (forward ? row->most : row->least))
        *value = forward ? row->least : row->most;
    else if (forward)
        *value += row->step - *value % row->step;
    else
        *value -= 1 + (*value - 1) % row->step;
    ui_apply_settings(shown->app);
    if (shown->preview->changed)
        shown->preview->changed(shown->preview->state);
    *shown->trouble.cause = '\0';
    settings_file_keep(chosen, which, &shown->trouble);
    if (which == SETTING_BOARD)
        today_apply_setting(&chosen->settings, &shown->trouble);
}

bool settings_screen(ui *app, const settings_preview *preview, meiro_recipe *recipe)
{
    settings_form shown = {.app = app, .preview = preview};
    shown.rows = (menu){
        .count = recipe ? ROW_NEW_MAZE + 1 : SETTING_COUNT, .row = row_of_form, .context = &shown};
    shown.size.recipe = recipe ? *recipe : meiro_recipe_default(0);
    const screen own = {ON_MENU, draw_form, &shown, NULL, help};
    while (!app->leaving) {
        input got = ui_next(app, &own, TERM_FOREVER);
        got.action = menu_steer(&shown.rows, got);
        const int row = shown.rows.chosen;
        const bool chosen = got.action == ACTION_CHOOSE,
                   sizing = row >= SETTING_COUNT && row < ROW_NEW_MAZE;
        meiro_error error;
        maze_options_edit(&shown.size,
                          sizing ? (maze_option)(row - SETTING_COUNT) : MAZE_OPTION_COUNT, got);
        if (got.action == ACTION_CANCEL)
            break;
        if (row < SETTING_COUNT) {
            if (chosen || got.action == ACTION_CURSOR_LEFT || got.action == ACTION_CURSOR_RIGHT)
                adjust(&shown, (setting)row, got.action != ACTION_CURSOR_LEFT);
        } else if (chosen && sizing) {
            shown.rows.chosen += got.item == NO_ITEM;
        } else if (chosen && !meiro_recipe_check(&shown.size.recipe, &error)) {
            dialog_fail(app, &own, "New maze", &error);
        } else if (chosen && recipe) {
            *recipe = shown.size.recipe;
            return true;
        }
    }
    return false;
}
