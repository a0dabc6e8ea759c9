#include "view/quest/quest_scene.h"

#include "view/quest/friend_sprites.h"
#include "view/quest/labels.h"
#include "view/quest/sprites.h"
#include "view/quest/terrain.h"

#include <math.h>

/* As the way ahead becomes down, the eye pitches as if the maze had tilted, and then back. */
static camera tipped(camera eye, const quest_frame *frame)
{
    const double steepest = 0.45 * QUARTER_TURN;
    for (int i = 0; i < frame->events->count && frame->share < 1; i++)
        if (frame->events->list[i].what == QUEST_TIPPED &&
            frame->events->list[i].actor == frame->view->hero)
            return camera_swing(eye, 0, steepest * sin(2 * QUARTER_TURN * frame->share));
    return eye;
}

void quest_scene_draw(canvas *page, rect area, scene picture, const quest_frame *frame)
{
    sprite_set set;
    terrain_painter painter;
    picture.eye = tipped(picture.eye, frame);
    sprites_fill(&set, frame, picture.eye);
    set.style = (line_style)picture.look->value[SETTING_STYLE];
    friend_sprites_fit(&set, area);
    terrain_apply(&painter, frame, &picture);
    picture.sprites = set.sprites;
    picture.sprite_count = set.sprite_count;
    picture.highlights = set.highlights;
    picture.highlight_count = set.highlight_count;
    scene_draw(page, area, &picture);
    labels_draw(page, area, &set);
}
