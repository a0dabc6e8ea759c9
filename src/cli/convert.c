#include "cli/commands.h"
#include "cli/maze_io.h"

exit_status command_convert(const request *asked)
{
    meiro_maze *maze = maze_io_read(asked);
    if (!maze)
        return STATUS_FAILED;
    const char *path = asked->operands[1];
    const exit_status status = maze_io_write(maze, maze_io_form(asked, path), path);
    meiro_maze_free(maze);
    return status;
}
