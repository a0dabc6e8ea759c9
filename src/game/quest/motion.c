#include "game/quest/motion.h"

#include "game/quest/harm.h"

enum { COLLISION_DAMAGE = 1, ANVIL_DAMAGE = 2 };

/* The cells that a rock must fall to break on a floor. */
enum { SHATTERING_FALL = 2 };

static bool is_gone(const quest_world *world, int index)
{
    return world->things[index].kind == QUEST_NOTHING ||
           (index < world->hero_count && world->things[index].health == 0);
}

void motion_step(const quest_turn *turn, int index, meiro_dir dir)
{
    quest_world *world = turn->world;
    quest_thing *thing = &world->things[index];
    const meiro_cell cell = thing->at.cell = meiro_maze_step(world->maze, thing->at.cell, dir);
    world->tally.steps += index < world->hero_count;
    if (thing->load == QUEST_FRIEND)
        world->friends[thing->passenger].cell = cell;
    if (quest_kind_is(thing->kind, QUEST_ROCK))
        harm_friends(turn, cell, CAUSE_ROCK);
    if (quest_kind_is(thing->kind, QUEST_HEAVY) && world->terrain[cell].cracked)
        harm_break_wall(turn, QUEST_NOBODY, cell, MEIRO_DOWN);
}

static bool floats(const quest_world *world, const quest_thing *thing)
{
    return quest_kind_is(thing->kind, QUEST_SWIMS) && world->terrain[thing->at.cell].water;
}

/* What would stop the thing beyond an open face. Items pass all that is not fixed. */
static int obstacle(const quest_world *world, const quest_thing *thing, meiro_dir dir)
{
    const int other = world_neighbour(world, thing->at.cell, dir);
    return other == QUEST_NOBODY || quest_kind_is(thing->kind, QUEST_SOLID) ||
                   quest_kind_is(world->things[other].kind, QUEST_FIXED)
               ? other
               : QUEST_NOBODY;
}

static void tell_move(const quest_turn *turn, quest_happening what, int index, meiro_cell from,
                      meiro_dir dir)
{
    const quest_world *world = turn->world;
    quest_event event = turn_event(turn, what, index, QUEST_NOBODY);
    if (!turn->events || from == event.cell || !quest_kind_is(event.subject, QUEST_SOLID))
        return;
    event.from = from;
    event.dir = dir;
    event.amount = (int)pose_distance(world->maze, from, event.cell);
    event.cause = world->terrain[event.cell].water ? CAUSE_WATER : CAUSE_FALL;
    turn_tell(turn, event);
}

/* After landing on a creature that lives, a thing slides off to a free side, its back first. */
static void slide_off(const quest_turn *turn, int index, meiro_cell under)
{
    const meiro_dir facing = turn->world->things[index].at.orientation.facing;
    const unsigned first = meiro_dir_is_vertical(facing) ? 0 : meiro_dir_opposite(facing);
    for (unsigned i = 0; i < MEIRO_UP; i++) {
        const meiro_dir dir = (meiro_dir)((first + i) % MEIRO_UP);
        if (world_is_clear(turn->world, under, dir)) {
            motion_step(turn, index, MEIRO_DOWN);
            motion_step(turn, index, dir);
            return;
        }
    }
}

static void shatter(const quest_turn *turn, int rock)
{
    harm_thing(turn, QUEST_NOBODY, rock, turn->world->things[rock].health, CAUSE_WALL);
}

static void shake_neighbours(const quest_turn *turn, int hero, meiro_cell cell)
{
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
        const int other = world_neighbour(turn->world, cell, dir);
        if (other != QUEST_NOBODY && quest_kind_is(turn->world->things[other].kind, QUEST_ENEMY) &&
            !harm_thing(turn, hero, other, ANVIL_DAMAGE, CAUSE_FALL) &&
            !quest_kind_is(turn->world->things[other].kind, QUEST_HEAVY))
            harm_daze(turn, other);
    }
}

/* The thing comes down on a `victim` that can be hurt. Returns whether it falls on. */
static bool land_on(const quest_turn *turn, int index, int victim, meiro_dir down, int cells)
{
    quest_world *world = turn->world;
    const quest_kind kind = world->things[index].kind;
    const meiro_cell under = world->things[victim].at.cell;
    const bool rock = quest_kind_is(kind, QUEST_ROCK);
    const bool killed =
        harm_thing(turn, index, victim, QUEST_FALL_DAMAGE * cells + quest_templates[kind].weight,
                   rock ? CAUSE_ROCK : CAUSE_FALL);
    if (is_gone(world, index))
        return false;
    harm_noise(turn, under, NOISE_OF_A_BLOW);
    if (world_has_relic(world, index, RELIC_ANVIL))
        shake_neighbours(turn, index, under);
    /* The blow also knocks the victim off the wall, which may leave its cell free. */
    if (!killed && down == MEIRO_DOWN && victim >= world->hero_count && !rock)
        motion_lose_grip(turn, victim);
    if (is_gone(world, index))
        return false;
    if (world_is_clear(world, world->things[index].at.cell, down)) {
        motion_step(turn, index, down);
        return index >= world->hero_count;
    }
    if (rock)
        shatter(turn, index);
    else if (down == MEIRO_DOWN)
        slide_off(turn, index, under);
    return false;
}

/* The thing comes down on a wall, or on something else that cannot be hurt. */
static void land(const quest_turn *turn, int index, int cells)
{
    const quest_world *world = turn->world;
    const quest_thing *thing = &world->things[index];
    if (cells == 0 || !quest_kind_is(thing->kind, QUEST_SOLID))
        return;
    if (quest_kind_is(thing->kind, QUEST_HEAVY))
        harm_noise(turn, thing->at.cell, NOISE_OF_A_CRASH);
    if (world_has_relic(world, index, RELIC_ANVIL))
        shake_neighbours(turn, index, thing->at.cell);
    if (quest_kind_is(thing->kind, QUEST_ROCK) && cells >= SHATTERING_FALL)
        shatter(turn, index);
    else if (!quest_kind_is(thing->kind, QUEST_SOFT) &&
             !world_has_relic(world, index, RELIC_FEATHER))
        harm_thing(turn, QUEST_NOBODY, index, QUEST_FALL_DAMAGE * cells, CAUSE_FALL);
}

/* Moves the thing until something stops it, and returns the cells since it was last in water. */
static int fall_freely(const quest_turn *turn, int index, meiro_dir down)
{
    const quest_world *world = turn->world;
    const quest_thing *thing = &world->things[index];
    int cells = 0;
    while (down != MEIRO_DOWN || !floats(world, thing)) {
        if (cells > 0 && quest_kind_is(thing->kind, QUEST_SOLID) &&
            harm_is_cracked(world, thing->at.cell, down))
            harm_break_wall(turn, QUEST_NOBODY, thing->at.cell, down);
        if (!meiro_maze_is_open(world->maze, thing->at.cell, down) ||
            obstacle(world, thing, down) != QUEST_NOBODY)
            break;
        motion_step(turn, index, down);
        cells = world->terrain[thing->at.cell].water ? 0 : cells + 1;
    }
    return cells;
}

/* Only what is `leaping` hurts the creature just beneath. All else needs a cell to gather speed. */
static void fall(const quest_turn *turn, int index, meiro_dir down, bool leaping)
{
    const quest_world *world = turn->world;
    const quest_thing *thing = &world->things[index];
    for (bool falling = true; falling; leaping = false) {
        const meiro_cell from = thing->at.cell;
        const int cells = fall_freely(turn, index, down);
        tell_move(turn, QUEST_FELL, index, from, down);
        const int victim = obstacle(world, thing, down);
        falling = false;
        if (victim != QUEST_NOBODY && world->things[victim].health > 0 && (cells > 0 || leaping) &&
            quest_kind_is(thing->kind, QUEST_SOLID))
            falling = land_on(turn, index, victim, down, cells + 1);
        else
            land(turn, index, cells);
    }
    harm_daze(turn, index);
}

void motion_fall(const quest_turn *turn, int index, meiro_dir down)
{
    fall(turn, index, down, false);
}

void motion_leap(const quest_turn *turn, int index)
{
    fall(turn, index, MEIRO_DOWN, true);
}

bool motion_lose_grip(const quest_turn *turn, int index)
{
    const quest_world *world = turn->world;
    const quest_thing *thing = &world->things[index];
    if (!meiro_maze_is_open(world->maze, thing->at.cell, MEIRO_DOWN) || is_gone(world, index) ||
        quest_kind_is(thing->kind, QUEST_FIXED | QUEST_FLIES) || floats(world, thing) ||
        obstacle(world, thing, MEIRO_DOWN) != QUEST_NOBODY)
        return false;
    motion_fall(turn, index, MEIRO_DOWN);
    return true;
}

void motion_settle(const quest_turn *turn)
{
    const quest_world *world = turn->world;
    for (bool moved = true; moved;) {
        moved = false;
        for (int i = world->hero_count; i < world->thing_count; i++) {
            const quest_thing *thing = &world->things[i];
            const bool holds_on = quest_kind_is(thing->kind, QUEST_CLIMBS) &&
                                  thing->intent.action != INTENT_DAZED &&
                                  !world->terrain[thing->at.cell].water;
            moved |= !holds_on && motion_lose_grip(turn, i);
        }
    }
}

bool motion_can_roll(const quest_world *world, int index, meiro_dir dir)
{
    const meiro_cell cell = world->things[index].at.cell;
    const int other = world_neighbour(world, cell, dir);
    return !meiro_dir_is_vertical(dir) && meiro_maze_is_open(world->maze, cell, dir) &&
           (other == QUEST_NOBODY || (world->things[other].health > 0 &&
                                      !quest_kind_is(world->things[other].kind, QUEST_ROCK)));
}

static void roll(const quest_turn *turn, int index, meiro_dir dir)
{
    const quest_world *world = turn->world;
    const quest_thing *rock = &world->things[index];
    meiro_cell from = rock->at.cell;
    while (motion_can_roll(world, index, dir)) {
        const int victim = world_neighbour(world, rock->at.cell, dir);
        if (victim != QUEST_NOBODY) {
            tell_move(turn, QUEST_ROLLED, index, from, dir);
            from = rock->at.cell;
            if (!harm_thing(turn, index, victim, quest_templates[rock->kind].damage, CAUSE_ROCK))
                shatter(turn, index);
            if (is_gone(world, index))
                break;
        }
        motion_step(turn, index, dir);
        if (world->terrain[rock->at.cell].water || world_is_clear(world, rock->at.cell, MEIRO_DOWN))
            break;
    }
    harm_noise(turn, rock->at.cell, NOISE_OF_A_BLOW);
    tell_move(turn, QUEST_ROLLED, index, from, dir);
    motion_lose_grip(turn, index);
}

static void collide(const quest_turn *turn, int pusher, int index, meiro_dir dir)
{
    const quest_world *world = turn->world;
    const meiro_cell cell = world->things[index].at.cell;
    const int other = world_neighbour(world, cell, dir);
    const bool bursts = harm_is_cracked(world, cell, dir) ||
                        (world_has_relic(world, pusher, RELIC_HAMMER) &&
                         !meiro_dir_is_vertical(dir) && harm_can_break(world, cell, dir));
    if (bursts)
        harm_break_wall(turn, QUEST_NOBODY, cell, dir);
    if (other != QUEST_NOBODY)
        harm_thing(turn, index, other, COLLISION_DAMAGE, CAUSE_WALL);
    harm_thing(turn, QUEST_NOBODY, index, COLLISION_DAMAGE + bursts, CAUSE_WALL);
}

void motion_push(const quest_turn *turn, int pusher, int index, meiro_dir dir, int cells)
{
    const quest_world *world = turn->world;
    quest_thing *thing = &turn->world->things[index];
    if (quest_kind_is(thing->kind, QUEST_ROCK)) {
        roll(turn, index, dir);
        return;
    }
    if (is_gone(world, index) || quest_kind_is(thing->kind, QUEST_FIXED))
        return;
    if (quest_action_is_step(thing->intent.action))
        thing->intent = (quest_intent){0};
    /* A push from below does not knock a thing loose, or it would land on the pusher. */
    const bool loosens = dir != MEIRO_UP && !quest_kind_is(thing->kind, QUEST_FLIES);
    quest_event event = turn_event(turn, QUEST_PUSHED, pusher, index);
    bool blocked = false;
    for (; cells > 0; cells--) {
        if (loosens && !floats(world, thing) && world_is_clear(world, thing->at.cell, MEIRO_DOWN))
            break;
        if ((blocked = !world_is_clear(world, thing->at.cell, dir)))
            break;
        motion_step(turn, index, dir);
    }
    event.from = event.cell;
    event.cell = thing->at.cell;
    event.dir = dir;
    turn_tell(turn, event);
    if (blocked)
        collide(turn, pusher, index, dir);
    if (loosens)
        motion_lose_grip(turn, index);
}
