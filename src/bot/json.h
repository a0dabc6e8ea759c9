/*
 * Writing JSON, a value at a time, with the commas put in. Each `key` is a member's name, which
 * needs no escaping, or NULL for an element of an array or a line's own object.
 */
#ifndef MEIRO_BOT_JSON_H
#define MEIRO_BOT_JSON_H

#include "core/space.h"

#include <stdio.h>

/* Starts as (json){.out = ...}. A failure to write shows in ferror. */
typedef struct json {
    FILE *out;
    bool after_value;
    size_t used;
    char buffer[1 << 16];
} json;

/* `bracket` is { or [, and then } or ]. */
void json_open(json *to, const char *key, char bracket);
void json_close(json *to, char bracket);

void json_number(json *to, const char *key, int64_t number);
void json_bool(json *to, const char *key, bool value);

/* A byte that is not ASCII becomes U+FFFD, so the output is always valid. */
void json_text(json *to, const char *key, const char *text);

/* [x, y, z]. */
void json_point(json *to, const char *key, meiro_point point);

void json_end_line(json *to);

/* Hands all that was written to the system. False if that has ever failed. */
bool json_flush(json *to);

#endif
