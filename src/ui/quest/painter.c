#include "ui/quest/painter.h"

#include "core/bounds.h"
#include "view/quest/hud.h"
#include "view/quest/map_marks.h"
#include "view/quest/quest_scene.h"
#include "view/quest/surroundings.h"

enum { FALL_FRAMES = 2 * MOTION_FRAMES, TIP_FRAMES = 5 * MOTION_FRAMES };

static void draw_scene(const maze_display *shown, rect area, scene picture, double share)
{
    const quest_frame frame = {&shown->view->quest, &shown->events->quest, share, shown->preview};
    quest_scene_draw(&shown->app->page, area, picture, &frame);
}

static void plot(const maze_display *shown, const slice *map)
{
    map_marks_draw(&shown->app->page, map, &shown->view->quest, shown->preview);
}

static void panel(const game_view *view, canvas *page, rect area)
{
    hud_draw(page, area, &view->quest);
}

static phrase surroundings(const game_view *view, bool describing)
{
    return surroundings_describe(&view->quest, describing);
}

static int frames(const game_events *events)
{
    int most = MOTION_FRAMES;
    for (int i = 0; i < events->count; i++) {
        const quest_happening what = events->quest.list[i].what;
        if (what == QUEST_TIPPED)
            most = TIP_FRAMES;
        if (what == QUEST_FELL || what == QUEST_ROLLED || what == QUEST_PUSHED)
            most = meiro_max(most, FALL_FRAMES);
    }
    return most;
}

const maze_painter quest_painter = {draw_scene, plot, panel, HUD_ROWS, surroundings, frames};
