/* Everything that the command line says on standard error, with no control code let through. */
#ifndef MEIRO_CLI_REPORT_H
#define MEIRO_CLI_REPORT_H

#include "core/error.h"

typedef enum exit_status { STATUS_DONE, STATUS_NO_ROUTE, STATUS_FAILED } exit_status;

/* Prints "meiro: FILE:LINE: cause" and returns STATUS_FAILED. `file` may be NULL. */
exit_status report_error(const char *file, const meiro_error *error);

/* report_error, with no file to blame. */
exit_status report_refusal(const char *format, ...) MEIRO_PRINTF(1, 2);

/* Keeps a remark for the end, so that a failure is still one line. Empty text is ignored. */
void report_note(const char *file, const char *text);

/* A meter that shows once work has proved long, and only on a terminal. Never NULL. */
const meiro_progress *report_progress(void);

/* Wipes the meter. Call it before anything else is written to the terminal. */
void report_progress_end(void);

/* Flushes standard output and prints the notes. Returns `status`, unless a write has failed. */
exit_status report_finish(exit_status status);

#endif
