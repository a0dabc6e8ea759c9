#include "ui/walk/new_maze.h"

#include "ui/widget/dialog.h"
#include "ui/widget/maze_options.h"

static const struct {
    const char *name;
    meiro_point size;
} sizes[] = {
    {"Small", {5, 5, 2}}, {"Medium", {7, 7, 3}}, {"Large", {11, 11, 5}}, {"Huge", {15, 15, 15}}};

enum { ROW_CUSTOM = sizeof sizes / sizeof sizes[0], ROW_DIFFICULTY, ROWS };

static menu_row row_of_dialog(const void *difficulty, int index)
{
    if (index < ROW_CUSTOM)
        return (menu_row){
            .label = phrase_of("%-8s%s", sizes[index].name, words_size(sizes[index].size).text)};
    if (index == ROW_CUSTOM)
        return (menu_row){.label = {"Custom..."}};
    return (menu_row){
        .label = {"Difficulty"},
        .value = phrase_of("%s", meiro_difficulty_name(*(const meiro_difficulty *)difficulty)),
        .adjustable = true};
}

/* Returns a row other than ROW_DIFFICULTY, or DIALOG_CANCELLED. Left and right work on any row. */
static int choose(ui *app, const screen *under, meiro_difficulty *difficulty)
{
    dialog box = {
        under, "New maze", NULL, 0, {.count = ROWS, .row = row_of_dialog, .context = difficulty}};
    for (action what; (what = dialog_next(app, &box).action) != ACTION_CANCEL;) {
        if (what == ACTION_CHOOSE && box.choices.chosen != ROW_DIFFICULTY)
            return box.choices.chosen;
        if (what == ACTION_CURSOR_RIGHT || what == ACTION_CHOOSE)
            *difficulty = *difficulty == MEIRO_HARD ? MEIRO_EASY : *difficulty + 1;
        else if (what == ACTION_CURSOR_LEFT)
            *difficulty = *difficulty == MEIRO_EASY ? MEIRO_HARD : *difficulty - 1;
    }
    return DIALOG_CANCELLED;
}

bool new_maze_ask(ui *app, const screen *under, meiro_recipe *recipe)
{
    meiro_difficulty difficulty = MEIRO_NORMAL;
    const int row = choose(app, under, &difficulty);
    if (row == DIALOG_CANCELLED)
        return false;
    *recipe = meiro_recipe_default(0);
    /* seed_renew finds a normal maze's own seed, which is all that a friend needs to play it too.
     */
    recipe->difficulty = difficulty == MEIRO_NORMAL ? MEIRO_ANY_DIFFICULTY : difficulty;
    if (row < ROW_CUSTOM)
        recipe->size = sizes[row].size;
    seed_renew(recipe);
    return row < ROW_CUSTOM ||
           maze_options_ask(app, under, "New maze", recipe, MAZE_OPTION_X, MAZE_OPTION_DIFFICULTY);
}
