/* What keys do. The table is actions.def; a key has at most one action on each kind of screen. */
#ifndef MEIRO_CONFIG_ACTIONS_H
#define MEIRO_CONFIG_ACTIONS_H

#include "config/keys.h"

/* The kinds of screen, and the sets of them that the table uses. */
typedef enum key_scope {
    ON_WALK = 1,
    ON_QUEST = 2,
    ON_MAP = 4,
    ON_MENU = 8,
    ON_EDIT = 16,
    ON_DIAMOND = 32,
    ON_SHRINE = 64,
    ON_WALK_END = 128,
    ON_QUEST_END = 256,
    ON_DIAMOND_END = 512,
    ON_TABLE = 1024, /* is added to a game's own scope while it is played at a table */
    ON_LOBBY = 2048,
    ON_REPLAY = 4096,
    ON_END = ON_WALK_END | ON_QUEST_END | ON_DIAMOND_END,
    ON_BOARD = ON_DIAMOND | ON_SHRINE,
    ON_MAZE = ON_WALK | ON_QUEST,
    ON_VIEW = ON_MAZE | ON_EDIT | ON_REPLAY,
    ON_CHOICE = ON_MAP | ON_MENU | ON_BOARD,
    ON_CURSOR = ON_CHOICE | ON_EDIT,
    ON_LEVELS = ON_MAZE | ON_MAP | ON_EDIT,
    ON_UNDO = ON_WALK | ON_EDIT | ON_BOARD,
    ON_GAME = ON_MAZE | ON_BOARD | ON_END | ON_REPLAY | ON_TABLE | ON_LOBBY,
    ON_ALL = ON_GAME | ON_CURSOR
} key_scope;

typedef enum action {
    ACTION_NONE,
#define ACTION(constant, name, scope, keys, help) ACTION_##constant,
#include "config/actions.def"
#undef ACTION
    ACTION_COUNT
} action;

typedef struct action_row {
    const char *name;
    unsigned scope;
    const char *keys;
    const char *help;
} action_row;

/* The row of ACTION_NONE is empty. */
extern const action_row action_table[ACTION_COUNT];

enum { KEYS_PER_ACTION = 6 };

typedef struct bindings {
    keycode keys[ACTION_COUNT][KEYS_PER_ACTION + 1]; /* each ends in KEYCODE_NONE */
} bindings;

void bindings_default(bindings *bound);

/* ACTION_NONE if there is none of that name. */
action action_find(const char *name);

/*
 * Gives an action exactly the keys named, with spaces between them, and takes them from the actions
 * that share a screen with it. On failure it says why in `cause` and changes nothing.
 */
bool bindings_set(bindings *bound, action which, const char *names, char *cause, size_t size);

/* A digit that is not bound acts as its key of the numpad does without NumLock, and 5 as '.'. */
action bindings_lookup(const bindings *bound, key_scope scope, keycode key);

#endif
