/* What one cell of a grid is written as: a character, or one of a few longer fields. */
#ifndef MEIRO_FORMAT_GRID_SYMBOL_H
#define MEIRO_FORMAT_GRID_SYMBOL_H

#include "format/fields.h"

#include <stdint.h>

/* A symbol is a character's code, or one of these two. */
enum { MEIRO_MINUS_ONE = 0x110000, MEIRO_NUMBER_255 };

enum {
    MEIRO_UPPER_HALF = 0x2580,
    MEIRO_LOWER_HALF = 0x2584,
    MEIRO_FULL_BLOCK = 0x2588,
    MEIRO_LIGHT_SHADE = 0x2591
};

/* What people mostly mean by a symbol, from the least like a wall to the most. */
typedef enum meiro_custom {
    MEIRO_AS_FLOOR,
    MEIRO_AS_ROUTE,
    MEIRO_AS_EITHER,
    MEIRO_AS_WALL
} meiro_custom;

meiro_custom meiro_symbol_custom(uint32_t symbol);

/* The symbol in a field such as x, 1.0 or True; a space for an empty one; or 0 if it has none. */
uint32_t meiro_field_symbol(meiro_field field);

/* Whether the text of --wall names that symbol. */
bool meiro_symbol_is_named(uint32_t symbol, const char *wall);

/* A symbol's name for a message, in ASCII. */
typedef struct meiro_symbol_name {
    char text[16];
} meiro_symbol_name;

meiro_symbol_name meiro_name_symbol(uint32_t symbol);

#endif
