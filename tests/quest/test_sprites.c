/* The quest's pictures, without a terminal. */
#include "game/quest/senses.h"
#include "support/quest_bot.h"
#include "support/quests.h"
#include "support/suite.h"
#include "view/quest/art.h"
#include "view/quest/messages.h"
#include "view/quest/sprites.h"
#include "view/quest/surroundings.h"

#include <string.h>

static quest game;
static sprite_set set;

static void dress(double share)
{
    static quest_events own;
    scene view = {.maze = game.maze, .eye = camera_at(game.maze, game.things[0].at)};
    quest_events_for(&quests_events, 0, &own);
    sprites_fill(&set, quests_view(&game), &own, &view, share);
}

static const sprite *sprite_of(const art *picture)
{
    for (size_t i = 0; i < set.sprite_count; i++)
        if (set.sprites[i].picture == picture)
            return &set.sprites[i];
    return NULL;
}

static int effects(void)
{
    int count = 0;
    for (size_t i = 0; i < set.sprite_count; i++)
        count += set.sprites[i].layer == LAYER_TOP;
    return count;
}

static void do_step(meiro_dir dir)
{
    quests_do(&game, (quest_command){.verb = QUEST_STEP, .dir = dir});
}

START_TEST(each_kind_has_four_sizes_or_more_down_to_its_letter)
{
    for (quest_kind kind = QUEST_NOTHING + 1; kind < QUEST_KINDS; kind++) {
        const art *picture = quest_looks[kind].picture;
        if (quest_kind_is(kind, QUEST_HERO | QUEST_EXIT))
            continue;
        int count = 0;
        while (count < ART_SIZES && picture->sizes[count])
            count++;
        ck_assert_int_ge(count, 4);
        ck_assert_str_eq(picture->sizes[count - 1], ((char[]){quest_templates[kind].letter, 0}));
    }
}
END_TEST

START_TEST(a_goblin_glides_and_sparks_fly_only_during_a_move)
{
    quests_start(&game, QUEST_WARRIOR, 1, "+-+-+-+-+\n|S   N G|\n+-+-+-+-+\n");
    quests_do(&game, (quest_command){.verb = QUEST_WAIT});
    dress(0.25);
    ck_assert_double_eq_tol(sprite_of(&art_goblin)->centre.x, 1.75, 1e-9);
    ck_assert_int_eq(effects(), 0);
    do_step(MEIRO_EAST);
    dress(0.5);
    ck_assert_int_gt(effects(), 0);
    dress(1);
    ck_assert_int_eq(effects(), 0);
    quest_free(&game);
}
END_TEST

START_TEST(a_tree_fades_only_before_what_matters)
{
    quests_start(&game, QUEST_WARRIOR, 1,
                 _i ? "+-+-+-+-+\n|S T N|G|\n+-+-+-+-+\n" : "+-+-+-+-+\n|S T|N G|\n+-+-+-+-+\n");
    dress(1);
    ck_assert_int_eq(sprite_of(&art_goblin) != NULL, _i);
    ck_assert_int_eq(sprite_of(&art_trunk)->faded, _i);
    quest_free(&game);
}
END_TEST

START_TEST(friends_show_until_the_step_into_the_goal_is_over)
{
    quests_start(&game, QUEST_WARRIOR, 1, "+-+-+-+\n|S   F|\n+-+ +-+\n| |G| |\n+-+-+-+\n");
    game.things[0].at.cell = 1;
    for (int i = 0; i < game.friend_count; i++)
        game.friends[i].fate = QUEST_RUNNING;
    do_step(MEIRO_SOUTH);
    dress(0.5);
    ck_assert(sprite_of(&art_striding) || sprite_of(&art_leaping));
    dress(1);
    ck_assert(!sprite_of(&art_striding) && !sprite_of(&art_leaping));
    quest_free(&game);
}
END_TEST

static void assert_strike_is_lit(void)
{
    const meiro_cell here = game.things[0].at.cell;
    bool lit = false;
    for (size_t i = 0; i < set.highlight_count; i++) {
        ck_assert_int_gt(quest_view_threat(quests_view(&game), set.highlights[i].cell), 0);
        lit |= set.highlights[i].cell == here;
    }
    ck_assert_int_eq(lit, quest_view_threat(quests_view(&game), here) > 0);
    ck_assert_int_eq(lit, strchr(surroundings_warning(quests_view(&game)).text, '!') != NULL);
}

START_TEST(whole_quests_are_shown_and_told)
{
    quests_start(&game, _i % 2 ? QUEST_ARCHER : QUEST_WARRIOR, (uint64_t)_i, NULL);
    quests_skip_to(&game, _i < 2 ? 1 : QUEST_MAZES - 1);
    while (game.status == QUEST_PLAYING && game.turns < QUEST_BOT_PATIENCE) {
        quest_bot_obey(&game, quest_bot_choose((quest_bot){0}, &game, 0));
        dress(0.5);
        dress(1);
        if (set.sprite_count == SPRITE_SET_SPRITES || effects() > 0)
            ck_abort_msg("too many sprites, or an effect at rest, in turn %d", game.turns);
        assert_strike_is_lit();
        for (int i = 0; i < quests_events.count; i++)
            if (quests_events.list[i].what == QUEST_HIT && quests_events.list[i].target == 0)
                ck_assert_ptr_nonnull(strstr(
                    messages_event(quests_view(&game), game.things[0].at, &quests_events.list[i])
                        .text,
                    "s you"));
    }
    quest_free(&game);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("quest sprites", each_kind_has_four_sizes_or_more_down_to_its_letter,
                            a_goblin_glides_and_sparks_fly_only_during_a_move,
                            friends_show_until_the_step_into_the_goal_is_over);
    suite_add_loop(suite, a_tree_fades_only_before_what_matters, 2);
    suite_add_loop(suite, whole_quests_are_shown_and_told, 6);
    return suite;
}
