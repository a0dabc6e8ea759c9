#include "ui/widget/recipe.h"

#include "core/random.h"
#include "ui/widget/dialog.h"

#include <inttypes.h>
#include <time.h>

static const struct {
    const char *label, *help;
    uint64_t least, most;
} fields[RECIPE_FIELDS] = {
    [RECIPE_X] = {"X", "cells from west to east; type a number", 1, MEIRO_MAX_SIDE},
    [RECIPE_Y] = {"Y", "cells from north to south; type a number", 1, MEIRO_MAX_SIDE},
    [RECIPE_Z] = {"Z", "levels; type a number", 1, MEIRO_MAX_SIDE},
    [RECIPE_SEED] = {"seed", "the same seed gives the same maze", 0, UINT64_MAX},
    [RECIPE_ALGORITHM] = {"algorithm", "", 0, 0},
    [RECIPE_LOOPS] = {"loops", "percent of dead ends to open", 0, 100},
};

uint64_t recipe_fresh_seed(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    meiro_random random = {(uint64_t)now.tv_sec << 30 | (uint64_t)now.tv_nsec};
    return meiro_random_below(&random, 1000000);
}

uint64_t recipe_todays_seed(void)
{
    const time_t now = time(NULL);
    struct tm date;
    gmtime_r(&now, &date);
    const int digits = (date.tm_year + 1900) * 10000 + (date.tm_mon + 1) * 100 + date.tm_mday;
    return (uint64_t)digits;
}

phrase recipe_quirks(const meiro_recipe *recipe)
{
    phrase words = {""};
    if (recipe->vertical != MEIRO_DEFAULT_WEIGHT)
        phrase_add(&words, ", vertical %d", recipe->vertical);
    if (recipe->straight != MEIRO_DEFAULT_WEIGHT)
        phrase_add(&words, ", straight %d", recipe->straight);
    if (recipe->loops)
        phrase_add(&words, ", loops %d", recipe->loops);
    return words;
}

phrase recipe_name(const meiro_recipe *recipe)
{
    phrase words = words_size(recipe->size);
    phrase_add(&words, " seed %" PRIu64, recipe->seed);
    if (recipe->generator != meiro_generator_at(0))
        phrase_add(&words, ", %s", recipe->generator->name);
    phrase_add(&words, "%s", recipe_quirks(recipe).text);
    return words;
}

static uint64_t number_of(const meiro_recipe *recipe, recipe_field field)
{
    const int32_t numbers[RECIPE_FIELDS] = {recipe->size.x, recipe->size.y,
                                            recipe->size.z, [RECIPE_LOOPS] = recipe->loops};
    return field == RECIPE_SEED ? recipe->seed : (uint64_t)numbers[field];
}

static void set_number(meiro_recipe *recipe, recipe_field field, uint64_t number)
{
    int32_t *const sides[] = {&recipe->size.x, &recipe->size.y, &recipe->size.z};
    if (field == RECIPE_SEED)
        recipe->seed = number;
    else if (field == RECIPE_LOOPS)
        recipe->loops = (int)number;
    else
        *sides[field] = (int32_t)number;
}

menu_row recipe_row(const meiro_recipe *recipe, recipe_field field)
{
    menu_row row = {.adjustable = true};
    phrase_add(&row.label, "%s", fields[field].label);
    if (field == RECIPE_ALGORITHM)
        phrase_add(&row.value, "%s", recipe->generator->name);
    else
        phrase_add(&row.value, "%" PRIu64, number_of(recipe, field));
    phrase_add(&row.help, "%s",
               field == RECIPE_ALGORITHM ? recipe->generator->help : fields[field].help);
    return row;
}

static void step_generator(meiro_recipe *recipe, bool forward)
{
    size_t count = 1, index = 0;
    for (; meiro_generator_at(count); count++)
        if (meiro_generator_at(count) == recipe->generator)
            index = count;
    recipe->generator = meiro_generator_at((index + (forward ? 1 : count - 1)) % count);
    recipe->vertical = recipe->straight = MEIRO_DEFAULT_WEIGHT;
}

void recipe_edit(recipe_editor *editor, recipe_field field, input got)
{
    const bool less = got.action == ACTION_CURSOR_LEFT, more = got.action == ACTION_CURSOR_RIGHT;
    const bool digit = got.key >= '0' && got.key <= '9', typing = editor->typing;
    editor->typing = digit || got.key == KEYCODE_BACKSPACE;
    if (field == RECIPE_ALGORITHM && (less || more))
        step_generator(&editor->recipe, more);
    if (field == RECIPE_ALGORITHM || field >= RECIPE_FIELDS)
        return;
    uint64_t number = number_of(&editor->recipe, field);
    const uint64_t most = fields[field].most, units = (uint64_t)(got.key - '0');
    if (digit && !typing)
        number = units;
    else if (digit)
        number = number > (most - units) / 10 ? most : number * 10 + units;
    else if (got.key == KEYCODE_BACKSPACE)
        number /= 10;
    else
        number = number + (more && number < most) - (less && number > fields[field].least);
    set_number(&editor->recipe, field, number);
}

typedef struct form {
    recipe_editor editor;
    recipe_field first, last;
} form;

static menu_row row_of_form(const void *context, int index)
{
    const form *asked = context;
    const recipe_field field = asked->first + (recipe_field)index;
    return field <= asked->last ? recipe_row(&asked->editor.recipe, field)
                                : (menu_row){.label = {"OK"}};
}

bool recipe_ask(ui *app, const screen *under, const char *title, meiro_recipe *recipe,
                recipe_field first, recipe_field last)
{
    form asked = {{*recipe, false}, first, last};
    dialog box = {under,
                  title,
                  NULL,
                  3,
                  {.count = (int)(last - first) + 2, .row = row_of_form, .context = &asked}};
    for (input got; (got = dialog_next(app, &box)).action != ACTION_CANCEL;) {
        const recipe_field field = first + (recipe_field)box.choices.chosen;
        recipe_edit(&asked.editor, field <= last ? field : RECIPE_FIELDS, got);
        /* A click on a field only chooses it. */
        if (got.action != ACTION_CHOOSE || (got.item != NO_ITEM && field <= last))
            continue;
        meiro_error error;
        if (meiro_recipe_check(&asked.editor.recipe, &error)) {
            *recipe = asked.editor.recipe;
            return true;
        }
        dialog_fail(app, under, title, &error);
    }
    return false;
}
