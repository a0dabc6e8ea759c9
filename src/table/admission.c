#include "table/admission.h"

#include "table/reports.h"

/* How long a table waits for a last player whose link dropped, since only the host can resume it.
 */
enum { WAIT_FOR_RETURN_MS = 60 * 1000 };

static void tell_rules(table *host, int seat_index, seat_change change)
{
    if (host->phase == PHASE_PLAYING &&
        engine_change_seat(host->game, seat_index, change, QUEST_NOTHING, &(meiro_error){0}))
        reports_change(host, NULL);
}

static void free_seat(table *host, int seat_index)
{
    seating *all = host->seats;
    all->count--;
    for (int i = seat_index; i < all->count; i++) {
        all->seats[i] = all->seats[i + 1];
        host->heroes[i] = host->heroes[i + 1];
    }
    for (int i = 0; i < host->peer_count; i++)
        if (host->peers[i]->seat > seat_index)
            host->peers[i]->shown = --host->peers[i]->seat;
}

/* Ends a connection, and leaves its seat to the caller. */
static void close_peer(table *host, peer *leaver, const char *why)
{
    if (why)
        message_send_text(&leaver->link, REPORT_GOODBYE, why);
    if (leaver->stage == PEER_KNOCKING || leaver->stage == PEER_INSIDE)
        reports_roster_changed(host);
    leaver->stage = PEER_LEAVING;
    leaver->seat = NO_SEAT;
}

void admission_dismiss(table *host, peer *leaver, const char *why)
{
    const int seat_index = leaver->seat;
    const bool dropped = leaver->link.broken;
    close_peer(host, leaver, why);
    if (seat_index == NO_SEAT)
        return;
    const bool waits = dropped && seat_index != HOST_SEAT && host->phase == PHASE_PLAYING;
    host->closes_at = host->now + (waits ? WAIT_FOR_RETURN_MS : 0);
    if (!table_has_begun(host) && seat_index != HOST_SEAT)
        free_seat(host, seat_index);
    else if (!host->seats->seats[seat_index].removed)
        tell_rules(host, seat_index, SEAT_AWAY);
}

static void let_in(table *host, peer *newcomer, int seat_index)
{
    newcomer->stage = PEER_INSIDE;
    newcomer->seat = seat_index;
    newcomer->shown = seat_index == NO_SEAT ? HOST_SEAT : seat_index;
    newcomer->needs_frame = true;
    reports_roster_changed(host);
}

static void return_to_seat(table *host, peer *owner, int seat_index)
{
    peer *before = table_peer_in(host, seat_index);
    if (before)
        close_peer(host, before, "your seat was taken over from another terminal");
    else if (!host->seats->seats[seat_index].removed)
        tell_rules(host, seat_index, SEAT_BACK);
    let_in(host, owner, seat_index);
    const save *file = engine_autosave(host->game)->save;
    if (seat_index == HOST_SEAT && file)
        message_send_text(&owner->link, REPORT_SAVE, save_path(file));
}

/* Why nobody more can play, or NULL. */
static const char *no_room(const table *host)
{
    if (table_has_begun(host) && !host->kind->joins_late)
        return "the game has begun, but you can ask to watch it";
    return host->seats->count == host->kind->most ? "every seat is taken, but you can ask to watch"
                                                  : NULL;
}

static void admit(table *host, peer *newcomer)
{
    if (newcomer->wish == WISH_WATCH) {
        let_in(host, newcomer, NO_SEAT);
        return;
    }
    if (no_room(host)) {
        close_peer(host, newcomer, no_room(host));
        return;
    }
    const int index = host->seats->count++;
    host->seats->seats[index] = (seat){newcomer->who, newcomer->home, false};
    host->heroes[index] = newcomer->hero;
    meiro_error error;
    if (table_has_begun(host) &&
        !engine_change_seat(host->game, index, SEAT_TAKEN, newcomer->hero, &error)) {
        host->seats->count--;
        close_peer(host, newcomer, error.cause);
        return;
    }
    let_in(host, newcomer, index);
    if (table_has_begun(host))
        reports_change(host, NULL);
}

/* How well a seat suits one who comes to play. Those after FIT_NONE are that person's own. */
typedef enum seat_fit { FIT_NONE, FIT_IN_USE, FIT_AWAY, FIT_AWAY_SAME_HOME, FIT_FORMER } seat_fit;

static seat_fit fit_of(const table *host, const peer *newcomer, int index, int former_seat)
{
    const seat *each = &host->seats->seats[index];
    const bool same_home = each->home == newcomer->home;
    if (!person_equal(&each->owner, &newcomer->who) || (each->removed && index != HOST_SEAT))
        return FIT_NONE;
    if (index == former_seat && same_home)
        return FIT_FORMER;
    if (!table_peer_in(host, index))
        return same_home ? FIT_AWAY_SAME_HOME : FIT_AWAY;
    /* In the lobby, one who joins from a second terminal means to be a second player. */
    return same_home && (table_has_begun(host) || newcomer->wish == WISH_RETURN) ? FIT_IN_USE
                                                                                 : FIT_NONE;
}

static int own_seat(const table *host, const peer *newcomer, int former_seat)
{
    int best = NO_SEAT;
    seat_fit best_fit = FIT_NONE;
    for (int i = 0; newcomer->wish != WISH_WATCH && i < host->seats->count; i++) {
        const seat_fit fit = fit_of(host, newcomer, i, former_seat);
        if (fit > best_fit) {
            best = i;
            best_fit = fit;
        }
    }
    return best;
}

static bool must_knock(const table *host, const person *who)
{
    for (size_t i = 0; i < host->barred_count && i < MOST_BARRED; i++)
        if (person_equal(&host->barred[i], who))
            return true;
    for (const seat *each = host->seats->seats; each < host->seats->seats + host->seats->count;
         each++)
        if (each->removed && person_equal(&each->owner, who))
            return true;
    return !host->seats->open;
}

void admission_enter(table *host, peer *newcomer, int former_seat)
{
    const int own = own_seat(host, newcomer, former_seat);
    if (own != NO_SEAT) {
        return_to_seat(host, newcomer, own);
    } else if (newcomer->wish == WISH_RETURN) {
        close_peer(host, newcomer, "you have no seat at that table any more");
    } else if (newcomer->wish == WISH_PLAY && no_room(host)) {
        close_peer(host, newcomer, no_room(host));
    } else if (must_knock(host, &newcomer->who)) {
        newcomer->stage = PEER_KNOCKING;
        reports_roster_changed(host);
    } else {
        admit(host, newcomer);
    }
}

static peer *peer_with(const table *host, uint32_t id)
{
    for (int i = 0; i < host->peer_count; i++)
        if (host->peers[i]->id == id)
            return host->peers[i];
    return NULL;
}

void admission_admit(table *host, uint32_t id)
{
    peer *newcomer = peer_with(host, id);
    if (newcomer && newcomer->stage == PEER_KNOCKING)
        admit(host, newcomer);
}

void admission_give_up(table *host, int seat_index)
{
    seat *given_up = &host->seats->seats[seat_index];
    if (host->phase != PHASE_PLAYING || given_up->removed)
        return;
    given_up->removed = true;
    reports_roster_changed(host);
    tell_rules(host, seat_index, SEAT_REMOVED);
}

void admission_remove(table *host, uint32_t id)
{
    const bool is_seat = id < (uint32_t)host->seats->count;
    peer *leaver = is_seat ? table_peer_in(host, (int)id) : peer_with(host, id);
    const int seat_index = is_seat ? (int)id : leaver ? leaver->seat : NO_SEAT;
    if (seat_index == HOST_SEAT)
        return;
    if (leaver && leaver->stage == PEER_KNOCKING) {
        close_peer(host, leaver, "the host did not let you in");
    } else if (leaver && leaver->stage == PEER_INSIDE) {
        host->barred[host->barred_count++ % MOST_BARRED] = leaver->who;
        admission_dismiss(host, leaver, "the host removed you from the table");
    }
    if (seat_index != NO_SEAT)
        admission_give_up(host, seat_index);
}

void admission_begin_game(table *host, bool resumed)
{
    meiro_error error;
    /* The game was started before the rules could be told the host's name. */
    if (!resumed)
        engine_change_seat(host->game, HOST_SEAT, SEAT_BACK, QUEST_NOTHING, &error);
    for (int i = HOST_SEAT + 1; !resumed && i < host->seats->count;) {
        if (engine_change_seat(host->game, i, SEAT_TAKEN, host->heroes[i], &error))
            i++;
        else
            admission_dismiss(host, table_peer_in(host, i), error.cause);
    }
    host->phase = PHASE_PLAYING;
    host->last_move = host->now;
    reports_roster_changed(host);
    for (int i = 0; i < host->seats->count; i++)
        if (!table_peer_in(host, i) && !host->seats->seats[i].removed)
            tell_rules(host, i, SEAT_AWAY);
}
