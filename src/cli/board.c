#include "cli/commands.h"
#include "ui/leaderboard_screen.h"
#include "ui/today.h"
#include "ui/widget/maze_options.h"

#include <limits.h>
#include <stdlib.h>

exit_status command_board(const request *asked)
{
    if (!leaderboard_exists())
        return report_refusal("there is no board: %s is not a folder; see 'man meiro-board'",
                              leaderboard_path());
    config chosen;
    if (!request_config(asked, &chosen))
        return STATUS_FAILED;
    meiro_error error;
    if (!today_apply_setting(&chosen.settings, &error))
        report_note(NULL, error.cause);
    leaderboard board;
    const bool read =
        leaderboard_read(&board, (uint32_t)seed_of_today(), report_progress(), &error);
    report_progress_end();
    if (read)
        leaderboard_write(stdout, INT_MAX, &board);
    free(board.players);
    return read ? STATUS_DONE : report_error(NULL, &error);
}
