#include "core/orientation.h"

bool meiro_orientation_valid(meiro_orientation orientation)
{
    const meiro_dir facing = orientation.facing, top = orientation.top;
    return (unsigned)facing < MEIRO_DIRS && (unsigned)top < MEIRO_DIRS && top != facing &&
           top != meiro_dir_opposite(facing);
}

bool meiro_orientation_equal(meiro_orientation a, meiro_orientation b)
{
    return a.facing == b.facing && a.top == b.top;
}

meiro_orientation meiro_orientation_at(int index)
{
    const meiro_dir facing = (meiro_dir)(index / 4);
    meiro_orientation orientation = {facing,
                                     meiro_dir_is_vertical(facing) ? MEIRO_NORTH : MEIRO_UP};
    for (int rolls = index % 4; rolls > 0; rolls--)
        orientation = meiro_orientation_rotate(orientation, MEIRO_ROLL_RIGHT);
    return orientation;
}

/* Top x facing: with y growing south the axes are left-handed. */
static meiro_dir right_of(meiro_orientation orientation)
{
    const meiro_point t = meiro_dir_vector(orientation.top);
    const meiro_point f = meiro_dir_vector(orientation.facing);
    const meiro_point cross = {t.y * f.z - t.z * f.y, t.z * f.x - t.x * f.z, t.x * f.y - t.y * f.x};
    meiro_dir right = MEIRO_NORTH;
    while (right < MEIRO_DOWN && !meiro_point_equal(meiro_dir_vector(right), cross))
        right++;
    return right;
}

meiro_dir meiro_orientation_dir(meiro_orientation orientation, meiro_side side)
{
    switch (side) {
    case MEIRO_FRONT:
        return orientation.facing;
    case MEIRO_RIGHT:
        return right_of(orientation);
    case MEIRO_ABOVE:
        return orientation.top;
    default: /* Sides are numbered like directions, so they have the same opposites. */
        return meiro_dir_opposite(
            meiro_orientation_dir(orientation, (meiro_side)meiro_dir_opposite((meiro_dir)side)));
    }
}

meiro_side meiro_orientation_side(meiro_orientation orientation, meiro_dir dir)
{
    meiro_side side = MEIRO_FRONT;
    while (side < MEIRO_BELOW && meiro_orientation_dir(orientation, side) != dir)
        side++;
    return side;
}

meiro_orientation meiro_orientation_rotate(meiro_orientation orientation, meiro_rotation rotation)
{
    /* The sides that become the front and the top. */
    static const struct {
        meiro_side facing, top;
    } after[] = {
        [MEIRO_TURN_LEFT] = {MEIRO_LEFT, MEIRO_ABOVE},
        [MEIRO_TURN_RIGHT] = {MEIRO_RIGHT, MEIRO_ABOVE},
        [MEIRO_PITCH_UP] = {MEIRO_ABOVE, MEIRO_BACK},
        [MEIRO_PITCH_DOWN] = {MEIRO_BELOW, MEIRO_FRONT},
        [MEIRO_ROLL_LEFT] = {MEIRO_FRONT, MEIRO_LEFT},
        [MEIRO_ROLL_RIGHT] = {MEIRO_FRONT, MEIRO_RIGHT},
    };
    return (meiro_orientation){meiro_orientation_dir(orientation, after[rotation].facing),
                               meiro_orientation_dir(orientation, after[rotation].top)};
}

meiro_faces meiro_orientation_walls(meiro_orientation orientation, meiro_faces walls)
{
    meiro_faces seen = 0;
    for (meiro_side side = MEIRO_FRONT; side <= MEIRO_BELOW; side++)
        if (walls & meiro_face(meiro_orientation_dir(orientation, side)))
            seen |= (meiro_faces)(1U << side);
    return seen;
}
