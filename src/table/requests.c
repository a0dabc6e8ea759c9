#include "table/requests.h"

#include "table/admission.h"
#include "table/identity.h"
#include "table/reports.h"

#include <string.h>

enum {
    REQUEST_COST_MS = 5,
    FOLLOW_COST_MS = 250, /* since all that a player knows is sent */
    REQUEST_BURST_MS = 2000,
    CHAT_COST_MS = 1000,
    CHAT_BURST_MS = 4000,
    COUNTDOWN_FROM = 3,
    LONGEST_THOUGHT_MS = 60 * 1000 /* a longer pause is a break, and is not play time */
};

int64_t requests_paused_until(const peer *sender)
{
    return rate_limit_ends(sender->request_clock, REQUEST_BURST_MS);
}

static void greet(table *host, peer *sender, decoder *in)
{
    char name[PROTOCOL_NAME_SIZE];
    decode_text(in, name, sizeof name);
    message_send_text(&sender->link, MESSAGE_GREETING, PROTOCOL_NAME);
    if (strcmp(name, PROTOCOL_NAME) == 0)
        sender->stage = PEER_GREETED;
    else
        admission_dismiss(host, sender, NULL);
}

static void enter(table *host, peer *sender, decoder *in)
{
    char guest[PERSON_NAME_SIZE];
    sender->wish = (entry_wish)decode_number(in, WISH_WATCH, "a wish");
    decode_text(in, guest, sizeof guest);
    sender->home = (uint32_t)decode_number(in, UINT32_MAX, "a home");
    const int former_seat = (int)decode_number(in, MAX_SEATS, "a seat") - 1;
    sender->hero = (quest_kind)decode_number(in, QUEST_KINDS - 1, "a hero");
    sender->who = identity_of(sender->who.user, guest);
    if (!in->failed)
        admission_enter(host, sender, former_seat);
}

bool requests_play(table *host, int player, game_command order, const peer *asker,
                   meiro_error *error)
{
    const int64_t pause = host->now - host->last_move;
    if (!engine_do(host->game, player, order, NULL, error))
        return false;
    engine_autosave(host->game)->label.play_ms +=
        (uint64_t)(pause < LONGEST_THOUGHT_MS ? pause : LONGEST_THOUGHT_MS);
    host->last_move = host->now;
    reports_change(host, asker);
    return true;
}

static bool is_playing(const table *host, const peer *sender)
{
    return host->phase == PHASE_PLAYING && sender->seat == sender->shown &&
           !host->seats->seats[sender->seat].removed;
}

static void command(table *host, peer *sender, decoder *in)
{
    game_command order;
    meiro_error error;
    if (!table_command_read(in, host->kind, &order))
        return;
    if (!is_playing(host, sender))
        meiro_fail(&error, 0, "you are only watching");
    else if (host->kind->allows && !host->kind->allows(&order))
        meiro_fail(&error, 0, "that is not yours to do");
    else if (requests_play(host, sender->seat, order, sender, &error))
        return;
    message_send_text(&sender->link, REPORT_REFUSED, error.cause);
}

static bool may_speak(const table *host, peer *sender)
{
    if (host->now < rate_limit_ends(sender->chat_clock, CHAT_BURST_MS)) {
        message_send_text(&sender->link, REPORT_NOTICE, "Not so fast: nobody was told that.");
        return false;
    }
    rate_limit_charge(&sender->chat_clock, host->now, CHAT_COST_MS);
    return true;
}

static void chat(table *host, peer *sender, decoder *in)
{
    char text[CHAT_SIZE];
    decode_text(in, text, sizeof text);
    /* A line break would let one line of the history pass for another's. */
    for (char *each = text; *each; each++)
        if ((unsigned char)*each < ' ')
            *each = '?';
    if (!*text || !may_speak(host, sender))
        return;
    if (sender->seat == NO_SEAT)
        reports_notice(host, "%s (watching): %s", sender->who.name, text);
    else
        reports_notice(host, "%s: %s", seating_name(host->seats, sender->seat).text, text);
}

static void mark(table *host, peer *sender)
{
    if (!is_playing(host, sender) || !host->kind->type()->in_maze || !may_speak(host, sender))
        return;
    const game_view *view = engine_view(host->game, sender->seat);
    const meiro_point at = meiro_maze_point(view->maze, view->player.cell);
    host->marks[sender->seat] = view->player.cell;
    reports_roster_changed(host);
    reports_notice(host, "%s: here! (! on the map, at %d,%d,%d)",
                   seating_name(host->seats, sender->seat).text, at.x, at.y, at.z);
}

static void follow_next(table *host, peer *sender)
{
    const int own = sender->seat;
    if (host->phase != PHASE_PLAYING ||
        (own != NO_SEAT && !host->seats->seats[own].removed &&
         !(host->kind->has_finished && host->kind->has_finished(engine_view(host->game, own)))))
        return;
    rate_limit_charge(&sender->request_clock, host->now, FOLLOW_COST_MS);
    sender->shown = (sender->shown + 1) % host->seats->count;
    stream_writer_free(&sender->stream);
    sender->needs_roster = sender->needs_frame = true;
}

static void start(table *host)
{
    if (host->phase != PHASE_LOBBY || host->seats->count < host->kind->least)
        return;
    host->phase = PHASE_COUNTDOWN;
    host->countdown = COUNTDOWN_FROM + 1;
    host->next_tick = host->now;
}

static void serve_host(table *host, message_kind kind, decoder *in)
{
    const uint32_t id =
        kind == REQUEST_START ? 0 : (uint32_t)decode_number(in, UINT32_MAX, "an id");
    if (in->failed)
        return;
    if (kind == REQUEST_START)
        start(host);
    else if (kind == REQUEST_ADMIT)
        admission_admit(host, id);
    else
        admission_remove(host, id);
}

static void serve_inside(table *host, peer *sender, message_kind kind, decoder *in)
{
    switch (kind) {
    case REQUEST_COMMAND:
        command(host, sender, in);
        break;
    case REQUEST_CHAT:
        chat(host, sender, in);
        break;
    case REQUEST_MARK:
        mark(host, sender);
        break;
    case REQUEST_FOLLOW:
        follow_next(host, sender);
        break;
    case REQUEST_GIVE_UP:
        if (sender->seat != NO_SEAT)
            admission_give_up(host, sender->seat);
        break;
    default:
        if (decode_check(
                in, sender->seat == HOST_SEAT && kind >= REQUEST_START && kind <= REQUEST_REMOVE,
                "a message's kind"))
            serve_host(host, kind, in);
    }
}

void requests_serve(table *host, peer *sender, decoder *in)
{
    const message_kind kind = message_read_kind(in);
    rate_limit_charge(&sender->request_clock, host->now, REQUEST_COST_MS);
    if (kind == REQUEST_LEAVE)
        admission_dismiss(host, sender, NULL);
    else if (sender->stage == PEER_NEW && kind == MESSAGE_GREETING)
        greet(host, sender, in);
    else if (sender->stage == PEER_GREETED && kind == REQUEST_ENTER)
        enter(host, sender, in);
    else if (decode_check(in, sender->stage == PEER_INSIDE, "a message's kind"))
        serve_inside(host, sender, kind, in);
    if (in->failed)
        admission_dismiss(host, sender, "the table could not read a message from this meiro");
}
