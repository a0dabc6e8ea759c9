/* A score as a row of the table `score`, which meiro(6) documents. */
#ifndef MEIRO_STORE_SCORE_ROW_H
#define MEIRO_STORE_SCORE_ROW_H

#include "store/score.h"

#include <sqlite3.h>

extern const char score_row_create_table[], score_row_select[], score_row_insert[];

/* Binds the values of score_row_insert. The score must last until that has run. */
void score_row_bind(sqlite3_stmt *insert, const score *result);

/* Reads a row of score_row_select. False if a value is of the wrong type, or out of range. */
bool score_row_read(sqlite3_stmt *row, score *result);

#endif
