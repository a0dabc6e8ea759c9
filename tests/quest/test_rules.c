#include "game/quest/explore.h"
#include "game/quest/senses.h"
#include "support/drawing.h"
#include "support/mazes.h"
#include "support/quest_bot.h"
#include "support/quests.h"
#include "support/suite.h"
#include "view/quest/messages.h"
#include "view/quest/surroundings.h"

#include <stdio.h>
#include <string.h>

static quest game;

/* A corridor from west to east, with a character for each cell's mark. */
static meiro_maze *corridor(const char *marks)
{
    meiro_maze *maze = mazes_rock((meiro_point){(int32_t)strlen(marks), 1, 1});
    for (meiro_cell cell = 0; cell < maze->cells; cell++) {
        if (cell > 0)
            meiro_maze_carve(maze, cell, MEIRO_WEST);
        if (marks[cell] != '.')
            mazes_mark(maze, cell, marks[cell]);
    }
    return maze;
}

static void start_in(quest_kind hero, const char *marks)
{
    meiro_error error;
    ck_assert(
        quest_start(&game, &(quest_setup){1, {hero}}, corridor(marks), &quests_events, &error));
}

static bool order(quest_verb verb)
{
    return quests_do(&game, (quest_command){.verb = verb});
}

static bool step(meiro_dir dir)
{
    return quests_do(&game, (quest_command){.verb = QUEST_STEP, .dir = dir});
}

static void walk_east(int steps)
{
    while (steps-- > 0)
        ck_assert(step(MEIRO_EAST));
}

static void face(meiro_dir dir)
{
    const meiro_orientation turned = pose_face(game.things[0].at.orientation, dir, true);
    ck_assert(!quests_do(&game, (quest_command){.verb = QUEST_FACE, .orientation = turned}));
}

static quest_event told(quest_happening what)
{
    const quest_event *event = quests_event(what);
    ck_assert_msg(event, "no event %d", what);
    return *event;
}

static char *read_manual(void)
{
    static char manual[1 << 15];
    FILE *file = fopen("man/meiro-quest.6", "r");
    ck_assert(file && fread(manual, 1, sizeof manual - 1, file) > 0 && fclose(file) == 0);
    return manual;
}

START_TEST(the_manuals_world_can_be_won)
{
    char *world = strstr(read_manual(), "meiro 1\n");
    *strstr(world, ".Ed\n") = '\0';
    quests_start(&game, QUEST_WARRIOR, 1, world);
    quest_bot_play((quest_bot){0}, &game);
    ck_assert_int_eq(game.status, QUEST_WON);
    ck_assert_int_eq(game.rescued, 6);
}
END_TEST

START_TEST(kinds_are_told_apart_and_in_the_manual)
{
    const char *manual = read_manual();
    for (quest_kind kind = QUEST_NOTHING + 1; kind < QUEST_KINDS; kind++) {
        const quest_template *one = &quest_templates[kind];
        ck_assert_int_eq(quest_kind_named(one->name), kind);
        ck_assert_int_eq(quest_kind_marked(one->mark), kind == QUEST_ARCHER ? QUEST_WARRIOR : kind);
        ck_assert(one->mark >= 'A' && one->mark <= 'Z' && !strchr("EOVX", one->mark));
        ck_assert_uint_le(strlen(one->lore), 120);
        for (quest_kind other = QUEST_NOTHING; other < kind; other++)
            ck_assert_int_ne(quest_templates[other].letter, one->letter);
        char row[64];
        snprintf(row, sizeof row, ".It %s Ta Li %c Ta Li %c Ta", one->name, one->letter, one->mark);
        ck_assert_msg(strstr(manual, row), "the manual lacks %s", row);
    }
}
END_TEST

START_TEST(the_key_frees_the_friends)
{
    start_in(QUEST_WARRIOR, "G....KSDF");
    ck_assert(!step(MEIRO_EAST));
    ck_assert_uint_eq(told(QUEST_LOCKED).cell, 7);
    ck_assert(step(MEIRO_WEST));
    ck_assert_int_eq(told(QUEST_TOOK).object, QUEST_KEY);
    walk_east(2);
    ck_assert_uint_eq(told(QUEST_UNLOCKED).cell, 7);
    ck_assert_int_eq(told(QUEST_FREED).amount, 3);
    while (game.status == QUEST_PLAYING)
        ck_assert(step(MEIRO_WEST));
    ck_assert_int_gt(told(QUEST_LEFT).amount, 0);
    ck_assert_int_eq(game.status, QUEST_WON);
    ck_assert_int_eq(game.rescued, 3);
    ck_assert(!order(QUEST_WAIT));
}
END_TEST

START_TEST(captives_left_behind_do_not_count)
{
    start_in(QUEST_WARRIOR, "GSDF");
    step(MEIRO_WEST);
    ck_assert_int_eq(game.status, QUEST_WON);
    ck_assert_int_eq(game.rescued, 0);
    ck_assert_int_eq(game.captives, 3);
}
END_TEST

START_TEST(refusals_take_no_time)
{
    start_in(QUEST_WARRIOR, "SHG");
    ck_assert(!step(MEIRO_UP));
    ck_assert_int_eq(told(QUEST_BUMPED).dir, MEIRO_UP);
    static const quest_verb verbs[] = {QUEST_SHOOT, QUEST_DRINK, QUEST_DIG, QUEST_SOLVE};
    static const quest_kind needs[] = {QUEST_ARROW, QUEST_POTION, QUEST_PICK, QUEST_SHRINE};
    for (int i = 0; i < COUNT_OF(verbs); i++) {
        ck_assert(!order(verbs[i]));
        ck_assert_int_eq(told(QUEST_LACKING).object, needs[i]);
    }
    ck_assert_int_eq(game.turns, 0);
    walk_east(1);
    ck_assert(!order(QUEST_DRINK));
    told(QUEST_UNHURT);
    game.things[0].health -= 4;
    ck_assert(order(QUEST_DRINK));
    ck_assert_int_eq(told(QUEST_DRANK).amount, 4);
}
END_TEST

START_TEST(a_goblin_is_heard_then_hunts_down_a_shaft)
{
    quests_start(&game, QUEST_ARCHER, 1,
                 "meiro 1\nlevel 0\n+---+---+---+\n|^S       G |\n+---+---+---+\n"
                 "level 1\n+---+---+---+\n|         N |\n+---+---+---+\n");
    ck_assert_int_eq(told(QUEST_HEARD).dir, MEIRO_UP);
    ck_assert_int_eq(quest_view_noise(quests_view(&game)), meiro_face(MEIRO_UP));
    ck_assert(quest_view_in_danger(quests_view(&game)));
    ck_assert_int_eq(quest_view_kind_at(quests_view(&game), 5), QUEST_NOTHING);
    order(QUEST_WAIT);
    order(QUEST_WAIT);
    ck_assert_int_eq(told(QUEST_SIGHTED).object, QUEST_GOBLIN);
    ck_assert_uint_eq(quests_events.moves[0].from, 4);
    ck_assert_int_eq(quest_view_kind_at(quests_view(&game), 3), QUEST_GOBLIN);
    ck_assert(!quests_event(QUEST_HIT));
    while (order(QUEST_WAIT))
        ck_assert_int_eq(told(QUEST_HIT).dir, MEIRO_DOWN);
    ck_assert_int_eq(game.status, QUEST_LOST);
    ck_assert_int_eq(game.heroes[0].killer, QUEST_GOBLIN);
    ck_assert_int_eq(quest_view_kind_at(quests_view(&game), 3), QUEST_GOBLIN);
}
END_TEST

START_TEST(two_sounds_from_one_side_are_told_once)
{
    quests_start(&game, QUEST_WARRIOR, 1,
                 "meiro 1\nlevel 0\n+---+---+---+\n| G  ^S     |\n+---+---+---+\n"
                 "level 1\n+---+---+---+\n| N       N |\n+---+---+---+\n");
    int sounds = 0, sentences = 0;
    for (int i = 0; i < quests_events.count; i++) {
        sounds += quests_events.list[i].what == QUEST_HEARD;
        sentences += !strcmp(
            messages_event(quests_view(&game), game.things[0].at, &quests_events.list[i]).text,
            "You hear a goblin above.");
    }
    ck_assert_int_eq(sounds, 2);
    ck_assert_int_eq(sentences, 1);
}
END_TEST

START_TEST(an_arrow_kills_from_afar_and_must_be_fetched)
{
    start_in(QUEST_ARCHER, "GS..N.D");
    const int arrows = game.heroes[0].pack[QUEST_ARROW];
    ck_assert(order(QUEST_SHOOT));
    ck_assert_uint_eq(told(QUEST_KILLED).cell, 4);
    const int broken = told(QUEST_SHOT).broke;
    ck_assert(order(QUEST_SHOOT));
    ck_assert_uint_eq(told(QUEST_SHOT).cell, 5);
    ck_assert_int_eq(game.heroes[0].pack[QUEST_ARROW], arrows - 2);
    walk_east(4);
    ck_assert_int_eq(game.heroes[0].pack[QUEST_ARROW], arrows - broken);
}
END_TEST

START_TEST(an_arrow_bounces_off_what_stays_in_the_way)
{
    start_in(QUEST_ARCHER, "GS.B");
    ck_assert(order(QUEST_SHOOT) && !told(QUEST_SHOT).broke);
    ck_assert_uint_eq(quests_thing(&game, QUEST_ARROW)->at.cell, 2);
    walk_east(1);
    ck_assert(order(QUEST_SHOOT));
    ck_assert_ptr_null(quests_thing(&game, QUEST_ARROW));
    ck_assert_int_eq(game.heroes[0].pack[QUEST_ARROW],
                     quest_templates[QUEST_ARCHER].arrows - told(QUEST_SHOT).broke);
}
END_TEST

START_TEST(a_cave_spawns_until_it_is_destroyed)
{
    start_in(QUEST_WARRIOR, "GS.C");
    while (!quests_event(QUEST_SPAWNED))
        ck_assert(order(QUEST_WAIT));
    ck_assert_uint_eq(told(QUEST_SPAWNED).from, 3);
    while (quests_thing(&game, QUEST_CAVE))
        walk_east(1);
    for (int turn = 0; turn < 100; turn++)
        ck_assert(order(QUEST_WAIT) && !quests_thing(&game, QUEST_GOBLIN));
    ck_assert_int_eq(game.kills, 1);
}
END_TEST

START_TEST(the_boss_strikes_just_what_it_showed)
{
    meiro_error error;
    meiro_random random = {(uint64_t)_i};
    meiro_maze *room = mazes_scatter((meiro_point){4, 4, 2}, 100, &random);
    mazes_mark(room, 0, 'S');
    mazes_mark(room, 10, 'B');
    mazes_mark(room, 31, 'G');
    ck_assert(quest_start(&game, &(quest_setup){1, {QUEST_WARRIOR}}, room, &quests_events, &error));
    game.things[0].health = quests_thing(&game, QUEST_BOSS)->health = 10000;
    int strikes = 0, hits = 0;
    while (game.turns < 300) {
        int threats[32];
        for (meiro_cell cell = 0; cell < room->cells; cell++)
            threats[cell] = quest_view_threat(quests_view(&game), cell);
        const int health = game.things[0].health;
        if (!step((meiro_dir)meiro_random_below(&random, MEIRO_DIRS)))
            continue;
        ck_assert_int_eq(game.things[0].health < health, threats[game.things[0].at.cell] == 1);
        hits += game.things[0].health < health;
        if (quests_event(QUEST_STRUCK))
            ck_assert_int_eq(told(QUEST_STRUCK).pattern, strikes++ % 2 ? QUEST_FIRE : QUEST_STOMP);
    }
    ck_assert_int_eq(strikes, 100);
    ck_assert(hits > 0 && hits < strikes);
}
END_TEST

START_TEST(the_boss_follows_a_hero_that_has_dodged)
{
    quests_start(&game, QUEST_WARRIOR, 1,
                 "meiro 1\n\nlevel 0\n+---+---+\n|^S  ^B |\n+   +   +\n|^   ^  |\n+---+---+\n"
                 "\nlevel 1\n+---+---+\n|       |\n+   +   +\n|     G |\n+---+---+\n");
    const quest_thing *boss = quests_thing(&game, QUEST_BOSS);
    const meiro_cell lair = boss->at.cell;
    quests_do(&game, (quest_command){.verb = QUEST_WAIT});
    quests_do(&game, (quest_command){.verb = QUEST_WAIT});
    quests_do(&game, (quest_command){.verb = QUEST_STEP, .dir = MEIRO_UP});
    ck_assert_ptr_nonnull(quests_event(QUEST_STRUCK));
    ck_assert_int_eq(game.things[0].health, game.heroes[0].full_health);
    ck_assert_uint_ne(boss->at.cell, lair);
    ck_assert_uint_eq(told(QUEST_CLOSED_IN).from, boss->at.cell);
    ck_assert_uint_eq(pose_distance(game.maze, boss->at.cell, game.things[0].at.cell), 1);
    quest_free(&game);
}
END_TEST

START_TEST(the_way_to_safety_is_clear_to_one_who_looks_up)
{
    quests_start(&game, QUEST_ARCHER, 1, "+---+---+\n| S   B |\n+   +---+\n|     G |\n+---+---+\n");
    quests_thing(&game, QUEST_BOSS)->pattern = QUEST_FIRE;
    game.things[0].at.orientation = (meiro_orientation){.facing = MEIRO_UP, .top = MEIRO_SOUTH};
    order(QUEST_WAIT);
    ck_assert_str_eq(surroundings_warning(quests_view(&game)).text,
                     "Fire in 2! Safe: pitch up and advance.");
}
END_TEST

START_TEST(a_saved_world_cannot_lead_on_to_another_maze)
{
    start_in(QUEST_WARRIOR, "SG");
    ck_assert(quest_restore(&game));
    game.status = QUEST_CLEARED;
    ck_assert(!quest_restore(&game));
}
END_TEST

START_TEST(the_goal_is_sealed_while_the_boss_lives)
{
    start_in(QUEST_WARRIOR, "GSB");
    ck_assert(!step(MEIRO_WEST));
    told(QUEST_SEALED);
    quests_thing(&game, QUEST_BOSS)->health = 1;
    walk_east(1);
    told(QUEST_UNSEALED);
    ck_assert(step(MEIRO_WEST) && game.status == QUEST_WON);
}
END_TEST

START_TEST(a_map_shows_the_keys_level_and_a_pick_gets_round_the_door)
{
    quests_start(&game, QUEST_WARRIOR, 1,
                 "meiro 1\nlevel 0\n+---+---+---+---+\n| G   S   M   P |\n+---+---+---+---+\n"
                 "level 1\n+---+---+---+---+\n|     K   D   F |\n+---+---+---+---+\n");
    ck_assert_int_eq(quest_view_kind_at(quests_view(&game), 5), QUEST_NOTHING);
    walk_east(1);
    ck_assert_int_eq(told(QUEST_MAPPED).amount, 1);
    ck_assert_int_eq(quest_view_kind_at(quests_view(&game), 5), QUEST_KEY);
    ck_assert_int_eq(quest_view_kind_at(quests_view(&game), 7), QUEST_FRIEND);
    walk_east(1);
    face(MEIRO_DOWN);
    ck_assert(!order(QUEST_DIG));
    ck_assert_int_eq(told(QUEST_UNBREAKABLE).amount, 1);
    face(MEIRO_UP);
    ck_assert(order(QUEST_DIG));
    ck_assert_int_eq(told(QUEST_FREED).amount, 3);
    ck_assert_int_eq(game.heroes[0].pack[QUEST_PICK], 0);
    for (int turn = 0; turn < 20; turn++)
        order(QUEST_WAIT);
    ck_assert_int_eq(game.rescued, 3);
}
END_TEST

START_TEST(every_grade_of_shrine_is_met)
{
    int limit = 2;
    quests_start(&game, QUEST_WARRIOR, 1, NULL);
    for (int depth = 0; depth < QUEST_MAZES; depth++) {
        quests_skip_to(&game, depth);
        const quest_thing *altar = quests_thing(&game, QUEST_SHRINE);
        if (!altar)
            continue;
        const meiro_dir way = altar->at.orientation.facing;
        game.things[0].at.cell = meiro_maze_step(game.maze, altar->at.cell, way);
        ck_assert(step(meiro_dir_opposite(way)));
        ck_assert_int_eq(game.heroes[0].puzzle.limit, limit++);
    }
    ck_assert_int_eq(limit, 2 + SHRINE_DEPTHS);
}
END_TEST

START_TEST(a_shrine_rewards_a_real_solution_once)
{
    start_in(QUEST_ARCHER, "SR.G");
    game.things[0].health = 1;
    walk_east(1);
    told(QUEST_AT_SHRINE);
    order(QUEST_SOLVE);
    told(QUEST_LACKING);
    quest_bot_obey(&game, (quest_command){.verb = QUEST_SOLVE});
    ck_assert_int_eq(game.things[0].health,
                     quest_templates[QUEST_ARCHER].health + told(QUEST_BLESSED).amount);
    order(QUEST_SOLVE);
    told(QUEST_LACKING);
    ck_assert_int_eq(game.turns, 1);
}
END_TEST

/* Takes one step of auto-explore, and returns which way it went. */
static meiro_dir explore(void)
{
    travel_route route = {0};
    ck_assert(quest_explore(quests_view(&game), &route));
    const meiro_dir dir = (meiro_dir)list_pop(&route.steps);
    travel_route_free(&route);
    ck_assert(step(dir));
    return dir;
}

START_TEST(exploring_fetches_items_opens_the_door_and_ends_at_the_goal)
{
    start_in(QUEST_WARRIOR, "HG.S.KDH");
    while (game.status == QUEST_PLAYING)
        explore();
    ck_assert(!quests_thing(&game, QUEST_DOOR));
    ck_assert_int_eq(game.heroes[0].pack[QUEST_POTION], 1);
}
END_TEST

START_TEST(exploring_keeps_to_the_way_of_freed_friends)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        quests_start(&game, QUEST_WARRIOR, seed, NULL);
        quests_skip_to(&game, 3);
        for (int i = 1; i < game.thing_count; i++)
            if (game.things[i].kind != QUEST_GOAL && game.things[i].kind != QUEST_DOOR)
                game.things[i] = (quest_thing){0};
        game.heroes[0].pack[QUEST_KEY] = 1;
        while (game.friends[0].fate == QUEST_CAPTIVE && !quests_event(QUEST_FREED))
            explore();
        /* Once the goal has been seen, it is the place to go even after they have all left. */
        if (seed % 2) {
            for (meiro_cell cell = 0; cell < game.maze->cells; cell++)
                known_map_set(&game.known, cell, KNOWN_SEEN,
                              game.to_goal[cell] <= game.to_goal[game.things[0].at.cell]);
            for (int i = 0; i < game.friend_count; i++)
                game.friends[i].fate = QUEST_HOME;
        }
        const int due = game.turns + game.to_goal[game.things[0].at.cell];
        while (game.status == QUEST_PLAYING)
            explore();
        ck_assert_int_eq(game.turns, due);
        quest_free(&game);
    }
}
END_TEST

START_TEST(the_world_waits_for_every_living_hero)
{
    meiro_error error;
    const quest_setup setup = {1, {QUEST_WARRIOR, QUEST_ARCHER}};
    ck_assert(quest_start(&game, &setup, corridor("G.SN"), &quests_events, &error));
    ck_assert(step(MEIRO_WEST));
    ck_assert(!order(QUEST_WAIT));
    ck_assert_int_eq(game.turns, 0);
    while (quests_do(&game, (quest_command){.hero = 1, .verb = QUEST_WAIT}))
        order(QUEST_WAIT);
    ck_assert_int_eq(game.things[1].health, 0);
    ck_assert_int_eq(game.things[0].health, game.heroes[0].full_health);
    ck_assert(step(MEIRO_WEST) && game.status == QUEST_WON);
}
END_TEST

static void assert_refused(meiro_maze *world, const char *cause)
{
    meiro_error error;
    ck_assert(
        !quest_start(&game, &(quest_setup){1, {QUEST_WARRIOR}}, world, &quests_events, &error));
    ck_assert_msg(strstr(error.cause, cause), "%s", error.cause);
    quest_free(&game);
}

START_TEST(a_world_may_lack_parts_but_not_pass_the_limits)
{
    start_in(QUEST_WARRIOR, "..Z.");
    ck_assert_int_eq(game.maze->mark_count, 2);
    walk_east(3);
    ck_assert_int_eq(game.status, QUEST_WON);
    quest_free(&game);
    char marks[QUEST_MAX_MARKS + 3] = "SG";
    memset(marks + 2, 'F', 34);
    assert_refused(corridor(marks), "33 F marks");
    memset(marks + 2, 'N', QUEST_MAX_MARKS - 1);
    start_in(QUEST_WARRIOR, marks);
    quest_free(&game);
    marks[QUEST_MAX_MARKS + 1] = 'N';
    assert_refused(corridor(marks), "160 marks");
    assert_refused(mazes_rock((meiro_point){QUEST_MAX_CELLS + 1, 1, 1}), "8192 cells");
}
END_TEST

/* Any commands in any world leave each cell to one creature, and keep the sanitizers quiet. */
START_TEST(random_worlds_stay_sound)
{
    meiro_error error;
    meiro_random random = {(uint64_t)_i};
    meiro_maze *world = mazes_scatter((meiro_point){5, 4, 3}, 60, &random);
    const quest_kind_list kinds = quest_kinds(0, QUEST_HERO);
    mazes_mark(world, 21, 'S');
    mazes_mark(world, 59, 'G');
    for (meiro_cell cell = 0; cell < world->cells; cell += 2)
        mazes_mark(
            world, cell,
            quest_templates[kinds.kinds[meiro_random_below(&random, (uint32_t)kinds.count)]].mark);
    ck_assert(quest_start(&game, &(quest_setup){1, {QUEST_ARCHER}}, world, &quests_events, &error));
    game.things[0].health = game.heroes[0].full_health = 5000;
    for (int i = 0; i < 1000; i++) {
        const meiro_orientation any = meiro_orientation_at((int)meiro_random_below(&random, 24));
        const uint32_t verb = meiro_random_below(&random, 18);
        quests_do(&game,
                  (quest_command){0, verb > QUEST_NEXT ? QUEST_STEP : verb, any.facing, any});
        bool held[60] = {0};
        for (const quest_thing *it = game.things; it < game.things + game.thing_count; it++) {
            if (!quest_kind_is(it->kind, QUEST_HERO | QUEST_ENEMY | QUEST_BARRIER))
                continue;
            if (held[it->at.cell])
                ck_abort_msg("two things are in cell %u", it->at.cell);
            held[it->at.cell] = true;
        }
    }
    mazes_assert_sound(game.maze);
    quest_free(&game);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "quest rules", the_manuals_world_can_be_won, kinds_are_told_apart_and_in_the_manual,
        the_key_frees_the_friends, captives_left_behind_do_not_count, refusals_take_no_time,
        a_goblin_is_heard_then_hunts_down_a_shaft, two_sounds_from_one_side_are_told_once,
        an_arrow_kills_from_afar_and_must_be_fetched, a_cave_spawns_until_it_is_destroyed,
        the_boss_strikes_just_what_it_showed, the_boss_follows_a_hero_that_has_dodged,
        the_way_to_safety_is_clear_to_one_who_looks_up,
        a_saved_world_cannot_lead_on_to_another_maze, the_goal_is_sealed_while_the_boss_lives,
        a_map_shows_the_keys_level_and_a_pick_gets_round_the_door, every_grade_of_shrine_is_met,
        a_shrine_rewards_a_real_solution_once,
        exploring_fetches_items_opens_the_door_and_ends_at_the_goal,
        exploring_keeps_to_the_way_of_freed_friends, an_arrow_bounces_off_what_stays_in_the_way,
        the_world_waits_for_every_living_hero, a_world_may_lack_parts_but_not_pass_the_limits);
    suite_add_loop(suite, random_worlds_stay_sound, 40);
    return suite;
}
