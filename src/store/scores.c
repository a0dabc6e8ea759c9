#include "store/scores.h"

#include "store/save_list.h"
#include "store/score_db.h"

#include <stdlib.h>

static bool has_game(const scores *table, uint64_t id)
{
    for (size_t i = 0; i < table->count; i++)
        if (table->results[i].id == id)
            return true;
    return false;
}

static int newest_first(const void *left, const void *right)
{
    const score *a = left, *b = right;
    return (a->date < b->date) - (a->date > b->date);
}

bool scores_load(scores *table, meiro_error *error)
{
    *table = (scores){0};
    /* Listing moves the results of finished saves to the file of scores, if it can take them. */
    save_list saves;
    meiro_error ignored;
    save_list_load(&saves, &ignored);
    bool whole = score_db_read(table, error);
    for (size_t i = 0; i < saves.count; i++) {
        const save_entry *entry = &saves.entries[i];
        if (entry->status == SAVE_FINISHED && !has_game(table, entry->result.id) &&
            !scores_append(table, &entry->result))
            whole = meiro_fail_memory(error);
    }
    save_list_free(&saves);
    if (table->count > 0)
        qsort(table->results, table->count, sizeof *table->results, newest_first);
    return whole;
}
