#include "cli/commands.h"
#include "cli/maze_io.h"
#include "cli/maze_output.h"

exit_status command_convert(const request *asked)
{
    maze_output output;
    if (!maze_output_plan(&output, asked, asked->operands[1]))
        return STATUS_FAILED;
    /* A picture is a puzzle, so it needs a start and a goal. */
    meiro_maze *maze =
        meiro_form_is_picture(output.form) ? maze_io_read_playable(asked) : maze_io_read(asked);
    const exit_status status = maze ? maze_output_write(&output, maze, NULL) : STATUS_FAILED;
    meiro_maze_free(maze);
    return status;
}
