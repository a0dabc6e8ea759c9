/* Cuts the box in two with a wall that has one door, and then each part, down to corridors. */
#include "core/generators/carver.h"

enum { X, Y, Z, AXES };

typedef struct box {
    meiro_cell corner;
    uint32_t size[AXES];
} box;

/*
 * Longer sides are cut sooner. The later a box is cut into levels, the more pieces need a shaft
 * each, so the vertical weight goes to the other cuts.
 */
static int choose_axis(meiro_carver *carver, const box *room)
{
    const uint32_t x_end = (room->size[X] - 1) * carver->vertical;
    const uint32_t y_end = x_end + (room->size[Y] - 1) * carver->vertical;
    const uint32_t z_end = y_end + (room->size[Z] - 1) * MEIRO_UNBIASED;
    const uint32_t point = meiro_random_below(&carver->random, z_end);
    return (point >= x_end) + (point >= y_end);
}

/* Recurs into the smaller part and loops on the larger, so it goes at most 28 calls deep. */
static bool divide(meiro_carver *carver, box room)
{
    static const meiro_dir rising[AXES] = {MEIRO_EAST, MEIRO_SOUTH, MEIRO_UP};
    meiro_maze *maze = &carver->maze;
    for (;;) {
        const meiro_point size = {(int32_t)room.size[X], (int32_t)room.size[Y],
                                  (int32_t)room.size[Z]};
        if (meiro_carve_corridor(maze, room.corner, size))
            return meiro_pace_advance(&carver->pace, (uint32_t)(size.x * size.y * size.z));
        const int cut = choose_axis(carver, &room);
        box near = room, far = room;
        near.size[cut] = 1 + meiro_random_below(&carver->random, room.size[cut] - 1);
        far.size[cut] -= near.size[cut];
        far.corner += near.size[cut] * (meiro_cell)maze->stride[rising[cut]];
        meiro_cell door = far.corner;
        for (int turn = 1; turn < AXES; turn++) {
            const int axis = (cut + turn) % AXES;
            door += meiro_random_below(&carver->random, room.size[axis]) *
                    (meiro_cell)maze->stride[rising[axis]];
        }
        meiro_maze_carve(maze, door, meiro_dir_opposite(rising[cut]));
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
