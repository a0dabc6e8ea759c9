/*
 * The file of scores: a table with a row for each game, under the game's id, so that none can be
 * there twice. A file of format 1 is read as it is, and migrated when a score is first added.
 */
#ifndef MEIRO_STORE_SCORE_DB_H
#define MEIRO_STORE_SCORE_DB_H

#include "store/score.h"

/* The score is safely on the disk when this succeeds, and the file unchanged when it fails. */
bool score_db_add(const score *result, meiro_error *error);

/* Appends every score that can be read, in no order. Fails if there are any that cannot. */
bool score_db_read(scores *table, meiro_error *error);

#endif
