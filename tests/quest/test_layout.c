#include "game/quest/layout.h"
#include "support/mazes.h"
#include "support/suite.h"

#include <string.h>

enum { SEEDS = 10000 };

/* A plain depth-first search, which enters the cells with the marks in `stops` but goes no further.
 */
static void reach(const meiro_maze *maze, const char marks[], const char *stops, meiro_cell cell,
                  bool reached[])
{
    reached[cell] = true;
    if (marks[cell] && strchr(stops, marks[cell]))
        return;
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
        if (meiro_maze_is_open(maze, cell, dir) && !reached[meiro_maze_step(maze, cell, dir)])
            reach(maze, marks, stops, meiro_maze_step(maze, cell, dir), reached);
}

static const char *flaw_of(const meiro_maze *maze)
{
    char marks[11 * 11 * 5] = {0};
    bool keyless[sizeof marks] = {0}, keyed[sizeof marks] = {0};
    int counts[128] = {0};
    for (size_t i = 0; i < maze->mark_count; i++) {
        marks[maze->marks[i].cell] = maze->marks[i].symbol;
        counts[(int)maze->marks[i].symbol]++;
    }
    if (counts['S'] != 1 || counts['G'] != 1 || counts['K'] != 1 || counts['D'] != 1 ||
        counts['F'] < 1 || counts['C'] < 1)
        return "a part is missing";
    reach(maze, marks, "DGCB", meiro_maze_find(maze, 'S'), keyless);
    reach(maze, marks, "GC", meiro_maze_find(maze, 'S'), keyed);
    for (meiro_cell cell = 0; cell < maze->cells; cell++) {
        if (!keyed[cell])
            return "a cell cannot be reached";
        if (keyless[cell] == (marks[cell] == 'F'))
            return "the door does not part the friends from all the rest";
    }
    return NULL;
}

START_TEST(keys_come_before_doors_and_goals_can_be_reached)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        meiro_error error;
        meiro_maze *maze = layout_maze(seed, _i, &error);
        const char *flaw = maze ? flaw_of(maze) : error.cause;
        if (flaw)
            ck_abort_msg("seed %d, depth %d: %s", (int)seed, _i, flaw);
        meiro_maze_free(maze);
    }
}
END_TEST

START_TEST(mazes_have_what_their_plans_say)
{
    for (int depth = 0; depth < QUEST_MAZES; depth++) {
        meiro_error error;
        meiro_maze *maze = layout_maze(7, depth, &error), *again = layout_maze(7, depth, &error);
        mazes_assert_sound(maze);
        ck_assert(mazes_equal(maze, again));
        int counts[QUEST_KINDS] = {0};
        for (size_t i = 0; i < maze->mark_count; i++)
            counts[quest_kind_marked(maze->marks[i].symbol)]++;
        counts[QUEST_ARROW] -= counts[QUEST_BOSS]; /* those in its lair are extra */
        for (int kind = 0; kind < QUEST_KINDS; kind++)
            if (layout_plan_at(depth)->marks[kind])
                ck_assert_int_eq(counts[kind], layout_plan_at(depth)->marks[kind]);
        ck_assert_int_eq(counts[QUEST_BOSS], depth == QUEST_MAZES - 1);
        meiro_maze_free(maze);
        meiro_maze_free(again);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("quest layout", mazes_have_what_their_plans_say);
    suite_add_loop(suite, keys_come_before_doors_and_goals_can_be_reached, QUEST_MAZES);
    return suite;
}
