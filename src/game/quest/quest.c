/* Starting a quest, and each maze of it. */
#include "game/quest/quest.h"

#include "core/solve.h"
#include "game/quest/friends.h"
#include "game/quest/layout.h"
#include "game/quest/senses.h"
#include "game/quest/world.h"

#include <string.h>

bool quest_check_world(meiro_maze *world, meiro_error *error)
{
    if (world->cells > QUEST_MAX_CELLS)
        return meiro_fail(error, 0, "the maze is too large for a quest: the limit is %d cells",
                          QUEST_MAX_CELLS);
    if (!meiro_place_ends(world, NULL, error))
        return false;
    int things = 0, pens = 0;
    for (size_t i = 0; i < world->mark_count; i++) {
        const quest_kind kind = quest_kind_marked(world->marks[i].symbol);
        pens += kind == QUEST_FRIEND;
        things += kind != QUEST_FRIEND && kind != QUEST_NOTHING && !quest_kind_is(kind, QUEST_HERO);
    }
    const quest_template *friend = &quest_templates[QUEST_FRIEND];
    if (pens > QUEST_MAX_FRIENDS / friend->count)
        return meiro_fail(error, 0, "too many friends for a quest: the limit is %d %c marks",
                          QUEST_MAX_FRIENDS / friend->count, friend->mark);
    if (things > QUEST_MAX_MARKS)
        return meiro_fail(error, 0, "too many things for a quest: the limit is %d marks",
                          QUEST_MAX_MARKS);
    return true;
}

static bool anyone_wants(const quest *game, quest_kind kind)
{
    for (int i = 0; i < game->hero_count; i++)
        if (quest_wants(game, i, kind))
            return true;
    return false;
}

static void add_marked(quest *game, quest_kind kind, meiro_cell cell)
{
    if (kind == QUEST_NOTHING || quest_kind_is(kind, QUEST_HERO) ||
        (quest_kind_is(kind, QUEST_ITEM) && !anyone_wants(game, kind)))
        return;
    const int thing = world_add(game, kind, cell);
    const quest_dice first_wait = {2, layout_plan_at(world_difficulty(game))->cave_period};
    if (kind == QUEST_CAVE)
        game->things[thing].timer = world_roll(game, first_wait);
}

/* Turns the marks into things and friends. */
static void populate(quest *game)
{
    meiro_maze *maze = game->maze;
    meiro_cell pens[QUEST_MAX_FRIENDS];
    int pen_count = 0;
    for (size_t i = maze->mark_count; i-- > 0;) {
        const meiro_mark mark = maze->marks[i];
        const quest_kind kind = quest_kind_marked(mark.symbol);
        if (kind == QUEST_FRIEND)
            pens[pen_count++] = mark.cell;
        else
            add_marked(game, kind, mark.cell);
        meiro_error never; /* removing a mark needs no memory */
        if (mark.symbol != MEIRO_START && mark.symbol != MEIRO_GOAL)
            meiro_maze_set_mark(maze, mark.cell, MEIRO_NO_MARK, &never);
    }
    friends_place(game, pens, pen_count,
                  game->authored ? pen_count * quest_templates[QUEST_FRIEND].count
                                 : layout_plan_at(game->depth)->friends);
    friends_route(game);
}

/* Takes over the maze, which may be NULL after a failure, and puts the heroes in it. */
static bool arrive(quest *game, meiro_maze *maze, int depth, meiro_error *error)
{
    known_map known = {0};
    if (!maze || (game->authored && !quest_check_world(maze, error)) ||
        !known_map_init(&known, maze, error)) {
        known_map_free(&known);
        meiro_maze_free(maze);
        return false;
    }
    known_map_free(&game->known);
    meiro_maze_free(game->maze);
    game->maze = maze;
    game->known = known;
    game->depth = depth;
    game->stage = QUEST_PLAYING;
    game->thing_count = game->hero_count;
    game->event_count = 0;
    game->friends_moved = false;
    const pose start = pose_start(maze, meiro_maze_find(maze, MEIRO_START));
    for (int i = 0; i < game->hero_count; i++) {
        quest_thing *hero = &game->things[i];
        hero->at = start;
        hero->from = start.cell;
        if (hero->health > 0)
            hero->health += (game->heroes[i].full_health - hero->health + 1) / 2;
        game->heroes[i].acted = false;
        game->heroes[i].pack[QUEST_KEY] = 0;
    }
    populate(game);
    known_map_visit(&game->known, start.cell);
    world_notice(game);
    return true;
}

bool quest_start(quest *game, const quest_setup *setup, meiro_maze *world, meiro_error *error)
{
    memset(game, 0, sizeof *game);
    game->seed = game->random.state = setup->seed;
    game->authored = world != NULL;
    for (int i = 0; i < QUEST_MAX_HEROES && setup->heroes[i] != QUEST_NOTHING; i++) {
        const quest_template *template = &quest_templates[setup->heroes[i]];
        game->things[i] = (quest_thing){.kind = setup->heroes[i], .health = template->health};
        game->heroes[i] = (quest_hero){template->health, .pack[QUEST_ARROW] = template->count};
        game->hero_count++;
    }
    return arrive(game, world ? world : layout_maze(game->seed, 0, error), 0, error);
}

bool quest_next(quest *game, meiro_error *error)
{
    if (game->stage != QUEST_CLEARED)
        return meiro_fail(error, 0, "there is no next maze to go to");
    return arrive(game, layout_maze(game->seed, game->depth + 1, error), game->depth + 1, error);
}

bool quest_restore(quest *game)
{
    if (game->maze->cells > QUEST_MAX_CELLS ||
        (game->stage == QUEST_CLEARED && quest_in_last_maze(game)))
        return false;
    for (int i = 0; i < game->thing_count; i++) {
        if (quest_kind_is(game->things[i].kind, QUEST_HERO) != (i < game->hero_count))
            return false;
        game->things[i].from = game->things[i].at.cell;
    }
    for (int i = 0; i < game->friend_count; i++)
        if (!friends_valid(game, i))
            return false;
    friends_route(game);
    return true;
}

void quest_free(quest *game)
{
    known_map_free(&game->known);
    meiro_maze_free(game->maze);
    memset(game, 0, sizeof *game);
}
