#include "format/text.h"

#include <strings.h>

size_t meiro_indent(const char *text)
{
    return strspn(text, " \t");
}

bool meiro_is_empty_row(const char *text)
{
    return !text[strspn(text, ",;\t\" ")];
}

const char *meiro_after_word(const char *text, const char *word)
{
    const size_t length = strlen(word);
    text += meiro_indent(text);
    if (strncasecmp(text, word, length) != 0 || !strchr(" \t\r", text[length]))
        return NULL;
    return text + length + meiro_indent(text + length);
}

size_t meiro_scan_numbers(const char *text, const char *separators, int32_t numbers[], size_t most)
{
    for (size_t count = 0;; count++) {
        text += strspn(text, separators);
        if (!*text)
            return count;
        if (count == most || !meiro_is_digit((uint8_t)*text))
            return 0;
        int64_t number = 0;
        for (; meiro_is_digit((uint8_t)*text); text++)
            number = number < INT32_MAX ? 10 * number + *text - '0' : number;
        numbers[count] = number < INT32_MAX ? (int32_t)number : INT32_MAX;
    }
}

bool meiro_parse_numbers(const char *text, int32_t numbers[], size_t count)
{
    return meiro_scan_numbers(text, " \t", numbers, count) == count;
}

bool meiro_is_ascii(const char *text, size_t length)
{
    uint64_t all = 0, words[4];
    for (; length >= sizeof words; text += sizeof words, length -= sizeof words) {
        memcpy(words, text, sizeof words);
        all |= words[0] | words[1] | words[2] | words[3];
    }
    while (length > 0)
        all |= (uint8_t)text[--length];
    return !(all & UINT64_MAX / UINT8_MAX * 0x80);
}

size_t meiro_character_length(const char *text)
{
    const unsigned char lead = (unsigned char)*text;
    if (lead < 0xc2 || lead > 0xf4)
        return lead < 0x80;
    const size_t length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    for (size_t i = 1; i < length; i++)
        if (!meiro_continues_character(text[i]))
            return 0;
    /* The least and the most that may follow, which rule out overlong forms and surrogates. */
    const unsigned char least = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
    const unsigned char most = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
    return (unsigned char)text[1] >= least && (unsigned char)text[1] <= most ? length : 0;
}

uint32_t meiro_take_character(const char **text)
{
    static const char selector[] = u8"\ufe0f";
    const size_t length = meiro_character_length(*text);
    uint32_t code = (uint8_t) * (*text)++;
    if (length < 2)
        return code;
    code &= 0x7fU >> length;
    for (size_t i = 1; i < length; i++)
        code = code << 6 | ((uint8_t) * (*text)++ & 0x3fU);
    if (**text == selector[0] && strncmp(*text, selector, strlen(selector)) == 0)
        *text += strlen(selector);
    return code;
}

bool meiro_has_character(const char *text, uint32_t code)
{
    while (*text)
        if (meiro_take_character(&text) == code)
            return true;
    return false;
}

size_t meiro_count_characters(const char *text)
{
    size_t count = 0;
    for (; *text; count++)
        meiro_take_character(&text);
    return count;
}
