#include "ui/widget/help.h"

#include "ui/widget/pager.h"
#include "view/words.h"

typedef struct topic {
    const bindings *bound;
    key_scope scope;
    const char *text;
} topic;

enum { KEYS_COLS = 11, ENTRY_COLS = 38 };

static phrase entry_of(const bindings *bound, action what)
{
    phrase entry = {""};
    for (const keycode *key = bound->keys[what]; *key != KEYCODE_NONE; key++)
        phrase_add(&entry, "%s ", key_to_name(*key).text);
    const int gap = KEYS_COLS - canvas_measure(entry.text);
    phrase_add(&entry, "%*s%s", gap > 0 ? gap : 0, "", action_table[what].help);
    return entry;
}

/* A table has no hints and no lesson, and undoes only the moves of a shrine's puzzle. */
static bool works_on(key_scope scope, action what)
{
    const bool solo_only =
        what == ACTION_HINT || what == ACTION_SKIP || (what == ACTION_UNDO && !(scope & ON_SHRINE));
    return (action_table[what].scope & scope) && !(solo_only && (scope & ON_TABLE));
}

static void write_help(FILE *out, int cols, const void *context)
{
    const topic *shown = context;
    action listed[ACTION_COUNT];
    int count = 0;
    for (action what = ACTION_NONE; what < ACTION_COUNT; what++)
        if (works_on(shown->scope, what))
            listed[count++] = what;
    const int rows = cols >= 2 * ENTRY_COLS ? (count + 1) / 2 : count;
    for (int row = 0; row < rows; row++) {
        const phrase left = entry_of(shown->bound, listed[row]);
        fputs(left.text, out);
        if (row + rows < count)
            fprintf(out, " %*s%s", ENTRY_COLS - 1 - canvas_measure(left.text), "",
                    entry_of(shown->bound, listed[row + rows]).text);
        fputc('\n', out);
    }
    fprintf(out, "\n%s\n\nThe manual has the rest: man meiro", shown->text);
}

void help_show(ui *app, const screen *about)
{
    const key_scope scope = about->scope;
    while (about && !about->help)
        about = about->under;
    if (about)
        pager_show(app, "Help", write_help, &(topic){&app->config.bindings, scope, about->help});
}
