#include "config/keys.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <wchar.h>

/* A key is shown by its first name. '#' needs a second, since in the file it starts a comment. */
static const struct {
    keycode key;
    const char *name;
} named[] = {
    {' ', "Space"},
    {'#', "#"},
    {'#', "Hash"},
    {KEYCODE_TAB, "Tab"},
    {KEYCODE_BACKTAB, "Shift-Tab"},
    {KEYCODE_ENTER, "Enter"},
    {KEYCODE_ESCAPE, "Esc"},
    {KEYCODE_ESCAPE, "Escape"},
    {KEYCODE_BACKSPACE, "Backspace"},
    {KEYCODE_UP, "Up"},
    {KEYCODE_DOWN, "Down"},
    {KEYCODE_RIGHT, "Right"},
    {KEYCODE_LEFT, "Left"},
    {KEYCODE_PAGE_UP, "PgUp"},
    {KEYCODE_PAGE_UP, "PageUp"},
    {KEYCODE_PAGE_DOWN, "PgDn"},
    {KEYCODE_PAGE_DOWN, "PageDown"},
    {KEYCODE_HOME, "Home"},
    {KEYCODE_END, "End"},
    {KEYCODE_INSERT, "Insert"},
    {KEYCODE_DELETE, "Delete"},
};

enum { NAMED = sizeof named / sizeof named[0] };

key_name key_to_name(keycode key)
{
    key_name name = {""};
    for (size_t i = 0; i < NAMED; i++) {
        if (named[i].key == key) {
            snprintf(name.text, sizeof name.text, "%s", named[i].name);
            return name;
        }
    }
    if (key >= KEYCODE_F1 && key <= KEYCODE_F12)
        snprintf(name.text, sizeof name.text, "F%d", key - KEYCODE_F1 + 1);
    else if (key > ' ')
        snprintf(name.text, sizeof name.text, "%lc", (wint_t)key);
    else if (key != KEYCODE_NONE)
        snprintf(name.text, sizeof name.text, "Ctrl-%c", key + '@');
    return name;
}

keycode key_from_name(const char *name)
{
    wchar_t letter = 0;
    mbstate_t state = {0};
    if (mbrtowc(&letter, name, strlen(name), &state) == strlen(name))
        return letter > ' ' ? (keycode)letter : KEYCODE_NONE;
    for (size_t i = 0; i < NAMED; i++)
        if (strcasecmp(name, named[i].name) == 0)
            return named[i].key;
    for (keycode key = KEYCODE_F1; key <= KEYCODE_F12; key++)
        if (strcasecmp(name, key_to_name(key).text) == 0)
            return key;
    for (keycode key = KEYCODE_CTRL('A'); key <= KEYCODE_CTRL('Z'); key++) {
        /* C, L and Z are the terminal's. H and J, like I and M, arrive as named keys. */
        if (!strchr("CLZHJ", key + '@') && strcasecmp(name, key_to_name(key).text) == 0)
            return key;
    }
    return KEYCODE_NONE;
}
