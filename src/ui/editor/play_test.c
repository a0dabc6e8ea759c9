#include "ui/editor/play_test.h"

#include "game/quest/mark.h"
#include "game/quest/quest.h"
#include "ui/quest/screen.h"
#include "ui/walk/screen.h"
#include "ui/widget/dialog.h"

/* Sets *hero, to QUEST_NOTHING for the maze alone. False if the dialog is cancelled. */
static bool choose_hero(ui *app, const screen *under, quest_kind *hero)
{
    phrase words[QUEST_KINDS] = {{""}};
    const char *labels[QUEST_KINDS + 1] = {NULL};
    int count = 0;
    for (; quest_hero_at(count) != QUEST_NOTHING; count++) {
        phrase_add(&words[count], "A quest for the %s", quest_templates[quest_hero_at(count)].name);
        labels[count] = words[count].text;
    }
    labels[count] = "The maze alone";
    const int chosen = dialog_choose(app, under, "Play-test", NULL, labels);
    *hero = quest_hero_at(chosen);
    return chosen != DIALOG_CANCELLED;
}

void play_test_run(ui *app, const screen *under, const meiro_maze *maze)
{
    quest_kind hero = QUEST_NOTHING;
    if (quest_has_marks(maze) && !choose_hero(app, under, &hero))
        return;
    meiro_error error;
    meiro_maze *copy = meiro_maze_copy(maze, &error);
    if (copy && hero == QUEST_NOTHING) {
        walk_screen_try(app, copy);
    } else if (copy && quest_check_world(copy, &error)) {
        quest_screen_try(app, copy, hero);
    } else {
        meiro_maze_free(copy);
        dialog_fail(app, under, "This maze cannot be played", &error);
    }
}
