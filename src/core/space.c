#include "core/space.h"

#include <strings.h>

static const struct {
    const char *name;
    meiro_point vector;
} dirs[MEIRO_DIRS] = {
    [MEIRO_NORTH] = {"north", {0, -1, 0}}, [MEIRO_EAST] = {"east", {1, 0, 0}},
    [MEIRO_SOUTH] = {"south", {0, 1, 0}},  [MEIRO_WEST] = {"west", {-1, 0, 0}},
    [MEIRO_UP] = {"up", {0, 0, 1}},        [MEIRO_DOWN] = {"down", {0, 0, -1}},
};

int meiro_faces_count(meiro_faces faces)
{
    static const uint8_t in_three_bits[8] = {0, 1, 1, 2, 1, 2, 2, 3};
    return in_three_bits[faces & 7] + in_three_bits[(faces >> 3) & 7];
}

meiro_point meiro_dir_vector(meiro_dir dir)
{
    return dirs[dir].vector;
}

meiro_point meiro_point_step(meiro_point point, meiro_dir dir)
{
    const meiro_point step = dirs[dir].vector;
    return (meiro_point){point.x + step.x, point.y + step.y, point.z + step.z};
}

const char *meiro_dir_name(meiro_dir dir)
{
    return dirs[dir].name;
}

bool meiro_dir_parse(const char *name, meiro_dir *dir)
{
    for (meiro_dir each = MEIRO_NORTH; each <= MEIRO_DOWN; each++) {
        if (strcasecmp(name, dirs[each].name) == 0) {
            *dir = each;
            return true;
        }
    }
    return false;
}
