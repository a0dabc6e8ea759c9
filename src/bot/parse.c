#include "bot/parse.h"

#include <stdlib.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define BLANKS " \t\r"

enum { MAX_CHOICE_DIGITS = 6 };

/* Copies the line in lower case, if it is text. */
static bool copy_text(const line_buffer *line, char text[LINE_MAX_BYTES + 1], meiro_error *error)
{
    const size_t mark = strlen(BYTE_ORDER_MARK);
    size_t at = line->length >= mark && memcmp(line->text, BYTE_ORDER_MARK, mark) == 0 ? mark : 0;
    for (; at < line->length; at++) {
        const unsigned char byte = (unsigned char)line->text[at];
        if ((byte < ' ' || byte > '~') && byte != '\t' && byte != '\r')
            return meiro_fail(error, 0, "the line is not ASCII text: it has the byte 0x%02x", byte);
        *text++ = (char)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
    }
    *text = '\0';
    return true;
}

static bool parse_choice(const char *word, size_t *choice)
{
    const size_t digits = strspn(word, "0123456789");
    const size_t number =
        digits <= MAX_CHOICE_DIGITS && !word[digits] ? strtoul(word, NULL, 10) : 0;
    *choice = number - 1;
    return number > 0;
}

static action find_action(const char *name)
{
    return strcmp(name, "shove") == 0 ? ACTION_SHOOT : action_find(name);
}

bool bot_parse(const line_buffer *line, bot_request *asked, meiro_error *error)
{
    char text[LINE_MAX_BYTES + 1], *rest;
    if (line->too_long)
        return meiro_fail(error, 0, "the line is too long: the limit is %d bytes", LINE_MAX_BYTES);
    if (!copy_text(line, text, error))
        return false;
    const char *carriage_return = strchr(text, '\r');
    if (carriage_return && carriage_return[strspn(carriage_return, BLANKS)])
        return meiro_fail(error, 0, "a line must end in a newline, not in a carriage return alone");
    const char *name = strtok_r(text, BLANKS, &rest);
    if (!name)
        return meiro_fail(error, 0, "the line is empty");
    const char *operand = strtok_r(NULL, BLANKS, &rest);
    const bool one_operand = operand && !strtok_r(NULL, BLANKS, &rest);

    const bool steps = strcmp(name, "step") == 0;
    if (steps || strcmp(name, "face") == 0) {
        *asked = (bot_request){.verb = steps ? BOT_STEP : BOT_FACE};
        return (one_operand && meiro_dir_parse(operand, &asked->dir)) ||
               meiro_fail(error, 0, "%s takes one of north, east, south, west, up and down", name);
    }
    if (strcmp(name, "choose") == 0) {
        *asked = (bot_request){.verb = BOT_CHOOSE};
        return (one_operand && parse_choice(operand, &asked->choice)) ||
               meiro_fail(error, 0, "choose takes the number of a choice, from 1");
    }
    if (strcmp(name, "forecast") == 0) {
        *asked = (bot_request){.verb = BOT_FORECAST,
                               .what = one_operand ? find_action(operand) : ACTION_NONE};
        return asked->what != ACTION_NONE ||
               meiro_fail(error, 0, "forecast takes the name of an action, such as tip");
    }
    *asked = (bot_request){.verb = BOT_ACTION, .what = find_action(name)};
    if (asked->what == ACTION_NONE)
        return meiro_fail(error, 0, "unknown command '%.40s'", name);
    return !operand || meiro_fail(error, 0, "%s takes nothing after it", name);
}
