#include "view/quest/sprites.h"

#include "core/bounds.h"
#include "view/quest/art.h"
#include "view/quest/effects.h"

#include <math.h>

enum {
    SPARSEST = 8,          /* a threat's marks thin out with its actions, up to this many */
    BEAT_MOMENTS = 32,     /* the steps in which a friend's beat is drawn */
    ALWAYS_WALLED = 3,     /* even the smallest view has the walls before a cell this far off */
    FARTHEST_HIGHLIGHT = 6 /* beyond this, no view has a wall to put one on */
};

static bool is_move_of(const quest_move *move, const quest_seen_thing *thing)
{
    return move->to == thing->cell && move->kind == thing->kind && move->hero == thing->hero;
}

/* Where a thing is on its way from one cell to the next, or in a lunge at a hero. */
static vector place_of(const sprite_set *set, const quest_seen_thing *thing)
{
    const quest_events *events = set->events;
    meiro_cell from = thing->cell;
    for (int i = 0; i < events->move_count; i++)
        if (is_move_of(&events->moves[i], thing))
            from = events->moves[i].from;
    const vector place = vector_between(sprite_set_centre(set, from),
                                        sprite_set_centre(set, thing->cell), set->share);
    for (int i = 0; i < events->count && quest_templates[thing->kind].behaviour == QUEST_HUNTS;
         i++) {
        const quest_event *event = &events->list[i];
        if (event->what == QUEST_HIT && event->subject == thing->kind && event->from == thing->cell)
            return vector_add(place, vector_of(meiro_dir_vector(event->dir)),
                              1.6 * set->share * (1 - set->share));
    }
    return place;
}

static void add_thing(sprite_set *set, const quest_seen_thing *thing)
{
    const quest_view *view = set->view;
    const vector place = place_of(set, thing);
    if (quest_kind_is(thing->kind, QUEST_EXIT)) {
        /* The scene draws it too, but trees must know of it. */
        sprite_set_add(set, sprite_of_mark(MEIRO_GOAL, place));
        if (view->sealed_by != QUEST_NOTHING)
            sprite_set_add(set, (sprite){&art_seal, place, quest_looks[view->sealed_by].color,
                                         LAYER_BELOW_CREATURES, false});
    }
    if (quest_looks[thing->kind].picture)
        sprite_set_add(set, sprite_set_stand(set, thing->kind, place));
    for (int i = 0; i < view->threat_count; i++) {
        const quest_threat *threat = &view->threats[i];
        if (threat->from == thing->cell && quest_templates[thing->kind].behaviour == QUEST_STRIKES)
            sprite_set_add(set, (sprite){threat->pattern == QUEST_FIRE ? &art_flames : &art_boot,
                                         vector_add(place, set->eye.up, -0.33),
                                         effects_of_strike(threat->pattern).color | INK_BOLD,
                                         LAYER_ABOVE, false});
    }
}

/* A creature that has gone from the view still shows until the hero's step is over. */
static void add_if_gone(sprite_set *set, const quest_move *move)
{
    for (int i = 0; i < set->view->thing_count; i++)
        if (is_move_of(move, &set->view->things[i]))
            return;
    if (sprite_set_shows(set, move->to))
        add_thing(set,
                  &(quest_seen_thing){.kind = move->kind, .hero = move->hero, .cell = move->to});
}

static void add_friend(sprite_set *set, int number, quest_fate fate, meiro_point at)
{
    static const ink colors[] = {INK_CYAN, INK_MAGENTA, INK_YELLOW};
    const meiro_cell cell = quest_cell_at(set->view->maze, at);
    if (cell == MEIRO_NO_CELL || !sprite_set_shows(set, cell))
        return;
    /* Legs go by the ground covered, so each friend has a stride of its own. */
    const bool striding = (at.x + at.y + at.z) / (QUEST_UNIT / 4) % 2;
    const art *picture = fate == QUEST_CAPTIVE ? &art_waiting
                         : striding            ? &art_striding
                                               : &art_leaping;
    const vector origin = {-0.5, -0.5, -0.5 + picture->height / 4};
    const ink color = colors[(size_t)number % (sizeof colors / sizeof *colors)];
    sprite_set_add(set, (sprite){picture, vector_add(origin, vector_of(at), 1.0 / QUEST_UNIT),
                                 color | INK_BOLD, LAYER_CREATURES, false});
}

static int32_t part_way(int32_t from, int32_t to, int moments)
{
    return (int32_t)(from + ((int64_t)to - from) * moments / BEAT_MOMENTS);
}

/* While friends run, those that are not captive are drawn from their runs. */
static void add_friends(sprite_set *set)
{
    const int moment = (int)(set->share * QUEST_BEATS * BEAT_MOMENTS);
    const int beat = moment / BEAT_MOMENTS, along = moment % BEAT_MOMENTS;
    const int runs = beat < QUEST_BEATS ? set->events->run_count : 0;
    for (int i = 0; i < set->view->friend_count; i++) {
        const quest_seen_friend *one = &set->view->friends[i];
        if (runs == 0 || one->fate == QUEST_CAPTIVE)
            add_friend(set, one->number, one->fate, one->position);
    }
    for (int i = 0; i < runs; i++) {
        const quest_run *run = &set->events->runs[i];
        const meiro_point a = run->positions[beat], b = run->positions[beat + 1];
        if (run->witnesses[beat])
            add_friend(set, run->number, QUEST_RUNNING,
                       (meiro_point){part_way(a.x, b.x, along), part_way(a.y, b.y, along),
                                     part_way(a.z, b.z, along)});
    }
}

/* Whether one picture, taken as a square, covers part of another on the screen. */
static bool hides(const sprite_set *set, const sprite *front, const sprite *back)
{
    const vector a = camera_locate(&set->eye, front->centre);
    const vector b = camera_locate(&set->eye, back->centre);
    const double scale = exp2(a.z - b.z);
    const double reach = (front->picture->height + back->picture->height * scale) / 2;
    return b.z > a.z - 0.5 && fabs(a.x - b.x * scale) < reach && fabs(a.y - b.y * scale) < reach;
}

/*
 * A tree is a few pictures at different depths, which shift against each other as the eye moves.
 * The sprites that were there before any scenery are those that matter.
 */
static void add_scenery(sprite_set *set, const quest_seen_thing *tree, size_t that_matter)
{
    static const struct {
        quest_kind kind;
        const art *picture;
        double east, south, rise;
        ink color;
        sprite_layer layer;
    } parts[] = {
        {QUEST_BIG_TREE, &art_trunk, 0, 0, -0.2, INK_YELLOW, LAYER_GROUND},
        {QUEST_BIG_TREE, &art_crown, -0.22, 0.16, 0.12, INK_GREEN, LAYER_ABOVE},
        {QUEST_BIG_TREE, &art_crown, 0.22, -0.2, 0.14, INK_GREEN, LAYER_ABOVE},
        {QUEST_BIG_TREE, &art_crown, 0.02, 0.04, 0.27, INK_GREEN | INK_BOLD, LAYER_ABOVE},
        {QUEST_SMALL_TREE, &art_fir, -0.2, -0.2, -0.2, INK_GREEN, LAYER_GROUND},
        {QUEST_SMALL_TREE, &art_fern, 0.2, 0.2, -0.4, INK_GREEN | INK_BOLD, LAYER_GROUND},
    };
    const vector centre = sprite_set_centre(set, tree->cell);
    const size_t first = set->sprite_count;
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        if (parts[i].kind != tree->kind)
            continue;
        const vector foot = vector_add(centre, (vector){parts[i].east, parts[i].south, 0}, 1);
        sprite_set_add(set, (sprite){parts[i].picture, vector_add(foot, set->eye.up, parts[i].rise),
                                     parts[i].color, parts[i].layer, false});
    }
    if (set->sprite_count == first)
        add_thing(set, tree);
    for (sprite *part = &set->sprites[first]; part < &set->sprites[set->sprite_count]; part++)
        for (size_t other = 0; other < that_matter && !part->faded; other++)
            part->faded = hides(set, part, &set->sprites[other]);
    if (tree->kind == QUEST_BIG_TREE)
        effects_add_leaves(set, tree->cell);
}

static void light_threat(sprite_set *set, const quest_threat *threat)
{
    const meiro_maze *maze = set->view->maze;
    texture pattern = effects_of_strike(threat->pattern);
    pattern.every *= meiro_clamp(threat->actions, 1, SPARSEST);
    for (meiro_cell cell = 0; cell < maze->cells; cell++)
        if (quest_pattern_covers(maze, threat->pattern, threat->from, cell) &&
            pose_distance(maze, set->view->at.cell, cell) <= FARTHEST_HIGHLIGHT)
            sprite_set_light(set, cell, pattern);
}

/* What is known and near may peep round a corner. So near, the scene's walls hide the rest. */
static bool may_show(const sprite_set *set, const quest_seen_thing *thing)
{
    const quest_view *view = set->view;
    return thing->hero != view->hero &&
           (sprite_set_shows(set, thing->cell) ||
            (thing->on_map &&
             pose_distance(view->maze, view->at.cell, thing->cell) <= ALWAYS_WALLED));
}

static void add_all(sprite_set *set)
{
    const quest_view *view = set->view;
    const quest_seen_thing *const end = view->things + view->thing_count;
    for (int i = 0; i < view->threat_count; i++)
        light_threat(set, &view->threats[i]);
    for (const quest_seen_thing *thing = view->things; thing < end; thing++)
        if (!quest_kind_is(thing->kind, QUEST_SCENERY) && may_show(set, thing))
            add_thing(set, thing);
    for (int i = 0; i < set->events->move_count; i++)
        add_if_gone(set, &set->events->moves[i]);
    add_friends(set);
    const size_t that_matter = set->sprite_count;
    for (const quest_seen_thing *thing = view->things; thing < end; thing++)
        if (quest_kind_is(thing->kind, QUEST_SCENERY) && may_show(set, thing))
            add_scenery(set, thing, that_matter);
}

void sprites_fill(sprite_set *set, const quest_view *view, const quest_events *events,
                  scene *picture, double share)
{
    set->view = view;
    set->events = events;
    set->origin = quest_events_origin(events, view->hero, view->at.cell);
    set->eye = picture->eye;
    set->share = share;
    set->sprite_count = set->highlight_count = 0;
    add_all(set);
    effects_add(set);
    picture->sprites = set->sprites;
    picture->sprite_count = set->sprite_count;
    picture->highlights = set->highlights;
    picture->highlight_count = set->highlight_count;
}
