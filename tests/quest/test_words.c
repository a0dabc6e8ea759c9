/* The quest in words. */
#include "quest/shown.h"
#include "view/quest/messages.h"
#include "view/quest/report.h"
#include "view/quest/summary.h"
#include "view/quest/surroundings.h"
#include "view/quest/warning.h"

static shown_quest it;

static phrase report(void)
{
    return report_turn(&it.view, quest_view_self(&it.view)->at, &quests_events);
}

static void assert_says(phrase words, const char *wanted)
{
    ck_assert_str_eq(words.text, wanted);
}

static void assert_has(phrase words, const char *part, bool wanted)
{
    shown_assert(words.text, part, wanted);
}

static void assert_is_sentence(phrase words)
{
    const size_t length = strlen(words.text);
    ck_assert_msg(length > 3 && strchr(".!", words.text[length - 1]) &&
                      !(*words.text >= 'a' && *words.text <= 'z') && *words.text != ' ' &&
                      !strstr(words.text, "  ") && !strstr(words.text, " .") &&
                      !strstr(words.text, "(null)"),
                  "\"%s\" is no sentence", words.text);
}

START_TEST(every_event_has_words_of_its_own)
{
    static phrase said[QUEST_HAPPENINGS + QUEST_REFUSALS];
    shown_start(&it, "S..");
    for (int i = 0; i < COUNT_OF(said); i++) {
        const bool refusal = i >= QUEST_HAPPENINGS;
        const quest_event event = {.what = refusal ? QUEST_REFUSED : (quest_happening)i,
                                   .refusal = refusal ? (quest_refusal)(i - QUEST_HAPPENINGS)
                                                      : REFUSED_WALL,
                                   .subject = QUEST_WARRIOR,
                                   .object = QUEST_GOBLIN,
                                   .actor = _i ? 1 : 0,
                                   .target = QUEST_NOBODY,
                                   .cell = 1,
                                   .dir = MEIRO_EAST,
                                   .amount = 2,
                                   .action = INTENT_STRIKE,
                                   .item = QUEST_POTION};
        said[i] = messages_event(&it.view, quest_view_self(&it.view)->at, &event);
        assert_is_sentence(said[i]);
        for (int other = QUEST_REFUSED + 1; other < i; other++)
            ck_assert_str_ne(said[i].text, said[other].text);
    }
}
END_TEST

START_TEST(a_push_a_fall_and_a_death_are_one_sentence)
{
    shown_start(&it, "SN.\n##.\n##.\n##.");
    shown_do(&it, QUEST_SHOOT, MEIRO_EAST);
    assert_says(report(), "You shove the goblin: it falls 3 and dies.");
}
END_TEST

START_TEST(four_sightings_are_one_sentence)
{
    shown_start(&it, "S####\n.ruwN");
    shown_do(&it, QUEST_STEP, MEIRO_DOWN);
    const phrase words = report();
    const char *first = strstr(words.text, "You see");
    ck_assert_ptr_nonnull(first);
    shown_assert(first + 1, "You see", false);
    shown_assert(first, "and more!", true);
}
END_TEST

START_TEST(damage_is_told_with_its_cause_after_the_deed)
{
    shown_start(&it, "NSN");
    const int damage = shown_thing(&it, QUEST_GOBLIN)->intent.damage;
    assert_has(warning_line(&it.view), phrase_of("2 goblins strike in 1 (-%d)!", 2 * damage).text,
               true);
    shown_do(&it, QUEST_WAIT, MEIRO_EAST);
    assert_says(report(), phrase_of("2 goblins hit you (-%d)!", 2 * damage).text);
    shown_start(&it, "SN");
    shown_do(&it, QUEST_STEP, MEIRO_EAST);
    assert_says(report(), phrase_of("You hit the goblin (-%d). Goblin hits you (-%d)!",
                                    quest_templates[QUEST_WARRIOR].damage, damage)
                              .text);
    shown_start(&it, "S\n.\n.");
    shown_do(&it, QUEST_DROP, MEIRO_DOWN);
    assert_says(report(), phrase_of("You fall 2 (-%d)!", 2 * QUEST_FALL_DAMAGE).text);
}
END_TEST

START_TEST(a_climb_is_safe_only_with_a_turn_to_spare)
{
    shown_start(&it, ".##\nS..\n.##");
    const meiro_cell here = quest_view_self(&it.view)->at.cell;
    it.view.threats = (quest_threats){
        2, {{here, QUEST_RAM, INTENT_CHARGE, 2, 5}, {here + 1, QUEST_RAM, INTENT_CHARGE, 2, 5}}};
    assert_says(warning_line(&it.view), "Ram charges in 2 (-5)! Safe: climb up, climb down.");
    it.view.threats.items[0].turns = it.view.threats.items[1].turns = 1;
    assert_says(warning_line(&it.view), "Ram charges in 1 (-5)! Safe: climb down.");
    it.view.world.heroes[0].relics[RELIC_GRAPPLE] = true;
    assert_has(warning_line(&it.view), "climb up", true);
}
END_TEST

START_TEST(a_climb_is_not_safe_if_a_foe_will_get_there_first)
{
    shown_start(&it, ".N\nS.");
    const meiro_cell here = quest_view_self(&it.view)->at.cell;
    it.view.threats = (quest_threats){1, {{here, QUEST_RAM, INTENT_CHARGE, 2, 5}}};
    shown_thing(&it, QUEST_GOBLIN)->intent = (quest_intent){INTENT_APPROACH, MEIRO_DOWN, 1, 0};
    assert_has(warning_line(&it.view), "climb up", true);
    shown_thing(&it, QUEST_GOBLIN)->intent.dir = MEIRO_WEST;
    assert_has(warning_line(&it.view), "climb up", false);
}
END_TEST

START_TEST(a_warning_looks_two_moves_ahead_if_it_must)
{
    shown_start(&it, "S..");
    assert_says(warning_line(&it.view), "");
    it.view.threats = (quest_threats){
        2, {{0, QUEST_OGRE, INTENT_STOMP, 2, 5}, {1, QUEST_OGRE, INTENT_STOMP, 2, 5}}};
    assert_has(warning_line(&it.view), "Safe in two moves, first: ahead.", true);
    it.view.threats.items[0].turns = it.view.threats.items[1].turns = 1;
    assert_has(warning_line(&it.view), "No step is safe.", true);
}
END_TEST

static phrase forecast(void)
{
    const quest_world *after = shown_forecast(&it);
    return report_forecast(&it.view, &it.forecast_events, after);
}

START_TEST(a_forecast_tells_what_a_tip_would_do)
{
    shown_start(&it, "S...");
    assert_says(forecast(), "Nothing in sight would move.");
    shown_start(&it, "SN");
    assert_says(forecast(), "A foe stays put, dazed.");
    shown_start(&it, "&..SN...");
    assert_has(forecast(), "Goblin falls 3 and dies.", true);
    assert_has(forecast(), "Boulder hits YOU (-", true);
}
END_TEST

START_TEST(auto_explore_says_what_stops_it)
{
    shown_start(&it, "S..r.");
    const struct {
        meiro_cell cell;
        const char *words;
    } stops[] = {{2, "The way on, ahead, passes a sleeping ram."},
                 {3, "The way on, ahead, is blocked by a sleeping ram."}};
    for (int i = 0; i < COUNT_OF(stops); i++)
        assert_says(surroundings_obstacle(&it.view, stops[i].cell), stops[i].words);
    it.view.world.terrain[1].smoke = 1;
    assert_has(surroundings_obstacle(&it.view, 1), "into smoke", true);
    it.view.world.terrain[1].fire = 1;
    assert_has(surroundings_obstacle(&it.view, 1), "on fire", true);
}
END_TEST

START_TEST(an_ending_names_the_killer_and_the_cause)
{
    shown_start(&it, "&..S.");
    it.game.world.things[0].health = 1;
    shown_do(&it, QUEST_TIP, MEIRO_EAST);
    assert_has(report(), "and you die!", true);
    assert_says(summary_fate(&it.view), "crushed by a boulder");
    it.view.authored = false;
    it.view.depth = 2;
    it.view.place.region = REGION_MINE;
    assert_says(summary_ending(&it.view),
                "The warrior was crushed by a boulder in the mine, in maze 3 of 5.");
    it.view.world.tally = (quest_tally){.turns = 90,
                                        .steps = 70,
                                        .captives = 9,
                                        .rescued = 5,
                                        .lost = 1,
                                        .tips = 2,
                                        .wounds = 31,
                                        .kills_by = {[CAUSE_BLOW] = 4, [CAUSE_FALL] = 3}};
    assert_says(summary_numbers(&it.view),
                "Friends rescued: 5 of 9, with 1 lost\nKills: 7 (blows 4, falls 3)\n"
                "Health lost: 31   Tips used: 2\nTurns: 90   Steps: 70");
}
END_TEST

/* The sum of each "(-N)" that ends a sentence with '!', which only those of the hero's wounds do.
 */
static int damage_told(const char *text)
{
    int sum = 0;
    for (char *end; (text = strstr(text, "(-")); text = end) {
        const int damage = (int)strtol(text + 2, &end, 10);
        sum += end[1] == '!' || strncmp(end, ") and you die", 13) == 0 ? damage : 0;
    }
    return sum;
}

START_TEST(in_crowded_worlds_all_damage_is_told_and_all_words_are_sentences)
{
    meiro_random random = {(uint64_t)_i};
    quest_free(&it.game);
    quests_start_in(&it.game, &(quest_setup){1, {quest_hero_at(_i % 2)}},
                    quests_random_world(&random));
    for (int turn = 0; turn < 80 && it.game.status == QUEST_PLAYING; turn++) {
        quests_do(&it.game, quests_random_command(&it.game, &random));
        quest_observe(&it.game, 0, &it.view);
        int damage = 0;
        for (int i = 0; i < quests_events.count; i++) {
            const quest_event *event = &quests_events.list[i];
            assert_is_sentence(messages_event(&it.view, quest_view_self(&it.view)->at, event));
            if ((event->what == QUEST_HIT || event->what == QUEST_KILLED) && event->target == 0)
                damage += event->amount;
        }
        const phrase words = report();
        ck_assert_msg(damage_told(words.text) == damage, "%d in \"%s\"", damage, words.text);
        assert_is_sentence(forecast());
        assert_is_sentence(surroundings_describe(&it.view, true));
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "quest words", a_push_a_fall_and_a_death_are_one_sentence, four_sightings_are_one_sentence,
        damage_is_told_with_its_cause_after_the_deed, a_climb_is_safe_only_with_a_turn_to_spare,
        a_climb_is_not_safe_if_a_foe_will_get_there_first,
        a_warning_looks_two_moves_ahead_if_it_must, a_forecast_tells_what_a_tip_would_do,
        auto_explore_says_what_stops_it, an_ending_names_the_killer_and_the_cause);
    suite_add_loop(suite, every_event_has_words_of_its_own, 2);
    suite_add_loop(suite, in_crowded_worlds_all_damage_is_told_and_all_words_are_sentences, 200);
    return suite;
}
