#include "view/solid_look.h"

#include "core/bounds.h"

#include <math.h>

enum { GLOW_STEPS = 2 }; /* how far from a goal its glow reaches */

/* The least pixels across a stone that leave room for its joints, for two tones, or for anything.
 */
enum { JOINTED_PIXELS = 3, SMALL_JOINTED_PIXELS = 5, TWO_TONED_PIXELS = 3, LEAST_STONE_PIXELS = 2 };

/* By the direction in which one looks at a face. They tell the directions apart without hue. */
static const double darkness_of[MEIRO_DIRS] = {
    [MEIRO_NORTH] = 0.4, [MEIRO_EAST] = 1.4, [MEIRO_WEST] = 2,
    [MEIRO_SOUTH] = 2.6, [MEIRO_UP] = 6.6,   [MEIRO_DOWN] = 1};

static const stonework usual = {
    .hues = {TONE_GREY, TONE_SAGE, TONE_MAUVE, TONE_STEEL, TONE_SLATE, TONE_SAND},
    .walls = {PATTERN_BRICKS, 3, 6},
    .floor = {PATTERN_TILES, 4, 4},
    .ceiling = {PATTERN_TILES, 2, 2}};

static const coat chalk = {.mark = {{TONE_MAGENTA, -2}, 1}, .marks = {PATTERN_CROSS, 1, 1}};

int solid_look_top_edge(const seen_face *face)
{
    const meiro_dir top = meiro_dir_is_vertical(face->dir) ? MEIRO_NORTH : MEIRO_UP;
    int edge = 0;
    while (edge < 3 && face->beyond[edge] != top)
        edge++;
    return edge;
}

static vector step_towards(const scene *view, meiro_dir dir)
{
    return camera_aim(&view->eye, vector_of(meiro_dir_vector(dir)));
}

/* Darkness grows by the steps to a cell, so that what is round a corner or down a shaft is darker.
 */
static double darkness_in(const scene *view, meiro_cell cell)
{
    const vector way = vector_add(vector_of(meiro_maze_point(view->maze, cell)), view->eye.eye, -1);
    const double steps = fabs(way.x) + fabs(way.y) + fabs(way.z);
    /* Beyond the near cells it grows ever more slowly, so that a hall's far wall still shows. */
    const double near_steps = 2, for_each_step = 2, for_each_doubling = 2.29;
    return for_each_step * fmin(steps, near_steps) +
           for_each_doubling * log2(fmax(steps / near_steps, 1));
}

/* The steps from the cell to a goal, or more than `most`. The search never turns back. */
static int steps_to_goal(const meiro_maze *maze, meiro_cell cell, meiro_cell from, int most)
{
    if (meiro_maze_mark(maze, cell) == MEIRO_GOAL)
        return 0;
    int fewest = most + 1;
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN && most > 0; dir++) {
        if (!meiro_maze_is_open(maze, cell, dir) || meiro_maze_step(maze, cell, dir) == from)
            continue;
        const int steps = 1 + steps_to_goal(maze, meiro_maze_step(maze, cell, dir), cell, most - 1);
        fewest = steps < fewest ? steps : fewest;
    }
    return fewest;
}

static void add_glow(face_look *look, const meiro_maze *maze, const seen_face *face)
{
    static const double covers[GLOW_STEPS + 1] = {0.85, 0.6, 0.25};
    const int steps = steps_to_goal(maze, face->cell, MEIRO_NO_CELL, GLOW_STEPS);
    if (steps > GLOW_STEPS)
        return;
    /* It lights a cell as the eye would, and colours the walls more than the floor. */
    const double lit = fmin(look->gloom, 1.5 * steps);
    look->stone.darkness += lit - look->gloom;
    look->gloom = lit;
    look->glow =
        (wash){{TONE_ORANGE, 0}, covers[steps] / (meiro_dir_is_vertical(face->dir) ? 3 : 1)};
}

/*
 * A small view has fewer stones, and at most two each way on a face that slants away. Slanted
 * joints would blur at that size, and take most of its bytes, so the floor has two tones in their
 * place.
 */
static void cut_stones(face_look *look, face_pattern cut, meiro_dir dir, double size)
{
    const bool small = look->detail == DETAIL_PLAIN;
    const bool slants = fabs(look->across.z) + fabs(look->down.z) > 0.6;
    if (small && slants)
        cut =
            (face_pattern){cut.shape, meiro_dir_is_vertical(dir) ? meiro_min(cut.across, 2) : 1, 2};
    else if (small && meiro_max(cut.across, cut.down) > 3)
        cut = (face_pattern){cut.shape, (cut.across + 1) / 2, (cut.down + 1) / 2};
    const double stone_pixels = size / meiro_max(cut.across, cut.down);
    if (small && slants && meiro_dir_is_vertical(dir))
        look->contrast = dir == MEIRO_DOWN;
    else
        look->joints = stone_pixels >= (small ? SMALL_JOINTED_PIXELS : JOINTED_PIXELS);
    const bool two_toned = look->contrast > 0 && stone_pixels >= TWO_TONED_PIXELS;
    if (small ? look->joints || two_toned : stone_pixels >= LEAST_STONE_PIXELS)
        look->stones = cut;
}

static void choose_stones(face_look *look, const scene *view, const seen_face *face, double size)
{
    const stonework *work = view->stones ? view->stones : &usual;
    const meiro_wall design = meiro_maze_wall(view->maze, face->cell, face->dir);
    const ink chosen = (ink)view->look->value[SETTING_WALL_COLOR];
    const bool upright = !meiro_dir_is_vertical(face->dir), floor = face->dir == MEIRO_DOWN;
    look->stone = (shade){upright && chosen ? tone_of_ink(chosen) : work->hues[face->dir],
                          darkness_of[face->dir] + look->gloom};
    if (design != MEIRO_WALL) {
        look->stones = design == MEIRO_WALL_2 ? (face_pattern){PATTERN_TILES, 4, 4}
                                              : (face_pattern){PATTERN_WAVES, 2, 5};
        look->contrast = 2.5;
    } else if (floor && !view->look->value[SETTING_SHADING]) {
        look->stone.hue = TONE_GREY;
    } else if (look->detail != DETAIL_FLAT && face->walls_before == 0) {
        cut_stones(look,
                   upright ? work->walls
                   : floor ? work->floor
                           : work->ceiling,
                   face->dir, size);
        if (look->detail == DETAIL_FINE || (look->joints && look->direct_color))
            look->growth = work->growth;
    }
}

/*
 * Only the nearest upright walls grow clearer with the setting. Many faint ones would blend into a
 * fog, and faint floors would not show which way is up.
 */
static double cover_of(const scene *view, const seen_face *face)
{
    const double firm = 0.65, faintest = 0.25;
    const bool fades = face->walls_before == 0 && !meiro_dir_is_vertical(face->dir);
    const int percent = fades ? view->look->value[SETTING_TRANSPARENCY] : 0;
    return face->last ? 1 : firm - (firm - faintest) * percent / 100;
}

face_look solid_look_of(const scene *view, const seen_face *face, solid_detail detail, double size,
                        bool direct_color)
{
    const int top = solid_look_top_edge(face);
    face_look look = {.direct_color = direct_color,
                      .detail = detail,
                      .seed = face->cell * MEIRO_DIRS + face->dir,
                      .gloom = darkness_in(view, face->cell),
                      .across = step_towards(view, face->beyond[(top + 1) % 4]),
                      .down = step_towards(view, face->beyond[(top + 2) % 4])};
    look.corner = vector_add(face->centre, step_towards(view, face->dir), 0.5);
    look.corner = vector_add(vector_add(look.corner, look.across, -0.5), look.down, -0.5);
    if (face->own.lining)
        look.paint = face->own.lining->paint;
    /* Upper and lower halves take the fewest bytes of any marks. */
    if (detail == DETAIL_FLAT && look.paint.ground.cover > 0)
        look.paint.marks = (face_pattern){look.paint.joints ? PATTERN_NONE : PATTERN_TILES, 1, 2};
    /* Lines so close together would only be noise, and the wash tells enough. */
    const double least_line_gap = 6.5;
    if (look.paint.joints && look.paint.ground.cover > 0 &&
        size < least_line_gap * look.paint.marks.down)
        look.paint.marks.shape = PATTERN_NONE;
    if (!face->wall)
        return look;
    look.cover = cover_of(view, face);
    choose_stones(&look, view, face, size);
    add_glow(&look, view->maze, face);
    if (face->highlight)
        look.paint = (coat){.ground = {{tone_of_ink(face->highlight->color), 0}, 0.7}};
    else if (face->chalked && look.paint.mark.cover == 0)
        look.paint = chalk;
    return look;
}

static double distance_to(const face_look *look, double u, double v)
{
    const vector at = vector_add(vector_add(look->corner, look->across, u), look->down, v);
    return sqrt(at.x * at.x + at.y * at.y + at.z * at.z);
}

/* How much darker one stone is than the face as a whole. */
static double variation(const face_look *look, piece stone)
{
    if (look->contrast > 0)
        return stone.number % 2 * look->contrast;
    if (look->stones.shape == PATTERN_NONE || look->detail != DETAIL_FINE)
        return 0;
    const double chance = pattern_noise(stone.number, look->seed), dark_share = 0.25;
    /* Among 256 colours, a stone that turned grey before the rest would look like a hole. */
    if (!look->direct_color)
        return chance < dark_share && lround(look->stone.darkness) != TONE_LAST_TINTED;
    const double farther = distance_to(look, stone.u, stone.v) - distance_to(look, 0.5, 0.5);
    const double by_chance = 1.3 * (chance - 0.4), by_distance = 1.5 * farther;
    /* Rounding to half steps lets stones share their colours, which saves bytes. */
    return round(2 * (by_chance + by_distance)) / 2;
}

static rgb lay(const face_look *look, rgb under, wash over, double darkness)
{
    if (over.cover == 0)
        return under;
    over.color.darkness += darkness;
    /* Few mixtures are among the 256 colours, so there a strong wash covers all. */
    const double cover = !look->direct_color && over.cover >= 0.6 ? 1 : over.cover;
    return tone_mix(under, tone_color(over.color, look->direct_color), cover);
}

rgb solid_look_color(const face_look *look, face_point at, double *cover)
{
    const coat *paint = &look->paint;
    const wash top = at.marked ? paint->mark : paint->ground;
    if (look->cover == 0) {
        *cover = top.cover;
        return lay(look, 0, (wash){top.color, 1}, look->gloom / 2);
    }
    /* The nearest clear wall has firm joints and edges, so that it is not taken for an opening. */
    *cover = at.relief && look->joints ? (1 + look->cover) / 2 : look->cover;
    const double darker = at.relief ? at.relief : variation(look, at.stone);
    const double darkness = look->stone.darkness + darker, overgrown_share = 0.12;
    rgb color = tone_color((shade){look->stone.hue, darkness}, look->direct_color);
    if (look->stones.shape != PATTERN_NONE && !at.relief &&
        pattern_noise(at.stone.number, ~look->seed) < overgrown_share)
        color = lay(look, color, look->growth, darkness);
    color = lay(look, color, look->glow, darkness);
    /* A coat keeps some of the difference between the faces, and half of that from distance. */
    return lay(look, color, top, (darkness + darker) / 2);
}
