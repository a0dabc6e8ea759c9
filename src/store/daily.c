#include "store/daily.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FIRST_LINE "meiro board 1\n"

bool daily_is_marked(const daily_result *result)
{
    return result->assisted || result->try_number > 1;
}

static int compare(uint32_t a, uint32_t b)
{
    return (a > b) - (a < b);
}

int daily_compare(const daily_result *a, const daily_result *b)
{
    if (a->cleared != b->cleared)
        return compare(b->cleared, a->cleared);
    if (a->points != b->points)
        return compare(b->points, a->points);
    return a->steps != b->steps ? compare(a->steps, b->steps) : compare(a->seconds, b->seconds);
}

void daily_add(daily_tries *tries, daily_result result)
{
    /* A game from before today, or from before there was a leaderboard, was not counted. */
    tries->started += tries->started == 0;
    result.try_number = tries->started;
    daily_result *kept = daily_is_marked(&result) ? &tries->marked : &tries->first;
    if (!kept->try_number || daily_compare(&result, kept) < 0)
        *kept = result;
}

/* Text that is being written or read. Once `ok` is false, it stays so. */
typedef struct record_text {
    char bytes[DAILY_TEXT_SIZE];
    size_t at;
    bool reading, ok;
} record_text;

/* Writes a number on a line of its own and returns it, or reads one. */
static uint32_t describe_number(record_text *text, uint32_t value)
{
    char *line = text->bytes + text->at;
    if (!text->reading) {
        text->at += (size_t)snprintf(line, sizeof text->bytes - text->at, "%" PRIu32 "\n", value);
        return value;
    }
    const size_t digits = strspn(line, "0123456789");
    const unsigned long long number = strtoull(line, NULL, 10);
    text->ok = text->ok && digits > 0 && line[digits] == '\n' && number <= UINT32_MAX;
    text->at += text->ok ? digits + 1 : 0;
    return (uint32_t)number;
}

static void describe_result(record_text *text, daily_result *result)
{
    result->try_number = describe_number(text, result->try_number);
    result->assisted = describe_number(text, result->assisted) != 0;
    result->cleared = describe_number(text, result->cleared);
    result->points = describe_number(text, result->points);
    result->steps = describe_number(text, result->steps);
    result->seconds = describe_number(text, result->seconds);
}

static void describe_record(record_text *text, daily_record *record)
{
    record->day = describe_number(text, record->day);
    for (daily_tries *tries = record->games; tries < record->games + DAILY_GAMES; tries++) {
        tries->started = describe_number(text, tries->started);
        describe_result(text, &tries->first);
        describe_result(text, &tries->marked);
        /* Otherwise a player could have two places in one ranking. */
        text->ok = text->ok && (!tries->marked.try_number || daily_is_marked(&tries->marked));
    }
}

bool daily_write(int descriptor, const daily_record *record)
{
    record_text text = {0};
    daily_record copy = *record;
    text.at = (size_t)snprintf(text.bytes, sizeof text.bytes, FIRST_LINE "%s\n", copy.file);
    describe_record(&text, &copy);
    errno = ENOSPC; /* which a short write does not set */
    return pwrite(descriptor, text.bytes, text.at, 0) == (ssize_t)text.at &&
           ftruncate(descriptor, (off_t)text.at) == 0;
}

bool daily_read(int descriptor, daily_record *record)
{
    *record = (daily_record){0};
    record_text text = {.reading = true, .ok = true};
    if (pread(descriptor, text.bytes, sizeof text.bytes - 1, 0) < 0 ||
        strncmp(text.bytes, FIRST_LINE, strlen(FIRST_LINE)) != 0)
        return false;
    const char *file = text.bytes + strlen(FIRST_LINE);
    const size_t length = strcspn(file, "/\n");
    if (length >= DAILY_FILE_SIZE || file[length] != '\n')
        return false;
    daily_record found = {0};
    memcpy(found.file, file, length);
    text.at = strlen(FIRST_LINE) + length + 1;
    describe_record(&text, &found);
    if (text.ok)
        *record = found;
    return text.ok;
}
