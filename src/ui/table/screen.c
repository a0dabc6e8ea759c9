#include "ui/table/screen.h"

#include "table/bookmark.h"
#include "table/identity.h"
#include "table/process.h"
#include "ui/table/bar.h"
#include "ui/table/lobby.h"
#include "ui/table/match.h"
#include "ui/table/party.h"
#include "ui/table/race.h"

#include <stdlib.h>
#include <unistd.h>

enum { FIRST_RETRY_MS = 20, LONGEST_RETRY_MS = 640 };

static bool fail(visit *here, const char *cause)
{
    here->interruption = NEWS_ENDED;
    return meiro_fail(&here->client.why, 0, "%s", cause);
}

/* The host's terminal opens the table again from its save, and the others wait for that. */
static void reconnect(visit *here)
{
    client *link = &here->client;
    if (link->members.phase != PHASE_PLAYING ||
        (link->is_host && access(link->save, F_OK) != 0 && link->members.own == HOST_SEAT)) {
        fail(here, "the table has closed");
        return;
    }
    for (int pause = FIRST_RETRY_MS; !here->app->leaving;
         pause *= pause < LONGEST_RETRY_MS ? 2 : 1) {
        lobby_wait_for_table(here, pause);
        meiro_error error;
        const bool failed = *link->save && !here->app->leaving &&
                            !table_process_resume(link->kind, link->save, &error);
        if (visit_connect(here))
            return;
        if (failed && pause == LONGEST_RETRY_MS) {
            fail(here, error.cause);
            return;
        }
    }
}

static bool has_seat_in_play(const visit *here)
{
    const roster *company = &here->client.members;
    return company->phase == PHASE_PLAYING && company->own > HOST_SEAT &&
           company->members[company->own].role != ROLE_REMOVED;
}

static void play(visit *here)
{
    meiro_error error;
    engine *game = engine_new_remote(&here->remote, &error);
    if (has_seat_in_play(here))
        bookmark_write(here->client.host);
    if (!game)
        fail(here, error.cause);
    else if (here->client.kind == &table_race)
        race_screen(here, game);
    else if (here->client.kind == &table_quest)
        party_screen(here, game);
    else
        match_screen(here, game);
    engine_free(game);
}

static void stay(visit *here)
{
    ui *app = here->app;
    while (!app->leaving && here->interruption != NEWS_ENDED) {
        if (here->interruption == NEWS_FRESH)
            visit_take_fresh(here);
        else if (here->interruption == NEWS_DROPPED)
            reconnect(here);
        else if (visit_view(here)->type)
            play(here);
        else
            lobby_show(here);
        if (app->leaving == UI_REOPENING)
            app->leaving = UI_STAYING;
    }
}

bool table_screen(ui *app, const char *host, entry_wish wish, quest_kind hero, meiro_error *error)
{
    visit *here = malloc(sizeof *here);
    if (!here)
        return meiro_fail_memory(error);
    visit_init(here, app, host, wish, hero);
    bool stayed = visit_connect(here) || meiro_fail(error, 0, "%.60s has no table open", host);
    if (stayed) {
        app->table = here;
        app->table_hooks = &table_bar;
        stay(here);
        app->table = NULL;
        stayed =
            here->interruption != NEWS_ENDED || meiro_fail(error, 0, "%s", here->client.why.cause);
        if (has_seat_in_play(here) && stayed)
            bookmark_write(host);
        else if (here->client.members.own > HOST_SEAT ? stayed : wish == WISH_RETURN)
            bookmark_remove();
    }
    visit_end(here);
    free(here);
    return stayed;
}

bool table_screen_host(ui *app, const table_kind *kind, engine *game, bool open, meiro_error *error)
{
    return table_process_new(kind, game, open, error) &&
           table_screen(app, identity_own().name, WISH_RETURN, QUEST_NOTHING, error);
}

bool table_screen_resume(ui *app, const table_kind *kind, const save_entry *entry,
                         meiro_error *error)
{
    return (entry->status == SAVE_IN_USE || table_process_resume(kind, entry->path, error)) &&
           table_screen(app, identity_own().name, WISH_RETURN, QUEST_NOTHING, error);
}
