#include "format/drawing/begin.h"

#include "format/drawing/strokes.h"

bool meiro_looks_like_posts(const char *text)
{
    text += meiro_indent(text);
    if (*text == '|')
        return false;
    if (!*text || !strchr(MEIRO_POSTS, *text))
        return strstr(text, "--+-") || strstr(text, "--o-") || strstr(text, "-+-+");
    const char *next = text + 1 + strspn(text + 1, " *.^vSsGgEe");
    return (text[1] && strchr("-=~", text[1])) || (next > text + 1 && *next == *text);
}

bool meiro_looks_like_drawing(const char *text)
{
    const char *bar = strchr(text, '|');
    return meiro_looks_like_posts(text) ||
           (bar && (bar == text + meiro_indent(text) || text[strlen(text) - 1] == '|'));
}

static uint8_t take_stroke(const char **text)
{
    return meiro_stroke_of(meiro_take_character(text), (meiro_route_strokes){0});
}

bool meiro_has_upright(const char *text)
{
    while (*text) {
        const uint8_t stroke = take_stroke(&text);
        if (stroke == '|' || meiro_is_joint(stroke))
            return true;
    }
    return false;
}

/* What a line is made of, less its indentation. */
typedef struct summary {
    uint8_t first, last;
    size_t length;
    size_t across;   /* dashes and underscores */
    size_t uprights; /* bars, pluses and joints */
    size_t others;   /* that are none of those, nor blanks or like the first */
} summary;

static summary summarize(const char *text)
{
    summary line = {0};
    for (text += meiro_indent(text); *text; line.length++) {
        const uint8_t stroke = line.last = take_stroke(&text);
        line.first = line.length == 0 ? stroke : line.first;
        if (stroke == '-' || stroke == '_')
            line.across++;
        else if (meiro_arms(stroke))
            line.uprights++;
        else
            line.others += stroke != ' ' && stroke != line.first;
    }
    return line;
}

bool meiro_drawing_begins(meiro_input *in, size_t distance)
{
    const char *below = meiro_input_ahead(in, distance + 1);
    const char *text = meiro_input_ahead(in, distance);
    if (meiro_looks_like_drawing(text)) {
        /* A row of "O O X" or "+.+" looks like posts too. */
        const bool has_wall = strpbrk(text, "-=~|") || strpbrk(below, "|[{");
        return has_wall &&
               (!in->wall || !strpbrk(text, in->wall) || (strchr(text, '-') && strchr(below, '|')));
    }
    const summary top = summarize(text);
    const bool is_box = meiro_is_joint(top.first) || (top.first == '|' && top.across > 0);
    if (!is_box &&
        (top.across == 0 || !(meiro_is_post(top.first) || meiro_is_one_of(top.first, "-_"))))
        return false;
    const summary next = summarize(below);
    if (2 * top.others > top.across + top.uprights)
        return false;
    /* A rule under a title may have the drawing's own top wall right below it. */
    if (top.uprights == 0 && (meiro_is_joint(next.first) || (top.first == '-' && next.across > 0)))
        return false;
    /* Or it may have a sentence or a row of numbers there, with a bar or a colon in it. */
    if (top.uprights == 0 && top.first == '-' && next.first != '|' &&
        (2 * next.others > next.length ||
         (meiro_is_digit(next.first) && meiro_indent(below) == meiro_indent(text))))
        return false;
    return meiro_has_upright(below) ||
           (top.first != '#' && (meiro_is_one_of(next.first, ":!I") || next.last == ':'));
}

static bool is_rule(summary line)
{
    const size_t corners = (size_t)(meiro_arms(line.first) & MEIRO_ARMS_DOWN ? 2 : 0);
    return line.length > strlen("+---+") && line.uprights == corners &&
           line.across + corners == line.length && !meiro_is_one_of(line.first, "|_") &&
           (corners == 0 || line.last != '-');
}

static void erase_sides(meiro_line *line)
{
    const char *inside = line->text + meiro_indent(line->text);
    meiro_take_character(&inside);
    char *end = line->text + line->length - 1;
    while (meiro_continues_character(*end) && end > inside)
        end--;
    while (end > inside && end[-1] == ' ')
        end--;
    line->length = end > inside ? (size_t)(end - inside) : 0;
    memmove(line->text, inside, line->length);
    line->text[line->length] = '\0';
}

bool meiro_erase_frame(meiro_input *in)
{
    if (!is_rule(summarize(in->text)))
        return false;
    size_t bottom = 1;
    bool is_filled = false;
    for (;; bottom++) {
        const char *text = meiro_input_ahead(in, bottom);
        const summary line = summarize(text);
        if (is_rule(line) && is_filled)
            break;
        if (line.first != '|' || line.last != '|' || line.uprights != 2 ||
            (line.across > 0 && line.others <= 2))
            return false;
        is_filled |= line.others > 2 || strchr(text, '#');
    }
    for (size_t distance = 1; distance < bottom; distance++)
        erase_sides(meiro_input_line_ahead(in, distance));
    meiro_line *rule = meiro_input_line_ahead(in, bottom);
    rule->text[rule->length = 0] = '\0';
    return true;
}
