#include "game/quest/arrival.h"

#include "game/quest/friends.h"
#include "game/quest/layout.h"
#include "game/quest/senses.h"
#include "game/quest/world.h"

static bool anyone_wants(const quest *game, quest_kind kind)
{
    for (int i = 0; i < game->hero_count; i++)
        if (quest_kind_wants(game->things[i].kind, kind))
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
    if (quest_templates[kind].behaviour == QUEST_SPAWNS)
        game->things[thing].spawn_wait = world_roll(game, first_wait);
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
                  game->authored ? pen_count * quest_templates[QUEST_FRIEND].bundle
                                 : layout_plan_at(game->depth)->friends);
    friends_route(game);
}

bool arrival_enter(quest *game, quest_events *events, meiro_maze *maze, int depth,
                   meiro_error *error)
{
    known_map known = {0};
    if (!maze || !known_map_init(&known, maze, error)) {
        known_map_free(&known);
        meiro_maze_free(maze);
        return false;
    }
    known_map_free(&game->known);
    meiro_maze_free(game->maze);
    game->maze = maze;
    game->known = known;
    game->depth = depth;
    game->status = QUEST_PLAYING;
    game->thing_count = game->hero_count;
    const pose start = pose_start(maze, meiro_maze_find(maze, MEIRO_START));
    for (int i = 0; i < game->hero_count; i++) {
        quest_thing *hero = &game->things[i];
        hero->at = start;
        if (hero->health > 0)
            hero->health += (game->heroes[i].full_health - hero->health + 1) / 2;
        game->heroes[i].acted = false;
        game->heroes[i].pack[QUEST_KEY] = 0;
    }
    populate(game);
    known_map_visit(&game->known, start.cell);
    senses_notice(game, events);
    return true;
}
