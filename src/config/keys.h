/* Keys, and their names in the settings file and in help. */
#ifndef MEIRO_CONFIG_KEYS_H
#define MEIRO_CONFIG_KEYS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A Unicode character (Ctrl-A to Ctrl-Z are 1 to 26), or one of the names below. */
typedef int32_t keycode;

enum {
    KEYCODE_NONE = 0,
    KEYCODE_TAB = '\t',
    KEYCODE_ENTER = '\r',
    KEYCODE_ESCAPE = 0x1b,
    KEYCODE_BACKSPACE = 0x7f,
    KEYCODE_UP = 0x110000, /* past the last character */
    KEYCODE_DOWN,
    KEYCODE_RIGHT,
    KEYCODE_LEFT,
    KEYCODE_PAGE_UP,
    KEYCODE_PAGE_DOWN,
    KEYCODE_HOME,
    KEYCODE_END,
    KEYCODE_INSERT,
    KEYCODE_DELETE,
    KEYCODE_BACKTAB,
    KEYCODE_ALT, /* any key with Alt, which has no name and cannot be bound */
    KEYCODE_F1,
    KEYCODE_F12 = KEYCODE_F1 + 11
};

#define KEYCODE_CTRL(letter) ((letter)&0x1f)

typedef struct key_name {
    char text[12];
} key_name;

/* "w", "Up", "Ctrl-R", "F5" and so on. */
key_name key_to_name(keycode key);

/* The key with that name, or KEYCODE_NONE. Names longer than a character match in any case. */
keycode key_from_name(const char *name);

#endif
