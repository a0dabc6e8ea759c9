/* What a table tells its peers and takes from them, with the peers played by the test. */
#include "support/local_table.h"
#include "support/quest_bot.h"
#include "support/saves.h"
#include "support/suite.h"
#include "support/tables.h"
#include "table/identity.h"
#include "table/meeting.h"

#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { BOB = 60001, CY = 60002 };

static table host;
static client ann, bob, cy;

static void begin(const table_kind *kind, meiro_point size)
{
    saves_enter_home();
    local_table_open(&host, kind, size, true);
    local_table_join(&host, &ann, geteuid(), WISH_PLAY);
    local_table_join(&host, &bob, BOB, WISH_PLAY);
    client_send(&ann, REQUEST_START);
    local_table_read(&host, &ann);
    local_table_read(&host, &bob);
    ck_assert(ann.stream.frame.view.type && bob.stream.frame.view.type);
}

static void end(void)
{
    server_close(&host);
    client_free(&ann);
    client_free(&bob);
}

static client_news give(client *who, game_command order)
{
    client_send_command(who, &order);
    return local_table_read(&host, who);
}

static game_command step(meiro_dir dir)
{
    return (game_command){.walk = {.verb = WALK_STEP, .dir = dir}};
}

/* Whether a seen cell is at most that many steps away. */
static bool is_near_seen(const known_map *known, meiro_cell cell, int steps)
{
    bool near = known_map_has(known, cell, KNOWN_SEEN);
    for (meiro_dir dir = MEIRO_NORTH; steps > 0 && dir <= MEIRO_DOWN; dir++)
        near |= meiro_maze_is_open(known->maze, cell, dir) &&
                is_near_seen(known, meiro_maze_step(known->maze, cell, dir), steps - 1);
    return near;
}

static void assert_knows_no_more(const client *who, int player)
{
    const game_view *told = &who->stream.frame.view, *real = engine_view(host.game, player);
    ck_assert(told->player.cell == real->player.cell && told->steps == real->steps);
    ck_assert(memcmp(told->known->notes, real->known->notes, real->maze->cells) == 0);
    bool sound = true;
    for (meiro_cell cell = 0; cell < real->maze->cells; cell++) {
        if (is_near_seen(real->known, cell, 2))
            sound &= told->maze->open[cell] == real->maze->open[cell];
        else if (!is_near_seen(real->known, cell, 3))
            sound &= told->maze->open[cell] == 0;
    }
    ck_assert(sound);
}

START_TEST(a_runner_is_sent_only_what_is_seen)
{
    meiro_random random = {5};
    begin(&table_race, (meiro_point){12, 12, 3});
    const meiro_cell start = ann.stream.frame.view.player.cell;
    for (int i = 0; i < 600; i++)
        ck_assert_int_eq(give(&bob, step((meiro_dir)meiro_random_below(&random, MEIRO_DIRS))),
                         NEWS_ANSWER);
    local_table_read(&host, &ann);
    assert_knows_no_more(&ann, 0);
    assert_knows_no_more(&bob, 1);
    const race_rival *rival = &ann.stream.frame.view.race.runners[1];
    ck_assert(!rival->in_sight && rival->last_seen.cell != bob.stream.frame.view.player.cell);
    ck_assert_uint_eq(ann.stream.frame.view.player.cell, start);
    end();
}
END_TEST

START_TEST(a_stalled_reader_delays_nobody_and_catches_up)
{
    begin(&table_race, (meiro_point){5, 5, 2});
    const meiro_dir ahead = bob.stream.frame.view.player.orientation.facing;
    for (int i = 0; i < 3000; i++)
        ck_assert_int_eq(give(&bob, step(i % 2 ? meiro_dir_opposite(ahead) : ahead)), NEWS_ANSWER);
    ck_assert_uint_gt(channel_backlog(&host.peers[0]->link), 0);
    ck_assert_uint_lt(channel_backlog(&host.peers[0]->link), 20000);
    while (local_table_read(&host, &ann) != NEWS_NONE)
        continue;
    ck_assert_uint_eq(ann.stream.frame.view.race.runners[1].steps, 3000);
    end();
}
END_TEST

START_TEST(floods_are_limited)
{
    begin(&table_race, (meiro_point){5, 5, 2});
    const uint64_t before = engine_events(host.game, 0)->number;
    const int64_t began = host.now;
    for (int i = 0; i < 1000; i++) {
        table_command_write(channel_begin(&bob.link, REQUEST_COMMAND), &table_race,
                            &(game_command){.walk = {.verb = WALK_WAIT}});
        channel_end(&bob.link);
    }
    channel_flush(&bob.link);
    for (int i = 0; i < 1000; i++)
        server_turn(&host, false);
    ck_assert_int_le(engine_events(host.game, 0)->number - before, 402 + (host.now - began) / 5);

    while (local_table_read(&host, &ann) != NEWS_NONE)
        continue;
    int heard = 0;
    for (int i = 0; i < 40; i++) {
        client_send_chat(&ann, "a\033[2J\nb");
        local_table_run(&host);
    }
    for (client_news news; (news = client_read(&ann)) != NEWS_NONE;)
        heard += news == NEWS_NOTICE && strstr(ann.notice.text, ": a?[2J?b");
    ck_assert(heard >= 5 && heard <= 6 + (host.now - began) / 1000);
    end();
}
END_TEST

START_TEST(a_player_commands_only_their_own_side)
{
    begin(&table_diamond, (meiro_point){2, 2, 1});
    const diamond_board *board = &ann.stream.frame.view.diamond.board;
    diamond_reach reach;
    const diamond_point from = diamond_next_movable(board, DIAMOND_YELLOW, DIAMOND_NOWHERE, 1);
    diamond_find_reach(board, from, &reach);
    const game_command move = {.diamond = {DIAMOND_MOVE, {from, reach.points[0]}}};
    ck_assert_int_eq(give(&bob, move), NEWS_REFUSAL);
    ck_assert_int_eq(give(&bob, (game_command){.diamond.verb = DIAMOND_COMPUTER_MOVE}),
                     NEWS_REFUSAL);
    ck_assert_int_eq(give(&ann, move), NEWS_ANSWER);
    ck_assert_int_eq(give(&bob, (game_command){.diamond.verb = DIAMOND_UNDO}), NEWS_REFUSAL);
    ck_assert_int_eq(bob.stream.frame.view.diamond.turns, 1);

    /* Only the host removes anyone. The computer moves for one who is away too long. */
    client_send_id(&bob, REQUEST_REMOVE, HOST_SEAT);
    ck_assert_int_eq(local_table_read(&host, &bob), NEWS_ENDED);
    host.last_move -= 20 * 1000L;
    local_table_read(&host, &ann);
    ck_assert_int_ge(ann.stream.frame.view.diamond.turns, 2);
    ck_assert(!ann.stream.frame.view.diamond.computer[DIAMOND_RED]);
    end();
}
END_TEST

START_TEST(bots_play_a_quest_to_its_end_from_what_they_are_sent)
{
    client *const players[] = {&ann, &bob};
    quest_bot bots[] = {{.hero = 0, .skips_puzzles = true}, {.hero = 1, .skips_puzzles = true}};
    begin(&table_quest, (meiro_point){2, 2, 1});
    ck_assert_int_eq(give(&bob, (game_command){.quest.verb = QUEST_RETIRE}), NEWS_REFUSAL);
    const game_view *told = &ann.stream.frame.view;
    for (int i = 0; i < QUEST_BOT_PATIENCE && engine_status(host.game) == GAME_PLAYING; i++) {
        client *who = players[i % 2];
        local_table_read(&host, who);
        const game_view *own = &who->stream.frame.view;
        assert_knows_no_more(who, i % 2);
        give(who, (game_command){.quest = quest_bot_choose(&bots[i % 2], &own->quest)});
    }
    local_table_read(&host, &ann);
    ck_assert(told->status != GAME_PLAYING && told->quest.depth > 0);
    ck_assert(strstr(ann.ending.title.text, "The party"));
    ck_assert_str_eq(told->quest.world.heroes[1].name, "60001");
    end();
}
END_TEST

START_TEST(a_race_has_no_aids)
{
    begin(&table_race, (meiro_point){5, 5, 2});
    const walk_verb aids[] = {WALK_PHASE, WALK_JUMP, WALK_UNDO, WALK_HINT};
    for (int i = 0; i < COUNT_OF(aids); i++)
        ck_assert_int_eq(give(&bob, (game_command){.walk.verb = aids[i]}), NEWS_REFUSAL);
    end();
}
END_TEST

START_TEST(another_user_cannot_claim_a_name_or_a_seat)
{
    setenv("MEIRO_GUEST", "ann", true);
    begin(&table_race, (meiro_point){5, 5, 2});
    ck_assert_str_eq(ann.members.members[0].name.text, "ann");
    ck_assert_str_eq(ann.members.members[1].name.text, "60001");
    local_table_join(&host, &cy, CY, WISH_RETURN);
    ck_assert_int_eq(local_table_read(&host, &cy), NEWS_ENDED);
    ck_assert_str_eq(cy.why.cause, "you have no seat at that table any more");
    client_free(&cy);
    end();
}
END_TEST

START_TEST(one_who_knocks_is_told_nothing)
{
    begin(&table_race, (meiro_point){5, 5, 2});
    host.seats->open = false;
    local_table_join(&host, &cy, CY, WISH_WATCH);
    client_send_chat(&ann, "a secret");
    give(&bob, step(MEIRO_EAST));
    local_table_read(&host, &cy);
    ck_assert(!cy.members.admitted && !cy.members.count && !cy.stream.frame.view.type &&
              !*cy.notice.text);
    client_free(&cy);
    end();
}
END_TEST

START_TEST(a_long_message_ends_the_link)
{
    begin(&table_race, (meiro_point){5, 5, 2});
    ck_assert_int_eq(write(bob.link.socket, "\1\1\0\0", 4), 4);
    ck_assert_int_eq(local_table_read(&host, &bob), NEWS_DROPPED);
    local_table_read(&host, &ann);
    ck_assert_int_eq(ann.members.members[1].role, ROLE_AWAY);
    end();
}
END_TEST

START_TEST(another_release_is_refused_by_name)
{
    int ends[2];
    ck_assert(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends) == 0);
    channel newer = {.socket = ends[0]};
    message_send_text(&newer, MESSAGE_GREETING, "meiro 9.0.0 (protocol 7)");
    channel_flush(&newer);
    bob = (client){.host = "ann", .link.socket = -1};
    client_attach(&bob, ends[1], BOB);
    ck_assert_int_eq(client_read(&bob), NEWS_ENDED);
    ck_assert_str_eq(bob.why.cause,
                     "ann's table runs meiro 9.0.0 (protocol 7), and this is " PROTOCOL_NAME);
    client_free(&bob);
    channel_close(&newer);
}
END_TEST

START_TEST(a_table_tells_another_release_its_own_and_nothing_more)
{
    int ends[2];
    decoder reply;
    meiro_error error;
    char name[PROTOCOL_NAME_SIZE];
    begin(&table_race, (meiro_point){5, 5, 2});
    ck_assert(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends) == 0);
    server_add_peer(&host, ends[0], CY);
    channel newer = {.socket = ends[1], .longest = LONGEST_REPORT};
    message_send_text(&newer, MESSAGE_GREETING, "meiro 9.0.0 (protocol 7)");
    channel_flush(&newer);
    local_table_run(&host);
    ck_assert(channel_receive(&newer, &reply, &error));
    ck_assert_int_eq(message_read_kind(&reply), MESSAGE_GREETING);
    decode_text(&reply, name, sizeof name);
    ck_assert_str_eq(name, PROTOCOL_NAME);
    channel_next(&newer);
    ck_assert(!channel_receive(&newer, &reply, &error) && newer.broken);
    channel_close(&newer);
    end();
}
END_TEST

START_TEST(only_a_listening_host_has_a_table)
{
    char path[PATH_MAX], other[PATH_MAX], deep[256];
    open_tables found;
    snprintf(deep, sizeof deep, "%s/%0150d", tables_enter(), 0);
    setenv("MEIRO_TABLES", deep, true);
    const int listener = meeting_listen("race", path, &(meiro_error){0});
    ck_assert_int_ge(listener, 0);
    snprintf(other, sizeof other, "%s/meiro-table.race.link.1", deep);
    ck_assert(symlink(path, other) == 0);
    meeting_list(&found);
    ck_assert_int_eq(found.count, 1);
    ck_assert_str_eq(found.items[0].host, identity_own().name);
    close(listener);
    meeting_list(&found);
    ck_assert(found.count == 0 && access(path, F_OK) != 0);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("the table's protocol", a_runner_is_sent_only_what_is_seen,
                    a_stalled_reader_delays_nobody_and_catches_up, floods_are_limited,
                    a_player_commands_only_their_own_side, a_race_has_no_aids,
                    bots_play_a_quest_to_its_end_from_what_they_are_sent,
                    another_user_cannot_claim_a_name_or_a_seat, one_who_knocks_is_told_nothing,
                    a_long_message_ends_the_link, another_release_is_refused_by_name,
                    a_table_tells_another_release_its_own_and_nothing_more,
                    only_a_listening_host_has_a_table);
}
