#include "ui/replay/screen.h"

#include "core/bounds.h"
#include "replay/recording.h"
#include "ui/replay/display.h"
#include "ui/widget/dialog.h"
#include "ui/widget/meter.h"

#include <stdlib.h>

/* Each speed is twice the one below, and speed 0 is the usual one. */
enum {
    SLOWEST = -2,
    FASTEST = 16,
    USUAL_MOVE_MS = 160,
    FASTEST_WITHOUT_SKIPPING = 3, /* above it, a frame shows several moves */
    MESSAGE_TIME_FACTOR = 4       /* a move with a message stays this many times as long */
};

static const hint hints[] = {{{ACTION_PAUSE}, "pause"},
                             {{ACTION_STEP_BACK, ACTION_STEP_FORWARD}, "step"},
                             {{ACTION_FASTER, ACTION_SLOWER}, "speed"},
                             {{ACTION_TO_START, ACTION_TO_END}, "jump"},
                             {{ACTION_HELP}, "help"},
                             {{ACTION_CLOSE}, "close"},
                             {{0}, NULL}};

typedef struct viewer {
    replay *opened;
    replay_display display;
    bool playing;
    int speed;
    int64_t due; /* when the next move is, while playing */
    char help[PATH_MAX + 256];
} viewer;

static int move_ms(const viewer *watch)
{
    return (USUAL_MOVE_MS << -SLOWEST) >>
           (meiro_min(watch->speed, FASTEST_WITHOUT_SKIPPING) - SLOWEST);
}

static void write_caption(viewer *watch)
{
    const playback *frames = &watch->opened->frames;
    phrase *caption = &watch->display.shown.caption;
    *caption = (phrase){""};
    if (!watch->playing)
        phrase_add(caption, "%s", frames->at.frame == frames->last_frame ? "End " : "Paused ");
    if (watch->speed != 0)
        phrase_add(caption, "x%s%d ", watch->speed < 0 ? "1/" : "", 1 << abs(watch->speed));
    phrase_add(caption, "Move:%zu/%zu", frames->at.frame, frames->last_frame);
}

/* Shows a frame, or the last if that is past it. With `animated`, the eye glides there. */
static bool go_to(viewer *watch, size_t frame, bool animated, meiro_error *error)
{
    replay *opened = watch->opened;
    playback *frames = &opened->frames;
    maze_display *shown = &watch->display.shown;
    const replay_position before = frames->at;
    if (!playback_seek(frames, frame, error))
        return false;
    /* The log must not tell what is still to come. */
    if (frames->at.frame <= before.frame)
        shown->messages.count = 0;
    replay_display_set(&watch->display, opened->game, frames);
    if (animated && frames->maze && frames->at.frame == before.frame + 1 &&
        frames->at.maze_number == before.maze_number)
        display_animate(shown, before.player);

    const replay_label *label = &opened->file.label;
    if (frames->at.frame == 0)
        message_log_say(&shown->messages, "A replay of %s.", label->title);
    if (frames->at.frame == frames->last_frame) {
        watch->playing = false;
        message_log_say(&shown->messages, "The end%s%s", *label->outcome ? ": " : ".",
                        label->outcome);
    }
    const bool reading = shown->messages.fresh && watch->speed <= FASTEST_WITHOUT_SKIPPING;
    watch->due = term_now() + (int64_t)move_ms(watch) * (reading ? MESSAGE_TIME_FACTOR : 1);
    return true;
}

static bool play_on(viewer *watch, meiro_error *error)
{
    motion *move = &watch->display.shown.move;
    motion_advance(move);
    if (!watch->playing || term_now() < watch->due)
        return true;
    const size_t moves = (size_t)1 << meiro_max(watch->speed - FASTEST_WITHOUT_SKIPPING, 0);
    const int glide_frames = meiro_min(move_ms(watch) / MOTION_FRAME_MS, MOTION_FRAMES);
    if (!go_to(watch, watch->opened->frames.at.frame + moves, glide_frames > 1, error))
        return false;
    if (motion_running(move))
        move->frames = glide_frames;
    return true;
}

static bool apply_action(viewer *watch, action what, meiro_error *error)
{
    const playback *frames = &watch->opened->frames;
    const size_t frame = frames->at.frame;
    switch (what) {
    case ACTION_PAUSE:
        watch->playing = !watch->playing;
        return frame < frames->last_frame || go_to(watch, 0, false, error);
    case ACTION_STEP_BACK:
    case ACTION_STEP_FORWARD:
        watch->playing = false;
        return go_to(watch, what == ACTION_STEP_FORWARD ? frame + 1 : frame - (frame > 0), true,
                     error);
    case ACTION_FASTER:
    case ACTION_SLOWER:
        watch->speed = what == ACTION_FASTER ? meiro_min(watch->speed + 1, FASTEST)
                                             : meiro_max(watch->speed - 1, SLOWEST);
        watch->due = term_now() + move_ms(watch);
        return true;
    case ACTION_TO_START:
    case ACTION_TO_END:
        return go_to(watch, what == ACTION_TO_END ? frames->last_frame : 0, false, error);
    default:
        return true;
    }
}

static int time_to_wait(const viewer *watch)
{
    const bool moving = motion_running(&watch->display.shown.move);
    if (!watch->playing)
        return moving ? MOTION_FRAME_MS : TERM_FOREVER;
    const int64_t left = watch->due - term_now();
    return left < 0 ? 0 : moving && left > MOTION_FRAME_MS ? MOTION_FRAME_MS : (int)left;
}

static bool watch_replay(ui *app, viewer *watch, size_t from_end, meiro_error *error)
{
    const screen own = {ON_REPLAY, replay_display_draw, &watch->display, NULL, watch->help};
    const size_t last = watch->opened->frames.last_frame;
    bool ok = go_to(watch, from_end < last ? last - from_end : 0, false, error);
    while (ok && !app->leaving) {
        write_caption(watch);
        const input got = ui_next(app, &own, time_to_wait(watch));
        if (got.action == ACTION_CLOSE)
            break;
        ok =
            got.kind == INPUT_TIME ? play_on(watch, error) : apply_action(watch, got.action, error);
    }
    return ok;
}

void replay_screen(ui *app, replay *opened, const char *path, size_t from_end)
{
    meiro_error error;
    viewer *watch = calloc(1, sizeof *watch);
    if (watch) {
        watch->opened = opened;
        watch->playing = from_end == REPLAY_WHOLE;
        snprintf(watch->help, sizeof watch->help, "\tThe replay\n%s\n%s",
                 path ? "To show it to someone else, send them this file:"
                      : "'meiro replay' shows the last finished game again, and names its file.",
                 path ? path : "");
        replay_display_init(&watch->display, app, hints);
    }
    if (!(watch ? watch_replay(app, watch, from_end, &error) : meiro_fail_memory(&error)))
        dialog_fail(app, NULL, "The replay cannot go on", &error);
    free(watch);
}

void replay_screen_of_game(ui *app, const screen *under, engine *game, size_t from_end)
{
    meter bar;
    meiro_error error;
    replay opened = {0};
    if (recording_file(game, &opened.file, &error) &&
        replay_open(&opened, meter_start(&bar, app, under), &error))
        replay_screen(app, &opened, NULL, from_end);
    else
        dialog_fail(app, under, "There is no replay", &error);
    replay_free(&opened);
}
