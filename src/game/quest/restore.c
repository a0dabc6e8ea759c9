/* quest_restore: all that the rules and the views assume about a game, checked after loading. */
#include "game/quest/quest.h"
#include "game/quest/rules.h"

static bool intent_suits(const quest_thing *thing)
{
    const quest_behaviour behaviour = quest_templates[thing->kind].behaviour;
    switch (thing->intent.action) {
    case INTENT_NONE:
        return true;
    case INTENT_SPAWN:
        return behaviour == QUEST_SPAWNER && thing->count > 0;
    case INTENT_ROAR:
        return behaviour == QUEST_GIANT;
    case INTENT_DROP:
        return behaviour == QUEST_HANGING || quest_kind_is(thing->kind, QUEST_ENEMY);
    default:
        return quest_kind_is(thing->kind, QUEST_ENEMY);
    }
}

static bool load_suits(const quest_world *world, const quest_thing *thing)
{
    if (thing->load == QUEST_FRIEND)
        return thing->passenger < world->friend_count;
    return thing->load == QUEST_NOTHING || quest_kind_is(thing->load, QUEST_ITEM);
}

static bool restore_things(const quest_world *world, quest_thing things[], int count, int heroes)
{
    for (int i = 0; i < count; i++) {
        quest_thing *thing = &things[i];
        const bool hero = i < heroes;
        thing->from = thing->at.cell;
        if (thing->kind == QUEST_NOTHING || quest_kind_is(thing->kind, QUEST_HERO) != hero ||
            thing->at.cell >= world->maze->cells ||
            !meiro_orientation_valid(thing->at.orientation) || !intent_suits(thing) ||
            !load_suits(world, thing))
            return false;
        if (hero ? thing->health > world->heroes[i].full_health
                 : (thing->health > 0) != (quest_templates[thing->kind].health > 0))
            return false;
    }
    return count >= heroes;
}

/* A crack in the lowest floor would open the outer wall. */
static bool terrain_is_sound(const meiro_maze *maze, const quest_terrain terrain[])
{
    for (int32_t cell = 0; cell < maze->stride[MEIRO_UP]; cell++)
        if (terrain[cell].cracked)
            return false;
    return true;
}

/* Whether the game can go on from its status, and every goal leads to a maze that can be made. */
static bool way_on_is_sound(const quest *game)
{
    const quest_world *world = &game->world;
    for (int i = 0; i < world->thing_count && !quest_in_last_maze(game); i++)
        if (world->things[i].kind == QUEST_GOAL && world->things[i].sign.region <= REGION_GATE)
            return false;
    if (game->status == QUEST_CLEARED &&
        (quest_in_last_maze(game) || rules_goal_reached(world) == QUEST_NOBODY))
        return false;
    return rules_all_dead(world) == (game->status == QUEST_LOST);
}

bool quest_restore(quest *game)
{
    quest_world *world = &game->world;
    const meiro_maze *maze = world->maze;
    world->extra_damage = quest_extra_damage(game);
    for (int hero = 0; hero < world->hero_count; hero++)
        world_name_hero(world, hero, world->heroes[hero].name);
    for (int i = 0; i < world->friend_count; i++) {
        world->friends[i].from = world->friends[i].cell;
        if (world->friends[i].cell >= maze->cells)
            return false;
    }
    return (world->cage < maze->cells || world->cage == MEIRO_NO_CELL) &&
           restore_things(world, world->things, world->thing_count, world->hero_count) &&
           restore_things(world, game->memory.things, game->memory.thing_count, 0) &&
           terrain_is_sound(maze, world->terrain) && terrain_is_sound(maze, game->memory.terrain) &&
           way_on_is_sound(game);
}
