/* Parties whose heroes act, leave and return at random. */
#include "quest/party.h"
#include "store/quest_schema.h"
#include "support/saves.h"

#include <limits.h>

static quest_command any_command(meiro_random *random)
{
    const int hero = (int)meiro_random_below(random, (uint32_t)world->hero_count);
    const uint32_t draw = meiro_random_below(random, 40);
    const meiro_dir dir = (meiro_dir)meiro_random_below(random, MEIRO_DIRS);
    if (draw == 0 && world->hero_count < QUEST_MAX_HEROES)
        return (quest_command){world->hero_count, QUEST_JOIN,
                               .kind = dir % 2 ? QUEST_ARCHER : QUEST_WARRIOR};
    if (draw <= 2)
        return (quest_command){hero, dir ? QUEST_AWAY : QUEST_RETIRE};
    if (world->heroes[hero].presence >= HERO_AWAY)
        return (quest_command){hero, QUEST_JOIN, .name = "ann"};
    return (quest_command){hero, draw < 20 ? QUEST_STEP : (quest_verb)(draw % (QUEST_FACE + 1)),
                           dir,
                           .orientation = pose_face(world->things[hero].at.orientation, dir, true)};
}

/* Nobody shares a cell with a solid thing, or is hurt while not in play. */
static void check_heroes(const quest_world *before, quest_command command)
{
    for (int hero = 0; hero < before->hero_count; hero++) {
        if (hero != command.hero && !world_hero_in_play(before, hero))
            ck_assert_int_ge(world->things[hero].health, before->things[hero].health);
        for (int i = world->hero_count; i < world->thing_count && world_hero_in_play(world, hero);
             i++)
            if (world->things[i].at.cell == world->things[hero].at.cell &&
                world->things[i].kind != QUEST_GOAL &&
                quest_kind_is(world->things[i].kind, QUEST_SOLID))
                ck_abort_msg("hero %d is inside a thing after %s", hero, quests_events_text());
    }
}

START_TEST(random_parties_stay_sound_and_play_the_same_after_loading)
{
    static quest saved;
    static quest_world before;
    static quest_events events;
    saves_enter_home();
    for (uint64_t seed = 10 * (uint64_t)_i; seed < 10 * (uint64_t)_i + 10; seed++) {
        const quest_setup setup = {seed, {QUEST_WARRIOR, QUEST_ARCHER}};
        meiro_random random = {seed}, twin = {seed};
        quest_free(&it.game);
        quests_start_in(&it.game, &setup, quests_random_world(&random));
        quests_start_in(&saved, &setup, quests_random_world(&twin));
        save *held = saves_create(&quest_schema, &saved);
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s", saves_path());
        for (int i = 0; i < 300 && it.game.status == QUEST_PLAYING; i++) {
            const quest_command command = any_command(&random);
            meiro_error error;
            world_copy(&before, world);
            give(command);
            check_heroes(&before, command);
            told(command.hero);
            if (!quest_do(&saved, command, &events, &error) ||
                !quests_events_equal(&events, &quests_events) || !quests_equal(&it.game, &saved))
                ck_abort_msg("seed %d differs at command %d", (int)seed, i);
            if (i % 8 > 0)
                continue;
            saves_commit(held);
            save_close(held);
            quest_free(&saved);
            held = saves_open(path, &quest_schema, &saved);
        }
        save_discard(held);
        quest_free(&saved);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("quest party at random");
    suite_add_loop(suite, random_parties_stay_sound_and_play_the_same_after_loading, 4);
    return suite;
}
