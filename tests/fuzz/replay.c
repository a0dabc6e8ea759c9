/* A target of `make fuzz`: whatever replay is accepted can be sought in and drawn. */
#include "fuzz/fuzz.h"
#include "ui/replay/display.h"

#include <string.h>

enum { SIZE_AT = sizeof "meiro replay 1\n" - 1, WORD = 8, FRAMES_DRAWN = 6 };

static void put_word(uint8_t *to, uint64_t number)
{
    for (int i = 0; i < WORD; i++)
        to[i] = (uint8_t)(number >> 8 * i);
}

static bool read_bytes(replay *opened, uint8_t *bytes, size_t length)
{
    FILE *in = fmemopen(bytes, length, "r");
    REQUIRE(in != NULL);
    meiro_error error = {0};
    const bool read =
        replay_file_read(&opened->file, in, &error) && replay_open(opened, NULL, &error);
    fclose(in);
    REQUIRE(read == (*error.cause == '\0'));
    return read;
}

/* The checksum decides the order of the frames, and how each is drawn. */
static void draw_frames(replay *opened)
{
    static ui app;
    static replay_display display;
    replay_display_init(&display, &app, (const hint[]){{{0}, NULL}});
    app.look = settings_default();
    uint64_t dice = opened->file.checksum;
    for (int i = 0; i < FRAMES_DRAWN; i++, dice = dice * 6364136223846793005U + 1) {
        const size_t frame = (dice >> 32) % (opened->frames.last_frame + 1);
        REQUIRE(playback_seek(&opened->frames, frame, &(meiro_error){0}));
        REQUIRE(opened->frames.at.frame == frame);
        replay_display_set(&display, opened->game, &opened->frames);
        app.look.value[SETTING_DESCRIBE] = (dice >> 20 & 1) != 0;
        if (opened->frames.maze && dice >> 21 & 1)
            display_animate(&display.shown, display.frame.view.player);
        REQUIRE(canvas_reset(&app.page, dice >> 22 & 3 ? 80 : 40, dice >> 22 & 3 ? 24 : 12));
        app.zone_count = 0;
        replay_display_draw(&app, &display);
    }
}

/* The input is tried as it is, and then with its size and checksum put right. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    if (length == 0)
        return 0;
    uint8_t *copy = malloc(length);
    REQUIRE(copy != NULL);
    memcpy(copy, bytes, length);
    replay opened = {0};
    bool read = read_bytes(&opened, copy, length);
    if (!read && length >= SIZE_AT + 2 * WORD) {
        replay_free(&opened);
        put_word(copy + SIZE_AT, length);
        put_word(copy + length - WORD, replay_checksum(copy, length - WORD));
        read = read_bytes(&opened, copy, length);
    }
    if (read)
        draw_frames(&opened);
    replay_free(&opened);
    free(copy);
    return 0;
}
