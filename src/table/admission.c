#include "table/admission.h"

#include "table/rate_limit.h"
#include "table/reports.h"

enum {
    /* For a last player whose link dropped, since only the host could resume the table. */
    WAIT_FOR_RETURN_MS = 60 * 1000,
    /* So that spectators who come and go cannot push the chat out of sight. */
    ARRIVAL_COST_MS = 5000,
    ARRIVAL_BURST_MS = 20 * 1000
};

static void tell_rules(table *self, int seat_index, seat_change change)
{
    if (self->phase == PHASE_PLAYING &&
        engine_change_seat(self->game, seat_index, change, QUEST_NOTHING, &(meiro_error){0}))
        reports_change(self, NULL);
}

static void free_seat(table *self, int seat_index)
{
    seating *all = self->seats;
    all->count--;
    for (int i = seat_index; i < all->count; i++) {
        all->seats[i] = all->seats[i + 1];
        self->heroes[i] = self->heroes[i + 1];
    }
    for (int i = 0; i < self->peer_count; i++)
        if (self->peers[i]->seat > seat_index)
            self->peers[i]->shown = --self->peers[i]->seat;
}

/* Ends a connection, and leaves its seat to the caller. */
static void close_peer(table *self, peer *leaver, const char *why)
{
    if (why)
        message_send_text(&leaver->link, REPORT_GOODBYE, why);
    if (leaver->stage == PEER_KNOCKING || leaver->stage == PEER_INSIDE)
        reports_roster_changed(self);
    leaver->stage = PEER_LEAVING;
    leaver->seat = NO_SEAT;
}

void admission_dismiss(table *self, peer *leaver, const char *why)
{
    const int seat_index = leaver->seat;
    const bool dropped = leaver->link.broken;
    close_peer(self, leaver, why);
    if (seat_index == NO_SEAT)
        return;
    const bool waits = dropped && seat_index != HOST_SEAT && self->phase == PHASE_PLAYING;
    self->closes_at = self->now + (waits ? WAIT_FOR_RETURN_MS : 0);
    if (!table_has_begun(self) && seat_index != HOST_SEAT)
        free_seat(self, seat_index);
    else if (!self->seats->seats[seat_index].removed)
        tell_rules(self, seat_index, SEAT_AWAY);
}

static void let_in(table *self, peer *newcomer, int seat_index)
{
    newcomer->stage = PEER_INSIDE;
    newcomer->seat = seat_index;
    newcomer->shown = seat_index == NO_SEAT ? HOST_SEAT : seat_index;
    if (self->seats->seats[newcomer->shown].removed)
        reports_follow_next(self, newcomer);
    newcomer->needs_frame = true;
    reports_roster_changed(self);
}

static void return_to_seat(table *self, peer *owner, int seat_index)
{
    peer *before = table_peer_in(self, seat_index);
    if (before)
        close_peer(self, before, "your seat was taken over from another terminal");
    else if (!self->seats->seats[seat_index].removed)
        tell_rules(self, seat_index, SEAT_BACK);
    let_in(self, owner, seat_index);
    const save *file = engine_autosave(self->game)->save;
    if (seat_index == HOST_SEAT && file)
        message_send_text(&owner->link, REPORT_SAVE, save_path(file));
}

/* A free seat or, where people may join late, one that was given up. Otherwise NO_SEAT. */
static int seat_for_newcomer(const table *self)
{
    const seating *all = self->seats;
    if (table_has_begun(self) && !self->kind->joins_late)
        return NO_SEAT;
    if (all->count < self->kind->most)
        return all->count;
    for (int i = HOST_SEAT + 1; i < all->count; i++)
        if (all->seats[i].removed)
            return i;
    return NO_SEAT;
}

static void refuse_seat(table *self, peer *newcomer)
{
    close_peer(self, newcomer,
               table_has_begun(self) && !self->kind->joins_late
                   ? "the game has begun, but you can ask to watch it"
                   : "every seat is taken, but you can ask to watch");
}

static void give_seat(table *self, peer *newcomer, int index)
{
    seating *all = self->seats;
    const seating before = *all;
    all->count += index == all->count;
    all->seats[index] = (seat){newcomer->who, newcomer->home, false};
    self->heroes[index] = newcomer->hero;
    meiro_error error;
    if (table_has_begun(self) &&
        !engine_change_seat(self->game, index, SEAT_TAKEN, newcomer->hero, &error)) {
        *all = before;
        close_peer(self, newcomer, error.cause);
        return;
    }
    /* Whoever gave the seat up may have stayed to watch. */
    peer *former = table_peer_in(self, index);
    if (former)
        former->seat = NO_SEAT;
    let_in(self, newcomer, index);
    if (table_has_begun(self))
        reports_change(self, NULL);
}

static void admit(table *self, peer *newcomer)
{
    if (newcomer->wish == WISH_WATCH) {
        if (rate_limit_allows(&self->arrival_clock, self->now, ARRIVAL_COST_MS, ARRIVAL_BURST_MS))
            reports_notice(self, "%s has come to watch.", newcomer->who.name);
        let_in(self, newcomer, NO_SEAT);
    } else if (seat_for_newcomer(self) == NO_SEAT) {
        refuse_seat(self, newcomer);
    } else {
        give_seat(self, newcomer, seat_for_newcomer(self));
    }
}

/* How well a seat suits one who comes to play. Those after FIT_NONE are that person's own. */
typedef enum seat_fit { FIT_NONE, FIT_IN_USE, FIT_AWAY, FIT_AWAY_SAME_HOME, FIT_FORMER } seat_fit;

static seat_fit fit_of(const table *self, const peer *newcomer, int index, int former_seat)
{
    const seat *each = &self->seats->seats[index];
    const bool same_home = each->home == newcomer->home;
    if (!person_equal(&each->owner, &newcomer->who) || (each->removed && index != HOST_SEAT))
        return FIT_NONE;
    if (index == former_seat && same_home)
        return FIT_FORMER;
    if (!table_peer_in(self, index))
        return same_home ? FIT_AWAY_SAME_HOME : FIT_AWAY;
    /* In the lobby, one who joins from a second terminal means to be a second player. */
    return same_home && (table_has_begun(self) || newcomer->wish == WISH_RETURN) ? FIT_IN_USE
                                                                                 : FIT_NONE;
}

static int own_seat(const table *self, const peer *newcomer, int former_seat)
{
    int best = NO_SEAT;
    seat_fit best_fit = FIT_NONE;
    for (int i = 0; newcomer->wish != WISH_WATCH && i < self->seats->count; i++) {
        const seat_fit fit = fit_of(self, newcomer, i, former_seat);
        if (fit > best_fit) {
            best = i;
            best_fit = fit;
        }
    }
    return best;
}

static bool must_knock(const table *self, const person *who)
{
    for (size_t i = 0; i < self->barred_count && i < MOST_BARRED; i++)
        if (person_equal(&self->barred[i], who))
            return true;
    for (const seat *each = self->seats->seats; each < self->seats->seats + self->seats->count;
         each++)
        if (each->removed && person_equal(&each->owner, who))
            return true;
    return !self->seats->open;
}

void admission_enter(table *self, peer *newcomer, int former_seat)
{
    const int own = own_seat(self, newcomer, former_seat);
    if (own != NO_SEAT) {
        return_to_seat(self, newcomer, own);
    } else if (newcomer->wish == WISH_RETURN) {
        close_peer(self, newcomer, "you have no seat at that table any more");
    } else if (newcomer->wish == WISH_PLAY && seat_for_newcomer(self) == NO_SEAT) {
        refuse_seat(self, newcomer);
    } else if (must_knock(self, &newcomer->who)) {
        newcomer->stage = PEER_KNOCKING;
        reports_roster_changed(self);
    } else {
        admit(self, newcomer);
    }
}

static peer *peer_with(const table *self, uint32_t id)
{
    for (int i = 0; i < self->peer_count; i++)
        if (self->peers[i]->id == id)
            return self->peers[i];
    return NULL;
}

void admission_admit(table *self, uint32_t id)
{
    peer *newcomer = peer_with(self, id);
    if (newcomer && newcomer->stage == PEER_KNOCKING)
        admit(self, newcomer);
}

/* Takes a seat out of the game, and tells everyone: `news` follows its owner's name. */
static void take_out(table *self, int seat_index, const char *news)
{
    seat *taken = &self->seats->seats[seat_index];
    if (self->phase != PHASE_PLAYING || taken->removed)
        return;
    taken->removed = true;
    reports_roster_changed(self);
    reports_notice(self, "%s %s.", seating_name(self->seats, seat_index).text, news);
    for (int i = 0; i < self->peer_count; i++)
        if (self->peers[i]->stage == PEER_INSIDE && self->peers[i]->shown == seat_index)
            reports_follow_next(self, self->peers[i]);
    tell_rules(self, seat_index, SEAT_REMOVED);
}

void admission_give_up(table *self, const peer *player)
{
    if (player->seat != NO_SEAT)
        take_out(self, player->seat, "gave up");
}

void admission_end_game(table *self, const peer *player)
{
    if (!table_seat_may_end(self, player->seat))
        return;
    for (int i = 0; i < self->seats->count; i++)
        if (!table_seat_has_finished(self, i))
            take_out(self, i, "did not come back in time");
}

void admission_remove(table *self, uint32_t id)
{
    const bool is_seat = id < (uint32_t)self->seats->count;
    peer *leaver = is_seat ? table_peer_in(self, (int)id) : peer_with(self, id);
    const int seat_index = is_seat ? (int)id : leaver ? leaver->seat : NO_SEAT;
    if (seat_index == HOST_SEAT)
        return;
    if (leaver && leaver->stage == PEER_KNOCKING) {
        close_peer(self, leaver, "the host did not let you in");
    } else if (leaver && leaver->stage == PEER_INSIDE) {
        self->barred[self->barred_count++ % MOST_BARRED] = leaver->who;
        admission_dismiss(self, leaver, "the host removed you from the table");
    }
    if (seat_index != NO_SEAT)
        take_out(self, seat_index, "was removed by the host");
}

void admission_begin_game(table *self, bool resumed)
{
    meiro_error error;
    /* The game was started before the rules could be told the host's name. */
    if (!resumed)
        engine_change_seat(self->game, HOST_SEAT, SEAT_BACK, QUEST_NOTHING, &error);
    for (int i = HOST_SEAT + 1; !resumed && i < self->seats->count;) {
        if (engine_change_seat(self->game, i, SEAT_TAKEN, self->heroes[i], &error))
            i++;
        else
            admission_dismiss(self, table_peer_in(self, i), error.cause);
    }
    self->phase = PHASE_PLAYING;
    self->last_move = self->now;
    reports_roster_changed(self);
    for (int i = 0; i < self->seats->count; i++)
        if (!table_peer_in(self, i) && !self->seats->seats[i].removed)
            tell_rules(self, i, SEAT_AWAY);
}
