#include "table/requests.h"

#include "table/admission.h"
#include "table/identity.h"
#include "table/rate_limit.h"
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

static void greet(table *self, peer *sender, decoder *in)
{
    char name[PROTOCOL_NAME_SIZE];
    decode_text(in, name, sizeof name);
    message_send_text(&sender->link, MESSAGE_GREETING, PROTOCOL_NAME);
    if (strcmp(name, PROTOCOL_NAME) == 0)
        sender->stage = PEER_GREETED;
    else
        admission_dismiss(self, sender, NULL);
}

static void enter(table *self, peer *sender, decoder *in)
{
    char guest[PERSON_NAME_SIZE];
    sender->wish = (entry_wish)decode_number(in, WISH_WATCH, "a wish");
    decode_text(in, guest, sizeof guest);
    sender->home = (uint32_t)decode_number(in, UINT32_MAX, "a home");
    const int former_seat = (int)decode_number(in, MAX_SEATS, "a seat") - 1;
    sender->hero = (quest_kind)decode_number(in, QUEST_KINDS - 1, "a hero");
    sender->who = identity_of(sender->who.user, guest);
    if (!in->failed)
        admission_enter(self, sender, former_seat);
}

bool requests_play(table *self, int player, game_command order, const peer *asker,
                   meiro_error *error)
{
    const int64_t pause = self->now - self->last_move;
    if (!engine_do(self->game, player, order, NULL, error))
        return false;
    engine_autosave(self->game)->label.play_ms +=
        (uint64_t)(pause < LONGEST_THOUGHT_MS ? pause : LONGEST_THOUGHT_MS);
    self->last_move = self->now;
    /* Whether anyone may end the game can have changed. */
    if (table_seat_has_finished(self, player))
        reports_roster_changed(self);
    reports_change(self, asker);
    return true;
}

static bool is_playing(const table *self, const peer *sender)
{
    return self->phase == PHASE_PLAYING && sender->seat == sender->shown &&
           !self->seats->seats[sender->seat].removed;
}

static void command(table *self, peer *sender, decoder *in)
{
    game_command order;
    meiro_error error;
    if (!table_command_read(in, self->kind, &order))
        return;
    sender->has_moved = true;
    if (!is_playing(self, sender))
        meiro_fail(&error, 0, "you are only watching");
    else if (self->kind->allows && !self->kind->allows(&order))
        meiro_fail(&error, 0, "that is not yours to do");
    else if (requests_play(self, sender->seat, order, sender, &error))
        return;
    message_send_text(&sender->link, REPORT_REFUSED, error.cause);
}

static bool may_speak(const table *self, peer *sender)
{
    if (rate_limit_allows(&sender->chat_clock, self->now, CHAT_COST_MS, CHAT_BURST_MS))
        return true;
    message_send_text(&sender->link, REPORT_NOTICE, "Not so fast: nobody was told that.");
    return false;
}

static void chat(table *self, peer *sender, decoder *in)
{
    char text[CHAT_SIZE];
    decode_text(in, text, sizeof text);
    /* A line break would let one line of the history pass for another's. */
    for (char *each = text; *each; each++)
        if ((unsigned char)*each < ' ')
            *each = '?';
    if (!*text || !may_speak(self, sender))
        return;
    if (sender->seat == NO_SEAT)
        reports_notice(self, "%s (watching): %s", sender->who.name, text);
    else
        reports_notice(self, "%s: %s", seating_name(self->seats, sender->seat).text, text);
}

static void mark(table *self, peer *sender)
{
    if (!is_playing(self, sender) || !self->kind->type()->in_maze || !may_speak(self, sender))
        return;
    const game_view *view = engine_view(self->game, sender->seat);
    const meiro_point at = meiro_maze_point(view->maze, view->player.cell);
    self->marks[sender->seat] = view->player.cell;
    reports_roster_changed(self);
    reports_notice(self, "%s: here! (! on the map, at %d,%d,%d)",
                   seating_name(self->seats, sender->seat).text, at.x, at.y, at.z);
}

static void follow_next(const table *self, peer *sender)
{
    const int own = sender->seat;
    if (self->phase != PHASE_PLAYING ||
        (own != NO_SEAT && !self->seats->seats[own].removed && !table_seat_has_finished(self, own)))
        return;
    rate_limit_charge(&sender->request_clock, self->now, FOLLOW_COST_MS);
    reports_follow_next(self, sender);
}

static void start(table *self)
{
    if (self->phase != PHASE_LOBBY || self->seats->count < self->kind->least)
        return;
    self->phase = PHASE_COUNTDOWN;
    self->countdown = COUNTDOWN_FROM + 1;
    self->next_tick = self->now;
}

static void serve_host(table *self, message_kind kind, decoder *in)
{
    const uint32_t id =
        kind == REQUEST_START ? 0 : (uint32_t)decode_number(in, UINT32_MAX, "an id");
    if (in->failed)
        return;
    if (kind == REQUEST_START)
        start(self);
    else if (kind == REQUEST_ADMIT)
        admission_admit(self, id);
    else
        admission_remove(self, id);
}

static void serve_inside(table *self, peer *sender, message_kind kind, decoder *in)
{
    switch (kind) {
    case REQUEST_COMMAND:
        command(self, sender, in);
        break;
    case REQUEST_CHAT:
        chat(self, sender, in);
        break;
    case REQUEST_MARK:
        mark(self, sender);
        break;
    case REQUEST_FOLLOW:
        follow_next(self, sender);
        break;
    case REQUEST_GIVE_UP:
        admission_give_up(self, sender);
        break;
    case REQUEST_END:
        admission_end_game(self, sender);
        break;
    default:
        if (decode_check(
                in, sender->seat == HOST_SEAT && kind >= REQUEST_START && kind <= REQUEST_REMOVE,
                "a message's kind"))
            serve_host(self, kind, in);
    }
}

void requests_serve(table *self, peer *sender, decoder *in)
{
    const message_kind kind = message_read_kind(in);
    rate_limit_charge(&sender->request_clock, self->now, REQUEST_COST_MS);
    if (kind == REQUEST_LEAVE)
        admission_dismiss(self, sender, NULL);
    else if (sender->stage == PEER_NEW && kind == MESSAGE_GREETING)
        greet(self, sender, in);
    else if (sender->stage == PEER_GREETED && kind == REQUEST_ENTER)
        enter(self, sender, in);
    else if (decode_check(in, sender->stage == PEER_INSIDE, "a message's kind"))
        serve_inside(self, sender, kind, in);
    if (in->failed)
        admission_dismiss(self, sender, "the table could not read a message from this meiro");
}
