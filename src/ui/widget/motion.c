#include "ui/widget/motion.h"

#include "term/term.h"

void motion_start(motion *move, camera from, int frames)
{
    *move = (motion){from, term_slow() ? frames : 1, frames, term_now()};
}

void motion_stop(motion *move)
{
    move->frame = move->frames;
}

void motion_advance(motion *move)
{
    const int64_t due = (term_now() - move->began) / MOTION_FRAME_MS;
    if (due >= move->frames)
        motion_stop(move);
    else if (motion_running(move))
        move->frame = due > move->frame ? (int)due : move->frame + 1;
}

double motion_share(const motion *move)
{
    if (!motion_running(move))
        return 1;
    /* Half eased: off at once, so that the key is felt, and settling at the end. */
    const double time = (double)move->frame / move->frames;
    return (time + time * time * (3 - 2 * time)) / 2;
}

camera motion_camera(const motion *move, camera to)
{
    return motion_running(move) ? camera_between(move->from, to, motion_share(move)) : to;
}
