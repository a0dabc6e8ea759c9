#include "store/score.h"

#include <stdlib.h>

bool scores_append(scores *table, const score *result)
{
    if (table->count == table->capacity) {
        const size_t capacity = 2 * table->capacity + 16;
        score *results = realloc(table->results, capacity * sizeof *results);
        if (!results)
            return false;
        table->results = results;
        table->capacity = capacity;
    }
    table->results[table->count++] = *result;
    return true;
}

void scores_free(scores *table)
{
    free(table->results);
    *table = (scores){0};
}
