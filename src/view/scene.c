#include "view/scene.h"

#include "view/glyphs.h"

#include <math.h>

/*
 * The search ends this many cells to the side, and after five frames. In an open hall the bundles
 * of rays multiply with each cell beyond, and all that they would add is a blur on the horizon.
 */
enum { WIDEST_SIGHT = 6 };
static const double farthest_frame = 1 / 24.0;

/* Only bounds the search against rounding: no ray that is still in view passes this many cells. */
enum { MOST_CELLS_ON_A_RAY = 32 };

/*
 * Cells are walked by the sides of the orientation nearest to the eye's, never by the world's
 * directions, so the picture cannot depend on which way the maze lies.
 */
typedef struct painter {
    const scene *view;
    raster picture;
    double half_view; /* in pixels */
    double horizon;   /* the nearness of the last frame that there is room for */
    int most_walls_before;
    meiro_dir dirs[MEIRO_DIRS]; /* by side */
    vector steps[MEIRO_DIRS];   /* by side, as (right, up, ahead) */
} painter;

/* A cell as one bundle of rays finds it. */
typedef struct visit {
    meiro_cell cell;
    vector centre;    /* as (right, up, ahead) */
    int walls_before; /* walls passed */
    int depth;        /* cells passed */
} visit;

/* Corner n of a cell is to the right if it has bit 0, above if bit 1, in front if bit 2. */
static const struct {
    int corners[4];       /* clockwise from inside */
    meiro_side beyond[4]; /* what lies past the edge that starts at each */
} faces[MEIRO_DIRS] = {
    [MEIRO_FRONT] = {{6, 7, 5, 4}, {MEIRO_ABOVE, MEIRO_RIGHT, MEIRO_BELOW, MEIRO_LEFT}},
    [MEIRO_RIGHT] = {{7, 3, 1, 5}, {MEIRO_ABOVE, MEIRO_BACK, MEIRO_BELOW, MEIRO_FRONT}},
    [MEIRO_BACK] = {{3, 2, 0, 1}, {MEIRO_ABOVE, MEIRO_LEFT, MEIRO_BELOW, MEIRO_RIGHT}},
    [MEIRO_LEFT] = {{2, 6, 4, 0}, {MEIRO_ABOVE, MEIRO_FRONT, MEIRO_BELOW, MEIRO_BACK}},
    [MEIRO_ABOVE] = {{2, 3, 7, 6}, {MEIRO_BACK, MEIRO_RIGHT, MEIRO_FRONT, MEIRO_LEFT}},
    [MEIRO_BELOW] = {{4, 5, 1, 0}, {MEIRO_FRONT, MEIRO_RIGHT, MEIRO_BACK, MEIRO_LEFT}},
};

rect scene_fit(rect area)
{
    const int by_rows = (area.rows - 1) / 2, by_cols = (area.cols - 1) / 4;
    const int half = by_rows < by_cols ? by_rows : by_cols;
    const int cols = 4 * half + 1, rows = 2 * half + 1;
    return (rect){area.x + (area.cols - cols) / 2, area.y + (area.rows - rows) / 2, cols, rows};
}

/* How many pixels a cell spans at that nearness. */
static double cell_pixels(const painter *paint, double nearness)
{
    return 1.6 * nearness * paint->half_view;
}

static spot project(const painter *paint, vector place)
{
    const double nearness = exp2(0.5 - place.z), scale = cell_pixels(paint, nearness);
    return (spot){place.x * scale, -place.y * scale, nearness};
}

static spot to_whole_pixels(spot at)
{
    /* The nudge keeps a half from going two ways in two cells that share the corner. */
    const double nudge = 1 + 1e-9;
    return (spot){round(at.x * nudge), round(at.y * nudge), at.nearness};
}

/* False for a sprite that is not drawn. */
static bool project_sprite(const painter *paint, const camera *eye, const sprite *thing, spot *at)
{
    const vector place = camera_locate(eye, thing->centre);
    const double too_near = 0.4, too_far = 32;
    *at = project(paint, (vector){place.x, place.y, fmin(place.z, too_far)});
    return thing->picture && place.z >= too_near;
}

static void draw_sprite(painter *paint, const sprite *thing)
{
    spot at;
    if (project_sprite(paint, &paint->view->eye, thing, &at))
        sprite_draw(&paint->picture, thing, at,
                    cell_pixels(paint, at.nearness) / paint->picture.pixels_per_row);
}

rect scene_sprite_box(rect area, const camera *eye, const sprite *thing)
{
    const painter paint = {.half_view = (area.rows - 1) / 2.0};
    spot at;
    if (!project_sprite(&paint, eye, thing, &at))
        return (rect){0};
    rect box = sprite_box(thing, cell_pixels(&paint, at.nearness));
    box.x += area.x + area.cols / 2 + (int)lround(2 * at.x);
    box.y += area.y + area.rows / 2 + (int)lround(at.y);
    return box;
}

static sprite mark_of(const meiro_maze *maze, meiro_cell cell)
{
    return sprite_of_mark(meiro_maze_mark(maze, cell), vector_of(meiro_maze_point(maze, cell)));
}

static const texture chalk = {'x', 10, INK_MAGENTA};

static const texture *highlight_of(const scene *view, meiro_cell cell)
{
    for (size_t i = 0; i < view->highlight_count; i++)
        if (view->highlights[i].cell == cell)
            return &view->highlights[i].pattern;
    return view->known && known_map_has(view->known, cell, KNOWN_CHALKED) ? &chalk : NULL;
}

static stroke pen_of(const scene *view, const visit *here, ink edges)
{
    const int *value = view->look->value;
    const texture *pattern = highlight_of(view, here->cell);
    const sprite mark = mark_of(view->maze, here->cell);
    stroke pen = {(ink)value[SETTING_WALL_COLOR], value[SETTING_LINE_WEIGHT],
                  value[SETTING_CORNER_SIZE], here->walls_before};
    if (edges && (!pattern || pattern == &chalk))
        pen.color = edges;
    else if (pattern || mark.picture)
        pen.color = (pattern ? pattern->color : mark.color) & INK_COLOR;
    /* Another level has the colour of the map's shafts. Like the dots, it shows the vertical. */
    if (!pen.color && value[SETTING_SHADING] &&
        meiro_maze_point(view->maze, here->cell).z != lround(view->eye.eye.z))
        pen.color = INK_CYAN;
    if (!pen.color)
        pen.color = view->tint;
    return pen;
}

static texture texture_of(const scene *view, meiro_cell cell, meiro_dir dir, ink color)
{
    const texture *pattern = highlight_of(view, cell);
    const meiro_wall wall = meiro_maze_wall(view->maze, cell, dir);
    if (pattern && (pattern != &chalk || dir != MEIRO_DOWN))
        return *pattern;
    if (wall != MEIRO_WALL)
        return (texture){glyph_of_design(wall), wall == MEIRO_WALL_2 ? 2 : 3, color};
    const bool floor = dir == MEIRO_DOWN && view->look->value[SETTING_SHADING];
    return (texture){floor ? '.' : 0, 4, color};
}

/*
 * Where a wall runs on flat into the next cell, the seam between them is drawn as part of a frame,
 * or of a room's tiles. Only one that leads away across a doorway is not: it would seem to bar it.
 */
static bool is_threshold(const painter *paint, meiro_cell cell, meiro_side wall, meiro_side beyond)
{
    const meiro_maze *maze = paint->view->maze;
    const meiro_dir across = paint->dirs[beyond];
    if (wall == MEIRO_FRONT || wall == MEIRO_BACK || beyond == MEIRO_FRONT ||
        beyond == MEIRO_BACK || !meiro_maze_is_open(maze, cell, across))
        return false;
    const meiro_cell next = meiro_maze_step(maze, cell, across);
    for (meiro_side end = MEIRO_FRONT; end <= MEIRO_BACK; end += MEIRO_BACK) {
        const meiro_dir along = paint->dirs[end];
        if (meiro_maze_is_open(maze, cell, along) && meiro_maze_is_open(maze, next, along) &&
            meiro_maze_is_open(maze, meiro_maze_step(maze, cell, along), across))
            return false;
    }
    return !meiro_maze_is_open(maze, next, paint->dirs[wall]);
}

static void draw_wall(painter *paint, const visit *here, meiro_side side, const polygon *face,
                      const polygon *window, stroke pen)
{
    for (int i = 0; i < 4; i++)
        if (!is_threshold(paint, here->cell, side, faces[side].beyond[i]))
            raster_line(&paint->picture, window, face->corners[i], face->corners[(i + 1) % 4], pen);
}

static void draw_cell(painter *paint, visit here, const polygon *window);

static void draw_face(painter *paint, const visit *here, meiro_side side, const polygon *face,
                      const polygon *window)
{
    const scene *view = paint->view;
    const meiro_maze *maze = view->maze;
    const meiro_dir dir = paint->dirs[side];
    polygon shown = *face;
    if (!polygon_shows(face) || !polygon_clip(&shown, window))
        return;
    const bool wall = !meiro_maze_is_open(maze, here->cell, dir);
    const surface own =
        view->surface_of ? view->surface_of(view->context, here->cell, dir) : (surface){0};
    const stroke pen = wall ? pen_of(view, here, own.edges) : (stroke){0};
    if (wall && (!meiro_maze_is_rock(maze, here->cell) || here->depth == 0))
        draw_wall(paint, here, side, face, window, pen);
    const texture *lit = wall && own.pattern ? highlight_of(view, here->cell) : NULL;
    if (own.pattern && (!lit || lit == &chalk))
        raster_tile(&paint->picture, &shown, own.pattern, !wall && !own.opaque);
    else if (wall && !here->walls_before)
        raster_fill(&paint->picture, &shown, texture_of(view, here->cell, dir, pen.color));
    if (own.opaque || (wall && (here->walls_before == paint->most_walls_before ||
                                !(meiro_maze_inner_faces(maze, here->cell) & meiro_face(dir)))))
        return;
    const visit next = {meiro_maze_step(maze, here->cell, dir),
                        vector_add(here->centre, paint->steps[side], 1), here->walls_before + wall,
                        here->depth + 1};
    if (next.depth < MOST_CELLS_ON_A_RAY && exp2(-next.centre.z) >= paint->horizon &&
        fmax(fabs(next.centre.x), fabs(next.centre.y)) < (double)WIDEST_SIGHT + 0.5)
        draw_cell(paint, next, &shown);
}

static void draw_cell(painter *paint, visit here, const polygon *window)
{
    spot corners[8];
    for (int n = 0; n < 8; n++) {
        vector corner = vector_add(here.centre, paint->steps[MEIRO_RIGHT], n & 1 ? 0.5 : -0.5);
        corner = vector_add(corner, paint->steps[MEIRO_ABOVE], n & 2 ? 0.5 : -0.5);
        corner = vector_add(corner, paint->steps[MEIRO_FRONT], n & 4 ? 0.5 : -0.5);
        corners[n] = to_whole_pixels(project(paint, corner));
    }
    polygon face;
    face.count = 4;
    for (meiro_side side = MEIRO_FRONT; side <= MEIRO_BELOW; side++) {
        for (int i = 0; i < 4; i++)
            face.corners[i] = corners[faces[side].corners[i]];
        draw_face(paint, &here, side, &face, window);
    }
    const sprite mark = mark_of(paint->view->maze, here.cell);
    draw_sprite(paint, &mark);
}

/* A start or goal straight ahead shows however far off it is. */
static void draw_far_marks(painter *paint, meiro_cell cell)
{
    const meiro_maze *maze = paint->view->maze;
    while (meiro_maze_is_open(maze, cell, paint->dirs[MEIRO_FRONT])) {
        cell = meiro_maze_step(maze, cell, paint->dirs[MEIRO_FRONT]);
        const sprite mark = mark_of(maze, cell);
        draw_sprite(paint, &mark);
    }
}

static void draw_walls(painter *paint)
{
    const scene *view = paint->view;
    const vector eye = view->eye.eye;
    const meiro_point point = {(int32_t)lround(eye.x), (int32_t)lround(eye.y),
                               (int32_t)lround(eye.z)};
    const visit own = {meiro_maze_cell(view->maze, point),
                       camera_locate(&view->eye, vector_of(point)), 0, 0};
    const polygon window = raster_window(&paint->picture);
    draw_cell(paint, own, &window);
    /* Moving sideways, the view straddles two cells. */
    for (meiro_side side = MEIRO_FRONT; side <= MEIRO_BELOW; side++) {
        const vector step = paint->steps[side];
        if (step.x * own.centre.x + step.y * own.centre.y < 0 &&
            meiro_maze_is_open(view->maze, own.cell, paint->dirs[side]))
            draw_cell(paint,
                      (visit){meiro_maze_step(view->maze, own.cell, paint->dirs[side]),
                              vector_add(own.centre, step, 1), 0, 0},
                      &window);
    }
    draw_far_marks(paint, own.cell);
}

void scene_draw(canvas *page, rect area, const scene *view)
{
    painter paint = {.view = view};
    if (!raster_start(&paint.picture, area, (line_style)view->look->value[SETTING_STYLE]))
        return;
    const double half_rows = (area.rows - 1) / 2.0;
    paint.half_view = half_rows * paint.picture.pixels_per_row;
    /* A frame needs a row on each side of its middle, or two dots. */
    paint.horizon =
        fmax(0.7 / (0.8 * half_rows) / sqrt(paint.picture.pixels_per_row), farthest_frame);
    paint.most_walls_before = (view->look->value[SETTING_TRANSPARENCY] + 24) / 25;
    const meiro_orientation nearest = camera_orientation(&view->eye);
    for (meiro_side side = MEIRO_FRONT; side <= MEIRO_BELOW; side++) {
        paint.dirs[side] = meiro_orientation_dir(nearest, side);
        paint.steps[side] = camera_aim(&view->eye, vector_of(meiro_dir_vector(paint.dirs[side])));
    }
    draw_walls(&paint);
    for (size_t i = 0; i < view->sprite_count; i++)
        draw_sprite(&paint, &view->sprites[i]);
    raster_finish(&paint.picture, page);
}
