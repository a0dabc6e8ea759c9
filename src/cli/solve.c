#include "cli/commands.h"
#include "cli/maze_io.h"
#include "cli/maze_output.h"
#include "view/quest/lockout.h"

#include <inttypes.h>

static void print_cell(const char *name, const meiro_maze *maze, meiro_cell cell)
{
    const meiro_point point = meiro_maze_point(maze, cell);
    printf("%s: %d,%d,%d\n", name, point.x, point.y, point.z);
}

/* The last line is like "route: east 2, up 1, west 2". */
static void print_route(const meiro_maze *maze, const meiro_route *route)
{
    printf("steps: %" PRIu32 "\n", route->steps);
    print_cell("from", maze, route->from);
    print_cell("to", maze, route->to);
    fputs("route:", stdout);
    for (uint32_t first = 0, end = 0; first < route->steps; first = end) {
        while (end < route->steps && route->dirs[end] == route->dirs[first])
            end++;
        printf("%s %s %" PRIu32, first ? "," : "", meiro_dir_name(route->dirs[first]), end - first);
    }
    putchar('\n');
}

static void print_answer(const request *asked, const meiro_maze *maze, const meiro_route *route)
{
    if (route->to != MEIRO_NO_CELL)
        print_route(maze, route);
    else
        puts("no route");
    if (!asked->operands[0])
        printf("seed: %" PRIu64 "\n", asked->recipe.seed);
}

/* Moves an end of the route to where its option says, if that was given. */
static bool choose_end(const request *asked, const meiro_maze *maze, option_id option,
                       meiro_point point, meiro_cell *cell)
{
    if (!request_has(asked, option))
        return true;
    if (!maze_io_locate(maze, option, point, cell))
        return false;
    if (meiro_maze_is_rock(maze, *cell))
        report_note(NULL, option == OPTION_FROM ? "--from is in rock" : "--to is in rock");
    return true;
}

/* A route passes through a quest's doors, so this says if a hero could not. */
static bool report_lockout(const request *asked, const meiro_maze *maze, meiro_error *error)
{
    quest_lockout found;
    if (request_has(asked, OPTION_FROM) || request_has(asked, OPTION_TO))
        return true;
    if (!quest_check_locks(maze, meiro_maze_find(maze, MEIRO_START), MEIRO_NO_CELL, &found, error))
        return false;
    report_note(NULL, lockout_words(maze, found).text);
    return true;
}

static exit_status solve(const request *asked, meiro_maze *maze, const maze_output *output)
{
    meiro_cell from = meiro_maze_find(maze, MEIRO_START), to = MEIRO_NO_CELL;
    if (!choose_end(asked, maze, OPTION_FROM, asked->from, &from) ||
        !choose_end(asked, maze, OPTION_TO, asked->to, &to))
        return STATUS_FAILED;

    meiro_error error;
    meiro_route route;
    if (!report_lockout(asked, maze, &error) ||
        !meiro_solve(maze, from, to, &route, report_progress(), &error))
        return report_error(NULL, &error);
    report_progress_end();

    const bool found = route.to != MEIRO_NO_CELL;
    const bool draws = asked->given & (TAKES(DRAW) | TAKES(OUTPUT) | WRITING_OPTIONS);
    /* Only the drawn form can share standard output with the answer and still be read. */
    const bool shares = draws && !output->path;
    if (!shares || output->form == MEIRO_DRAWN) {
        print_answer(asked, maze, &route);
        fputs(shares ? "\n" : "", stdout);
    } else if (!found) {
        report_note(NULL, "no route");
    }
    exit_status status = found ? STATUS_DONE : STATUS_NO_ROUTE;
    if (draws && maze_output_write(output, maze, found ? &route : NULL) == STATUS_FAILED)
        status = STATUS_FAILED;
    meiro_route_free(&route);
    return status;
}

exit_status command_solve(const request *asked)
{
    maze_output output;
    if (!maze_output_plan(&output, asked, asked->output))
        return STATUS_FAILED;
    const bool has_ends = request_has(asked, OPTION_FROM) && request_has(asked, OPTION_TO);
    meiro_maze *maze = has_ends ? maze_io_read(asked) : maze_io_read_playable(asked);
    const exit_status status = maze ? solve(asked, maze, &output) : STATUS_FAILED;
    meiro_maze_free(maze);
    return status;
}
