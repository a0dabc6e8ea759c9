#include "format/picture/heading.h"

#include "format/picture/font.h"
#include "format/title.h"

#include <string.h>

/* In tenths of a millimetre. */
enum { LARGEST = 80, SMALLEST_ON_ONE_LINE = 55, GAP_BENEATH = 40 };

void meiro_heading_clean(const char *title, char clean[MEIRO_TITLE_SIZE])
{
    size_t used = 0;
    for (bool spaced = false; *title;) {
        /* XML has no way to write these two. */
        const bool barred =
            !strncmp(title, "\xef\xbf\xbe", 3) || !strncmp(title, "\xef\xbf\xbf", 3);
        const size_t length = *title == ' ' || barred ? 0 : meiro_printable_length(title);
        if (length && spaced && used)
            clean[used++] = ' ';
        memcpy(clean + used, title, length);
        used += length;
        spaced = !length;
        title += length ? length : 1;
    }
    clean[used] = '\0';
}

static int64_t size_to_fit(const char *line, int64_t width)
{
    const meiro_text_style largest = {.size = LARGEST, .bold = true};
    return 10 * width * LARGEST / meiro_max64(10 * width, meiro_font_width(largest, line));
}

/* The space nearest the middle or, if none is near, the character there. */
static size_t find_break(const char *title)
{
    const size_t middle = strlen(title) / 2;
    for (size_t away = 0; away < middle / 2; away++) {
        if (title[middle + away] == ' ')
            return middle + away;
        if (title[middle - away] == ' ')
            return middle - away;
    }
    size_t at = middle;
    while (title[at] && !meiro_printable_length(title + at))
        at++;
    return at;
}

meiro_heading meiro_heading_fit(const char *title, int64_t width)
{
    meiro_heading heading = {.count = *title != '\0', .size = size_to_fit(title, width)};
    const size_t end = heading.size < SMALLEST_ON_ONE_LINE ? find_break(title) : strlen(title);
    memcpy(heading.lines[0], title, end);
    if (!title[end])
        return heading;
    const char *rest = title + end + (title[end] == ' ');
    memcpy(heading.lines[heading.count++], rest, strlen(rest));
    heading.size =
        meiro_min64(SMALLEST_ON_ONE_LINE,
                    meiro_min64(size_to_fit(heading.lines[0], width), size_to_fit(rest, width)));
    return heading;
}

static int64_t line_height(const meiro_heading *heading, int64_t mm)
{
    return heading->size * mm * 13 / 100;
}

int64_t meiro_heading_height(const meiro_heading *heading, int64_t mm)
{
    return heading->count ? heading->count * line_height(heading, mm) + GAP_BENEATH * mm / 10 : 0;
}

void meiro_heading_draw(meiro_pen *pen, const meiro_heading *heading, meiro_xy top, int64_t mm)
{
    const meiro_text_style style = {MEIRO_INK_BLACK, heading->size * mm / 10, true, true};
    for (int i = 0; i < heading->count; i++)
        pen->text(pen, style, (meiro_xy){top.x, top.y + (2 * i + 1) * line_height(heading, mm) / 2},
                  heading->lines[i]);
}
