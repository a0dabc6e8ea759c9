#include "ui/table/race.h"

#include "engine/race_type.h"
#include "ui/settings_screen.h"
#include "ui/table/routes.h"
#include "ui/walk/play.h"
#include "view/runner.h"

static const char help[] =
    "\tThe race\n"
    "Reach the red goal, G, before the others. They wear their numbers, and the map shows where "
    "you last saw each. There are no aids. Once you have finished, you can follow the rest.\n\n"
    "\tThe map\n" SLICE_LEGEND " A ! is where somebody said \"here\".";

static const hint hints[] = {
    {{ACTION_ADVANCE, ACTION_TURN_LEFT, ACTION_BACK, ACTION_TURN_RIGHT}, "move"},
    {{ACTION_PITCH_UP, ACTION_PITCH_DOWN}, "pitch"},
    {{ACTION_CLIMB_UP, ACTION_CLIMB_DOWN}, "climb"},
    {{ACTION_MAP}, "map"},
    {{ACTION_RUN}, "run"},
    {{ACTION_MARK}, "here"},
    {{ACTION_MENU}, "menu"},
    {{ACTION_HELP}, "help"},
    {{ACTION_QUIT}, "quit"},
    {{0}, NULL}};

static bool is_rival_in_sight(const race_view *all, int index)
{
    return index != all->own && all->runners[index].in_sight;
}

/* Those who share a cell stand side by side, and three are drawn smaller. Gives sprite_shift. */
static double shift_of(const race_view *all, int index, art *picture)
{

    int sharing = 0, before = 0;
    for (int i = 0; i < all->count; i++) {
        if (is_rival_in_sight(all, i) &&
            all->runners[i].last_seen.cell == all->runners[index].last_seen.cell) {
            sharing++;
            before += i < index;
        }
    }
    if (sharing > 2)
        picture->height /= 2;
    return sprite_shift(before, sharing);
}

static void draw_scene(const maze_display *shown, rect area, scene picture, double share)
{
    (void)share;
    const race_view *all = &shown->view->race;
    runner_art arts[RACE_MAX_RUNNERS];
    sprite *const sprites = (sprite[RACE_MAX_RUNNERS]){0};
    picture.sprites = sprites;
    for (int i = 0; i < all->count; i++) {
        if (!is_rival_in_sight(all, i))
            continue;
        const pose at = all->runners[i].last_seen;
        const vector middle = vector_of(meiro_maze_point(picture.maze, at.cell));
        runner_draw(&arts[i], &picture.eye, at.orientation, i + 1);
        sprites[picture.sprite_count++] = (sprite){
            .picture = &arts[i].picture,
            .centre = vector_add(middle, picture.eye.right, shift_of(all, i, &arts[i].picture)),
            .color = visit_seat_ink(&table_race, i),
            .layer = LAYER_CREATURES};
    }
    scene_draw(&shown->app->page, area, &picture);
}

static void plot(const maze_display *shown, const slice *map)
{
    const game_view *view = shown->view;
    canvas *page = &shown->app->page;
    for (int i = 0; i < view->race.count; i++) {
        const race_rival *rival = &view->race.runners[i];
        const ink color = visit_seat_ink(&table_race, i);
        if (i != view->race.own)
            slice_put(page, map, rival->last_seen.cell,
                      (canvas_cell){(uint32_t)('1' + i),
                                    rival->in_sight ? color : (color & INK_COLOR) | INK_DIM});
    }
}

const maze_painter race_painter = {.draw_scene = draw_scene, .plot = plot};

static phrase standing(const game_view *view, int seat_index)
{
    const race_rival *runner = &view->race.runners[seat_index];
    phrase words = {""};
    if (runner->place == RACE_RUNNING)
        phrase_add(&words, "%u", runner->steps);
    else
        phrase_add(&words, "%s", race_place_name(runner->place));
    return words;
}

/* Says where the others are, and how the player finished. */
static void advise(maze_screen *play)
{
    const visit *here = play->context;
    const game_view *view = play->shown.view;
    const race_view *all = &view->race;
    const int place = all->runners[all->own].place;
    phrase *advice = &play->shown.advice;
    phrase beside = {""};
    *advice = (phrase){""};
    if (place > RACE_RUNNING && !visit_is_watching(here))
        phrase_add(advice, "You finished %s. ", race_place_name(place));
    if (here->client.members.may_end)
        phrase_add(advice, "The rest are away: wait, or press %s to end the race.",
                   hints_key(here->app, ACTION_TABLE).text);
    else if (*advice->text)
        phrase_add(advice, "%s follows the others.", hints_key(here->app, ACTION_FOLLOW).text);
    if (*advice->text)
        return;
    for (int i = 0; i < all->count; i++) {
        const meiro_cell cell = all->runners[i].last_seen.cell;
        if (is_rival_in_sight(all, i) && cell == view->player.cell)
            phrase_add(&beside, "%s%.12s", *beside.text ? ", " : "", visit_name(here, i));
        else if (is_rival_in_sight(all, i))
            phrase_add(advice, "%s%.12s is %.40s.", *advice->text ? " " : "", visit_name(here, i),
                       words_place(view->maze, view->player, cell).text);
    }
    if (*beside.text)
        phrase_add(advice, "%sHere: %s.", *advice->text ? " " : "", beside.text);
}

static void report(maze_screen *play, const game_command *order)
{
    walk_play_report(play, order);
    advise(play);
}

static bool follow(void *context, pose before)
{
    const bool moved = maze_screen_follow(context, before);
    report(context, NULL);
    return moved;
}

void race_screen(visit *here, engine *game)
{
    static const maze_hooks hooks = {.report = report, .auto_move_ended = walk_play_offer_goal};
    maze_screen play;
    maze_screen_init(&play, here->app, game, &race_painter, &hooks);
    maze_display *shown = &play.shown;
    shown->hints = hints;
    shown->help = help;
    if (visit_is_watching(here))
        visit_show_watching(here, shown);
    play.context = here;
    here->context = &play;
    here->follow = follow;
    here->standing = standing;
    advise(&play);
    while (!here->app->leaving && shown->view->status == GAME_PLAYING)
        if (maze_screen_next(&play) == ACTION_SETTINGS)
            settings_screen(here->app, &(settings_preview){maze_screen_preview, NULL, &play}, NULL);
    routes_screen(here);
    here->follow = NULL;
    maze_screen_free(&play);
}
