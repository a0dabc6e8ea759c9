#include "table/reports.h"

#include <stdarg.h>

enum { LONG_BACKLOG = 16 << 10 };

bool reports_stalled(const peer *reader)
{
    return channel_backlog(&reader->link) > LONG_BACKLOG;
}

void reports_roster_changed(table *self)
{
    for (int i = 0; i < self->peer_count; i++)
        self->peers[i]->needs_roster = true;
}

void reports_notice(table *self, const char *format, ...)
{
    phrase line;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line.text, sizeof line.text, format, arguments);
    va_end(arguments);
    for (int i = 0; i < self->peer_count; i++)
        if (self->peers[i]->stage == PEER_INSIDE && !reports_stalled(self->peers[i]))
            message_send_text(&self->peers[i]->link, REPORT_NOTICE, line.text);
}

static void list_members(const table *self, const peer *reader, roster *company)
{
    for (int i = 0; i < self->seats->count; i++) {
        const peer *owner = table_peer_in(self, i);
        const member_role present = owner ? ROLE_PLAYER : ROLE_AWAY;
        /* In the lobby the seats move up when one is freed, so a seat's number names nobody. */
        company->members[company->count++] =
            (member){owner && !table_has_begun(self) ? owner->id : (uint32_t)i,
                     self->seats->seats[i].removed ? ROLE_REMOVED : present,
                     seating_name(self->seats, i), self->marks[i]};
    }
    company->seats = company->count;
    for (int i = 0; i < self->peer_count; i++) {
        const peer *other = self->peers[i];
        member who = {other->id, ROLE_SPECTATOR, {""}, MEIRO_NO_CELL};
        snprintf(who.name.text, sizeof who.name.text, "%s", other->who.name);
        if (other->stage == PEER_KNOCKING && reader->seat == HOST_SEAT)
            who.role = other->wish == WISH_WATCH ? ROLE_ASKS_TO_WATCH : ROLE_ASKS_TO_PLAY;
        else if (other->stage != PEER_INSIDE || other->seat != NO_SEAT)
            continue;
        company->members[company->count++] = who;
    }
}

static void send_roster(const table *self, peer *reader)
{
    roster company = {.game = table_kind_index(self->kind), .own = NO_SEAT};
    if (reader->stage == PEER_INSIDE) {
        company = (roster){.game = company.game,
                           .phase = self->phase,
                           .countdown = self->countdown,
                           .admitted = true,
                           .open = self->seats->open,
                           .may_end = table_seat_may_end(self, reader->seat),
                           .own = reader->seat,
                           .shown = reader->shown,
                           .trouble = self->trouble};
        list_members(self, reader, &company);
    }
    roster_write(&reader->link, &company);
    reader->needs_roster = false;
}

static void send_ending(const table *self, peer *reader)
{
    const game_ending words = engine_ending(self->game);
    encoder *out = channel_begin(&reader->link, REPORT_ENDING);
    encode_text(out, words.title.text, sizeof words.title.text);
    encode_text(out, words.text.text, sizeof words.text.text);
    encode_text(out, words.numbers.text, sizeof words.numbers.text);
    channel_end(&reader->link);
    reader->knows_ending = true;
}

static void clear_marks_of_other_maze(table *self, int maze_number)
{
    if (maze_number == self->marks_maze)
        return;
    self->marks_maze = maze_number;
    for (int i = 0; i < MAX_SEATS; i++)
        self->marks[i] = MEIRO_NO_CELL;
    reports_roster_changed(self);
}

static void send_frame(table *self, peer *reader, bool with_events, bool answer)
{
    if (reader->needs_roster)
        send_roster(self, reader);
    if (engine_status(self->game) != GAME_PLAYING && !reader->knows_ending)
        send_ending(self, reader);
    stream_write(&reader->stream, &reader->link, self->kind, self->game, reader->shown, with_events,
                 answer);
    reader->needs_frame = false;
    clear_marks_of_other_maze(self, reader->stream.maze_number);
}

void reports_follow_next(const table *self, peer *reader)
{
    const seating *all = self->seats;
    for (int step = 1; step < all->count; step++) {
        const int next = (reader->shown + step) % all->count;
        if (!all->seats[next].removed) {
            reader->shown = next;
            stream_writer_free(&reader->stream);
            reader->needs_roster = reader->needs_frame = true;
            return;
        }
    }
}

void reports_change(table *self, const peer *asker)
{
    for (int i = 0; i < self->peer_count; i++) {
        peer *reader = self->peers[i];
        if (reader->stage != PEER_INSIDE)
            continue;
        if (reader == asker || !reports_stalled(reader))
            send_frame(self, reader, true, reader == asker);
        else
            reader->needs_frame = true;
    }
}

void reports_catch_up(table *self, peer *reader)
{
    if (reports_stalled(reader) || (reader->stage != PEER_KNOCKING && reader->stage != PEER_INSIDE))
        return;
    if (reader->needs_frame && reader->stage == PEER_INSIDE && table_has_begun(self))
        send_frame(self, reader, false, false);
    if (reader->needs_roster)
        send_roster(self, reader);
}
