/* What quest_do refuses, and what quest_observe and a player's events keep back. */
#include "game/quest/senses.h"
#include "support/drawing.h"
#include "support/quest_bot.h"
#include "support/quests.h"
#include "support/suite.h"
#include "view/quest/messages.h"

#include <stdlib.h>
#include <string.h>

static quest game, copy;

typedef enum situation { FRESH, ACTED, DEAD, CLEARED, WON, LOST, AT_PUZZLE, SOLVED } situation;

static const struct {
    situation when;
    quest_command command;
    const char *cause;
} bad[] = {
    {FRESH, {.hero = -1, .verb = QUEST_WAIT}, "no such hero"},
    {FRESH, {.hero = 2, .verb = QUEST_STEP, .dir = MEIRO_WEST}, "no such hero"},
    {FRESH, {.verb = QUEST_NEXT + 1}, "no such command"},
    {FRESH, {.verb = QUEST_STEP, .dir = MEIRO_DOWN + 1}, "no such direction"},
    {FRESH, {.verb = QUEST_FACE, .orientation = {MEIRO_UP, MEIRO_DOWN}}, "no such orientation"},
    {FRESH, {.verb = QUEST_FACE, .orientation = {MEIRO_DOWN + 1, MEIRO_UP}}, "no such orientation"},
    {FRESH, {.verb = QUEST_NEXT}, "not been reached"},
    {FRESH, {.verb = QUEST_PUZZLE_UNDO}, "no shrine"},
    {ACTED, {.verb = QUEST_WAIT}, "waiting"},
    {DEAD, {.verb = QUEST_WAIT}, "dead"},
    {CLEARED, {.verb = QUEST_WAIT}, "cleared"},
    {WON, {.verb = QUEST_NEXT}, "over"},
    {LOST, {.verb = QUEST_WAIT}, "over"},
    {AT_PUZZLE, {.verb = QUEST_PUZZLE_MOVE, .move = {0, 255}}, "does not allow"},
    {SOLVED, {.verb = QUEST_PUZZLE_RETRY}, "solved"},
};

static void start_two(const char *drawing)
{
    const quest_setup setup = {1, {QUEST_WARRIOR, QUEST_ARCHER}};
    ck_assert(
        quest_start(&game, &setup, maze_from_text(drawing), &quests_events, &(meiro_error){0}));
}

/* Gives the first `most` moves of the puzzle's solution. */
static void play_puzzle(int most)
{
    diamond_move moves[SHRINE_MAX_MOVES];
    const int count = shrine_solve(&game.heroes[0].puzzle, moves);
    for (int i = 0; i < count && i < most; i++)
        quests_do(&game, (quest_command){.verb = QUEST_PUZZLE_MOVE, .move = moves[i]});
}

static void set_up(situation when)
{
    start_two("+---+---+---+---+\n| S   R   H   G |\n+---+---+---+---+\n");
    if (when == ACTED || when == AT_PUZZLE || when == SOLVED)
        quests_do(&game, (quest_command){.verb = QUEST_STEP, .dir = MEIRO_EAST});
    if (when == AT_PUZZLE || when == SOLVED)
        quests_do(&game, (quest_command){.hero = 1, .verb = QUEST_WAIT});
    if (when == SOLVED)
        play_puzzle(SHRINE_MAX_MOVES);
    if (when == DEAD)
        game.things[0].health = 0;
    if (when == CLEARED || when == WON || when == LOST)
        game.status = when == CLEARED ? QUEST_CLEARED : when == WON ? QUEST_WON : QUEST_LOST;
}

START_TEST(a_bad_command_changes_nothing)
{
    meiro_error error;
    set_up(bad[_i].when);
    memcpy(&copy, &game, sizeof copy);
    ck_assert(!quest_do(&game, bad[_i].command, &quests_events, &error));
    ck_assert_msg(strstr(error.cause, bad[_i].cause), "%s", error.cause);
    ck_assert_mem_eq(&game, &copy, sizeof game);
    ck_assert_int_eq(quests_events.count + quests_events.move_count + quests_events.took_time, 0);
    quest_free(&game);
}
END_TEST

START_TEST(only_heroes_start_a_quest)
{
    const quest_setup setup = {1, {_i ? QUEST_GOBLIN : QUEST_NOTHING}};
    ck_assert(!quest_start(&game, &setup, NULL, &quests_events, &(meiro_error){0}));
    quest_free(&game);
}
END_TEST

START_TEST(a_puzzle_is_undone_and_retried_in_no_time)
{
    set_up(AT_PUZZLE);
    play_puzzle(2);
    quests_do(&game, (quest_command){.verb = QUEST_PUZZLE_UNDO});
    ck_assert_int_eq(quests_view(&game)->puzzle.made, 1);
    quests_do(&game, (quest_command){.verb = QUEST_PUZZLE_RETRY});
    ck_assert_int_eq(quests_view(&game)->puzzle.made, 0);
    ck_assert(game.turns == 1 && !game.heroes[0].acted);
    quest_free(&game);
}
END_TEST

START_TEST(a_hero_is_not_told_of_a_fight_out_of_sight)
{
    static quest_events own;
    start_two("+---+---+---+\n| S       N |\n+   +---+---+\n|         G |\n+---+---+---+\n");
    game.things[1].at.cell = _i ? 4 : 0;
    quests_thing(&game, QUEST_GOBLIN)->at.cell = 1;
    quests_thing(&game, QUEST_GOBLIN)->health = 1;
    quests_do(&game, (quest_command){.verb = QUEST_STEP, .dir = MEIRO_EAST});
    quest_events_for(&quests_events, 1, &own);
    ck_assert_int_eq(own.count, _i ? 0 : 2);
    if (own.count) {
        static quest_view view;
        quest_observe(&game, 1, &view);
        ck_assert_str_eq(messages_event(&view, view.at, own.list).text,
                         "The warrior kills a goblin.");
    }
    quest_free(&game);
}
END_TEST

/* Beyond what a hero could see, hear or be reached from in one turn. */
static bool is_remote(meiro_cell cell)
{
    const meiro_point way = pose_offset(game.maze, game.things[0].at.cell, cell);
    const int far_axes = (abs(way.x) > 2) + (abs(way.y) > 2) + (abs(way.z) > 2);
    return far_axes >= 2 && pose_distance(game.maze, game.things[0].at.cell, cell) > 10;
}

/*
 * Makes `copy` differ from `game` in unknown things: they vanish or, with `turn_follows`, those do
 * that are remote and draw no random number, and the other remote ones change their health.
 */
static int change_the_unknown(bool turn_follows)
{
    int changed = 0;
    for (int i = 1; i < copy.thing_count; i++) {
        quest_thing *thing = &copy.things[i];
        /* Heroes are told whether the goal is sealed, and friends go by doors and goals. */
        if (thing->kind == QUEST_NOTHING || quest_knows(&game, i) ||
            thing->notice != QUEST_UNNOTICED || quest_kind_is(thing->kind, QUEST_SEALS) ||
            (turn_follows &&
             (quest_kind_is(thing->kind, QUEST_UNIQUE) || !is_remote(thing->at.cell))))
            continue;
        if (turn_follows && quest_templates[thing->kind].behaviour != QUEST_RESTS)
            thing->health += 100;
        else
            *thing = (quest_thing){0};
        changed++;
    }
    return changed;
}

static void assert_same_view(void)
{
    static quest_view views[2];
    memset(views, 0, sizeof views);
    quest_observe(&game, 0, &views[0]);
    quest_observe(&copy, 0, &views[1]);
    views[1].maze = views[0].maze;
    views[1].known = views[0].known;
    const char *bytes = (const char *)views;
    if (memcmp(bytes, bytes + sizeof *views, sizeof *views) != 0)
        ck_abort_msg("the views differ in turn %d", game.turns);
}

START_TEST(a_view_never_changes_with_the_unknown)
{
    int changed = 0;
    quests_start(&game, _i % 2 ? QUEST_ARCHER : QUEST_WARRIOR, (uint64_t)_i, NULL);
    while (game.status == QUEST_PLAYING) {
        copy = game;
        copy.maze = meiro_maze_copy(game.maze, &(meiro_error){0});
        copy.random.state++;
        changed += change_the_unknown(false);
        for (meiro_cell cell = 0; cell < game.maze->cells; cell++)
            if (meiro_maze_inner_faces(game.maze, cell) & meiro_face(MEIRO_EAST) &&
                is_remote(cell) && !known_map_has(&game.known, cell, KNOWN_SEEN) &&
                !known_map_has(&game.known, cell + 1, KNOWN_SEEN))
                meiro_maze_carve(copy.maze, cell, MEIRO_EAST);
        assert_same_view();
        meiro_maze_free(copy.maze);
        quest_bot_obey(&game, quest_bot_choose((quest_bot){0}, &game, 0));
    }
    ck_assert_int_gt(changed, 1000);
    quest_free(&game);
}
END_TEST

/* The sum is the same in any order: that of new things depends on which places were free. */
static uint64_t digest(const void *items, int count, size_t size)
{
    uint64_t sum = 0;
    for (const unsigned char *item = items; count-- > 0; item += size) {
        uint64_t hash = 1;
        for (size_t i = 0; i < size; i++)
            hash = hash * 1099511628211U + item[i];
        sum += hash;
    }
    return sum;
}

static uint64_t digest_of_own_events(void)
{
    static quest_events own;
    quest_events_for(&quests_events, 0, &own);
    return digest(own.list, own.count, sizeof *own.list) +
           digest(own.moves, own.move_count, sizeof *own.moves) +
           digest(own.runs, own.run_count, sizeof *own.runs);
}

START_TEST(events_never_change_with_the_unknown)
{
    int changed = 0;
    quests_start(&game, _i % 2 ? QUEST_ARCHER : QUEST_WARRIOR, (uint64_t)_i, NULL);
    quests_skip_to(&game, 3);
    while (game.status == QUEST_PLAYING) {
        const quest_command command =
            quest_bot_choose((quest_bot){.spurns = QUEST_SHRINE}, &game, 0);
        copy = game;
        copy.maze = meiro_maze_copy(game.maze, &(meiro_error){0});
        ck_assert(known_map_init(&copy.known, copy.maze, &(meiro_error){0}));
        memcpy(copy.known.notes, game.known.notes, game.maze->cells);
        changed += change_the_unknown(true);
        quests_do(&copy, command);
        const uint64_t other = digest_of_own_events();
        quests_do(&game, command);
        /* A map makes the unknown known. */
        if (digest_of_own_events() != other && !quests_event(QUEST_MAPPED))
            ck_abort_msg("the events differ in turn %d", game.turns);
        quest_free(&copy);
    }
    ck_assert_int_gt(changed, 0);
    quest_free(&game);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("quest interface", a_puzzle_is_undone_and_retried_in_no_time);
    suite_add_loop(suite, a_bad_command_changes_nothing, COUNT_OF(bad));
    suite_add_loop(suite, only_heroes_start_a_quest, 2);
    suite_add_loop(suite, a_hero_is_not_told_of_a_fight_out_of_sight, 2);
    suite_add_loop(suite, a_view_never_changes_with_the_unknown, 6);
    suite_add_loop(suite, events_never_change_with_the_unknown, 10);
    return suite;
}
