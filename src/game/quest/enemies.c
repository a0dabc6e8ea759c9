/* The turn of the goblins, the boss and the caves. */
#include "game/quest/layout.h"
#include "game/quest/senses.h"
#include "game/quest/world.h"

enum {
    TRACKING = 14,    /* the steps beyond which a goblin loses a hero */
    PATIENCE = 12,    /* the turns that it hunts one it neither sees nor hears */
    MAX_GOBLINS = 48, /* caves wait while there are this many */
    WARNING = 2,      /* the actions that heroes get between a wind-up and its strike */
    ROOMY = 3         /* the open faces of a cell that the boss fits into */
};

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

static void move(const quest *game, quest_thing *thing, meiro_dir dir)
{
    face(thing, dir);
    thing->at.cell = meiro_maze_step(game->maze, thing->at.cell, dir);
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

static void approach(quest *game, int index, meiro_dir dir)
{
    quest_thing *enemy = &game->things[index];
    move(game, enemy, dir);
    const int hero = prey_beside(game, enemy->at.cell);
    if (hero != QUEST_NOBODY && enemy->notice == QUEST_IN_VIEW)
        world_tell(game, QUEST_CLOSED_IN, index, hero, 0);
}

static void hunt(quest *game, int index, const uint16_t scent[], bool surprised)
{
    quest_thing *goblin = &game->things[index];
    const meiro_cell cell = goblin->at.cell;
    const int hero = prey_beside(game, cell);
    if (hero != QUEST_NOBODY) {
        face(goblin, world_heading(game->maze, cell, game->things[hero].at.cell));
        if (!surprised)
            world_hurt(game, index, hero, world_roll(game, quest_templates[goblin->kind].blow));
        return;
    }
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
        const meiro_cell next = meiro_maze_step(game->maze, cell, dir);
        if (can_enter(game, cell, dir) && scent[next] < scent[cell]) {
            approach(game, index, dir);
            return;
        }
    }
}

static void goblin_act(quest *game, int index, const uint16_t scent[])
{
    quest_thing *goblin = &game->things[index];
    const meiro_cell cell = goblin->at.cell;
    const bool surprised = goblin->timer == 0;
    if (scent[cell] > TRACKING)
        goblin->timer = 0;
    else if (scent[cell] <= WORLD_EARSHOT || world_watcher(game, cell) != QUEST_NOBODY)
        goblin->timer = PATIENCE;
    else
        goblin->timer -= goblin->timer > 0;
    meiro_dir way;
    if (goblin->timer > 0)
        hunt(game, index, scent, surprised);
    else if (pick_way(game, cell, meiro_dir_opposite(goblin->at.orientation.facing), &way))
        move(game, goblin, way);
}

static void boss_strike(quest *game, int index)
{
    quest_thing *boss = &game->things[index];
    world_tell(game, QUEST_STRUCK, index, QUEST_NOBODY, (int)boss->pattern);
    for (int i = 0; i < game->thing_count; i++) {
        const quest_thing *victim = &game->things[i];
        if ((i < game->hero_count || victim->kind == QUEST_GOBLIN) && victim->health > 0 &&
            quest_pattern_covers(game->maze, boss->pattern, boss->at.cell, victim->at.cell))
            world_hurt(game, index, i, world_roll(game, quest_templates[boss->kind].blow));
    }
    boss->pattern = boss->pattern == QUEST_STOMP ? QUEST_FIRE : QUEST_STOMP;
}

/* A step towards a hero that is not in line with it, by any of the ways that lead nearer. */
static void boss_close_in(quest *game, int index, meiro_cell prey)
{
    quest_thing *boss = &game->things[index];
    const meiro_maze *maze = game->maze;
    const meiro_cell cell = boss->at.cell;
    face(boss, world_heading(maze, cell, prey));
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
        approach(game, index, ways[world_roll(game, (quest_dice){0, count - 1})]);
}

/*
 * A step and a wind-up, a turn of holding still, and the strike. It steps after that too, or one
 * dodge there and back would serve for the whole fight.
 */
static void boss_act(quest *game, int index)
{
    quest_thing *boss = &game->things[index];
    const bool resting = boss->timer == 0;
    if (!resting && --boss->timer > 0)
        return;
    if (!resting)
        boss_strike(game, index);
    const int hero = world_watcher(game, boss->at.cell);
    if (hero == QUEST_NOBODY)
        return;
    boss_close_in(game, index, game->things[hero].at.cell);
    if (resting) {
        boss->timer = WARNING;
        world_tell(game, QUEST_WOUND_UP, index, QUEST_NOBODY, (int)boss->pattern);
    }
}

/* Whether a goblin came out. */
static bool cave_act(quest *game, int index)
{
    quest_thing *cave = &game->things[index];
    meiro_dir way;
    cave->timer -= cave->timer > 0;
    if (cave->timer > 0 || !pick_way(game, cave->at.cell, MEIRO_UP, &way))
        return false;
    const int born = world_add(game, QUEST_GOBLIN, cave->at.cell);
    if (born == QUEST_NOBODY)
        return false;
    move(game, &game->things[born], way);
    cave->timer = layout_plan_at(world_difficulty(game))->cave_period;
    if (world_watcher(game, game->things[born].at.cell) != QUEST_NOBODY)
        world_tell(game, QUEST_SPAWNED, index, born, 0);
    return true;
}

/* Each cell's steps from the nearest hero, as far as goblins track. */
static void lay_scent(const quest *game, uint16_t scent[])
{
    uint16_t order[QUEST_MAX_CELLS + QUEST_MAX_HEROES];
    int count = 0;
    world_clear(game->maze, scent);
    for (int i = 0; i < game->thing_count; i++) {
        const quest_thing *thing = &game->things[i];
        if (quest_kind_is(thing->kind, QUEST_BARRIER) || thing->kind == QUEST_GOAL)
            scent[thing->at.cell] = WORLD_BARRED;
        else if (i < game->hero_count && thing->health > 0)
            order[count++] = (uint16_t)thing->at.cell;
    }
    world_flood(game->maze, scent, order, count, TRACKING);
}

void world_move_enemies(quest *game)
{
    uint16_t scent[QUEST_MAX_CELLS];
    int goblins = 0;
    for (int i = 0; i < game->thing_count; i++) {
        if (game->things[i].kind == QUEST_GOBLIN) {
            if (goblins++ == 0)
                lay_scent(game, scent);
            goblin_act(game, i, scent);
        }
    }
    for (int i = 0; i < game->thing_count; i++) {
        if (game->things[i].kind == QUEST_BOSS)
            boss_act(game, i);
        else if (game->things[i].kind == QUEST_CAVE && goblins < MAX_GOBLINS)
            goblins += cave_act(game, i);
    }
}
