#include "cli/commands.h"
#include "cli/maze_io.h"

exit_status command_gen(const request *asked)
{
    meiro_maze *maze = maze_io_read(asked);
    if (!maze)
        return STATUS_FAILED;
    const meiro_form form = maze_io_form(asked, asked->output);
    /* Only the drawn form keeps the title, which is the only record of a random seed. */
    if (form != MEIRO_DRAWN && !request_has(asked, OPTION_SEED))
        report_note(NULL, maze->title);
    const exit_status status = maze_io_write(maze, form, asked->output);
    meiro_maze_free(maze);
    return status;
}
