#include "game/quest/tip.h"

#include "game/quest/elements.h"
#include "game/quest/harm.h"
#include "game/quest/motion.h"

static int32_t how_far_along(const meiro_maze *maze, meiro_cell cell, meiro_dir down)
{
    const meiro_point at = meiro_maze_point(maze, cell), way = meiro_dir_vector(down);
    return at.x * way.x + at.y * way.y + at.z * way.z;
}

/* Lists the loose things that the hero sees, the farthest towards `down` first. */
static int list_loose(const quest_world *world, int hero, meiro_dir down, int loose[])
{
    int count = 0;
    for (int i = world->hero_count; i < world->thing_count; i++) {
        const quest_thing *thing = &world->things[i];
        if (thing->kind == QUEST_NOTHING || quest_kind_is(thing->kind, QUEST_FIXED | QUEST_FLIES) ||
            !world_hero_sees(world, hero, thing->at.cell))
            continue;
        int place = count++;
        for (; place > 0 && how_far_along(world->maze, world->things[loose[place - 1]].at.cell,
                                          down) < how_far_along(world->maze, thing->at.cell, down);
             place--)
            loose[place] = loose[place - 1];
        loose[place] = i;
    }
    return count;
}

void tip_maze(const quest_turn *turn, int hero, meiro_dir down)
{
    quest_world *world = turn->world;
    quest_event event = turn_event(turn, QUEST_TIPPED, hero, QUEST_NOBODY);
    event.dir = down;
    event.amount = world->heroes[hero].tips;
    turn_tell_all(turn, event);

    int loose[QUEST_MAX_THINGS];
    const int count = list_loose(world, hero, down, loose);
    for (int i = world->hero_count; i < world->thing_count; i++)
        if (quest_templates[world->things[i].kind].behaviour == QUEST_HANGING &&
            world_hero_sees(world, hero, world->things[i].at.cell))
            harm_disturb(turn, i);
    for (int i = 0; i < count; i++)
        if (world->things[loose[i]].kind != QUEST_NOTHING)
            motion_fall(turn, loose[i], down);
    elements_tip(turn, hero, down);
}
