#include "game/quest/quest.h"

#include "core/solve.h"
#include "game/quest/layout.h"
#include "game/quest/mark.h"
#include "game/quest/memory.h"
#include "game/quest/offer.h"
#include "game/quest/party.h"
#include "game/quest/rules.h"
#include "game/quest/seat.h"
#include "game/quest/turn.h"

#include <string.h>

const char *quest_status_name(quest_status status)
{
    static const char *const names[QUEST_STATUSES] = {[QUEST_PLAYING] = "playing",
                                                      [QUEST_CLEARED] = "cleared",
                                                      [QUEST_WON] = "won",
                                                      [QUEST_LOST] = "lost"};
    return names[status];
}

bool quest_check_world(meiro_maze *world, meiro_error *error)
{
    if (world->cells > QUEST_MAX_CELLS)
        return meiro_fail(error, 0, "the maze is too large for a quest: the limit is %d cells",
                          QUEST_MAX_CELLS);
    if (!meiro_place_ends(world, NULL, error))
        return false;
    int things = 0, cages = 0;
    for (size_t i = 0; i < world->mark_count; i++) {
        const quest_kind kind = quest_mark_find(world->marks[i].symbol).kind;
        cages += kind == QUEST_FRIEND;
        things += kind != QUEST_FRIEND && kind != QUEST_NOTHING;
    }
    const quest_template *friend = &quest_templates[QUEST_FRIEND];
    if (cages > QUEST_MAX_FRIENDS / friend->per_mark)
        return meiro_fail(error, 0, "too many friends for a quest: the limit is %d %c marks",
                          QUEST_MAX_FRIENDS / friend->per_mark, friend->mark);
    if (things > QUEST_MAX_MARKS)
        return meiro_fail(error, 0, "too many things for a quest: the limit is %d marks",
                          QUEST_MAX_MARKS);
    return true;
}

static bool anyone_wants(const quest_world *world, quest_kind kind)
{
    for (int hero = 0; hero < world->hero_count; hero++)
        if (world_hero_wants(world, hero, kind))
            return true;
    return false;
}

static void place_friends(quest_world *world, meiro_cell cell)
{
    for (int i = 0; i < quest_templates[QUEST_FRIEND].per_mark; i++)
        world->friends[world->friend_count++] = (quest_friend){QUEST_CAPTIVE, cell, .from = cell};
    world->tally.captives += quest_templates[QUEST_FRIEND].per_mark;
    world->cage = cell;
}

static void place_mark(quest_world *world, quest_mark mark, meiro_cell cell)
{
    world->terrain[cell] = mark.terrain;
    /* A crack needs a floor, and a cell beneath it. */
    world->terrain[cell].cracked &= cell >= (meiro_cell)world->maze->stride[MEIRO_UP] &&
                                    !meiro_maze_is_open(world->maze, cell, MEIRO_DOWN);
    if (mark.kind == QUEST_FRIEND)
        place_friends(world, cell);
    if (mark.kind == QUEST_FRIEND || mark.kind == QUEST_NOTHING ||
        (quest_kind_is(mark.kind, QUEST_ITEM) && !anyone_wants(world, mark.kind)))
        return;
    quest_thing *thing = &world->things[world_add(world, mark.kind, cell)];
    if (mark.asleep && world->rank < RANK_WAKEFUL)
        thing->intent.action = INTENT_SLEEP;
    if (quest_templates[mark.kind].behaviour == QUEST_SPAWNER && world->rank >= RANK_CROWDED)
        thing->count *= 2;
}

/* Turns the marks into things, friends and terrain. */
static void populate(quest *game)
{
    quest_world *world = &game->world;
    meiro_maze *maze = world->maze;
    for (size_t i = maze->mark_count; i-- > 0;) {
        const meiro_mark mark = maze->marks[i];
        place_mark(world, quest_mark_find(mark.symbol), mark.cell);
        meiro_error never; /* removing a mark needs no memory */
        if (mark.symbol != MEIRO_START && mark.symbol != MEIRO_GOAL)
            meiro_maze_set_mark(maze, mark.cell, MEIRO_NO_MARK, &never);
    }
    for (int i = 0, exit = 0; i < world->thing_count && !game->authored; i++)
        if (world->things[i].kind == QUEST_GOAL)
            world->things[i].sign = quest_sign_at(game->seed, game->depth, exit++ % QUEST_EXITS);
}

static void place_hero(quest_world *world, int hero, pose start)
{
    quest_thing *self = &world->things[hero];
    quest_hero *own = &world->heroes[hero];
    int health = self->health;
    if (world->rank < RANK_NO_REST)
        health += (own->full_health - health + 1) / 2;
    /* Whoever had fallen comes along, and is up again. */
    health += health == 0;
    *self = (quest_thing){.kind = self->kind, .at = start, .from = start.cell, .health = health};
    own->pack[QUEST_KEY] = 0;
    /* Arrows that were left behind are made good, so that the archer is never without. */
    if (own->pack[QUEST_ARROW] < quest_templates[self->kind].arrows)
        own->pack[QUEST_ARROW] = quest_templates[self->kind].arrows;
}

/* After the rules have run: ends the maze if it is over, and reads any map that was picked up. */
static void take_stock(quest *game, quest_events *events)
{
    const quest_world *world = &game->world;
    if (rules_all_dead(world))
        game->status = QUEST_LOST;
    else if (rules_goal_reached(world) != QUEST_NOBODY)
        game->status = quest_in_last_maze(game) ? QUEST_WON : QUEST_CLEARED;
    for (int hero = 0; hero < world->hero_count; hero++)
        while (world->heroes[hero].pack[QUEST_MAP] > 0)
            memory_read_map(game, hero, events);
}

/* Takes over the maze, which may be NULL after a failure, and puts the heroes in it. */
static bool arrive(quest *game, meiro_maze *maze, int depth, quest_sign place, quest_events *events,
                   meiro_error *error)
{
    quest_world *world = &game->world;
    known_map known = {0};
    if (!maze || (game->authored && !quest_check_world(maze, error)) ||
        !known_map_init(&known, maze, error)) {
        known_map_free(&known);
        meiro_maze_free(maze);
        return false;
    }
    known_map_free(&game->known);
    meiro_maze_free(world->maze);
    world->maze = maze;
    game->known = known;
    game->depth = depth;
    game->place = place;
    game->status = QUEST_PLAYING;
    world->thing_count = world->hero_count;
    world->friend_count = game->memory.thing_count = 0;
    world->cage = MEIRO_NO_CELL;
    world->extra_damage = quest_extra_damage(game);
    world->calm = false;
    memset(game->puzzles, 0, sizeof game->puzzles);
    memset(world->terrain, 0, maze->cells * sizeof *world->terrain);
    memset(game->memory.terrain, 0, maze->cells * sizeof *world->terrain);
    for (int hero = 0; hero < world->hero_count; hero++)
        place_hero(world, hero, pose_start(maze, meiro_maze_find(maze, MEIRO_START)));
    populate(game);

    quest_event event = turn_event_at(QUEST_ENTERED, world->things[0].at.cell, depth + 1);
    event.sign = place;
    turn_tell_all(&(quest_turn){world, events, QUEST_NOBODY}, event);
    rules_begin(world);
    take_stock(game, events);
    memory_update(game, events);
    return true;
}

static bool setup_is_sound(const quest_setup *setup)
{
    for (int i = 0; i < QUEST_MAX_HEROES && setup->heroes[i] != QUEST_NOTHING; i++)
        if ((unsigned)setup->heroes[i] >= QUEST_KINDS ||
            !quest_kind_is(setup->heroes[i], QUEST_HERO))
            return false;
    return setup->heroes[0] != QUEST_NOTHING && (unsigned)setup->rank < QUEST_RANKS;
}

/*
 * Only the first rank needs the gate's lessons. The rest begin in one of the two regions that the
 * signs offer just before the lair, so that a region comes again as late as it can.
 */
static quest_region first_region(const quest_setup *setup)
{
    enum { DEPTH_OF_LAST_CHOICE = QUEST_MAZES - 3 };
    const int exit = (int)(setup->seed % QUEST_EXITS);
    return setup->rank == RANK_FIRST
               ? REGION_GATE
               : quest_sign_at(setup->seed, DEPTH_OF_LAST_CHOICE, exit).region;
}

bool quest_start(quest *game, const quest_setup *setup, meiro_maze *world, quest_events *events,
                 meiro_error *error)
{
    memset(game, 0, sizeof *game);
    if (!setup_is_sound(setup)) {
        meiro_maze_free(world);
        return meiro_fail(error, 0, "there is no such hero or rank");
    }
    game->seed = setup->seed;
    game->authored = world != NULL;
    game->world.rank = setup->rank;
    for (int i = 0; i < QUEST_MAX_HEROES && setup->heroes[i] != QUEST_NOTHING; i++)
        world_add_hero(&game->world, setup->heroes[i]);
    const quest_sign first = {world ? REGION_NONE : first_region(setup), PRIZE_NONE};
    events->count = 0;
    return arrive(game, world ? world : layout_maze(game->seed, 0, first, error), 0, first, events,
                  error);
}

void quest_free(quest *game)
{
    known_map_free(&game->known);
    meiro_maze_free(game->world.maze);
    memset(game, 0, sizeof *game);
}

static bool check(const quest *game, quest_command command, meiro_error *error)
{
    const quest_world *world = &game->world;
    const bool has_room = command.verb == QUEST_JOIN && world->hero_count < QUEST_MAX_HEROES;
    if (command.hero < 0 || command.hero >= world->hero_count + has_room)
        return meiro_fail(error, 0, "there is no such hero");
    if ((unsigned)command.verb >= QUEST_VERBS ||
        (command.verb == QUEST_STEP && (unsigned)command.dir >= MEIRO_DIRS) ||
        (command.verb == QUEST_FACE && !meiro_orientation_valid(command.orientation)))
        return meiro_fail(error, 0, "there is no such command");
    if (game->status == QUEST_WON || game->status == QUEST_LOST)
        return meiro_fail(error, 0, "the quest is over");
    if (quest_verb_is_seating(command.verb))
        return true;
    if (world->heroes[command.hero].presence >= HERO_AWAY && command.verb != QUEST_NEXT)
        return meiro_fail(error, 0, "that hero is away");
    if ((command.verb == QUEST_NEXT) != (game->status == QUEST_CLEARED))
        return meiro_fail(error, 0,
                          game->status == QUEST_CLEARED ? "this maze has been left"
                                                        : "no goal has been reached");
    return true;
}

static bool carry_out(quest *game, quest_command command, quest_events *events, meiro_error *error)
{
    quest_world *world = &game->world;
    if (quest_verb_is_seating(command.verb))
        return seat_do(game, command, events, error);
    if (world->things[command.hero].health == 0 && command.verb != QUEST_FACE) {
        rules_mark_shown(world);
        party_act_fallen(&(quest_turn){world, events, command.hero}, command);
    } else if (command.verb <= QUEST_FACE) {
        rules_play(world, command, events);
        take_stock(game, events);
    } else if (offer_do(game, command, events, error)) {
        rules_mark_shown(world);
    } else {
        return false;
    }
    return true;
}

static void change_cell(quest *game, int hero, quest_events *events)
{
    game->puzzles[hero] = (shrine){0};
    if (game->status == QUEST_PLAYING && offer_shrine(&game->world, hero))
        offer_enter(game, hero, events);
}

bool quest_do(quest *game, quest_command command, quest_events *events, meiro_error *error)
{
    events->count = 0;
    if (!check(game, command, error))
        return false;
    if (command.verb == QUEST_NEXT) {
        const quest_sign sign = game->world.things[rules_goal_reached(&game->world)].sign;
        return arrive(game, layout_maze(game->seed, game->depth + 1, sign, error), game->depth + 1,
                      sign, events, error);
    }
    const meiro_cell before = command.hero < game->world.hero_count
                                  ? game->world.things[command.hero].at.cell
                                  : MEIRO_NO_CELL;
    if (!carry_out(game, command, events, error))
        return false;
    if (game->world.things[command.hero].at.cell != before)
        change_cell(game, command.hero, events);
    memory_update(game, events);
    return true;
}
