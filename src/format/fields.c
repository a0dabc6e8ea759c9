#include "format/fields.h"

#include "format/text.h"

#include <string.h>

meiro_fields meiro_fields_of(const char *line)
{
    const char *tab = strchr(line + meiro_indent(line), '\t');
    const bool tabbed = tab ? tab[-1] != ',' : !strchr(line, ',');
    return (meiro_fields){line, (char)(strchr(line, ';') ? ';' : tabbed ? '\t' : ',')};
}

/* What is put around a cell, mostly to keep its zeros: ="0011", '0011. */
static bool is_wrapping(char c)
{
    return c == ' ' || c == '\t' || c == '"' || c == '\'' || c == '=';
}

meiro_field meiro_fields_next(meiro_fields *fields)
{
    const char *start = fields->rest;
    if (fields->separator == ' ')
        start += meiro_indent(start);
    const char *end = start;
    while (meiro_is_digit((uint8_t)*end))
        end++;
    if (*end == fields->separator) {
        fields->rest = end + 1;
        return (meiro_field){start, (size_t)(end - start)};
    }
    for (bool quoted = false; *end && (quoted || *end != fields->separator); end++)
        quoted ^= *end == '"';
    fields->rest = *end ? end + 1 : NULL;
    while (start < end && is_wrapping(*start))
        start++;
    while (start < end && is_wrapping(end[-1]))
        end--;
    return (meiro_field){start, (size_t)(end - start)};
}

static size_t count_digits(const char *text, const char *end)
{
    const char *c = text;
    while (c < end && meiro_is_digit((uint8_t)*c))
        c++;
    return (size_t)(c - text);
}

static int append_digits(int value, const char *digits, size_t count)
{
    for (size_t i = 0; i < count; i++)
        value = 10 * value + digits[i] - '0';
    return value;
}

/* Not strtod, which follows the locale and cannot tell whether digits were lost. */
int meiro_field_value(meiro_field field)
{
    const char *const end = field.text + field.length;
    const size_t whole = count_digits(field.text, end);
    if (whole == 0 || whole > MEIRO_CELL_DIGITS)
        return -1;
    const int value = append_digits(0, field.text, whole);
    if (whole == field.length)
        return value;
    const char point = field.text[whole], *fraction = field.text + whole + 1;
    const size_t places = count_digits(fraction, end);
    const char *exponent = fraction + places;
    if (whole == 1 && places == 3 && exponent == end)
        return point == ',' ? append_digits(value, fraction, places) : -1;
    const bool scaled = end - exponent == 4 &&
                        (strncmp(exponent, "e+0", 3) == 0 || strncmp(exponent, "E+0", 3) == 0);
    const size_t shift = scaled ? (size_t)(exponent[3] - '0') : 0;
    if (point != '.' || (!scaled && exponent != end) || shift > places ||
        whole + shift > MEIRO_CELL_DIGITS || strspn(fraction + shift, "0") < places - shift)
        return -1;
    return append_digits(value, fraction, shift);
}
