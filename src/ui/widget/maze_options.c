#include "ui/widget/maze_options.h"

#include "core/random.h"
#include "ui/widget/dialog.h"

#include <inttypes.h>
#include <time.h>

static const struct {
    const char *label, *help;
    uint64_t least, most;
} fields[MAZE_OPTION_COUNT] = {
    [MAZE_OPTION_X] = {"X", "cells from west to east; type a number", 1, MEIRO_MAX_SIDE},
    [MAZE_OPTION_Y] = {"Y", "cells from north to south; type a number", 1, MEIRO_MAX_SIDE},
    [MAZE_OPTION_Z] = {"Z", "levels; type a number", 1, MEIRO_MAX_SIDE},
    [MAZE_OPTION_SEED] = {"seed", "the same seed gives the same maze", 0, UINT64_MAX},
    [MAZE_OPTION_ALGORITHM] = {"algorithm", "", 0, 0},
    [MAZE_OPTION_LOOPS] = {"loops", "percent of dead ends to open", 0, 100},
};

uint64_t seed_random(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    meiro_random random = {(uint64_t)now.tv_sec << 30 | (uint64_t)now.tv_nsec};
    return meiro_random_below(&random, 1000000);
}

uint64_t seed_of_today(void)
{
    const time_t now = time(NULL);
    struct tm date;
    gmtime_r(&now, &date);
    const int digits = (date.tm_year + 1900) * 10000 + (date.tm_mon + 1) * 100 + date.tm_mday;
    return (uint64_t)digits;
}

static uint64_t number_of(const meiro_recipe *recipe, maze_option field)
{
    const int32_t numbers[MAZE_OPTION_COUNT] = {
        recipe->size.x, recipe->size.y, recipe->size.z, [MAZE_OPTION_LOOPS] = recipe->loops};
    return field == MAZE_OPTION_SEED ? recipe->seed : (uint64_t)numbers[field];
}

static void set_number(meiro_recipe *recipe, maze_option field, uint64_t number)
{
    int32_t *const sides[] = {&recipe->size.x, &recipe->size.y, &recipe->size.z};
    if (field == MAZE_OPTION_SEED)
        recipe->seed = number;
    else if (field == MAZE_OPTION_LOOPS)
        recipe->loops = (int)number;
    else
        *sides[field] = (int32_t)number;
}

menu_row maze_options_row(const meiro_recipe *recipe, maze_option field)
{
    menu_row row = {.adjustable = true, .takes_digits = field != MAZE_OPTION_ALGORITHM};
    phrase_add(&row.label, "%s", fields[field].label);
    if (field == MAZE_OPTION_ALGORITHM)
        phrase_add(&row.value, "%s", recipe->generator->name);
    else
        phrase_add(&row.value, "%" PRIu64, number_of(recipe, field));
    phrase_add(&row.help, "%s",
               field == MAZE_OPTION_ALGORITHM ? recipe->generator->help : fields[field].help);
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

void maze_options_edit(maze_options_editor *editor, maze_option field, input got)
{
    const bool less = got.action == ACTION_CURSOR_LEFT, more = got.action == ACTION_CURSOR_RIGHT;
    const bool digit = got.key >= '0' && got.key <= '9', typing = editor->typing;
    editor->typing = digit || got.key == KEYCODE_BACKSPACE;
    if (field == MAZE_OPTION_ALGORITHM && (less || more))
        step_generator(&editor->recipe, more);
    if (field == MAZE_OPTION_ALGORITHM || field >= MAZE_OPTION_COUNT)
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
    maze_options_editor editor;
    maze_option first, last;
} form;

static menu_row row_of_form(const void *context, int index)
{
    const form *asked = context;
    const maze_option field = asked->first + (maze_option)index;
    return field <= asked->last ? maze_options_row(&asked->editor.recipe, field)
                                : (menu_row){.label = {"OK"}};
}

bool maze_options_ask(ui *app, const screen *under, const char *title, meiro_recipe *recipe,
                      maze_option first, maze_option last)
{
    form asked = {{*recipe, false}, first, last};
    dialog box = {under,
                  title,
                  NULL,
                  3,
                  {.count = (int)(last - first) + 2, .row = row_of_form, .context = &asked}};
    for (input got; (got = dialog_next(app, &box)).action != ACTION_CANCEL;) {
        const maze_option field = first + (maze_option)box.choices.chosen;
        maze_options_edit(&asked.editor, field <= last ? field : MAZE_OPTION_COUNT, got);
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
