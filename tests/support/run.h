/* Running the real program as a user would: from a shell, with no terminal. */
#ifndef MEIRO_TESTS_RUN_H
#define MEIRO_TESTS_RUN_H

#include "core/error.h"

/* The text is good until the next run. */
typedef struct run_result {
    int status; /* the exit status, or 128 plus the signal that ended it */
    const char *out, *err;
} run_result;

/*
 * Runs a line of sh, made as by printf, in a new folder that is also $HOME and is then removed.
 * `meiro` is $MEIRO, $TOP is the top of the tree, input is empty, and the locale is C.UTF-8.
 */
run_result run_shell(const char *format, ...) MEIRO_PRINTF(1, 2);

/* Fails the test unless the run succeeded with nothing on standard error. Returns its output. */
const char *run_output(run_result result);

/* Fails the test unless the run gave status 2, no output, and one line that starts like that. */
void run_assert_refused(run_result result, const char *start);

#endif
