#include "game/quest/world.h"

#include "core/bounds.h"
#include "game/flood.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

const char *quest_fate_name(quest_fate fate)
{
    static const char *const names[QUEST_FATES] = {[QUEST_CAPTIVE] = "captive",
                                                   [QUEST_FOLLOWING] = "following",
                                                   [QUEST_CARRIED] = "carried",
                                                   [QUEST_HOME] = "home",
                                                   [QUEST_GONE] = "gone"};
    return names[fate];
}

const char *quest_presence_name(quest_presence presence)
{
    static const char *const names[QUEST_PRESENCES] = {[HERO_ACTIVE] = "active",
                                                       [HERO_IDLE] = "idle",
                                                       [HERO_AWAY] = "away",
                                                       [HERO_RETIRED] = "retired"};
    return names[presence];
}

void world_copy(quest_world *to, const quest_world *from)
{
    memcpy(to, from, offsetof(quest_world, things));
    memcpy(to->things, from->things, (size_t)from->thing_count * sizeof *to->things);
    memcpy(to->friends, from->friends, (size_t)from->friend_count * sizeof *to->friends);
    memcpy(to->terrain, from->terrain, from->maze->cells * sizeof *to->terrain);
}

static int party_health_percent(const quest_world *world)
{
    static const int percents[QUEST_MAX_HEROES + 1] = {100, 100, 180, 235, 300};
    int heroes = 0;
    for (int hero = 0; hero < world->hero_count; hero++)
        heroes += world->heroes[hero].presence < HERO_AWAY;
    return percents[heroes];
}

int world_full_health(const quest_world *world, quest_kind kind)
{
    const int health = quest_templates[kind].health;
    if (!quest_kind_is(kind, QUEST_ENEMY) || quest_kind_is(kind, QUEST_EXPLODES))
        return health;
    /* No fall hurts what flies, so it stays frail. */
    return (health + (quest_kind_is(kind, QUEST_SEALS | QUEST_FLIES)
                          ? 0
                          : quest_extra_health(world->extra_damage))) *
           party_health_percent(world) / 100;
}

bool world_is_enraged(const quest_world *world, const quest_thing *thing)
{
    return quest_templates[thing->kind].behaviour == QUEST_GIANT &&
           3 * thing->health <= world_full_health(world, thing->kind);
}

void world_add_hero(quest_world *world, quest_kind kind)
{
    const quest_template *hero = &quest_templates[kind];
    world->things[world->hero_count] = (quest_thing){.kind = kind, .health = hero->health};
    world->heroes[world->hero_count++] =
        (quest_hero){.full_health = hero->health, .pack[QUEST_ARROW] = hero->arrows, .tips = 1};
}

void world_name_hero(quest_world *world, int hero, const char *name)
{
    char text[QUEST_NAME_SIZE] = "";
    for (size_t i = 0; i + 1 < sizeof text && name[i]; i++)
        text[i] = (char)(name[i] >= ' ' && name[i] <= '~' ? name[i] : '?');
    memcpy(world->heroes[hero].name, text, sizeof text);
}

int world_add(quest_world *world, quest_kind kind, meiro_cell cell)
{
    if (world->thing_count == QUEST_MAX_THINGS)
        return QUEST_NOBODY;
    world->things[world->thing_count] = (quest_thing){.kind = kind,
                                                      .at = pose_start(world->maze, cell),
                                                      .from = cell,
                                                      .health = world_full_health(world, kind),
                                                      .count = quest_templates[kind].per_mark};
    return world->thing_count++;
}

void world_add_items(quest_world *world, quest_kind kind, meiro_cell cell, int count)
{
    int pile = world_find(world, kind, cell);
    if (pile != QUEST_NOBODY) {
        world->things[pile].count += count;
        return;
    }
    /* In a full world, a stolen key takes the place of the thief that has just dropped it. */
    if ((pile = world_add(world, kind, cell)) == QUEST_NOBODY &&
        (pile = world_find(world, QUEST_NOTHING, cell)) == QUEST_NOBODY)
        return;
    world->things[pile] = (quest_thing){.kind = kind,
                                        .at = pose_start(world->maze, cell),
                                        .from = cell,
                                        .count = count,
                                        .news_after = INT32_MAX};
}

void world_compact(quest_world *world)
{
    int kept = 0;
    for (int i = 0; i < world->thing_count; i++)
        if (world->things[i].kind != QUEST_NOTHING && kept++ != i)
            world->things[kept - 1] = world->things[i];
    world->thing_count = kept;
}

int world_find(const quest_world *world, quest_kind kind, meiro_cell cell)
{
    for (int i = 0; i < world->thing_count; i++)
        if (world->things[i].kind == kind &&
            (cell == MEIRO_NO_CELL || world->things[i].at.cell == cell))
            return i;
    return QUEST_NOBODY;
}

int world_find_trait(const quest_world *world, unsigned traits, meiro_cell cell)
{
    for (int i = 0; i < world->thing_count; i++) {
        const quest_thing *thing = &world->things[i];
        if ((thing->at.cell == cell || cell == MEIRO_NO_CELL) &&
            quest_kind_is(thing->kind, traits) &&
            (i >= world->hero_count || world_hero_in_play(world, i)))
            return i;
    }
    return QUEST_NOBODY;
}

int world_neighbour(const quest_world *world, meiro_cell cell, meiro_dir dir)
{
    if (!meiro_maze_is_open(world->maze, cell, dir))
        return QUEST_NOBODY;
    return world_find_trait(world, QUEST_SOLID, meiro_maze_step(world->maze, cell, dir));
}

bool world_is_clear(const quest_world *world, meiro_cell cell, meiro_dir dir)
{
    return meiro_maze_is_open(world->maze, cell, dir) &&
           world_neighbour(world, cell, dir) == QUEST_NOBODY;
}

bool world_is_clear_for(const quest_world *world, int hero, meiro_cell cell, meiro_dir dir)
{
    const int other = world_neighbour(world, cell, dir);
    return meiro_maze_is_open(world->maze, cell, dir) && other < world->hero_count && other != hero;
}

int world_trace(const quest_world *world, meiro_cell *cell, meiro_dir dir)
{
    int found = QUEST_NOBODY;
    while (found == QUEST_NOBODY && meiro_maze_is_open(world->maze, *cell, dir)) {
        found = world_neighbour(world, *cell, dir);
        *cell = meiro_maze_step(world->maze, *cell, dir);
    }
    return found;
}

/* Whether smoke is in the box that has the two cells at its corners, anywhere but in `to`. */
static bool smoke_between(const quest_world *world, meiro_cell from, meiro_cell to)
{
    const meiro_point a = meiro_maze_point(world->maze, from),
                      b = meiro_maze_point(world->maze, to);
    for (int32_t z = meiro_min(a.z, b.z); z <= meiro_max(a.z, b.z); z++)
        for (int32_t y = meiro_min(a.y, b.y); y <= meiro_max(a.y, b.y); y++)
            for (int32_t x = meiro_min(a.x, b.x); x <= meiro_max(a.x, b.x); x++) {
                const meiro_cell cell = meiro_maze_cell(world->maze, (meiro_point){x, y, z});
                if (world->terrain[cell].smoke && cell != to)
                    return true;
            }
    return false;
}

bool world_cell_shows(const quest_world *world, meiro_cell from, meiro_cell to)
{
    return line_of_sight(world->maze, from, to) &&
           (!smoke_between(world, from, to) || pose_distance(world->maze, from, to) <= 1);
}

bool world_in_sight(const quest_world *world, meiro_cell from, meiro_cell to)
{
    return world_cell_shows(world, from, to) &&
           (!world->terrain[to].smoke || pose_distance(world->maze, from, to) <= 1);
}

bool world_hero_sees(const quest_world *world, int hero, meiro_cell cell)
{
    const meiro_cell eye = world->things[hero].at.cell;
    return world->heroes[hero].relics[RELIC_LANTERN] ? line_of_sight(world->maze, eye, cell)
                                                     : world_in_sight(world, eye, cell);
}

bool world_attack_shows(const quest_world *world, int hero, meiro_cell cell)
{
    enum { NEAR = 2 };
    const meiro_cell eye = world->things[hero].at.cell;
    return pose_distance(world->maze, eye, cell) <= NEAR || line_of_sight(world->maze, eye, cell);
}

bool world_has_air(const quest_world *world, quest_kind kind, meiro_cell cell)
{
    const quest_terrain *here = &world->terrain[cell];
    if (quest_kind_is(kind, QUEST_GILLS))
        return here->water;
    if (!here->water)
        return !here->smoke;
    return quest_kind_is(kind, QUEST_SWIMS) && meiro_maze_is_open(world->maze, cell, MEIRO_UP) &&
           !world->terrain[meiro_maze_step(world->maze, cell, MEIRO_UP)].water;
}

bool world_has_relic(const quest_world *world, int index, quest_relic relic)
{
    return index != QUEST_NOBODY && index < world->hero_count && world->heroes[index].relics[relic];
}

bool world_climb_is_slow(const quest_world *world, int hero, meiro_cell cell, meiro_dir dir)
{
    return dir == MEIRO_UP && world_is_clear_for(world, hero, cell, dir) &&
           !world->terrain[cell].water &&
           !(world_has_relic(world, hero, RELIC_GRAPPLE) && world->heroes[hero].winded == 0) &&
           world_find_trait(world, QUEST_TREE, cell) == QUEST_NOBODY;
}

bool world_hero_wants(const quest_world *world, int hero, quest_kind kind)
{
    return quest_kind_is(kind, QUEST_ITEM) &&
           (!quest_kind_is(kind, QUEST_AMMUNITION) ||
            quest_kind_is(world->things[hero].kind, QUEST_SHOOTS));
}

int world_count_friends(const quest_world *world, quest_fate fate)
{
    int count = 0;
    for (int i = 0; i < world->friend_count; i++)
        count += world->friends[i].fate == fate;
    return count;
}

bool world_is_beneath(const meiro_maze *maze, meiro_cell cell, meiro_cell above)
{
    while (above > cell && meiro_maze_is_open(maze, above, MEIRO_DOWN))
        if ((above = meiro_maze_step(maze, above, MEIRO_DOWN)) == cell)
            return true;
    return false;
}

meiro_dir world_heading(const meiro_maze *maze, meiro_cell from, meiro_cell to)
{
    const meiro_point way = pose_offset(maze, from, to);
    if (abs(way.z) > abs(way.x) && abs(way.z) > abs(way.y))
        return way.z > 0 ? MEIRO_UP : MEIRO_DOWN;
    if (abs(way.x) > abs(way.y))
        return way.x > 0 ? MEIRO_EAST : MEIRO_WEST;
    return way.y > 0 ? MEIRO_SOUTH : MEIRO_NORTH;
}

static flood_verdict judge_barred(const void *context, meiro_cell cell)
{
    return ((const uint16_t *)context)[cell] == WORLD_BARRED ? FLOOD_AVOID : FLOOD_PASS;
}

void world_distances(const quest_world *world, const meiro_cell from[], int count,
                     unsigned barriers, int limit, uint16_t steps[])
{
    uint8_t entered[QUEST_MAX_CELLS];
    meiro_cell order[QUEST_MAX_CELLS];
    flood search = {world->maze, NULL, entered, order, 0};
    memset(entered, 0, world->maze->cells);
    memset(steps, UINT8_MAX, world->maze->cells * sizeof *steps);
    for (int i = 0; i < world->thing_count; i++)
        if (quest_kind_is(world->things[i].kind, barriers) &&
            quest_kind_is(world->things[i].kind, QUEST_SOLID))
            steps[world->things[i].at.cell] = WORLD_BARRED;
    for (int i = 0; i < count; i++)
        flood_add(&search, from[i]);
    flood_run(&search, (uint32_t)limit, judge_barred, steps);
    for (size_t i = 0; i < search.count; i++) {
        const meiro_cell before = flood_previous(&search, order[i]);
        steps[order[i]] = before == MEIRO_NO_CELL ? 0 : (uint16_t)(steps[before] + 1);
    }
}
