#include "ui/widget/hints.h"

#include "core/bounds.h"

#include <string.h>

enum { GAP = 2, MOST_HINTS = 16 };

key_name hints_key(const ui *app, action what)
{
    const keycode key = app->config.bindings.keys[what][0];
    return key == KEYCODE_NONE ? (key_name){"no key"} : key_to_name(key);
}

static bool is_bound(const ui *app, action what)
{
    return app->config.bindings.keys[what][0] != KEYCODE_NONE;
}

bool hints_mention(const ui *app, phrase *words, const char *before, action what, const char *after)
{
    if (is_bound(app, what))
        phrase_add(words, "%s%s%s", before, hints_key(app, what).text, after);
    return is_bound(app, what);
}

/* Empty if none of its actions has a key. */
static phrase text_of(const ui *app, const hint *each)
{
    phrase keys = {""};
    for (int i = 0; i < 4; i++)
        if (is_bound(app, each->actions[i]))
            phrase_add(&keys, "%s%s", *keys.text ? "/" : "", hints_key(app, each->actions[i]).text);
    if (!*keys.text)
        return keys;
    if (strcmp(keys.text, "Up/Left/Down/Right") == 0)
        keys = (phrase){"arrows"};
    phrase_add(&keys, " %s", each->label);
    return keys;
}

void hints_draw(ui *app, rect row, const hint *all)
{
    int count = 0, cols = -GAP;
    hint hints[MOST_HINTS];
    bool left_out[MOST_HINTS] = {false};
    for (const hint *each = all; each->label && count < MOST_HINTS; each++) {
        const int own = canvas_measure(text_of(app, each).text);
        if (own > 0) {
            hints[count++] = *each;
            cols += own + GAP;
        }
    }
    for (int turn = 0; turn < count - 2 && cols > row.cols; turn++) {
        /* Everyone can guess the cursor keys, so they go first. */
        const bool cursor = hints[0].actions[0] == ACTION_CURSOR_UP;
        const int i = cursor && turn == 0 ? 0 : count - 3 - turn + cursor;
        cols -= canvas_measure(text_of(app, &hints[i]).text) + GAP;
        left_out[i] = true;
    }
    for (int i = 0, x = row.x; i < count; i++) {
        const phrase text = text_of(app, &hints[i]);
        const rect area = {x, row.y, canvas_measure(text.text), 1};
        if (left_out[i] || x + area.cols > row.x + row.cols)
            continue;
        const bool down =
            hints[i].actions[1] == ACTION_NONE && ui_zone(app, area, hints[i].actions[0], NO_ITEM);
        const int with_gap = meiro_min(area.cols + GAP, row.x + row.cols - x);
        canvas_fill(&app->page, (rect){x, row.y, with_gap, 1}, ' ', INK_PLAIN);
        canvas_text(&app->page, x, row.y, area.cols, down ? INK_REVERSE : INK_DIM, text.text);
        canvas_text(&app->page, x, row.y, area.cols - canvas_measure(hints[i].label) - 1,
                    down ? INK_REVERSE : INK_BOLD, text.text);
        x += area.cols + GAP;
    }
}

void hints_draw_below(ui *app, const hint *hints)
{
    hints_draw(app, app->hint_row, hints);
}
