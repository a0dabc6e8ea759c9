#include "view/words.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* In the order in which they are listed. */
static const struct {
    meiro_side side;
    const char *name, *toward;
} sides[MEIRO_DIRS] = {
    {MEIRO_FRONT, "ahead", "ahead"},        {MEIRO_LEFT, "left", "to the left"},
    {MEIRO_RIGHT, "right", "to the right"}, {MEIRO_ABOVE, "above", "above"},
    {MEIRO_BELOW, "below", "below"},        {MEIRO_BACK, "behind", "behind"},
};

void phrase_add(phrase *words, const char *format, ...)
{
    const size_t used = strlen(words->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words->text + used, sizeof words->text - used, format, arguments);
    va_end(arguments);
}

void phrase_join(phrase *words, const char *separator, const char *item)
{
    phrase_add(words, "%s%s", *words->text && *item ? separator : "", item);
}

phrase phrase_of(const char *format, ...)
{
    phrase words;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words.text, sizeof words.text, format, arguments);
    va_end(arguments);
    return words;
}

phrase words_capital(const char *text)
{
    phrase words = {""};
    phrase_add(&words, "%s", text);
    if (*text >= 'a' && *text <= 'z')
        *words.text = (char)(*text - 'a' + 'A');
    return words;
}

phrase words_count(uint64_t count, const char *noun)
{
    phrase words = {""};
    phrase_add(&words, "%" PRIu64 " %s%s", count, noun, count == 1 ? "" : "s");
    return words;
}

phrase words_duration(uint64_t ms)
{
    const uint64_t seconds = ms / 1000, minutes = seconds / 60, hours = minutes / 60;
    phrase words = {""};
    if (hours)
        phrase_add(&words, "%" PRIu64 ":", hours);
    phrase_add(&words, "%0*d:%02d", hours ? 2 : 1, (int)(minutes % 60), (int)(seconds % 60));
    return words;
}

phrase words_size(meiro_point size)
{
    phrase words = {""};
    phrase_add(&words, "%dx%dx%d", size.x, size.y, size.z);
    return words;
}

phrase words_recipe_options(const meiro_recipe *recipe)
{
    phrase words = {""};
    if (recipe->vertical != MEIRO_DEFAULT_WEIGHT)
        phrase_add(&words, ", vertical %d", recipe->vertical);
    if (recipe->straight != MEIRO_DEFAULT_WEIGHT)
        phrase_add(&words, ", straight %d", recipe->straight);
    if (recipe->loops)
        phrase_add(&words, ", loops %d", recipe->loops);
    if (recipe->difficulty != MEIRO_ANY_DIFFICULTY)
        phrase_add(&words, ", %s", meiro_difficulty_name(recipe->difficulty));
    if (recipe->mask)
        phrase_add(&words, ", mask %s", recipe->mask->title);
    return words;
}

phrase words_recipe(const meiro_recipe *recipe)
{
    phrase words = words_size(recipe->size);
    phrase_add(&words, " seed %" PRIu64, recipe->seed);
    if (recipe->generator != meiro_generator_at(0))
        phrase_add(&words, ", %s", recipe->generator->name);
    phrase_add(&words, "%s", words_recipe_options(recipe).text);
    return words;
}

const char *words_toward(meiro_orientation orientation, meiro_dir dir)
{
    int i = 0;
    while (sides[i].side != meiro_orientation_side(orientation, dir))
        i++;
    return sides[i].toward;
}

phrase words_open(const meiro_maze *maze, pose player)
{
    const meiro_faces open = meiro_orientation_walls(player.orientation, maze->open[player.cell]);
    phrase words = {""};
    for (int i = 0; i < MEIRO_DIRS; i++)
        if (open >> sides[i].side & 1)
            phrase_add(&words, "%s%s", *words.text ? ", " : "", sides[i].name);
    return open ? words : (phrase){"nowhere"};
}

phrase words_place(const meiro_maze *maze, pose player, meiro_cell cell)
{
    const meiro_point offset = pose_offset(maze, player.cell, cell);
    phrase words = {""};
    for (int i = 0; i < MEIRO_DIRS; i++) {
        const meiro_point way =
            meiro_dir_vector(meiro_orientation_dir(player.orientation, sides[i].side));
        const int32_t cells = offset.x * way.x + offset.y * way.y + offset.z * way.z;
        if (cells > 0 && *words.text)
            phrase_add(&words, " and %d %s", cells, sides[i].toward);
        else if (cells > 0)
            phrase_add(&words, "%s %s", words_count((uint64_t)cells, "cell").text, sides[i].toward);
    }
    return *words.text ? words : (phrase){"here"};
}

static meiro_cell nearest_goal(const meiro_maze *maze, meiro_cell from)
{
    meiro_cell nearest = MEIRO_NO_CELL;
    uint32_t least = UINT32_MAX;
    for (size_t i = 0; i < maze->mark_count; i++) {
        const meiro_mark mark = maze->marks[i];
        if (mark.symbol == MEIRO_GOAL && pose_distance(maze, from, mark.cell) < least) {
            least = pose_distance(maze, from, mark.cell);
            nearest = mark.cell;
        }
    }
    return nearest;
}

phrase words_bearing(const meiro_maze *maze, meiro_cell from)
{
    const meiro_cell goal = nearest_goal(maze, from);
    if (goal == MEIRO_NO_CELL || goal == from)
        return goal == from ? (phrase){"here"} : (phrase){"none"};
    const meiro_point to = pose_offset(maze, from, goal);
    /* A way counts where it is more than half of the other. */
    const bool north_south = 2 * abs(to.y) > abs(to.x), east_west = 2 * abs(to.x) > abs(to.y);
    phrase words = {""};
    if (to.z)
        phrase_add(&words, "%s %s", words_count((uint64_t)abs(to.z), "level").text,
                   to.z > 0 ? "up" : "down");
    if (north_south || east_west)
        phrase_add(&words, to.z ? ", " : "to the ");
    if (north_south)
        phrase_add(&words, "%s%s", to.y < 0 ? "north" : "south", east_west ? "-" : "");
    if (east_west)
        phrase_add(&words, to.x < 0 ? "west" : "east");
    return words;
}

static bool is_seen(const known_map *known, meiro_cell cell)
{
    return !known || known_map_has(known, cell, KNOWN_SEEN);
}

static meiro_cell goal_in_line(const meiro_maze *maze, const known_map *known, pose player)
{
    for (int i = 0; i < MEIRO_DIRS; i++) {
        const meiro_dir dir = meiro_orientation_dir(player.orientation, sides[i].side);
        for (meiro_cell cell = player.cell; meiro_maze_is_open(maze, cell, dir);) {
            cell = meiro_maze_step(maze, cell, dir);
            if (meiro_maze_mark(maze, cell) == MEIRO_GOAL && is_seen(known, cell))
                return cell;
        }
    }
    return MEIRO_NO_CELL;
}

phrase words_notable(const meiro_maze *maze, const known_map *known, pose player)
{
    enum { CELLS_AHEAD = 3 };
    const meiro_dir facing = player.orientation.facing;
    phrase words = {""};
    meiro_cell cell = goal_in_line(maze, known, player);
    if (cell != MEIRO_NO_CELL) {
        phrase_add(&words, "The goal is %s.", words_place(maze, player, cell).text);
        return words;
    }
    cell = player.cell;
    for (int ahead = 0; ahead < CELLS_AHEAD && !meiro_dir_is_vertical(facing); ahead++) {
        const int shafts = maze->open[cell] >> MEIRO_UP;
        if (shafts && is_seen(known, cell)) {
            static const char *const ways[] = {"up", "down", "up and down"};
            phrase_add(&words, "A shaft leads %s%s%s.", ways[shafts - 1], ahead ? ", " : " from ",
                       words_place(maze, player, cell).text);
            break;
        }
        if (!meiro_maze_is_open(maze, cell, facing))
            break;
        cell = meiro_maze_step(maze, cell, facing);
    }
    return words;
}

phrase words_describe(const meiro_maze *maze, const known_map *known, pose player)
{
    const meiro_dir facing = player.orientation.facing;
    const meiro_cell goal = goal_in_line(maze, known, player);
    const uint32_t clear = pose_clearance(maze, player.cell, facing);
    phrase words = {""};
    phrase_add(&words, "Facing %s, open %s", meiro_dir_name(facing), words_open(maze, player).text);
    meiro_cell last = player.cell;
    for (uint32_t i = 0; i < clear; i++)
        last = meiro_maze_step(maze, last, facing);
    if (clear && is_seen(known, last))
        phrase_add(&words, "; %s to the wall", words_count(clear, "cell").text);
    if (goal != MEIRO_NO_CELL)
        phrase_add(&words, "; the goal is %s", words_place(maze, player, goal).text);
    phrase_add(&words, ".");
    return words;
}
