/* Quests in real files. */
#include "store/field_buffer.h"
#include "store/quest_schema.h"
#include "support/quests.h"
#include "support/saves.h"
#include "support/suite.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

static quest game, saved;
static char path[PATH_MAX];

static save *create(const save_schema *schema)
{
    save *held = saves_create(schema, &saved);
    snprintf(path, sizeof path, "%s", saves_path());
    return held;
}

static save *reload(save *held)
{
    saves_commit(held);
    save_close(held);
    quest_free(&saved);
    return saves_open(path, &quest_schema, &saved);
}

/* Odd seeds are played in a crowded world, and even ones in a generated maze of some depth. */
static void start(quest *it, int seed)
{
    meiro_random random = {(uint64_t)seed};
    const quest_setup setup = {
        (uint64_t)seed, {quest_hero_at(seed / 2 % 2)}, (quest_rank)(seed / 2 % QUEST_RANKS)};
    quests_start_in(it, &setup, seed % 2 ? quests_random_world(&random) : NULL);
    if (seed % 2 == 0 && seed % QUEST_MAZES > 0)
        quests_skip_to(it, seed % QUEST_MAZES);
    it->world.things[0].health = it->world.heroes[0].full_health = 150;
    it->world.heroes[0].pack[QUEST_KEY] = it->world.heroes[0].pack[QUEST_PICK] = 2;
}

static bool is_over(const quest *it)
{
    return it->status == QUEST_WON || it->status == QUEST_LOST;
}

START_TEST(loading_at_any_moment_changes_nothing_that_follows)
{
    static quest_events events;
    static quest_view view;
    saves_enter_home();
    for (int seed = 8 * _i; seed < 8 * _i + 8; seed++) {
        meiro_random random = {(uint64_t)seed};
        start(&game, seed);
        start(&saved, seed);
        save *held = create(&quest_schema);
        for (int i = 0; i < 200 && !is_over(&game); i++) {
            const quest_command command = quests_random_command(&game, &random);
            quests_do(&game, command);
            events = quests_events;
            quests_do(&saved, command);
            if (is_over(&game) || meiro_random_below(&random, 4) == 0)
                held = reload(held);
            quest_observe(&game, 0, &view);
            if (!quests_events_equal(&events, &quests_events) || !quests_equal(&game, &saved) ||
                !quests_views_equal(&view, quests_view(&saved)))
                ck_abort_msg("seed %d differs at command %d", seed, i);
        }
        save_discard(held);
        quest_free(&game);
        quest_free(&saved);
    }
}
END_TEST

START_TEST(a_half_solved_puzzle_is_kept)
{
    saves_enter_home();
    quests_start_in(&saved, &(quest_setup){1, {QUEST_ARCHER}}, quests_sketch("SR.G"));
    save *held = create(&quest_schema);
    quests_do(&saved, (quest_command){.verb = QUEST_STEP, .dir = MEIRO_EAST});
    diamond_move moves[SHRINE_MAX_MOVES];
    const int count = shrine_solve(&saved.puzzles[0], moves);
    ck_assert_int_gt(count, 1);
    for (int i = 0; i < count; i++) {
        quests_do(&saved, (quest_command){.verb = QUEST_PUZZLE_MOVE, .move = moves[i]});
        held = reload(held);
        ck_assert_int_eq(saved.puzzles[0].made, i + 1);
    }
    ck_assert(quests_event(QUEST_BLESSED));
    ck_assert(quests_thing(&saved, QUEST_SHRINE)->puzzle_solved);
    save_close(held);
    quest_free(&saved);
}
END_TEST

enum { IMPOSSIBLE_STATES = 12 };

static void make_impossible(int which)
{
    quest_world *world = &saved.world;
    quest_thing *goblin = quests_thing(&saved, QUEST_GOBLIN);
    /* clang-format off */
    switch (which) {
    case 0: world->things[0].kind = QUEST_GOBLIN; break;
    case 1: world->friends[0].cell = world->maze->cells; break;
    case 2: saved.status = QUEST_CLEARED; break;
    case 3: world->things[0].health = 0; break;
    case 4: world->terrain[0].cracked = true; break;
    case 5: saved.memory.terrain[0].cracked = true; break;
    case 6: world->cage = world->maze->cells; break;
    case 7: goblin->at.cell = world->maze->cells; break;
    case 8: goblin->at.orientation.top = goblin->at.orientation.facing; break;
    case 9: goblin->load = QUEST_WARRIOR; break;
    case 10: goblin->intent.action = INTENT_SPAWN; break;
    default: quests_thing(&saved, QUEST_GOAL)->sign.region = REGION_NONE;
    }
    /* clang-format on */
}

START_TEST(a_state_that_cannot_be_is_refused)
{
    saves_enter_home();
    quests_start(&saved, QUEST_ARCHER, 1, NULL);
    save *held = create(&quest_schema);
    make_impossible(_i);
    saves_commit(held);
    save_close(held);
    quest_free(&saved);
    ck_assert_int_eq(saves_try(path, &quest_schema), SAVE_DAMAGED);
}
END_TEST

static meiro_random damage;

/* Changes bytes after their checksum has been checked, as only a forger could. */
static void describe_damaged(fields *io, void *state)
{
    for (uint32_t i = 1 + meiro_random_below(&damage, 3); i > 0; i--) {
        uint8_t *byte;
        /* Small bytes are values and not names, so more of the damage gets past the loader. */
        do
            byte = &io->data[meiro_random_below(&damage, (uint32_t)io->size)];
        while (*byte >= ' ' && meiro_random_below(&damage, 16) > 0);
        *byte = (uint8_t)meiro_random_below(&damage, meiro_random_below(&damage, 4) ? 20 : 256);
    }
    quest_schema.describe(io, state);
}

/* The sanitizers are the judge here. */
START_TEST(a_forged_save_is_refused_or_can_be_played)
{
    enum { TRIES = 300 };
    const file_image old = saves_read("tests/frozen/1/quest-authored.save");
    saves_enter_home();
    start(&saved, _i);
    save_close(create(&quest_schema));
    quest_free(&saved);
    if (_i == 0)
        saves_write(path, old.data, old.size);
    free(old.data);
    save_schema schema = quest_schema;
    schema.describe = describe_damaged;
    damage.state = (uint64_t)_i;
    int loaded = 0;
    for (int i = 0; i < TRIES; i++) {
        if (!save_peek(path, &schema, &game, &(meiro_error){0}))
            continue;
        loaded++;
        for (int moves = 0; moves < 30 && !is_over(&game); moves++)
            quests_do(&game, quests_random_command(&game, &damage));
        quest_free(&game);
    }
    ck_assert_int_gt(loaded, 0);
    ck_assert_int_lt(loaded, TRIES);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("quest save", a_half_solved_puzzle_is_kept);
    suite_add_loop(suite, loading_at_any_moment_changes_nothing_that_follows, 4);
    suite_add_loop(suite, a_state_that_cannot_be_is_refused, IMPOSSIBLE_STATES);
    suite_add_loop(suite, a_forged_save_is_refused_or_can_be_played, 6);
    return suite;
}
