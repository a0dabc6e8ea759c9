#include "ui/key_notice.h"

enum { FIRST_NON_LATIN = 0x370 };

/* Kana, ideographs, Hangul and full-width forms. */
static bool from_input_method(keycode key)
{
    return (key >= 0x1100 && key <= 0x11ff) || (key >= 0x2e80 && key <= 0xd7ff) ||
           (key >= 0xff00 && key <= 0xffef) || (key >= 0x20000 && key <= 0x3ffff);
}

phrase key_notice(const bindings *bound, key_scope scope, keycode key)
{
    if (key == KEYCODE_ALT)
        return (phrase){"Keys with Alt have no action."};
    if (from_input_method(key))
        return (phrase){"No action. Is an input method on?"};
    if (key >= FIRST_NON_LATIN && key < KEYCODE_UP)
        return (phrase){"No action. Is the keyboard layout Latin?"};
    phrase notice = {""};
    const key_name name = key_to_name(key);
    const keycode help = bound->keys[ACTION_HELP][0];
    phrase_add(&notice, "No action for %s.", *name.text ? name.text : "that key");
    if (key >= 'A' && key <= 'Z' && bindings_lookup(bound, scope, key - 'A' + 'a') != ACTION_NONE)
        phrase_add(&notice, " Is Caps Lock on?");
    else if (help != KEYCODE_NONE)
        phrase_add(&notice, " %s is help.", key_to_name(help).text);
    return notice;
}
