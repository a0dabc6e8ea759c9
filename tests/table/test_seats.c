/* Who gets a seat at a table, and what becomes of one that is left. */
#include "support/local_table.h"
#include "support/saves.h"
#include "support/suite.h"

#include <string.h>
#include <unistd.h>

enum { ANN, BOB, CY, DEE, EVE, PEOPLE, OTHER_USERS = 60000 };

static table host;
static client people[PEOPLE];
static int arrived;

static client *arrive(entry_wish wish)
{
    client *who = &people[arrived];
    local_table_join(&host, who, arrived == ANN ? geteuid() : OTHER_USERS + arrived, wish);
    arrived++;
    return who;
}

static void read_all(void)
{
    for (int i = 0; i < arrived; i++)
        if (people[i].link.socket >= 0)
            local_table_read(&host, &people[i]);
}

static void ask(int who, message_kind kind)
{
    client_send(&people[who], kind);
    read_all();
}

/* A race is along a corridor of two cells. */
static void begin(const table_kind *kind, int players)
{
    saves_enter_home();
    local_table_open(&host, kind, (meiro_point){2, 1, 1}, true);
    while (arrived < players)
        arrive(WISH_PLAY);
    ask(ANN, REQUEST_START);
}

static void end(void)
{
    server_close(&host);
    for (int i = 0; i < arrived; i++)
        client_free(&people[i]);
}

static void finish_race(int who)
{
    const meiro_dir ahead = people[who].stream.frame.view.player.orientation.facing;
    client_send_command(&people[who], &(game_command){.walk = {.verb = WALK_STEP, .dir = ahead}});
    read_all();
}

START_TEST(a_hero_who_was_given_up_passes_to_a_newcomer)
{
    begin(&table_quest, MAX_SEATS);
    ask(CY, REQUEST_GIVE_UP);
    ck_assert_str_eq(people[ANN].notice.text, "60002 gave up.");
    ck_assert(people[CY].members.own == CY && people[CY].members.shown == DEE);

    const client *eve = arrive(WISH_PLAY);
    read_all();
    ck_assert(eve->members.own == CY && people[CY].members.own == NO_SEAT);
    const quest_hero *hero = &people[ANN].stream.frame.view.quest.world.heroes[CY];
    ck_assert_str_eq(hero->name, "60004");
    ck_assert_int_eq(hero->presence, HERO_IDLE);
    const game_command wait = {.quest.verb = QUEST_WAIT};
    client_send_command(&people[CY], &wait);
    ck_assert_int_eq(local_table_read(&host, &people[CY]), NEWS_REFUSAL);
    client_send_command(&people[EVE], &wait);
    ck_assert_int_eq(local_table_read(&host, &people[EVE]), NEWS_ANSWER);
    end();
}
END_TEST

START_TEST(the_seat_of_one_who_is_away_is_kept)
{
    begin(&table_quest, MAX_SEATS);
    channel_close(&people[CY].link);
    client *eve = arrive(WISH_PLAY);
    ck_assert_int_eq(local_table_read(&host, eve), NEWS_ENDED);
    ck_assert(strstr(eve->why.cause, "every seat is taken"));
    end();
}
END_TEST

START_TEST(a_race_can_be_ended_once_only_absent_runners_are_left)
{
    begin(&table_race, 3);
    finish_race(BOB);
    channel_close(&people[ANN].link);
    ask(BOB, REQUEST_END);
    ck_assert(!people[BOB].members.may_end && host.phase == PHASE_PLAYING);

    ask(CY, REQUEST_GIVE_UP);
    ask(CY, REQUEST_END);
    ck_assert(!people[CY].members.may_end && host.phase == PHASE_PLAYING);

    ck_assert(people[BOB].members.may_end);
    ask(BOB, REQUEST_END);
    ck_assert_str_eq(people[CY].ending.title.text, "60001 wins the race");
    end();
}
END_TEST

START_TEST(a_spectator_is_announced_and_follows_those_who_still_play)
{
    begin(&table_race, 3);
    const client *dee = arrive(WISH_WATCH);
    read_all();
    ck_assert_str_eq(people[BOB].notice.text, "60003 has come to watch.");
    client_send_id(&people[ANN], REQUEST_REMOVE, BOB);
    read_all();
    ck_assert_str_eq(dee->notice.text, "60001 was removed by the host.");
    ask(DEE, REQUEST_FOLLOW);
    ck_assert_int_eq(dee->stream.frame.view.race.own, CY);
    ask(CY, REQUEST_GIVE_UP);
    ck_assert_int_eq(dee->stream.frame.view.race.own, ANN);
    end();
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("seats at a table", a_hero_who_was_given_up_passes_to_a_newcomer,
                    the_seat_of_one_who_is_away_is_kept,
                    a_race_can_be_ended_once_only_absent_runners_are_left,
                    a_spectator_is_announced_and_follows_those_who_still_play);
}
