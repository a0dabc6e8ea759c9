/* Points and directions. x grows east, y south and z up, all from 0. */
#ifndef MEIRO_CORE_SPACE_H
#define MEIRO_CORE_SPACE_H

#include <stdbool.h>
#include <stdint.h>

typedef enum meiro_dir {
    MEIRO_NORTH,
    MEIRO_EAST,
    MEIRO_SOUTH,
    MEIRO_WEST,
    MEIRO_UP,
    MEIRO_DOWN
} meiro_dir;

enum { MEIRO_DIRS = 6, MEIRO_ALL_FACES = (1 << MEIRO_DIRS) - 1 };

/* A set of a cell's six faces: bit n stands for direction n. */
typedef uint8_t meiro_faces;

/* A cell's place, the difference between two places, or a maze's size. */
typedef struct meiro_point {
    int32_t x, y, z;
} meiro_point;

static inline meiro_faces meiro_face(meiro_dir dir)
{
    return (meiro_faces)(1U << dir);
}

static inline meiro_dir meiro_dir_opposite(meiro_dir dir)
{
    return (meiro_dir)(dir ^ (dir < MEIRO_UP ? 2U : 1U));
}

static inline bool meiro_dir_is_vertical(meiro_dir dir)
{
    return dir >= MEIRO_UP;
}

static inline bool meiro_point_equal(meiro_point a, meiro_point b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

int meiro_faces_count(meiro_faces faces);

/* One cell's step in that direction. */
meiro_point meiro_dir_vector(meiro_dir dir);

/* The neighbour in that direction, which may lie outside the maze. */
meiro_point meiro_point_step(meiro_point point, meiro_dir dir);

/* "north", "east", "south", "west", "up" or "down". */
const char *meiro_dir_name(meiro_dir dir);

/* The inverse of meiro_dir_name, in any case. False for any other text. */
bool meiro_dir_parse(const char *name, meiro_dir *dir);

#endif
