#include "ui/walk/play.h"

#include "core/solve.h"
#include "ui/cockpit/dashboard.h"
#include "ui/settings_screen.h"
#include "ui/widget/dialog.h"
#include "ui/widget/meter.h"

#include <inttypes.h>
#include <string.h>

const char walk_play_help[] =
    "\tThe game\n"
    "Find the red goal, G, in as few steps as you can. The maze has levels, joined by shafts: "
    "pitch to face one and advance, or climb it as you are. The floor is dotted, so you can always "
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

static const art crumb = {0.3, {"\\ | /\n- * -\n/ | \\", "*"}};

walk_happening walk_play_do(walk *game, walk_command command)
{
    walk_events events;
    if (!walk_do(game, command, &events, NULL, &(meiro_error){0}) || events.count == 0)
        return WALK_WAITED;
    return game->won ? WALK_WON : events.items[0].what;
}

static pose player(const void *state)
{
    return ((const walk_play *)state)->game.player;
}

static known_map *known(void *state)
{
    return &((walk_play *)state)->game.known;
}

static uint32_t steps(const void *state)
{
    return ((const walk_play *)state)->game.steps;
}

/* Reaching the goal ends the game, so no journey does it in passing. */
static bool shun(const void *state, meiro_cell cell)
{
    return meiro_maze_mark(((const walk_play *)state)->game.maze, cell) == MEIRO_GOAL;
}

static void say_bump(walk_play *play, meiro_dir dir)
{
    const char *wall = dir == MEIRO_UP ? "the ceiling" : dir == MEIRO_DOWN ? "the floor" : "a wall";
    if (play->seat.app->look.value[SETTING_GHOST])
        wall = "the outer wall";
    message_log_say(
        &play->seat.said, "You bump into %s%s%s.", wall, meiro_dir_is_vertical(dir) ? "" : " ",
        meiro_dir_is_vertical(dir) ? "" : words_toward(play->game.player.orientation, dir));
}

/* A hint holds for as long as it is followed. */
static void follow_hint(walk_play *play)
{
    if (play->hint_steps > 0 && play->hint[0] == play->game.player.cell)
        memmove(play->hint, play->hint + 1, --play->hint_steps * sizeof *play->hint);
    else
        play->hint_steps = 0;
}

static bool step(void *state, meiro_dir dir)
{
    walk_play *play = state;
    const size_t changes = play->game.known.changes.count;
    const walk_verb verb = play->seat.app->look.value[SETTING_GHOST] ? WALK_PHASE : WALK_STEP;
    const walk_happening event =
        walk_play_do(&play->game, (walk_command){.verb = verb, .dir = dir});
    if (event == WALK_BUMPED || event == WALK_BUMPED_OUTER_WALL)
        say_bump(play, dir);
    if (event != WALK_MOVED)
        return false;
    follow_hint(play);
    for (size_t i = changes; i < play->game.known.changes.count; i++) {
        const meiro_cell seen = known_map_changed_cell(&play->game.known, i);
        if (shun(play, seen)) {
            message_log_say(&play->seat.said, "You see the goal, %s.",
                            words_place(play->game.maze, play->game.player, seen).text);
            return false;
        }
    }
    return true;
}

static void face(void *state, meiro_orientation orientation)
{
    walk_play_do(&((walk_play *)state)->game,
                 (walk_command){.verb = WALK_FACE, .orientation = orientation});
}

static void jump(void *state, meiro_cell cell)
{
    walk_play *play = state;
    walk_play_do(&play->game, (walk_command){.verb = WALK_JUMP, .cell = cell});
    follow_hint(play);
}

static void dress(void *state, scene *view, double share)
{
    (void)share;
    walk_play *play = state;
    const meiro_maze *maze = play->game.maze;
    view->sprites = play->crumbs;
    for (size_t i = 0; i < play->hint_steps; i++)
        if (line_of_sight(maze, play->game.player.cell, play->hint[i]))
            play->crumbs[view->sprite_count++] =
                (sprite){&crumb, vector_of(meiro_maze_point(maze, play->hint[i])),
                         INK_GREEN | INK_BOLD, LAYER_GROUND, false};
}

static void plot(const void *state, canvas *page, const slice *map)
{
    const walk_play *play = state;
    for (size_t i = 0; i < play->hint_steps; i++)
        slice_put(page, map, play->hint[i], (canvas_cell){'*', INK_GREEN | INK_BOLD});
}

void walk_play_init(walk_play *play, ui *app)
{
    play->hooks = (cockpit_hooks){.scope = ON_WALK,
                                  .player = player,
                                  .known = known,
                                  .steps = steps,
                                  .step = step,
                                  .face = face,
                                  .shun = shun,
                                  .hints = hints,
                                  .aids = true,
                                  .explores_to_goal = true,
                                  .jump = jump,
                                  .dress = dress,
                                  .plot = plot};
    play->seat = (cockpit){.app = app, .hooks = &play->hooks, .game = play, .help = walk_play_help};
    if (play->game.recipe.generator)
        phrase_add(&play->seat.caption, "Seed:%" PRIu64, play->game.recipe.seed);
    else
        phrase_add(&play->seat.caption, "%s", play->game.maze->title);
    if (play->game.shortest == WALK_NO_ROUTE)
        message_log_say(&play->seat.said, "No route leads to the goal of this maze.");
}

void walk_play_free(walk_play *play)
{
    cockpit_free(&play->seat);
    walk_free(&play->game);
}

static void give_hint(walk_play *play)
{
    cockpit *seat = &play->seat;
    const screen under = cockpit_screen(seat);
    meiro_cell cell = play->game.player.cell;
    meter bar;
    meiro_route route;
    meiro_error error;
    if (!meiro_solve(play->game.maze, cell, MEIRO_NO_CELL, &route,
                     meter_start(&bar, seat->app, &under), &error)) {
        dialog_fail(seat->app, &under, "No hint", &error);
        return;
    }
    play->game.assisted = true;
    for (play->hint_steps = 0;
         play->hint_steps < HINT_STEPS && play->hint_steps + 1 < route.steps;) {
        cell = meiro_maze_step(play->game.maze, cell, route.dirs[play->hint_steps]);
        play->hint[play->hint_steps++] = cell;
    }
    if (route.to == MEIRO_NO_CELL) {
        message_log_say(&seat->said, "No route leads from here to the goal.");
    } else {
        seat->pointing = meiro_face(route.dirs[0]);
        message_log_say(&seat->said, "The way is %s (%s), with %s to go.",
                        words_toward(play->game.player.orientation, route.dirs[0]),
                        meiro_dir_name(route.dirs[0]), words_count(route.steps, "step").text);
    }
    meiro_route_free(&route);
}

static void undo(walk_play *play)
{
    const pose before = play->game.player;
    const bool undone = walk_play_do(&play->game, (walk_command){.verb = WALK_UNDO}) == WALK_UNDONE;
    message_log_say(&play->seat.said,
                    undone ? "You take back a step." : "There is nothing to undo.");
    play->hint_steps = 0;
    if (undone)
        cockpit_animate(&play->seat, before);
}

static void chalk(walk_play *play)
{
    const bool drawn =
        walk_play_do(&play->game, (walk_command){.verb = WALK_CHALK}) == WALK_CHALKED;
    message_log_say(&play->seat.said,
                    drawn ? "You chalk the walls here." : "You rub the chalk out.");
}

/* These aid the player just by being on while the game is on show. */
static void note_aids(walk_play *play)
{
    const int *value = play->seat.app->look.value;
    play->game.assisted |= value[SETTING_TRANSPARENCY] > 0 || value[SETTING_MAP] == MAP_ALL;
}

action walk_play_next(walk_play *play)
{
    note_aids(play);
    const action what = cockpit_next(&play->seat);
    if (what == ACTION_HINT)
        give_hint(play);
    else if (what == ACTION_UNDO)
        undo(play);
    else if (what == ACTION_CHALK)
        chalk(play);
    else if (what == ACTION_WAIT)
        message_log_say(&play->seat.said, "You wait.");
    return what;
}

void walk_play_practice(walk_play *play, void (*prompt)(walk_play *play), const char *praise)
{
    ui *app = play->seat.app;
    for (action what = ACTION_NONE; !app->leaving && !play->game.won && what != ACTION_SKIP;) {
        if (prompt)
            prompt(play);
        what = walk_play_next(play);
        if (what == ACTION_SETTINGS)
            settings_screen(app, walk_play_preview, play, NULL);
    }
    if (!play->game.won)
        return;
    const screen under = cockpit_screen(&play->seat);
    play->seat.advice = (phrase){""};
    cockpit_settle(&play->seat);
    dialog_tell(app, &under, "You reached the goal", "%s. %s",
                words_count(play->game.steps, "step").text, praise);
}

void walk_play_preview(ui *app, void *state, rect area)
{
    walk_play *play = state;
    play->game.assisted |= app->look.value[SETTING_TRANSPARENCY] > 0;
    dashboard_draw_view(&play->seat, area);
}
