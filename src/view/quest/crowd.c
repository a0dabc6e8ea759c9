#include "view/quest/crowd.h"

#include "core/bounds.h"
#include "game/quest/friends.h"

#include <math.h>
#include <stdlib.h>

/* Phase n is along axis n % AXES, so that there is room for a way's legs in any order. */
enum { AXES = 3, PHASES = AXES * AXES, FEWEST_ABREAST = 3, MOST_ABREAST = 10 };

_Static_assert(QUEST_MAX_FRIENDS <= MOST_ABREAST * MOST_ABREAST, "each friend needs its own spot");

/* In cells: the side of the grid, the height of a friend's middle over the floor, and of a hop. */
static const double grid = 0.66, standing = 0.19, hop = 0.12;

/* The cells that a friend goes in each phase. */
typedef struct way {
    int32_t cells[PHASES];
} way;

static int abreast(const quest_world *world)
{
    return meiro_clamp(world->friend_count, FEWEST_ABREAST, MOST_ABREAST);
}

double crowd_spacing(const quest_world *world)
{
    return grid / (abreast(world) - 1);
}

/* Takes the axes in that order, and returns whether no wall is in the way. */
static bool plan_way(const meiro_maze *maze, const quest_friend *one, const int order[AXES],
                     way *plan)
{
    static const meiro_dir dirs[AXES][2] = {
        {MEIRO_WEST, MEIRO_EAST}, {MEIRO_NORTH, MEIRO_SOUTH}, {MEIRO_DOWN, MEIRO_UP}};
    const meiro_point offset = pose_offset(maze, one->from, one->cell);
    const int32_t legs[AXES] = {offset.x, offset.y, offset.z};
    meiro_cell cell = one->from;
    bool open = true;
    *plan = (way){{0}};
    for (int i = 0, phase = 0; i < AXES; i++) {
        const int axis = order[i];
        if (legs[axis] == 0)
            continue;
        while (phase % AXES != axis)
            phase++;
        plan->cells[phase] = legs[axis];
        for (int32_t left = abs(legs[axis]); left > 0; left--) {
            open &= meiro_maze_is_open(maze, cell, dirs[axis][legs[axis] > 0]);
            cell = meiro_maze_step(maze, cell, dirs[axis][legs[axis] > 0]);
        }
    }
    return open;
}

static way way_of(const meiro_maze *maze, const quest_friend *one)
{
    static const int orders[][AXES] = {{0, 1, 2}, {1, 2, 0}, {2, 0, 1},
                                       {0, 2, 1}, {1, 0, 2}, {2, 1, 0}};
    way plan = {{0}};
    for (size_t i = 0; i < sizeof orders / sizeof *orders && one->fate != QUEST_GONE; i++)
        if (plan_way(maze, one, orders[i], &plan))
            break;
    return plan;
}

static double clamped(double share)
{
    return fmax(0, fmin(1, share));
}

/* One colour dashes off, one keeps an even pace, and one starts late. No two friends are level. */
static double paced(int friend, double share)
{
    static const double powers[QUEST_FRIEND_COLORS] = {0.55, 1, 1.8};
    const int place_in_color = friend / QUEST_FRIEND_COLORS;
    return pow(clamped(share), powers[quest_friend_color(friend)] * (1 + 0.02 * place_in_color));
}

/* A friend's spot, from the middle of its cell. Neighbours along one axis are apart on the other.
 */
static vector spot_of(const quest_world *world, int friend)
{
    const int count = abreast(world), column = friend % count;
    const int row = (column / 2 + column % 2 * ((count + 1) / 2) + friend / count) % count;
    const double spacing = crowd_spacing(world);
    return (vector){column * spacing - grid / 2, row * spacing - grid / 2, standing - 0.5};
}

/* `done` counts the phases that are over, of those that are `used`. */
static vector travelled(const way *plan, const bool used[PHASES], int friend, double done)
{
    double along[AXES] = {0};
    for (int phase = 0, before = 0; phase < PHASES; before += used[phase++])
        if (plan->cells[phase])
            along[phase % AXES] += plan->cells[phase] * paced(friend, done - before);
    return (vector){along[0], along[1], along[2]};
}

void crowd_place(const quest_world *world, double share, vector places[QUEST_MAX_FRIENDS])
{
    way plans[QUEST_MAX_FRIENDS];
    bool used[PHASES] = {false};
    int phases = 0;
    for (int i = 0; i < world->friend_count; i++) {
        plans[i] = way_of(world->maze, &world->friends[i]);
        for (int phase = 0; phase < PHASES; phase++) {
            phases += plans[i].cells[phase] && !used[phase];
            used[phase] |= plans[i].cells[phase] != 0;
        }
    }
    /* Where there are more than go abreast, they leap to their heights first, and land last. */
    const bool layered = world->friend_count > abreast(world);
    const double leap = layered ? 0.2 : 0, done = phases * clamped((share - leap) / (1 - 2 * leap));
    const double aloft = layered && phases > 0 ? clamped(fmin(share, 1 - share) / leap) : 0;
    for (int i = 0; i < world->friend_count; i++) {
        const quest_friend *one = &world->friends[i];
        const int layer = i / abreast(world);
        const vector moved = travelled(&plans[i], used, i, done);
        places[i] = vector_add(vector_of(meiro_maze_point(world->maze, one->from)), moved, 1);
        places[i] = vector_add(places[i], spot_of(world, i), 1);
        places[i].z += aloft * layer * crowd_spacing(world);
        if (!layered && quest_friend_color(i) == 1)
            places[i].z += hop * fabs(sin(4 * QUARTER_TURN * (moved.x + moved.y)));
    }
}
