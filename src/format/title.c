#include "format/title.h"

#include "format/notice.h"
#include "format/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool is_utf8(const char *text)
{
    while (*text && meiro_character_length(text))
        text += meiro_character_length(text);
    return !*text;
}

/* The byte that `text` starts with an escape for, or 0. */
static char unescape(const char *text)
{
    if (strncmp(text, "\\x", 2) != 0 || !isxdigit((unsigned char)text[2]) ||
        !isxdigit((unsigned char)text[3]))
        return 0;
    return (char)strtol((const char[]){text[2], text[3], '\0'}, NULL, 16);
}

void meiro_title_read(const char *text, char title[MEIRO_TITLE_SIZE], meiro_notice *notice)
{
    if (!is_utf8(text))
        meiro_notice_add(notice, "the title is not in UTF-8, so some of it cannot be shown");
    size_t length = 0;
    for (; *text && length < MEIRO_TITLE_SIZE; length++) {
        const char escaped = unescape(text);
        title[length] = (char)(escaped ? escaped : *text);
        text += escaped ? strlen("\\xNN") : 1;
    }
    if (length == MEIRO_TITLE_SIZE) {
        do
            length--;
        while (length > 0 && meiro_continues_character(title[length]));
        meiro_notice_add(notice, "cut the title to %zu bytes", length);
    }
    title[length] = '\0';
}

/* Control codes, the no-break space that would be read as a space, and codes that steer text. */
static const struct {
    const char *from, *before;
} hidden[] = {
    {"\x01", " "}, {"\x7f", u8"\u00a1"}, {u8"\u2028", u8"\u202f"}, {u8"\u2060", u8"\u2070"}};

size_t meiro_printable_length(const char *text)
{
    for (size_t i = 0; i < sizeof hidden / sizeof *hidden; i++)
        if (strcmp(text, hidden[i].from) >= 0 && strcmp(text, hidden[i].before) < 0)
            return 0;
    return meiro_character_length(text);
}

bool meiro_write_character(meiro_output *out, const char *text, size_t length)
{
    return length ? meiro_output_print(out, "%.*s", (int)length, text)
                  : meiro_output_print(out, "\\x%02x", (unsigned char)*text);
}

bool meiro_title_write(meiro_output *out)
{
    const char *const title = out->maze->title;
    if (!*title)
        return true;
    bool ok = meiro_output_print(out, "title ");
    for (const char *at = title; ok && *at;) {
        /* Reading would drop a space at either end, and decode what looks like an escape. */
        const bool fragile = (*at == ' ' && (at == title || !at[1])) || unescape(at);
        const size_t length = fragile ? 0 : meiro_printable_length(at);
        ok = meiro_write_character(out, at, length);
        at += length ? length : 1;
    }
    return ok && meiro_output_print(out, "\n");
}
