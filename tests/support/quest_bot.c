#include "support/quest_bot.h"

#include "game/quest/explore.h"
#include "support/quest_search.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    NEAR = 3,          /* the cells within which an enemy that is not hunting is worth thought */
    LONGEST_WAIT = 12, /* for an enemy to come, or for friends to catch up */
    SPARE_HEALTH = 10, /* with which it goes to revive a companion */
    TURNS_TO_EMBOLDEN = 5
};

typedef struct meeting {
    const quest_world *world;
    meiro_cell cell;
} meeting;

static flood_verdict judge_meeting(const void *context, meiro_cell cell)
{
    const meeting *at = context;
    const int solid = world_find_trait(at->world, QUEST_SOLID, cell);
    if (solid != QUEST_NOBODY && at->world->things[solid].health == 0)
        return FLOOD_AVOID;
    return cell == at->cell ? FLOOD_ARRIVE : FLOOD_PASS;
}

/* The way to a companion who has fallen, if the hero has health to spare. */
static bool way_to_companion(const quest_view *view, travel_route *route)
{
    const quest_world *world = &view->world;
    const quest_thing *self = quest_view_self(view);
    for (int other = 0; other < world->hero_count && self->health >= SPARE_HEALTH; other++)
        if (world->things[other].health == 0 && world->things[other].at.cell != self->at.cell &&
            travel_search(view->known, self->at.cell, judge_meeting,
                          &(meeting){world, world->things[other].at.cell}, route))
            return true;
    return false;
}

/* The first step of auto-explore's way, through any obstacle, and where that way ends. */
static bool way_on(const quest_view *view, meiro_dir *first, meiro_cell *end)
{
    static travel_route route;
    *end = quest_view_self(view)->at.cell;
    if (!way_to_companion(view, &route) && !quest_explore_through(view, &route))
        return false;
    *first = (meiro_dir)route.steps.items[route.steps.count - 1];
    while (route.steps.count > 0)
        *end = meiro_maze_step(view->world.maze, *end, (meiro_dir)list_pop(&route.steps));
    return true;
}

static void note_progress(quest_bot *bot, const quest_view *view)
{
    const quest_world *world = &view->world;
    const int boss = world_find_trait(world, QUEST_SEALS, MEIRO_NO_CELL);
    bot->boss_health = boss == QUEST_NOBODY ? bot->boss_health : world->things[boss].health;
    const uint64_t progress = (uint64_t)view->known->changes.count * 1000003 +
                              (uint64_t)view->depth * 10007 + (uint64_t)world->tally.wounds * 101 +
                              (uint64_t)world->tally.rescued + (uint64_t)bot->boss_health * 13;
    bot->stalled = progress == bot->progress ? bot->stalled + 1 : 0;
    bot->progress = progress;
}

/* The nearest enemy that is known, in a straight line through walls, or NULL. */
static const quest_thing *nearest_enemy(const quest_view *view, bool in_sight)
{
    const quest_world *world = &view->world;
    const meiro_cell here = quest_view_self(view)->at.cell;
    const quest_thing *nearest = NULL;
    for (int i = world->hero_count; i < world->thing_count; i++) {
        const quest_thing *thing = &world->things[i];
        if (quest_kind_is(thing->kind, QUEST_ENEMY) && !(in_sight && thing->out_of_sight) &&
            (!nearest || pose_distance(world->maze, here, thing->at.cell) <
                             pose_distance(world->maze, here, nearest->at.cell)))
            nearest = thing;
    }
    return nearest;
}

static quest_command choose_by_macro(const quest_bot *bot, const quest_view *view)
{
    const quest_world *world = &view->world;
    const quest_thing *self = quest_view_self(view);
    const quest_hero *own = quest_view_hero(view);
    if (own->pack[QUEST_POTION] > 0 &&
        own->full_health - self->health >= quest_templates[QUEST_POTION].healing)
        return (quest_command){.verb = QUEST_DRINK, .dir = self->at.orientation.facing};
    for (int pass = 0; pass < 2; pass++) {
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
            meiro_cell end = self->at.cell;
            const int other =
                pass == 0 ? world_neighbour(world, end, dir) : world_trace(world, &end, dir);
            if (other != QUEST_NOBODY && quest_kind_is(world->things[other].kind, QUEST_ENEMY) &&
                (pass == 0 || (own->pack[QUEST_ARROW] > 0 && !world->things[other].out_of_sight)))
                return (quest_command){
                    .verb = pass == 0 && (dir != MEIRO_DOWN || own->pack[QUEST_ARROW] == 0)
                                ? QUEST_STEP
                                : QUEST_SHOOT,
                    .dir = dir};
        }
    }
    quest_command command = {.verb = QUEST_WAIT, .dir = self->at.orientation.facing};
    meiro_cell end;
    /* It waits for what hunts it, but not under an attack from afar, nor for ever. */
    if ((!view->hunted || bot->stalled > LONGEST_WAIT || view->threats.count > 0) &&
        way_on(view, &command.dir, &end))
        command.verb = QUEST_STEP;
    return command;
}

static quest_command choose_by_thought(const quest_bot *bot, const quest_view *view)
{
    const quest_world *world = &view->world;
    const quest_thing *self = quest_view_self(view), *enemy = nearest_enemy(view, true);
    quest_command command = {.verb = QUEST_WAIT, .dir = self->at.orientation.facing};
    quest_aim aim = {.boldness = bot->stalled / TURNS_TO_EMBOLDEN,
                     .without_tricks = bot->without_tricks};
    const bool going = way_on(view, &command.dir, &aim.target);
    const meiro_cell next =
        going ? meiro_maze_step(world->maze, self->at.cell, command.dir) : self->at.cell;
    const bool leaving = world_find(world, QUEST_GOAL, next) != QUEST_NOBODY;
    const bool unlocking = world_find(world, QUEST_DOOR, next) != QUEST_NOBODY;
    const bool stragglers =
        view->friends_near < view->friends[QUEST_FOLLOWING] + view->friends[QUEST_CARRIED];
    const bool danger = quest_view_in_danger(view);
    const bool quiet = !danger && view->threats.count == 0 &&
                       (!enemy || pose_distance(world->maze, self->at.cell, enemy->at.cell) > NEAR);
    if (leaving && !danger && stragglers && bot->stalled < 2 * LONGEST_WAIT)
        return (quest_command){.verb = QUEST_WAIT, .dir = self->at.orientation.facing};
    if (going && (quiet || (leaving && view->sealed_by == QUEST_NOTHING) ||
                  (unlocking && !danger) || (!danger && bot->stalled > 3 * LONGEST_WAIT))) {
        command.verb = QUEST_STEP;
        return command;
    }
    if (view->hunted && bot->stalled < 2 * LONGEST_WAIT)
        aim.target = enemy ? enemy->at.cell : self->at.cell;
    const int boss = world_find_trait(world, QUEST_SEALS, MEIRO_NO_CELL);
    const bool unarmed =
        quest_kind_is(self->kind, QUEST_SHOOTS) && quest_view_hero(view)->pack[QUEST_ARROW] == 0;
    for (int i = world->hero_count; i < world->thing_count && unarmed; i++)
        if (world->things[i].kind == QUEST_ARROW && !world->things[i].out_of_sight &&
            world_find_trait(world, QUEST_SOLID, world->things[i].at.cell) == QUEST_NOBODY)
            aim.target = world->things[i].at.cell;
    /* The place to fight a boss from is high above it. */
    if (boss != QUEST_NOBODY && !unarmed && !quiet)
        for (aim.target = world->things[boss].at.cell;
             meiro_maze_is_open(world->maze, aim.target, MEIRO_UP);)
            aim.target = meiro_maze_step(world->maze, aim.target, MEIRO_UP);
    /* Two who step towards each other at once can dance for ever, which a pause ends. */
    if (bot->stalled % TURNS_TO_EMBOLDEN == TURNS_TO_EMBOLDEN - 1 && view->hunted &&
        view->threats.count == 0)
        return (quest_command){.verb = QUEST_WAIT, .dir = self->at.orientation.facing};
    return quest_search(view, aim);
}

quest_command quest_bot_choose(quest_bot *bot, const quest_view *view)
{
    const meiro_orientation now = quest_view_self(view)->at.orientation;
    diamond_move solution[SHRINE_MAX_MOVES];
    quest_command command = {.hero = view->hero};
    if (bot->has_pending) {
        bot->has_pending = false;
        return bot->pending;
    }
    if (view->status == QUEST_CLEARED) {
        command.verb = QUEST_NEXT;
    } else if (view->offer_count > 0 && !bot->macro && !bot->skips_relics) {
        command.verb = QUEST_CHOOSE;
    } else if (view->puzzle.limit > 0 && !bot->macro && !bot->skips_puzzles &&
               shrine_solve(&view->puzzle, solution) > 0) {
        command.verb = QUEST_PUZZLE_MOVE;
        command.move = solution[0];
    } else {
        note_progress(bot, view);
        /* Where thought has led nowhere for long, force is tried. */
        command = bot->macro || bot->stalled > 8 * LONGEST_WAIT ? choose_by_macro(bot, view)
                                                                : choose_by_thought(bot, view);
        command.hero = view->hero;
        bot->pending = command;
        bot->has_pending = command.verb != QUEST_STEP && command.dir != now.facing;
        if (bot->has_pending)
            command = (quest_command){view->hero, QUEST_FACE,
                                      .orientation = pose_face(now, command.dir, true)};
    }
    return command;
}

quest_command quest_bot_move(quest_bot *bot, quest *game, quest_events *events)
{
    static quest_view view;
    quest_observe(game, bot->hero, &view);
    const quest_command command = quest_bot_choose(bot, &view);
    meiro_error error;
    if (!quest_do(game, command, events, &error)) {
        fprintf(stderr, "the bot's command was refused: %s\n", error.cause);
        abort();
    }
    return command;
}

void quest_bot_play(quest_bot bot, quest *game)
{
    static quest_events events;
    for (int i = 0;
         i < QUEST_BOT_PATIENCE && game->status != QUEST_WON && game->status != QUEST_LOST; i++)
        quest_bot_move(&bot, game, &events);
}
