/* The results of finished games. save_finish adds to them; many processes may do so at once. */
#ifndef MEIRO_STORE_SCORES_H
#define MEIRO_STORE_SCORES_H

#include "store/score.h"

/*
 * Reads all the scores, with those that still wait in finished saves; a missing file has none.
 * It fails if any cannot be read, with a cause that names the file, but the table then still has
 * all the others. Free it in either case.
 */
bool scores_load(scores *table, meiro_error *error);

#endif
