#include "view/scene.h"

#include "view/projection.h"
#include "view/sight.h"
#include "view/solid.h"
#include "view/solid_sprite.h"
#include "view/wireframe.h"

rect scene_fit(rect area)
{
    const int by_rows = (area.rows - 1) / 2, by_cols = (area.cols - 1) / 4;
    const int half = by_rows < by_cols ? by_rows : by_cols;
    const int cols = 4 * half + 1, rows = 2 * half + 1;
    return (rect){area.x + (area.cols - cols) / 2, area.y + (area.rows - rows) / 2, cols, rows};
}

void scene_draw(canvas *page, rect area, const scene *view)
{
    if (view->look->value[SETTING_STYLE] == STYLE_SOLID)
        solid_draw(page, area, view);
    else
        wireframe_draw(page, area, view);
}

rect scene_sprite_box(rect area, line_style style, const camera *eye, const sprite *thing)
{
    const double half_rows = (area.rows - 1) / 2.0;
    spot at;
    if (!sight_locate(half_rows, eye, thing, &at))
        return (rect){0};
    const double cell_rows = projection_cell_size(half_rows, at.nearness);
    rect box =
        style == STYLE_SOLID ? solid_sprite_box(thing, cell_rows) : sprite_box(thing, cell_rows);
    box.x += area.x + area.cols / 2 + (int)lround(2 * at.x);
    box.y += area.y + area.rows / 2 + (int)lround(at.y);
    return box;
}
