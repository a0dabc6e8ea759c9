#include "format/title.h"

#include "format/notice.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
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
    size_t length = 0;
    for (; *text && length < MEIRO_TITLE_SIZE; length++) {
        const char escaped = unescape(text);
        title[length] = (char)(escaped ? escaped : *text);
        text += escaped ? strlen("\\xNN") : 1;
    }
    if (length == MEIRO_TITLE_SIZE) {
        do
            length--;
        while (length > 0 && continues_character(title[length]));
        meiro_notice_add(notice, "cut the title to %zu bytes", length);
    }
    title[length] = '\0';
}

/* U+0080 to U+009F are control codes too, and U+00A0 would be read as a space. */
static bool is_invisible(const unsigned char *bytes)
{
    return bytes[0] == 0xc2 && bytes[1] >= 0x80 && bytes[1] <= 0xa0;
}

static bool needs_escape(const char *title, size_t at)
{
    const unsigned char *byte = (const unsigned char *)title + at;
    if (*byte == ' ')
        return at == 0 || byte[1] == '\0';
    return *byte < ' ' || *byte == 0x7f || unescape(title + at) || is_invisible(byte) ||
           (at > 0 && is_invisible(byte - 1));
}

bool meiro_title_write(meiro_output *out)
{
    const char *title = out->maze->title;
    if (!*title)
        return true;
    bool ok = meiro_output_print(out, "title ");
    for (size_t i = 0; ok && title[i]; i++)
        ok = meiro_output_print(out, needs_escape(title, i) ? "\\x%02x" : "%c",
                                (unsigned char)title[i]);
    return ok && meiro_output_print(out, "\n");
}
