#include "cli/numbers.h"

#include "core/maze.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

/* Reads the digits at *text and moves past them. False if there are none, or too many. */
static bool scan_number(const char **text, uint64_t most, uint64_t *number)
{
    if (!isdigit((unsigned char)**text))
        return false;
    char *end = NULL;
    errno = 0;
    *number = strtoull(*text, &end, 10);
    *text = end;
    return errno == 0 && *number <= most;
}

/* Two or three numbers up to `most`, with `separator` between them. */
static bool scan_triple(const char *text, char separator, int32_t most, meiro_point *point)
{
    int32_t *const parts[] = {&point->x, &point->y, &point->z};
    for (int i = 0; i < 3; i++) {
        uint64_t number = 0;
        if (!scan_number(&text, (uint64_t)most, &number))
            return false;
        *parts[i] = (int32_t)number;
        if (!*text)
            return i > 0;
        if (tolower((unsigned char)*text++) != separator)
            return false;
    }
    return false;
}

bool number_parse(const char *text, uint64_t least, uint64_t most, uint64_t *number,
                  meiro_error *error)
{
    return (scan_number(&text, most, number) && !*text && *number >= least) ||
           meiro_fail(error, 0, "expected a whole number from %" PRIu64 " to %" PRIu64, least,
                      most);
}

bool size_parse(const char *text, meiro_point *size, meiro_error *error)
{
    size->z = 1;
    if (!scan_triple(text, 'x', MEIRO_MAX_SIDE, size))
        return meiro_fail(error, 0, "expected a size like 15x15x3 or 20x10, at most %d a side",
                          MEIRO_MAX_SIDE);
    return meiro_size_check(*size, error);
}

bool point_parse(const char *text, meiro_point *point, meiro_error *error)
{
    point->z = 0;
    return scan_triple(text, ',', MEIRO_MAX_SIDE - 1, point) ||
           meiro_fail(error, 0, "expected x,y,z, each from 0 to %d", MEIRO_MAX_SIDE - 1);
}
