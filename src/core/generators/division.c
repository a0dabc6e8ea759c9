/* Cuts the box in two with a wall that has one door, and then each part, down to corridors. */
#include "core/generators/carver.h"

typedef struct box {
    meiro_cell corner;
    uint32_t size[MEIRO_AXES];
} box;

/*
 * Longer sides are cut sooner. The later a box is cut into levels, the more pieces need a shaft
 * each, so the vertical weight goes to the other cuts.
 */
static unsigned choose_axis(meiro_carver *carver, const box *room)
{
    const uint32_t x_end = (room->size[MEIRO_X] - 1) * carver->vertical;
    const uint32_t y_end = x_end + (room->size[MEIRO_Y] - 1) * carver->vertical;
    const uint32_t z_end = y_end + (room->size[MEIRO_Z] - 1) * MEIRO_UNBIASED;
    const uint32_t point = meiro_random_below(&carver->random, z_end);
    return point < x_end ? MEIRO_X : point < y_end ? MEIRO_Y : MEIRO_Z;
}

/* Calls itself for the smaller part and loops on the larger, so it goes at most 28 calls deep. */
static bool divide(meiro_carver *carver, box room)
{
    meiro_maze *maze = &carver->maze;
    for (;;) {
        const meiro_point size = {(int32_t)room.size[MEIRO_X], (int32_t)room.size[MEIRO_Y],
                                  (int32_t)room.size[MEIRO_Z]};
        if (meiro_carve_corridor(maze, room.corner, size))
            return meiro_work_advance(&carver->counter, (uint32_t)(size.x * size.y * size.z));
        const unsigned cut = choose_axis(carver, &room);
        box near = room, far = room;
        near.size[cut] = 1 + meiro_random_below(&carver->random, room.size[cut] - 1);
        far.size[cut] -= near.size[cut];
        far.corner += near.size[cut] * (meiro_cell)maze->stride[meiro_axis_dir(cut)];
        meiro_cell door = far.corner;
        for (unsigned turn = 1; turn < MEIRO_AXES; turn++) {
            const unsigned axis = (cut + turn) % MEIRO_AXES;
            door += meiro_random_below(&carver->random, room.size[axis]) *
                    (meiro_cell)maze->stride[meiro_axis_dir(axis)];
        }
        meiro_maze_carve(maze, door, meiro_dir_opposite(meiro_axis_dir(cut)));
        const bool near_is_smaller = near.size[cut] <= far.size[cut];
        if (!divide(carver, near_is_smaller ? near : far))
            return false;
        room = near_is_smaller ? far : near;
    }
}

bool meiro_division(meiro_carver *carver)
{
    const meiro_point size = carver->maze.size;
    return divide(carver, (box){0, {(uint32_t)size.x, (uint32_t)size.y, (uint32_t)size.z}});
}
