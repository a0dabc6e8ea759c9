/* A strict check of JSON with no blanks, which shares no code with the program's writer. */
#ifndef MEIRO_TESTS_JSON_CHECK_H
#define MEIRO_TESTS_JSON_CHECK_H

#include <string.h>

/* Each of these returns what follows the value, or NULL if it is malformed. */

static inline const char *json_check_string(const char *at)
{
    if (*at++ != '"')
        return NULL;
    for (; *at != '"'; at++) {
        if (*at < ' ' || *at > '~')
            return NULL;
        if (*at == '\\' && *++at != '"' && *at != '\\' &&
            (*at != 'u' || strspn(at + 1, "0123456789abcdef") < 4))
            return NULL;
    }
    return at + 1;
}

static inline const char *json_check_value(const char *at)
{
    if (*at == '"')
        return json_check_string(at);
    if (strncmp(at, "true", 4) == 0 || strncmp(at, "false", 5) == 0)
        return at + (*at == 't' ? 4 : 5);
    if (*at != '{' && *at != '[') {
        at += *at == '-';
        const size_t digits = strspn(at, "0123456789");
        return digits == 1 || (digits > 1 && *at != '0') ? at + digits : NULL;
    }
    const char close = *at == '{' ? '}' : ']';
    if (at[1] == close)
        return at + 2;
    do {
        at = close == '}' ? json_check_string(at + 1) : at;
        at = at && (close == ']' || *at == ':') ? json_check_value(at + 1) : NULL;
    } while (at && *at == ',');
    return at && *at == close ? at + 1 : NULL;
}

/* How many lines the text has if each is one object, or else -1. */
static inline long json_check_lines(const char *text)
{
    long lines = 0;
    for (; *text; text++, lines++) {
        text = *text == '{' ? json_check_value(text) : NULL;
        if (!text || *text != '\n')
            return -1;
    }
    return lines;
}

#endif
