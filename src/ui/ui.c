#include "ui/ui.h"

#include "ui/key_notice.h"
#include "ui/settings_file.h"

#include <string.h>
#include <sys/select.h>

enum {
    LONGEST_BURST_MS = 100, /* input that never pauses still gets a frame this often */
    BUSY_LINK_MS = 15       /* how long to hold a frame back while the link carries the last */
};

bool ui_open(ui *app, bool stdin_spent, meiro_error *error)
{
    const char *obstacle = term_open(stdin_spent);
    if (obstacle)
        return meiro_fail(error, 0, "%s", obstacle);
    ui_apply_settings(app);
    app->woke = term_now();
    return true;
}

void ui_close(ui *app)
{
    term_close();
    canvas_free(&app->page);
}

void ui_apply_settings(ui *app)
{
    app->look = app->config.settings;
    int *value = app->look.value;
    const bool solid = value[SETTING_STYLE] == STYLE_SOLID;
    const bool boxes = solid || value[SETTING_STYLE] == STYLE_UNICODE;
    term_configure((term_options){value[SETTING_COLOR], value[SETTING_MOUSE], boxes});
    if (term_drawable() < (boxes ? TERM_BOXES : TERM_BRAILLE) ||
        (solid && (!term_paints() || term_very_slow())))
        value[SETTING_STYLE] = STYLE_ASCII;
    /* A screen reader would read out every frame. */
    if (value[SETTING_DESCRIBE])
        value[SETTING_ANIMATION] = false;
}

bool ui_zone(ui *app, rect area, action what, int item)
{
    if (app->zone_count < UI_ZONES)
        app->zones[app->zone_count++] = (zone){area, what, item};
    return app->pressed.action == what && app->pressed.item == item &&
           app->pressed.area.y == area.y;
}

void ui_take_digits(ui *app)
{
    app->takes_digits = true;
}

int ui_button(ui *app, int x, int y, action what, const char *label)
{
    const int cols = canvas_measure(label);
    const bool down = ui_zone(app, (rect){x, y, cols, 1}, what, NO_ITEM);
    return canvas_text(&app->page, x, y, cols, down ? INK_REVERSE : INK_PLAIN, label);
}

static bool too_small(void)
{
    int cols, rows;
    term_size(&cols, &rows);
    return cols < UI_LEAST_COLS || rows < UI_LEAST_ROWS;
}

static void draw_layers(ui *app, const screen *top)
{
    app->status_y = app->page.rows - 1;
    app->hint_row = (rect){0, app->page.rows - 1, app->page.cols, 1};
    if (top->under)
        draw_layers(app, top->under);
    app->zone_count = 0;
    app->takes_digits = false;
    app->page.cursor_x = -1;
    top->draw(app, top->state);
}

static key_scope scope_of(const ui *app, const screen *current)
{
    const bool in_play = app->table && current->scope & (ON_MAZE | ON_BOARD);
    return in_play ? current->scope | ON_TABLE : current->scope;
}

static void draw_at_table(ui *app, const screen *current)
{
    canvas *page = &app->page;
    const int rows = page->rows >= UI_LEAST_ROWS + 2 ? 2 : 1;
    page->rows -= rows;
    draw_layers(app, current);
    page->rows += rows;
    app->table_hooks->draw(app, app->table, (rect){0, page->rows - rows, page->cols, rows},
                           scope_of(app, current) & ON_TABLE);
}

static bool draw(ui *app, const screen *current)
{
    int cols, rows;
    term_size(&cols, &rows);
    app->zone_count = 0;
    if (!canvas_reset(&app->page, cols, rows))
        return false;
    /* What the terminal and the link allow is learnt in play. */
    ui_apply_settings(app);
    app->page.direct_color = term_has_direct_color();
    app->page.slow_link = term_slow();
    if (too_small())
        canvas_wrap(&app->page, canvas_area(&app->page), INK_PLAIN, "too small: meiro needs 40x12");
    else if (app->table)
        draw_at_table(app, current);
    else
        draw_layers(app, current);
    return true;
}

/* At the top, since the key hints at the bottom are now of most use. */
static void draw_notice(ui *app, int y)
{
    canvas_print(&app->page, 0, y, INK_REVERSE, "%s ", app->notice.text);
    /* A screen reader follows the cursor. */
    if (app->look.value[SETTING_DESCRIBE]) {
        app->page.cursor_x = 0;
        app->page.cursor_y = y;
    }
}

static void show(ui *app, const screen *current)
{
    if (!draw(app, current))
        return;
    const char *failure = app->game ? app->game_hooks->save_failure(app->game) : "";
    if (*failure && !too_small())
        canvas_print(&app->page, 0, 0, INK_REVERSE, " This game is not saving: %s ", failure);
    if (*app->notice.text && !too_small())
        draw_notice(app, *failure ? 1 : 0);
    term_show(&app->page);
}

static term_event wait_for_event(ui *app, int timeout_ms)
{
    if (app->kept_count == 0)
        return term_wait(timeout_ms, app->watched, app->watch_count);
    const term_event event = app->kept[0];
    memmove(app->kept, app->kept + 1, (size_t)--app->kept_count * sizeof event);
    return event;
}

static term_event next_event(ui *app, const screen *current, int timeout_ms)
{
    const bool overdue = term_now() - app->woke > LONGEST_BURST_MS && term_ready();
    term_event event = overdue ? (term_event){TERM_TIMEOUT, 0, 0, 0} : wait_for_event(app, 0);
    while (event.kind == TERM_TIMEOUT && !overdue && term_busy() &&
           term_now() - app->woke <= LONGEST_BURST_MS)
        event = term_read(BUSY_LINK_MS);
    if (event.kind != TERM_TIMEOUT)
        return event;
    if (app->game)
        app->game_hooks->store(app, app->game);
    if (!term_ready() && !app->leaving)
        event = wait_for_event(app, TERM_UNTIL_READY);
    if (event.kind == TERM_TIMEOUT) {
        show(app, current);
        event = wait_for_event(app, app->leaving ? 0 : timeout_ms);
    }
    app->woke = term_now();
    return event;
}

static zone zone_at(const ui *app, int x, int y)
{
    for (int i = app->zone_count; i-- > 0;)
        if (rect_contains(app->zones[i].area, x, y))
            return app->zones[i];
    return (zone){.action = ACTION_NONE};
}

/* False if a zone has used the event up. */
static bool read_pointer(ui *app, const screen *current, term_event event, input *got)
{
    const zone pressed = app->pressed;
    if (event.kind == TERM_PRESS) {
        /* Keys that came just before may have changed what lies under the pointer. */
        draw(app, current);
        app->pressed = zone_at(app, event.x, event.y);
        app->notice = (phrase){""};
        got->kind = INPUT_PRESS;
        return app->pressed.action == ACTION_NONE;
    }
    got->kind = event.kind == TERM_DRAG ? INPUT_DRAG : INPUT_RELEASE;
    if (event.kind == TERM_DRAG || pressed.action == ACTION_NONE)
        return pressed.action == ACTION_NONE;
    app->pressed = (zone){.action = ACTION_NONE};
    *got = (input){INPUT_KEY, pressed.action, KEYCODE_NONE, pressed.item, event.x, event.y};
    return rect_contains(pressed.area, event.x, event.y);
}

/* The solid style comes straight after ASCII, and is passed over if the colours are lacking. */
static void change_style(ui *app)
{
    int *style = &app->config.settings.value[SETTING_STYLE];
    meiro_error error;
    if (term_drawable() == TERM_ASCII) {
        app->notice = (phrase){"This terminal can only show the ascii style."};
        return;
    }
    *style = *style != STYLE_ASCII ? *style - 1 : term_paints() ? STYLE_SOLID : STYLE_BRAILLE;
    ui_apply_settings(app);
    app->notice = phrase_of("Style: %s", setting_format(SETTING_STYLE, *style).text);
    if (*style == STYLE_SOLID && term_very_slow())
        phrase_add(&app->notice, ", once the link is faster");
    if (!settings_file_keep(&app->config, SETTING_STYLE, &error))
        phrase_add(&app->notice, ". Not kept: %s", error.cause);
}

static action read_key(ui *app, const screen *current, keycode key)
{
    const bindings *bound = &app->config.bindings;
    app->notice = (phrase){""};
    /* Keys that came just before may have chosen a number, which only drawing tells. */
    if (((key >= '0' && key <= '9') || key == KEYCODE_BACKSPACE) && draw(app, current) &&
        app->takes_digits)
        return ACTION_NONE;
    const action what = bindings_lookup(bound, scope_of(app, current), key);
    if (what == ACTION_NONE && current->scope)
        app->notice = key_notice(bound, current->scope, key);
    if (what != ACTION_STYLE)
        return what;
    change_style(app);
    return ACTION_NONE;
}

/* False if the screen need not be told of the event. */
static bool read_event(ui *app, const screen *current, term_event event, input *got)
{
    *got = (input){INPUT_TIME, ACTION_NONE, event.key, NO_ITEM, event.x, event.y};
    switch (event.kind) {
    case TERM_TIMEOUT:
        return true;
    case TERM_REDRAW:
        return false;
    case TERM_READABLE:
        got->kind = INPUT_SERVED;
        return app->readers[event.x].read(app, app->readers[event.x].context);
    case TERM_QUIT:
        *got = (input){.kind = INPUT_KEY, .action = ACTION_QUIT, .item = NO_ITEM};
        return true;
    case TERM_KEY:
        got->kind = INPUT_KEY;
        got->action = read_key(app, current, event.key);
        break;
    case TERM_PASTED:
    case TERM_WHEEL:
        got->kind = event.kind == TERM_WHEEL ? INPUT_WHEEL : INPUT_PASTED;
        break;
    default:
        return read_pointer(app, current, event, got) && !too_small();
    }
    /* While the screen is too small to show the game, only quitting works. */
    return !too_small() || got->action == ACTION_QUIT;
}

/* read_event on the next event, unless the table takes that as text. */
static bool read_next_event(ui *app, const screen *current, int timeout_ms, input *got)
{
    const term_event event = next_event(app, current, timeout_ms);
    const bool pasted = event.kind == TERM_PASTED;
    if (app->table && (event.kind == TERM_KEY || pasted) &&
        app->table_hooks->take_text(app, app->table, event.key, pasted))
        return false;
    return read_event(app, current, event, got);
}

input ui_next(ui *app, const screen *current, int timeout_ms)
{
    input got = {.kind = INPUT_KEY, .action = ACTION_QUIT, .item = NO_ITEM};
    if (app->leaving)
        return got;
    const int64_t deadline = term_now() + timeout_ms;
    while (!read_next_event(app, current, timeout_ms, &got)) {
        /* A descriptor that is always readable must not keep the time limit from passing. */
        if (timeout_ms != TERM_FOREVER && (timeout_ms = (int)(deadline - term_now())) <= 0) {
            got = (input){.kind = INPUT_TIME, .item = NO_ITEM};
            break;
        }
    }
    if (app->game)
        app->game_hooks->count_time(app->game);
    screen with_table = *current;
    with_table.scope = scope_of(app, current);
    if (got.action == ACTION_HELP && app->show_help)
        app->show_help(app, &with_table);
    if (app->table && action_table[got.action].scope == ON_TABLE)
        app->table_hooks->act(app, app->table, current, got.action);
    if (got.action == ACTION_QUIT || got.action == ACTION_MENU)
        app->leaving = got.action == ACTION_QUIT ? UI_QUITTING : UI_TO_MENU;
    return got;
}

bool ui_poll(ui *app, const screen *current)
{
    for (term_event event; (event = term_read(0)).kind != TERM_TIMEOUT;) {
        input got;
        const bool known = read_event(app, current, event, &got);
        if (known && got.action == ACTION_QUIT)
            app->leaving = UI_QUITTING;
        if (known && (got.action == ACTION_QUIT || got.action == ACTION_CANCEL))
            return false;
        if (event.kind == TERM_KEY && app->kept_count < UI_KEPT_EVENTS)
            app->kept[app->kept_count++] = event;
    }
    /* A key that is kept may well have an action on the screen that gets it. */
    app->notice = (phrase){""};
    /* Storing may call ui_poll for its progress bar, but with no screen under it. */
    if (app->game && current->under)
        app->game_hooks->store(app, app->game);
    if (term_ready())
        show(app, current);
    return true;
}

bool ui_watch(ui *app, int fd, ui_reader *read, void *context)
{
    if (app->watch_count == UI_WATCHES || fd >= FD_SETSIZE)
        return false;
    app->readers[app->watch_count].read = read;
    app->readers[app->watch_count].context = context;
    app->watched[app->watch_count++] = fd;
    return true;
}

void ui_unwatch(ui *app, int fd)
{
    for (int i = 0; i < app->watch_count; i++)
        if (app->watched[i] == fd) {
            app->watched[i] = app->watched[--app->watch_count];
            app->readers[i] = app->readers[app->watch_count];
        }
}

void ui_interrupt_input(ui *app)
{
    app->kept_count = 0;
    term_discard_input();
}
