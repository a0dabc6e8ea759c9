#include "cli/commands.h"
#include "ui/scores_screen.h"

#include <limits.h>

exit_status command_scores(const request *asked)
{
    (void)asked;
    scores table;
    meiro_error error;
    const bool loaded = scores_load(&table, &error);
    if (loaded || table.count > 0)
        scores_write(stdout, INT_MAX, &table);
    scores_free(&table);
    return loaded ? STATUS_DONE : report_error(NULL, &error);
}
