/*
 * The pitch is the greatest that all posts and walls fit. A damaged drawing fits none, and then the
 * top wall decides, so that reading it line by line finds the damage.
 */
#include "format/drawing/lattice.h"

/* Enough lines to show the pitch. A line further down that does not fit it is refused. */
enum { MOST_LINES = 64, MOST_BYTES = 1 << 16, LEAST_LINES = 8 };

/* Columns, and the spacing that they have in common. */
typedef struct columns {
    size_t least, most, pitch, count;
} columns;

static void add_column(columns *set, size_t column)
{
    if (set->count++ == 0)
        set->least = set->most = column;
    const size_t distance = column > set->least ? column - set->least : set->least - column;
    if (set->pitch == 0 || distance % set->pitch != 0)
        set->pitch = meiro_common_divisor(distance, set->pitch);
    set->least = column < set->least ? column : set->least;
    set->most = column > set->most ? column : set->most;
}

static columns join(columns a, columns b)
{
    if (b.count == 0)
        return a;
    add_column(&a, b.least);
    add_column(&a, b.most);
    a.pitch = meiro_common_divisor(a.pitch, b.pitch);
    return a;
}

typedef struct survey {
    size_t top_first, top_last; /* the columns of the top line's ends */
    bool top_ends_in_wall;
    columns top_posts;
    size_t first_interval; /* between the first two of them */
    columns joints;        /* posts that a wall across ends at */
    columns bars;          /* on lines that have no such walls */
    columns crowded_bars;  /* on lines that have */
    columns post_lines;    /* counted from the top line */
    size_t first_post_line, lines;
    bool has_boxes;
} survey;

static bool is_across(const meiro_lattice *lattice, uint8_t stroke)
{
    return lattice->underscore_walls ? stroke == '_' : meiro_is_one_of(stroke, "-=~");
}

static void survey_top(survey *found, meiro_lattice *lattice, const uint8_t *top, size_t length)
{
    found->top_first = meiro_indent((const char *)top);
    found->top_last = length - 1;
    lattice->post = top[found->top_first];
    lattice->underscore_walls = memchr(top, '_', length) && !memchr(top, '-', length);
    lattice->underscores = lattice->underscore_walls && lattice->post != '+';
    found->top_ends_in_wall = is_across(lattice, top[length - 1]);
    if (!meiro_is_post(lattice->post))
        return;
    for (size_t column = found->top_first; column < length; column++) {
        const bool in_gap = column > found->top_first && column + 1 < length &&
                            !meiro_is_one_of(top[column], MEIRO_POSTS) &&
                            !is_across(lattice, top[column - 1]) &&
                            !is_across(lattice, top[column + 1]);
        if (in_gap || (top[column] != lattice->post && top[column] != '+' &&
                       !(meiro_is_one_of(top[column], MEIRO_POSTS) && !found->first_interval)))
            continue;
        if (found->top_posts.count == 1)
            found->first_interval = column - found->top_first;
        add_column(&found->top_posts, column);
    }
}

/* False, having added nothing, for a line that is no part of the drawing. */
static bool survey_line(survey *found, const meiro_lattice *lattice, const uint8_t *line,
                        size_t length)
{
    columns bars = {0}, joints = {0};
    bool has_posts = false, has_boxes = false;
    size_t letters = 0, longest_word = 0;
    for (size_t column = 0; column < length; column++) {
        const uint8_t stroke = line[column];
        letters = meiro_is_letter(stroke) ? letters + 1 : 0;
        if (stroke == ' ')
            continue;
        const bool inside = column + 1 >= found->top_first && column <= found->top_last + 1;
        const meiro_faces arms = meiro_arms(stroke);
        longest_word = inside && letters > longest_word ? letters : longest_word;
        has_boxes |= meiro_is_joint(stroke);
        if (stroke == '|' || (meiro_is_joint(stroke) && !(arms & MEIRO_ARMS_ACROSS)))
            add_column(&bars, column);
        else if (meiro_is_joint(stroke) ||
                 (stroke == '+' && (is_across(lattice, line[column + 1]) ||
                                    (column > 0 && is_across(lattice, line[column - 1])))))
            add_column(&joints, column);
        has_posts |= inside && (is_across(lattice, stroke) || meiro_is_joint(stroke));
    }
    has_posts |=
        !lattice->underscores && found->top_posts.count > 0 && found->top_first < length &&
        (meiro_is_one_of(line[found->top_first], MEIRO_POSTS) ||
         (line[found->top_first] == lattice->post && lattice->post != ':' && bars.count == 0));
    if (found->lines > 0 && bars.count + joints.count == 0 && longest_word >= 3)
        return false;
    found->has_boxes |= has_boxes;
    found->joints = join(found->joints, joints);
    if (has_posts && !lattice->underscores)
        found->crowded_bars = join(found->crowded_bars, bars);
    else
        found->bars = join(found->bars, bars);
    if (has_posts || found->lines == 0) {
        found->first_post_line = found->first_post_line ? found->first_post_line : found->lines;
        add_column(&found->post_lines, found->lines);
    }
    found->lines++;
    return true;
}

static survey survey_drawing(meiro_lattice *lattice, meiro_input *in, uint8_t strokes[])
{
    survey found = {0};
    size_t bytes = 0;
    for (size_t n = 0; n < MOST_LINES && (n < LEAST_LINES || bytes < MOST_BYTES); n++) {
        const meiro_line *line = meiro_input_line_ahead(in, n);
        if (!line || line->length == 0)
            break;
        const size_t length = meiro_strokes_of(line->text, line->length, lattice->route, strokes);
        if (n == 0)
            survey_top(&found, lattice, strokes, length);
        if (!survey_line(&found, lattice, strokes, length))
            break;
        bytes += line->length;
        /* Posts that are evenly spaced, with one line between them, leave nothing to find out. */
        if (n == 2 && found.first_post_line == 2 && found.top_posts.count > 2 &&
            found.first_interval == found.top_posts.pitch &&
            found.first_interval <= MEIRO_OWN_PITCH)
            break;
    }
    return found;
}

/* Whether every run of `wall` ends at a post, or next to one. */
static bool fits_runs(const meiro_lattice *lattice, meiro_input *in, size_t lines, char wall)
{
    for (size_t n = 0; n < lines; n++) {
        const char *text = meiro_input_ahead(in, n);
        const size_t length = strlen(text);
        for (size_t column = lattice->margin + 1; column < length; column++) {
            const char left = text[column - 1], right = text[column];
            if (((left == wall && right == ' ') || (left == ' ' && right == wall)) &&
                (column - lattice->margin) % lattice->pitch > 1)
                return false;
        }
    }
    return true;
}

/* With no posts, a few bars may fit a coarser lattice than the walls across do. */
static void refine_pitch(meiro_lattice *lattice, meiro_input *in, size_t lines, char wall)
{
    enum { WIDEST = 64 };
    const size_t coarse = lattice->pitch;
    if (coarse > WIDEST)
        return;
    while (lattice->pitch > 2 &&
           (coarse % lattice->pitch != 0 || !fits_runs(lattice, in, lines, wall)))
        lattice->pitch--;
    if (coarse % lattice->pitch != 0)
        lattice->pitch = coarse;
    lattice->width *= coarse / lattice->pitch;
}

static void choose_height(meiro_lattice *lattice, const survey *found)
{
    const size_t common = found->post_lines.pitch;
    const bool is_dense = found->has_boxes && 4 * found->post_lines.count > 3 * found->lines;
    if (lattice->underscores)
        lattice->height = common > 1 && lattice->pitch > 2 ? common : 1;
    else if (common > 1 || (common == 1 && is_dense))
        lattice->height = common;
    else
        lattice->height = found->first_post_line > 2 ? found->first_post_line : 2;
}

static void choose_columns(meiro_lattice *lattice, const survey *found)
{
    const columns top = found->top_posts;
    columns all = join(top, found->joints);
    const columns bars = join(found->bars, found->crowded_bars), ends = join(all, bars);
    const bool evenly_spaced = top.count > 2 && top.pitch * (top.count - 1) == top.most - top.least;
    if (!evenly_spaced && (top.count != 2 || top.pitch > MEIRO_OWN_PITCH))
        all = join(all, lattice->height == 1 || !found->has_boxes ? bars : found->bars);
    const size_t left = top.count ? top.least : ends.count ? ends.least : found->top_first;
    size_t pitch = all.pitch ? all.pitch : ends.pitch;
    if (pitch == 1 && !(found->has_boxes && lattice->height == 1))
        pitch = found->first_interval > 1 ? found->first_interval : 2;
    lattice->pitch = pitch > 0 ? pitch : found->top_last + 2;
    /* A gap at a corner may have taken the corner's post with it. */
    lattice->margin = ends.count && (left - ends.least) % lattice->pitch == 0 ? ends.least : left;
    size_t right = found->top_last + found->top_ends_in_wall;
    if ((top.count == 0 && ends.count > 1) || ends.most == right + lattice->pitch)
        right = ends.most;
    lattice->width = right > lattice->margin ? (right - lattice->margin) / lattice->pitch : 0;
}

static bool measure_strictly(meiro_lattice *lattice, meiro_input *in)
{
    lattice->margin = meiro_indent(in->text);
    const char *top = in->text + lattice->margin;
    lattice->post = (uint8_t)*top;
    lattice->height = 2;
    lattice->pitch = 1 + strcspn(top + 1, MEIRO_POSTS);
    if (!strchr(MEIRO_POSTS, *top))
        return meiro_input_reject(in, in->line, lattice->margin, *top,
                                  "the first post of a top wall");
    if (lattice->pitch < 2 || lattice->pitch > MEIRO_OWN_PITCH || !top[lattice->pitch])
        return meiro_input_fail(in, in->line,
                                "posts must have one to three characters between them");
    lattice->width = (in->length - lattice->margin - 1) / lattice->pitch;
    return true;
}

static bool measure_freely(meiro_lattice *lattice, meiro_input *in, uint8_t scratch[])
{
    const size_t indent = meiro_indent(in->text);
    const char *below = meiro_input_ahead(in, 1);
    lattice->route = meiro_route_strokes_of(in->text, below);
    const survey found = survey_drawing(lattice, in, scratch);
    if (in->failed)
        return false;
    const bool begins_with_bar =
        lattice->post == '|' && (found.has_boxes || strstr(in->text, "|-"));
    if (!meiro_is_post(lattice->post) && !meiro_is_joint(lattice->post) &&
        !is_across(lattice, lattice->post) && !begins_with_bar)
        return meiro_input_reject(in, in->line, indent, in->text[indent],
                                  "the first post of a top wall");
    if (!lattice->underscores)
        choose_height(lattice, &found);
    choose_columns(lattice, &found);
    if (lattice->underscores) {
        refine_pitch(lattice, in, found.lines, '_');
        choose_height(lattice, &found);
    } else if (lattice->post == '-' && lattice->width == 1) {
        refine_pitch(lattice, in, found.lines, '-');
    }
    return true;
}

bool meiro_lattice_measure(meiro_lattice *lattice, meiro_input *in, uint8_t scratch[])
{
    return (lattice->strict ? measure_strictly(lattice, in)
                            : measure_freely(lattice, in, scratch)) &&
           meiro_input_check_size(in, (meiro_point){(int32_t)lattice->width, 2, 1});
}
