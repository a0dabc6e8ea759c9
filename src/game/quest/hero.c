#include "game/quest/hero.h"

#include "core/bounds.h"
#include "game/quest/creatures.h"
#include "game/quest/friends.h"
#include "game/quest/harm.h"
#include "game/quest/motion.h"
#include "game/quest/tip.h"

enum { SHOVE_CELLS = 2, GRAPPLE_REST = 8, GAUNTLET_REST = 2 };

void hero_refuse(const quest_turn *turn, int hero, quest_refusal why, quest_kind object,
                 meiro_dir dir)
{
    const meiro_maze *maze = turn->world->maze;
    quest_event event = turn_event(turn, QUEST_REFUSED, hero, QUEST_NOBODY);
    event.refusal = why;
    event.object = object;
    event.dir = dir;
    if (why == REFUSED_LOCKED || why == REFUSED_SEALED)
        event.cell = meiro_maze_step(maze, event.from, dir);
    if (why == REFUSED_LOCKED)
        event.amount = turn->world->heroes[hero].pack[QUEST_PICK];
    if (why == REFUSED_WINDED)
        event.amount = turn->world->heroes[hero].winded;
    turn_tell(turn, event);
}

/* hero_refuse, for the actions below, which return false for a refusal. */
static bool refuse(const quest_turn *turn, int hero, quest_refusal why, quest_kind object,
                   meiro_dir dir)
{
    hero_refuse(turn, hero, why, object, dir);
    return false;
}

static bool has(const quest_turn *turn, int hero, quest_kind item)
{
    return turn->world->heroes[hero].pack[item] > 0 ||
           refuse(turn, hero, REFUSED_LACKING, item, MEIRO_NORTH);
}

static void make_noise(const quest_turn *turn, int hero, meiro_cell cell)
{
    if (!world_has_relic(turn->world, hero, RELIC_SLIPPERS))
        harm_noise(turn, cell, NOISE_OF_A_BLOW);
}

void hero_collect(const quest_turn *turn, int hero)
{
    quest_world *world = turn->world;
    for (int i = world->hero_count; i < world->thing_count; i++) {
        quest_thing *thing = &world->things[i];
        if (thing->at.cell != world->things[hero].at.cell)
            continue;
        if (world_hero_wants(world, hero, thing->kind)) {
            quest_event event = turn_event(turn, QUEST_TOOK, hero, i);
            event.amount = thing->count;
            turn_tell(turn, event);
            world->heroes[hero].pack[thing->kind] += thing->count;
            thing->kind = QUEST_NOTHING;
        } else if (quest_templates[thing->kind].behaviour == QUEST_HANGING &&
                   !world_has_relic(world, hero, RELIC_SLIPPERS)) {
            harm_disturb(turn, i);
        }
    }
    if (friends_free(turn, hero))
        creatures_raise_alarm(world);
}

/* A party shares its keys. This is the hero, unless only a companion has one. */
static int key_holder(const quest_world *world, int hero)
{
    for (int other = 0; other < world->hero_count && !world->heroes[hero].pack[QUEST_KEY]; other++)
        if (world->heroes[other].pack[QUEST_KEY] > 0)
            return other;
    return hero;
}

static bool unlock(const quest_turn *turn, int hero, int door, meiro_dir dir)
{
    int *keys = &turn->world->heroes[key_holder(turn->world, hero)].pack[QUEST_KEY];
    if (*keys == 0)
        return refuse(turn, hero, REFUSED_LOCKED, QUEST_DOOR, dir);
    --*keys;
    turn_tell(turn, turn_event(turn, QUEST_UNLOCKED, hero, door));
    turn->world->things[door].kind = QUEST_NOTHING;
    return true;
}

static bool leave(const quest_turn *turn, int hero, int goal, meiro_dir dir)
{
    const quest_world *world = turn->world;
    const int seal = world_find_trait(world, QUEST_SEALS, MEIRO_NO_CELL);
    if (seal != QUEST_NOBODY)
        return refuse(turn, hero, REFUSED_SEALED, world->things[seal].kind, dir);
    quest_event event = turn_event(turn, QUEST_LEFT, hero, goal);
    event.amount = friends_leave(turn, hero);
    event.sign = world->things[goal].sign;
    motion_step(turn, hero, dir);
    turn_tell_all(turn, event);
    return true;
}

static void hit(const quest_turn *turn, int hero, int other, meiro_dir dir)
{
    const quest_world *world = turn->world;
    const quest_thing *target = &world->things[other];
    const meiro_cell cell = target->at.cell;
    harm_thing(turn, hero, other, quest_templates[world->things[hero].kind].damage, CAUSE_BLOW);
    if (world_has_relic(world, hero, RELIC_GAUNTLET) && world->heroes[hero].winded == 0 &&
        quest_kind_is(target->kind, QUEST_ENEMY) && !quest_kind_is(target->kind, QUEST_HEAVY)) {
        turn->world->heroes[hero].winded = GAUNTLET_REST + 1;
        motion_push(turn, QUEST_NOBODY, other, dir, 1);
    }
    make_noise(turn, hero, cell);
}

static bool sees_foe_awake(const quest_world *world, int hero)
{
    for (int i = world->hero_count; i < world->thing_count; i++) {
        const quest_thing *thing = &world->things[i];
        if (quest_kind_is(thing->kind, QUEST_ENEMY) && thing->intent.action != INTENT_SLEEP &&
            world_hero_sees(world, hero, thing->at.cell))
            return true;
    }
    return false;
}

static bool step(const quest_turn *turn, int hero, meiro_dir dir)
{
    const quest_world *world = turn->world;
    const meiro_cell cell = world->things[hero].at.cell;
    if (harm_is_cracked(world, cell, dir)) {
        harm_break_wall(turn, hero, cell, dir);
        return true;
    }
    if (!meiro_maze_is_open(world->maze, cell, dir))
        return refuse(turn, hero, REFUSED_WALL, QUEST_NOTHING, dir);
    const int other = world_neighbour(world, cell, dir);
    if (other == QUEST_NOBODY || other < world->hero_count) {
        if (dir == MEIRO_UP && world_has_relic(world, hero, RELIC_GRAPPLE) &&
            world->heroes[hero].winded == 0 && sees_foe_awake(world, hero))
            turn->world->heroes[hero].winded = GRAPPLE_REST + 1;
        motion_step(turn, hero, dir);
        return true;
    }
    const quest_kind kind = world->things[other].kind;
    if (kind == QUEST_DOOR)
        return unlock(turn, hero, other, dir);
    if (kind == QUEST_GOAL)
        return leave(turn, hero, other, dir);
    if (quest_kind_is(kind, QUEST_ROCK) && motion_can_roll(world, other, dir))
        motion_push(turn, hero, other, dir, 1);
    else
        hit(turn, hero, other, dir);
    return true;
}

static bool shove(const quest_turn *turn, int hero, meiro_dir dir)
{
    const quest_world *world = turn->world;
    const int other = world_neighbour(world, world->things[hero].at.cell, dir);
    if (other < world->hero_count || quest_kind_is(world->things[other].kind, QUEST_FIXED))
        return refuse(turn, hero, REFUSED_NO_TARGET, QUEST_NOTHING, dir);
    if (quest_kind_is(world->things[other].kind, QUEST_ROCK))
        return step(turn, hero, dir);
    if (world->heroes[hero].winded > 0)
        return refuse(turn, hero, REFUSED_WINDED, QUEST_NOTHING, dir);
    /* The turn of the shove itself takes one off. */
    turn->world->heroes[hero].winded = QUEST_SHOVE_REST + 1;
    motion_push(turn, hero, other, dir,
                quest_kind_is(world->things[other].kind, QUEST_HEAVY) ? 1 : SHOVE_CELLS);
    harm_disturb(turn, other);
    return true;
}

/* The one other way out of a cell that was entered by `dir`, for an arrow to turn into. */
static bool corner(const meiro_maze *maze, meiro_cell cell, meiro_dir *dir)
{
    const meiro_faces ways = maze->open[cell] & (meiro_faces)~meiro_face(meiro_dir_opposite(*dir));
    for (meiro_dir way = MEIRO_NORTH; way <= MEIRO_DOWN; way++)
        if (ways == meiro_face(way))
            *dir = way;
    return meiro_faces_count(ways) == 1;
}

static void arrow_hits(const quest_turn *turn, int hero, int target, meiro_dir dir)
{
    const quest_world *world = turn->world;
    const meiro_cell bow = world->things[hero].at.cell, cell = world->things[target].at.cell;
    const quest_kind kind = world->things[target].kind;
    const int height = meiro_max(0, pose_offset(world->maze, cell, bow).z);
    const bool point_blank = pose_distance(world->maze, bow, cell) == 1 && height == 0;
    if (quest_kind_is(kind, QUEST_ROCK) && motion_can_roll(world, target, dir)) {
        motion_push(turn, hero, target, dir, 1);
        return;
    }
    harm_thing(turn, hero, target, point_blank ? 1 : quest_templates[QUEST_ARROW].damage + height,
               CAUSE_MISSILE);
    if (!quest_kind_is(kind, QUEST_HEAVY))
        motion_push(turn, QUEST_NOBODY, target, dir, 1);
}

/* As world_trace, but an arrow flies past companions. */
static int trace_arrow(const quest_world *world, meiro_cell *end, meiro_dir dir)
{
    int target = world_trace(world, end, dir);
    while (target != QUEST_NOBODY && target < world->hero_count)
        target = world_trace(world, end, dir);
    return target;
}

static bool shoot(const quest_turn *turn, int hero, meiro_dir dir)
{
    quest_world *world = turn->world;
    meiro_cell end = world->things[hero].at.cell;
    if (!has(turn, hero, QUEST_ARROW))
        return false;
    if (!meiro_maze_is_open(world->maze, end, dir))
        return refuse(turn, hero, REFUSED_WALL, QUEST_NOTHING, dir);
    quest_event event = turn_event(turn, QUEST_SHOT, hero, QUEST_NOBODY);
    event.dir = dir;
    int target = trace_arrow(world, &end, dir);
    if (target == QUEST_NOBODY && world_has_relic(world, hero, RELIC_BENT_BOW) &&
        corner(world->maze, end, &dir))
        target = trace_arrow(world, &end, dir);
    event.cell = end;
    event.object = target == QUEST_NOBODY ? QUEST_NOTHING : world->things[target].kind;
    turn_tell(turn, event);
    if (target != QUEST_NOBODY)
        arrow_hits(turn, hero, target, dir);
    else if (harm_is_cracked(world, end, dir))
        harm_break_wall(turn, QUEST_NOBODY, end, dir);
    make_noise(turn, hero, end);

    if (world_has_relic(world, hero, RELIC_THREAD) && quest_kind_is(event.object, QUEST_ENEMY) &&
        world->things[target].kind == QUEST_NOTHING)
        return true;
    /* It could not be fetched from under what does not move, so it falls short of that. */
    if (quest_kind_is(event.object, QUEST_FIXED))
        end = meiro_maze_step(world->maze, end, meiro_dir_opposite(dir));
    world->heroes[hero].pack[QUEST_ARROW]--;
    world_add_items(world, QUEST_ARROW, end, 1);
    return true;
}

static bool drop(const quest_turn *turn, int hero)
{
    const quest_world *world = turn->world;
    const meiro_cell cell = world->things[hero].at.cell;
    const int below = world_neighbour(world, cell, MEIRO_DOWN);
    if (!meiro_maze_is_open(world->maze, cell, MEIRO_DOWN) || world->terrain[cell].water ||
        (below != QUEST_NOBODY && world->things[below].health == 0))
        return refuse(turn, hero, REFUSED_NO_HOLE, QUEST_NOTHING, MEIRO_DOWN);
    motion_leap(turn, hero);
    return true;
}

static bool tip(const quest_turn *turn, int hero, meiro_dir dir)
{
    if (turn->world->heroes[hero].tips == 0)
        return refuse(turn, hero, REFUSED_NO_TIP, QUEST_NOTHING, dir);
    turn->world->heroes[hero].tips--;
    turn->world->tally.tips++;
    tip_maze(turn, hero, dir);
    return true;
}

/* The first item in the pack that heals or, if there is none, the one to ask for. */
static quest_kind first_drink(const quest_hero *hero)
{
    for (quest_kind kind = QUEST_NOTHING; kind < QUEST_KINDS; kind++)
        if (hero->pack[kind] > 0 && quest_templates[kind].healing > 0)
            return kind;
    return QUEST_POTION;
}

static bool drink(const quest_turn *turn, int hero)
{
    quest_world *world = turn->world;
    const int wound = world->heroes[hero].full_health - world->things[hero].health;
    const quest_kind potion = first_drink(&world->heroes[hero]);
    if (!has(turn, hero, potion))
        return false;
    if (wound == 0)
        return refuse(turn, hero, REFUSED_UNHURT, QUEST_NOTHING, MEIRO_NORTH);
    quest_event event = turn_event(turn, QUEST_HEALED, hero, QUEST_NOBODY);
    event.item = potion;
    event.amount = meiro_min(wound, quest_templates[potion].healing);
    world->heroes[hero].pack[potion]--;
    world->things[hero].health += event.amount;
    turn_tell(turn, event);
    return true;
}

static bool dig(const quest_turn *turn, int hero, meiro_dir dir)
{
    quest_world *world = turn->world;
    const meiro_cell cell = world->things[hero].at.cell;
    const bool free = dir == MEIRO_DOWN && world_has_relic(world, hero, RELIC_SPADE);
    if (!free && !has(turn, hero, QUEST_PICK))
        return false;
    if (!harm_can_break(world, cell, dir))
        return refuse(turn, hero,
                      meiro_maze_is_open(world->maze, cell, dir) ? REFUSED_NO_WALL
                                                                 : REFUSED_OUTER_WALL,
                      QUEST_NOTHING, dir);
    world->heroes[hero].pack[QUEST_PICK] -= !free;
    harm_break_wall(turn, hero, cell, dir);
    return true;
}

bool hero_act(const quest_turn *turn, quest_command command)
{
    const int hero = command.hero;
    const quest_thing *self = &turn->world->things[hero];
    const meiro_dir facing = self->at.orientation.facing;
    const bool slow = !world_has_relic(turn->world, hero, RELIC_HOURGLASS);
    switch (command.verb) {
    case QUEST_STEP:
        return step(turn, hero, command.dir);
    case QUEST_SHOOT:
        return (quest_kind_is(self->kind, QUEST_SHOOTS) ? shoot : shove)(turn, hero, facing);
    case QUEST_DROP:
        return drop(turn, hero);
    case QUEST_TIP:
        return tip(turn, hero, facing) && slow;
    case QUEST_DRINK:
        return drink(turn, hero) && slow;
    case QUEST_DIG:
        return dig(turn, hero, facing) && slow;
    default:
        return command.verb == QUEST_WAIT;
    }
}
