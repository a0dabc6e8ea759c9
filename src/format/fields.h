/* The fields of a line of CSV, as spreadsheets and scripts write them. */
#ifndef MEIRO_FORMAT_FIELDS_H
#define MEIRO_FORMAT_FIELDS_H

#include <stdbool.h>
#include <stddef.h>

enum { MEIRO_CELL_DIGITS = 4 };

typedef struct meiro_fields {
    const char *rest; /* NULL after the last field */
    char separator;   /* a space stands for any number of them */
} meiro_fields;

/* A field, less its quotes and blanks. */
typedef struct meiro_field {
    const char *text;
    size_t length;
} meiro_field;

/* The fields of a line that has commas, semicolons or tabs between them. */
meiro_fields meiro_fields_of(const char *line);

meiro_field meiro_fields_next(meiro_fields *fields);

/*
 * The value of a whole number of up to four digits: 1010, "1,010", 1010.0 or 1.010e+03. It is -1
 * for anything else, and where the value is in doubt: 1.000, or 1.01e+03, which may be rounded.
 */
int meiro_field_value(meiro_field field);

#endif
