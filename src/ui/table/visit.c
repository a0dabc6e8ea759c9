#include "ui/table/visit.h"

#include "view/quest/companions.h"

#include <poll.h>
#include <unistd.h>

enum {
    ANSWER_LIMIT_MS = 5000, /* a table that takes longer is taken for gone */
    GOODBYE_LIMIT_MS = 500,
    POLL_MS = 50
};

static void hang_up(visit *here)
{
    ui_unwatch(here->app, here->client.link.socket);
    channel_close(&here->client.link);
}

static bool reopen(const visit *here)
{
    if (!here->app->leaving)
        here->app->leaving = UI_REOPENING;
    return true;
}

/* Returns whether the screen's loop has to know. */
static bool take_news(visit *here, client_news news, pose before)
{
    const game_view *view = visit_view(here);
    if (news == NEWS_NOTICE) {
        here->notices.fresh = false;
        message_log_add(&here->notices, here->client.notice.text);
    }
    /* When another's move ends the game, whatever is open closes, and the ending shows. */
    if ((news == NEWS_FRAME || news == NEWS_ANSWER) && view->status != GAME_PLAYING)
        return reopen(here);
    if (news == NEWS_FRAME || news == NEWS_ANSWER)
        return here->follow && here->follow(here->context, before);
    if (news < NEWS_FRESH)
        return !here->follow;
    if (news != NEWS_FRESH)
        hang_up(here);
    /* An ending stays on show after the table has closed. */
    if (news != NEWS_FRESH && view->type && view->status != GAME_PLAYING)
        return false;
    here->interruption = news;
    return reopen(here);
}

static bool read_table(ui *app, void *context)
{
    (void)app;
    visit *here = context;
    const pose before = visit_view(here)->player;
    return take_news(here, client_read(&here->client), before);
}

static void await_message(const visit *here)
{
    poll(&(struct pollfd){here->client.link.socket, POLLIN, 0}, 1, POLL_MS);
}

static bool await_answer(visit *here, const meiro_progress *progress, meiro_error *error)
{
    const int64_t began = term_now();
    for (int64_t waited = 0; !here->interruption && here->client.link.socket >= 0;
         waited = term_now() - began) {
        if (waited > POLL_MS && !meiro_progress_report(progress, "waiting for the table",
                                                       (uint64_t)waited, ANSWER_LIMIT_MS, error))
            return false;
        await_message(here);
        const pose before = visit_view(here)->player;
        const client_news news =
            waited > ANSWER_LIMIT_MS ? NEWS_DROPPED : client_read(&here->client);
        if (news == NEWS_ANSWER)
            return true;
        if (news == NEWS_REFUSAL)
            return meiro_fail(error, 0, "%s", here->client.why.cause);
        take_news(here, news, before);
    }
    *error = (meiro_error){.cancelled = true};
    return false;
}

static bool send_command(void *context, game_command order, const meiro_progress *progress,
                         meiro_error *error)
{
    visit *here = context;
    client_send_command(&here->client, &order);
    if (await_answer(here, progress, error))
        return true;
    here->client.stream.frame.events = (game_events){0};
    return false;
}

void visit_init(visit *here, ui *app, const char *host, entry_wish wish, quest_kind hero)
{
    const replay_frame *frame = &here->client.stream.frame;
    *here = (visit){.app = app,
                    .client = {.wish = wish, .hero = hero, .link.socket = -1},
                    .remote = {here, send_command, &frame->view, &frame->events}};
    snprintf(here->client.host, sizeof here->client.host, "%s", host);
}

bool visit_connect(visit *here)
{
    if (!client_connect(&here->client))
        return false;
    stream_reader_free(&here->client.stream);
    here->interruption = NEWS_NONE;
    return ui_watch(here->app, here->client.link.socket, read_table, here);
}

void visit_take_fresh(visit *here)
{
    here->interruption = NEWS_NONE;
    take_news(here, client_take_fresh(&here->client), (pose){0});
}

void visit_end(visit *here)
{
    const int socket = here->client.link.socket;
    /* After a hang-up there is no terminal, and the table is left to see a link that dropped. */
    if (socket >= 0 && isatty(STDOUT_FILENO)) {
        client_send(&here->client, REQUEST_LEAVE);
        /* If the table closes, it lets go of its save and its name before it hangs up. */
        char unread[1 << 12];
        const int64_t until = term_now() + GOODBYE_LIMIT_MS;
        while (read(socket, unread, sizeof unread) != 0 && term_now() < until)
            await_message(here);
    }
    hang_up(here);
    client_free(&here->client);
}

void visit_show_watching(const visit *here, maze_display *shown)
{
    static const hint hints[] = {{{ACTION_MAP}, "map"},   {{ACTION_SETTINGS}, "settings"},
                                 {{ACTION_MENU}, "menu"}, {{ACTION_HELP}, "help"},
                                 {{ACTION_QUIT}, "quit"}, {{0}, NULL}};
    shown->watched = true;
    shown->hints = hints;
    shown->caption = phrase_of("Watching %s", visit_name(here, here->client.members.shown));
}

ink visit_seat_ink(const table_kind *kind, int seat_index)
{
    if (kind == &table_diamond && seat_index < DIAMOND_SIDES)
        return board_ink((diamond_side)seat_index) | INK_BOLD;
    return companions_color(seat_index) | INK_BOLD;
}
