#include "support/local_table.h"

#include "table/identity.h"

#include <assert.h>
#include <sys/socket.h>
#include <unistd.h>

enum { TURNS = 6 };

void local_table_open(table *host, const table_kind *kind, meiro_point size, bool open)
{
    meiro_recipe recipe = meiro_recipe_default(1);
    recipe.size = size;
    const game_setup setup = {.recipe = &recipe, .seed = 1, .hero = quest_kind_named("warrior")};
    engine *game = engine_start(kind->type(), &setup, NULL, &(meiro_error){0});
    assert(game);
    *engine_seating(game) = (seating){1, {{identity_own(), identity_home(), false}}, open};
    server_init(host, kind, game);
}

void local_table_join(table *host, client *who, uint32_t user, entry_wish wish)
{
    int ends[2];
    const int made = socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends);
    assert(made == 0);
    *who = (client){.host = "host", .wish = wish, .link.socket = -1};
    server_add_peer(host, ends[0], user);
    client_attach(who, ends[1], geteuid());
    local_table_run(host);
}

void local_table_run(table *host)
{
    for (int turn = 0; turn < TURNS; turn++) {
        host->next_tick = 0;
        host->closes_at = NEVER;
        for (int i = 0; i < host->peer_count; i++)
            host->peers[i]->request_clock = 0;
        server_turn(host, false);
    }
}

client_news local_table_read(table *host, client *who)
{
    client_news last = NEWS_NONE;
    local_table_run(host);
    for (client_news news; last < NEWS_DROPPED && (news = client_read(who)) != NEWS_NONE;)
        last = news == NEWS_FRESH ? client_take_fresh(who) : news;
    return last;
}
