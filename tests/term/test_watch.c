/* ui_next serves other descriptors beneath a dialog. */
#include "support/player.h"
#include "support/suite.h"
#include "ui/widget/dialog.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static int channel, writer;
static char heard[32] = "heard:";

static bool read_channel(ui *app, void *context)
{
    (void)context;
    if (read(channel, heard + strlen(heard), 1) == 1)
        return false;
    ui_unwatch(app, channel);
    return true;
}

static void draw(ui *app, void *state)
{
    canvas_print(&app->page, 0, 0, INK_PLAIN, "%s", (const char *)state);
}

static bool read_for_ever(ui *app, void *context)
{
    (void)app, (void)context;
    return false;
}

/* Returns the kind of the input that follows the dialog. */
static int serve(bool flooded)
{
    static ui app;
    const screen under = {ON_MENU, draw, heard, NULL, NULL};
    const char *home = getenv("HOME");
    if (!home || chdir(home) != 0 || mkfifo("fifo", 0600) != 0)
        return 99;
    channel = open("fifo", O_RDONLY | O_NONBLOCK);
    app.config.settings = settings_default();
    bindings_default(&app.config.bindings);
    if (!ui_open(&app, false, &(meiro_error){0}) || !ui_watch(&app, channel, read_channel, NULL) ||
        (flooded && !ui_watch(&app, open("/dev/zero", O_RDONLY), read_for_ever, NULL)))
        return 99;
    dialog_tell(&app, &under, "A dialog", "It stays open.");
    const input got = ui_next(&app, &under, flooded ? 20 : TERM_FOREVER);
    ui_close(&app);
    return (int)got.kind;
}

static int serve_quietly(void)
{
    return serve(false);
}

static int serve_a_flood(void)
{
    return serve(true);
}

static pty *start(int (*function)(void))
{
    pty *t = pty_start((pty_options){.function = function});
    pty_expect(t, "It stays open.");
    ck_assert_int_eq(chdir(pty_home(t)), 0);
    writer = open("fifo", O_WRONLY);
    ck_assert_int_eq(write(writer, "abc", 3), 3);
    pty_expect(t, "heard:abc");
    return t;
}

START_TEST(a_descriptor_is_served_beneath_a_dialog)
{
    pty *t = pty_idle(start(serve_quietly));
    ASSERT_SHOWS(t, "It stays open.");
    pty_keys(t, "\r");
    ASSERT_HIDES(t, "It stays open.");
    close(writer);
    ck_assert_int_eq(pty_wait(t), INPUT_SERVED);
    pty_close(t);
}

START_TEST(a_flood_starves_no_descriptor_key_or_time_limit)
{
    pty *t = start(serve_a_flood);
    ck_assert_int_eq(pty_leave(t, "\r"), INPUT_TIME);
    pty_close(t);
}

Suite *test_suite(void)
{
    return SUITE_OF("watch", a_descriptor_is_served_beneath_a_dialog,
                    a_flood_starves_no_descriptor_key_or_time_limit);
}
