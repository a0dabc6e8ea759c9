#include "format/drawing/strokes.h"

enum { FIRST_BOX = 0x2500, FIRST_ROUND = 0x256d, LAST_ROUND = 0x2570 };

/* The arms of Unicode's box characters, in hexadecimal. Dashed lines are routes, and have none. */
static const char box_arms[] = "aa55000000006666cccc3333999977777777dddddddd"
                               "eeeeeeeebbbbbbbbffffffffffffffff0000"
                               "a5666ccc333999777dddeeebbbfff6c93000"
                               "81248124a5a5";
_Static_assert(sizeof box_arms - 1 == 0x80, "there are 128 box characters");

uint8_t meiro_stroke_of(uint32_t code, meiro_route_strokes route)
{
    if ((code == '-' && route.ascii_dashes) || (code == '|' && route.ascii_bars))
        return MEIRO_ORNAMENT;
    if (code <= INT8_MAX)
        return (uint8_t)code;
    if (code - FIRST_BOX >= sizeof box_arms - 1)
        return meiro_has_character(u8"–—―−‾¯", code) ? '-'
               : meiro_has_character(u8"¦", code)    ? '|'
                                                     : MEIRO_ORNAMENT;
    const char digit = box_arms[code - FIRST_BOX];
    const int arms = digit <= '9' ? digit - '0' : digit - 'a' + 10;
    if (arms == 0 || (route.round_corners && code >= FIRST_ROUND && code <= LAST_ROUND))
        return MEIRO_ORNAMENT;
    return (uint8_t)(arms == MEIRO_ARMS_ACROSS ? '-'
                     : arms == MEIRO_ARMS_DOWN ? '|'
                                               : MEIRO_JOINT | arms);
}

meiro_route_strokes meiro_route_strokes_of(const char *top, const char *below)
{
    const bool has_boxes = !meiro_is_ascii(top, strlen(top));
    top += meiro_indent(top);
    const char *rest = top;
    const uint32_t first = meiro_take_character(&rest);
    return (meiro_route_strokes){
        .round_corners = first < FIRST_ROUND || first > LAST_ROUND,
        .ascii_dashes = has_boxes && !strchr(top, '-'),
        .ascii_bars =
            has_boxes && (strstr(below, u8"│") || strstr(below, u8"┃") || strstr(below, u8"║")),
    };
}

size_t meiro_strokes_of(const char *text, size_t length, meiro_route_strokes route,
                        uint8_t strokes[])
{
    if (meiro_is_ascii(text, length)) {
        memcpy(strokes, text, length + 1);
        return length;
    }
    size_t count = 0;
    while (*text)
        strokes[count++] = meiro_stroke_of(meiro_take_character(&text), route);
    strokes[count] = '\0';
    return count;
}
