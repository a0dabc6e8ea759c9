#include "cli/commands.h"
#include "ui/scores_screen.h"

#include <limits.h>

exit_status command_scores(const request *asked)
{
    (void)asked;
    scores results;
    meiro_error error;
    const bool loaded = scores_load(&results, &error);
    if (loaded || results.count > 0)
        scores_write(stdout, INT_MAX, &results);
    scores_free(&results);
    return loaded ? STATUS_DONE : report_error(NULL, &error);
}
