#include "view/board_words.h"

phrase board_words_side(diamond_side side)
{
    return words_capital(diamond_side_name(side));
}

/* A step has no jumps. */
static phrase words_of_jumps(int jumps)
{
    phrase words = {""};
    phrase_add(&words, "%s", jumps == 0 ? "stepped" : jumps == 2 ? "jumped twice" : "jumped");
    if (jumps > 2)
        phrase_add(&words, " %d times", jumps);
    return words;
}

phrase board_words_move(const board_trail *trail)
{
    if (trail->count == 0)
        return (phrase){"passed"};
    const bool stepped = diamond_distance(trail->points[0], trail->points[1]) == 1;
    return words_of_jumps(stepped ? 0 : trail->count - 1);
}

static phrase name_of(diamond_point point)
{
    int place = 1;
    while (diamond_point_at(diamond_row(point), diamond_col(point) - 2 * place))
        place++;
    phrase name = {""};
    phrase_add(&name, "row %d point %d", diamond_row(point) + 1, place);
    return name;
}

static void add_cursor(phrase *words, const board_scene *scene)
{
    const diamond_point point = scene->cursor;
    const diamond_side owner = scene->board->at[point], goal = diamond_goal_of(point);
    diamond_reach reach;
    diamond_find_reach(scene->board, scene->picked, &reach);
    phrase_add(words, "At %s: %s", name_of(point).text,
               point == scene->marked    ? "the marked piece"
               : owner == DIAMOND_NOBODY ? "empty"
                                         : diamond_side_name(owner));
    /* A shrine's rules name the pieces by their letters. */
    if (scene->target && owner != DIAMOND_NOBODY)
        phrase_add(words, " %s",
                   board_sign_of(&(board_layout){.step_x = 1}, owner, point == scene->marked).text);
    if (point == scene->target)
        phrase_add(words, ", the target X");
    if (goal != DIAMOND_NOBODY && !scene->target)
        phrase_add(words, ", in %s's goal", diamond_side_name(goal));
    if (point == scene->picked)
        phrase_add(words, ", picked, with %s", words_count((uint64_t)reach.count, "move").text);
    else if (scene->picked)
        phrase_add(words, ", %s reach", reach.via[point] ? "within" : "out of");
    phrase_add(words, ". ");
}

phrase board_words_scene(const board_scene *scene)
{
    phrase words = {""};
    if (scene->cursor)
        add_cursor(&words, scene);
    if (scene->target)
        phrase_add(&words, "@ is at %s, X at %s. ", name_of(scene->marked).text,
                   name_of(scene->target).text);
    for (diamond_side side = DIAMOND_YELLOW; side < DIAMOND_NOBODY; side++) {
        const board_trail *trail = &scene->trails[side];
        if (trail->count && !scene->picked)
            phrase_add(&words, "%s %s from %s to %s. ", board_words_side(side).text,
                       board_words_move(trail).text, name_of(trail->points[0]).text,
                       name_of(trail->points[trail->count - 1]).text);
    }
    return words;
}

phrase board_words_event(const diamond_event *event)
{
    if (event->what == DIAMOND_NOTHING_TO_UNDO)
        return (phrase){"There is no move to undo."};
    if (event->what == DIAMOND_DRAWN)
        return (phrase){"The game is a draw."};
    phrase words = board_words_side(event->side);
    if (event->what == DIAMOND_MOVED)
        phrase_add(&words, " %s from %s to %s.", words_of_jumps(event->jumps).text,
                   name_of(event->move.from).text, name_of(event->move.to).text);
    else if (event->what == DIAMOND_UNDONE)
        phrase_add(&words, " took back a move.");
    else
        phrase_add(&words, event->what == DIAMOND_WON ? " won." : " passed.");
    return words;
}
