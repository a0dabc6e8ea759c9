#include "table/server.h"

#include "table/admission.h"
#include "table/identity.h"
#include "table/reports.h"
#include "table/requests.h"
#include "term/clock.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    TICK_MS = 700,
    WAIT_FOR_HOST_MS = 10 * 1000,
    ACCEPT_COST_MS = 2,
    ACCEPT_BURST_MS = 1000,
    PEERS_PER_USER = 6 /* but for the host's own, whom all guests share */
};

void server_init(table *host, const table_kind *kind, engine *game)
{
    *host = (table){.kind = kind,
                    .game = game,
                    .seats = engine_seating(game),
                    .listener = -1,
                    .last_id = MAX_SEATS,
                    .now = term_now(),
                    .closes_at = term_now() + WAIT_FOR_HOST_MS};
    for (int i = 0; i < MAX_SEATS; i++)
        host->marks[i] = MEIRO_NO_CELL;
    if (engine_autosave(game)->open)
        admission_begin_game(host, true);
}

static void forget_peer(table *host, int index)
{
    peer *gone = host->peers[index];
    channel_flush(&gone->link);
    channel_close(&gone->link);
    stream_writer_free(&gone->stream);
    free(gone);
    for (host->peer_count--; index < host->peer_count; index++)
        host->peers[index] = host->peers[index + 1];
}

/* A full table drops its oldest connection that has no seat, so a player can always return. */
static bool make_room(table *host, uint32_t user)
{
    int of_user = 0, oldest = -1;
    for (int i = 0; i < host->peer_count; i++)
        of_user += host->peers[i]->who.user == user;
    const bool user_is_full = of_user >= PEERS_PER_USER && user != geteuid();
    if (!user_is_full && host->peer_count < TABLE_MAX_PEERS)
        return true;
    for (int i = 0; i < host->peer_count; i++) {
        const peer *each = host->peers[i];
        if (each->seat == NO_SEAT && (!user_is_full || each->who.user == user) &&
            (oldest < 0 ||
             (host->peers[oldest]->stage == PEER_INSIDE && each->stage != PEER_INSIDE)))
            oldest = i;
    }
    if (oldest < 0)
        return false;
    admission_dismiss(host, host->peers[oldest], "the table is too crowded");
    forget_peer(host, oldest);
    return true;
}

void server_add_peer(table *host, int socket, uint32_t user)
{
    peer *added = make_room(host, user) ? calloc(1, sizeof *added) : NULL;
    if (!added) {
        close(socket);
        return;
    }
    added->link = (channel){.socket = socket, .longest = LONGEST_REQUEST};
    added->id = ++host->last_id;
    added->who.user = user;
    added->seat = NO_SEAT;
    host->peers[host->peer_count++] = added;
}

static void accept_peer(table *host)
{
    rate_limit_charge(&host->accept_clock, host->now, ACCEPT_COST_MS);
    const int socket = accept(host->listener, NULL, NULL);
    uint32_t user;
    if (socket >= 0 && fcntl(socket, F_SETFL, O_NONBLOCK) == 0 && identity_of_peer(socket, &user))
        server_add_peer(host, socket, user);
    else if (socket >= 0)
        close(socket);
}

static void stop_listening(table *host)
{
    if (host->listener < 0)
        return;
    unlink(host->socket_path);
    close(host->listener);
    host->listener = -1;
}

static bool has_players(const table *host)
{
    for (int i = 0; i < host->seats->count; i++)
        if (table_peer_in(host, i))
            return true;
    return false;
}

/* When the table is to give a command of its own, or NEVER. */
static int64_t command_due(const table *host, game_command *order)
{
    if (host->phase != PHASE_PLAYING || !host->kind->due || !has_players(host) ||
        engine_status(host->game) != GAME_PLAYING)
        return NEVER;
    unsigned away = 0;
    for (int i = 0; i < host->seats->count; i++)
        away |= (unsigned)!table_peer_in(host, i) << i;
    const int pause = host->kind->due(engine_view(host->game, HOST_SEAT), away, order);
    return pause == NOTHING_DUE ? NEVER : host->last_move + pause;
}

static void count_down(table *host)
{
    host->next_tick = host->now + TICK_MS;
    reports_roster_changed(host);
    if (host->seats->count < host->kind->least) {
        host->phase = PHASE_LOBBY;
    } else if (--host->countdown == 0) {
        admission_begin_game(host, false);
        autosave_begin(engine_autosave(host->game));
    }
}

static void commit(table *host)
{
    const autosave *saving = engine_autosave(host->game);
    const bool had_file = saving->save && *save_path(saving->save);
    engine_commit(host->game, NULL);
    peer *owner = table_peer_in(host, HOST_SEAT);
    if (!had_file && saving->save && *save_path(saving->save) && owner)
        message_send_text(&owner->link, REPORT_SAVE, save_path(saving->save));
    if (strcmp(host->trouble.cause, saving->trouble.cause) != 0) {
        host->trouble = saving->trouble;
        reports_roster_changed(host);
    }
    if (host->phase == PHASE_PLAYING && engine_status(host->game) != GAME_PLAYING) {
        host->phase = PHASE_OVER;
        stop_listening(host);
        reports_roster_changed(host);
    }
}

static int64_t earlier(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

/* Fills in what to wait for: a row for each peer, and then the listener's. Returns until when. */
static int64_t plan_wait(const table *host, struct pollfd *rows)
{
    int64_t until = command_due(host, &(game_command){0});
    if (host->phase == PHASE_COUNTDOWN)
        until = earlier(until, host->next_tick);
    if (!has_players(host))
        until = earlier(until, host->closes_at);
    for (int i = 0; i < host->peer_count; i++) {
        const peer *each = host->peers[i];
        const bool paused = host->now < requests_paused_until(each);
        if (paused)
            until = earlier(until, requests_paused_until(each));
        rows[i] = (struct pollfd){each->link.socket, 0, 0};
        rows[i].events = (short)((paused || reports_stalled(each) ? 0 : POLLIN) |
                                 (channel_backlog(&each->link) ? POLLOUT : 0));
    }
    const int64_t accept_from = rate_limit_ends(host->accept_clock, ACCEPT_BURST_MS);
    rows[host->peer_count] =
        (struct pollfd){host->now < accept_from ? -1 : host->listener, POLLIN, 0};
    return host->now < accept_from ? earlier(until, accept_from) : until;
}

static void read_peer(table *host, peer *sender, struct pollfd row)
{
    decoder message;
    meiro_error error;
    if (sender->stage == PEER_LEAVING || !(row.revents & ~POLLOUT))
        return;
    sender->link.broken |= !(row.events & POLLIN);
    if (channel_receive(&sender->link, &message, &error)) {
        requests_serve(host, sender, &message);
        channel_next(&sender->link);
    }
}

static void send_all(table *host)
{
    for (int i = 0; i < host->peer_count; i++) {
        peer *each = host->peers[i];
        if (reports_stalled(each))
            channel_flush(&each->link);
        reports_catch_up(host, each);
        channel_flush(&each->link);
    }
}

bool server_turn(table *host, bool may_sleep)
{
    struct pollfd rows[TABLE_MAX_PEERS + 1];
    const int count = host->peer_count;
    const int64_t until = plan_wait(host, rows), left = until - term_now();
    poll(rows, (nfds_t)count + 1, !may_sleep || left < 0 ? 0 : until == NEVER ? -1 : (int)left);
    host->now = term_now();
    for (int i = 0; i < count; i++)
        read_peer(host, host->peers[i], rows[i]);
    for (int i = 0; i < count; i++)
        if (host->peers[i]->link.broken && host->peers[i]->stage != PEER_LEAVING)
            admission_dismiss(host, host->peers[i], NULL);
    game_command order;
    if (host->phase == PHASE_COUNTDOWN && host->now >= host->next_tick)
        count_down(host);
    else if (host->now >= command_due(host, &order))
        requests_play(host, HOST_SEAT, order, NULL, &(meiro_error){0});

    commit(host);
    send_all(host);
    if (!has_players(host) && host->now >= host->closes_at)
        return false;
    for (int i = count; i-- > 0;)
        if (host->peers[i]->stage == PEER_LEAVING)
            forget_peer(host, i);
    if (rows[count].revents && host->listener >= 0)
        accept_peer(host);
    return true;
}

void server_close(table *host)
{
    stop_listening(host);
    engine_free(host->game);
    while (host->peer_count > 0) {
        message_send_text(&host->peers[0]->link, REPORT_GOODBYE,
                          "the last player has left, so the table is closed");
        forget_peer(host, 0);
    }
}
