#include "support/quests.h"

#include "game/quest/explore.h"
#include "game/quest/mark.h"
#include "game/quest/rules.h"
#include "support/drawing.h"
#include "support/mazes.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>

quest_events quests_events;

bool quests_do(quest *game, quest_command command)
{
    const int before = game->world.tally.turns;
    return quest_do(game, command, &quests_events, &(meiro_error){0}) &&
           game->world.tally.turns > before;
}

const quest_view *quests_view(const quest *game)
{
    static quest_view view;
    quest_observe(game, 0, &view);
    return &view;
}

void quests_start_in(quest *game, const quest_setup *setup, meiro_maze *world)
{
    meiro_error error;
    if (!quest_start(game, setup, world, &quests_events, &error))
        ck_abort_msg("%s", error.cause);
}

void quests_start(quest *game, quest_kind hero, uint64_t seed, const char *drawing)
{
    quests_start_in(game, &(quest_setup){seed, {hero}}, drawing ? maze_from_text(drawing) : NULL);
}

static char sketched(const char *sketch, meiro_point size, meiro_point at)
{
    if (at.x >= size.x)
        return '#';
    return sketch[((size.z - 1 - at.z) * size.y + at.y) * (size.x + 1) + at.x];
}

meiro_maze *quests_sketch(const char *sketch)
{
    const int width = (int)strcspn(sketch, " \n"), line = (int)strcspn(sketch, "\n") + 1;
    const meiro_point size = {width, line / (width + 1), ((int)strlen(sketch) + 1) / line};
    const bool has_goal = strchr(sketch, MEIRO_GOAL) != NULL;
    meiro_maze *maze = mazes_rock((meiro_point){size.x + (has_goal ? 0 : 2), size.y, size.z});
    for (meiro_cell cell = 0; cell < maze->cells; cell++) {
        const meiro_point at = meiro_maze_point(maze, cell);
        const char symbol = sketched(sketch, size, at);
        if (symbol == '#')
            continue;
        if (symbol != '.' && symbol != '_')
            mazes_mark(maze, cell, symbol);
        if (at.x > 0 && sketched(sketch, size, meiro_point_step(at, MEIRO_WEST)) != '#')
            meiro_maze_carve(maze, cell, MEIRO_WEST);
        if (at.y > 0 && sketched(sketch, size, meiro_point_step(at, MEIRO_NORTH)) != '#')
            meiro_maze_carve(maze, cell, MEIRO_NORTH);
        if (at.z > 0 && sketched(sketch, size, meiro_point_step(at, MEIRO_DOWN)) != '#' &&
            symbol != '_' && !quest_mark_find(symbol).terrain.cracked)
            meiro_maze_carve(maze, cell, MEIRO_DOWN);
    }
    if (!has_goal)
        mazes_mark(maze, maze->cells - 1, MEIRO_GOAL);
    return maze;
}

static int below(meiro_random *random, int bound)
{
    return (int)meiro_random_below(random, (uint32_t)bound);
}

meiro_maze *quests_random_world(meiro_random *random)
{
    meiro_point size;
    size.x = 3 + below(random, 4);
    size.y = 1 + below(random, 4);
    size.z = 1 + below(random, 5);
    meiro_maze *maze = mazes_scatter(size, 45 + (uint32_t)below(random, 50), random);
    int marks = 0;
    while (quest_mark_at(marks).symbol)
        marks++;
    const int cells = (int)maze->cells, start = below(random, cells);
    for (int i = 2 + below(random, cells / 2); i > 0; i--) {
        const meiro_cell cell = (meiro_cell)below(random, cells);
        const char symbol = quest_mark_at(below(random, marks)).symbol;
        mazes_mark(maze, cell, (char)(below(random, 8) ? symbol : MARK_WATER));
    }
    mazes_mark(maze, (meiro_cell)start, MEIRO_START);
    mazes_mark(maze, (meiro_cell)((start + 1 + below(random, cells - 1)) % cells), MEIRO_GOAL);
    return maze;
}

void quests_skip_by(quest *game, int depth, quest_sign sign)
{
    meiro_error error;
    game->world.things[0].at.cell = quests_thing(game, QUEST_GOAL)->at.cell;
    game->world.things[rules_goal_reached(&game->world)].sign = sign;
    game->depth = depth - 1;
    game->status = QUEST_CLEARED;
    if (!quest_do(game, (quest_command){.verb = QUEST_NEXT}, &quests_events, &error))
        ck_abort_msg("%s", error.cause);
}

void quests_skip_to(quest *game, int depth)
{
    quests_skip_by(game, depth, quest_sign_at(game->seed, depth - 1, 0));
}

/* Gives *dir the first step of auto-explore's route, if there is one. */
static bool way_on(const quest_view *view, meiro_dir *dir)
{
    travel_route route = {0};
    const bool found = quest_explore_through(view, &route) && route.steps.count > 0;
    if (found)
        *dir = (meiro_dir)route.steps.items[route.steps.count - 1];
    travel_route_free(&route);
    return found;
}

static quest_command step_towards(const quest_world *world, int target)
{
    static uint16_t steps[QUEST_MAX_CELLS];
    const quest_thing *thing = &world->things[target];
    const meiro_cell here = world->things[0].at.cell;
    /* Doors and goals have that trait, and caves, which can be broken, do not. */
    world_distances(world, &thing->at.cell, 1, QUEST_UNIQUE, QUEST_MAX_CELLS, steps);
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
        if (meiro_maze_is_open(world->maze, here, dir) &&
            steps[meiro_maze_step(world->maze, here, dir)] < steps[here])
            return (quest_command){.verb = QUEST_STEP, .dir = dir};
    return (quest_command){.verb = QUEST_WAIT};
}

bool quests_force_way_out(quest *game)
{
    enum { PATIENCE = 2000, AMPLE_HEALTH = 200 };
    quest_world *world = &game->world;
    meiro_random random = {game->seed};
    for (int i = 0; i < PATIENCE && game->status == QUEST_PLAYING; i++) {
        int target = world_find_trait(world, QUEST_SEALS, MEIRO_NO_CELL);
        if (target == QUEST_NOBODY)
            target = world_find(world, QUEST_GOAL, MEIRO_NO_CELL);
        world->things[0].health = world->heroes[0].full_health = AMPLE_HEALTH;
        /* Two who never pause can circle each other for ever. */
        quests_do(game, below(&random, 8) ? step_towards(world, target)
                                          : (quest_command){.verb = QUEST_WAIT});
    }
    return game->status == QUEST_CLEARED || game->status == QUEST_WON;
}

quest_command quests_random_command(const quest *game, meiro_random *random)
{
    static quest_view view;
    if (game->status == QUEST_CLEARED)
        return (quest_command){.verb = QUEST_NEXT};
    quest_observe(game, 0, &view);
    diamond_move solution[SHRINE_MAX_MOVES];
    if (view.offer_count > 0 && below(random, 2))
        return (quest_command){.verb = QUEST_CHOOSE, .choice = below(random, view.offer_count)};
    if (view.puzzle.limit > 0 && below(random, 4) && shrine_solve(&view.puzzle, solution) > 0)
        return (quest_command){.verb = QUEST_PUZZLE_MOVE, .move = solution[0]};
    const meiro_dir dir = (meiro_dir)below(random, MEIRO_DIRS);
    quest_command command = {.verb = QUEST_STEP, .dir = dir};
    command.orientation = pose_face(quest_view_self(&view)->at.orientation, dir, true);
    if ((below(random, 2) || !way_on(&view, &command.dir)) && below(random, 4))
        command.verb = (quest_verb)below(random, QUEST_FACE + 1);
    return command;
}

quest_thing *quests_thing(quest *game, quest_kind kind)
{
    const int index = world_find(&game->world, kind, MEIRO_NO_CELL);
    return index == QUEST_NOBODY ? NULL : &game->world.things[index];
}

const quest_event *quests_event(quest_happening what)
{
    for (int i = 0; i < quests_events.count; i++)
        if (quests_events.list[i].what == what)
            return &quests_events.list[i];
    return NULL;
}

const char *quests_events_text(void)
{
    static char text[2048];
    size_t used = 0;
    text[0] = '\0';
    for (int i = 0; i < quests_events.count && used < sizeof text; i++) {
        const quest_event *it = &quests_events.list[i];
        used += (size_t)snprintf(text + used, sizeof text - used, "[%s@%u %s %s@%u %d %s %s] ",
                                 quest_templates[it->subject].name, it->from,
                                 quest_happening_name(it->what), quest_templates[it->object].name,
                                 it->cell, it->amount, quest_cause_name(it->cause),
                                 quest_action_name(it->action));
    }
    return text;
}

/* For what has no padding. */
#define SAME(member) (memcmp(&a->member, &b->member, sizeof a->member) == 0)

static bool thing_equal(const quest_thing *a, const quest_thing *b)
{
    return SAME(kind) && SAME(at) && SAME(health) && SAME(count) && SAME(intent) &&
           SAME(patience) && SAME(breathless) && SAME(load) && SAME(passenger) &&
           SAME(news_after) && SAME(sound_after) && SAME(heard) && SAME(out_of_sight) &&
           SAME(relic_taken) && SAME(puzzle_solved) && SAME(sign) && SAME(clock.ahead) &&
           SAME(warned) && SAME(untold) && SAME(delayed);
}

static bool things_equal(const quest_thing a[], const quest_thing b[], int count)
{
    for (int i = 0; i < count; i++)
        if (!thing_equal(&a[i], &b[i]))
            return false;
    return true;
}

static bool puzzles_equal(const shrine *a, const shrine *b)
{
    return SAME(board.at) && SAME(marked) && SAME(target) && SAME(limit) && SAME(made) &&
           SAME(moves);
}

static bool worlds_equal(const quest_world *a, const quest_world *b)
{
    bool same = a->maze->cells == b->maze->cells && SAME(rank) && SAME(extra_damage) &&
                SAME(cage) && SAME(clock.ahead) && SAME(tally) && SAME(hero_count) &&
                SAME(thing_count) && SAME(friend_count) &&
                things_equal(a->things, b->things, a->thing_count) &&
                memcmp(a->terrain, b->terrain, a->maze->cells * sizeof *a->terrain) == 0;
    for (int i = 0; same && i < a->hero_count; i++)
        same = SAME(heroes[i].full_health) && SAME(heroes[i].pack) && SAME(heroes[i].tips) &&
               SAME(heroes[i].winded) && SAME(heroes[i].relics) && SAME(heroes[i].killer) &&
               SAME(heroes[i].death) && SAME(heroes[i].presence) && SAME(heroes[i].missed) &&
               SAME(heroes[i].name);
    for (int i = 0; same && i < a->friend_count; i++)
        same = SAME(friends[i].fate) && SAME(friends[i].cell) && SAME(friends[i].climbed) &&
               SAME(friends[i].breathless) && SAME(friends[i].clock.ahead);
    return same;
}

bool quests_equal(const quest *a, const quest *b)
{
    const size_t cells = a->world.maze->cells;
    bool same = SAME(seed) && SAME(authored) && SAME(depth) && SAME(place) && SAME(status) &&
                mazes_equal(a->world.maze, b->world.maze) && worlds_equal(&a->world, &b->world) &&
                memcmp(a->known.notes, b->known.notes, cells) == 0 && SAME(memory.thing_count) &&
                things_equal(a->memory.things, b->memory.things, a->memory.thing_count) &&
                memcmp(a->memory.terrain, b->memory.terrain, cells * sizeof(quest_terrain)) == 0;
    for (int i = 0; same && i < a->world.hero_count; i++)
        same = puzzles_equal(&a->puzzles[i], &b->puzzles[i]);
    return same;
}

bool quests_views_equal(const quest_view *a, const quest_view *b)
{
    return SAME(seed) && SAME(authored) && SAME(depth) && SAME(place) && SAME(status) &&
           SAME(hero) && SAME(sealed_by) && SAME(friends) && SAME(friends_near) && SAME(heard) &&
           SAME(hunted) && SAME(offer_count) && SAME(offers) && SAME(in_shrine) &&
           puzzles_equal(&a->puzzle, &b->puzzle) && SAME(threats.count) &&
           memcmp(a->threats.items, b->threats.items,
                  (size_t)a->threats.count * sizeof *a->threats.items) == 0 &&
           worlds_equal(&a->world, &b->world) &&
           memcmp(a->known->notes, b->known->notes, a->world.maze->cells) == 0;
}

bool quests_events_equal(const quest_events *a, const quest_events *b)
{
    return SAME(count) && memcmp(a->list, b->list, (size_t)a->count * sizeof *a->list) == 0;
}
