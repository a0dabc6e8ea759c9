#include "view/sight.h"

#include "view/projection.h"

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
 * directions, so the outlines cannot depend on which way the maze lies.
 */
typedef struct walker {
    const scene *view;
    const encoder *style;
    int most_walls_before;
    meiro_dir dirs[MEIRO_DIRS]; /* by side */
    vector steps[MEIRO_DIRS];   /* by side, as (right, up, ahead) */
} walker;

/* A cell as one bundle of rays finds it. The fields are those of seen_face. */
typedef struct visit {
    meiro_cell cell;
    vector centre;
    int walls_before, cells_before;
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

bool sight_locate(double half_view, const camera *eye, const sprite *thing, spot *at)
{
    const vector place = camera_locate(eye, thing->centre);
    const double too_near = 0.4, too_far = 32;
    *at = projection_of(half_view, (vector){place.x, place.y, fmin(place.z, too_far)});
    return thing->picture && place.z >= too_near;
}

static void see_sprite(const walker *walk, const sprite *thing)
{
    const encoder *style = walk->style;
    spot at;
    if (thing->picture && sight_locate(style->half_view, &walk->view->eye, thing, &at))
        style->sprite(style->state, thing, at, projection_cell_size(style->half_view, at.nearness));
}

static void see_mark(const walker *walk, meiro_cell cell)
{
    const meiro_maze *maze = walk->view->maze;
    const sprite mark =
        sprite_of_mark(meiro_maze_mark(maze, cell), vector_of(meiro_maze_point(maze, cell)));
    see_sprite(walk, &mark);
}

static const texture *highlight_of(const scene *view, meiro_cell cell)
{
    for (size_t i = 0; i < view->highlight_count; i++)
        if (view->highlights[i].cell == cell)
            return &view->highlights[i].pattern;
    return NULL;
}

static void see_cell(const walker *walk, visit here, const polygon *window);

static void see_face(const walker *walk, const visit *here, meiro_side side, const polygon *whole,
                     const polygon *window)
{
    const scene *view = walk->view;
    const meiro_maze *maze = view->maze;
    if (!polygon_shows(whole))
        return;
    polygon shown = *whole;
    if (!polygon_clip(&shown, window))
        return;
    seen_face face = {.cell = here->cell,
                      .dir = walk->dirs[side],
                      .centre = here->centre,
                      .cells_before = here->cells_before,
                      .walls_before = here->walls_before,
                      .wall = !meiro_maze_is_open(maze, here->cell, walk->dirs[side]),
                      .chalked =
                          view->known && known_map_has(view->known, here->cell, KNOWN_CHALKED),
                      .highlight = highlight_of(view, here->cell),
                      .whole = whole,
                      .window = window,
                      .shown = &shown};
    for (int i = 0; i < 4; i++)
        face.beyond[i] = walk->dirs[faces[side].beyond[i]];
    if (view->surface_of)
        face.own = view->surface_of(view->context, here->cell, face.dir);
    face.last = face.own.opaque ||
                (face.wall && (here->walls_before == walk->most_walls_before ||
                               !(meiro_maze_inner_faces(maze, here->cell) & meiro_face(face.dir))));
    walk->style->face(walk->style->state, &face);
    if (face.last)
        return;
    const visit next = {meiro_maze_step(maze, here->cell, face.dir),
                        vector_add(here->centre, walk->steps[side], 1),
                        here->walls_before + face.wall, here->cells_before + 1};
    if (next.cells_before < MOST_CELLS_ON_A_RAY &&
        exp2(-next.centre.z) >= fmax(walk->style->horizon, farthest_frame) &&
        fmax(fabs(next.centre.x), fabs(next.centre.y)) < (double)WIDEST_SIGHT + 0.5)
        see_cell(walk, next, &shown);
}

static void see_cell(const walker *walk, visit here, const polygon *window)
{
    const encoder *style = walk->style;
    spot corners[8];
    for (int n = 0; n < 8; n++) {
        vector corner = vector_add(here.centre, walk->steps[MEIRO_RIGHT], n & 1 ? 0.5 : -0.5);
        corner = vector_add(corner, walk->steps[MEIRO_ABOVE], n & 2 ? 0.5 : -0.5);
        corner = vector_add(corner, walk->steps[MEIRO_FRONT], n & 4 ? 0.5 : -0.5);
        corners[n] = style->snap(style->state, projection_of(style->half_view, corner));
    }
    polygon face;
    face.count = 4;
    for (meiro_side side = MEIRO_FRONT; side <= MEIRO_BELOW; side++) {
        for (int i = 0; i < 4; i++)
            face.corners[i] = corners[faces[side].corners[i]];
        see_face(walk, &here, side, &face, window);
    }
    see_mark(walk, here.cell);
}

/* A start or goal straight ahead shows however far off it is. */
static void see_far_marks(const walker *walk, meiro_cell cell)
{
    const meiro_maze *maze = walk->view->maze;
    while (meiro_maze_is_open(maze, cell, walk->dirs[MEIRO_FRONT])) {
        cell = meiro_maze_step(maze, cell, walk->dirs[MEIRO_FRONT]);
        see_mark(walk, cell);
    }
}

static void see_cells(const walker *walk)
{
    const scene *view = walk->view;
    const vector eye = view->eye.eye;
    const meiro_point point = {(int32_t)lround(eye.x), (int32_t)lround(eye.y),
                               (int32_t)lround(eye.z)};
    const visit own = {meiro_maze_cell(view->maze, point),
                       camera_locate(&view->eye, vector_of(point)), 0, 0};
    see_cell(walk, own, &walk->style->window);
    /* Moving sideways, the view straddles two cells. */
    for (meiro_side side = MEIRO_FRONT; side <= MEIRO_BELOW; side++) {
        const vector step = walk->steps[side];
        if (step.x * own.centre.x + step.y * own.centre.y < 0 &&
            meiro_maze_is_open(view->maze, own.cell, walk->dirs[side]))
            see_cell(walk,
                     (visit){meiro_maze_step(view->maze, own.cell, walk->dirs[side]),
                             vector_add(own.centre, step, 1), 0, 0},
                     &walk->style->window);
    }
    see_far_marks(walk, own.cell);
}

void sight_walk(const scene *view, const encoder *style)
{
    enum { PERCENT_A_WALL = 25 };
    const int transparency = view->look->value[SETTING_TRANSPARENCY];
    walker walk = {.view = view,
                   .style = style,
                   .most_walls_before = (transparency + PERCENT_A_WALL - 1) / PERCENT_A_WALL};
    const meiro_orientation nearest = camera_orientation(&view->eye);
    for (meiro_side side = MEIRO_FRONT; side <= MEIRO_BELOW; side++) {
        walk.dirs[side] = meiro_orientation_dir(nearest, side);
        walk.steps[side] = camera_aim(&view->eye, vector_of(meiro_dir_vector(walk.dirs[side])));
    }
    see_cells(&walk);
    for (size_t i = 0; i < view->sprite_count; i++)
        see_sprite(&walk, &view->sprites[i]);
}
