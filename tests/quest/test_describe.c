/*
 * That a quest's description leaves nothing out, over more turns than files allow in a quick test:
 * this program stands in for the store, with a tape of numbers in memory.
 */
#include "store/quest_schema.h"
#include "support/quest_bot.h"
#include "support/quests.h"
#include "support/suite.h"

enum { GAMES = 100 };

struct fields {
    bool loading;
    size_t at;
    uint64_t tape[1 << 13];
    meiro_maze *maze;
};

bool fields_loading(const fields *io)
{
    return io->loading;
}

bool fields_ok(const fields *io)
{
    return io->at < COUNT_OF(io->tape);
}

bool fields_check(fields *io, const char *name, bool condition)
{
    if (!condition || !fields_ok(io))
        ck_abort_msg("bad %s", name);
    return true;
}

bool fields_has(fields *io, const char *name)
{
    return fields_check(io, name, true);
}

uint64_t fields_bits(fields *io, const char *name, uint64_t value)
{
    fields_check(io, name, true);
    if (!io->loading)
        io->tape[io->at] = value;
    return io->tape[io->at++];
}

int64_t fields_int(fields *io, const char *name, int64_t value, int64_t least, int64_t most)
{
    value = (int64_t)fields_bits(io, name, (uint64_t)value);
    fields_check(io, name, value >= least && value <= most);
    return value;
}

bool fields_bool(fields *io, const char *name, bool value)
{
    return fields_bits(io, name, value);
}

size_t fields_enum(fields *io, const char *name, size_t value, const char *(*name_of)(size_t),
                   size_t count)
{
    (void)name_of;
    return (size_t)fields_int(io, name, (int64_t)value, 0, (int64_t)count - 1);
}

void fields_text(fields *io, const char *name, char *text, size_t size)
{
    for (size_t i = 0; i < size && (i == 0 || text[i - 1]); i++)
        text[i] = (char)fields_bits(io, name, (uint64_t)text[i]);
}

void fields_enter(fields *io, const char *name, size_t index)
{
    fields_check(io, name, fields_bits(io, name, index) == index);
}

void fields_leave(fields *io)
{
    (void)io;
}

void fields_pose(fields *io, const char *name, pose *where, const meiro_maze *maze)
{
    where->cell = (meiro_cell)fields_int(io, name, where->cell, 0, maze->cells - 1);
    where->orientation.facing = (meiro_dir)fields_bits(io, name, where->orientation.facing);
    where->orientation.top = (meiro_dir)fields_bits(io, name, where->orientation.top);
}

void fields_maze(fields *io, const char *name, meiro_maze **maze, list *touched)
{
    meiro_error error;
    if (io->loading)
        *maze = io->maze;
    else
        io->maze = meiro_maze_copy(*maze, &error);
    fields_check(io, name, io->maze && !touched);
}

void fields_known_map(fields *io, const char *name, known_map *known, const meiro_maze *maze)
{
    meiro_error error;
    list *changes = &known->changes;
    const size_t count = fields_bits(io, name, changes->count);
    fields_check(io, name,
                 !io->loading ||
                     (known_map_init(known, maze, &error) && list_reserve(changes, count)));
    for (changes->count = 0; changes->count < count; changes->count++) {
        uint32_t *item = &changes->items[changes->count];
        *item = (uint32_t)fields_bits(io, name, io->loading ? 0 : *item);
    }
    fields_check(io, name, !io->loading || known_map_restore(known));
}

static void describe(fields *io, quest *game, bool loading)
{
    io->loading = loading;
    io->at = 0;
    quest_schema.describe(io, game);
}

START_TEST(loading_at_every_turn_changes_nothing)
{
    static quest game, saved;
    static fields io;
    quests_start(&game, _i % 2 ? QUEST_ARCHER : QUEST_WARRIOR, (uint64_t)_i, NULL);
    quests_start(&saved, _i % 2 ? QUEST_ARCHER : QUEST_WARRIOR, (uint64_t)_i, NULL);
    while (game.status == QUEST_PLAYING) {
        const quest_command command = quest_bot_choose((quest_bot){0}, &game, 0);
        quest_bot_obey(&game, command);
        quest_bot_obey(&saved, command);
        describe(&io, &saved, false);
        quest_free(&saved);
        describe(&io, &saved, true);
        if (!quests_equal(&game, &saved))
            ck_abort_msg("turn %d differs", game.turns);
    }
    quest_free(&game);
    quest_free(&saved);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("quest description");
    suite_add_loop(suite, loading_at_every_turn_changes_nothing, GAMES);
    return suite;
}
