#include "game/quest/shape.h"

#include "game/quest/mark.h"

#include <stdlib.h>

static site_box box(int x, int y, int z, int east, int south, int up)
{
    return (site_box){{x, y, z}, {east, south, up}};
}

static void fill_level(site *work, int z)
{
    site_fill(work, box(0, 0, z, work->maze->size.x, work->maze->size.y, 1));
}

static void mark(site *work, int x, int y, int z, quest_kind kind)
{
    work->marks[site_cell(work, x, y, z)] = quest_templates[kind].mark;
}

/*
 * The gate begins with a passage that teaches: a goblin comes across a hole, two more sleep beyond
 * a boulder, and a shell sleeps beneath a shaft. Each letter of `path` is a step, and the character
 * of `marks` in the same place marks the cell that it leaves, where an underscore is a pit.
 */
static void build_gate(site *work)
{
    static const char path[] = "eeeeeeswwwwwwsusssd", marks[] = "S  _ N  & nn_      u";
    const bool mirrored = site_below(work, 2);
    fill_level(work, 0);
    site_fill(work, box(0, 0, 2, work->maze->size.x, 3, 1));
    meiro_cell cell = site_cell(work, mirrored ? work->maze->size.x - 1 : 0, 0, 1);
    site_close(work, cell, SITE_CLOSED);
    for (size_t i = 0;; i++) {
        work->marks[cell] = (char)(marks[i] == ' ' || marks[i] == '_' ? MEIRO_NO_MARK : marks[i]);
        if (marks[i] == '_') {
            work->uses[site_neighbour(work, cell, MEIRO_DOWN)] = SITE_CLOSED;
            meiro_maze_carve(work->maze, cell, MEIRO_DOWN);
        }
        if (!path[i])
            break;
        const meiro_dir dir = path[i] == 's'                 ? MEIRO_SOUTH
                              : path[i] == 'u'               ? MEIRO_UP
                              : path[i] == 'd'               ? MEIRO_DOWN
                              : (path[i] == 'e') != mirrored ? MEIRO_EAST
                                                             : MEIRO_WEST;
        site_close(work, site_neighbour(work, cell, dir), path[i + 1] ? SITE_CLOSED : SITE_ROOM);
        meiro_maze_carve(work->maze, cell, dir);
        cell = site_neighbour(work, cell, dir);
    }
    work->by_start = cell;
}

/* Three tall chambers, in three of the four corners, each with a row of trees. */
static void build_orchard(site *work)
{
    fill_level(work, 0);
    fill_level(work, 2);
    fill_level(work, 3);
    const int empty = site_below(work, 4);
    for (int corner = 0; corner < 4; corner++) {
        const int x = corner % 2 * 4 + site_below(work, 2), y = corner / 2 * 5;
        if (corner == empty)
            continue;
        site_open(work, box(x, y, 1, 3, 3, 2 + (corner == 3 - empty)), SITE_ROOM, MEIRO_NO_MARK);
        const int row = y + site_below(work, 3);
        for (int i = 0; i < 3; i++)
            mark(work, x + i, row, 1, i == 1 ? QUEST_BIG_TREE : QUEST_SMALL_TREE);
    }
    /* A gallery joins the chambers' tops. */
    site_open(work, box(1, 3 + site_below(work, 2), 2, 6, 1, 1), SITE_ROOM, MEIRO_NO_MARK);
    site_open(work, box(2, 2, 2, 1, 4, 1), SITE_ROOM, MEIRO_NO_MARK);
    site_open(work, box(5, 2, 2, 1, 4, 1), SITE_ROOM, MEIRO_NO_MARK);
}

/* A well two cells square. On each level a gallery runs half way round it, with windows onto it. */
static void build_tower(site *work)
{
    const int levels = work->maze->size.z, first = site_below(work, 4);
    for (int z = 0; z < levels; z++) {
        const int side = (first + z) % 4;
        site_fill(work,
                  side % 2 ? box(side / 2 * 3, 0, z, 1, 4, 1) : box(0, side / 2 * 3, z, 4, 1, 1));
    }
    site_open(work, box(1, 1, 0, 2, 2, levels), SITE_CLOSED, MEIRO_NO_MARK);
    site_open(work, box(1, 1, 0, 2, 2, levels), SITE_ROOM, MEIRO_NO_MARK);
    for (meiro_cell cell = 0; cell < work->maze->cells; cell++) {
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_WEST && work->uses[cell] == SITE_ROOM; dir++)
            if (work->uses[site_neighbour(work, cell, dir)] == SITE_PASSAGE &&
                site_below(work, 5) < 2)
                meiro_maze_carve(work->maze, cell, dir);
    }
}

/* Passages between two kinds of water: pools under holes in the floor, and tanks over the roof. */
static void build_cistern(site *work)
{
    fill_level(work, 0);
    site_fill(work, box(0, 0, 2, 7, 2, 1));
    site_fill(work, box(0, 5, 2, 7, 2, 1));
    for (int i = 0; i < 4; i++) {
        const int x = i % 2 * 4 + site_below(work, 2), y = i / 2 * 4 + site_below(work, 2);
        site_open(work, box(x, y, 0, 2, 2, 1), SITE_CLOSED, MARK_WATER);
        meiro_maze_carve(work->maze, site_cell(work, x, y, 0), MEIRO_UP);
        meiro_maze_carve(work->maze, site_cell(work, x + 1, y + 1, 0), MEIRO_UP);
        if (i % 3 == 0)
            mark(work, x + 1, y, 0, QUEST_EEL);
    }
    for (int y = 0; y <= 5; y += 5) {
        const int x = site_below(work, 5);
        site_open(work, box(x, y, 2, 3, 2, 1), SITE_CLOSED, MARK_WATER);
        work->marks[site_cell(work, x + 1, y + site_below(work, 2), 2)] = MARK_TANK;
    }
}

/* A trench, three cells wide, between two banks. Two bridges cross it, and a stream runs below. */
static void build_chasm(site *work)
{
    fill_level(work, 0);
    fill_level(work, 1);
    site_open(work, box(3, 0, 0, 3, 5, 4), SITE_CLOSED, MEIRO_NO_MARK);
    site_open(work, box(3, 0, 0, 3, 5, 4), SITE_ROOM, MEIRO_NO_MARK);
    for (int y = 0; y < 5; y++)
        work->marks[site_cell(work, 4, y, 0)] = MARK_WATER;
    const int high = site_below(work, 2);
    for (int i = 0; i < 2; i++) {
        const int y = 3 * i + site_below(work, 2), z = 2 + (i == high);
        site_open(work, box(1, y, z, 7, 1, 1), SITE_ROOM, MEIRO_NO_MARK);
        for (int x = 1; x < 8; x++)
            site_wall(work, site_cell(work, x, y, z), MEIRO_DOWN);
    }
}

/* Straight galleries on two levels, which cross by shafts, with rock between and beneath. */
static void build_mine(site *work)
{
    site_fill(work, box(0, 0, 0, 9, 7, 4));
    for (int y = 0; y < 7; y += 3)
        site_open(work, box(0, y, 2, 9, 1, 1), SITE_ROOM, MEIRO_NO_MARK);
    for (int i = 0; i < 4; i++)
        site_open(work, box(i % 2 * 6 + site_below(work, 3), i / 2 * 3, 2, 1, 4, 1), SITE_ROOM,
                  MEIRO_NO_MARK);
    for (int x = 2 + site_below(work, 2); x < 9; x += 3 + site_below(work, 2)) {
        site_open(work, box(x, 0, 3, 1, 7, 1), SITE_ROOM, MEIRO_NO_MARK);
        for (int y = 0; y < 7; y += 3)
            meiro_maze_carve(work->maze, site_cell(work, x, y, 3), MEIRO_DOWN);
    }
}

/* A ball of cells, most of which are open on several faces. */
static void build_hive(site *work)
{
    for (meiro_cell cell = 0; cell < work->maze->cells; cell++) {
        const meiro_point at = meiro_maze_point(work->maze, cell);
        if (abs(at.x - 2) + abs(at.y - 2) + abs(2 * at.z - 5) / 2 > 3)
            site_close(work, cell, SITE_ROCK);
    }
}

/* Passages, and then a hall of three levels. Parts of its floor are cracked over deep pits. */
static void build_lair(site *work)
{
    fill_level(work, 0);
    fill_level(work, 1);
    fill_level(work, 4);
    site_fill(work, box(3, 0, 2, 6, 7, 2));
    site_open(work, box(2, 1 + site_below(work, 2), 3, 3, 1, 1), SITE_ROOM, MEIRO_NO_MARK);
    site_open(work, box(4, 0, 2, 4, 4, 3), SITE_ROOM, SITE_KEEP_CLEAR);
    mark(work, 7, site_below(work, 4), 4, QUEST_SLINGER);
    mark(work, 7, 1 + site_below(work, 2), 3, QUEST_EMBER);
    mark(work, 6, site_below(work, 4), 4, QUEST_LURKER);
    site_open(work, box(8, 1, 2, 1, 1, 1), SITE_CLOSED, MEIRO_GOAL);
    work->by_goal = site_cell(work, 7, 1, 2);
    meiro_maze_carve(work->maze, work->by_goal, MEIRO_EAST);
    mark(work, 6, 1 + site_below(work, 2), 2, QUEST_OGRE);
    mark(work, 5, 3 * site_below(work, 2), 2, QUEST_BOULDER);
    for (int y = 0; y < 4; y += 3) {
        const int x = 6 + site_below(work, 2);
        work->marks[site_cell(work, x, y, 2)] = MARK_CRACK;
        site_open(work, box(x, y, 0, 1, 1, 2), SITE_CLOSED, MEIRO_NO_MARK);
    }
}

const region_shape *shape_of(quest_region region)
{
    static const region_shape shapes[QUEST_REGIONS] = {
        [REGION_GATE] = {{7, 6, 3}, 30, 30, build_gate, 25, 30, "Y", "s"},
        [REGION_ORCHARD] = {{8, 8, 4}, 100, 60, build_orchard, 20, 30, "&&;", "iluNirlbiusw"},
        [REGION_TOWER] = {{4, 4, 7}, 40, 40, build_tower, 0, 0, "&&;;", "sbNslsibluis"},
        [REGION_CISTERN] = {{7, 7, 3}, 20, 60, build_cistern, 10, 100, "&;", "usiwlNwrsuib"},
        [REGION_CHASM] = {{9, 5, 4}, 30, 50, build_chasm, 25, 0, "&&;", "rsbrNusirlbi"},
        [REGION_MINE] = {{9, 7, 4}, 100, 0, build_mine, 14, 25, "&&&;;;===", "wruwNirswuil"},
        [REGION_HIVE] = {{5, 5, 6}, 150, 100, build_hive, 30, 0, "%%%;;", "libNlwsiblus"},
        [REGION_LAIR] = {{9, 7, 5}, 30, 50, build_lair, 25, 30, "&;", "urwbs"},
    };
    return &shapes[region];
}
