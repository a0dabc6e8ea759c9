/* The processes behind pty.h: a shell that leads a session on a terminal, and its one job. */
#ifndef MEIRO_TESTS_JOB_H
#define MEIRO_TESTS_JOB_H

#include "support/pty.h"

typedef struct job {
    pid_t shell, pid;
    int news;   /* a pipe of wait statuses from the shell */
    int status; /* as pty_wait returns it */
    bool stopped, ended;
} job;

typedef enum job_activity { JOB_RUNNING, JOB_WRITING, JOB_NAPPING, JOB_ASLEEP } job_activity;

/* Sanitizers write their reports to files in `reports`. False if it could not be started. */
bool job_start(job *child, const pty_options *options, int terminal, const char *reports);

/* Brings `stopped`, `ended` and `status` up to date. */
void job_poll(job *child);

/* Whether it waits for input with a time limit (napping) or without, or for room to write. */
job_activity job_observe(const job *child);

void job_foreground(job *child);
void job_end(job *child);

#endif
