#include "cli/maze_output.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

static bool check_form(const maze_output *output, meiro_form named, meiro_error *error)
{
    if (named == MEIRO_OTHER_PICTURE)
        return meiro_fail(error, 0, "cannot write that kind of picture; name a .svg or a .png");
    if (meiro_form_is_picture(named) &&
        named != (output->form == MEIRO_SVG_3D ? MEIRO_SVG : output->form))
        return meiro_fail(error, 0, "the name asks for %s, but --format for %s",
                          meiro_form_name(named), meiro_form_name(output->form));
    if (output->form == MEIRO_PNG && !output->path && isatty(STDOUT_FILENO))
        return meiro_fail(error, 0, "a terminal cannot show a PNG; name a file for it");
    return true;
}

bool maze_output_plan(maze_output *output, const request *asked, const char *path)
{
    const meiro_form named = meiro_form_of_path(path);
    *output = (maze_output){strcmp(path, "-") == 0 ? NULL : path,
                            request_has(asked, OPTION_FORMAT) ? asked->form : named, asked->title};
    meiro_error error;
    if (check_form(output, named, &error))
        return true;
    report_error(output->path, &error);
    return false;
}

static const int stop_signals[] = {SIGHUP, SIGINT, SIGTERM};
enum { STOP_SIGNALS = sizeof stop_signals / sizeof *stop_signals };
static volatile sig_atomic_t stopped_by;

static void note_stop(int number)
{
    stopped_by = number;
}

static bool report_unless_stopped(void *context, const char *task, uint64_t done, uint64_t total)
{
    return !stopped_by && report_progress()->report(context, task, done, total);
}

/* A signal to stop takes effect only once the half-written file has been removed. */
static bool save(const maze_output *output, const meiro_maze *maze, const meiro_route *route,
                 meiro_notice *notice, meiro_error *error)
{
    struct sigaction before[STOP_SIGNALS];
    for (int i = 0; i < STOP_SIGNALS; i++) {
        sigaction(stop_signals[i], NULL, &before[i]);
        if (before[i].sa_handler != SIG_IGN)
            sigaction(stop_signals[i], &(struct sigaction){.sa_handler = note_stop}, NULL);
    }
    const meiro_progress progress = {report_unless_stopped, NULL};
    const bool saved =
        meiro_save_route(output->path, maze, output->form, route, notice, &progress, error);
    report_progress_end();
    for (int i = 0; i < STOP_SIGNALS; i++)
        sigaction(stop_signals[i], &before[i], NULL);
    if (stopped_by)
        raise(stopped_by);
    return saved;
}

exit_status maze_output_write(const maze_output *output, meiro_maze *maze, const meiro_route *route)
{
    if (output->title)
        snprintf(maze->title, sizeof maze->title, "%s", output->title);
    meiro_error error;
    meiro_notice notice = {0};
    /* On a terminal, the progress meter would be mixed into the drawing. */
    const meiro_progress *progress = isatty(STDOUT_FILENO) ? NULL : report_progress();
    if (output->path ? !save(output, maze, route, &notice, &error)
                     : !meiro_write(stdout, maze, output->form, route, &notice, progress, &error))
        return report_error(output->path ? output->path : "standard output", &error);
    report_note(output->path, notice.text);
    return STATUS_DONE;
}
