#include "view/wireframe.h"

#include "view/glyphs.h"
#include "view/projection.h"
#include "view/sight.h"

#include <math.h>

typedef struct wireframe {
    const scene *view;
    meiro_dir ahead; /* the nearest to the way that the eye looks */
    raster picture;
} wireframe;

static const texture chalk = {'x', 10, INK_MAGENTA};

static spot to_whole_pixels(const void *state, spot at)
{
    (void)state;
    /* The nudge keeps a half from going two ways in two cells that share the corner. */
    const double nudge = 1 + 1e-9;
    return (spot){round(at.x * nudge), round(at.y * nudge), at.nearness};
}

static ink color_of(const scene *view, const seen_face *face)
{
    const int *value = view->look->value;
    if (face->highlight)
        return face->highlight->color & INK_COLOR;
    if (face->own.edges)
        return face->own.edges;
    if (face->chalked)
        return chalk.color;
    /* The start or the goal colours its cell, but not while that is the whole view. */
    const sprite mark = sprite_of_mark(meiro_maze_mark(view->maze, face->cell), (vector){0});
    if (mark.picture && face->cells_before > 0)
        return mark.color & INK_COLOR;
    if (value[SETTING_WALL_COLOR])
        return (ink)value[SETTING_WALL_COLOR];
    /* Another level has the colour of the map's shafts. Like the dots, it shows the vertical. */
    if (value[SETTING_SHADING] &&
        meiro_maze_point(view->maze, face->cell).z != lround(view->eye.eye.z))
        return INK_CYAN;
    return view->tint;
}

static texture texture_of(const scene *view, const seen_face *face, ink color)
{
    const meiro_wall wall = meiro_maze_wall(view->maze, face->cell, face->dir);
    if (face->highlight)
        return *face->highlight;
    if (face->chalked && face->dir != MEIRO_DOWN)
        return chalk;
    if (wall != MEIRO_WALL)
        return (texture){glyph_of_design(wall), wall == MEIRO_WALL_2 ? 2 : 3, color};
    const bool floor = face->dir == MEIRO_DOWN && view->look->value[SETTING_SHADING];
    return (texture){floor ? '.' : 0, 4, color};
}

/* Whether a cell with that centre is the eye's own or straight ahead of it, or nearly. */
static bool is_in_line(vector centre)
{
    return fabs(centre.x) < 0.75 && fabs(centre.y) < 0.75;
}

/* Whether the edge between a face and what lies `across` it leads away from the eye. */
static bool leads_away(const wireframe *lines, const seen_face *face, meiro_dir across)
{
    const meiro_faces ends =
        meiro_face(lines->ahead) | meiro_face(meiro_dir_opposite(lines->ahead));
    return !((meiro_face(face->dir) | meiro_face(across)) & ends);
}

/*
 * Where a wall runs on flat into the next cell, the seam between them is drawn only as part of a
 * frame or of a shaft's rim. Others would clutter a chamber, or seem to bar a doorway.
 */
static bool is_needless_seam(const wireframe *lines, const seen_face *face, meiro_dir across)
{
    const scene *view = lines->view;
    if (!meiro_maze_is_open(view->maze, face->cell, across) ||
        meiro_maze_is_open(view->maze, meiro_maze_step(view->maze, face->cell, across), face->dir))
        return false;
    const vector step = camera_aim(&view->eye, vector_of(meiro_dir_vector(across)));
    if (!is_in_line(face->centre) && !is_in_line(vector_add(face->centre, step, 1)))
        return true;
    return leads_away(lines, face, across) &&
           !(meiro_dir_is_vertical(across) && view->look->value[SETTING_SHADING]);
}

/* In characters, a short piece of a shallow line looks like stray dots and quotes. */
static bool is_scrap(const wireframe *lines, const polygon *window, spot a, spot b)
{
    const double least_pixels = 6, across = fabs(b.x - a.x);
    if (lines->picture.style == STYLE_BRAILLE || fabs(b.y - a.y) >= across)
        return false;
    const span part = polygon_clip_line(window, a, b);
    return (part.to - part.from) * across < least_pixels;
}

static void draw_edges(wireframe *lines, const seen_face *face, ink color)
{
    const int *value = lines->view->look->value;
    const stroke pen = {color, value[SETTING_LINE_WEIGHT], value[SETTING_CORNER_SIZE],
                        face->walls_before};
    for (int i = 0; i < 4; i++) {
        const spot from = face->whole->corners[i], to = face->whole->corners[(i + 1) % 4];
        const bool aside = !is_in_line(face->centre) && leads_away(lines, face, face->beyond[i]);
        if (!is_needless_seam(lines, face, face->beyond[i]) &&
            !(aside && is_scrap(lines, face->window, from, to)))
            raster_line(&lines->picture, face->window, from, to, pen);
    }
}

/* The mouth of a shaft on the way ahead has the marks that a maze file gives it. */
static void mark_shaft(wireframe *lines, const seen_face *face)
{
    static const tile up = {{"^     ", "   ^  ", "^     ", "   ^  "}, INK_CYAN};
    static const tile down = {{"v     ", "   v  ", "v     ", "   v  "}, INK_CYAN};
    if (meiro_dir_is_vertical(face->dir) && !meiro_dir_is_vertical(lines->ahead) &&
        is_in_line(face->centre) && !face->walls_before &&
        lines->view->look->value[SETTING_SHADING])
        raster_tile(&lines->picture, face->shown, face->dir == MEIRO_UP ? &up : &down, true);
}

static void draw_face(void *state, const seen_face *face)
{
    wireframe *lines = state;
    const scene *view = lines->view;
    const ink color = face->wall ? color_of(view, face) : INK_PLAIN;
    if (face->wall && (!meiro_maze_is_rock(view->maze, face->cell) || face->cells_before == 0))
        draw_edges(lines, face, color);
    if (face->own.lining && !(face->wall && face->highlight))
        raster_tile(&lines->picture, face->shown, &face->own.lining->glyphs,
                    !face->wall && !face->own.opaque);
    else if (face->wall && !face->walls_before)
        raster_fill(&lines->picture, face->shown, texture_of(view, face, color));
    else if (!face->wall)
        mark_shaft(lines, face);
}

static void put_glyph(void *state, const sprite *thing, spot at, sprite_glyph part)
{
    raster *picture = state;
    const ink color = thing->faded ? (thing->color & INK_COLOR) | INK_DIM : thing->color;
    if (!thing->faded || (part.glyph != ' ' && (part.col + part.row) % 2 == 0 &&
                          !raster_is_taken(picture, at, part.col, part.row)))
        raster_glyph(picture, at, part.col, part.row, (canvas_cell){part.glyph, color});
}

static void draw_sprite(void *state, const sprite *thing, spot at, double cell_size)
{
    raster *picture = &((wireframe *)state)->picture;
    sprite_spell(thing, at, cell_size / picture->pixels_per_row, put_glyph, picture);
}

void wireframe_draw(canvas *page, rect area, const scene *view)
{
    wireframe lines = {.view = view, .ahead = camera_orientation(&view->eye).facing};
    if (!raster_start(&lines.picture, area, (line_style)view->look->value[SETTING_STYLE]))
        return;
    const double half_rows = (area.rows - 1) / 2.0, pixels_per_row = lines.picture.pixels_per_row;
    /* A frame needs a row on each side of its middle, or two dots. */
    const double horizon = projection_horizon(half_rows) / sqrt(pixels_per_row);
    sight_walk(view, &(encoder){&lines, raster_window(&lines.picture), half_rows * pixels_per_row,
                                horizon, to_whole_pixels, draw_face, draw_sprite});
    raster_finish(&lines.picture, page);
}
