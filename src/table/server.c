#include "table/server.h"

#include "table/admission.h"
#include "table/identity.h"
#include "table/rate_limit.h"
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
    PEERS_PER_USER = 6 /* the host's own user is not limited, since all guests share it */
};

void server_init(table *self, const table_kind *kind, engine *game)
{
    *self = (table){.kind = kind,
                    .game = game,
                    .seats = engine_seating(game),
                    .listener = -1,
                    .last_id = MAX_SEATS,
                    .now = term_now(),
                    .closes_at = term_now() + WAIT_FOR_HOST_MS};
    for (int i = 0; i < MAX_SEATS; i++)
        self->marks[i] = MEIRO_NO_CELL;
    if (engine_autosave(game)->open)
        admission_begin_game(self, true);
}

static void forget_peer(table *self, int index)
{
    peer *gone = self->peers[index];
    channel_flush(&gone->link);
    channel_close(&gone->link);
    stream_writer_free(&gone->stream);
    free(gone);
    for (self->peer_count--; index < self->peer_count; index++)
        self->peers[index] = self->peers[index + 1];
}

/* A full table drops its oldest connection that has no seat, so a player can always return. */
static bool make_room(table *self, uint32_t user)
{
    int of_user = 0, oldest = -1;
    for (int i = 0; i < self->peer_count; i++)
        of_user += self->peers[i]->who.user == user;
    const bool user_is_full = of_user >= PEERS_PER_USER && user != geteuid();
    if (!user_is_full && self->peer_count < TABLE_MAX_PEERS)
        return true;
    for (int i = 0; i < self->peer_count; i++) {
        const peer *each = self->peers[i];
        if (each->seat == NO_SEAT && (!user_is_full || each->who.user == user) &&
            (oldest < 0 ||
             (self->peers[oldest]->stage == PEER_INSIDE && each->stage != PEER_INSIDE)))
            oldest = i;
    }
    if (oldest < 0)
        return false;
    admission_dismiss(self, self->peers[oldest], "the table is too crowded");
    forget_peer(self, oldest);
    return true;
}

void server_add_peer(table *self, int socket, uint32_t user)
{
    peer *added = make_room(self, user) ? calloc(1, sizeof *added) : NULL;
    if (!added) {
        close(socket);
        return;
    }
    added->link = (channel){.socket = socket, .longest = LONGEST_REQUEST};
    added->id = ++self->last_id;
    added->who.user = user;
    added->seat = NO_SEAT;
    self->peers[self->peer_count++] = added;
}

static void accept_peer(table *self)
{
    rate_limit_charge(&self->accept_clock, self->now, ACCEPT_COST_MS);
    const int socket = accept(self->listener, NULL, NULL);
    uint32_t user;
    if (socket >= 0 && fcntl(socket, F_SETFL, O_NONBLOCK) == 0 && identity_of_peer(socket, &user))
        server_add_peer(self, socket, user);
    else if (socket >= 0)
        close(socket);
}

static void stop_listening(table *self)
{
    if (self->listener < 0)
        return;
    unlink(self->socket_path);
    close(self->listener);
    self->listener = -1;
}

static bool has_players(const table *self)
{
    for (int i = 0; i < self->seats->count; i++)
        if (table_peer_in(self, i))
            return true;
    return false;
}

/* When the table is to give a command of its own, or NEVER. */
static int64_t command_due(const table *self, game_command *order)
{
    if (self->phase != PHASE_PLAYING || !self->kind->due || !has_players(self) ||
        engine_status(self->game) != GAME_PLAYING)
        return NEVER;
    unsigned away = 0;
    for (int i = 0; i < self->seats->count; i++)
        away |= (unsigned)!table_peer_in(self, i) << i;
    const int pause = self->kind->due(engine_view(self->game, HOST_SEAT), away, order);
    return pause == NOTHING_DUE ? NEVER : self->last_move + pause;
}

static void count_down(table *self)
{
    self->next_tick = self->now + TICK_MS;
    reports_roster_changed(self);
    if (self->seats->count < self->kind->least) {
        self->phase = PHASE_LOBBY;
    } else if (--self->countdown == 0) {
        admission_begin_game(self, false);
        autosave_begin(engine_autosave(self->game));
    }
}

static void commit(table *self)
{
    const autosave *saving = engine_autosave(self->game);
    const bool had_file = saving->save && *save_path(saving->save);
    engine_commit(self->game, NULL);
    peer *owner = table_peer_in(self, HOST_SEAT);
    if (!had_file && saving->save && *save_path(saving->save) && owner)
        message_send_text(&owner->link, REPORT_SAVE, save_path(saving->save));
    if (strcmp(self->trouble.cause, saving->trouble.cause) != 0) {
        self->trouble = saving->trouble;
        reports_roster_changed(self);
    }
    if (self->phase == PHASE_PLAYING && engine_status(self->game) != GAME_PLAYING) {
        self->phase = PHASE_OVER;
        stop_listening(self);
        reports_roster_changed(self);
    }
}

static int64_t earlier(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

/* Fills in what to wait for: a row for each peer, and then the listener's. Returns until when. */
static int64_t plan_wait(const table *self, struct pollfd *rows)
{
    int64_t until = command_due(self, &(game_command){0});
    if (self->phase == PHASE_COUNTDOWN)
        until = earlier(until, self->next_tick);
    if (!has_players(self))
        until = earlier(until, self->closes_at);
    for (int i = 0; i < self->peer_count; i++) {
        const peer *each = self->peers[i];
        const bool paused = self->now < requests_paused_until(each);
        if (paused)
            until = earlier(until, requests_paused_until(each));
        rows[i] = (struct pollfd){each->link.socket, 0, 0};
        rows[i].events = (short)((paused || reports_stalled(each) ? 0 : POLLIN) |
                                 (channel_backlog(&each->link) ? POLLOUT : 0));
    }
    const int64_t accept_from = rate_limit_ends(self->accept_clock, ACCEPT_BURST_MS);
    rows[self->peer_count] =
        (struct pollfd){self->now < accept_from ? -1 : self->listener, POLLIN, 0};
    return self->now < accept_from ? earlier(until, accept_from) : until;
}

static void read_peer(table *self, peer *sender, struct pollfd row)
{
    decoder message;
    meiro_error error;
    if (sender->stage == PEER_LEAVING || !(row.revents & ~POLLOUT))
        return;
    sender->link.broken |= !(row.events & POLLIN);
    if (channel_receive(&sender->link, &message, &error)) {
        requests_serve(self, sender, &message);
        channel_next(&sender->link);
    }
}

static void send_to(table *self, peer *reader)
{
    if (reports_stalled(reader))
        channel_flush(&reader->link);
    reports_catch_up(self, reader);
    channel_flush(&reader->link);
    reader->has_moved = false;
}

/* One who has moved has the most to draw, and would hold up the others on a busy processor. */
static void send_all(table *self)
{
    for (int i = 0; i < self->peer_count; i++)
        if (!self->peers[i]->has_moved)
            send_to(self, self->peers[i]);
    for (int i = 0; i < self->peer_count; i++)
        if (self->peers[i]->has_moved)
            send_to(self, self->peers[i]);
}

bool server_turn(table *self, bool may_sleep)
{
    struct pollfd rows[TABLE_MAX_PEERS + 1];
    const int count = self->peer_count;
    const int64_t until = plan_wait(self, rows), left = until - term_now();
    poll(rows, (nfds_t)count + 1, !may_sleep || left < 0 ? 0 : until == NEVER ? -1 : (int)left);
    self->now = term_now();
    for (int i = 0; i < count; i++)
        read_peer(self, self->peers[i], rows[i]);
    for (int i = 0; i < count; i++)
        if (self->peers[i]->link.broken && self->peers[i]->stage != PEER_LEAVING)
            admission_dismiss(self, self->peers[i], NULL);
    game_command order;
    if (self->phase == PHASE_COUNTDOWN && self->now >= self->next_tick)
        count_down(self);
    else if (self->now >= command_due(self, &order))
        requests_play(self, HOST_SEAT, order, NULL, &(meiro_error){0});

    commit(self);
    send_all(self);
    if (!has_players(self) && self->now >= self->closes_at)
        return false;
    for (int i = count; i-- > 0;)
        if (self->peers[i]->stage == PEER_LEAVING)
            forget_peer(self, i);
    if (rows[count].revents && self->listener >= 0)
        accept_peer(self);
    return true;
}

void server_close(table *self)
{
    stop_listening(self);
    engine_free(self->game);
    while (self->peer_count > 0) {
        message_send_text(&self->peers[0]->link, REPORT_GOODBYE,
                          "the last player has left, so the table is closed");
        forget_peer(self, 0);
    }
}
