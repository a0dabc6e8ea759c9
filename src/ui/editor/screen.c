#include "ui/editor/screen.h"

#include "store/save_list.h"
#include "ui/editor/file.h"
#include "ui/editor/file_identity.h"
#include "ui/editor/tools.h"
#include "ui/session.h"
#include "ui/widget/dialog.h"
#include "ui/widget/file_prompt.h"
#include "ui/widget/hints.h"
#include "ui/widget/maze_options.h"
#include "ui/widget/meter.h"

#include <stdio.h>
#include <string.h>

enum { INPUT_CHECK_MS = 8 };

static const char help[] =
    "The cursor passes through walls and faces the way it last moved. While carving, it opens the "
    "walls, floors and ceilings that it passes. A cell with six walls is rock, shown as #.\n\n"
    "Click a cell to go there, or a wall to toggle it, and drag to carve. The wheel changes level."
    "\n\nU, D and X are shafts. A small s or g (in a quest, ! or ?) is where play would put a "
    "missing start or goal. A * after the name means that there are edits to write; they are safe "
    "until then.";

typedef struct editor {
    ui *app;
    editor_view shown;
    screen own;
    autosave saving;
    session open;
    input waiting; /* the input that interrupted solving */
    int64_t next_input_check;
} editor;

static void label_edits(const void *state, save_label *label)
{
    snprintf(label->title, sizeof label->title, "Editing %.100s", editor_file_name(state));
    snprintf(label->progress, sizeof label->progress, "not written");
}

static void prepare(editor *run, ui *app)
{
    *run = (editor){
        .app = app,
        .own = {ON_EDIT, editor_view_draw, &run->shown, NULL, help},
        .saving = {.schema = &edit_schema, .labeller = label_edits, .state = &run->shown.open},
        .open = {.saving = &run->saving}};
}

/* A save exists only while there are edits that are not in the file. */
static void update_save(editor *run)
{
    const bool unsaved = edit_unsaved(&run->shown.open.work), held = run->app->game != NULL;
    if (unsaved && !held)
        session_begin(run->app, &run->open);
    else if (held && !unsaved)
        session_discard(run->app);
}

/* Solving a large maze goes on in the background, and any input interrupts it. */
static bool report_solving(void *context, const char *task, uint64_t done, uint64_t total)
{
    editor *run = context;
    (void)task;
    if (term_now() < run->next_input_check)
        return true;
    run->shown.percent = done < total ? (int)(100 * done / total) : 0;
    run->waiting = ui_next(run->app, &run->own, 0);
    run->next_input_check = term_now() + INPUT_CHECK_MS;
    return run->waiting.kind == INPUT_TIME;
}

static input next_input(editor *run)
{
    editor_view *shown = &run->shown;
    if (!shown->solved) {
        meiro_error error;
        meiro_maze *maze = shown->open.work.maze;
        shown->solved =
            edit_find_route(maze, &shown->route, &(meiro_progress){report_solving, run}, &error) &&
            quest_check_locks(maze, shown->route.start, shown->route.goal, &shown->lockout, &error);
        shown->percent = 0;
        if (!shown->solved && error.cancelled)
            return run->waiting;
        if (!shown->solved)
            phrase_add(&shown->message, "Cannot solve: %s.", error.cause);
    }
    return ui_next(run->app, &run->own, TERM_FOREVER);
}

/* Whether the edits are in their save, as of now. */
static bool stored(editor *run)
{
    return session_store(run->app);
}

/* Asks what becomes of unwritten edits, and returns whether to leave. */
static bool may_leave(editor *run)
{
    enum { WRITE, DISCARD, KEEP };
    ui *app = run->app;
    const ui_leaving way = app->leaving;
    app->leaving = UI_STAYING;
    const bool safe = stored(run);
    const int chosen = dialog_choose(
        app, &run->own, "The edits are not written",
        safe ? NULL : "They cannot be kept for later, since saves are failing.",
        LABELS("Write the file", "Discard the edits", safe ? "Keep them for later" : NULL));
    if (chosen == DISCARD ||
        (chosen == WRITE && editor_file_write(app, &run->own, &run->shown.open, false))) {
        session_discard(app);
    } else if (chosen != KEEP && !(app->leaving && (safe || term_read(0).kind == TERM_QUIT))) {
        /* Quitting again keeps the edits if it can, and a hang-up cannot be refused. */
        app->leaving = UI_STAYING;
        return false;
    }
    app->leaving = app->leaving ? app->leaving : way;
    return true;
}

static void edit_loop(editor *run)
{
    ui *app = run->app;
    tools tool_state = {.app = app, .own = &run->own, .shown = &run->shown};
    do {
        const input got = next_input(run);
        /* After a slow change, draw the maze at once instead of after solving it. */
        run->next_input_check = term_now() + INPUT_CHECK_MS;
        tools_use(&tool_state, got);
        update_save(run);
    } while (!app->leaving || (app->game && !may_leave(run)));
    if (app->game) {
        session_close(app);
        if (*run->saving.trouble.cause)
            editor_file_rescue(app, &run->shown.open);
    }
    edit_free(&run->shown.open.work);
}

/* The edits go to `file` from now on, unless that is NULL. */
static bool resume(ui *app, const char *path, const char *file)
{
    editor run;
    prepare(&run, app);
    if (!session_resume(app, &run.open, path))
        return false;
    char *target = run.shown.open.path;
    if (file)
        snprintf(target, sizeof run.shown.open.path, "%s", file);
    /* The whole path, since the menu shows only the file's name. */
    if (!hints_mention(app, &run.shown.message, "", ACTION_SAVE, " writes these edits to "))
        phrase_add(&run.shown.message, "These edits are for ");
    phrase_add(&run.shown.message, "%s", *target ? target : "a file.");
    edit_loop(&run);
    return true;
}

bool editor_screen_resume(ui *app, const char *path)
{
    return resume(app, path, NULL);
}

/* The text that offers the edits in a save, or an empty one if they are not to this file. */
static phrase offer_of(const save_entry *entry, const document *open)
{
    phrase text = {""};
    document earlier;
    if (strcmp(entry->kind, edit_schema.name) != 0 ||
        !save_peek(entry->path, &edit_file_schema, &earlier, &(meiro_error){0}) ||
        !file_is_same(&earlier, open))
        return text;
    phrase_add(&text, "%s",
               entry->status == SAVE_IN_USE ? "Another meiro is editing this file."
                                            : "Edits to this file were never written.");
    if (strcmp(earlier.path, open->path) != 0)
        phrase_add(&text, " It was opened as %s", earlier.path);
    return text;
}

/* Returns whether the player went on with earlier edits, or left. */
static bool offer_earlier(ui *app, const document *open)
{
    save_list saves;
    save_list_load(&saves, &(meiro_error){0});
    bool over = false;
    for (size_t i = 0; !over && i < saves.count; i++) {
        const save_entry *entry = &saves.entries[i];
        const phrase offer = offer_of(entry, open);
        if (!*offer.text)
            continue;
        const int chosen =
            dialog_choose(app, NULL, editor_file_name(open), offer.text,
                          LABELS("Go on with those edits", "Open the file, and keep them"));
        over = app->leaving || (chosen == 0 && resume(app, entry->path, open->path));
    }
    save_list_free(&saves);
    return over;
}

static phrase greeting(const ui *app, const document *open)
{
    phrase text = {""};
    if (*open->extras) {
        phrase_add(&text, "This file: %s.", open->extras);
        return text;
    }
    if (*open->path && !open->stamp)
        phrase_add(&text, "This is a new file. ");
    if (!hints_mention(app, &text, "Press ", ACTION_CARVE, " and move to carve, or drag."))
        phrase_add(&text, "Drag to carve.");
    return text;
}

void editor_screen_edit(ui *app, document *open)
{
    if (*open->path && offer_earlier(app, open)) {
        edit_free(&open->work);
        return;
    }
    editor run;
    prepare(&run, app);
    run.shown.open = *open;
    open->work = (edit){0};
    run.shown.message = greeting(app, open);
    edit_loop(&run);
}

void editor_screen_offer(ui *app, const screen *under)
{
    enum { BLANK, GENERATED, FROM_FILE };
    const int chosen =
        dialog_choose(app, under, "Editor", NULL,
                      LABELS("Carve a new maze", "Change a generated maze...", "Open a file..."));
    char path[PATH_MAX] = "";
    meiro_recipe recipe = meiro_recipe_default(seed_random());
    if (chosen == DIALOG_CANCELLED ||
        (chosen == GENERATED && !maze_options_ask(app, under, "Generate", &recipe, MAZE_OPTION_X,
                                                  MAZE_OPTION_DIFFICULTY)) ||
        (chosen == FROM_FILE && !file_prompt_ask(app, under, "Open which file?", path)))
        return;
    document open = {0};
    meter bar;
    meiro_error error;
    const meiro_progress *progress = meter_start(&bar, app, under);
    meiro_maze *fresh = chosen == GENERATED ? meiro_generate(&recipe, progress, &error) : NULL;
    char wall[SOURCE_WALL_SIZE] = "";
    bool opened;
    do
        opened = (fresh || chosen != GENERATED) &&
                 editor_file_open(&open, *path ? path : NULL, &(meiro_read_options){wall}, fresh,
                                  progress, &error);
    while (!opened && file_prompt_retry(app, under, &error, wall));
    if (opened)
        editor_screen_edit(app, &open);
    edit_free(&open.work);
}
