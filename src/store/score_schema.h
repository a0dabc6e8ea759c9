/* A score as fields: in the header of a finished save, and in a file of scores of format 1. */
#ifndef MEIRO_STORE_SCORE_SCHEMA_H
#define MEIRO_STORE_SCORE_SCHEMA_H

#include "store/fields.h"
#include "store/score.h"

/* Describes all but the id. */
void score_describe(fields *io, score *result);

#endif
