/* How a failure or a long wait reaches the caller. The library never prints. */
#ifndef MEIRO_CORE_ERROR_H
#define MEIRO_CORE_ERROR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __GNUC__
#define MEIRO_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define MEIRO_PRINTF(format_at, first_at)
#endif

/* Filled in by the function that fails, and untouched by one that succeeds. */
typedef struct meiro_error {
    size_t line;     /* in the file being read, from 1; 0 where no line is to blame */
    bool cancelled;  /* the progress callback asked to stop */
    char cause[256]; /* one line, in lower case, with no full stop */
} meiro_error;

/* Sets *error and returns false, so that a failure takes one statement. */
bool meiro_fail(meiro_error *error, size_t line, const char *format, ...) MEIRO_PRINTF(3, 4);

/* meiro_fail, for an allocation that failed. */
bool meiro_fail_memory(meiro_error *error);

/* Long work calls `report` every few milliseconds, and stops if it returns false. */
typedef struct meiro_progress {
    bool (*report)(void *context, const char *task, uint64_t done, uint64_t total);
    void *context;
} meiro_progress;

/* Reports to `progress`, which may be NULL. False, with *error set, if it cancels. */
bool meiro_progress_report(const meiro_progress *progress, const char *task, uint64_t done,
                           uint64_t total, meiro_error *error);

#endif
