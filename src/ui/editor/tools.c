#include "ui/editor/tools.h"

#include "game/quest/mark.h"
#include "ui/editor/file.h"
#include "ui/editor/play_test.h"
#include "ui/widget/dialog.h"
#include "ui/widget/hints.h"
#include "ui/widget/maze_options.h"
#include "ui/widget/meter.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* The actions that are always the same command. */
static const struct {
    action what;
    edit_command command;
} plain[] = {
    {ACTION_CURSOR_UP, {EDIT_MOVE, .dir = MEIRO_NORTH}},
    {ACTION_CURSOR_RIGHT, {EDIT_MOVE, .dir = MEIRO_EAST}},
    {ACTION_CURSOR_DOWN, {EDIT_MOVE, .dir = MEIRO_SOUTH}},
    {ACTION_CURSOR_LEFT, {EDIT_MOVE, .dir = MEIRO_WEST}},
    {ACTION_CLIMB_UP, {EDIT_MOVE, .dir = MEIRO_UP}},
    {ACTION_CLIMB_DOWN, {EDIT_MOVE, .dir = MEIRO_DOWN}},
    {ACTION_WALL_NORTH, {EDIT_WALL, .dir = MEIRO_NORTH}},
    {ACTION_WALL_EAST, {EDIT_WALL, .dir = MEIRO_EAST}},
    {ACTION_WALL_SOUTH, {EDIT_WALL, .dir = MEIRO_SOUTH}},
    {ACTION_WALL_WEST, {EDIT_WALL, .dir = MEIRO_WEST}},
    {ACTION_SHAFT_UP, {EDIT_WALL, .dir = MEIRO_UP}},
    {ACTION_SHAFT_DOWN, {EDIT_WALL, .dir = MEIRO_DOWN}},
    {ACTION_LOOK_LEFT, {EDIT_TURN, .rotation = MEIRO_TURN_LEFT}},
    {ACTION_LOOK_RIGHT, {EDIT_TURN, .rotation = MEIRO_TURN_RIGHT}},
    {ACTION_PITCH_UP, {EDIT_TURN, .rotation = MEIRO_PITCH_UP}},
    {ACTION_PITCH_DOWN, {EDIT_TURN, .rotation = MEIRO_PITCH_DOWN}},
    {ACTION_PLACE_START, {EDIT_MARK, .mark = MEIRO_START}},
    {ACTION_PLACE_GOAL, {EDIT_MARK, .mark = MEIRO_GOAL}},
    {ACTION_ERASE, {EDIT_MARK, .mark = MEIRO_NO_MARK}},
    {ACTION_ROCK, {.verb = EDIT_ROCK}},
    {ACTION_UNDO, {.verb = EDIT_UNDO}},
    {ACTION_REDO, {.verb = EDIT_REDO}},
};

static edit *work_of(const tools *state)
{
    return &state->shown->open.work;
}

/* If the command is refused, the message line says why. */
static bool run_command(tools *state, edit_command command)
{
    editor_view *shown = state->shown;
    const size_t before = work_of(state)->done;
    const bool solved = shown->solved;
    meter bar;
    meiro_error error;
    /* The meter redraws the view while the maze changes, so `route` must not be used. */
    shown->solved = false;
    const bool done =
        edit_do(work_of(state), &command, meter_start(&bar, state->app, state->own), &error);
    shown->solved = solved && work_of(state)->done == before;
    if (done)
        return true;
    phrase_add(&shown->message, "%s.", words_capital(error.cause).text);
    if (command.dir == MEIRO_UP)
        hints_mention(state->app, &shown->message, " ", ACTION_ADD_LEVEL, " adds one.");
    return false;
}

/* The marks in the order of the dialog. The goal has a key of its own. */
typedef struct mark_list {
    int count;
    char symbols[CHAR_MAX];
} mark_list;

static menu_row row_of_mark(const void *context, int index)
{
    const quest_mark mark = quest_mark_find(((const mark_list *)context)->symbols[index]);
    menu_row row = {0};
    phrase_add(&row.label, "%c  %s", mark.letter, mark.name);
    phrase_add(&row.help, "%s", mark.lore);
    return row;
}

static void place_mark(tools *state)
{
    mark_list marks = {0};
    for (int i = 0; quest_mark_at(i).symbol && marks.count < CHAR_MAX; i++)
        if (quest_mark_at(i).symbol != MEIRO_GOAL)
            marks.symbols[marks.count++] = quest_mark_at(i).symbol;
    dialog box = {.under = state->own,
                  .title = "Place a quest mark",
                  .help_rows = 4,
                  .choices = {.count = marks.count,
                              .row = row_of_mark,
                              .context = &marks,
                              .chosen = state->last_mark}};
    const int row = dialog_run(state->app, &box);
    if (row == DIALOG_CANCELLED)
        return;
    state->last_mark = row;
    run_command(state, (edit_command){EDIT_MARK, .mark = marks.symbols[row]});
}

static void add_level(tools *state)
{
    meiro_point size = work_of(state)->maze->size;
    size.z++;
    if (run_command(state, (edit_command){EDIT_RESIZE, .size = size})) {
        phrase_add(&state->shown->message, "Level %d is on top.", size.z - 1);
        hints_mention(state->app, &state->shown->message, " ", ACTION_CLIMB_UP, " goes up.");
    }
}

static void fill(tools *state)
{
    const meiro_maze *maze = work_of(state)->maze;
    meiro_recipe recipe = meiro_recipe_default(seed_random());
    recipe.size = maze->size;
    recipe.mask = edit_has_shape(maze) ? maze : NULL;
    if (maze_options_ask_fill(state->app, state->own, "Replace all the walls", &recipe, maze))
        run_command(state, (edit_command){EDIT_FILL, .recipe = recipe});
}

static void resize(tools *state)
{
    meiro_recipe recipe = meiro_recipe_default(0);
    recipe.size = work_of(state)->maze->size;
    const size_t marks = work_of(state)->maze->mark_count;
    if (maze_options_ask(state->app, state->own, "Resize", &recipe, MAZE_OPTION_X, MAZE_OPTION_Z))
        run_command(state, (edit_command){EDIT_RESIZE, .size = recipe.size});
    /* The marks that were cut off may have been off the screen. */
    if (work_of(state)->maze->mark_count < marks) {
        phrase_add(&state->shown->message, "That cut off %s.",
                   words_count(marks - work_of(state)->maze->mark_count, "mark").text);
        hints_mention(state->app, &state->shown->message, " ", ACTION_UNDO, " undoes it.");
    }
}

static void retitle(tools *state)
{
    char title[MEIRO_TITLE_SIZE];
    memcpy(title, work_of(state)->maze->title, sizeof title);
    if (dialog_ask(state->app, state->own, "The maze's title", title, sizeof title))
        run_command(state, (edit_command){EDIT_TITLE, .title = title});
}

static void use_action(tools *state, action what)
{
    editor_view *shown = state->shown;
    for (size_t i = 0; i < sizeof plain / sizeof plain[0]; i++) {
        if (plain[i].what != what)
            continue;
        edit_command command = plain[i].command;
        if (command.verb == EDIT_MOVE && shown->carving)
            command.verb = EDIT_CARVE;
        run_command(state, command);
    }
    switch (what) {
    case ACTION_WALL_AHEAD:
    case ACTION_DESIGN:
        run_command(state, (edit_command){what == ACTION_DESIGN ? EDIT_DESIGN : EDIT_WALL,
                                          .dir = work_of(state)->cursor.orientation.facing});
        break;
    case ACTION_CARVE:
        shown->carving = !shown->carving;
        break;
    case ACTION_PLACE:
        place_mark(state);
        break;
    case ACTION_ADD_LEVEL:
        add_level(state);
        break;
    case ACTION_RESIZE:
        resize(state);
        break;
    case ACTION_FILL:
        fill(state);
        break;
    case ACTION_RETITLE:
        retitle(state);
        break;
    case ACTION_PLAY_TEST:
        play_test_run(state->app, state->own, work_of(state)->maze);
        break;
    case ACTION_SAVE:
    case ACTION_SAVE_AS:
        if (editor_file_write(state->app, state->own, &shown->open, what == ACTION_SAVE_AS))
            phrase_add(&shown->message, "Wrote %s.", editor_file_name(&shown->open));
        break;
    default:
        break;
    }
}

/* A pointer may skip cells, so this carves all the way there. One drag is one undo. */
static void carve_to(tools *state, meiro_cell cell)
{
    const edit *work = work_of(state);
    const meiro_point to = meiro_maze_point(work->maze, cell);
    for (bool going = true; going;) {
        const meiro_point at = meiro_maze_point(work->maze, work->cursor.cell);
        const int east = to.x - at.x, south = to.y - at.y;
        if (!east && !south)
            return;
        const meiro_dir dir = abs(east) > abs(south) ? (east > 0 ? MEIRO_EAST : MEIRO_WEST)
                                                     : (south > 0 ? MEIRO_SOUTH : MEIRO_NORTH);
        state->pressed_edges = 0;
        going = run_command(
            state, (edit_command){EDIT_CARVE, work->done != state->done_at_press, .dir = dir});
    }
}

static void use_pointer(tools *state, input got)
{
    editor_view *shown = state->shown;
    meiro_faces edges = 0;
    const meiro_cell cell = slice_cell_at(&shown->map, got.x, got.y, &edges);
    if (got.kind == INPUT_PRESS) {
        shown->dragging =
            cell != MEIRO_NO_CELL && run_command(state, (edit_command){EDIT_JUMP, .cell = cell});
        state->pressed_edges = edges;
        state->done_at_press = work_of(state)->done;
    } else if (got.kind == INPUT_DRAG && cell != MEIRO_NO_CELL && !edges) {
        carve_to(state, cell);
    } else if (got.kind == INPUT_RELEASE) {
        shown->dragging = false;
        for (meiro_dir dir = MEIRO_NORTH; cell != MEIRO_NO_CELL && dir <= MEIRO_WEST; dir++)
            if (state->pressed_edges == meiro_face(dir))
                run_command(state, (edit_command){EDIT_WALL, .dir = dir});
    }
}

void tools_use(tools *state, input got)
{
    editor_view *shown = state->shown;
    const bool held = got.kind == INPUT_DRAG || got.kind == INPUT_RELEASE;
    if (got.kind == INPUT_TIME || (held && !shown->dragging))
        return;
    shown->message = (phrase){""};
    /* A key ends a drag, since it may replace the maze that the map was drawn from. */
    shown->dragging = held;
    if (held || got.kind == INPUT_PRESS)
        use_pointer(state, got);
    else if (got.kind == INPUT_WHEEL)
        run_command(
            state, (edit_command){EDIT_MOVE, .dir = got.key == KEYCODE_UP ? MEIRO_UP : MEIRO_DOWN});
    else
        use_action(state, got.action);
}
