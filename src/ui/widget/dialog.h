/* Boxes that ask or tell something over another screen. `under` may be NULL. */
#ifndef MEIRO_UI_WIDGET_DIALOG_H
#define MEIRO_UI_WIDGET_DIALOG_H

#include "ui/widget/menu.h"

typedef struct dialog {
    const screen *under;
    const char *title;
    const char *text; /* stands above the rows; may be NULL */
    int help_rows;    /* for the chosen row's help */
    menu choices;
} dialog;

enum { DIALOG_CANCELLED = -1 };

/*
 * While drawing: a box in the middle of the screen, as large as fits above the status line. Returns
 * its inside. Where the hints have no row of their own, `hint_row` becomes its lower border.
 */
rect dialog_frame(ui *app, const char *title, int rows);

/* While drawing: the most rows that the inside of such a box can have. */
int dialog_most_rows(const ui *app);

/* The rows that a text takes in such a box. */
int dialog_text_rows(ui *app, const char *text);

/* The next input, with `action` as menu_steer leaves it. It is ACTION_CANCEL when leaving. */
input dialog_next(ui *app, dialog *box);

/* The index of the row that is chosen, or DIALOG_CANCELLED. */
int dialog_run(ui *app, dialog *box);

/* dialog_run over a list of labels that ends with NULL. */
int dialog_choose(ui *app, const screen *under, const char *title, const char *text,
                  const char *const *labels);

#define LABELS(...) ((const char *const[]){__VA_ARGS__, NULL})

void dialog_tell(ui *app, const screen *under, const char *title, const char *format, ...)
    MEIRO_PRINTF(4, 5);

/* Tells the cause of a failure, and its line if it has one, unless the player cancelled. */
void dialog_fail(ui *app, const screen *under, const char *title, const meiro_error *error);

typedef struct question {
    const screen *under;
    const char *title;
    char *text;
    size_t size; /* of the buffer that holds `text` */
    bool takes_tab;
    phrase note; /* shows below the text; an edit clears it */
} question;

typedef enum dialog_reply { DIALOG_ESCAPE, DIALOG_ENTER, DIALOG_TAB } dialog_reply;

/* Edits a line of text until one of those keys. It is DIALOG_ESCAPE when leaving. */
dialog_reply dialog_edit(ui *app, question *asked);

/* Edits a line of text in a buffer of `size` bytes. False if it was cancelled. */
bool dialog_ask(ui *app, const screen *under, const char *title, char *text, size_t size);

/* The parts of dialog_ask: the end of the text in a row, with the cursor; and one key's change. */
void dialog_draw_text(ui *app, rect row, const char *text);
void dialog_edit_text(char *text, size_t size, keycode key);

#endif
