#include "cli/commands.h"
#include "cli/mazes.h"

exit_status command_convert(const request *asked)
{
    meiro_maze *maze = mazes_read(asked);
    if (!maze)
        return STATUS_FAILED;
    const char *path = asked->operands[1];
    const exit_status status = mazes_write(maze, mazes_form(asked, path), path);
    meiro_maze_free(maze);
    return status;
}
