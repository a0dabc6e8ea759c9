#include "game/quest/behaviour.h"

#include "game/quest/clock.h"
#include "game/quest/friends.h"
#include "game/quest/harm.h"

#include <stdlib.h>

enum {
    DIGGER_REACH = 4, /* in cells, through walls; so too the next */
    GIANT_REACH = 2,
    SPAWNER_REACH = 5, /* in steps */
    THROWER_REACH = 5,
    ROOMY = 3 /* the open faces of a cell that a giant fits into */
};

/* What a creature has to go by. */
typedef struct situation {
    const quest_world *world;
    int index;
    const quest_thing *self;
    const quest_template *kind;
    const uint16_t *trail;
    meiro_cell cell, prey;
    meiro_dir toward; /* the main direction of the prey */
    int distance;     /* to it, were no wall in the way */
    bool in_sight, in_line, beside;
} situation;

/* How poor a prey the hero is: by sight first, then by distance, then by the turns missed. */
static int remoteness(const quest_world *world, meiro_cell cell, int hero)
{
    const meiro_cell there = world->things[hero].at.cell;
    const int distance = (int)pose_distance(world->maze, cell, there) +
                         (world_in_sight(world, cell, there) ? 0 : QUEST_MAX_CELLS);
    return distance * (CLOCK_IDLE_TURNS + 1) + world->heroes[hero].missed;
}

int behaviour_prey(const quest_world *world, meiro_cell cell)
{
    int nearest = QUEST_NOBODY;
    for (int hero = 0; hero < world->hero_count; hero++)
        if (world_hero_in_play(world, hero) &&
            (nearest == QUEST_NOBODY ||
             remoteness(world, cell, hero) < remoteness(world, cell, nearest)))
            nearest = hero;
    return nearest;
}

bool behaviour_can_step(const quest_world *world, int index, meiro_dir dir)
{
    const quest_thing *self = &world->things[index];
    const meiro_cell cell = self->at.cell, next = meiro_maze_step(world->maze, cell, dir);
    if (!meiro_maze_is_open(world->maze, cell, dir) || world->terrain[next].fire)
        return false;
    const int other = world_neighbour(world, cell, dir);
    if (other != QUEST_NOBODY && !quest_kind_is(world->things[other].kind, QUEST_ENEMY))
        return false;
    if (quest_kind_is(self->kind, QUEST_GILLS))
        return world->terrain[cell].water && world->terrain[next].water;
    if (!world_has_air(world, self->kind, next) && world_has_air(world, self->kind, cell))
        return false;
    if (quest_kind_is(self->kind, QUEST_CLIMBS | QUEST_FLIES))
        return dir != MEIRO_UP || !world->terrain[cell].water;
    return !meiro_dir_is_vertical(dir) && !meiro_maze_is_open(world->maze, next, MEIRO_DOWN);
}

static quest_intent step(const situation *now, quest_action action, meiro_dir dir)
{
    const bool climbs =
        dir == MEIRO_UP && !quest_kind_is(now->self->kind, QUEST_FLIES | QUEST_GILLS);
    const bool laden = now->self->load != QUEST_NOTHING;
    return (quest_intent){action, dir, now->kind->pace + climbs + laden, 0};
}

static quest_intent attack(const situation *now, quest_action action)
{
    return (quest_intent){action, now->toward, now->kind->wind_up,
                          now->kind->damage + now->world->extra_damage};
}

/* How much a creature would like to be in a cell. */
typedef int cell_score(const situation *now, meiro_cell cell);

/* A step to the best neighbour that is better than here, and of two a free one; else no intent. */
static quest_intent best_step(const situation *now, quest_action action, cell_score *score)
{
    quest_intent best = {0};
    int most = 2 * score(now, now->cell) + 1;
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
        if (!behaviour_can_step(now->world, now->index, dir))
            continue;
        const int points = 2 * score(now, meiro_maze_step(now->world->maze, now->cell, dir)) +
                           world_is_clear(now->world, now->cell, dir);
        if (points > most) {
            most = points;
            best = step(now, action, dir);
        }
    }
    return best;
}

static int score_nearness(const situation *now, meiro_cell cell)
{
    return -now->trail[cell];
}

static int score_air(const situation *now, meiro_cell cell)
{
    return world_has_air(now->world, now->self->kind, cell) && !now->world->terrain[cell].fire;
}

static int height_over_prey(const situation *now, meiro_cell cell)
{
    return pose_offset(now->world->maze, now->prey, cell).z;
}

static int score_escape(const situation *now, meiro_cell cell)
{
    return 3 * height_over_prey(now, cell) + (now->trail[cell] < 3 ? 2 * now->trail[cell] : 6);
}

static bool in_line(const quest_world *world, meiro_cell from, meiro_cell to)
{
    const meiro_point way = pose_offset(world->maze, from, to);
    return (way.x != 0) + (way.y != 0) + (way.z != 0) == 1 && world_in_sight(world, from, to);
}

/* Straight on, or else to the right, to the left or back. It keeps to its level. */
static quest_intent patrol(const situation *now)
{
    static const unsigned turns[] = {0, 1, 3, 2};
    for (size_t i = 0; quest_kind_is(now->self->kind, QUEST_PATROLS) && i < MEIRO_UP; i++) {
        const meiro_dir dir = (meiro_dir)((now->self->at.orientation.facing + turns[i]) % MEIRO_UP);
        if (world_is_clear(now->world, now->cell, dir) &&
            behaviour_can_step(now->world, now->index, dir)) {
            quest_intent stroll = step(now, INTENT_WANDER, dir);
            stroll.turns++;
            return stroll;
        }
    }
    return (quest_intent){0};
}

static quest_intent approach(const situation *now)
{
    if (now->self->patience == 0 || now->trail[now->cell] > BEHAVIOUR_TRACKING)
        return patrol(now);
    return best_step(now, INTENT_APPROACH, score_nearness);
}

static quest_intent carry_friend(const situation *now)
{
    meiro_dir way;
    return friends_way_to_prison(now->world, now->index, &way) &&
                   behaviour_can_step(now->world, now->index, way)
               ? step(now, INTENT_RETREAT, way)
               : (quest_intent){0};
}

static quest_intent hunt(const situation *now)
{
    meiro_dir dir;
    if (now->self->load != QUEST_NOTHING) {
        const quest_intent flight = now->self->load == QUEST_FRIEND
                                        ? carry_friend(now)
                                        : best_step(now, INTENT_RETREAT, score_escape);
        return flight.action == INTENT_NONE && now->beside ? attack(now, INTENT_STRIKE) : flight;
    }
    if (quest_kind_is(now->self->kind, QUEST_KIDNAPS) &&
        friends_find_unguarded(now->world, now->cell, &dir) != QUEST_NOBODY)
        return (quest_intent){INTENT_SNATCH, dir, 1, 0};
    return now->beside ? attack(now, INTENT_STRIKE) : approach(now);
}

/* Whether the prey is the first solid thing along a line. */
static bool has_clear_line(const situation *now)
{
    meiro_cell end = now->cell;
    return now->in_line && world_trace(now->world, &end, now->toward) != QUEST_NOBODY &&
           end == now->prey;
}

static quest_intent ambush(const situation *now)
{
    const quest_world *world = now->world;
    if (now->toward == MEIRO_DOWN && has_clear_line(now))
        return (quest_intent){INTENT_DROP, MEIRO_DOWN, now->kind->wind_up,
                              QUEST_FALL_DAMAGE + now->kind->weight};
    if (now->beside)
        return attack(now, INTENT_STRIKE);
    if (meiro_maze_is_open(world->maze, now->cell, MEIRO_DOWN))
        return (quest_intent){0};
    return behaviour_can_step(world, now->index, MEIRO_UP) ? step(now, INTENT_RETREAT, MEIRO_UP)
                                                           : approach(now);
}

/* Whether the prey is in line, with no door or goal between. Other things are not spared. */
static bool has_open_line(const situation *now)
{
    for (meiro_cell cell = now->cell; now->in_line && cell != now->prey;) {
        const int other = world_neighbour(now->world, cell, now->toward);
        if (other >= now->world->hero_count && now->world->things[other].health == 0)
            return false;
        cell = meiro_maze_step(now->world->maze, cell, now->toward);
    }
    return now->in_line;
}

static quest_intent charge(const situation *now)
{
    return has_open_line(now) && !meiro_dir_is_vertical(now->toward) ? attack(now, INTENT_CHARGE)
                                                                     : approach(now);
}

static quest_intent dig(const situation *now)
{
    if (now->beside)
        return attack(now, INTENT_STRIKE);
    /* It takes to the passages where they are hardly longer than the straight way. */
    if (now->self->patience == 0 || now->distance > DIGGER_REACH ||
        now->trail[now->cell] <= now->distance + 1)
        return approach(now);
    /* What it has dug into rock is a dead end, from which it digs on. */
    const meiro_maze *maze = now->world->maze;
    if (behaviour_can_step(now->world, now->index, now->toward) &&
        meiro_faces_count(maze->open[meiro_maze_step(maze, now->cell, now->toward)]) == 1)
        return step(now, INTENT_APPROACH, now->toward);
    if (!harm_can_break(now->world, now->cell, now->toward))
        return approach(now);
    quest_intent bite = attack(now, INTENT_DIG);
    bite.turns++;
    return bite;
}

static int score_vantage(const situation *now, meiro_cell cell)
{
    const int height = height_over_prey(now, cell), steps = now->trail[cell];
    if (steps > BEHAVIOUR_TRACKING)
        return -WORLD_FAR;
    return 6 * (height >= 0 && in_line(now->world, cell, now->prey)) + 3 * (height > 0) - steps -
           12 * (steps == 1 && height <= 0);
}

static quest_intent throw_or_move(const situation *now)
{
    if (now->self->patience == 0)
        return (quest_intent){0};
    const bool can_throw =
        has_open_line(now) && now->distance <= THROWER_REACH && now->toward != MEIRO_UP;
    if (can_throw && (!now->beside || now->toward == MEIRO_DOWN)) {
        /* Only a stone that is dropped is quick. */
        quest_intent shot = attack(now, INTENT_THROW);
        shot.turns += now->toward != MEIRO_DOWN;
        return shot;
    }
    const quest_intent move =
        best_step(now, now->beside ? INTENT_RETREAT : INTENT_APPROACH, score_vantage);
    return move.action == INTENT_NONE && now->beside ? attack(now, INTENT_STRIKE) : move;
}

static quest_intent bomb(const situation *now)
{
    return now->beside ? attack(now, INTENT_BURST) : approach(now);
}

static bool is_roomy(const meiro_maze *maze, meiro_cell cell)
{
    return meiro_faces_count(maze->open[cell]) >= ROOMY;
}

static bool is_under_rock(const situation *now, meiro_cell cell)
{
    const quest_world *world = now->world;
    for (int i = world->hero_count; i < world->thing_count; i++)
        if (world->things[i].kind == now->kind->yields &&
            (world->things[i].at.cell == cell ||
             world_is_beneath(world->maze, cell, world->things[i].at.cell)))
            return true;
    return false;
}

/* A giant keeps out of corridors, off cracks and from under loose rock. It must be put there. */
static int score_room(const situation *now, meiro_cell cell)
{
    const meiro_maze *maze = now->world->maze;
    return (!is_roomy(maze, cell) && is_roomy(maze, now->cell)) ||
                   now->world->terrain[cell].cracked || is_under_rock(now, cell)
               ? -WORLD_FAR
               : -abs(height_over_prey(now, cell)) - (int)pose_distance(maze, cell, now->prey) -
                     (now->trail[cell] < WORLD_BARRED ? now->trail[cell] : BEHAVIOUR_TRACKING);
}

/* With nobody to fight, a giant leaves a pit, or climbs down out of the way into its hall. */
static quest_intent go_to_floor(const situation *now)
{
    const meiro_maze *maze = now->world->maze;
    const meiro_dir dir = is_roomy(maze, now->cell) ? MEIRO_DOWN : MEIRO_UP;
    return behaviour_can_step(now->world, now->index, dir) &&
                   (dir == MEIRO_UP || is_roomy(maze, meiro_maze_step(maze, now->cell, dir)))
               ? step(now, INTENT_RETREAT, dir)
               : (quest_intent){0};
}

/* It stomps a hero near it, burns one in line, chases any other, and roars where it cannot. */
static quest_intent rage(const situation *now)
{
    const meiro_point way = pose_offset(now->world->maze, now->cell, now->prey);
    const bool near = now->in_sight && way.z == 0 && abs(way.x) <= 1 && abs(way.y) <= 1;
    if (near || now->in_line) {
        quest_intent blow = attack(now, near ? INTENT_STOMP : INTENT_BREATHE);
        blow.turns -= world_is_enraged(now->world, now->self);
        return blow;
    }
    if (!now->in_sight && (now->self->patience == 0 || now->distance > GIANT_REACH ||
                           now->trail[now->cell] > GIANT_REACH + 1))
        return go_to_floor(now);
    const quest_intent chase = best_step(now, INTENT_APPROACH, score_room);
    return chase.action != INTENT_NONE ? chase : (quest_intent){INTENT_ROAR, now->toward, 1, 0};
}

static quest_intent spawn(const situation *now)
{
    bool near = false;
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
        near |= meiro_maze_is_open(now->world->maze, now->cell, dir) &&
                now->trail[meiro_maze_step(now->world->maze, now->cell, dir)] < SPAWNER_REACH;
    /* While there are captives, it keeps one back for the alarm that freeing them raises. */
    return now->self->count > (world_count_friends(now->world, QUEST_CAPTIVE) > 0) && near
               ? (quest_intent){INTENT_SPAWN, .turns = now->kind->wind_up}
               : (quest_intent){0};
}

quest_intent behaviour_choose(const quest_world *world, int index, const uint16_t trail[])
{
    static quest_intent (*const choosers[])(const situation *) = {
        [QUEST_HUNTER] = hunt, [QUEST_AMBUSHER] = ambush,       [QUEST_CHARGER] = charge,
        [QUEST_DIGGER] = dig,  [QUEST_THROWER] = throw_or_move, [QUEST_BOMBER] = bomb,
        [QUEST_GIANT] = rage,  [QUEST_SPAWNER] = spawn,         [QUEST_HANGING] = NULL};
    const quest_thing *self = &world->things[index];
    situation now = {
        world, index, self, &quest_templates[self->kind], trail, .cell = self->at.cell};
    const int prey = behaviour_prey(world, now.cell);
    if (prey == QUEST_NOBODY || !choosers[now.kind->behaviour])
        return (quest_intent){0};
    now.prey = world->things[prey].at.cell;
    now.toward = world_heading(world->maze, now.cell, now.prey);
    now.distance = (int)pose_distance(world->maze, now.cell, now.prey);
    now.in_sight = world_in_sight(world, now.cell, now.prey);
    now.in_line = now.in_sight && in_line(world, now.cell, now.prey);
    now.beside = now.in_sight && now.distance == 1;
    if (quest_kind_is(self->kind, QUEST_ENEMY) && !score_air(&now, now.cell)) {
        const quest_intent escape = best_step(&now, INTENT_RETREAT, score_air);
        if (escape.action != INTENT_NONE)
            return escape;
    }
    return choosers[now.kind->behaviour](&now);
}
