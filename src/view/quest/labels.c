#include "view/quest/labels.h"

#include "core/bounds.h"
#include "view/quest/art.h"
#include "view/quest/companions.h"
#include "view/quest/intents.h"
#include "view/quest/sprites.h"

#include <math.h>

enum {
    MOST_LABELS = 8,
    NEAR = 2,       /* in cells: a foe that is farther off has its letter for a name */
    EDGE_REACH = 6, /* one that is farther off, outside the picture, shows only while it attacks */
    MOST_TAKEN = 4 * MOST_LABELS
};

typedef struct label {
    phrase owner, badge;
    ink owner_ink, badge_ink;
} label;

typedef struct labeller {
    canvas *page;
    rect area;
    const sprite_set *set;
    int taken_count;
    rect taken[MOST_TAKEN]; /* by labels, and by the pictures of foes */
} labeller;

static void take(labeller *out, rect box)
{
    if (out->taken_count < MOST_TAKEN)
        out->taken[out->taken_count++] = box;
}

static bool is_free(const labeller *out, rect box)
{
    const rect with_gaps = {box.x - 1, box.y, box.cols + 2, box.rows};
    for (int i = 0; i < out->taken_count; i++)
        if (rect_overlaps(with_gaps, out->taken[i]))
            return false;
    return box.y >= out->area.y && box.y + box.rows <= out->area.y + out->area.rows;
}

/* Moves a box into the area, and up or else down to free rows, which it takes. False if none are.
 */
static bool find_room(labeller *out, rect *box)
{
    const rect area = out->area;
    box->x = meiro_clamp(box->x, area.x, area.x + area.cols - box->cols);
    const int wanted = meiro_clamp(box->y, area.y, area.y + area.rows - box->rows);
    for (int way = -1; way <= 1 && box->cols <= area.cols; way += 2) {
        for (box->y = wanted; box->y >= area.y && box->y < area.y + area.rows; box->y += way) {
            if (is_free(out, *box)) {
                take(out, *box);
                return true;
            }
        }
    }
    return false;
}

/* Centres it on column x, in row y or the nearest that is free. False if there is no room. */
static bool draw_label(labeller *out, const label *text, int x, int y)
{
    const int badge = canvas_measure(text->badge.text);
    const int cols = canvas_measure(text->owner.text) + (badge ? badge + 1 : 0);
    rect box = {x - cols / 2, y, cols, 1};
    if (!find_room(out, &box))
        return false;
    const int left = meiro_max(box.x - 1, out->area.x);
    const int right = meiro_min(box.x + cols + 1, out->area.x + out->area.cols);
    canvas_fill(out->page, (rect){left, box.y, right - left, 1}, ' ', INK_PLAIN);
    canvas_text(out->page, box.x, box.y, cols, text->owner_ink, text->owner.text);
    canvas_text(out->page, box.x + cols - badge, box.y, badge, text->badge_ink, text->badge.text);
    return true;
}

/* Before a tip, what it would do to a foe takes the place of the foe's intent. */
static label label_of(const quest_frame *frame, const quest_thing *foe, bool brief_owner,
                      bool brief_badge)
{
    label text = {intents_owner(&frame->view->world, foe, brief_owner),
                  intents_badge(foe->intent, brief_badge), quest_looks[foe->kind].color,
                  intents_ink(foe->intent)};
    if (!frame->forecast || foe->health == 0)
        return text;
    const quest_thing *after = &frame->forecast->things[foe - frame->view->world.things];
    if (after->health == 0)
        text.badge = (phrase){"DIES"};
    else if (after->health < foe->health)
        text.badge = phrase_of("-%d", foe->health - after->health);
    else if (after->intent.action != foe->intent.action)
        text.badge = intents_badge(after->intent, brief_badge);
    else
        return text;
    text.badge_ink = INK_GREEN | INK_BOLD | INK_REVERSE;
    return text;
}

/* The edge that is nearest to a place outside the picture. One in the eye's own cell is above. */
static meiro_side side_of(vector place)
{
    if (-place.z > fmax(fabs(place.x), fabs(place.y)) + 0.25)
        return MEIRO_BACK;
    if (fabs(place.x) > fabs(place.y))
        return place.x > 0 ? MEIRO_RIGHT : MEIRO_LEFT;
    return place.y < -0.25 ? MEIRO_BELOW : MEIRO_ABOVE;
}

static void draw_at_edge(labeller *out, label text, meiro_side side)
{
    /* What points that way, and where the label goes, in halves of the area. */
    static const struct {
        const char *pointer;
        int across, down;
    } edges[MEIRO_DIRS] = {
        [MEIRO_FRONT] = {"", 1, 1}, [MEIRO_RIGHT] = {">", 2, 1},  [MEIRO_BACK] = {"behind: ", 1, 2},
        [MEIRO_LEFT] = {"<", 0, 1}, [MEIRO_ABOVE] = {"^ ", 1, 0}, [MEIRO_BELOW] = {"v ", 1, 2}};
    text.owner = phrase_of("%s%s", edges[side].pointer, text.owner.text);
    draw_label(out, &text, out->area.x + out->area.cols * edges[side].across / 2,
               out->area.y + (out->area.rows - 1) * edges[side].down / 2);
}

static bool is_in_picture(rect area, rect box)
{
    return box.cols > 0 && rect_contains(area, box.x + box.cols / 2, box.y + box.rows / 2);
}

static rect box_of(const labeller *out, const quest_thing *thing)
{
    const sprite body = sprites_of_thing(out->set, thing);
    return scene_sprite_box(out->area, out->set->style, &out->set->eye, &body);
}

static void draw_foe(labeller *out, const quest_thing *foe)
{
    const quest_frame *frame = &out->set->frame;
    const uint32_t gap =
        pose_distance(frame->view->world.maze, quest_view_self(frame->view)->at.cell, foe->at.cell);
    const rect box = box_of(out, foe);
    if (is_in_picture(out->area, box)) {
        label text = label_of(frame, foe, gap > NEAR, false);
        if (!draw_label(out, &text, box.x + box.cols / 2, box.y - 1)) {
            text = label_of(frame, foe, true, true);
            draw_label(out, &text, box.x + box.cols / 2, box.y - 1);
        }
    } else if (gap <= EDGE_REACH || foe->intent.action >= INTENT_ROAR) {
        const meiro_side side =
            side_of(camera_locate(&out->set->eye, sprite_set_centre(out->set, foe->at.cell)));
        const bool brief = side == MEIRO_LEFT || side == MEIRO_RIGHT || out->area.rows < 17;
        draw_at_edge(out, label_of(frame, foe, brief, brief), side);
    }
}

/* Outside the picture, only those are named who are in sight or have fallen. */
static void draw_companion(labeller *out, int hero)
{
    const quest_view *view = out->set->frame.view;
    const quest_thing *other = &view->world.things[hero];
    const meiro_cell here = quest_view_self(view)->at.cell;
    const ink color = companions_ink(&view->world, hero);
    label text = {companions_name(&view->world, hero), companions_state(&view->world, hero), color,
                  color & INK_COLOR};
    const bool shows = sprite_set_shows(out->set, other->at.cell);
    const rect box = box_of(out, other);
    if (other->at.cell == here) {
        text.badge = (phrase){"is here"};
        draw_label(out, &text, out->area.x, out->area.y + out->area.rows - 1);
    } else if (shows && is_in_picture(out->area, box)) {
        draw_label(out, &text, box.x + box.cols / 2, box.y - 1);
    } else if (shows || other->health == 0) {
        if (other->health > 0)
            text.badge = (phrase){""};
        draw_at_edge(
            out, text,
            side_of(camera_locate(&out->set->eye, sprite_set_centre(out->set, other->at.cell))));
    }
}

/* A board over a goal that is near, and one line over one that is far. */
static void draw_sign(labeller *out, const quest_thing *goal)
{
    const char *region = quest_region_name(goal->sign.region);
    const char *prize = quest_prize_name(goal->sign.prize);
    const rect under = box_of(out, goal);
    const int middle = under.x + under.cols / 2;
    if (!*region || goal->out_of_sight || !is_in_picture(out->area, under))
        return;
    const phrase title = phrase_of("To the %s", region);
    const int cols = meiro_max(canvas_measure(title.text), canvas_measure(prize)) + 4;
    rect board = {middle - cols / 2, under.y - 4, cols, 4};
    if (under.rows > 1 && find_room(out, &board)) {
        canvas_box(out->page, board, "");
        canvas_centre(out->page, board, 1, INK_BOLD, title.text);
        canvas_centre(out->page, board, 2, INK_YELLOW, prize);
    } else {
        draw_label(out,
                   &(label){phrase_of("%s:", region), phrase_of("%s", prize), INK_BOLD, INK_YELLOW},
                   middle, under.y - 1);
    }
}

static void draw_sounds(labeller *out)
{
    const quest_view *view = out->set->frame.view;
    const meiro_orientation turned = camera_orientation(&out->set->eye);
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
        const quest_kind kind = view->heard[dir];
        const label sound = {.owner = phrase_of("((%s))", quest_templates[kind].name),
                             .owner_ink = quest_looks[kind].color & INK_COLOR};
        if (kind != QUEST_NOTHING)
            draw_at_edge(out, sound, meiro_orientation_side(turned, dir));
    }
}

void labels_draw(canvas *page, rect area, const sprite_set *set)
{
    const quest_world *world = &set->frame.view->world;
    labeller out = {.page = page, .area = area, .set = set};
    const quest_thing *foes[QUEST_MAX_THINGS];
    const int count = meiro_min(intents_list_foes(set->frame.view, foes), MOST_LABELS);
    for (int i = 0; i < count; i++)
        if (is_in_picture(area, box_of(&out, foes[i])))
            take(&out, box_of(&out, foes[i]));
    for (int i = 0; i < count; i++)
        draw_foe(&out, foes[i]);
    for (int i = world->hero_count; i < world->thing_count; i++)
        if (world->things[i].kind == QUEST_GOAL)
            draw_sign(&out, &world->things[i]);
    draw_sounds(&out);
    for (int hero = 0; hero < world->hero_count; hero++)
        if (companions_include(set->frame.view, hero))
            draw_companion(&out, hero);
}
