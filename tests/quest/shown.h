/* A quest's game, and what its player is shown, as text with no colour. */
#ifndef MEIRO_TESTS_QUEST_SHOWN_H
#define MEIRO_TESTS_QUEST_SHOWN_H

#include "game/quest/forecast.h"
#include "support/quests.h"
#include "view/picture.h"
#include "view/quest/hud.h"
#include "view/quest/map_marks.h"
#include "view/quest/quest_scene.h"
#include "view/words.h"

#include <string.h>

enum { SHOWN_PANEL_COLS = 36 };

/* A test may change `view`. The two last are of the tip that shown_forecast tried out. */
typedef struct shown_quest {
    quest game;
    quest_view view;
    quest_forecast forecast;
    quest_events forecast_events;
} shown_quest;

static inline void shown_do(shown_quest *it, quest_verb verb, meiro_dir dir)
{
    const meiro_orientation turned = it->game.world.things[0].at.orientation;
    quests_do(
        &it->game,
        (quest_command){.verb = verb, .dir = dir, .orientation = pose_face(turned, dir, true)});
    quest_observe(&it->game, 0, &it->view);
}

/* Starts a warrior, who faces east, in a quests_sketch. It frees the game that was there. */
static inline void shown_start(shown_quest *it, const char *sketch)
{
    quest_free(&it->game);
    quests_start_in(&it->game, &(quest_setup){1, {QUEST_WARRIOR}}, quests_sketch(sketch));
    shown_do(it, QUEST_FACE, MEIRO_EAST);
}

static inline const quest_world *shown_forecast(shown_quest *it)
{
    forecast_action(&it->forecast, &it->view, (quest_command){.verb = QUEST_TIP},
                    &it->forecast_events);
    return &it->forecast.world;
}

/* The view's first thing of that kind. */
static inline quest_thing *shown_thing(shown_quest *it, quest_kind kind)
{
    const int index = world_find(&it->view.world, kind, MEIRO_NO_CELL);
    ck_assert_int_ne(index, QUEST_NOBODY);
    return &it->view.world.things[index];
}

/* Frees the canvas. The text is good for as long as that of picture_text. */
static inline const char *shown_text(canvas page)
{
    const char *text = picture_text(&page);
    canvas_free(&page);
    return text;
}

static inline canvas shown_canvas(const quest_frame *frame, settings look, int rows)
{
    const meiro_maze *maze = frame->view->world.maze;
    const scene picture = {
        .maze = maze, .eye = camera_at(maze, quest_view_self(frame->view)->at), .look = &look};
    canvas page = picture_blank(2 * rows - 1, rows);
    quest_scene_draw(&page, canvas_area(&page), picture, frame);
    return page;
}

static inline const char *shown_scene(const shown_quest *it, double share,
                                      const quest_world *forecast)
{
    const quest_frame frame = {&it->view, &quests_events, share, forecast};
    return shown_text(shown_canvas(&frame, settings_default(), USUAL_ROWS));
}

static inline canvas shown_map_canvas(const shown_quest *it, const quest_world *forecast)
{
    const meiro_maze *maze = it->view.world.maze;
    const pose at = quest_view_self(&it->view)->at;
    canvas page = picture_blank(SHOWN_PANEL_COLS, 9);
    const slice map = {.maze = maze,
                       .known = it->view.known,
                       .area = canvas_area(&page),
                       .focus = meiro_maze_point(maze, at.cell)};
    slice_draw(&page, &map);
    map_marks_draw(&page, &map, &it->view, forecast);
    slice_player(&page, &map, at);
    return page;
}

static inline const char *shown_map(const shown_quest *it, const quest_world *forecast)
{
    return shown_text(shown_map_canvas(it, forecast));
}

static inline const char *shown_hud(const shown_quest *it, int cols, int rows)
{
    canvas page = picture_blank(cols, rows);
    hud_draw(&page, canvas_area(&page), &it->view);
    return shown_text(page);
}

/* Fails the test, showing the text, unless the part is in it or not as `wanted` says. */
static inline void shown_assert(const char *text, const char *part, bool wanted)
{
    if ((strstr(text, part) != NULL) != wanted)
        ck_abort_msg("\"%s\" is %s\n%s", part, wanted ? "missing from" : "in", text);
}

#endif
