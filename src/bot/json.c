#include "bot/json.h"

static void drain(json *to)
{
    fwrite(to->buffer, 1, to->used, to->out);
    to->used = 0;
}

static inline void put(json *to, char byte)
{
    if (to->used == sizeof to->buffer)
        drain(to);
    to->buffer[to->used++] = byte;
}

static void put_all(json *to, const char *text)
{
    while (*text)
        put(to, *text++);
}

static void begin_value(json *to, const char *key)
{
    if (to->after_value)
        put(to, ',');
    to->after_value = true;
    if (key) {
        put(to, '"');
        put_all(to, key);
        put_all(to, "\":");
    }
}

void json_open(json *to, const char *key, char bracket)
{
    begin_value(to, key);
    put(to, bracket);
    to->after_value = false;
}

void json_close(json *to, char bracket)
{
    put(to, bracket);
    to->after_value = true;
}

/* printf would take most of the time that a line costs. */
static void put_digits(json *to, uint64_t number)
{
    if (number > 9)
        put_digits(to, number / 10);
    put(to, (char)('0' + number % 10));
}

void json_number(json *to, const char *key, int64_t number)
{
    begin_value(to, key);
    if (number < 0)
        put(to, '-');
    put_digits(to, number < 0 ? -(uint64_t)number : (uint64_t)number);
}

void json_bool(json *to, const char *key, bool value)
{
    begin_value(to, key);
    put_all(to, value ? "true" : "false");
}

void json_text(json *to, const char *key, const char *text)
{
    begin_value(to, key);
    put(to, '"');
    for (; *text; text++) {
        const unsigned char byte = (unsigned char)*text;
        if (byte < ' ' || byte > '~') {
            char escape[sizeof "\\ufffd"];
            snprintf(escape, sizeof escape, "\\u%04x", byte > 0x7f ? 0xfffdU : byte);
            put_all(to, escape);
            continue;
        }
        if (byte == '"' || byte == '\\')
            put(to, '\\');
        put(to, *text);
    }
    put(to, '"');
}

void json_point(json *to, const char *key, meiro_point point)
{
    json_open(to, key, '[');
    json_number(to, NULL, point.x);
    json_number(to, NULL, point.y);
    json_number(to, NULL, point.z);
    json_close(to, ']');
}

void json_end_line(json *to)
{
    put(to, '\n');
    to->after_value = false;
}

bool json_flush(json *to)
{
    drain(to);
    return fflush(to->out) == 0 && !ferror(to->out);
}
