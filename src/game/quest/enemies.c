#include "game/quest/enemies.h"

#include "game/quest/layout.h"
#include "game/quest/world.h"

enum {
    TRACKING = 14,    /* the steps beyond which a hunter loses a hero */
    PATIENCE = 12,    /* the turns that it hunts one it neither sees nor hears */
    MAX_HUNTERS = 48, /* spawners wait while there are this many */
    WARNING = 2,      /* the actions that heroes get between a wind-up and its strike */
    ROOMY = 3         /* the open faces of a cell that the striker fits into */
};

static quest_behaviour behaviour_of(const quest_thing *thing)
{
    return quest_templates[thing->kind].behaviour;
}

/* Enemies keep off the goal, where no arrow could be fetched from. */
static bool can_enter(const quest *game, meiro_cell cell, meiro_dir dir)
{
    const meiro_cell next = meiro_maze_step(game->maze, cell, dir);
    return meiro_maze_is_open(game->maze, cell, dir) &&
           meiro_maze_mark(game->maze, next) != MEIRO_GOAL &&
           world_occupant(game, next, QUEST_HERO | QUEST_ENEMY | QUEST_BARRIER) == QUEST_NOBODY;
}

static void face(quest_thing *thing, meiro_dir dir)
{
    thing->at.orientation = pose_face(thing->at.orientation, dir, true);
}

static void move(quest *game, quest_events *events, int index, meiro_dir dir)
{
    face(&game->things[index], dir);
    world_move(game, events, index, dir);
}

/* A random way out of a cell, and `last` only if there is no other. False if there is none. */
static bool pick_way(quest *game, meiro_cell cell, meiro_dir last, meiro_dir *way)
{
    meiro_dir ways[MEIRO_DIRS];
    int count = 0;
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
        if (dir != last && can_enter(game, cell, dir))
            ways[count++] = dir;
    *way = count ? ways[world_roll(game, (quest_dice){0, count - 1})] : last;
    return count || can_enter(game, cell, last);
}

/* A living hero one step away, or QUEST_NOBODY. */
static int prey_beside(const quest *game, meiro_cell cell)
{
    int hero = QUEST_NOBODY;
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN && hero == QUEST_NOBODY; dir++)
        if (meiro_maze_is_open(game->maze, cell, dir))
            hero = world_occupant(game, meiro_maze_step(game->maze, cell, dir), QUEST_HERO);
    return hero;
}

static void approach(quest *game, quest_events *events, int index, meiro_dir dir)
{
    quest_thing *enemy = &game->things[index];
    move(game, events, index, dir);
    const int hero = prey_beside(game, enemy->at.cell);
    if (hero != QUEST_NOBODY && enemy->notice == QUEST_IN_VIEW)
        world_tell(game, events, QUEST_CLOSED_IN, index, hero, 0);
}

static void hunt(quest *game, quest_events *events, int index, const uint16_t scent[],
                 bool surprised)
{
    quest_thing *hunter = &game->things[index];
    const meiro_cell cell = hunter->at.cell;
    const int hero = prey_beside(game, cell);
    if (hero != QUEST_NOBODY) {
        face(hunter, world_heading(game->maze, cell, game->things[hero].at.cell));
        if (!surprised)
            world_hurt(game, events, index, hero,
                       world_roll(game, quest_templates[hunter->kind].damage));
        return;
    }
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
        const meiro_cell next = meiro_maze_step(game->maze, cell, dir);
        if (can_enter(game, cell, dir) && scent[next] < scent[cell]) {
            approach(game, events, index, dir);
            return;
        }
    }
}

static void hunter_act(quest *game, quest_events *events, int index, const uint16_t scent[])
{
    quest_thing *hunter = &game->things[index];
    const meiro_cell cell = hunter->at.cell;
    const bool surprised = hunter->pursuit == 0;
    if (scent[cell] > TRACKING)
        hunter->pursuit = 0;
    else if (scent[cell] <= WORLD_EARSHOT || world_watcher(game, cell) != QUEST_NOBODY)
        hunter->pursuit = PATIENCE;
    else
        hunter->pursuit -= hunter->pursuit > 0;
    meiro_dir way;
    if (hunter->pursuit > 0)
        hunt(game, events, index, scent, surprised);
    else if (pick_way(game, cell, meiro_dir_opposite(hunter->at.orientation.facing), &way))
        move(game, events, index, way);
}

static void striker_strike(quest *game, quest_events *events, int index)
{
    quest_thing *striker = &game->things[index];
    world_tell(game, events, QUEST_STRUCK, index, QUEST_NOBODY, 0)->pattern = striker->pattern;
    for (int i = 0; i < game->thing_count; i++) {
        const quest_thing *victim = &game->things[i];
        if ((i < game->hero_count || behaviour_of(victim) == QUEST_HUNTS) && victim->health > 0 &&
            quest_pattern_covers(game->maze, striker->pattern, striker->at.cell, victim->at.cell))
            world_hurt(game, events, index, i,
                       world_roll(game, quest_templates[striker->kind].damage));
    }
    striker->pattern = striker->pattern == QUEST_STOMP ? QUEST_FIRE : QUEST_STOMP;
}

/* A step towards a hero that is not in line with it, by any of the ways that lead nearer. */
static void striker_close_in(quest *game, quest_events *events, int index, meiro_cell prey)
{
    quest_thing *striker = &game->things[index];
    const meiro_maze *maze = game->maze;
    const meiro_cell cell = striker->at.cell;
    face(striker, world_heading(maze, cell, prey));
    /* Were it to walk up a line too, it would plug the way into its room, where none can dodge. */
    if (quest_pattern_covers(maze, QUEST_FIRE, cell, prey))
        return;
    meiro_dir ways[MEIRO_DIRS];
    int count = 0;
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
        const meiro_cell next = meiro_maze_step(maze, cell, dir);
        if (can_enter(game, cell, dir) && meiro_faces_count(maze->open[next]) >= ROOMY &&
            pose_distance(maze, next, prey) < pose_distance(maze, cell, prey))
            ways[count++] = dir;
    }
    if (count > 0)
        approach(game, events, index, ways[world_roll(game, (quest_dice){0, count - 1})]);
}

/*
 * A step and a wind-up, a turn of holding still, and the strike. It steps after that too, or one
 * dodge there and back would serve for the whole fight.
 */
static void striker_act(quest *game, quest_events *events, int index)
{
    quest_thing *striker = &game->things[index];
    const bool resting = striker->wind_up == 0;
    if (!resting && --striker->wind_up > 0)
        return;
    if (!resting)
        striker_strike(game, events, index);
    const int hero = world_watcher(game, striker->at.cell);
    if (hero == QUEST_NOBODY)
        return;
    striker_close_in(game, events, index, game->things[hero].at.cell);
    if (resting) {
        striker->wind_up = WARNING;
        world_tell(game, events, QUEST_WOUND_UP, index, QUEST_NOBODY, 0)->pattern =
            striker->pattern;
    }
}

/* Whether anything came out. */
static bool spawner_act(quest *game, quest_events *events, int index)
{
    quest_thing *spawner = &game->things[index];
    meiro_dir way;
    spawner->spawn_wait -= spawner->spawn_wait > 0;
    if (spawner->spawn_wait > 0 || !pick_way(game, spawner->at.cell, MEIRO_UP, &way))
        return false;
    const int born = world_add(game, quest_templates[spawner->kind].offspring, spawner->at.cell);
    if (born == QUEST_NOBODY)
        return false;
    move(game, events, born, way);
    spawner->spawn_wait = layout_plan_at(world_difficulty(game))->cave_period;
    if (world_watcher(game, game->things[born].at.cell) != QUEST_NOBODY)
        world_tell(game, events, QUEST_SPAWNED, index, born, 0);
    return true;
}

/* Each cell's steps from the nearest hero, as far as hunters track. */
static void lay_scent(const quest *game, uint16_t scent[])
{
    meiro_cell order[QUEST_MAX_CELLS];
    int count = 0;
    world_clear(game->maze, scent);
    for (int i = 0; i < game->thing_count; i++) {
        const quest_thing *thing = &game->things[i];
        if (quest_kind_is(thing->kind, QUEST_BARRIER | QUEST_EXIT))
            scent[thing->at.cell] = WORLD_BARRED;
        else if (i < game->hero_count && thing->health > 0)
            order[count++] = thing->at.cell;
    }
    world_flood(game->maze, scent, order, count, TRACKING);
}

void enemies_act(quest *game, quest_events *events)
{
    uint16_t scent[QUEST_MAX_CELLS];
    int hunters = 0;
    for (int i = 0; i < game->thing_count; i++) {
        if (behaviour_of(&game->things[i]) == QUEST_HUNTS) {
            if (hunters++ == 0)
                lay_scent(game, scent);
            hunter_act(game, events, i, scent);
        }
    }
    for (int i = 0; i < game->thing_count; i++) {
        if (behaviour_of(&game->things[i]) == QUEST_STRIKES)
            striker_act(game, events, i);
        else if (behaviour_of(&game->things[i]) == QUEST_SPAWNS && hunters < MAX_HUNTERS)
            hunters += spawner_act(game, events, i);
    }
}
