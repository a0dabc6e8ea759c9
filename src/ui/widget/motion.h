/* The frames between two poses. */
#ifndef MEIRO_UI_WIDGET_MOTION_H
#define MEIRO_UI_WIDGET_MOTION_H

#include "view/camera.h"

/* All zeros is at rest. */
typedef struct motion {
    camera from;
    int frame, frames; /* the one on show, from 1, and the last, which is at rest */
    int64_t began;
} motion;

enum { MOTION_FRAMES = 5, MOTION_FRAME_MS = 28 };

/* Starts at the first frame past `from`, or at rest if the link is too slow for more. */
void motion_start(motion *move, camera from, int frames);

void motion_stop(motion *move);

static inline bool motion_running(const motion *move)
{
    return move->frame < move->frames;
}

/* Goes to the next frame, or to a later one if frames have fallen behind the clock. */
void motion_advance(motion *move);

/* How far along the frame on show is, from 0 to 1. */
double motion_share(const motion *move);

camera motion_camera(const motion *move, camera to);

#endif
