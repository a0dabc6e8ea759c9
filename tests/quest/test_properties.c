/* What holds after every command of seeded random play. QUEST_GAMES sets how many games. */
#include "game/quest/forecast.h"
#include "game/quest/memory.h"
#include "game/quest/rules.h"
#include "support/quests.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

enum { COMMANDS = 120, GAMES = 400 };

static quest game;
static quest_view before; /* the view from which the last command was chosen */
static quest_command command;

/* Returns what is wrong after a command, or NULL. */
typedef const char *property(void);

/* Three games in four are in a crowded world, and the rest in a generated maze. */
static void start(int seed, meiro_random *random)
{
    const quest_setup setup = {
        (uint64_t)seed, {quest_hero_at(seed / 4 % 2)}, (quest_rank)(seed / 8 % QUEST_RANKS)};
    quests_start_in(&game, &setup, seed % 4 ? quests_random_world(random) : NULL);
    if (!game.authored && seed % QUEST_MAZES > 0)
        quests_skip_to(&game, seed % QUEST_MAZES);
    quest_hero *hero = &game.world.heroes[0];
    if (game.status == QUEST_PLAYING)
        game.world.things[0].health = hero->full_health = 100;
    hero->tips = hero->pack[QUEST_PICK] = hero->pack[QUEST_KEY] = QUEST_MAX_TIPS;
    for (int relic = 0; relic < QUEST_RELICS; relic++)
        hero->relics[relic] = meiro_random_below(random, 6) == 0;
    memory_update(&game, &quests_events);
}

static void play(property *fault_in, int games)
{
    const char *wanted = getenv("QUEST_GAMES");
    for (int seed = 0; seed < (wanted ? (int)strtol(wanted, NULL, 10) : games); seed++) {
        meiro_random random = {(uint64_t)seed};
        start(seed, &random);
        for (int i = 0; i < COMMANDS && game.status == QUEST_PLAYING; i++) {
            quest_observe(&game, 0, &before);
            command = quests_random_command(&game, &random);
            const char *fault = fault_in();
            if (fault)
                ck_abort_msg("game %d, command %d: %s: %s", seed, i, fault, quests_events_text());
        }
        quest_free(&game);
    }
}

static const char *overlap(void)
{
    const quest_world *world = &game.world;
    quests_do(&game, command);
    for (int i = 1; i < world->thing_count; i++) {
        const quest_thing *thing = &world->things[i];
        const int first = world_find_trait(world, QUEST_SOLID, thing->at.cell);
        if (quest_kind_is(thing->kind, QUEST_SOLID) && first != i &&
            !(first == 0 && thing->kind == QUEST_GOAL && game.status != QUEST_PLAYING))
            return "two solid things share a cell";
        if (quest_kind_is(thing->kind, QUEST_ITEM) && first != QUEST_NOBODY &&
            world->things[first].health == 0)
            return "an item lies where it cannot be fetched";
    }
    return quest_restore(&game) ? NULL : "a save of this would not load";
}

START_TEST(no_two_solid_things_share_a_cell)
{
    play(overlap, GAMES);
}
END_TEST

static int count_water(void)
{
    int count = 0;
    for (meiro_cell cell = 0; cell < game.world.maze->cells; cell++)
        count += game.world.terrain[cell].water;
    return count;
}

static int count_arrows(void)
{
    int count = game.world.heroes[0].pack[QUEST_ARROW];
    for (int i = 0; i < game.world.thing_count; i++)
        count += game.world.things[i].kind == QUEST_ARROW ? game.world.things[i].count : 0;
    return count;
}

static const char *leak(void)
{
    const quest_world *world = &game.world;
    const int water = count_water(), arrows = count_arrows();
    quests_do(&game, command);
    int carried = 0;
    for (int i = 0; i < world->thing_count; i++)
        carried += world->things[i].load == QUEST_FRIEND;
    const int open = world_count_friends(world, QUEST_CAPTIVE) +
                     world_count_friends(world, QUEST_FOLLOWING) + carried;
    if (carried != world_count_friends(world, QUEST_CARRIED) ||
        world->tally.rescued + world->tally.lost + open > world->tally.captives ||
        world_count_friends(world, QUEST_HOME) != world->tally.rescued ||
        world_count_friends(world, QUEST_GONE) != world->tally.lost)
        return "the friends do not add up";
    if (count_arrows() != arrows)
        return "the number of arrows has changed";
    return count_water() == water ? NULL : "the amount of water has changed";
}

START_TEST(water_arrows_and_friends_are_conserved)
{
    play(leak, GAMES);
}
END_TEST

/* Whether the view had that kind readying that attack, to be made within the turns that passed. */
static bool was_shown(const quest_event *attack)
{
    for (int i = 1; i < before.world.thing_count; i++) {
        const quest_thing *thing = &before.world.things[i];
        if (thing->kind == attack->subject && thing->intent.action == attack->action &&
            thing->intent.turns <= game.world.tally.turns - before.world.tally.turns)
            return true;
    }
    return false;
}

/* An ember also bursts when it is killed, and whatever is knocked loose falls: neither attacks. */
static const char *surprise(void)
{
    quests_do(&game, command);
    for (int i = 0; i < quests_events.count; i++) {
        const quest_event *hit = &quests_events.list[i], *attack = hit;
        if ((hit->what != QUEST_HIT && hit->what != QUEST_KILLED) || hit->target != 0 ||
            hit->subject == QUEST_NOTHING || hit->cause == CAUSE_WALL)
            continue;
        while (attack > quests_events.list &&
               (attack->what != QUEST_ATTACKED || attack->subject != hit->subject))
            attack--;
        const bool falling = hit->cause == CAUSE_FALL || hit->subject == QUEST_BOULDER;
        if (attack->what != QUEST_ATTACKED || attack->subject != hit->subject) {
            if (!falling)
                return "a hit came from no attack";
            continue;
        }
        bool set_off = false;
        for (const quest_event *death = quests_events.list; death < attack; death++)
            set_off |= death->what == QUEST_KILLED && death->object == attack->subject;
        if (!set_off && !(falling && attack->action != INTENT_DROP) && !was_shown(attack))
            return quest_action_name(attack->action);
    }
    return NULL;
}

START_TEST(no_attack_lands_that_was_not_shown)
{
    play(surprise, GAMES);
}
END_TEST

/* Gives the view all that there is to know. */
static void reveal_all(quest_view *view)
{
    for (meiro_cell cell = 0; cell < game.world.maze->cells; cell++)
        known_map_set(&game.known, cell, KNOWN_SEEN, true);
    world_copy(&view->world, &game.world);
}

static const char *wrong_forecast(void)
{
    static quest_forecast forecast;
    static quest_events foreseen, happened;
    if (command.verb == QUEST_WAIT)
        command.verb = QUEST_TIP;
    if (command.verb >= QUEST_FACE) {
        quests_do(&game, command);
        return NULL;
    }
    game.world.heroes[0].tips = 1;
    reveal_all(&before);
    forecast_action(&forecast, &before, command, &foreseen);
    happened.count = 0;
    rules_act(&game.world, command, &happened);
    const meiro_cell cells = game.world.maze->cells;
    if (!quests_events_equal(&foreseen, &happened) ||
        memcmp(forecast.world.terrain, game.world.terrain, cells * sizeof(quest_terrain)) != 0 ||
        memcmp(forecast.open, game.world.maze->open, cells) != 0)
        return "the forecast differs from the outcome";
    world_compact(&game.world);
    if (rules_all_dead(&game.world) || rules_goal_reached(&game.world) != QUEST_NOBODY)
        game.status = QUEST_LOST;
    quests_do(&game, (quest_command){.verb = QUEST_WAIT});
    return NULL;
}

START_TEST(a_forecast_is_the_outcome_where_all_is_known)
{
    play(wrong_forecast, GAMES / 4);
}
END_TEST

/* A refusal, or a turn of the head, may not move anything or change what is remembered. */
static const char *free_change(void)
{
    const bool took_time = quests_do(&game, command);
    if (took_time || (command.verb != QUEST_FACE && !quests_event(QUEST_REFUSED)))
        return NULL;
    const quest_view *after = quests_view(&game);
    before.world.things[0].at.orientation = quest_view_self(after)->at.orientation;
    return quests_events.count <= 1 && quests_views_equal(&before, after)
               ? NULL
               : "a command that takes no time changed the view";
}

START_TEST(what_takes_no_time_changes_nothing)
{
    play(free_change, GAMES);
}
END_TEST

/* Whatever random play has made of a generated maze, a hero who cannot die still gets out. */
START_TEST(no_moves_leave_the_hero_stuck)
{
    for (int seed = 0; seed < GAMES; seed += 4) {
        meiro_random random = {(uint64_t)seed};
        start(seed, &random);
        for (int i = 0; i < 3 * COMMANDS && game.status == QUEST_PLAYING; i++) {
            game.world.things[0].health = game.world.heroes[0].full_health;
            quests_do(&game, quests_random_command(&game, &random));
        }
        memset(game.world.heroes[0].pack, 0, sizeof game.world.heroes[0].pack);
        ck_assert_msg(quests_force_way_out(&game), "game %d", seed);
        quest_free(&game);
    }
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("quest properties", no_two_solid_things_share_a_cell,
                    water_arrows_and_friends_are_conserved, no_attack_lands_that_was_not_shown,
                    a_forecast_is_the_outcome_where_all_is_known,
                    what_takes_no_time_changes_nothing, no_moves_leave_the_hero_stuck);
}
