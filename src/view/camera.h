/* An eye anywhere and at any angle. A cell's centre is at whole coordinates. */
#ifndef MEIRO_VIEW_CAMERA_H
#define MEIRO_VIEW_CAMERA_H

#include "game/pose.h"

#define QUARTER_TURN 1.5707963267948966

typedef struct vector {
    double x, y, z;
} vector;

typedef struct camera {
    vector eye;
    vector right, up, ahead; /* of length one, at right angles */
} camera;

static inline vector vector_of(meiro_point point)
{
    return (vector){point.x, point.y, point.z};
}

/* a + b * times */
static inline vector vector_add(vector a, vector b, double times)
{
    return (vector){a.x + b.x * times, a.y + b.y * times, a.z + b.z * times};
}

/* `share` of the way from a to b. */
static inline vector vector_between(vector a, vector b, double share)
{
    return vector_add(a, vector_add(b, a, -1), share);
}

camera camera_at(const meiro_maze *maze, pose at);

/* `share` of the way from one to the other, by the shortest path and the smallest rotation. */
camera camera_between(camera from, camera to, double share);

/* Turned right and then pitched up, in radians. */
camera camera_swing(camera from, double turn, double pitch);

/* The nearest of the 24. */
meiro_orientation camera_orientation(const camera *eye);

/* Whether it has one of the 24 orientations, and is not between them. */
bool camera_is_square(const camera *eye);

/* A direction in the world as (right, up, ahead). */
vector camera_aim(const camera *eye, vector direction);

/* A place in the world as (right, up, ahead) of the eye. */
vector camera_locate(const camera *eye, vector place);

#endif
