/* The file of scores: a part for each game, under the game's id, so none can be there twice. */
#ifndef MEIRO_STORE_LEDGER_H
#define MEIRO_STORE_LEDGER_H

#include "store/fields.h"
#include "store/scores.h"

void ledger_describe(fields *io, score *result);

/* The score is safely on the disk when this succeeds. */
bool ledger_add(uint64_t id, const score *result, meiro_error *error);

/* Fills the table, in no order. Free it whether this succeeds or not. */
bool ledger_read(scores *table, meiro_error *error);

#endif
