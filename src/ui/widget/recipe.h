/* Choosing what maze to make. */
#ifndef MEIRO_UI_WIDGET_RECIPE_H
#define MEIRO_UI_WIDGET_RECIPE_H

#include "core/generate.h"
#include "ui/widget/menu.h"

typedef enum recipe_field {
    RECIPE_X,
    RECIPE_Y,
    RECIPE_Z,
    RECIPE_SEED,
    RECIPE_ALGORITHM,
    RECIPE_LOOPS,
    RECIPE_FIELDS
} recipe_field;

/* All zeros but for the recipe. */
typedef struct recipe_editor {
    meiro_recipe recipe;
    bool typing; /* the last key was a digit of the field's value */
} recipe_editor;

/* A seed that differs from call to call, and is short enough to type. */
uint64_t recipe_fresh_seed(void);

/* The seed of today's games, the same the world over: the date in UTC, as 20270102. */
uint64_t recipe_todays_seed(void);

/* The weights and loops that are not the defaults: ", vertical 0, loops 9". Mostly empty. */
phrase recipe_quirks(const meiro_recipe *recipe);

/* "7x7x3 seed 1987", and after a comma whatever else tells its maze apart. */
phrase recipe_name(const meiro_recipe *recipe);

menu_row recipe_row(const meiro_recipe *recipe, recipe_field field);

/* Applies cursor-left, cursor-right, a digit or Backspace. Give it every input, to end typing. */
void recipe_edit(recipe_editor *editor, recipe_field field, input got);

/* A dialog of the fields from `first` to `last`. True once it is confirmed with a good recipe. */
bool recipe_ask(ui *app, const screen *under, const char *title, meiro_recipe *recipe,
                recipe_field first, recipe_field last);

#endif
