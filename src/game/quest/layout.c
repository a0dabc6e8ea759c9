#include "game/quest/layout.h"

#include "core/generate.h"
#include "game/quest/world.h"

/* clang-format off */
#define MARKS(boss, goblins, caves, potions, arrows, maps, picks, shrines, trees)                  \
    {[QUEST_BOSS] = (boss), [QUEST_GOBLIN] = (goblins), [QUEST_CAVE] = (caves),                    \
     [QUEST_POTION] = (potions), [QUEST_ARROW] = (arrows), [QUEST_MAP] = (maps),                   \
     [QUEST_PICK] = (picks), [QUEST_SHRINE] = (shrines), [QUEST_SMALL_TREE] = (trees)}

static const layout_plan plans[QUEST_MAZES] = {
    {{5, 5, 2},     3, 1, 1, 100, 20, MARKS(0, 0, 1, 1, 1, 0, 0, 1, 2)},
    {{7, 7, 2},     8, 1, 2, 100, 22, MARKS(0, 1, 2, 1, 1, 1, 1, 0, 3)},
    {{8, 8, 3},    20, 2, 2,  90, 26, MARKS(0, 3, 3, 1, 1, 1, 1, 1, 5)},
    {{9, 9, 4},    45, 2, 3,  70, 30, MARKS(0, 5, 5, 2, 3, 2, 1, 0, 8)},
    {{11, 11, 5}, 100, 3, 4,  55, 30, MARKS(1, 9, 5, 3, 4, 3, 2, 1, 16)},
};
/* clang-format on */

enum { MOST_CELLS = 11 * 11 * 5, LOOPS = 30, VERTICAL = 25, TRIES = 16 };

/* What a cell is set aside for. */
typedef enum plot { UNUSED, CHAMBER, WALLED_OFF } plot;

typedef struct box {
    meiro_point low, size;
} box;

typedef struct site {
    const layout_plan *plan;
    meiro_random *random;
    meiro_maze *maze;
    uint8_t plots[MOST_CELLS];
    char marks[MOST_CELLS];
    meiro_cell porch; /* the cell before the last closed room: in the end, the friends' */
    uint16_t field[MOST_CELLS];
    meiro_cell order[MOST_CELLS];
    int reached; /* the cells in `order` */
} site;

const layout_plan *layout_plan_at(int depth)
{
    return &plans[depth];
}

static int32_t below(site *work, int32_t bound)
{
    return (int32_t)meiro_random_below(work->random, (uint32_t)bound);
}

static int32_t volume(box room)
{
    return room.size.x * room.size.y * room.size.z;
}

static meiro_cell cell_in(const site *work, box room, int32_t index)
{
    const int32_t row = index / room.size.x;
    return meiro_maze_cell(work->maze, (meiro_point){room.low.x + index % room.size.x,
                                                     room.low.y + row % room.size.y,
                                                     room.low.z + row / room.size.y});
}

static void mark(site *work, meiro_cell cell, quest_kind kind)
{
    work->marks[cell] = quest_templates[kind].mark;
}

static void set_aside(site *work, meiro_cell cell, plot use)
{
    work->plots[cell] = (uint8_t)use;
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN && use == WALLED_OFF; dir++) {
        meiro_error never; /* a plain wall needs no memory */
        meiro_maze_set_wall(work->maze, cell, dir, MEIRO_WALL, &never);
    }
}

/* Opens a room of that size somewhere unused. False if it finds no place. */
static bool open_room(site *work, meiro_point size, plot use, box *room)
{
    const meiro_point whole = work->maze->size;
    *room = (box){.size = size};
    int32_t clear = 0;
    for (int tries = 0; tries < TRIES && clear < volume(*room); tries++) {
        room->low.x = below(work, whole.x - size.x + 1);
        room->low.y = below(work, whole.y - size.y + 1);
        room->low.z = below(work, whole.z - size.z + 1);
        for (clear = 0; clear < volume(*room) && !work->plots[cell_in(work, *room, clear)];)
            clear++;
    }
    if (clear < volume(*room))
        return false;
    for (int32_t i = 0; i < volume(*room); i++) {
        const meiro_cell cell = cell_in(work, *room, i);
        set_aside(work, cell, use);
        if (i % size.x > 0)
            meiro_maze_carve(work->maze, cell, MEIRO_WEST);
        if (i / size.x % size.y > 0)
            meiro_maze_carve(work->maze, cell, MEIRO_NORTH);
        if (i >= size.x * size.y)
            meiro_maze_carve(work->maze, cell, MEIRO_DOWN);
    }
    return true;
}

/* Moves on to the neighbour, if there is an unused one. */
static bool go_unused(const site *work, meiro_cell *cell, meiro_dir dir)
{
    const bool inner = meiro_maze_inner_faces(work->maze, *cell) & meiro_face(dir);
    *cell = meiro_maze_step(work->maze, *cell, dir);
    return inner && work->plots[*cell] == UNUSED;
}

/* Walls off a marked cell beside the floor of a room, open to the room alone, towards `*dir`. */
static bool open_alcove(site *work, box room, quest_kind kind, meiro_cell *cell, meiro_dir *dir)
{
    for (int tries = 0; tries < TRIES; tries++) {
        *cell = cell_in(work, room, below(work, room.size.x * room.size.y));
        *dir = (meiro_dir)below(work, MEIRO_UP);
        if (go_unused(work, cell, *dir)) {
            set_aside(work, *cell, WALLED_OFF);
            meiro_maze_carve(work->maze, *cell, meiro_dir_opposite(*dir));
            mark(work, *cell, kind);
            return true;
        }
    }
    return false;
}

/* A room whose only way in is a passage of one cell, which holds `kind`. Sets the porch. */
static bool build_closed(site *work, meiro_point size, quest_kind kind, box *room)
{
    meiro_dir dir;
    if (!open_room(work, size, WALLED_OFF, room) ||
        !open_alcove(work, *room, kind, &work->porch, &dir) || !go_unused(work, &work->porch, dir))
        return false;
    set_aside(work, work->porch, CHAMBER);
    meiro_maze_carve(work->maze, work->porch, meiro_dir_opposite(dir));
    return true;
}

/* A dead end, so that what stands in it is in nobody's way. */
static bool build_nook(site *work, quest_kind kind)
{
    box before;
    meiro_cell cell;
    meiro_dir dir;
    return open_room(work, (meiro_point){1, 1, 1}, CHAMBER, &before) &&
           open_alcove(work, before, kind, &cell, &dir);
}

/* Nobody need cross the boss's lair but to reach the goal, and the boss cannot leave it. */
static bool build_lair(site *work)
{
    box lair;
    meiro_cell goal;
    meiro_dir dir;
    if (!build_closed(work, (meiro_point){3, 3, 2}, QUEST_NOTHING, &lair))
        return false;
    mark(work, cell_in(work, lair, lair.size.x * lair.size.y / 2), QUEST_BOSS);
    /* Bare hands would take an archer three times as long. */
    mark(work, cell_in(work, lair, volume(lair) - 1), QUEST_ARROW);
    return open_alcove(work, lair, QUEST_GOAL, &goal, &dir);
}

static bool build_rooms(site *work)
{
    const layout_plan *plan = work->plan;
    box room;
    if (!(plan->marks[QUEST_BOSS] ? build_lair(work) : build_nook(work, QUEST_GOAL)) ||
        !build_closed(work, (meiro_point){plan->pen, plan->pen, 1}, QUEST_DOOR, &room))
        return false;
    for (int32_t i = 0; i < volume(room); i++)
        mark(work, cell_in(work, room, i), QUEST_FRIEND);
    for (int i = 0; i < plan->marks[QUEST_CAVE]; i++)
        if (!build_nook(work, QUEST_CAVE))
            return false;
    for (int i = 0; i < plan->chambers; i++) {
        meiro_point size = {2, 2, 2 - i % 2};
        if (i > 0)
            *(below(work, 2) ? &size.x : &size.y) = 3;
        if (open_room(work, size, CHAMBER, &room))
            mark(work, cell_in(work, room, below(work, size.x * size.y)), QUEST_BIG_TREE);
    }
    return true;
}

/* Lists by distance the cells that can be reached. Returns how many are not walled off. */
static int survey(site *work, meiro_cell from)
{
    int outside = 0;
    for (meiro_cell cell = 0; cell < work->maze->cells; cell++) {
        work->field[cell] = work->plots[cell] == WALLED_OFF ? WORLD_BARRED : WORLD_FAR;
        outside += work->plots[cell] != WALLED_OFF;
    }
    work->order[0] = from;
    work->reached = world_flood(work->maze, work->field, work->order, 1, MOST_CELLS);
    return outside;
}

/* Opens one wall between a cell that was reached and one that was not. */
static bool breach(site *work)
{
    const int first = below(work, work->reached);
    for (int i = 0; i < work->reached; i++) {
        const meiro_cell cell = work->order[(first + i) % work->reached];
        const meiro_faces inner = meiro_maze_inner_faces(work->maze, cell);
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
            if (inner & meiro_face(dir) &&
                work->field[meiro_maze_step(work->maze, cell, dir)] == WORLD_FAR) {
                meiro_maze_carve(work->maze, cell, dir);
                return true;
            }
        }
    }
    return false;
}

/* Joins up what the walled-off cells have cut apart. */
static bool reconnect(site *work)
{
    for (int outside = survey(work, work->porch); work->reached < outside;) {
        if (!breach(work))
            return false;
        survey(work, work->porch);
    }
    return true;
}

/*
 * Marks a free cell from between two percentiles of the last survey: the most out of the way of
 * `samples` that it draws.
 */
static meiro_cell scatter(site *work, quest_kind kind, int from, int to, int samples)
{
    meiro_cell best = MEIRO_NO_CELL;
    for (int i = 0; i < samples; i++) {
        int place = work->reached * from / 100 + below(work, work->reached * (to - from) / 100);
        while (work->marks[work->order[place]] || work->plots[work->order[place]])
            place = (place + 1) % work->reached;
        const meiro_cell cell = work->order[place];
        if (best == MEIRO_NO_CELL ||
            meiro_faces_count(work->maze->open[cell]) < meiro_faces_count(work->maze->open[best]))
            best = cell;
    }
    mark(work, best, kind);
    return best;
}

/* The key lies well away from its door and off the beaten track, so the goal often comes first. */
static void furnish(site *work)
{
    /* A seed's maze depends on this order. */
    static const quest_kind finds[] = {QUEST_POTION, QUEST_ARROW, QUEST_MAP, QUEST_PICK,
                                       QUEST_SHRINE};
    const layout_plan *plan = work->plan;
    scatter(work, QUEST_KEY, plan->spread / 2, plan->spread, TRIES);
    survey(work, scatter(work, QUEST_WARRIOR, plan->spread / 5, plan->spread, 1));
    for (int i = 0; i < plan->marks[QUEST_GOBLIN]; i++)
        scatter(work, QUEST_GOBLIN, 20, 100, 1);
    for (size_t find = 0; find < sizeof finds / sizeof *finds; find++) {
        const quest_kind kind = finds[find];
        for (int i = 0; i < plan->marks[kind]; i++)
            scatter(work, kind, 2, kind == QUEST_MAP ? plan->spread / 2 : plan->spread, 6);
    }
    for (int i = 0; i < plan->marks[QUEST_SMALL_TREE]; i++)
        scatter(work, QUEST_SMALL_TREE, 0, 100, 1);
}

meiro_maze *layout_maze(uint64_t seed, int depth, meiro_error *error)
{
    meiro_random random = {seed};
    for (int i = 0; i <= depth; i++)
        random.state = meiro_random_next(&random);
    site work = {0};
    do {
        meiro_maze_free(work.maze);
        meiro_recipe recipe = meiro_recipe_default(meiro_random_next(&random));
        recipe.size = plans[depth].size;
        recipe.loops = LOOPS;
        recipe.vertical = VERTICAL;
        work = (site){&plans[depth], &random, .maze = meiro_carve(&recipe, NULL, error)};
        if (!work.maze)
            return NULL;
    } while (!build_rooms(&work) || !reconnect(&work));
    furnish(&work);
    for (meiro_cell cell = 0; cell < work.maze->cells; cell++) {
        if (!meiro_maze_set_mark(work.maze, cell, work.marks[cell], error)) {
            meiro_maze_free(work.maze);
            return NULL;
        }
    }
    return work.maze;
}
