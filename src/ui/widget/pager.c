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

static void draw_lines(ui *app, pager *book, rect area, char *text)
{
    book->shown = 0;
    book->more = false;
    for (int line = 0; *text && !book->more; line++) {
        char *end = text + strcspn(text, "\n");
        char *next = *end ? end + 1 : end;
        *end = '\0';
        if (line >= book->first) {
            const bool heading = *text == '\t';
            const int rows =
                canvas_wrap(&app->page, area, heading ? INK_BOLD : INK_PLAIN, text + heading);
            area.y += rows + !rows;
            area.rows -= rows + !rows;
            book->shown += area.rows >= 0;
            book->more = area.rows < 0;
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
    pager *book = state;
    canvas *page = &app->page;
    const int cols = page->cols < WIDEST ? page->cols : WIDEST;
    const rect frame = {(page->cols - cols) / 2, 0, cols, page->rows - 1};
    const rect inside = {frame.x + 2, 1, cols - 4, frame.rows - 2};
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    canvas_box(page, frame, book->title);
    if (out) {
        book->write(out, inside.cols, book->context);
        if (fclose(out) == 0)
            draw_lines(app, book, inside, text);
    }
    free(text);
    if (book->more)
        ui_button(app, frame.x + cols - 10, frame.rows - 1, ACTION_PAGE_DOWN, " more ");
    hints_draw_below(app, hints);
}

void pager_show(ui *app, const char *title, pager_writer *write, const void *context)
{
    pager book = {.title = title, .write = write, .context = context};
    while (!app->leaving) {
        const input got =
            ui_next(app, &(screen){ON_MENU, draw_pager, &book, NULL, NULL}, TERM_FOREVER);
        const keycode wheel = got.kind == INPUT_WHEEL ? got.key : KEYCODE_NONE;
        /* Keys can come faster than frames, and how far there is to scroll shows by drawing. */
        draw_pager(app, &book);
        const int screenful = book.shown > 1 ? book.shown - 1 : 1;
        if (got.action == ACTION_CANCEL || got.action == ACTION_HELP ||
            (got.action == ACTION_CHOOSE && !book.more))
            return;
        if (got.action == ACTION_CURSOR_UP || wheel == KEYCODE_UP)
            book.first -= book.first > 0;
        else if (got.action == ACTION_CURSOR_DOWN || wheel == KEYCODE_DOWN)
            book.first += book.more;
        else if (got.action == ACTION_PAGE_UP)
            book.first -= book.first < screenful ? book.first : screenful;
        else if (book.more && (got.action == ACTION_PAGE_DOWN || got.action == ACTION_CHOOSE))
            book.first += screenful;
    }
}
