#include "format/grid/symbol.h"

#include "format/text.h"

#include <stdio.h>
#include <strings.h>

static const struct {
    const char *text;
    uint32_t symbol;
} words[] = {{"-1", MEIRO_MINUS_ONE},
             {"255", MEIRO_NUMBER_255},
             {"true", '1'},
             {"false", '0'},
             {"start", 'S'},
             {"goal", 'G'},
             {"end", 'E'},
             {"exit", 'E'}};

enum { WORDS = sizeof words / sizeof *words };

meiro_custom meiro_symbol_custom(uint32_t symbol)
{
    if (symbol <= INT8_MAX)
        return meiro_is_one_of(symbol, " ._-")     ? MEIRO_AS_FLOOR
               : meiro_is_one_of(symbol, "*^vV<>") ? MEIRO_AS_ROUTE
               : meiro_is_one_of(symbol, "#%@Xx")  ? MEIRO_AS_WALL
                                                   : MEIRO_AS_EITHER;
    return meiro_has_character(u8"·□⬜\u3000", symbol)                            ? MEIRO_AS_FLOOR
           : meiro_has_character(u8"•←↑→↓", symbol)                              ? MEIRO_AS_ROUTE
           : meiro_has_character(u8"█▀▄▓▒▇■◼⬛＃🧱", symbol) ? MEIRO_AS_WALL
                                                                                 : MEIRO_AS_EITHER;
}

/* Whether what follows a digit is only a point and zeros, as numpy writes them. */
static bool is_zero_fraction(const char *text, const char *end)
{
    const char *rest = *text == '.' ? text + 1 + strspn(text + 1, "0") : text;
    return (rest == end || (end - rest == 4 && strncasecmp(rest, "e+00", 4) == 0));
}

uint32_t meiro_field_symbol(meiro_field field)
{
    if (field.length == 0)
        return ' ';
    const char *rest = field.text, *const end = rest + field.length;
    const uint32_t first = meiro_take_character(&rest);
    if (rest == end || (meiro_is_digit(first) && is_zero_fraction(rest, end)))
        return first;
    for (size_t i = 0; i < WORDS; i++)
        if (strlen(words[i].text) == field.length &&
            strncasecmp(field.text, words[i].text, field.length) == 0)
            return words[i].symbol;
    return 0;
}

bool meiro_symbol_is_named(uint32_t symbol, const char *wall)
{
    const uint32_t whole = meiro_field_symbol((meiro_field){wall, strlen(wall)});
    return whole ? whole == symbol : meiro_has_character(wall, symbol);
}

meiro_symbol_name meiro_name_symbol(uint32_t symbol)
{
    meiro_symbol_name name;
    if (symbol >= MEIRO_MINUS_ONE)
        snprintf(name.text, sizeof name.text, "'%s'", words[symbol - MEIRO_MINUS_ONE].text);
    else if (symbol >= ' ' && symbol <= '~')
        snprintf(name.text, sizeof name.text, "'%c'", (char)symbol);
    else
        snprintf(name.text, sizeof name.text, "U+%04X", (unsigned)symbol);
    return name;
}
