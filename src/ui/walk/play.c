#include "ui/walk/play.h"

#include "engine/walk_type.h"
#include "ui/settings_screen.h"

#include <inttypes.h>

const char walk_play_help[] =
    "\tThe game\n"
    "Find the red goal, G, in as few steps as you can. The maze has levels, joined by shafts: "
    "pitch to face one and advance, or climb it as you are. The floor is dotted or tiled, so you "
    "can always "
    "see which way is down. Every move is saved.\n\n"
    "\tThe map\n" SLICE_LEGEND "\n\n"
    "\tThe mouse\n"
    "Click the view to advance, drag it to look around, or click the map to walk there.";

static const hint hints[] = {
    {{ACTION_ADVANCE, ACTION_TURN_LEFT, ACTION_BACK, ACTION_TURN_RIGHT}, "move"},
    {{ACTION_PITCH_UP, ACTION_PITCH_DOWN}, "pitch"},
    {{ACTION_CLIMB_UP, ACTION_CLIMB_DOWN}, "climb"},
    {{ACTION_MAP}, "map"},
    {{ACTION_EXPLORE}, "explore"},
    {{ACTION_SETTINGS}, "settings"},
    {{ACTION_RUN}, "run"},
    {{ACTION_CHALK}, "chalk"},
    {{ACTION_HINT}, "hint"},
    {{ACTION_MENU}, "menu"},
    {{ACTION_HELP}, "help"},
    {{ACTION_QUIT}, "quit"},
    {{0}, NULL}};

typedef struct hint_stars {
    sprite sprites[WALK_HINT_CELLS];
} hint_stars;

static void draw_scene(const maze_display *shown, rect area, scene picture, double share)
{
    static const bitmap rays = {5, false,
                                "x.x.x"
                                ".fff."
                                "xfwfx"
                                ".fff."
                                "x.x.x"};
    static const art star = {0.3, {"\\ | /\n- * -\n/ | \\", "*"}, &rays};
    (void)share;
    const game_view *view = shown->view;
    const walk_hint *ahead = &view->walk.hint;
    hint_stars stars;
    picture.sprites = stars.sprites;
    for (uint32_t i = 0; i < ahead->count; i++)
        if (line_of_sight(view->maze, view->player.cell, ahead->cells[i]))
            stars.sprites[picture.sprite_count++] =
                (sprite){&star, vector_of(meiro_maze_point(view->maze, ahead->cells[i])),
                         INK_GREEN | INK_BOLD, LAYER_GROUND, false};
    scene_draw(&shown->app->page, area, &picture);
}

static void plot(const maze_display *shown, const slice *map)
{
    const game_view *view = shown->view;
    canvas *page = &shown->app->page;
    for (uint32_t i = 0; i < view->walk.hint.count; i++)
        slice_put(page, map, view->walk.hint.cells[i], (canvas_cell){'*', INK_GREEN | INK_BOLD});
}

const maze_painter walk_painter = {.draw_scene = draw_scene, .plot = plot};

void walk_play_report(maze_screen *play, const game_command *order)
{
    (void)order;
    maze_display *shown = &play->shown;
    for (int i = 0; i < shown->events->count; i++) {
        const walk_event *event = &shown->events->walk.items[i];
        message_log_add(&shown->messages, walk_type.event_text(shown->view, shown->events, i).text);
        if (event->what == WALK_HINTED)
            shown->pointers = meiro_face(event->dir);
        else if (event->what == WALK_SAW_GOAL)
            maze_screen_offer_goal(play);
    }
}

void walk_play_offer_goal(maze_screen *play)
{
    const game_view *view = play->shown.view;
    const meiro_cell goal = meiro_maze_find(view->maze, MEIRO_GOAL);
    if (play->moving.end == AUTO_ALL_EXPLORED && goal != MEIRO_NO_CELL &&
        known_map_has(view->known, goal, KNOWN_SEEN))
        maze_screen_offer_goal(play);
}

static game_command jump(meiro_cell cell)
{
    return (game_command){.walk = {.verb = WALK_JUMP, .cell = cell}};
}

void walk_play_init(maze_screen *play, ui *app, engine *game)
{
    static const maze_hooks hooks = {
        .report = walk_play_report, .auto_move_ended = walk_play_offer_goal, .jump = jump};
    maze_screen_init(play, app, game, &walk_painter, &hooks);
    maze_display *shown = &play->shown;
    const game_view *view = shown->view;
    shown->hints = hints;
    shown->help = walk_play_help;
    if (view->walk.recipe.generator)
        phrase_add(&shown->caption, "Seed:%" PRIu64, view->walk.recipe.seed);
    else
        phrase_add(&shown->caption, "%s", view->maze->title);
    if (!view->walk.solvable)
        message_log_add(&shown->messages, "No route leads to the goal of this maze.");
}

static void note_aid(maze_screen *play, bool on_show)
{
    if (on_show && !play->shown.view->walk.assisted) {
        maze_screen_do(play, (game_command){.walk = {.verb = WALK_USE_AID}});
        motion_stop(&play->shown.move);
    }
}

action walk_play_next(maze_screen *play)
{
    const int *value = play->shown.app->look.value;
    note_aid(play, value[SETTING_TRANSPARENCY] > 0 || value[SETTING_MAP] == MAP_ALL);
    return maze_screen_next(play);
}

/* The map in the preview is of another maze, so only see-through walls are an aid there. */
static void settings_changed(void *state)
{
    maze_screen *play = state;
    note_aid(play, play->shown.app->look.value[SETTING_TRANSPARENCY] > 0);
}

bool walk_play_settings(maze_screen *play, meiro_recipe *recipe)
{
    return settings_screen(
        play->shown.app, &(settings_preview){maze_screen_preview, settings_changed, play}, recipe);
}

void walk_play_practice(maze_screen *play, void (*prompt)(maze_display *shown),
                        const char *closing_words)
{
    maze_display *shown = &play->shown;
    action what = ACTION_NONE;
    while (!shown->app->leaving && shown->view->status == GAME_PLAYING && what != ACTION_SKIP) {
        if (prompt)
            prompt(shown);
        what = walk_play_next(play);
        if (what == ACTION_SETTINGS)
            walk_play_settings(play, NULL);
    }
    phrase text = words_count(shown->view->steps, "step");
    phrase_add(&text, ". %s", closing_words);
    maze_screen_end_practice(play, text.text);
}
