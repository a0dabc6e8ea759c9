#include "ui/quest/screen.h"

#include "engine/quest_type.h"
#include "ui/ending.h"
#include "ui/quest/choices.h"
#include "ui/quest/hero_menu.h"
#include "ui/quest/play.h"
#include "ui/replay/screen.h"
#include "ui/widget/maze_options.h"
#include "view/quest/summary.h"

enum { LAST_MOVES = 8 };

static engine *start(ui *app, const game_setup *setup)
{
    return game_loop_start(app, NULL, &quest_type, setup, "The quest cannot start");
}

/* NULL if the choice is cancelled. */
static engine *choose_and_start(ui *app, const screen *under, quest_rank rank)
{
    game_setup setup = {.seed = seed_random(), .rank = rank};
    return hero_menu_choose(app, under, &setup, true) ? start(app, &setup) : NULL;
}

/* The player may quit here: the save then holds the cleared maze, and comes back to this. */
static void go_to_next_maze(quest_play *play, game_command next)
{
    maze_display *shown = &play->screen.shown;
    maze_screen_settle(&play->screen);
    choices_between_mazes(shown);
    if (shown->app->leaving)
        return;
    shown->messages.fresh = false;
    maze_screen_do(&play->screen, next);
    motion_stop(&shown->move);
}

/* Returns whether the player asks for another quest. */
static bool end_game(maze_screen *play, engine *game)
{
    static const hint choices[] = {{{ACTION_NEW_GAME}, "a new quest"},
                                   {{ACTION_LAST_TURNS}, "step through the last turns"},
                                   {{0}, NULL}};
    maze_display *shown = &play->shown;
    const screen under = display_screen(shown);
    maze_screen_settle(play);
    action what;
    while ((what = ending_ask(shown->app, &under, game, &shown->messages, choices)) ==
           ACTION_LAST_TURNS)
        replay_screen_of_game(shown->app, &under, game, LAST_MOVES);
    return what == ACTION_NEW_GAME;
}

engine *quest_screen(ui *app, engine *game)
{
    quest_play play;
    quest_play_init(&play, app, game);
    while (!app->leaving && engine_status(game) == GAME_PLAYING) {
        game_command next;
        if (quest_type.command_due(play.screen.shown.view, &next))
            go_to_next_maze(&play, next);
        else
            quest_play_next(&play);
    }
    const bool again = engine_status(game) != GAME_PLAYING && end_game(&play.screen, game);
    const quest_rank rank = play.screen.shown.view->quest.world.rank;
    quest_play_free(&play);
    return again ? choose_and_start(app, NULL, rank) : NULL;
}

void quest_screen_offer(ui *app, const screen *under)
{
    game_loop_play(app, choose_and_start(app, under, RANK_FIRST), quest_screen);
}

void quest_screen_new(ui *app, game_setup setup)
{
    if (setup.hero == QUEST_NOTHING && !hero_menu_choose(app, NULL, &setup, false))
        meiro_maze_free(setup.maze);
    else
        game_loop_play(app, start(app, &setup), quest_screen);
}

void quest_screen_try(ui *app, meiro_maze *world, quest_kind hero)
{
    engine *game = start(app, &(game_setup){.maze = world, .seed = seed_random(), .hero = hero});
    if (!game)
        return;
    quest_play play;
    quest_play_init(&play, app, game);
    maze_display *shown = &play.screen.shown;
    shown->caption = (phrase){""};
    phrase_add(&shown->caption, "Play-test: %s goes back", hints_key(app, ACTION_SKIP).text);
    action what = ACTION_NONE;
    while (!app->leaving && engine_status(game) == GAME_PLAYING && what != ACTION_SKIP)
        what = quest_play_next(&play);
    maze_screen_end_practice(&play.screen, summary_rescues(&shown->view->quest).text);
    /* Quitting only returns to the editor. After a hang-up, ui_next sets `leaving` again. */
    app->leaving = UI_STAYING;
    quest_play_free(&play);
    engine_free(game);
}
