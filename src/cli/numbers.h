/* Numbers as they are typed in options: decimal digits alone, with no sign and no spaces. */
#ifndef MEIRO_CLI_NUMBERS_H
#define MEIRO_CLI_NUMBERS_H

#include "core/error.h"
#include "core/space.h"

/* On failure, the cause says what was expected. */
bool number_parse(const char *text, uint64_t least, uint64_t most, uint64_t *number,
                  meiro_error *error);

/* "15x15x3", or "20x10" for one level, within the limits of a maze. */
bool size_parse(const char *text, meiro_point *size, meiro_error *error);

/* "x,y,z", or "x,y" on level 0. */
bool point_parse(const char *text, meiro_point *point, meiro_error *error);

#endif
