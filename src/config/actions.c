#include "config/actions.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

const action_row action_table[ACTION_COUNT] = {
    {"", 0, "", ""},
#define ACTION(constant, name, scope, keys, help) {name, scope, keys, help},
#include "config/actions.def"
#undef ACTION
};

static bool parse_keys(const char *names, keycode *keys, char *cause, size_t size)
{
    size_t count = 0;
    char name[32];
    for (int used = 0; sscanf(names, "%31s%n", name, &used) == 1; names += used) {
        if (count == KEYS_PER_ACTION) {
            snprintf(cause, size, "an action takes at most %d keys", KEYS_PER_ACTION);
            return false;
        }
        keys[count] = key_from_name(name);
        if (keys[count++] == KEYCODE_NONE) {
            snprintf(cause, size, "'%s' is not a key that can be bound; put spaces between keys",
                     name);
            return false;
        }
    }
    return true;
}

void bindings_default(bindings *bound)
{
    *bound = (bindings){0};
    for (action which = ACTION_NONE; which < ACTION_COUNT; which++)
        parse_keys(action_table[which].keys, bound->keys[which], NULL, 0);
}

action action_find(const char *name)
{
    for (action which = ACTION_NONE; which < ACTION_COUNT; which++)
        if (strcasecmp(name, action_table[which].name) == 0)
            return which;
    return ACTION_NONE;
}

static bool holds(const keycode *keys, keycode key)
{
    while (*keys != KEYCODE_NONE && *keys != key)
        keys++;
    return *keys != KEYCODE_NONE;
}

static void take_away(keycode *keys, const keycode *taken)
{
    keycode *kept = keys;
    for (; *keys != KEYCODE_NONE; keys++)
        if (!holds(taken, *keys))
            *kept++ = *keys;
    *kept = KEYCODE_NONE;
}

/* The screens on which an action's keys are read. A table's work on those of its games too. */
static unsigned screens_of(action what)
{
    const unsigned scope = action_table[what].scope;
    return scope & ON_TABLE ? scope | ON_MAZE | ON_BOARD | ON_MAP | ON_LOBBY : scope;
}

bool bindings_set(bindings *bound, action which, const char *names, char *cause, size_t size)
{
    keycode keys[KEYS_PER_ACTION + 1] = {KEYCODE_NONE};
    if (!parse_keys(names, keys, cause, size))
        return false;
    for (action other = ACTION_NONE; other < ACTION_COUNT; other++)
        if (screens_of(other) & screens_of(which))
            take_away(bound->keys[other], keys);
    memcpy(bound->keys[which], keys, sizeof keys);
    return true;
}

static action bound_action(const bindings *bound, key_scope scope, keycode key)
{
    for (action which = ACTION_NONE; which < ACTION_COUNT; which++)
        if ((action_table[which].scope & scope) && holds(bound->keys[which], key))
            return which;
    return ACTION_NONE;
}

action bindings_lookup(const bindings *bound, key_scope scope, keycode key)
{
    static const keycode numpad[] = {
        KEYCODE_INSERT, KEYCODE_END,  KEYCODE_DOWN, KEYCODE_PAGE_DOWN, KEYCODE_LEFT, '.',
        KEYCODE_RIGHT,  KEYCODE_HOME, KEYCODE_UP,   KEYCODE_PAGE_UP};
    const action which = bound_action(bound, scope, key);
    const bool digit = key >= '0' && key <= '9';
    return which == ACTION_NONE && digit ? bound_action(bound, scope, numpad[key - '0']) : which;
}
