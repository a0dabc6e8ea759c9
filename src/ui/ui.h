/*
 * What all screens share. A screen is a function that loops over ui_next until it is done or
 * `leaving` is set, and opens another screen by calling it.
 */
#ifndef MEIRO_UI_UI_H
#define MEIRO_UI_UI_H

#include "config/config.h"
#include "term/term.h"
#include "view/canvas.h"
#include "view/words.h"

enum {
    UI_LEAST_COLS = 40,
    UI_LEAST_ROWS = 12,
    UI_ZONES = 256,
    UI_KEPT_EVENTS = 256,
    UI_WATCHES = 32
};

typedef enum ui_leaving {
    UI_STAYING,
    UI_TO_MENU,
    UI_QUITTING,
    UI_REOPENING /* what the screens at a table show is gone, and table_screen opens them afresh */
} ui_leaving;

/* A part of the screen where a click stands for an action. */
typedef struct zone {
    rect area;
    action action;
    int item;
} zone;

typedef struct ui ui;
struct screen;

/* What ui_next does for the open game. Each function is given `ui.game`. */
typedef struct ui_game_hooks {
    void (*store)(ui *app, void *game);            /* before each frame is shown */
    void (*count_time)(void *game);                /* after each input, for the play clock */
    const char *(*save_failure)(const void *game); /* why it is not saving, or "" */
} ui_game_hooks;

struct slice;

/* What is added to every screen at a table. Each function is given `ui.table`. */
typedef struct ui_table_hooks {
    /* Draws in the last row or two, which the screens are not given. */
    void (*draw)(ui *app, void *table, rect area, bool has_keys);
    /* Carries out an action of ON_TABLE. */
    void (*act)(ui *app, void *table, const struct screen *under, action what);
    /* Whether it uses up a key as text, which it does while a line of chat is being typed. */
    bool (*take_text)(ui *app, void *table, keycode key, bool pasted);
    /* Puts its marks on a map. */
    void (*plot)(ui *app, void *table, const struct slice *map);
} ui_table_hooks;

/*
 * Reads from a watched descriptor, without blocking or opening a screen. Returns true to make
 * ui_next return INPUT_SERVED, and false to have it only redraw and go on waiting.
 */
typedef bool ui_reader(ui *app, void *context);

struct ui {
    config config;
    settings look; /* the settings, as far as the terminal and `describe` allow */
    canvas page;
    ui_leaving leaving;
    struct unstored_result *unstored_results; /* private to game_loop.c */
    void *game;                               /* the open game, or NULL */
    const ui_game_hooks *game_hooks;
    void *table; /* the visit to a table, or NULL */
    const ui_table_hooks *table_hooks;
    void (*show_help)(ui *app, const struct screen *about); /* may be NULL */
    meiro_error exit_message; /* what to tell on standard error, once the terminal is given back */
    bool unsaved;             /* `exit_message` tells of lost work, so the exit status is 2 */

    int64_t woke; /* when the input that is being dealt with began to arrive */

    /* While drawing. A screen with a status line sets `status_y`, and dialogs stay above that. */
    int status_y;
    rect hint_row; /* the last row, unless the status line needs some of that */

    /* The rest is private to ui.c. */
    zone zones[UI_ZONES], pressed;
    int zone_count;
    bool takes_digits;
    phrase notice;                   /* about the last key, if it had no action */
    term_event kept[UI_KEPT_EVENTS]; /* by ui_poll, for ui_next */
    int kept_count;
    int watched[UI_WATCHES], watch_count;
    struct {
        ui_reader *read;
        void *context;
    } readers[UI_WATCHES];
};

typedef struct screen {
    key_scope scope; /* 0 where keys are text, and none is an action */
    void (*draw)(ui *app, void *state);
    void *state;
    const struct screen *under; /* is drawn first; may be NULL */
    const char *help;           /* follows the keys in the help; with NULL, that of `under` */
} screen;

typedef enum input_kind {
    INPUT_TIME,   /* the time limit passed */
    INPUT_SERVED, /* a ui_reader asked for it */
    INPUT_KEY,    /* or a click on a zone, which has an `item` and no `key` */
    INPUT_PASTED,
    INPUT_PRESS, /* outside any zone, as are INPUT_DRAG and INPUT_RELEASE */
    INPUT_DRAG,
    INPUT_RELEASE,
    INPUT_WHEEL /* `key` is KEYCODE_UP or KEYCODE_DOWN */
} input_kind;

enum { NO_ITEM = -1 };

typedef struct input {
    input_kind kind;
    action action; /* ACTION_NONE but for an INPUT_KEY */
    keycode key;
    int item;
    int x, y;
} input;

/* Takes the terminal over: see term_open. Set `config` and `show_help`, and the rest to zero. */
bool ui_open(ui *app, bool stdin_spent, meiro_error *error);
void ui_close(ui *app);

/* Puts a change of the settings into effect. */
void ui_apply_settings(ui *app);

/*
 * The next input, within `timeout_ms` or TERM_FOREVER. The screen is shown only when none is
 * waiting and the link is free, so that a burst of keys costs one frame. The time limit counts
 * from then, so whatever moves by INPUT_TIME keeps pace with what the player sees. Help is shown
 * here; quitting and going to the menu set `leaving`, which a screen may reset to ask first. All
 * three are returned as well.
 */
input ui_next(ui *app, const screen *current, int timeout_ms);

/*
 * For long work: shows the screen, and says whether to go on. Cancelling or quitting stops
 * it. Other keys are kept for ui_next.
 */
bool ui_poll(ui *app, const screen *current);

/*
 * Has ui_next call `read`, beneath any screen or dialog, whenever `fd` can be read or has reached
 * its end. ui_poll does not, since long work leaves the game half changed. False if there are too
 * many descriptors. Call ui_unwatch, which `read` may do, before closing `fd`.
 */
bool ui_watch(ui *app, int fd, ui_reader *read, void *context);
void ui_unwatch(ui *app, int fd);

/*
 * For a game to call at a new danger. Drops what was typed ahead, and ignores a key that is held
 * down until it is let go. A fresh press of that key, or any other key, works.
 */
void ui_interrupt_input(ui *app);

/* While drawing: makes an area clickable. Returns whether the button is down on it. */
bool ui_zone(ui *app, rect area, action what, int item);

/* While drawing: says that a number is being typed, so digits and Backspace are not actions. */
void ui_take_digits(ui *app);

/* While drawing: a clickable label, lit while pressed. Returns the column after it. */
int ui_button(ui *app, int x, int y, action what, const char *label);

#endif
