#include "ui/widget/dialog.h"

#include "core/bounds.h"
#include "ui/widget/hints.h"

#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { WIDEST = 56 };

static int inside_cols(const ui *app)
{
    return (app->page.cols < WIDEST ? app->page.cols : WIDEST) - 4;
}

int dialog_text_rows(ui *app, const char *text)
{
    return canvas_wrap(&app->page, (rect){.cols = inside_cols(app)}, INK_PLAIN, text);
}

int dialog_most_rows(const ui *app)
{
    return app->status_y - 2;
}

rect dialog_frame(ui *app, const char *title, int rows)
{
    const int cols = inside_cols(app);
    rows = meiro_min(rows, dialog_most_rows(app));
    const int y = meiro_min((app->page.rows - 1 - rows) / 2, app->status_y - 1 - rows);
    const rect inside = {(app->page.cols - cols) / 2, y, cols, rows};
    canvas_box(&app->page, (rect){inside.x - 2, inside.y - 1, cols + 4, rows + 2}, title);
    canvas_fill(&app->page, app->hint_row, ' ', INK_PLAIN);
    if (app->hint_row.cols < app->page.cols)
        app->hint_row = (rect){inside.x, inside.y + rows, cols, 1};
    return inside;
}

static void draw_dialog(ui *app, void *state)
{
    static const hint hints[] = {
        HINT_CURSOR("move"), {{ACTION_CHOOSE}, "choose"}, {{ACTION_CANCEL}, "cancel"}, {{0}, NULL}};
    dialog *box = state;
    const char *text = box->text ? box->text : "";
    int above = dialog_text_rows(app, text);
    above += above > 0;
    const rect inside = dialog_frame(app, box->title, above + box->choices.count + box->help_rows);
    if (above >= inside.rows)
        above = inside.rows - 1;
    canvas_wrap(&app->page, (rect){inside.x, inside.y, inside.cols, above}, INK_PLAIN, text);
    const rect rest = {inside.x, inside.y + above, inside.cols + 1, inside.rows - above};
    menu_draw(app, &box->choices, rest, rest.rows > 2 * box->help_rows ? box->help_rows : 0);
    hints_draw_below(app, hints);
}

input dialog_next(ui *app, dialog *box)
{
    input got = ui_next(app, &(screen){ON_MENU, draw_dialog, box, box->under, NULL}, TERM_FOREVER);
    got.action = app->leaving ? ACTION_CANCEL : menu_steer(&box->choices, got);
    return got;
}

int dialog_run(ui *app, dialog *box)
{
    for (;;) {
        const action what = dialog_next(app, box).action;
        if (what == ACTION_CHOOSE || what == ACTION_CANCEL)
            return what == ACTION_CHOOSE ? box->choices.chosen : DIALOG_CANCELLED;
    }
}

static menu_row row_of_label(const void *context, int index)
{
    const char *const *labels = context;
    menu_row row = {0};
    phrase_add(&row.label, "%s", labels[index]);
    return row;
}

int dialog_choose(ui *app, const screen *under, const char *title, const char *text,
                  const char *const *labels)
{
    dialog box = {under, title, text, 0, {.row = row_of_label, .context = labels}};
    while (labels[box.choices.count])
        box.choices.count++;
    return dialog_run(app, &box);
}

void dialog_tell(ui *app, const screen *under, const char *title, const char *format, ...)
{
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    dialog_choose(app, under, title, text, LABELS("OK"));
}

void dialog_fail(ui *app, const screen *under, const char *title, const meiro_error *error)
{
    if (error->line)
        dialog_tell(app, under, title, "line %zu: %s", error->line, error->cause);
    else if (!error->cancelled)
        dialog_tell(app, under, title, "%s", error->cause);
}

void dialog_draw_text(ui *app, rect row, const char *text)
{
    while (*text && canvas_measure(text) >= row.cols)
        text++;
    canvas_fill(&app->page, row, ' ', INK_UNDERLINE);
    app->page.cursor_x = canvas_text(&app->page, row.x, row.y, row.cols, INK_UNDERLINE, text);
    app->page.cursor_y = row.y;
}

static void draw_question(ui *app, void *state)
{
    const question *asked = state;
    const rect box = dialog_frame(app, asked->title, 1 + dialog_text_rows(app, asked->note.text));
    dialog_draw_text(app, (rect){box.x, box.y, box.cols, 1}, asked->text);
    canvas_wrap(&app->page, (rect){box.x, box.y + 1, box.cols, box.rows - 1}, INK_DIM,
                asked->note.text);
    const int y = app->hint_row.y;
    const int x = ui_button(app, app->hint_row.x, y, ACTION_CHOOSE, "Enter accept");
    canvas_print(&app->page, ui_button(app, x + 2, y, ACTION_CANCEL, "Esc cancel") + 2, y,
                 INK_PLAIN, "%sCtrl-U clear", asked->takes_tab ? "Tab complete  " : "");
}

void dialog_edit_text(char *text, size_t size, keycode key)
{
    size_t length = strlen(text);
    char bytes[MB_LEN_MAX];
    if (key == KEYCODE_CTRL('U')) {
        length = 0;
    } else if (key == KEYCODE_BACKSPACE) {
        while (length > 0 && (text[--length] & 0xc0) == 0x80)
            continue;
    } else if (key >= ' ' && key < KEYCODE_UP) {
        const int count = wctomb(bytes, (wchar_t)key);
        if (count > 0 && length + (size_t)count < size) {
            memcpy(text + length, bytes, (size_t)count);
            length += (size_t)count;
        }
    }
    text[length] = '\0';
}

dialog_reply dialog_edit(ui *app, question *asked)
{
    for (;;) {
        const input got =
            ui_next(app, &(screen){0, draw_question, asked, asked->under, NULL}, TERM_FOREVER);
        const keycode typed = got.kind == INPUT_KEY ? got.key : KEYCODE_NONE;
        if (app->leaving || typed == KEYCODE_ESCAPE || got.action == ACTION_CANCEL)
            return DIALOG_ESCAPE;
        if (typed == KEYCODE_ENTER || got.action == ACTION_CHOOSE)
            return DIALOG_ENTER;
        if (typed == KEYCODE_TAB && asked->takes_tab)
            return DIALOG_TAB;
        const size_t length = strlen(asked->text);
        dialog_edit_text(asked->text, asked->size, got.key);
        if (strlen(asked->text) != length)
            asked->note = (phrase){""};
    }
}

bool dialog_ask(ui *app, const screen *under, const char *title, char *text, size_t size)
{
    question asked = {.under = under, .title = title, .size = size};
    asked.text = text;
    return dialog_edit(app, &asked) == DIALOG_ENTER;
}
