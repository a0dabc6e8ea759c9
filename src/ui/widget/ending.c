#include "ui/widget/ending.h"

#include "ui/widget/dialog.h"

typedef struct ending {
    const char *title;
    char text[1024];
    const hint *choices;
} ending;

static void draw_ending(ui *app, void *state)
{
    static const hint ways_out[] = {{{ACTION_MENU}, "menu"}, {{ACTION_QUIT}, "quit"}, {{0}, NULL}};
    const ending *end = state;
    int count = 0;
    while (end->choices[count].label)
        count++;
    const int rows = dialog_text_rows(app, end->text);
    const rect inside = dialog_frame(app, end->title, rows + 1 + count);
    canvas_wrap(&app->page, (rect){inside.x, inside.y, inside.cols, inside.rows - count}, INK_PLAIN,
                end->text);
    for (int i = 0; i < count; i++)
        hints_draw(app, (rect){inside.x, inside.y + inside.rows - count + i, inside.cols, 1},
                   (const hint[]){end->choices[i], {{0}, NULL}});
    hints_draw_below(app, ways_out);
}

action ending_ask(ui *app, const screen *under, const char *title, const char *text,
                  const session *ended, const hint *choices)
{
    ending end = {.title = title, .choices = choices};
    const char *trouble = ended->trouble.cause;
    snprintf(end.text, sizeof end.text, "%s%s%s", text,
             *trouble ? "\nThis is not in the scores: " : "", trouble);
    for (;;) {
        const input got =
            ui_next(app, &(screen){ON_END, draw_ending, &end, under, NULL}, TERM_FOREVER);
        if (app->leaving)
            return got.action;
        for (const hint *each = choices; each->label; each++)
            if (got.action == each->actions[0])
                return got.action;
    }
}
