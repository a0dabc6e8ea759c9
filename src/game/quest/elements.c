#include "game/quest/elements.h"

#include "core/bounds.h"
#include "game/quest/harm.h"

#include <string.h>

enum {
    FLOW_PER_TURN = 2, /* the cells of one body that move in a turn */
    TREE_FIRE_TURNS = 4,
    SMOKE_TURNS = 6
};

/* Water or smoke, as the code that moves both sees it. */
typedef struct fluid {
    const quest_turn *turn;
    bool water;
    meiro_dir down; /* the way that it goes by itself */
} fluid;

static bool holds(const fluid *it, meiro_cell cell)
{
    const quest_terrain *here = &it->turn->world->terrain[cell];
    return it->water ? here->water : here->smoke > 0;
}

/* Whether the fluid could go through that face. Water takes the place of smoke, but not it of
 * water. */
static bool has_room(const fluid *it, meiro_cell cell, meiro_dir dir)
{
    const quest_world *world = it->turn->world;
    const meiro_cell next = meiro_maze_step(world->maze, cell, dir);
    return meiro_maze_is_open(world->maze, cell, dir) && !holds(it, next) &&
           !world->terrain[next].water;
}

static meiro_cell slide(const fluid *it, meiro_cell cell)
{
    while (has_room(it, cell, it->down))
        cell = meiro_maze_step(it->turn->world->maze, cell, it->down);
    return cell;
}

static void transfer(const fluid *it, meiro_cell from, meiro_cell to)
{
    quest_terrain *terrain = it->turn->world->terrain;
    if (it->water) {
        terrain[from].water = false;
        terrain[to].water = true;
        terrain[to].smoke = 0;
    } else {
        const uint8_t turns = terrain[from].smoke;
        terrain[from].smoke = 0;
        terrain[to].smoke = turns;
    }
    it->turn->world->calm = false;
}

/* How far along the fluid's own way a cell lies, in levels. */
static int depth_of(const fluid *it, meiro_cell cell)
{
    const int level = (int)cell / it->turn->world->maze->stride[MEIRO_UP];
    return it->water ? -level : level;
}

/* Lists the cells of the body of fluid around `first`, nearest first, and marks them in `listed`.
 */
static int list_body(const fluid *it, meiro_cell first, bool listed[], uint16_t body[])
{
    const meiro_maze *maze = it->turn->world->maze;
    int count = 1;
    listed[body[0] = (uint16_t)first] = true;
    for (int i = 0; i < count; i++) {
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
            const meiro_cell next = meiro_maze_step(maze, body[i], dir);
            if (meiro_maze_is_open(maze, body[i], dir) && holds(it, next) && !listed[next])
                listed[body[count++] = (uint16_t)next] = true;
        }
    }
    return count;
}

/* Moves one cell of a body, from its top and far from its outlet. Returns where to, if anywhere. */
static meiro_cell drain(const fluid *it, const uint16_t body[], int count)
{
    const meiro_maze *maze = it->turn->world->maze;
    meiro_cell outlet = MEIRO_NO_CELL, to = MEIRO_NO_CELL;
    for (int i = 0; i < count; i++) {
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN && holds(it, body[i]); dir++) {
            if (!has_room(it, body[i], dir))
                continue;
            const meiro_cell end = slide(it, meiro_maze_step(maze, body[i], dir));
            if (to == MEIRO_NO_CELL || depth_of(it, end) > depth_of(it, to)) {
                outlet = body[i];
                to = end;
            }
        }
    }
    meiro_cell from = outlet;
    for (int i = 0; i < count && to != MEIRO_NO_CELL; i++) {
        const int lower = depth_of(it, body[i]) - depth_of(it, from);
        if (holds(it, body[i]) &&
            (lower < 0 || (lower == 0 && pose_distance(maze, outlet, body[i]) >
                                             pose_distance(maze, outlet, from))))
            from = body[i];
    }
    if (to == MEIRO_NO_CELL || depth_of(it, to) <= depth_of(it, from))
        return MEIRO_NO_CELL;
    transfer(it, from, to);
    return to;
}

static void flow(const fluid *it)
{
    const meiro_cell cells = it->turn->world->maze->cells;
    bool listed[QUEST_MAX_CELLS];
    uint16_t body[QUEST_MAX_CELLS];
    memset(listed, 0, cells * sizeof *listed);
    for (meiro_cell cell = 0; cell < cells; cell++) {
        if (!holds(it, cell) || listed[cell])
            continue;
        const int count = list_body(it, cell, listed, body);
        for (int i = 0; i < FLOW_PER_TURN; i++) {
            const meiro_cell to = drain(it, body, count);
            if (to == MEIRO_NO_CELL)
                break;
            listed[to] = true;
            if (it->water && i == 0)
                turn_tell(it->turn, turn_event_at(QUEST_FLOODED, to, 0));
        }
    }
}

static void suffer(const quest_turn *turn, int index)
{
    quest_world *world = turn->world;
    quest_thing *thing = &world->things[index];
    const quest_terrain here = world->terrain[thing->at.cell];
    if (here.water && quest_kind_is(thing->kind, QUEST_EXPLODES))
        harm_thing(turn, QUEST_NOBODY, index, thing->health, CAUSE_WATER);
    if (here.fire && !here.water && !quest_kind_is(thing->kind, QUEST_ROCK | QUEST_EXPLODES) &&
        !world_has_relic(world, index, RELIC_LANTERN))
        harm_thing(turn, QUEST_NOBODY, index, QUEST_FIRE_DAMAGE, CAUSE_FIRE);
    if (!quest_kind_is(thing->kind, QUEST_BREATHES | QUEST_GILLS) ||
        world_has_air(world, thing->kind, thing->at.cell) ||
        world_has_relic(world, index, RELIC_REED))
        thing->breathless = 0;
    else if (thing->breathless < QUEST_BREATH)
        thing->breathless++;
    else
        harm_thing(turn, QUEST_NOBODY, index, QUEST_CHOKE_DAMAGE,
                   here.smoke && !quest_kind_is(thing->kind, QUEST_GILLS) ? CAUSE_SMOKE
                                                                          : CAUSE_WATER);
}

static bool is_beside_fire(const quest_world *world, meiro_cell cell)
{
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
        if (meiro_maze_is_open(world->maze, cell, dir) &&
            world->terrain[meiro_maze_step(world->maze, cell, dir)].fire == TREE_FIRE_TURNS - 1)
            return true;
    return false;
}

/* A tree catches from fire in its cell, or from a tree beside it that caught a turn ago. */
static void burn_trees(const quest_turn *turn)
{
    quest_world *world = turn->world;
    for (int i = 0; i < world->thing_count; i++) {
        quest_thing *tree = &world->things[i];
        const meiro_cell cell = tree->at.cell;
        if (quest_kind_is(tree->kind, QUEST_TREE) && !world->terrain[cell].water &&
            (world->terrain[cell].fire || is_beside_fire(world, cell))) {
            turn_tell(turn, turn_event(turn, QUEST_BURNED, QUEST_NOBODY, i));
            harm_ignite(world, cell, TREE_FIRE_TURNS);
            tree->kind = QUEST_NOTHING;
        }
    }
}

/* Fire burns down and gives off smoke, which thins. */
static void age_cell(const quest_turn *turn, meiro_cell cell)
{
    quest_world *world = turn->world;
    quest_terrain *here = &world->terrain[cell];
    if (!here->fire && (!here->smoke || here->smoke == QUEST_LASTING_SMOKE))
        return;
    world->calm = false;
    if (!here->fire) {
        here->smoke--;
    } else if (here->water) {
        here->fire = 0;
        turn_tell(turn, turn_event_at(QUEST_DOUSED, cell, 0));
        if (has_room(&(fluid){turn, false, MEIRO_UP}, cell, MEIRO_UP))
            world->terrain[meiro_maze_step(world->maze, cell, MEIRO_UP)].smoke = SMOKE_TURNS;
    } else {
        here->smoke = (uint8_t)meiro_max(here->smoke, --here->fire ? SMOKE_TURNS : SMOKE_TURNS / 2);
    }
}

void elements_act(const quest_turn *turn)
{
    quest_world *world = turn->world;
    for (int i = 0; i < world->thing_count; i++)
        if (world->things[i].health > 0 && !world->things[i].clock.waits)
            suffer(turn, i);
    if (world->calm || world->clock.waits)
        return;
    world->calm = true;
    flow(&(fluid){turn, true, MEIRO_DOWN});
    for (meiro_cell cell = 0; cell < world->maze->cells; cell++)
        age_cell(turn, cell);
    burn_trees(turn);
    flow(&(fluid){turn, false, MEIRO_UP});
}

static void tip_fluid(const fluid *it, const bool seen[])
{
    const meiro_maze *maze = it->turn->world->maze;
    /* Those farthest along go first, and so make room for the rest. */
    for (meiro_cell i = 0; i < maze->cells; i++) {
        const meiro_cell cell = maze->stride[it->down] < 0 ? i : maze->cells - 1 - i;
        if (seen[cell] && holds(it, cell))
            transfer(it, cell, slide(it, cell));
    }
}

void elements_tip(const quest_turn *turn, int hero, meiro_dir down)
{
    const quest_world *world = turn->world;
    bool seen[QUEST_MAX_CELLS] = {false};
    for (meiro_cell cell = 0; cell < world->maze->cells; cell++)
        seen[cell] = (world->terrain[cell].water || world->terrain[cell].smoke) &&
                     (world_hero_sees(world, hero, cell) ||
                      world_cell_shows(world, world->things[hero].at.cell, cell));
    tip_fluid(&(fluid){turn, true, down}, seen);
    tip_fluid(&(fluid){turn, false, meiro_dir_opposite(down)}, seen);
}
