#include "ui/guest_screen.h"

#include "ui/widget/dialog.h"

#include <string.h>

/* More than a name takes, so that a long one is refused and not cut short. */
enum { TYPED_SIZE = 4 * GUEST_NAME_SIZE, WIDEST_TEXT = 54 };

static void draw_welcome(ui *app, void *state)
{
    const meiro_error *refusal = state;
    canvas *page = &app->page;
    const int cols = page->cols < WIDEST_TEXT ? page->cols : WIDEST_TEXT;
    const int x = (page->cols - cols) / 2, middle = page->rows / 2;
    canvas_wrap(page, (rect){x, middle - 6, cols, 4}, INK_PLAIN,
                "Welcome to meiro. Pick the name that other players will see. Your ssh key will "
                "bring you back to it, and to your games.");
    canvas_wrap(page, (rect){x, middle + 2, cols, 3}, INK_BOLD, words_capital(refusal->cause).text);
}

bool guest_screen_ask_name(ui *app, const guest_folder *folder, guest_identity *who)
{
    meiro_error refusal = {0};
    const screen welcome = {.draw = draw_welcome, .state = &refusal};
    for (;;) {
        char typed[TYPED_SIZE] = "";
        if (!dialog_ask(app, &welcome, "Your name", typed, sizeof typed))
            return false;
        for (size_t end = strlen(typed); end > 0 && typed[end - 1] == ' ';)
            typed[--end] = '\0';
        const char *name = typed + strspn(typed, " ");
        if (!guest_name_check(name, &refusal))
            continue;
        stpcpy(who->name, name);
        if (guest_folder_register(folder, who, &refusal))
            return true;
    }
}
