#include "view/solid.h"

#include "core/bounds.h"
#include "view/projection.h"
#include "view/solid_look.h"
#include "view/solid_sprite.h"

#include <math.h>
#include <stdlib.h>

enum {
    FINE_ROWS = 29,       /* the least view with DETAIL_FINE */
    LEAST_EDGED_SIZE = 8, /* in pixels: a smaller face would be all edge */
    NO_ROW = -2           /* which is beside no row of the picture */
};

/* In steps of darkness. */
enum { JOINT = 2, INNER_EDGE = 2, OUTER_EDGE = -2, CORNER = 3 };

/* The pieces of stone and of coat that a pixel was in, to find the joints between them. */
typedef struct neighbour {
    uint32_t stone, mark;
    int y;
} neighbour;

typedef struct solid {
    const scene *view;
    pixels picture;
    solid_detail detail;
    bool direct_color;
    bool square;      /* the eye is square to the walls */
    neighbour *above; /* for each column */
} solid;

/* a * x + b * y + c, at a spot. */
typedef struct linear {
    double a, b, c;
} linear;

static double linear_at(linear form, double x, double y)
{
    return form.a * x + form.b * y + form.c;
}

/* One face, as the pixels need it. Its edges run clockwise from the top. */
typedef struct face_plan {
    face_look look;
    linear inside[4];    /* the pixels from each edge, towards the middle */
    double weights[4];   /* which turn those into shares of the face, with its perspective */
    int relief[4];       /* of each edge */
    double widths[4];    /* in pixels, of that relief */
    double corner_width; /* likewise */
} face_plan;

/* The odd number that is nearest, or at a tie the one farther from 0. */
static double to_odd(double place)
{
    return copysign(2 * floor(fabs(place) / 2 + 1e-9) + 1, place);
}

/* At rest, frames end between characters, and so need no half blocks. */
static spot snap(const void *state, spot at)
{
    if (!((const solid *)state)->square)
        return at;
    return (spot){to_odd(at.x) - copysign(0.5, at.x), to_odd(at.y), at.nearness};
}

/* An edge where the wall ends catches the light, and one where it meets another is in shadow. */
static void plan_edges(face_plan *plan, const solid *out, const seen_face *face, double size)
{
    const meiro_maze *maze = out->view->maze;
    const int *value = out->view->look->value, top = solid_look_top_edge(face);
    /* Less detail takes a pixel off the inner edges first, and then off the outer ones. */
    const bool fine = out->detail == DETAIL_FINE, flat = out->detail == DETAIL_FLAT;
    if (!face->wall || size < LEAST_EDGED_SIZE)
        return;
    for (int i = 0; i < 4; i++) {
        const meiro_dir beyond = face->beyond[(top + i) % 4];
        if (!meiro_maze_is_open(maze, face->cell, beyond)) {
            plan->relief[i] = INNER_EDGE;
            plan->widths[i] = value[SETTING_LINE_WEIGHT] - !fine;
        } else if (meiro_maze_is_open(maze, meiro_maze_step(maze, face->cell, beyond), face->dir)) {
            plan->relief[i] = OUTER_EDGE;
            plan->widths[i] = value[SETTING_CORNER_SIZE] ? value[SETTING_LINE_WEIGHT] - flat : 0;
        }
    }
    plan->corner_width = (value[SETTING_CORNER_SIZE] - 1) * (fine ? 2 : 1);
}

/*
 * In perspective, the share of the way from one edge to its opposite is a / (a + b), where a and b
 * are the distances from the two, each scaled so that they are equal where the diagonals cross.
 */
static face_plan plan_face(const solid *out, const seen_face *face)
{
    face_plan plan = {0};
    spot corners[4];
    double size = 0;
    for (int i = 0, top = solid_look_top_edge(face); i < 4; i++)
        corners[i] = face->whole->corners[(top + i) % 4];
    const spot middle = polygon_intersection(corners[0], corners[2], corners[1], corners[3]);
    for (int i = 0; i < 4; i++) {
        const spot from = corners[i], to = corners[(i + 1) % 4];
        const double length = fmax(hypot(to.x - from.x, to.y - from.y), 1e-9);
        const double a = (from.y - to.y) / length, b = (to.x - from.x) / length;
        plan.inside[i] = (linear){a, b, -a * from.x - b * from.y};
        plan.weights[i] = 1 / fmax(linear_at(plan.inside[i], middle.x, middle.y), 1e-9);
        size += length * linear_at(plan.inside[i], middle.x, middle.y) / 2;
    }
    size = sqrt(fmax(size, 0));
    plan.look = solid_look_of(out->view, face, out->detail, size, out->direct_color);
    plan_edges(&plan, out, face, size);
    return plan;
}

static double share_between(const face_plan *plan, const double inside[4], int from, int to)
{
    const double near = inside[from] * plan->weights[from], far = inside[to] * plan->weights[to];
    /* At 1, the far edge would lie in a piece beyond the last. */
    const double most = 0.999;
    return near <= 0 ? 0 : far <= 0 ? most : near / (near + far) * most;
}

static int relief_at(const face_plan *plan, const double inside[4])
{
    int relief = 0;
    for (int i = 0; i < 4; i++) {
        if (inside[i] < plan->corner_width && inside[(i + 1) % 4] < plan->corner_width &&
            plan->corner_width > 0)
            return CORNER;
        if (inside[i] < plan->widths[i] && plan->widths[i] > 0 && relief >= 0)
            relief = plan->relief[i];
    }
    return relief;
}

/* `left` and `above` are the neighbours of a pixel in row `y`, and both become the pixel itself. */
static face_point point_at(const face_plan *plan, spot at, int y, neighbour *left, neighbour *above)
{
    const face_look *look = &plan->look;
    double inside[4];
    for (int i = 0; i < 4; i++)
        inside[i] = linear_at(plan->inside[i], at.x, at.y);
    /* Most faces that show through clear walls are bare, and several lie behind each pixel. */
    if (look->stones.shape == PATTERN_NONE && look->paint.marks.shape == PATTERN_NONE)
        return (face_point){.relief = relief_at(plan, inside)};
    const double u = share_between(plan, inside, 3, 1), v = share_between(plan, inside, 0, 2);
    face_point point = {pattern_piece(look->stones, u, v, look->seed), false,
                        relief_at(plan, inside)};
    const neighbour own = {point.stone.number,
                           pattern_piece(look->paint.marks, u, v, ~look->seed).number, y};
    const neighbour *beside = left->y == y ? left : &own, *over = above->y == y - 1 ? above : &own;
    if (!point.relief && look->joints && (beside->stone != own.stone || over->stone != own.stone))
        point.relief = JOINT;
    point.marked =
        look->paint.joints ? beside->mark != own.mark || over->mark != own.mark : own.mark % 2;
    *left = *above = own;
    return point;
}

static void fill_row(solid *out, const face_plan *plan, const polygon *shape, int y)
{
    pixels *picture = &out->picture;
    /* The nudge gives a pixel that lies on the edge between two faces to just one of them. */
    const double nudge = 1.0001, height = (y + 0.5 - picture->rows / 2.0) * nudge;
    const double middle = (picture->cols - 1) / 2.0;
    spot from, to;
    if (!polygon_cross(shape, height, &from, &to))
        return;
    const double gain = (to.nearness - from.nearness) / fmax(to.x - from.x, 1e-9);
    neighbour left = {.y = NO_ROW};
    face_point last = {.relief = INT16_MAX};
    rgb color = 0;
    double cover = 0;
    const int end = meiro_min((int)ceil(to.x + middle), picture->cols);
    for (int x = meiro_max((int)ceil(from.x + middle), 0); x < end; x++) {
        const spot at = {x - middle, height, from.nearness + gain * (x - middle - from.x)};
        const face_point point = point_at(plan, at, y, &left, &out->above[x]);
        if (point.stone.number != last.stone.number || point.marked != last.marked ||
            point.relief != last.relief)
            color = solid_look_color(&plan->look, point, &cover);
        last = point;
        if (cover < 1)
            pixels_blend(picture, x, y, at.nearness, color, cover);
        else
            pixels_put(picture, x, y, at.nearness, color);
    }
}

static void draw_face(void *state, const seen_face *face)
{
    solid *out = state;
    if (!face->wall && !face->own.lining)
        return;
    const face_plan plan = plan_face(out, face);
    const int rows = out->picture.rows;
    double top, bottom;
    polygon_span(face->shown, &top, &bottom);
    for (int x = 0; x < out->picture.cols; x++)
        out->above[x].y = NO_ROW;
    for (int y = meiro_max((int)(top + rows / 2.0) - 1, 0); y < rows && y <= bottom + rows / 2.0;
         y++)
        fill_row(out, &plan, face->shown, y);
}

static void draw_sprite(void *state, const sprite *thing, spot at, double cell_size)
{
    solid *out = state;
    solid_sprite_draw(&out->picture, thing, at, cell_size / 2, out->detail == DETAIL_FLAT);
}

void solid_draw(canvas *page, rect area, const scene *view)
{
    solid out = {.view = view,
                 .detail = page->slow_link         ? DETAIL_FLAT
                           : area.rows < FINE_ROWS ? DETAIL_PLAIN
                                                   : DETAIL_FINE,
                 .direct_color = page->direct_color,
                 .square = camera_is_square(&view->eye),
                 .above = malloc((size_t)meiro_max(area.cols, 1) * sizeof *out.above)};
    const rgb darkness = tone_color((shade){TONE_GREY, TONE_DARKEST}, page->direct_color);
    if (out.above && pixels_start(&out.picture, area, darkness)) {
        const double half_view = area.rows - 1, horizon = projection_horizon(half_view);
        sight_walk(view, &(encoder){&out, pixels_window(&out.picture), half_view, horizon, snap,
                                    draw_face, draw_sprite});
        pixels_finish(&out.picture, page);
    }
    free(out.above);
}
