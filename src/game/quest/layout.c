#include "game/quest/layout.h"

#include "game/known_map.h"
#include "game/quest/mark.h"
#include "game/quest/shape.h"

#include <stdio.h>
#include <string.h>

/* What a maze holds at each depth, whatever its region. The strings are marks. */
static const struct {
    int residents, caves;
    const char *cage, *finds;
} plans[QUEST_MAZES] = {{1, 1, "DF", "RHP"},
                        {5, 1, "DF", "HA"},
                        {10, 1, "DFF", "RPM"},
                        {12, 2, "DF", "HA"},
                        {5, 1, "DF", "RPA"}};

enum {
    SAMPLES = 8,    /* the cells that are tried for each thing, which takes the best */
    SAFE_STEPS = 5, /* from the start, within which no creature begins, nor any in sight */
    ALCOVE_TRIES = 24
};

/* How well a cell suits what is to be put there. Below 0 it does not. */
typedef int suitability(const site *work, meiro_cell cell);

static bool has_floor(const site *work, meiro_cell cell)
{
    return !meiro_maze_is_open(work->maze, cell, MEIRO_DOWN);
}

static bool is_over_rock(const site *work, meiro_cell cell)
{
    const meiro_cell below = site_neighbour(work, cell, MEIRO_DOWN);
    return below != MEIRO_NO_CELL && work->uses[below] == SITE_ROCK;
}

/* The longest straight way from a cell along its level, and in *dir which way that is. */
static int longest_lane(const site *work, meiro_cell cell, meiro_dir *dir)
{
    *dir = pose_start(work->maze, cell).orientation.facing;
    return (int)pose_clearance(work->maze, cell, *dir);
}

static int count_beside(const site *work, meiro_cell cell, bool (*counts)(const site *, meiro_cell))
{
    int count = 0;
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
        count += meiro_maze_is_open(work->maze, cell, dir) &&
                 counts(work, meiro_maze_step(work->maze, cell, dir));
    return count;
}

static bool has_hole(const site *work, meiro_cell cell)
{
    return !has_floor(work, cell);
}

static bool has_enemy(const site *work, meiro_cell cell)
{
    return work->marks[cell] && quest_kind_is(quest_mark_find(work->marks[cell]).kind, QUEST_ENEMY);
}

static int suits_item(const site *work, meiro_cell cell)
{
    return has_floor(work, cell) ? MEIRO_DIRS - meiro_faces_count(work->maze->open[cell]) : -1;
}

static int suits_far_item(const site *work, meiro_cell cell)
{
    return has_floor(work, cell) ? suits_item(work, cell) + work->steps[cell] : -1;
}

/* Creatures begin in twos and threes, and near the holes that they can be pushed into. */
static int suits_creature(const site *work, meiro_cell cell)
{
    return work->steps[cell] < SAFE_STEPS || line_of_sight(work->maze, work->order[0], cell)
               ? -1
               : 2 * (count_beside(work, cell, has_enemy) == 1) +
                     (count_beside(work, cell, has_hole) > 0) + has_floor(work, cell);
}

static int suits_walker(const site *work, meiro_cell cell)
{
    meiro_dir dir;
    return has_floor(work, cell) && suits_creature(work, cell) >= 0
               ? suits_creature(work, cell) + longest_lane(work, cell, &dir)
               : -1;
}

static int suits_lurker(const site *work, meiro_cell cell)
{
    const bool over_a_way =
        !has_floor(work, cell) &&
        work->steps[meiro_maze_step(work->maze, cell, MEIRO_DOWN)] >= SAFE_STEPS;
    return suits_creature(work, cell) < 0 ? -1 : over_a_way;
}

static int suits_height(const site *work, meiro_cell cell)
{
    return suits_creature(work, cell) < 0 ? -1 : meiro_maze_point(work->maze, cell).z;
}

/* A boulder is best where it can be pushed from the start's side, down a lane, at a creature. */
static int suits_boulder(const site *work, meiro_cell cell)
{
    int best = -1;
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_WEST && has_floor(work, cell); dir++) {
        const meiro_dir back = meiro_dir_opposite(dir);
        if (!meiro_maze_is_open(work->maze, cell, back) ||
            !meiro_maze_is_open(work->maze, cell, dir))
            continue;
        int points = 2 * (work->steps[meiro_maze_step(work->maze, cell, back)] < work->steps[cell]);
        for (meiro_cell at = cell;
             meiro_maze_is_open(work->maze, at, dir) && has_floor(work, at);) {
            at = meiro_maze_step(work->maze, at, dir);
            points += has_enemy(work, at) ? 5 : 1;
        }
        best = points > best ? points : best;
    }
    return best;
}

static int suits_loose_rock(const site *work, meiro_cell cell)
{
    return meiro_maze_is_open(work->maze, cell, MEIRO_UP) || work->steps[cell] < 2
               ? -1
               : count_beside(work, cell, has_enemy) + has_hole(work, cell);
}

static int suits_crack(const site *work, meiro_cell cell)
{
    return is_over_rock(work, cell) ? count_beside(work, cell, has_enemy) : -1;
}

static bool has_goal(const site *work, meiro_cell cell)
{
    return work->marks[cell] == MEIRO_GOAL;
}

/* Smoke that lasts begins under a roof, and not by a goal, where one waits for friends. */
static int suits_smoke(const site *work, meiro_cell cell)
{
    return meiro_maze_is_open(work->maze, cell, MEIRO_UP) || count_beside(work, cell, has_goal)
               ? -1
               : suits_height(work, cell);
}

static suitability *suitability_for(char symbol)
{
    const quest_mark mark = quest_mark_find(symbol);
    const quest_behaviour behaviour = quest_templates[mark.kind].behaviour;
    if (mark.kind == QUEST_NOTHING)
        return mark.terrain.smoke ? suits_smoke : suits_crack;
    if (quest_kind_is(mark.kind, QUEST_ROCK))
        return suits_boulder;
    if (behaviour == QUEST_HANGING)
        return suits_loose_rock;
    if (behaviour == QUEST_AMBUSHER)
        return suits_lurker;
    if (behaviour == QUEST_THROWER || quest_kind_is(mark.kind, QUEST_FLIES))
        return suits_height;
    if (quest_kind_is(mark.kind, QUEST_ENEMY))
        return quest_kind_is(mark.kind, QUEST_HEAVY) ? suits_walker : suits_creature;
    return suits_item;
}

/* The best of a few free cells of the last survey that suit, or MEIRO_NO_CELL if none does. */
static meiro_cell choose_cell(site *work, suitability *suits)
{
    meiro_cell best = MEIRO_NO_CELL;
    int most = -1;
    for (int tries = 0, found = 0; found < SAMPLES && tries < 8 * work->reached; tries++) {
        const meiro_cell cell = work->order[site_below(work, work->reached)];
        const int points = work->marks[cell] ? -1 : suits(work, cell);
        found += points >= 0;
        if (points > most) {
            most = points;
            best = cell;
        }
    }
    return best;
}

static meiro_cell place(site *work, char symbol, suitability *suits)
{
    const meiro_cell cell = choose_cell(work, suits);
    if (cell != MEIRO_NO_CELL)
        work->marks[cell] = symbol;
    return cell;
}

static void place_all(site *work, const char *symbols, size_t most)
{
    for (size_t i = 0; i < most && symbols[i]; i++)
        place(work, symbols[i], suitability_for(symbols[i]));
}

/* Cuts `count` like alcoves from one cell that has a floor. Returns that, or MEIRO_NO_CELL. */
static meiro_cell cut_alcoves(site *work, const char *marks, int count, suitability *suits)
{
    for (int tries = 0; tries < ALCOVE_TRIES; tries++) {
        const meiro_cell porch = choose_cell(work, suits);
        if (porch == MEIRO_NO_CELL || work->uses[porch] == SITE_CLOSED ||
            !site_alcove(work, porch, marks))
            continue;
        while (--count > 0)
            if (!site_alcove(work, porch, marks))
                return MEIRO_NO_CELL;
        return site_connect(work, porch) ? porch : MEIRO_NO_CELL;
    }
    return MEIRO_NO_CELL;
}

static void dig_pits(site *work, const region_shape *shape)
{
    for (int i = 0; i < work->reached; i++) {
        meiro_cell cell = work->order[i];
        if (work->marks[cell] || !is_over_rock(work, cell) || count_beside(work, cell, has_hole) ||
            site_below(work, 100) >= shape->pits)
            continue;
        const bool wet = site_below(work, 100) < shape->wet;
        do {
            meiro_maze_carve(work->maze, cell, MEIRO_DOWN);
            cell = meiro_maze_step(work->maze, cell, MEIRO_DOWN);
            work->uses[cell] = SITE_CLOSED;
        } while (is_over_rock(work, cell));
        work->marks[cell] = wet ? MARK_WATER : MEIRO_NO_MARK;
    }
}

/* Any passage or room. */
static meiro_cell first_open(const site *work)
{
    meiro_cell cell = 0;
    while (work->uses[cell] != SITE_PASSAGE && work->uses[cell] != SITE_ROOM)
        cell++;
    return cell;
}

/* Cuts the goals, the cage and the caves, and places the key and the start. False if it fails. */
static bool lay_out(site *work, int depth, quest_sign sign)
{
    const region_shape *shape = shape_of(sign.region);
    shape->build(work);
    const meiro_cell entry = work->by_start;
    meiro_cell exit = work->by_goal;
    if (!site_connect(work, entry == MEIRO_NO_CELL ? first_open(work) : entry))
        return false;
    if (exit == MEIRO_NO_CELL)
        exit = cut_alcoves(work, (const char[]){MEIRO_GOAL, '\0'}, QUEST_EXITS, suits_far_item);
    for (int i = 0; i < plans[depth].caves && exit != MEIRO_NO_CELL; i++)
        if (cut_alcoves(work, "C", 1, suits_item) == MEIRO_NO_CELL)
            return false;
    if (exit == MEIRO_NO_CELL)
        return false;
    /* The friends are far from the goal, and the key far from them. */
    char cage[8];
    snprintf(cage, sizeof cage, "%s%s", plans[depth].cage, sign.prize == PRIZE_FRIENDS ? "F" : "");
    site_survey(work, exit);
    if (cut_alcoves(work, cage, 1, suits_far_item) == MEIRO_NO_CELL)
        return false;
    dig_pits(work, shape);
    if (place(work, quest_templates[QUEST_KEY].mark, suits_far_item) == MEIRO_NO_CELL)
        return false;
    site_survey(work, exit);
    const meiro_cell start =
        entry == MEIRO_NO_CELL ? place(work, MEIRO_START, suits_far_item) : entry;
    if (start != MEIRO_NO_CELL)
        site_survey(work, start);
    return start != MEIRO_NO_CELL;
}

static void furnish(site *work, int depth, quest_sign sign)
{
    static const char *const prizes[QUEST_PRIZES] = {[PRIZE_NONE] = "",
                                                     [PRIZE_POTION] = "H",
                                                     [PRIZE_PICKS] = "PP",
                                                     [PRIZE_FRIENDS] = "",
                                                     [PRIZE_SHRINE] = "R"};
    place_all(work, prizes[sign.prize], SIZE_MAX);
    place_all(work, plans[depth].finds, SIZE_MAX);
    place_all(work, shape_of(sign.region)->residents, (size_t)plans[depth].residents);
    place_all(work, shape_of(sign.region)->fittings, SIZE_MAX);
}

meiro_maze *layout_maze(uint64_t seed, int depth, quest_sign sign, meiro_error *error)
{
    const region_shape *shape = shape_of(sign.region);
    meiro_random random = {seed + (uint64_t)sign.region};
    for (int i = 0; i <= depth; i++)
        random.state = meiro_random_next(&random);
    site work = {0};
    do {
        meiro_maze_free(work.maze);
        meiro_recipe recipe = meiro_recipe_default(meiro_random_next(&random));
        recipe.size = shape->size;
        recipe.vertical = shape->vertical;
        recipe.loops = shape->loops;
        work = (site){.random = &random,
                      .by_start = MEIRO_NO_CELL,
                      .by_goal = MEIRO_NO_CELL,
                      .maze = meiro_carve(&recipe, NULL, error)};
        if (!work.maze)
            return NULL;
        memset(work.uses, SITE_PASSAGE, sizeof work.uses);
    } while (!lay_out(&work, depth, sign));
    furnish(&work, depth, sign);
    for (meiro_cell cell = 0; cell < work.maze->cells; cell++) {
        if (work.marks[cell] != SITE_KEEP_CLEAR &&
            !meiro_maze_set_mark(work.maze, cell, work.marks[cell], error)) {
            meiro_maze_free(work.maze);
            return NULL;
        }
    }
    return work.maze;
}
