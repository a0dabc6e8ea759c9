#include "view/camera.h"

#include <math.h>

static double dot(vector a, vector b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static vector cross(vector a, vector b)
{
    return (vector){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static camera facing(vector eye, meiro_orientation orientation)
{
    const vector up = vector_of(meiro_dir_vector(orientation.top));
    const vector ahead = vector_of(meiro_dir_vector(orientation.facing));
    return (camera){eye, cross(up, ahead), up, ahead};
}

camera camera_at(const meiro_maze *maze, pose at)
{
    return facing(vector_of(meiro_maze_point(maze, at.cell)), at.orientation);
}

/* Rodrigues' formula; the axis has length one. */
static vector rotate_vector(vector v, vector axis, double angle)
{
    const vector along = vector_add((vector){0}, axis, dot(axis, v));
    return vector_add(vector_between(along, v, cos(angle)), cross(axis, v), sin(angle));
}

static camera rotate_camera(camera from, vector axis, double angle)
{
    axis = vector_add((vector){0}, axis, 1 / sqrt(dot(axis, axis)));
    return (camera){from.eye, rotate_vector(from.right, axis, angle),
                    rotate_vector(from.up, axis, angle), rotate_vector(from.ahead, axis, angle)};
}

/* The cosine of the rotation from one to the other. */
static double rotation_cosine(const camera *a, const camera *b)
{
    return (dot(a->right, b->right) + dot(a->up, b->up) + dot(a->ahead, b->ahead) - 1) / 2;
}

static vector axis_between(const camera *a, const camera *b)
{
    const double tiny = 1e-9;
    const vector axis = vector_add(vector_add(cross(a->right, b->right), cross(a->up, b->up), 1),
                                   cross(a->ahead, b->ahead), 1);
    if (dot(axis, axis) > tiny)
        return axis;
    /* A half turn: whatever does not end up reversed is mirrored in the axis. */
    const vector up = vector_add(a->up, b->up, 1), right = vector_add(a->right, b->right, 1);
    if (dot(up, up) > tiny)
        return up;
    return dot(right, right) > tiny ? right : a->ahead;
}

camera camera_between(camera from, camera to, double share)
{
    const double angle = acos(fmax(-1, fmin(1, rotation_cosine(&from, &to))));
    from.eye = vector_between(from.eye, to.eye, share);
    return rotate_camera(from, axis_between(&from, &to), angle * share);
}

camera camera_swing(camera from, double turn, double pitch)
{
    const camera turned = rotate_camera(from, from.up, turn);
    return rotate_camera(turned, turned.right, -pitch);
}

meiro_orientation camera_orientation(const camera *eye)
{
    meiro_orientation nearest = {MEIRO_NORTH, MEIRO_UP};
    double best = -1;
    for (int i = 0; i < MEIRO_ORIENTATIONS; i++) {
        const meiro_orientation each = meiro_orientation_at(i);
        const camera square = facing(eye->eye, each);
        if (rotation_cosine(eye, &square) > best) {
            best = rotation_cosine(eye, &square);
            nearest = each;
        }
    }
    return nearest;
}

bool camera_is_square(const camera *eye)
{
    const camera square = facing(eye->eye, camera_orientation(eye));
    return rotation_cosine(eye, &square) > 1 - 1e-9;
}

vector camera_aim(const camera *eye, vector direction)
{
    return (vector){dot(direction, eye->right), dot(direction, eye->up),
                    dot(direction, eye->ahead)};
}

vector camera_locate(const camera *eye, vector place)
{
    return camera_aim(eye, vector_add(place, eye->eye, -1));
}
