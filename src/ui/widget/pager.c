#include "ui/widget/pager.h"

#include "ui/widget/hints.h"

#include <stdlib.h>
#include <string.h>

enum { WIDEST = 100 };

typedef struct pager {
    const char *title;
    pager_writer *write;
    const void *context;
    int first; /* the line at the top */
    int shown; /* how many lines showed */
    bool more;
} pager;

static void draw_lines(ui *app, pager *reader, rect area, char *text)
{
    reader->shown = 0;
    reader->more = false;
    for (int line = 0; *text && !reader->more; line++) {
        char *end = text + strcspn(text, "\n");
        char *next = *end ? end + 1 : end;
        *end = '\0';
        if (line >= reader->first) {
            const bool heading = *text == '\t';
            const int rows =
                canvas_wrap(&app->page, area, heading ? INK_BOLD : INK_PLAIN, text + heading);
            area.y += rows + !rows;
            area.rows -= rows + !rows;
            reader->shown += area.rows >= 0;
            reader->more = area.rows < 0;
        }
        text = next;
    }
}

static void draw_pager(ui *app, void *state)
{
    static const hint hints[] = {{{ACTION_CURSOR_UP, ACTION_CURSOR_DOWN}, "scroll"},
                                 {{ACTION_PAGE_UP}, "up"},
                                 {{ACTION_PAGE_DOWN}, "more"},
                                 {{ACTION_CANCEL}, "close"},
                                 {{0}, NULL}};
    pager *reader = state;
    canvas *page = &app->page;
    const int cols = page->cols < WIDEST ? page->cols : WIDEST;
    const rect frame = {(page->cols - cols) / 2, 0, cols, page->rows - 1};
    const rect inside = {frame.x + 2, 1, cols - 4, frame.rows - 2};
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    canvas_box(page, frame, reader->title);
    if (out)
        reader->write(out, inside.cols, reader->context);
    if (out && fclose(out) == 0 && text)
        draw_lines(app, reader, inside, text);
    else
        canvas_wrap(page, inside, INK_PLAIN, "There is not enough memory to show this.");
    free(text);
    if (reader->more)
        ui_button(app, frame.x + cols - 10, frame.rows - 1, ACTION_PAGE_DOWN, " more ");
    hints_draw_below(app, hints);
}

void pager_show(ui *app, const char *title, pager_writer *write, const void *context)
{
    pager reader = {.title = title, .write = write, .context = context};
    while (!app->leaving) {
        const input got =
            ui_next(app, &(screen){ON_MENU, draw_pager, &reader, NULL, NULL}, TERM_FOREVER);
        const keycode wheel = got.kind == INPUT_WHEEL ? got.key : KEYCODE_NONE;
        /* Drawing sets `shown` and `more`, and keys can come with no frame between them. */
        draw_pager(app, &reader);
        const int screenful = reader.shown > 1 ? reader.shown - 1 : 1;
        if (got.action == ACTION_CANCEL || got.action == ACTION_HELP ||
            (got.action == ACTION_CHOOSE && !reader.more))
            return;
        if (got.action == ACTION_CURSOR_UP || wheel == KEYCODE_UP)
            reader.first -= reader.first > 0;
        else if (got.action == ACTION_CURSOR_DOWN || wheel == KEYCODE_DOWN)
            reader.first += reader.more;
        else if (got.action == ACTION_PAGE_UP)
            reader.first -= reader.first < screenful ? reader.first : screenful;
        else if (reader.more && (got.action == ACTION_PAGE_DOWN || got.action == ACTION_CHOOSE))
            reader.first += screenful;
    }
}
