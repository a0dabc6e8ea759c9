/* A bot's lines never change with what its player cannot know. */
#include "bot/bot.h"
#include "engine/quest_type.h"
#include "engine/walk_type.h"
#include "support/mazes.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

/* All but `hint`, which is how a player asks to know more. */
static const char *const commands[] = {
    "advance\n",       "advance\n",    "turn-left\n", "pitch-up\n",   "step east\n",
    "step south\n",    "step north\n", "step west\n", "climb-down\n", "climb-up\n",
    "run\n",           "go-to-goal\n", "wait\n",      "drink\n",      "shoot\n",
    "chalk\n",         "undo\n",       "tip\n",       "drop\n",       "forecast tip\n",
    "forecast drop\n", "explore\n"};

typedef struct result {
    char *lines;
    uint8_t *notes; /* of the cells, at the end */
} result;

/* Plays a copy of the maze with the first `kinds` of the commands, in an order that `seed` gives.
 */
static result play(const game_type *type, const meiro_maze *maze, uint64_t game_seed, uint64_t seed,
                   uint32_t kinds)
{
    meiro_error error;
    result got = {.notes = malloc(maze->cells)};
    size_t size;
    const game_setup setup = {
        .maze = meiro_maze_copy(maze, &error), .seed = game_seed, .hero = QUEST_ARCHER};
    bot player = {.game = engine_start(type, &setup, NULL, &error),
                  .chosen = settings_default(),
                  .out = {open_memstream(&got.lines, &size)}};
    ck_assert_msg(player.game && got.notes, "%s", error.cause);
    meiro_random random = {seed};
    bot_begin(&player);
    for (int i = 0; i < 100; i++) {
        const char *command = commands[meiro_random_below(&random, kinds)];
        bot_feed(&player, command, strlen(command));
    }
    ck_assert(json_flush(&player.out) && fclose(player.out.out) == 0);
    memcpy(got.notes, engine_view(player.game, FIRST_PLAYER)->known->notes, maze->cells);
    bot_free(&player);
    engine_free(player.game);
    return got;
}

static void assert_same(result a, result b)
{
    size_t at = 0;
    while (a.lines[at] && a.lines[at] == b.lines[at])
        at++;
    ck_assert_msg(a.lines[at] == b.lines[at], "%.300s\nbecame\n%.300s", a.lines + at, b.lines + at);
    free(a.lines);
    free(a.notes);
    free(b.lines);
    free(b.notes);
}

/* Builds every wall between two cells that were never seen anew, and returns how many changed. */
static int rebuild_unseen(meiro_maze *maze, const uint8_t *notes, meiro_random *random)
{
    int changed = 0;
    for (meiro_cell cell = 0; cell < maze->cells; cell++) {
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN && !notes[cell]; dir++) {
            if (!(meiro_maze_inner_faces(maze, cell) & meiro_face(dir)) ||
                notes[meiro_maze_step(maze, cell, dir)])
                continue;
            const meiro_wall wall = (meiro_wall)meiro_random_below(random, 2);
            changed += wall != meiro_maze_wall(maze, cell, dir);
            ck_assert(meiro_maze_set_wall(maze, cell, dir, wall, &(meiro_error){0}));
        }
    }
    return changed;
}

/* Marks cells that were never seen, and still have a way out. */
static void mark_unseen(meiro_maze *maze, const uint8_t *notes, const char *marks,
                        meiro_random *random)
{
    while (*marks) {
        const meiro_cell cell = meiro_random_below(random, maze->cells);
        if (!notes[cell] && !meiro_maze_mark(maze, cell) && !meiro_maze_is_rock(maze, cell))
            mazes_mark(maze, cell, *marks++);
    }
}

START_TEST(unseen_walls_goals_and_items_make_no_difference)
{
    const game_type *type = _i % 2 ? &quest_type : &walk_type;
    const uint32_t without_exploring = COUNT_OF(commands) - 1;
    meiro_random random = {(uint64_t)_i};
    meiro_maze *maze = mazes_generate((meiro_point){12, 12, 4}, (uint64_t)_i);
    const result first = play(type, maze, 1, (uint64_t)_i, without_exploring);
    ck_assert_int_gt(rebuild_unseen(maze, first.notes, &random), 0);
    mark_unseen(maze, first.notes, type == &quest_type ? "GHHAAMPRKDT" : "GG", &random);
    assert_same(first, play(type, maze, 1, (uint64_t)_i, without_exploring));
    meiro_maze_free(maze);
}

/* The upper level is walled off, so that even exploring all of the lower one learns nothing of it.
 */
START_TEST(creatures_out_of_reach_and_the_seed_make_no_difference)
{
    const game_type *type = _i % 2 ? &quest_type : &walk_type;
    meiro_random random = {(uint64_t)_i};
    meiro_maze *level = mazes_generate((meiro_point){7, 7, 1}, (uint64_t)_i);
    meiro_maze *maze = mazes_rock((meiro_point){7, 7, 2});
    uint8_t notes[2 * 7 * 7] = {0};
    memset(notes, KNOWN_SEEN, level->cells);
    memcpy(maze->open, level->open, level->cells);
    mazes_mark(maze, 0, MEIRO_START);
    mazes_mark(maze, meiro_maze_find(level, MEIRO_GOAL), MEIRO_GOAL);
    const result first = play(type, maze, 1, (uint64_t)_i, COUNT_OF(commands));
    ck_assert_int_gt(rebuild_unseen(maze, notes, &random), 0);
    mark_unseen(maze, notes, "NNNCHKG", &random);
    assert_same(first, play(type, maze, 2, (uint64_t)_i, COUNT_OF(commands)));
    meiro_maze_free(level);
    meiro_maze_free(maze);
}

Suite *test_suite(void)
{
    Suite *suite = suite_create("what a bot cannot know");
    suite_add_loop(suite, unseen_walls_goals_and_items_make_no_difference, 40);
    suite_add_loop(suite, creatures_out_of_reach_and_the_seed_make_no_difference, 40);
    return suite;
}
