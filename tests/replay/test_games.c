/* Each frame of a replay draws and reads as the game did at that command. */
#include "engine/diamond_type.h"
#include "engine/quest_type.h"
#include "engine/walk_type.h"
#include "game/diamond/computer.h"
#include "replay/recording.h"
#include "support/mazes.h"
#include "support/quest_bot.h"
#include "support/suite.h"
#include "ui/quest/painter.h"
#include "ui/replay/display.h"
#include "ui/walk/play.h"

#include <string.h>

enum { MOST_FRAMES = 1500 };

static meiro_error error;
static ui app;
static const hint no_hints[] = {{{0}, NULL}};

/* A number that stands for the words of the events and, in a maze, for the whole screen. */
static uint64_t digest(const game_view *view, const game_events *events)
{
    uint64_t sum = 0;
    for (int i = 0; i < events->count; i++) {
        const phrase text = view->type->event_text(view, events, i);
        if (*text.text)
            sum = sum * 31 + replay_checksum((const uint8_t *)text.text, strlen(text.text));
    }
    if (!view->maze)
        return sum + replay_checksum(view->diamond.board.at, sizeof view->diamond.board.at);
    static maze_display shown;
    shown = (maze_display){&app, view->type == &quest_type ? &quest_painter : &walk_painter, view,
                           events, no_hints};
    app.look = settings_default();
    app.zone_count = 0;
    ck_assert(canvas_reset(&app.page, 80, 24));
    display_screen(&shown).draw(&app, &shown);
    for (int i = 0; i < 80 * 24; i++)
        sum = (sum * 31 + app.page.cells[i].glyph) * 31 + app.page.cells[i].ink;
    return sum;
}

static game_command next_of_walk(engine *game, meiro_random *random)
{
    (void)game;
    const uint32_t roll = meiro_random_below(random, 30);
    return (game_command){
        .walk = {.verb = roll <= WALK_USE_AID && roll != WALK_JUMP ? (walk_verb)roll : WALK_STEP,
                 .dir = (meiro_dir)meiro_random_below(random, MEIRO_DIRS),
                 .orientation = meiro_orientation_at((int)meiro_random_below(random, 24))}};
}

static game_command next_of_quest(engine *game, meiro_random *random)
{
    (void)random;
    static quest_bot bot;
    return (game_command){.quest = quest_bot_choose(&bot, &engine_view(game, FIRST_PLAYER)->quest)};
}

/* Three companions join one by one, and the heroes act in any order. */
static game_command next_of_party(engine *game, meiro_random *random)
{
    static quest_bot bots[QUEST_MAX_HEROES];
    const quest_world *world = &engine_view(game, FIRST_PLAYER)->quest.world;
    const int hero = (int)meiro_random_below(random, QUEST_MAX_HEROES);
    if (hero >= world->hero_count)
        return (game_command){
            .quest = {world->hero_count, QUEST_JOIN, .kind = QUEST_ARCHER, .name = "bob"}};
    return (game_command){.quest = quest_bot_choose(&bots[hero], &engine_view(game, hero)->quest)};
}

static game_command next_of_diamond(engine *game, meiro_random *random)
{
    const diamond_game *board = &engine_view(game, FIRST_PLAYER)->diamond;
    const diamond_verb verb = meiro_random_below(random, 9) ? DIAMOND_MOVE : DIAMOND_UNDO;
    return (game_command){.diamond = {verb, diamond_choose(board)}};
}

static const struct {
    const game_type *type;
    quest_kind hero;
    game_command (*next)(engine *game, meiro_random *random);
} games[] = {{&walk_type, QUEST_NOTHING, next_of_walk},
             {&quest_type, QUEST_WARRIOR, next_of_quest},
             {&quest_type, QUEST_ARCHER, next_of_quest},
             {&quest_type, QUEST_WARRIOR, next_of_party},
             {&diamond_type, QUEST_NOTHING, next_of_diamond}};

START_TEST(a_replay_shows_what_the_game_showed)
{
    meiro_random random = {1};
    const meiro_recipe recipe = meiro_recipe_default(1);
    const game_setup setup = {.recipe = &recipe, .seed = 1, .hero = games[_i].hero};
    engine *game = engine_start(games[_i].type, &setup, NULL, &error);
    ck_assert(game && recording_follow(game, &error));
    static uint64_t shown[MOST_FRAMES];
    size_t last = 0;
    for (;; last++) {
        shown[last] = digest(engine_view(game, FIRST_PLAYER), engine_events(game, FIRST_PLAYER));
        if (last + 1 == MOST_FRAMES || engine_status(game) != GAME_PLAYING)
            break;
        const game_command order = games[_i].next(game, &random);
        const int player = games[_i].type == &quest_type ? order.quest.hero : FIRST_PLAYER;
        ck_assert_msg(engine_do(game, player, order, NULL, &error), "%s", error.cause);
    }
    replay opened = {0};
    ck_assert(recording_file(game, &opened.file, &error));
    engine_free(game);
    ck_assert_msg(replay_open(&opened, NULL, &error), "%s", error.cause);
    ck_assert_uint_eq(opened.frames.last_frame, last);
    ck_assert_uint_gt(last, 100);
    static replay_frame frame;
    for (size_t at = last + 1; at-- > 0;) {
        ck_assert(playback_seek(&opened.frames, at, &error));
        replay_game_frame(opened.game, &opened.frames, &frame);
        ck_assert_msg(digest(&frame.view, &frame.events) == shown[at], "frame %zu differs", at);
    }
    replay_free(&opened);
    canvas_free(&app.page);
}

static int64_t any_value(const replay_field *field, uint32_t cells, meiro_random *random)
{
    const uint32_t roll = meiro_random_below(random, 8);
    if (field->type != REPLAY_NUMBER && roll == 0)
        return field->fallback;
    if (field->type == REPLAY_CELL)
        return meiro_random_below(random, cells);
    if (field->type == REPLAY_NUMBER)
        return roll == 0   ? field->least
               : roll == 1 ? field->most
                           : replay_field_clamp(field, meiro_random_below(random, 9));
    const uint32_t word = meiro_random_below(random, (uint32_t)field->most + 1);
    return *field->name_of(word) ? word : field->fallback;
}

/* A file from someone else may hold anything that the table allows. Sanitizers judge this best. */
START_TEST(any_values_that_a_table_allows_can_be_shown)
{
    const replay_game *game = replay_game_of(games[_i].type);
    meiro_random random = {(uint64_t)_i};
    static replay_frame state;
    static replay_display display;
    replay_display_init(&display, &app, no_hints);
    app.look = settings_default();
    for (int round = 0; round < 300; round++) {
        meiro_maze *maze = mazes_scatter(mazes_random_size(4, &random), 70, &random);
        playback playing = {.state = &state, .maze = game->layout.max_cells ? maze : NULL};
        ck_assert(known_map_init(&playing.known, maze, &error));
        playing.at.player = pose_start(maze, meiro_random_below(&random, maze->cells));
        known_map_visit(&playing.known, playing.at.player.cell);
        replay_layout_clear(&game->layout, &state);
        for (size_t i = 0; i < game->layout.field_count; i++) {
            const replay_field *field = &game->layout.fields[i];
            for (size_t row = 0; row < field->rows; row++)
                if (!field->row_name || *field->row_name(row))
                    replay_value_set((char *)&state + replay_field_place(field, row), field->size,
                                     any_value(field, maze->cells, &random));
        }
        replay_display_set(&display, game, &playing);
        if (playing.maze && round % 3 == 0)
            display_animate(&display.shown, playing.at.player);
        app.look.value[SETTING_DESCRIBE] = round % 2;
        app.zone_count = 0;
        ck_assert(canvas_reset(&app.page, 80, 24));
        replay_display_draw(&app, &display);
        for (int i = 0; i < 80 * 24; i++)
            if (app.page.cells[i].glyph < ' ' || app.page.cells[i].glyph > '~')
                ck_abort_msg("round %d shows the character %u", round, app.page.cells[i].glyph);
        known_map_free(&playing.known);
        meiro_maze_free(maze);
    }
    canvas_free(&app.page);
}

Suite *test_suite(void)
{
    Suite *suite = suite_create("replays of the games");
    suite_add_loop(suite, a_replay_shows_what_the_game_showed, COUNT_OF(games));
    suite_add_loop(suite, any_values_that_a_table_allows_can_be_shown, COUNT_OF(games));
    return suite;
}
