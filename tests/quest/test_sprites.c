/* The quest's first-person view, without a terminal. */
#include "quest/shown.h"
#include "view/quest/art.h"
#include "view/quest/friend_sprites.h"
#include "view/quest/sprites.h"

static shown_quest it;
static sprite_set set;

static void fill(double share)
{
    sprites_fill(&set, &(quest_frame){&it.view, &quests_events, share, NULL},
                 camera_at(it.view.world.maze, quest_view_self(&it.view)->at));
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

static int count_of(const char *text, char glyph)
{
    int count = 0;
    for (; *text; text++)
        count += *text == glyph;
    return count;
}

START_TEST(each_kind_in_each_pose_has_four_sizes_or_more_down_to_its_letter)
{
    for (quest_kind kind = QUEST_NOTHING + 1; kind < QUEST_KINDS; kind++) {
        if (kind == QUEST_GOAL)
            continue;
        for (quest_action action = INTENT_NONE; action < QUEST_ACTIONS; action++) {
            const art *picture = art_of(kind, action);
            int count = 0;
            while (count < ART_SIZES && picture->sizes[count])
                count++;
            ck_assert_int_ge(count, 4);
            ck_assert_str_eq(picture->sizes[count - 1],
                             ((char[]){quest_templates[kind].letter, 0}));
        }
    }
}
END_TEST

START_TEST(a_creature_shrinks_with_each_of_the_first_three_cells)
{
    const rect area = {0, 0, 2 * USUAL_ROWS - 1, USUAL_ROWS};
    set.eye = (camera){{0, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 0, 0}};
    for (quest_kind kind = QUEST_NOTHING; kind < QUEST_KINDS; kind++) {
        int before = USUAL_ROWS;
        for (int far = 1; far <= 3 && quest_kind_is(kind, QUEST_ENEMY | QUEST_ROCK); far++) {
            const sprite body = sprite_set_stand(&set, kind, (vector){far, 0, 0});
            const rect box = scene_sprite_box(area, set.style, &set.eye, &body);
            ck_assert_msg(box.rows < before && box.cols > 1 && (far > 1 || box.rows >= 7),
                          "the %s at %d", quest_templates[kind].name, far);
            before = box.rows;
        }
    }
}
END_TEST

START_TEST(lurkers_and_loose_rock_are_overhead_and_a_dazed_shell_is_flipped)
{
    shown_start(&it, "S.l;u");
    fill(1);
    ck_assert_double_gt(sprite_of(&art_lurker)->centre.z, 0);
    ck_assert_double_gt(sprite_of(&art_loose_rock)->centre.z, 0);
    ck_assert_double_lt(sprite_of(&art_shell)->centre.z, 0);
    shown_thing(&it, QUEST_SHELL)->intent.action = INTENT_DAZED;
    shown_thing(&it, QUEST_LURKER)->intent.action = INTENT_DAZED;
    fill(1);
    ck_assert_ptr_nonnull(sprite_of(&art_shell_flipped));
    ck_assert_double_lt(sprite_of(&art_lurker_fallen)->centre.z, 0);
}
END_TEST

START_TEST(a_goblin_glides_and_sparks_fly_only_during_a_move)
{
    shown_start(&it, "S.N.");
    shown_do(&it, QUEST_WAIT, MEIRO_EAST);
    fill(0.25);
    ck_assert_double_eq_tol(sprite_of(&art_goblin)->centre.x, 1.75, 1e-9);
    ck_assert_int_eq(effects(), 0);
    shown_do(&it, QUEST_STEP, MEIRO_EAST);
    fill(0.5);
    ck_assert_int_gt(effects(), 0);
    fill(1);
    ck_assert_int_eq(effects(), 0);
}
END_TEST

START_TEST(what_dies_by_a_fall_is_seen_to_go_over_the_edge_first)
{
    shown_start(&it, "SN.\n##.\n##.");
    shown_do(&it, QUEST_SHOOT, MEIRO_EAST);
    ck_assert_ptr_null(quests_thing(&it.game, QUEST_GOBLIN));
    fill(0);
    const vector start = sprite_of(&art_goblin)->centre;
    fill(0.2);
    ck_assert_double_gt(sprite_of(&art_goblin)->centre.x, start.x);
    ck_assert_double_eq(sprite_of(&art_goblin)->centre.z, start.z);
    fill(0.55);
    ck_assert_double_lt(sprite_of(&art_goblin)->centre.z, start.z - 1);
    fill(1);
    ck_assert_ptr_null(sprite_of(&art_goblin));
}
END_TEST

START_TEST(a_tree_fades_only_before_what_matters)
{
    shown_start(&it, _i ? "STN" : "ST#N");
    fill(1);
    ck_assert_int_eq(sprite_of(&art_goblin) != NULL, _i);
    ck_assert_int_eq(sprite_of(&art_trunk)->faded, _i);
}
END_TEST

START_TEST(a_carrier_shows_its_load)
{
    shown_start(&it, "SN");
    shown_thing(&it, QUEST_GOBLIN)->load = QUEST_FRIEND;
    shown_assert(shown_scene(&it, 1, NULL), "(O_O)", true);
    shown_thing(&it, QUEST_GOBLIN)->load = QUEST_KEY;
    shown_assert(shown_scene(&it, 1, NULL), "(_)==m", true);
    shown_assert(shown_scene(&it, 1, NULL), "+key", true);
}
END_TEST

START_TEST(the_pictures_of_friends_in_the_next_cell_keep_apart)
{
    const rect area = {0, 0, 2 * USUAL_ROWS - 1, USUAL_ROWS};
    shown_start(&it, "S..");
    it.view.world.friend_count = 3 * (_i + 1);
    for (int i = 0; i < it.view.world.friend_count; i++)
        it.view.world.friends[i] = (quest_friend){QUEST_FOLLOWING, 1, 1, 0, 0};
    fill(1);
    friend_sprites_fit(&set, area);
    const sprite *friends = &set.sprites[set.first_friend];
    ck_assert_int_eq(set.friend_count, it.view.world.friend_count);
    for (size_t i = 0; i < set.friend_count; i++)
        for (size_t j = 0; j < i; j++)
            ck_assert(!rect_overlaps(scene_sprite_box(area, set.style, &set.eye, &friends[i]),
                                     scene_sprite_box(area, set.style, &set.eye, &friends[j])));
}
END_TEST

START_TEST(a_goal_has_its_sign_near_and_far)
{
    shown_start(&it, _i ? "S....G" : "SG");
    shown_thing(&it, QUEST_GOAL)->sign = (quest_sign){REGION_CISTERN, PRIZE_PICKS};
    shown_assert(shown_scene(&it, 1, NULL), quest_region_name(REGION_CISTERN), true);
    shown_assert(shown_scene(&it, 1, NULL), quest_prize_name(PRIZE_PICKS), true);
}
END_TEST

START_TEST(foes_in_a_file_and_out_of_the_picture_all_have_labels)
{
    shown_start(&it, "#l###\nuSNNr\n#w###");
    const char *text = shown_scene(&it, 1, NULL);
    shown_assert(text, "^ lurker", true);
    shown_assert(text, "v borer", true);
    shown_assert(text, "behind: shell", true);
    shown_assert(text, "!1 strike", true);
    shown_assert(text, "zZ", true);
}
END_TEST

START_TEST(a_threat_is_denser_when_it_is_due)
{
    shown_start(&it, "S...");
    const int calm = count_of(shown_scene(&it, 1, NULL), '!');
    it.view.threats = (quest_threats){1, {{1, QUEST_RAM, INTENT_CHARGE, 2, 5}}};
    const int later = count_of(shown_scene(&it, 1, NULL), '!');
    it.view.threats.items[0].turns = 1;
    ck_assert_int_eq(calm, 0);
    ck_assert_int_gt(later, 10);
    ck_assert_int_gt(count_of(shown_scene(&it, 1, NULL), '!') / 2, later);
}
END_TEST

START_TEST(smoke_hides_what_is_behind_it_but_not_flames)
{
    shown_start(&it, "S..G");
    shown_assert(shown_scene(&it, 1, NULL), "G", true);
    it.view.world.terrain[2].smoke = 3;
    shown_assert(shown_scene(&it, 1, NULL), "G", false);
    shown_assert(shown_scene(&it, 1, NULL), "( ) (", false);
    it.view.world.terrain[2].fire = 2;
    shown_assert(shown_scene(&it, 1, NULL), "( ) (", true);
    it.view.world.heroes[0].relics[RELIC_LANTERN] = true;
    it.view.world.terrain[2].fire = 0;
    shown_assert(shown_scene(&it, 1, NULL), "G", true);
}
END_TEST

START_TEST(a_cracked_ceiling_shows_from_below)
{
    shown_start(&it, "#_#\nS..");
    const char *whole = shown_scene(&it, 1, NULL);
    it.view.world.terrain[meiro_maze_cell(it.view.world.maze, (meiro_point){1, 0, 1})].cracked =
        true;
    const char *cracked = shown_scene(&it, 1, NULL);
    const size_t upper_half = strlen(whole) / 2;
    ck_assert_int_ne(strncmp(whole, cracked, upper_half), 0);
    ck_assert_str_eq(whole + upper_half, cracked + upper_half);
}
END_TEST

static canvas region_picture(quest_region region, settings look)
{
    it.view.place.region = region;
    return shown_canvas(&(quest_frame){&it.view, &quests_events, 1, NULL}, look, USUAL_ROWS);
}

START_TEST(regions_differ_without_colour_and_a_chosen_wall_colour_stays)
{
    shown_start(&it, "S...");
    settings red = settings_default();
    red.value[SETTING_WALL_COLOR] = INK_RED;
    for (quest_region region = REGION_ORCHARD; region < QUEST_REGIONS; region++) {
        for (quest_region other = REGION_GATE; other < region; other++)
            ck_assert_str_ne(shown_text(region_picture(region, settings_default())),
                             shown_text(region_picture(other, settings_default())));
        /* This is on the ceiling's edge of the next cell, clear of the start's colour. */
        const int x = USUAL_ROWS - 1, y = 6;
        canvas tinted = region_picture(region, settings_default());
        canvas chosen = region_picture(region, red);
        ck_assert_int_ne(canvas_at(&tinted, x, y).ink & INK_COLOR, INK_PLAIN);
        ck_assert_int_eq(canvas_at(&chosen, x, y).ink & INK_COLOR, INK_RED);
        canvas_free(&tinted);
        canvas_free(&chosen);
    }
}
END_TEST

START_TEST(a_tip_swings_the_view_and_brings_it_back)
{
    shown_start(&it, "S...");
    const phrase resting = phrase_of("%.200s", shown_scene(&it, 1, NULL));
    shown_do(&it, QUEST_TIP, MEIRO_EAST);
    shown_assert(shown_scene(&it, 0.5, NULL), resting.text, false);
    shown_assert(shown_scene(&it, 1, NULL), resting.text, true);
}
END_TEST

/* In every style and size, nothing is drawn outside the area, and no effect is left at rest. */
static void assert_drawn_within(int turn)
{
    const int rows = 3 + 2 * (turn % 12);
    const rect area = {3, 2, 2 * rows - 1, rows};
    const settings look = picture_look(turn % STYLES);
    const meiro_maze *maze = it.view.world.maze;
    const scene picture = {
        .maze = maze, .eye = camera_at(maze, quest_view_self(&it.view)->at), .look = &look};
    const quest_frame frame = {&it.view, &quests_events, turn % 5 / 4.0,
                               turn % 3 ? NULL : shown_forecast(&it)};
    canvas page = picture_blank(area.cols + 6, rows + 4);
    quest_scene_draw(&page, area, picture, &frame);
    fill(1);
    if (picture_strays(&page, area) > 0 || set.sprite_count == SPRITE_SET_SPRITES || effects() > 0)
        ck_abort_msg("in turn %d:\n%s", turn, picture_text(&page));
    canvas_free(&page);
}

START_TEST(crowded_worlds_are_drawn_within_bounds)
{
    meiro_random random = {(uint64_t)_i};
    quest_free(&it.game);
    quests_start_in(&it.game, &(quest_setup){1, {quest_hero_at(_i % 2)}},
                    quests_random_world(&random));
    for (int turn = 0; turn < 60 && it.game.status == QUEST_PLAYING; turn++) {
        quests_do(&it.game, quests_random_command(&it.game, &random));
        quest_observe(&it.game, 0, &it.view);
        assert_drawn_within(turn + _i);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "quest sprites", each_kind_in_each_pose_has_four_sizes_or_more_down_to_its_letter,
        a_creature_shrinks_with_each_of_the_first_three_cells,
        lurkers_and_loose_rock_are_overhead_and_a_dazed_shell_is_flipped,
        a_goblin_glides_and_sparks_fly_only_during_a_move,
        what_dies_by_a_fall_is_seen_to_go_over_the_edge_first, a_carrier_shows_its_load,
        foes_in_a_file_and_out_of_the_picture_all_have_labels, a_threat_is_denser_when_it_is_due,
        smoke_hides_what_is_behind_it_but_not_flames, a_cracked_ceiling_shows_from_below,
        regions_differ_without_colour_and_a_chosen_wall_colour_stays,
        a_tip_swings_the_view_and_brings_it_back);
    suite_add_loop(suite, a_tree_fades_only_before_what_matters, 2);
    suite_add_loop(suite, the_pictures_of_friends_in_the_next_cell_keep_apart, 4);
    suite_add_loop(suite, a_goal_has_its_sign_near_and_far, 2);
    suite_add_loop(suite, crowded_worlds_are_drawn_within_bounds, 60);
    return suite;
}
