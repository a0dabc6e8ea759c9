#include "core/stats.h"
#include "cli/commands.h"
#include "cli/maze_io.h"

#include <inttypes.h>

static void print_count(const char *name, uint64_t count)
{
    printf("%s: %" PRIu64 "\n", name, count);
}

static exit_status print_stats(const request *asked, const meiro_maze *maze)
{
    const meiro_cell start = meiro_maze_find(maze, MEIRO_START);
    meiro_error error;
    meiro_stats stats;
    meiro_route route = {0};
    uint32_t rating;
    const bool ok = meiro_measure(maze, start, &stats, report_progress(), &error) &&
                    meiro_solve(maze, start, MEIRO_NO_CELL, &route, report_progress(), &error) &&
                    meiro_rate(maze, &route, &rating, report_progress(), &error);
    const uint32_t steps = route.steps;
    const meiro_cell goal = route.to;
    meiro_route_free(&route);
    if (!ok)
        return report_error(NULL, &error);
    report_progress_end();

    printf("size: %dx%dx%d\n", maze->size.x, maze->size.y, maze->size.z);
    if (!asked->operands[0])
        print_count("seed", asked->recipe.seed);
    print_count("cells", stats.cells);
    print_count("passages", stats.passages);
    print_count("dead ends", stats.dead_ends);
    print_count("junctions", stats.junctions);
    print_count("loops", stats.loops);
    print_count("shafts", stats.shafts);
    printf("share of shafts: %.1f%%\n", stats.passages ? 100.0 * stats.shafts / stats.passages : 0);
    print_count("unreachable", stats.unreachable);
    if (goal == MEIRO_NO_CELL) {
        puts("steps: no route");
    } else {
        print_count("steps", steps);
        print_count("difficulty", rating);
    }
    return STATUS_DONE;
}

exit_status command_stats(const request *asked)
{
    meiro_maze *maze = maze_io_read_playable(asked);
    const exit_status status = maze ? print_stats(asked, maze) : STATUS_FAILED;
    meiro_maze_free(maze);
    return status;
}
