#include "view/walk_messages.h"

static phrase bump_message(const walk_event *event)
{
    const meiro_dir dir = event->dir;
    const char *wall = dir == MEIRO_UP ? "the ceiling" : dir == MEIRO_DOWN ? "the floor" : "a wall";
    phrase words = {""};
    phrase_add(&words, "You bump into %s", event->what == WALK_BUMPED ? wall : "the outer wall");
    if (!meiro_dir_is_vertical(dir))
        phrase_add(&words, " %s", words_toward(event->player.orientation, dir));
    phrase_add(&words, ".");
    return words;
}

phrase walk_message(const meiro_maze *maze, const walk_event *event)
{
    static const char *const fixed[WALK_HAPPENINGS] = {
        [WALK_CHALKED] = "You chalk the walls here.",
        [WALK_RUBBED] = "You rub the chalk out.",
        [WALK_UNDONE] = "You take back a step.",
        [WALK_NOTHING_TO_UNDO] = "There is nothing to undo.",
        [WALK_NO_HINT] = "No route leads from here to the goal.",
        [WALK_WAITED] = "You wait."};
    if (event->what == WALK_BUMPED || event->what == WALK_BUMPED_OUTER_WALL)
        return bump_message(event);
    phrase words = {""};
    if (event->what == WALK_SAW_GOAL)
        phrase_add(&words, "You see the goal, %s.",
                   words_place(maze, event->player, event->cell).text);
    else if (event->what == WALK_HINTED)
        phrase_add(&words, "The way is %s (%s), with %s to go.",
                   words_toward(event->player.orientation, event->dir), meiro_dir_name(event->dir),
                   words_count(event->steps, "step").text);
    else if (fixed[event->what])
        phrase_add(&words, "%s", fixed[event->what]);
    return words;
}
