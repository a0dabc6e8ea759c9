#include "table/client.h"

#include "store/guest.h"
#include "table/identity.h"
#include "table/meeting.h"

#include <string.h>

void client_attach(client *self, int socket, uint32_t user)
{
    const person own = identity_own();
    const bool had_seat = self->members.admitted && self->members.own != NO_SEAT &&
                          self->members.phase == PHASE_PLAYING;
    channel_close(&self->link);
    self->link = (channel){.socket = socket, .longest = LONGEST_REPORT};
    self->greeted = false;
    self->is_host = user == own.user && strcmp(self->host, own.name) == 0;
    message_send_text(&self->link, MESSAGE_GREETING, PROTOCOL_NAME);
    encoder *out = channel_begin(&self->link, REQUEST_ENTER);
    encode_number(out, had_seat ? WISH_RETURN : self->wish);
    encode_text(out, guest_name() ? guest_name() : "", PERSON_NAME_SIZE);
    encode_number(out, identity_home());
    encode_number(out, had_seat ? (uint64_t)self->members.own + 1 : 0);
    encode_number(out, self->hero);
    channel_end(&self->link);
    channel_flush(&self->link);
}

bool client_connect(client *self)
{
    uint32_t user;
    const int socket = meeting_connect(self->host, &user);
    if (socket >= 0)
        client_attach(self, socket, user);
    return socket >= 0;
}

static client_news read_greeting(client *self, decoder *in)
{
    char name[PROTOCOL_NAME_SIZE];
    decode_text(in, name, sizeof name);
    self->greeted = strcmp(name, PROTOCOL_NAME) == 0;
    if (self->greeted)
        return NEWS_OTHER;
    meiro_fail(&self->why, 0, "%s's table runs %s, and this is %s", self->host, name,
               PROTOCOL_NAME);
    return NEWS_ENDED;
}

static client_news read_roster(client *self, decoder *in)
{
    roster company;
    if (!roster_read(in, &company) || !decode_check(in, table_kind_at(company.game), "the game"))
        return NEWS_ENDED;
    if (self->kind && self->kind != table_kind_at(company.game)) {
        meiro_fail(&self->why, 0, "%s hosts another game now", self->host);
        return NEWS_ENDED;
    }
    self->kind = table_kind_at(company.game);
    self->members = company;
    return NEWS_OTHER;
}

static client_news read_frame(client *self, decoder *in, bool may_be_fresh)
{
    const frame_flags flags = (frame_flags)decode_number(in, FRAME_FRESH | FRAME_ANSWER, "a frame");
    if (!decode_check(in, self->kind, "the order of the messages"))
        return NEWS_ENDED;
    if (flags & FRAME_FRESH && !may_be_fresh)
        return NEWS_FRESH;
    stream_read(&self->stream, in, self->kind, flags);
    return flags & FRAME_ANSWER ? NEWS_ANSWER : NEWS_FRAME;
}

static client_news read_report(client *self, decoder *in, bool may_be_fresh)
{
    const message_kind kind = message_read_kind(in);
    if (!decode_check(in, self->greeted == (kind != MESSAGE_GREETING) || kind == REPORT_GOODBYE,
                      "the order of the messages"))
        return NEWS_ENDED;
    switch (kind) {
    case MESSAGE_GREETING:
        return read_greeting(self, in);
    case REPORT_ROSTER:
        return read_roster(self, in);
    case REPORT_FRAME:
        return read_frame(self, in, may_be_fresh);
    case REPORT_NOTICE:
        decode_text(in, self->notice.text, sizeof self->notice.text);
        return NEWS_NOTICE;
    case REPORT_SAVE:
        if (self->is_host)
            decode_text(in, self->save, sizeof self->save);
        return NEWS_OTHER;
    case REPORT_ENDING:
        decode_text(in, self->ending.title.text, sizeof self->ending.title.text);
        decode_text(in, self->ending.text.text, sizeof self->ending.text.text);
        decode_text(in, self->ending.numbers.text, sizeof self->ending.numbers.text);
        return NEWS_OTHER;
    case REPORT_REFUSED:
    case REPORT_GOODBYE:
        self->why = (meiro_error){0};
        decode_text(in, self->why.cause, sizeof self->why.cause);
        return kind == REPORT_REFUSED ? NEWS_REFUSAL : NEWS_ENDED;
    default:
        decode_check(in, false, "a message's kind");
        return NEWS_ENDED;
    }
}

static client_news read_message(client *self, bool may_be_fresh)
{
    decoder in;
    meiro_error fault;
    if (!channel_receive(&self->link, &in, &fault))
        return self->link.broken ? NEWS_DROPPED : NEWS_NONE;
    const client_news news = read_report(self, &in, may_be_fresh);
    if (news != NEWS_FRESH)
        channel_next(&self->link);
    if (!in.failed)
        return news;
    meiro_fail(&self->why, 0, "%s's table sent a message that cannot be read", self->host);
    return NEWS_ENDED;
}

client_news client_read(client *self)
{
    return read_message(self, false);
}

client_news client_take_fresh(client *self)
{
    return read_message(self, true);
}

/* Requests are short and few, so a socket that cannot take one belongs to a table that is stuck. */
static void flush(client *self)
{
    channel_flush(&self->link);
    self->link.broken |= channel_backlog(&self->link) > 0;
}

void client_send(client *self, message_kind kind)
{
    message_send(&self->link, kind);
    flush(self);
}

void client_send_id(client *self, message_kind kind, uint32_t id)
{
    encode_number(channel_begin(&self->link, kind), id);
    channel_end(&self->link);
    flush(self);
}

void client_send_chat(client *self, const char *text)
{
    message_send_text(&self->link, REQUEST_CHAT, text);
    flush(self);
}

void client_send_command(client *self, const game_command *order)
{
    table_command_write(channel_begin(&self->link, REQUEST_COMMAND), self->kind, order);
    channel_end(&self->link);
    flush(self);
}

void client_free(client *self)
{
    channel_close(&self->link);
    stream_reader_free(&self->stream);
}
