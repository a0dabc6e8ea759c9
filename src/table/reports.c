#include "table/reports.h"

#include <stdarg.h>

enum { LONG_BACKLOG = 16 << 10 };

bool reports_stalled(const peer *reader)
{
    return channel_backlog(&reader->link) > LONG_BACKLOG;
}

void reports_roster_changed(table *host)
{
    for (int i = 0; i < host->peer_count; i++)
        host->peers[i]->needs_roster = true;
}

void reports_notice(table *host, const char *format, ...)
{
    phrase line;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line.text, sizeof line.text, format, arguments);
    va_end(arguments);
    for (int i = 0; i < host->peer_count; i++)
        if (host->peers[i]->stage == PEER_INSIDE && !reports_stalled(host->peers[i]))
            message_send_text(&host->peers[i]->link, REPORT_NOTICE, line.text);
}

static void list_members(const table *host, const peer *reader, roster *company)
{
    for (int i = 0; i < host->seats->count; i++) {
        const member_role present = table_peer_in(host, i) ? ROLE_PLAYER : ROLE_AWAY;
        const peer *owner = table_peer_in(host, i);
        /* In the lobby the seats move up when one is freed, so a seat's number names nobody. */
        company->members[company->count++] =
            (member){owner && !table_has_begun(host) ? owner->id : (uint32_t)i,
                     host->seats->seats[i].removed ? ROLE_REMOVED : present,
                     seating_name(host->seats, i), host->marks[i]};
    }
    company->seats = company->count;
    for (int i = 0; i < host->peer_count; i++) {
        const peer *other = host->peers[i];
        member who = {other->id, ROLE_SPECTATOR, {""}, MEIRO_NO_CELL};
        snprintf(who.name.text, sizeof who.name.text, "%s", other->who.name);
        if (other->stage == PEER_KNOCKING && reader->seat == HOST_SEAT)
            who.role = other->wish == WISH_WATCH ? ROLE_ASKS_TO_WATCH : ROLE_ASKS_TO_PLAY;
        else if (other->stage != PEER_INSIDE || other->seat != NO_SEAT)
            continue;
        company->members[company->count++] = who;
    }
}

static void send_roster(const table *host, peer *reader)
{
    roster company = {.game = table_kind_index(host->kind), .own = NO_SEAT};
    if (reader->stage == PEER_INSIDE) {
        company = (roster){.game = company.game,
                           .phase = host->phase,
                           .countdown = host->countdown,
                           .admitted = true,
                           .open = host->seats->open,
                           .own = reader->seat,
                           .shown = reader->shown,
                           .trouble = host->trouble};
        list_members(host, reader, &company);
    }
    roster_write(&reader->link, &company);
    reader->needs_roster = false;
}

static void send_frame(table *host, peer *reader, bool with_events, bool answer)
{
    if (reader->needs_roster)
        send_roster(host, reader);
    if (engine_status(host->game) != GAME_PLAYING && !reader->knows_ending) {
        const game_ending words = engine_ending(host->game);
        encoder *out = channel_begin(&reader->link, REPORT_ENDING);
        encode_text(out, words.title.text, sizeof words.title.text);
        encode_text(out, words.text.text, sizeof words.text.text);
        encode_text(out, words.numbers.text, sizeof words.numbers.text);
        channel_end(&reader->link);
        reader->knows_ending = true;
    }
    stream_write(&reader->stream, &reader->link, host->kind, host->game, reader->shown, with_events,
                 answer);
    reader->needs_frame = false;
    if (reader->stream.maze_number != host->marks_maze) {
        host->marks_maze = reader->stream.maze_number;
        for (int i = 0; i < MAX_SEATS; i++)
            host->marks[i] = MEIRO_NO_CELL;
        reports_roster_changed(host);
    }
}

void reports_change(table *host, const peer *asker)
{
    for (int i = 0; i < host->peer_count; i++) {
        peer *reader = host->peers[i];
        if (reader->stage != PEER_INSIDE)
            continue;
        if (reader == asker || !reports_stalled(reader))
            send_frame(host, reader, true, reader == asker);
        else
            reader->needs_frame = true;
    }
}

void reports_catch_up(table *host, peer *reader)
{
    if (reports_stalled(reader) || (reader->stage != PEER_KNOCKING && reader->stage != PEER_INSIDE))
        return;
    if (reader->needs_frame && reader->stage == PEER_INSIDE && table_has_begun(host))
        send_frame(host, reader, false, false);
    if (reader->needs_roster)
        send_roster(host, reader);
}
