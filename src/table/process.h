/*
 * Starts a table as a process of its own, which outlives this one and its terminal. Each function
 * returns once that table listens. A person hosts one table at a time.
 */
#ifndef MEIRO_TABLE_PROCESS_H
#define MEIRO_TABLE_PROCESS_H

#include "engine/engine.h"
#include "table/kinds.h"

/* Opens the lobby of a game of that kind that was just started. It frees `game` in any case. */
bool table_process_new(const table_kind *kind, engine *game, bool open, meiro_error *error);

/* Opens the table of a save. */
bool table_process_resume(const table_kind *kind, const char *path, meiro_error *error);

#endif
