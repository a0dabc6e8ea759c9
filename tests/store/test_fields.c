#include "store/db.h"
#include "support/mazes.h"
#include "support/saves.h"
#include "support/suite.h"

#include <stdlib.h>

enum { MAX_BEASTS = 300, DEFAULT_LUCK = 7 };

typedef struct beast {
    size_t species;
    int64_t health;
    pose where;
} beast;

typedef struct zoo {
    meiro_maze *maze;
    list touched;
    size_t count;
    beast beasts[MAX_BEASTS];
    int64_t luck;
} zoo;

/* What tells one release of the kind from another. */
static const char *species[] = {"bat", "rat"};
static int64_t most_health = 9;
static bool has_luck, lists_touched, upgrades_to_3;

static const char *species_name(size_t index)
{
    return species[index];
}

static void describe(fields *io, void *state)
{
    zoo *game = state;
    fields_maze(io, "maze", &game->maze, lists_touched ? &game->touched : NULL);
    if (has_luck)
        game->luck =
            fields_has(io, "luck") ? fields_int(io, "luck", game->luck, 0, 9) : DEFAULT_LUCK;
    game->count = (size_t)fields_int(io, "beasts", (int64_t)game->count, 0, MAX_BEASTS);
    for (size_t i = 0; i < game->count; i++) {
        beast *one = &game->beasts[i];
        fields_enter(io, "beast", i);
        one->species = fields_enum(io, "species", one->species, species_name, 2);
        one->health = fields_int(io, "health", one->health, -9, most_health);
        fields_pose(io, "pose", &one->where, game->maze);
        fields_leave(io);
    }
}

static void release(void *state)
{
    zoo *game = state;
    meiro_maze_free(game->maze);
    list_free(&game->touched);
}

static const save_schema kind = {"zoo", sizeof(zoo), describe, release, .version = 1};

/* Version 2 added luck. Version 3 counts it in tenths, and marks the first cell. */
static void describe_later(fields *io, void *state)
{
    zoo *game = state;
    fields_fixed_maze(io, "maze", &game->maze);
    game->luck = fields_version(io) < 2 ? DEFAULT_LUCK : fields_int(io, "luck", game->luck, 0, 99);
    if (fields_loading(io) && fields_ok(io) && fields_version(io) < 3 && upgrades_to_3) {
        game->luck *= 10;
        mazes_mark(game->maze, 0, '!');
    }
}

static zoo game, loaded;

static save *start(meiro_point size, size_t beasts)
{
    saves_enter_home();
    game = (zoo){.maze = mazes_generate(size, 1), .count = beasts};
    for (size_t i = 0; i < beasts; i++)
        game.beasts[i] = (beast){i % 2, 9 - (int)i % 19, {i, meiro_orientation_at((int)i % 24)}};
    return saves_create(&kind, &game);
}

static void load(void)
{
    release(&loaded);
    save_close(saves_open(saves_path(), &kind, &loaded));
}

START_TEST(groups_come_back_and_only_a_changed_one_is_written)
{
    save *held = start((meiro_point){10, 10, 3}, MAX_BEASTS);
    game.beasts[200].health--;
    saves_commit(held);
    ck_assert_uint_lt(saves_size(saves_log(saves_path())), (size_t)4 * DB_PAGE_SIZE);
    game.count = 250;
    saves_commit(held);
    save_close(held);
    load();
    ck_assert_uint_eq(loaded.count, game.count);
    for (size_t i = 0; i < game.count; i++) {
        const beast *a = &game.beasts[i], *b = &loaded.beasts[i];
        ck_assert(a->species == b->species && a->health == b->health);
        ck_assert_mem_eq(&a->where, &b->where, sizeof a->where);
    }
}

START_TEST(a_later_release_may_add_fields_and_reorder_names)
{
    save_close(start((meiro_point){3, 3, 3}, 2));
    has_luck = true;
    species[0] = "rat";
    species[1] = "bat";
    load();
    ck_assert_int_eq(loaded.luck, DEFAULT_LUCK);
    ck_assert_str_eq(species[loaded.beasts[0].species], "bat");
    species[1] = "cat";
    ck_assert_int_eq(saves_try(saves_path(), &kind), SAVE_NEWER);
    ck_assert_int_eq(saves_try(saves_path(), &walk_schema), SAVE_UNAVAILABLE);
}

/* The loop's index says whether the save goes through version 2, or straight to 3. */
START_TEST(an_older_version_is_upgraded_once_and_a_newer_one_is_refused)
{
    save_close(start((meiro_point){3, 3, 3}, 2));
    save_schema later = {"zoo", sizeof(zoo), describe_later, release, .version = _i ? 2 : 3};
    for (int sitting = 0; sitting < 3; sitting++, later.version = 3) {
        upgrades_to_3 = later.version == 3;
        release(&loaded);
        save *held = saves_open(saves_path(), &later, &loaded);
        saves_commit(held);
        save_close(held);
        ck_assert_int_eq(saves_try(saves_path(), &kind), SAVE_NEWER);
    }
    ck_assert_int_eq(loaded.luck, (int64_t)10 * DEFAULT_LUCK);
    ck_assert_uint_eq(meiro_maze_find(loaded.maze, '!'), 0);
}

START_TEST(a_value_out_of_range_is_neither_saved_nor_loaded)
{
    save *held = start((meiro_point){3, 3, 3}, 2);
    game.beasts[0].health = 10;
    meiro_error error;
    ck_assert(!save_commit(held, &saves_label, NULL, &error));
    ck_assert_str_eq(error.cause, "the game cannot be stored (bad health)");
    ck_assert_int_eq(game.beasts[0].health, 10);
    save_close(held);
    ck_assert_int_eq(saves_try(saves_path(), &kind), SAVE_READY);
    most_health = 8;
    ck_assert_int_eq(saves_try(saves_path(), &kind), SAVE_DAMAGED);
}

static void edit(meiro_random *random)
{
    const meiro_cell cell = meiro_random_below(random, game.maze->cells);
    meiro_error refused; /* the outer wall does not open */
    meiro_maze_set_wall(game.maze, cell, (meiro_dir)meiro_random_below(random, MEIRO_DIRS),
                        (meiro_wall)meiro_random_below(random, 4), &refused);
    mazes_mark(game.maze, cell, (char)(cell % 3 ? 'a' + cell % 26 : MEIRO_NO_MARK));
    list_push(&game.touched, cell);
}

START_TEST(an_edited_maze_is_written_in_part_and_may_be_resized)
{
    lists_touched = _i;
    save *held = start((meiro_point){60, 60, 30}, 0);
    meiro_random random = {6};
    meiro_error error;
    ASSERT_DONE(meiro_maze_set_wall(game.maze, 0, MEIRO_NORTH, MEIRO_WALL_3, &error), error);
    list_push(&game.touched, MEIRO_NO_CELL);
    saves_commit(held);
    const char *log = saves_log(saves_path());
    const size_t before = saves_size(log);
    edit(&random);
    saves_commit(held);
    ck_assert_uint_lt(saves_size(log) - before, before / 8);
    for (int round = 0; round < 6; round++) {
        for (int i = 0; i < 40; i++) {
            edit(&random);
            saves_limit_files(i % 8 == 0 ? 0 : RLIM_INFINITY);
            save_commit(held, &saves_label, NULL, &error);
            saves_limit_files(RLIM_INFINITY);
        }
        save_close(held);
        load();
        ck_assert(mazes_equal(game.maze, loaded.maze));
        release(&game);
        held = saves_open(saves_path(), &kind, &game);
        meiro_maze_free(game.maze);
        game.maze = mazes_scatter(mazes_random_size(40, &random), 50, &random);
        saves_commit(held);
    }
    save_close(held);
}

/* These have the right checksums, so only the loader's own checks can find them. */
START_TEST(any_one_sided_wall_is_refused)
{
    static const meiro_point sizes[] = {{3, 3, 3}, {1, 11, 1}, {10, 1, 2}};
    lists_touched = false;
    save *held = start(sizes[_i], 0);
    meiro_random random = {7};
    for (int round = 0; round < 60; round++) {
        const meiro_cell cell = meiro_random_below(&random, game.maze->cells);
        if (round % 9 < 8) {
            game.maze->open[cell] ^= 1 << round % 9;
        } else {
            game.maze->designs = calloc(game.maze->cells, sizeof *game.maze->designs);
            game.maze->designs[cell] = 0xfff;
        }
        saves_commit(held);
        save_close(held);
        meiro_error error;
        ck_assert_int_eq(saves_try(saves_path(), &kind), SAVE_DAMAGED);
        ASSERT_DONE(save_abandon(saves_path(), &error), error);
        meiro_maze_free(game.maze);
        game.maze = mazes_generate(sizes[_i], (uint64_t)round);
        held = save_new(&kind, &game, "", &error);
    }
    save_close(held);
}

START_TEST(a_walk_that_leaves_its_maze_is_refused)
{
    saves_enter_home();
    walk stray;
    saves_start_walk(&stray, (meiro_point){3, 3, 3});
    static const uint32_t histories[][3] = {{27, 0, 4}, {0, 0, 2}, {0, 9, 4}, {0, 0, 4}};
    for (int i = 0; i < 3; i++)
        list_push(&stray.history, histories[_i][i]);
    if (_i == 3)
        list_push(&stray.known.changes, 27 << 4);
    save_close(saves_create(&walk_schema, &stray));
    ck_assert_int_eq(saves_try(saves_path(), &walk_schema), SAVE_DAMAGED);
    walk_free(&stray);
}

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("fields", groups_come_back_and_only_a_changed_one_is_written,
                            a_later_release_may_add_fields_and_reorder_names,
                            a_value_out_of_range_is_neither_saved_nor_loaded);
    suite_add_loop(suite, an_edited_maze_is_written_in_part_and_may_be_resized, 2);
    suite_add_loop(suite, any_one_sided_wall_is_refused, 3);
    suite_add_loop(suite, a_walk_that_leaves_its_maze_is_refused, 4);
    suite_add_loop(suite, an_older_version_is_upgraded_once_and_a_newer_one_is_refused, 2);
    return suite;
}
