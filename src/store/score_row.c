#include "store/score_row.h"

#include <string.h>

const char score_row_create_table[] =
    "CREATE TABLE score(id INTEGER PRIMARY KEY, date INTEGER, kind TEXT, title TEXT, outcome TEXT, "
    "generator TEXT, seed INTEGER, x INTEGER, y INTEGER, z INTEGER, steps INTEGER, "
    "shortest INTEGER, points INTEGER, play_ms INTEGER, assisted INTEGER, rules INTEGER, "
    "rank INTEGER)";

/* The functions below go through the columns in this order. */
#define COLUMNS                                                                                    \
    "id, date, kind, title, outcome, generator, seed, x, y, z, steps, shortest, points, play_ms, " \
    "assisted, rules, rank"

const char score_row_select[] = "SELECT " COLUMNS " FROM score";
const char score_row_insert[] = "INSERT OR IGNORE INTO score(" COLUMNS ") "
                                "VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";

static void bind_optional(sqlite3_stmt *insert, int at, bool present, int64_t value)
{
    if (present)
        sqlite3_bind_int64(insert, at, value);
    else
        sqlite3_bind_null(insert, at);
}

void score_row_bind(sqlite3_stmt *insert, const score *result)
{
    int at = 1;
    sqlite3_bind_int64(insert, at++, (int64_t)result->id);
    sqlite3_bind_int64(insert, at++, result->date);
    sqlite3_bind_text(insert, at++, result->kind, -1, SQLITE_STATIC);
    sqlite3_bind_text(insert, at++, result->title, -1, SQLITE_STATIC);
    sqlite3_bind_text(insert, at++, result->outcome, -1, SQLITE_STATIC);
    sqlite3_bind_text(insert, at++, result->generator, -1, SQLITE_STATIC);
    bind_optional(insert, at++, result->seeded, (int64_t)result->seed);
    sqlite3_bind_int64(insert, at++, result->size.x);
    sqlite3_bind_int64(insert, at++, result->size.y);
    sqlite3_bind_int64(insert, at++, result->size.z);
    sqlite3_bind_int64(insert, at++, result->steps);
    bind_optional(insert, at++, result->shortest != SCORE_NO_ROUTE, result->shortest);
    sqlite3_bind_int64(insert, at++, result->points);
    sqlite3_bind_int64(insert, at++, (int64_t)result->play_ms);
    sqlite3_bind_int64(insert, at++, result->assisted);
    sqlite3_bind_int64(insert, at++, result->rules);
    sqlite3_bind_int64(insert, at, result->rank);
}

/* Each of the next_ functions takes one column, and clears `valid` if it is wrong. */
typedef struct reader {
    sqlite3_stmt *row;
    int column;
    bool valid;
} reader;

/* Takes the column only if it is NULL. */
static bool skip_null(reader *in)
{
    const bool null = sqlite3_column_type(in->row, in->column) == SQLITE_NULL;
    in->column += null;
    return null;
}

static int64_t next_integer(reader *in)
{
    in->valid &= sqlite3_column_type(in->row, in->column) == SQLITE_INTEGER;
    return sqlite3_column_int64(in->row, in->column++);
}

static uint32_t next_count(reader *in, uint32_t most)
{
    const int64_t value = next_integer(in);
    in->valid &= value >= 0 && value <= most;
    return (uint32_t)value;
}

static void next_text(reader *in, char *text, size_t size)
{
    in->valid &= sqlite3_column_type(in->row, in->column) == SQLITE_TEXT;
    const char *value = (const char *)sqlite3_column_text(in->row, in->column++);
    if (value && strlen(value) < size)
        memcpy(text, value, strlen(value) + 1);
    else
        in->valid = false;
}

bool score_row_read(sqlite3_stmt *row, score *result)
{
    reader in = {.row = row, .valid = true};
    result->id = (uint64_t)next_integer(&in);
    result->date = next_integer(&in);
    next_text(&in, result->kind, sizeof result->kind);
    next_text(&in, result->title, sizeof result->title);
    next_text(&in, result->outcome, sizeof result->outcome);
    next_text(&in, result->generator, sizeof result->generator);
    result->seeded = !skip_null(&in);
    result->seed = result->seeded ? (uint64_t)next_integer(&in) : 0;
    result->size.x = (int32_t)next_count(&in, MEIRO_MAX_SIDE);
    result->size.y = (int32_t)next_count(&in, MEIRO_MAX_SIDE);
    result->size.z = (int32_t)next_count(&in, MEIRO_MAX_SIDE);
    result->steps = next_count(&in, UINT32_MAX);
    result->shortest = skip_null(&in) ? SCORE_NO_ROUTE : next_count(&in, UINT32_MAX);
    result->points = next_count(&in, UINT32_MAX);
    result->play_ms = (uint64_t)next_integer(&in);
    result->assisted = next_count(&in, 1) != 0;
    result->rules = next_count(&in, UINT32_MAX);
    result->rank = next_count(&in, UINT32_MAX);
    return in.valid;
}
