/* Words, numbers and characters in a line of a file. None of this depends on the locale. */
#ifndef MEIRO_FORMAT_TEXT_H
#define MEIRO_FORMAT_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

static inline bool meiro_is_letter(uint32_t code)
{
    return (code | ('a' - 'A')) - 'a' <= 'z' - 'a';
}

static inline bool meiro_is_digit(uint32_t code)
{
    return code - '0' <= '9' - '0';
}

static inline bool meiro_continues_character(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

/* Whether a character is one of `set`, which is ASCII. */
static inline bool meiro_is_one_of(uint32_t code, const char *set)
{
    return code > 0 && code <= INT8_MAX && strchr(set, (int)code) != NULL;
}

/* The spacing that two distances between columns have in common. A distance of 0 fits any. */
static inline size_t meiro_common_divisor(size_t a, size_t b)
{
    while (b > 0) {
        const size_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* The number of spaces and tabs that `text` starts with. */
size_t meiro_indent(const char *text);

/* Whether a line is blank, or is a spreadsheet's empty row. */
bool meiro_is_empty_row(const char *text);

/* What follows `word`, less blanks, if that is the first word of `text` in any case; or NULL. */
const char *meiro_after_word(const char *text, const char *word);

/*
 * Reads a line that is just numbers, with any of `separators` around them. Returns how many there
 * are, or 0 for a line with anything else or more than `most`. Huge ones come out as INT32_MAX.
 */
size_t meiro_scan_numbers(const char *text, const char *separators, int32_t numbers[], size_t most);

/* Whether `text` is just `count` numbers between blanks. */
bool meiro_parse_numbers(const char *text, int32_t numbers[], size_t count);

bool meiro_is_ascii(const char *text, size_t length);

/* The bytes of the character that `text` starts with, or 0 where that is not UTF-8. */
size_t meiro_character_length(const char *text);

/*
 * Returns the character at *text, and moves past it and any selector of an emoji's style.
 * A byte that is not UTF-8 stands for itself.
 */
uint32_t meiro_take_character(const char **text);

size_t meiro_count_characters(const char *text);
bool meiro_has_character(const char *text, uint32_t code);

#endif
