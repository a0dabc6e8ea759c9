/*
 * A target of `make fuzz`: the messages of a table, in both directions. The first byte chooses the
 * game, and whether it has begun. Each piece after that is a byte that says who sends it to whom,
 * a byte of length, and the message. Whatever a client accepts must be fit to draw.
 */
#include "fuzz/fuzz.h"
#include "game/quest/forecast.h"
#include "support/local_table.h"
#include "ui/diamond/play.h"
#include "ui/quest/painter.h"
#include "ui/table/bar.h"
#include "ui/table/race.h"

#include <sys/socket.h>
#include <unistd.h>

enum { CLIENTS = 3, TO_CLIENT = 4, UNFRAMED = 8, BEGUN = 1, OPEN = 2, OTHER_USER = 60000 };

static table host;
static visit visits[CLIENTS];
static ui app;

static void draw(visit *here)
{
    static const hint no_hints[] = {{{0}, NULL}};
    static maze_display shown;
    const game_view *view = visit_view(here);
    REQUIRE(canvas_reset(&app.page, 60, 20));
    app.zone_count = 0;
    app.table = here;
    table_bar.draw(&app, here, (rect){0, 18, 60, 2}, true);
    if (!view->type)
        return;
    for (int i = 0; i < here->remote.events->count; i++)
        view->type->event_text(view, here->remote.events, i);
    const bool is_quest = here->client.kind == &table_quest;
    for (quest_verb verb = QUEST_DROP; is_quest && verb <= QUEST_TIP; verb++) {
        static quest_forecast after;
        static quest_events events;
        forecast_action(&after, &view->quest, (quest_command){.verb = verb}, &events);
    }
    board_display board;
    screen own;
    if (view->maze) {
        shown = (maze_display){&app, is_quest ? &quest_painter : &race_painter, view,
                               here->remote.events, no_hints};
        own = display_screen(&shown);
    } else {
        board = diamond_display(&app, view);
        own = board_display_screen(&board);
    }
    own.draw(&app, own.state);
}

static void send_piece(int socket, unsigned route, const uint8_t *bytes, size_t length)
{
    if (!(route & UNFRAMED))
        send(socket, (uint8_t[]){(uint8_t)length, 0, 0, 0}, 4, MSG_NOSIGNAL);
    send(socket, bytes, length, MSG_NOSIGNAL);
}

static void deliver(unsigned route, const uint8_t *bytes, size_t length)
{
    const int index = (int)(route % TO_CLIENT % CLIENTS);
    visit *here = &visits[index];
    if (here->client.link.socket < 0)
        return;
    if (!(route & TO_CLIENT))
        send_piece(here->client.link.socket, route, bytes, length);
    for (int i = 0; route & TO_CLIENT && i < host.peer_count; i++)
        if (host.peers[i]->id == (uint32_t)(MAX_SEATS + 1 + index))
            send_piece(host.peers[i]->link.socket, route, bytes, length);
    const client_news news = local_table_read(&host, &here->client);
    if (news >= NEWS_DROPPED)
        channel_close(&here->client.link);
    else if (route & TO_CLIENT)
        draw(here);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    const table_kind *kind = length > 0 ? table_kind_at(bytes[0] >> 2 & 3) : NULL;
    if (!kind)
        return 0;
    /* With no folder for it, the table plays on without a save. */
    unsetenv("HOME");
    unsetenv("XDG_STATE_HOME");
    unsetenv("XDG_DATA_HOME");
    app.look = settings_default();
    app.table_hooks = &table_bar;
    local_table_open(&host, kind, (meiro_point){3, 2, 2}, bytes[0] & (OPEN | BEGUN));
    for (int i = 0; i < CLIENTS; i++) {
        visit_init(&visits[i], &app, "", WISH_PLAY, QUEST_NOTHING);
        local_table_join(&host, &visits[i].client, i == 0 ? geteuid() : OTHER_USER,
                         i == CLIENTS - 1 ? WISH_WATCH : WISH_PLAY);
    }
    if (bytes[0] & BEGUN)
        client_send(&visits[0].client, REQUEST_START);
    for (size_t at = 1; at + 2 <= length && at + 2 + bytes[at + 1] <= length;
         at += 2 + (size_t)bytes[at + 1]) {
        local_table_run(&host);
        deliver(bytes[at], bytes + at + 2, bytes[at + 1]);
    }
    server_close(&host);
    for (int i = 0; i < CLIENTS; i++)
        client_free(&visits[i].client);
    return 0;
}
