#include "ui/widget/maze_options.h"

#include "core/random.h"
#include "ui/widget/dialog.h"

#include <inttypes.h>
#include <string.h>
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
    [MAZE_OPTION_DIFFICULTY] = {"difficulty", "for its size; any is the seed's own maze", 0,
                                MEIRO_HARD},
};

uint64_t seed_random(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    meiro_random random = {(uint64_t)now.tv_sec << 30 | (uint64_t)now.tv_nsec};
    return meiro_random_below(&random, 1000000);
}

void seed_renew(meiro_recipe *recipe)
{
    meiro_recipe normal = *recipe;
    normal.seed = recipe->seed = seed_random();
    normal.difficulty = MEIRO_NORMAL;
    /* If this fails, so does carving the maze, which reports it. */
    if (recipe->difficulty == MEIRO_ANY_DIFFICULTY)
        meiro_choose_seed(&normal, &recipe->seed, NULL, &(meiro_error){0});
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
        recipe->size.x, recipe->size.y, recipe->size.z, [MAZE_OPTION_LOOPS] = recipe->loops,
        [MAZE_OPTION_DIFFICULTY] = (int32_t)recipe->difficulty};
    return field == MAZE_OPTION_SEED ? recipe->seed : (uint64_t)numbers[field];
}

static void set_number(meiro_recipe *recipe, maze_option field, uint64_t number)
{
    int32_t *const sides[] = {&recipe->size.x, &recipe->size.y, &recipe->size.z};
    if (field == MAZE_OPTION_SEED)
        recipe->seed = number;
    else if (field == MAZE_OPTION_LOOPS)
        recipe->loops = (int)number;
    else if (field == MAZE_OPTION_DIFFICULTY)
        recipe->difficulty = (meiro_difficulty)number;
    else
        *sides[field] = (int32_t)number;
}

static bool is_number(maze_option field)
{
    return field != MAZE_OPTION_ALGORITHM && field != MAZE_OPTION_DIFFICULTY;
}

menu_row maze_options_row(const meiro_recipe *recipe, maze_option field)
{
    menu_row row = {.adjustable = true, .takes_digits = is_number(field)};
    phrase_add(&row.label, "%s", fields[field].label);
    if (field == MAZE_OPTION_ALGORITHM)
        phrase_add(&row.value, "%s", recipe->generator->name);
    else if (field == MAZE_OPTION_DIFFICULTY)
        phrase_add(&row.value, "%s", meiro_difficulty_name(recipe->difficulty));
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
    if (field == MAZE_OPTION_ALGORITHM || field >= MAZE_OPTION_COUNT ||
        (editor->typing && !is_number(field)))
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

/* The fields from `first` to `last`, then a row for the rock unless `shape` is NULL, and OK. */
typedef struct form {
    maze_options_editor editor;
    maze_option first, last;
    const meiro_maze *shape;
} form;

static int field_count(const form *asked)
{
    return (int)(asked->last - asked->first) + 1;
}

static bool is_rock_row(const form *asked, int index)
{
    return asked->shape && index == field_count(asked);
}

static menu_row row_of_form(const void *context, int index)
{
    const form *asked = context;
    const meiro_recipe *recipe = &asked->editor.recipe;
    if (index < field_count(asked))
        return maze_options_row(recipe, asked->first + (maze_option)index);
    if (is_rock_row(asked, index))
        return (menu_row){.label = {"rock"},
                          .value = phrase_of(recipe->mask ? "keep" : "carve"),
                          .adjustable = true,
                          .help = {"keep the maze's shape, or carve its whole box"}};
    return (menu_row){.label = {"OK"}};
}

static bool ask(ui *app, const screen *under, const char *title, meiro_recipe *recipe, form asked)
{
    const int ok_row = field_count(&asked) + (asked.shape != NULL);
    meiro_recipe *edited = &asked.editor.recipe;
    *edited = *recipe;
    dialog box = {
        under, title, NULL, 3, {.count = ok_row + 1, .row = row_of_form, .context = &asked}};
    for (input got; (got = dialog_next(app, &box)).action != ACTION_CANCEL;) {
        const int row = box.choices.chosen;
        maze_options_edit(
            &asked.editor,
            row < field_count(&asked) ? asked.first + (maze_option)row : MAZE_OPTION_COUNT, got);
        if (is_rock_row(&asked, row) &&
            (got.action == ACTION_CURSOR_LEFT || got.action == ACTION_CURSOR_RIGHT))
            edited->mask = edited->mask ? NULL : asked.shape;
        /* A click on a field only chooses it. */
        if (got.action != ACTION_CHOOSE || (got.item != NO_ITEM && row != ok_row))
            continue;
        meiro_error error;
        if (meiro_recipe_check(edited, &error)) {
            *recipe = *edited;
            return true;
        }
        dialog_fail(app, under, title, &error);
    }
    return false;
}

bool maze_options_ask(ui *app, const screen *under, const char *title, meiro_recipe *recipe,
                      maze_option first, maze_option last)
{
    return ask(app, under, title, recipe, (form){.first = first, .last = last});
}

bool maze_options_ask_fill(ui *app, const screen *under, const char *title, meiro_recipe *recipe,
                           const meiro_maze *maze)
{
    return ask(app, under, title, recipe,
               (form){.first = MAZE_OPTION_SEED,
                      .last = MAZE_OPTION_LOOPS,
                      .shape = memchr(maze->open, 0, maze->cells) ? maze : NULL});
}
