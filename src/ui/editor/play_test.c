#include "ui/editor/play_test.h"

#include "game/quest/marks.h"
#include "ui/quest/screen.h"
#include "ui/walk/screen.h"
#include "ui/widget/dialog.h"

/* Returns the index of a hero, their count for the maze alone, or DIALOG_CANCELLED. */
static int choose_way(ui *app, const screen *under, const quest_kind_list *heroes)
{
    phrase words[QUEST_KINDS] = {{""}};
    const char *labels[QUEST_KINDS + 1] = {NULL};
    for (int i = 0; i < heroes->count; i++) {
        phrase_add(&words[i], "A quest for the %s", quest_templates[heroes->kinds[i]].name);
        labels[i] = words[i].text;
    }
    labels[heroes->count] = "The maze alone";
    return dialog_choose(app, under, "Play-test", NULL, labels);
}

void play_test_run(ui *app, const screen *under, const meiro_maze *maze)
{
    const quest_kind_list heroes = quest_kinds(QUEST_HERO, 0);
    const int plain = heroes.count;
    const int way = quest_has_marks(maze) ? choose_way(app, under, &heroes) : plain;
    if (way == DIALOG_CANCELLED)
        return;
    meiro_error error;
    meiro_maze *copy = meiro_maze_copy(maze, &error);
    if (copy && way == plain) {
        walk_screen_try(app, copy);
    } else if (copy && quest_check_world(copy, &error)) {
        quest_screen_try(app, copy, heroes.kinds[way]);
    } else {
        meiro_maze_free(copy);
        dialog_fail(app, under, "This maze cannot be played", &error);
    }
}
