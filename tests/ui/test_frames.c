/* The frames between poses. */
#include "ui/grounds.h"

#include <vterm.h>

typedef struct tally {
    VTermPos last;
    int frames;
    int panel_glyphs; /* those right of the view, on a screen of 160x48 */
} tally;

/* A frame is painted in reading order, so each step back begins another. */
static int note_glyph(VTermGlyphInfo *glyph, VTermPos at, void *context)
{
    enum { PANEL_X = 92, PANEL_ROWS = 45 };
    tally *count = context;
    count->frames += at.row < count->last.row;
    count->panel_glyphs += at.col >= PANEL_X && at.row < PANEL_ROWS && glyph->chars[0] != ' ';
    count->last = at;
    return 1;
}

/* libvterm needs to be told that scrolling is taken care of. */
static int skip_scroll(VTermRect area, int downward, int rightward, void *context)
{
    (void)area, (void)downward, (void)rightward, (void)context;
    return 1;
}

/* Of what followed the first `bytes` of output, on a screen of that size. */
static tally tally_since(const pty *t, size_t bytes, int cols, int rows)
{
    static const VTermStateCallbacks callbacks = {.putglyph = note_glyph,
                                                  .scrollrect = skip_scroll};
    tally count = {0};
    VTerm *terminal = vterm_new(rows, cols);
    VTermState *state = vterm_obtain_state(terminal);
    vterm_state_set_callbacks(state, &callbacks, &count);
    vterm_state_reset(state, 1);
    vterm_input_write(terminal, pty_output(t), bytes);
    count = (tally){.last = {.row = rows}};
    vterm_input_write(terminal, pty_output(t) + bytes, pty_status(t).bytes - bytes);
    vterm_free(terminal);
    return count;
}

static int frames_of(pty *t, const char *keys)
{
    const size_t before = pty_status(t).bytes;
    pty_keys(t, keys);
    return tally_since(t, before, 80, 24).frames;
}

static const char *const moves[] = {"w", "s", "A", "<", "a", "x", "r", "]"};

START_TEST(a_move_has_frames_between_and_ends_as_it_would_without_them)
{
    pty *moving = player_start(crossing, (pty_options){0}), *still = PLAY_STILL(crossing, NULL);
    const int frames = frames_of(moving, moves[_i]);
    ck_assert_int_ge(frames, 2);
    ck_assert_int_le(frames, 12);
    ck_assert_int_eq(frames_of(still, moves[_i]), 1);
    ck_assert_uint_eq(pty_digest(moving, 80, 24), pty_digest(still, 80, 24));
    pty_close(moving);
    pty_close(still);
}
END_TEST

START_TEST(a_move_never_clears_the_screen_and_a_key_that_does_nothing_sends_nothing)
{
    pty *t = player_start(crossing, (pty_options){0});
    const size_t start = pty_status(t).bytes;
    pty_keys(t, "d");
    ck_assert_ptr_null(strstr(pty_output(t) + start, "\033[2J"));
    const size_t turned = pty_status(t).bytes;
    pty_keys(t, "z");
    ck_assert_uint_eq(pty_status(t).bytes, turned);
    pty_close(t);
}
END_TEST

START_TEST(a_burst_of_keys_loses_none_and_builds_no_backlog)
{
    enum { ROUNDS = 100 };
    char keys[4 * ROUNDS + 2] = "";
    for (int i = 0; i <= 4 * ROUNDS; i++)
        keys[i] = "dwsa"[i % 4];
    pty *t = player_start(crossing, (pty_options){0});
    ck_assert_int_lt(frames_of(t, keys), ROUNDS / 2);
    ASSERT_STATUS(t, "X:1 Y:1 Z:1  Facing:east  Top:up  Steps:200");
    pty_close(t);
}
END_TEST

START_TEST(the_frames_of_a_step_send_the_panels_once)
{
    tally counts[2];
    for (int moving = 0; moving < 2; moving++) {
        const char *const *args = PTY_LIST("--animation", moving ? "on" : "off");
        pty *t = player_start(crossing, (pty_options){.args = args, .cols = 160, .rows = 48});
        const size_t before = pty_status(t).bytes;
        pty_keys(t, "w");
        counts[moving] = tally_since(t, before, 160, 48);
        pty_close(t);
    }
    ck_assert_int_gt(counts[1].frames, counts[0].frames);
    ck_assert_int_gt(counts[0].panel_glyphs, 0);
    ck_assert_int_eq(counts[1].panel_glyphs, counts[0].panel_glyphs);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("frames", a_move_never_clears_the_screen_and_a_key_that_does_nothing_sends_nothing,
                 a_burst_of_keys_loses_none_and_builds_no_backlog,
                 the_frames_of_a_step_send_the_panels_once);
    suite_add_loop(suite, a_move_has_frames_between_and_ends_as_it_would_without_them,
                   COUNT_OF(moves));
    return suite;
}
