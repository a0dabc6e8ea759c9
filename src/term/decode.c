#include "term/decode.h"

#include <string.h>

enum { ESC = KEYCODE_ESCAPE, NUMBER_LIMIT = 100000 };
enum { ESCAPE_MS = 50, STRING_MS = 200, UNENDED_MS = 1000 };
enum { PASTE_BEGIN = 200, PASTE_END = 201 };
enum { MOUSE_MODIFIERS = 4 | 8 | 16, MOUSE_RELEASE = 3, MOUSE_DRAG = 32, MOUSE_WHEEL = 64 };

static const term_event nothing = {.kind = TERM_TIMEOUT};

/* By a sequence's last byte. rxvt has the lower-case arrows, for Shift and Ctrl. */
static const keycode lettered[128] = {
    ['A'] = KEYCODE_UP,     ['B'] = KEYCODE_DOWN,   ['C'] = KEYCODE_RIGHT,   ['D'] = KEYCODE_LEFT,
    ['a'] = KEYCODE_UP,     ['b'] = KEYCODE_DOWN,   ['c'] = KEYCODE_RIGHT,   ['d'] = KEYCODE_LEFT,
    ['H'] = KEYCODE_HOME,   ['F'] = KEYCODE_END,    ['Z'] = KEYCODE_BACKTAB, ['P'] = KEYCODE_F1,
    ['Q'] = KEYCODE_F1 + 1, ['R'] = KEYCODE_F1 + 2, ['S'] = KEYCODE_F1 + 3,  ['M'] = KEYCODE_ENTER};

/* By the number in ESC [ n ~. */
static const keycode numbered[] = {
    [1] = KEYCODE_HOME,    [2] = KEYCODE_INSERT,    [3] = KEYCODE_DELETE,   [4] = KEYCODE_END,
    [5] = KEYCODE_PAGE_UP, [6] = KEYCODE_PAGE_DOWN, [7] = KEYCODE_HOME,     [8] = KEYCODE_END,
    [11] = KEYCODE_F1,     [12] = KEYCODE_F1 + 1,   [13] = KEYCODE_F1 + 2,  [14] = KEYCODE_F1 + 3,
    [15] = KEYCODE_F1 + 4, [17] = KEYCODE_F1 + 5,   [18] = KEYCODE_F1 + 6,  [19] = KEYCODE_F1 + 7,
    [20] = KEYCODE_F1 + 8, [21] = KEYCODE_F1 + 9,   [23] = KEYCODE_F1 + 10, [24] = KEYCODE_F12};

static term_event key_event(const decoder *input, keycode key)
{
    const bool printable = (key >= ' ' && key <= '~') || (key >= 0xa0 && key < KEYCODE_UP);
    if (key == KEYCODE_NONE || (input->pasting && !printable))
        return nothing;
    return (term_event){.kind = input->pasting ? TERM_PASTED : TERM_KEY, .key = key};
}

/* The numbers are the button, and the column and row from 1. */
static term_event mouse_event(const decoder *input, bool released)
{
    term_event event = {.x = input->numbers[1] - 1, .y = input->numbers[2] - 1};
    const int button = input->numbers[0] & ~MOUSE_MODIFIERS;
    if (event.x < 0 || event.y < 0 || input->pasting)
        return nothing;
    if (button == 0 || button == MOUSE_RELEASE) {
        event.kind = released || button == MOUSE_RELEASE ? TERM_RELEASE : TERM_PRESS;
    } else if (button == MOUSE_DRAG) {
        event.kind = TERM_DRAG;
    } else if (!released && (button == MOUSE_WHEEL || button == MOUSE_WHEEL + 1)) {
        event.kind = TERM_WHEEL;
        event.key = button == MOUSE_WHEEL ? KEYCODE_UP : KEYCODE_DOWN;
    }
    return event;
}

static term_event end_sequence(decoder *input, uint8_t last)
{
    const int first = input->numbers[0];
    const bool csi = input->opener == '[';
    input->state = DECODER_TEXT;
    if (input->marker == '<' && (last == 'M' || last == 'm'))
        return mouse_event(input, last == 'm');
    if (input->marker == '>' && last == 'c')
        input->terminal_id = first;
    if (input->marker)
        return nothing;
    if (csi && (last == '[' || last == 'M')) {
        if (first == 0 && input->count == 0)
            input->state = last == 'M' ? DECODER_X10 : DECODER_CONSOLE;
        return nothing;
    }
    if (csi && strchr("~$^@", last)) {
        if (first == PASTE_BEGIN || first == PASTE_END)
            input->pasting = first == PASTE_BEGIN;
        const bool known = (size_t)first < sizeof numbered / sizeof *numbered;
        return known ? key_event(input, numbered[first]) : nothing;
    }
    /* F3 with a modifier reads the same as a report from the top row, and so is no key. */
    if (csi && last == 'R' && input->count == 1) {
        input->state = input->after_escape ? DECODER_ESCAPED : DECODER_TEXT;
        return (term_event){.kind = TERM_POSITION, .x = input->numbers[1] - 1, .y = first - 1};
    }
    return first <= 1 || input->count == 0 ? key_event(input, lettered[last]) : nothing;
}

static term_event feed_sequence(decoder *input, uint8_t byte)
{
    input->state = DECODER_SEQUENCE;
    /* Against ECMA-48, rxvt ends its shifted keys with '$'. */
    if (byte >= '@' || (byte == '$' && !input->marker && input->count == 0))
        return end_sequence(input, byte);
    int *number = &input->numbers[input->count];
    if (byte >= '0' && byte <= '9')
        *number = *number < NUMBER_LIMIT ? *number * 10 + (byte - '0') : *number;
    else if (byte == ';' && input->count + 1 < DECODER_NUMBERS)
        input->count++;
    else
        input->marker = byte;
    return nothing;
}

static void begin_sequence(decoder *input, decoder_state state, uint8_t opener)
{
    input->state = state;
    input->opener = opener;
    input->marker = 0;
    input->count = 0;
    memset(input->numbers, 0, sizeof input->numbers);
}

static term_event feed_text(decoder *input, uint8_t byte)
{
    const bool ends_line = input->after_return && byte == '\n';
    input->after_return = byte == '\r';
    input->after_escape = input->state == DECODER_ESCAPED;
    input->state = byte == ESC ? DECODER_ESCAPE : DECODER_TEXT;
    if (byte >= 0xc2 && byte <= 0xf4) {
        static const keycode least[] = {0, 0xa0, 0x800, 0x10000};
        input->state = DECODER_UTF8;
        input->count = 1 + (byte >= 0xe0) + (byte >= 0xf0);
        input->code = byte & (0x3f >> input->count);
        input->least = least[input->count];
    }
    if (byte == ESC || byte >= 0x80 || ends_line)
        return nothing;
    return key_event(input, byte == '\n' ? KEYCODE_ENTER : byte == '\b' ? KEYCODE_BACKSPACE : byte);
}

static term_event feed_utf8(decoder *input, uint8_t byte)
{
    const keycode code = input->code = input->code << 6 | (byte & 0x3f);
    if (--input->count > 0)
        return nothing;
    input->state = DECODER_TEXT;
    const bool surrogate = code >= 0xd800 && code <= 0xdfff;
    return code < input->least || code >= KEYCODE_UP || surrogate ? nothing
                                                                  : key_event(input, code);
}

static term_event feed_escape(decoder *input, uint8_t byte)
{
    input->after_escape |= byte == ESC;
    if (byte == ESC)
        return key_event(input, KEYCODE_ESCAPE);
    input->state = DECODER_TEXT;
    if (byte == '\\') /* ends a string */
        return nothing;
    if (byte == '[' || byte == 'O')
        begin_sequence(input, DECODER_OPENED, byte);
    else if (byte && strchr("]P_^", byte))
        input->state = DECODER_STRING_OPENED;
    else /* The Linux console sends Shift-Tab as ESC TAB. */
        return key_event(input, byte == '\t' ? KEYCODE_BACKTAB : KEYCODE_ALT);
    return nothing;
}

/* Only what could be the rest of a key's sequence, cut off by the link, goes on with it. */
static term_event feed_late(decoder *input, uint8_t byte)
{
    if (byte >= 'A' && byte <= 'Z' && lettered[byte] && byte != 'M')
        return end_sequence(input, byte);
    if (byte != '<' && (byte < '0' || byte > '9'))
        return feed_text(input, byte);
    feed_sequence(input, byte);
    input->state = DECODER_DOUBT;
    input->code = byte;
    return nothing;
}

/* A byte that cannot belong to what came before it ends that, and counts by itself. */
term_event decoder_feed(decoder *input, uint8_t byte)
{
    const bool printable = byte >= ' ' && byte <= '~';
    switch (input->state) {
    case DECODER_TEXT:
        break;
    case DECODER_UTF8:
        if ((byte & 0xc0) == 0x80)
            return feed_utf8(input, byte);
        break;
    case DECODER_ESCAPE:
        return feed_escape(input, byte);
    case DECODER_ESCAPED:
        if (byte != '[' && byte != 'O')
            break;
        begin_sequence(input, DECODER_DOUBT, byte);
        input->code = byte;
        return nothing;
    case DECODER_LATE:
        return feed_late(input, byte);
    case DECODER_OPENED:
    case DECODER_DOUBT:
    case DECODER_SEQUENCE:
        if (printable)
            return feed_sequence(input, byte);
        break;
    case DECODER_CONSOLE:
        if (!printable)
            break;
        input->state = DECODER_TEXT;
        return byte >= 'A' && byte <= 'E' ? key_event(input, KEYCODE_F1 + byte - 'A') : nothing;
    case DECODER_X10:
        if (byte == ESC)
            break;
        input->numbers[input->count++] = byte - ' ';
        if (input->count < DECODER_NUMBERS)
            return nothing;
        input->state = DECODER_TEXT;
        return mouse_event(input, false);
    case DECODER_STRING_OPENED:
    case DECODER_STRING:
        if (byte < ' ' && byte != '\a')
            break;
        input->state = byte == '\a' ? DECODER_TEXT : DECODER_STRING;
        return nothing;
    }
    return feed_text(input, byte);
}

int decoder_patience(const decoder *input)
{
    /* An end that never comes must not leave the keyboard dead. */
    if (input->pasting)
        return UNENDED_MS;
    switch (input->state) {
    case DECODER_ESCAPE:
    case DECODER_OPENED:
    case DECODER_DOUBT:
    case DECODER_STRING_OPENED:
        return ESCAPE_MS;
    case DECODER_STRING:
        return STRING_MS;
    case DECODER_LATE:
        return UNENDED_MS;
    default:
        return TERM_FOREVER;
    }
}

term_event decoder_expire(decoder *input)
{
    keycode key = KEYCODE_NONE;
    switch (input->state) {
    case DECODER_ESCAPE:
        input->state = DECODER_ESCAPED;
        key = KEYCODE_ESCAPE;
        break;
    case DECODER_OPENED:
        input->state = DECODER_LATE;
        break;
    case DECODER_DOUBT:
        input->state = DECODER_TEXT;
        key = input->code;
        break;
    case DECODER_STRING_OPENED:
    case DECODER_STRING:
    case DECODER_LATE:
        input->state = DECODER_TEXT;
        key = KEYCODE_ALT;
        break;
    default:
        break;
    }
    const term_event event = key_event(input, key);
    input->pasting = false;
    return event;
}
