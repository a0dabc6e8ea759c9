#include "ui/editor/file.h"

#include "format/format.h"
#include "ui/editor/file_identity.h"
#include "ui/widget/dialog.h"
#include "ui/widget/file_prompt.h"
#include "ui/widget/meter.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { MOST_NAMES = 1000, LINES_PER_REPORT = 64 };

static const char *name_of(meiro_form form)
{
    if (form == MEIRO_OTHER_PICTURE)
        form = MEIRO_PNG; /* any picture will do, as check_form refuses them all */
    if (form == MEIRO_CELL_LIST)
        return "cell list";
    return form == MEIRO_MAZ ? "micromouse" : meiro_form_name(form);
}

bool editor_file_missing(const char *path)
{
    return access(path, F_OK) != 0 && errno == ENOENT;
}

const char *editor_file_name(const document *open)
{
    return *open->path ? file_base_name(open->path) : "new maze";
}

typedef struct lines {
    FILE *file;
    char *text;
    size_t capacity;
} lines;

/* The next line that has text, without a byte-order mark or spaces around it; "" at the end. */
static const char *next_line(lines *in)
{
    for (ssize_t end; (end = getline(&in->text, &in->capacity, in->file)) > 0;) {
        while (end > 0 && isspace((unsigned char)in->text[end - 1]))
            in->text[--end] = '\0';
        const char *text = in->text + strspn(in->text, " \xef\xbb\xbf");
        if (*text)
            return text;
    }
    return "";
}

static void lines_close(lines *in)
{
    if (in->file)
        fclose(in->file);
    free(in->text);
}

/* Compares with what has just been written to `ours`. */
static bool same_lines(lines *ours, lines *theirs, const meiro_progress *progress,
                       meiro_error *error)
{
    const uint64_t size = (uint64_t)ftello(ours->file);
    bool same = fseeko(ours->file, 0, SEEK_SET) == 0;
    for (size_t count = 1; same && !feof(ours->file); count++)
        same =
            strcasecmp(next_line(ours), next_line(theirs)) == 0 && !ferror(ours->file) &&
            (count % LINES_PER_REPORT ||
             meiro_progress_report(progress, "reading", (uint64_t)ftello(ours->file), size, error));
    return same;
}

/*
 * Sets `extras` if writing would change more than the edits. Readers pass over headers, labels and
 * routes, so the only sure test is to write the maze back and compare. What cannot be compared
 * counts as different. False if it was cancelled.
 */
static bool find_extras(document *open, meiro_form form, const meiro_progress *progress,
                        meiro_error *error)
{
    lines theirs = {.file = fopen(open->path, "rb")}, ours = {.file = tmpfile()};
    error->cancelled = false;
    if (!theirs.file || !ours.file ||
        !meiro_write(ours.file, open->work.maze, form, NULL, NULL, progress, error) ||
        !same_lines(&ours, &theirs, progress, error))
        snprintf(open->extras, sizeof open->extras, "writing would give it meiro's layout");
    lines_close(&theirs);
    lines_close(&ours);
    return !error->cancelled;
}

bool editor_file_open(document *open, const char *path, const meiro_read_options *options,
                      meiro_maze *fresh, const meiro_progress *progress, meiro_error *error)
{
    const bool exists = path && !fresh && !editor_file_missing(path);
    meiro_notice notice = {.form = path ? meiro_form_of_path(path) : MEIRO_DRAWN};
    const meiro_point size = {9, 7, notice.form == MEIRO_CSV ? 1 : 2};
    open->stamp = exists ? file_stamp(path) : 0;
    meiro_maze *maze = exists  ? meiro_load_with(path, options, &notice, progress, error)
                       : fresh ? fresh
                               : edit_blank(size, error);
    if (!maze)
        return false;
    edit_start(&open->work, maze);
    snprintf(open->form, sizeof open->form, "%s", name_of(notice.form));
    if (*notice.text)
        snprintf(open->extras, sizeof open->extras, "in reading it, meiro %.230s", notice.text);
    if (path && fresh)
        open->work.written = EDIT_UNREACHABLE;
    /* A pipe is no file to write back to. */
    if (!path || (exists && !open->stamp))
        return true;
    return file_resolve(path, open->path, error) &&
           (!exists || *open->extras || meiro_form_is_picture(notice.form) ||
            find_extras(open, notice.form, progress, error));
}

/* The path with ".maze" for its extension, numbered if that is taken. */
static void suggest_name(const char *like, const char *tag, char path[PATH_MAX])
{
    char stem[PATH_MAX];
    snprintf(stem, sizeof stem, "%s", *like ? like : "new");
    char *dot = strrchr(file_base_name(stem), '.');
    if (dot && dot != file_base_name(stem))
        *dot = '\0';
    const int most = PATH_MAX - 64;
    snprintf(path, PATH_MAX, "%.*s%.16s.maze", most, stem, tag);
    for (int number = 2; number < MOST_NAMES && access(path, F_OK) == 0; number++)
        snprintf(path, PATH_MAX, "%.*s%.16s-%d.maze", most, stem, tag, number);
}

typedef struct writing {
    ui *app;
    const screen *under;
    document *open;
    char path[PATH_MAX];
    meiro_form form;
} writing;

typedef enum next_step { GO_ON, ASK_NAME, GIVE_UP } next_step;

/* Warns, and offers another name as the default. `anyway` labels going on, or is NULL for none. */
static next_step warn(writing *job, const char *title, const char *why, const char *anyway)
{
    phrase text = {""};
    phrase_add(&text, "%.40s: %s.", file_base_name(job->path), why);
    const int chosen = dialog_choose(job->app, job->under, title, text.text,
                                     LABELS("Write it drawn, by another name", anyway));
    if (chosen == 0)
        suggest_name(job->path, "", job->path);
    return chosen == 0 ? ASK_NAME : chosen == 1 ? GO_ON : GIVE_UP;
}

/* Writes to /dev/null, to learn what the form would lose. */
static next_step check_form(writing *job)
{
    if (job->form == MEIRO_DRAWN)
        return GO_ON;
    if (meiro_form_is_picture(job->form))
        return warn(job, "The editor writes no pictures",
                    "meiro convert makes one from a maze file", NULL);
    meter bar;
    meiro_notice notice = {0};
    meiro_error error;
    const bool fits = meiro_save("/dev/null", job->open->work.maze, job->form, &notice,
                                 meter_start(&bar, job->app, job->under), &error);
    if (!fits)
        return error.cancelled ? GIVE_UP
                               : warn(job, "The form cannot hold this", error.cause, NULL);
    phrase why = {""};
    phrase_add(&why, "as %s, it would have %s", name_of(job->form), notice.text);
    return *notice.text ? warn(job, "The form would lose something", why.text, "Write it anyway")
                        : GO_ON;
}

static next_step check_file(writing *job, bool own)
{
    const document *open = job->open;
    if (access(job->path, F_OK) != 0)
        return GO_ON;
    if (!file_stamp(job->path))
        return warn(job, "That cannot be written", "it is not an ordinary file", NULL);
    if (!own)
        return warn(job, "That file exists", "what it holds would be lost", "Overwrite it");
    if (file_stamp(job->path) != open->stamp)
        return warn(job, "The file has changed on disk", "those changes would be lost",
                    "Overwrite it");
    return *open->extras
               ? warn(job, "More than the edits would change", open->extras, "Overwrite it")
               : GO_ON;
}

/* The file that was written is the document's from now on. */
static void switch_to_file(document *open, const char resolved[PATH_MAX], meiro_form form)
{
    memcpy(open->path, resolved, sizeof open->path);
    snprintf(open->form, sizeof open->form, "%s", name_of(form));
    *open->extras = '\0';
    open->stamp = file_stamp(resolved);
    open->work.written = (int64_t)open->work.done;
}

static meiro_form form_of(const document *open)
{
    meiro_form form = MEIRO_MAZ; /* the one that has no name to parse, as it cannot be written */
    meiro_form_parse(open->form, &form);
    return form;
}

static next_step fail(const writing *job, const meiro_error *error)
{
    dialog_fail(job->app, job->under, "The file was not written", error);
    return error->cancelled ? GIVE_UP : ASK_NAME;
}

static next_step write_to(writing *job)
{
    document *open = job->open;
    char resolved[PATH_MAX];
    meiro_error error;
    if (!file_resolve(job->path, resolved, &error))
        return fail(job, &error);
    const bool own = strcmp(resolved, open->path) == 0;
    job->form = own ? form_of(open) : meiro_form_of_path(job->path);
    next_step next = check_form(job);
    if (next == GO_ON)
        next = check_file(job, own);
    if (next != GO_ON)
        return next;
    meter bar;
    if (!meiro_save(resolved, open->work.maze, job->form, NULL,
                    meter_start(&bar, job->app, job->under), &error))
        return fail(job, &error);
    switch_to_file(open, resolved, job->form);
    return GO_ON;
}

bool editor_file_write(ui *app, const screen *under, document *open, bool elsewhere)
{
    writing job = {.app = app, .under = under, .open = open};
    if (!elsewhere)
        memcpy(job.path, open->path, sizeof job.path);
    next_step next = *job.path ? write_to(&job) : ASK_NAME;
    while (next == ASK_NAME)
        next = file_prompt_ask(app, under, "Write to which file?", job.path) ? write_to(&job)
                                                                             : GIVE_UP;
    return next == GO_ON;
}

void editor_file_rescue(ui *app, const document *open)
{
    char path[PATH_MAX];
    meiro_error error;
    suggest_name(open->path, "-rescued", path);
    app->unsaved = true;
    if (meiro_save(path, open->work.maze, MEIRO_DRAWN, NULL, NULL, &error))
        meiro_fail(&app->exit_message, 0,
                   "the edits could not be kept for later, so they are in %s", path);
    else
        meiro_fail(&app->exit_message, 0, "the edits are lost: %s: %s", path, error.cause);
}
