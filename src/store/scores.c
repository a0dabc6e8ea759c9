#include "store/scores.h"

#include "store/ledger.h"
#include "store/save_list.h"

#include <stdlib.h>

static int newest_first(const void *left, const void *right)
{
    const score *a = left, *b = right;
    return (a->date < b->date) - (a->date > b->date);
}

bool scores_load(scores *table, meiro_error *error)
{
    /* Listing the saves hands over the results that finished ones still keep. */
    save_list saves;
    meiro_error ignored;
    save_list_load(&saves, &ignored);
    save_list_free(&saves);
    const bool whole = ledger_read(table, error);
    if (table->count > 0)
        qsort(table->results, table->count, sizeof *table->results, newest_first);
    return whole;
}

void scores_free(scores *table)
{
    free(table->results);
    *table = (scores){0};
}
