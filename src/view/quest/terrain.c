#include "view/quest/terrain.h"

#include "view/quest/materials.h"

#include <string.h>

enum { THREAT_DUE = 1, THREAT_LATER = 2, LANDING = 4 };

/* Whether smoke, in the cell or on the way to it, keeps the hero from seeing into it. */
static bool is_hidden(const terrain_painter *painter, meiro_cell cell, bool by_smoke)
{
    const quest_view *view = painter->view;
    return painter->smoky && !world_hero_sees(&view->world, view->hero, cell) &&
           (by_smoke || line_of_sight(view->world.maze, quest_view_self(view)->at.cell, cell));
}

/* An opening shows where water or smoke begins. */
static surface opening_of(const terrain_painter *painter, meiro_cell cell, meiro_dir dir)
{
    const quest_world *world = &painter->view->world;
    const meiro_cell next = meiro_maze_step(world->maze, cell, dir);
    const quest_terrain near = world->terrain[cell], far = world->terrain[next];
    const bool eye_in_smoke = world->terrain[quest_view_self(painter->view)->at.cell].smoke;
    /* Flames show through their own smoke. */
    if (far.fire && !is_hidden(painter, cell, near.smoke))
        return (surface){0};
    if (is_hidden(painter, next, near.smoke || far.smoke || eye_in_smoke))
        return (surface){&material_smoke, true, INK_PLAIN};
    if (near.water != far.water)
        return (surface){meiro_dir_is_vertical(dir) ? &material_waves : &material_bubbles, false,
                         INK_PLAIN};
    return (surface){far.smoke && !near.smoke ? &material_haze : NULL, false, INK_PLAIN};
}

static const material *cracks_of(const quest_world *world, meiro_cell cell, meiro_dir dir)
{
    if (dir == MEIRO_DOWN)
        return world->terrain[cell].cracked ? &material_cracks : NULL;
    if (dir != MEIRO_UP || !(meiro_maze_inner_faces(world->maze, cell) & meiro_face(dir)))
        return NULL;
    const quest_terrain above = world->terrain[meiro_maze_step(world->maze, cell, dir)];
    return !above.cracked ? NULL : above.water ? &material_leaking : &material_cracks;
}

/* What covers all of a cell's walls. */
static const material *lining_of(const terrain_painter *painter, meiro_cell cell)
{
    const quest_terrain here = painter->view->world.terrain[cell];
    if (painter->flags[cell])
        return painter->flags[cell] & LANDING      ? &material_landing
               : painter->flags[cell] & THREAT_DUE ? &material_due
                                                   : &material_later;
    return here.fire    ? &material_glow
           : here.water ? &material_depths
           : here.smoke ? &material_haze
                        : NULL;
}

static surface surface_of(const void *context, meiro_cell cell, meiro_dir dir)
{
    const terrain_painter *painter = context;
    const quest_view *view = painter->view;
    if (meiro_maze_is_open(view->world.maze, cell, dir))
        return opening_of(painter, cell, dir);
    const material *lining = lining_of(painter, cell), *crack = cracks_of(&view->world, cell, dir);
    const material *floor = &region_looks[view->place.region].floor;
    surface wall = {crack ? crack : lining, false, lining ? lining->glyphs.color : INK_PLAIN};
    if (!wall.lining && dir == MEIRO_DOWN && painter->shading && floor->glyphs.rows[0])
        wall.lining = floor;
    return wall;
}

void terrain_apply(terrain_painter *painter, const quest_frame *frame, scene *picture)
{
    const quest_view *view = frame->view;
    const quest_world *world = &view->world;
    painter->view = view;
    painter->shading = picture->look->value[SETTING_SHADING];
    painter->smoky = false;
    for (meiro_cell cell = 0; cell < world->maze->cells; cell++)
        painter->smoky |= world->terrain[cell].smoke > 0;
    painter->smoky &= !quest_view_hero(view)->relics[RELIC_LANTERN];
    memset(painter->flags, 0, world->maze->cells);
    for (int i = 0; i < view->threats.count; i++)
        painter->flags[view->threats.items[i].cell] |=
            view->threats.items[i].turns <= 1 ? THREAT_DUE : THREAT_LATER;
    for (int i = world->hero_count; i < world->thing_count && frame->forecast; i++)
        if (frame->forecast->things[i].at.cell != world->things[i].at.cell)
            painter->flags[frame->forecast->things[i].at.cell] |= LANDING;
    picture->tint = region_looks[view->place.region].tint;
    picture->stones =
        view->place.region == REGION_NONE ? NULL : &region_looks[view->place.region].stones;
    picture->surface_of = surface_of;
    picture->context = painter;
}
