#include "cli/commands.h"
#include "cli/maze_io.h"
#include "cli/maze_output.h"

exit_status command_gen(const request *asked)
{
    maze_output output;
    if (!maze_output_plan(&output, asked, asked->output))
        return STATUS_FAILED;
    meiro_maze *maze = maze_io_read(asked);
    if (!maze)
        return STATUS_FAILED;
    /* The maze's own title is the only record of a random seed. */
    const bool has_title = output.form == MEIRO_DRAWN || meiro_form_is_picture(output.form);
    if ((!has_title || output.title) && !request_has(asked, OPTION_SEED))
        report_note(NULL, maze->title);
    const exit_status status = maze_output_write(&output, maze, NULL);
    meiro_maze_free(maze);
    return status;
}
