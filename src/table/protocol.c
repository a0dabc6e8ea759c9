#include "table/protocol.h"

#include <limits.h>

void message_send(channel *link, message_kind kind)
{
    channel_begin(link, kind);
    channel_end(link);
}

void message_send_text(channel *link, message_kind kind, const char *text)
{
    encode_text(channel_begin(link, kind), text, PATH_MAX);
    channel_end(link);
}

message_kind message_read_kind(decoder *in)
{
    return (message_kind)decode_number(in, REPORT_GOODBYE, "a message's kind");
}

void roster_write(channel *link, const roster *company)
{
    encoder *out = channel_begin(link, REPORT_ROSTER);
    const int numbers[] = {company->game,     (int)company->phase, company->countdown,
                           company->admitted, company->open,       company->may_end,
                           company->own + 1,  company->shown,      company->seats,
                           company->count};
    for (size_t i = 0; i < sizeof numbers / sizeof numbers[0]; i++)
        encode_number(out, (uint64_t)numbers[i]);
    encode_text(out, company->trouble.cause, sizeof company->trouble.cause);
    for (const member *who = company->members; who < company->members + company->count; who++) {
        encode_number(out, who->id);
        encode_number(out, who->role);
        encode_text(out, who->name.text, sizeof who->name.text);
        encode_number(out, who->mark);
    }
    channel_end(link);
}

static int read_up_to(decoder *in, int most)
{
    return (int)decode_number(in, (uint64_t)most, "the roster");
}

bool roster_read(decoder *in, roster *company)
{
    roster read = {0};
    read.game = read_up_to(in, INT_MAX);
    read.phase = (table_phase)read_up_to(in, PHASE_OVER);
    read.countdown = read_up_to(in, INT_MAX);
    read.admitted = read_up_to(in, 1);
    read.open = read_up_to(in, 1);
    read.may_end = read_up_to(in, 1);
    read.own = read_up_to(in, MAX_SEATS) - 1;
    read.shown = read_up_to(in, MAX_SEATS - 1);
    read.seats = read_up_to(in, MAX_SEATS);
    read.count = read_up_to(in, MAX_SEATS + TABLE_MAX_PEERS);
    decode_text(in, read.trouble.cause, sizeof read.trouble.cause);
    for (member *who = read.members; who < read.members + read.count; who++) {
        who->id = (uint32_t)decode_number(in, UINT32_MAX, "the roster");
        who->role = (member_role)read_up_to(in, ROLE_ASKS_TO_WATCH);
        decode_text(in, who->name.text, sizeof who->name.text);
        who->mark = (meiro_cell)decode_number(in, MEIRO_NO_CELL, "the roster");
    }
    if (decode_check(in, read.seats <= read.count, "the roster"))
        *company = read;
    return !in->failed;
}
