#include "view/quest/sprites.h"

#include "view/projection.h"
#include "view/quest/art.h"
#include "view/quest/companions.h"
#include "view/quest/effects.h"
#include "view/quest/friend_sprites.h"
#include "view/quest/intents.h"

#include <math.h>

enum { ALWAYS_WALLED = 3 /* even the smallest view has the walls before a cell this far off */ };

/* Where a thing is on its way from one cell to the next, or in a lunge at what it strikes. */
static vector place_of(const sprite_set *set, const quest_thing *thing)
{
    const quest_events *events = set->frame.events;
    const double share = set->frame.share;
    const bool rushes = pose_distance(set->frame.view->world.maze, thing->from, thing->at.cell) > 1;
    const vector place = sprite_set_glide(set, thing->from, thing->at.cell,
                                          rushes ? fmin(1, share / SPRITE_SET_IMPACT) : share);
    for (int i = 0; i < events->count && share < 1; i++) {
        const quest_event *event = &events->list[i];
        if (event->what == QUEST_ATTACKED && event->action == INTENT_STRIKE &&
            event->subject == thing->kind && event->from == thing->at.cell)
            return vector_add(place, vector_of(meiro_dir_vector(event->dir)),
                              1.6 * share * (1 - share));
    }
    return place;
}

static sprite as_companion(const sprite_set *set, int hero, sprite body)
{
    const quest_world *world = &set->frame.view->world;
    int sharing = 0, before = 0;
    for (int other = 0; other < world->hero_count; other++) {
        const bool shares = companions_include(set->frame.view, other) &&
                            world->things[other].at.cell == world->things[hero].at.cell;
        sharing += shares;
        before += shares && other < hero;
    }
    body.centre =
        vector_add(body.centre, set->eye.right, sharing ? sprite_shift(before, sharing) : 0);
    body.color = companions_ink(world, hero);
    body.faded = world->heroes[hero].presence >= HERO_AWAY;
    if (world->things[hero].health == 0) {
        body.centre = vector_add(body.centre, set->eye.up,
                                 (art_fallen_hero.height - body.picture->height) / 2);
        body.picture = &art_fallen_hero;
    }
    return body;
}

sprite sprites_of_thing(const sprite_set *set, const quest_thing *thing)
{
    const vector place = place_of(set, thing);
    if (thing->kind == QUEST_GOAL)
        return sprite_of_mark(MEIRO_GOAL, place);
    sprite body = sprite_set_pose(set, thing->kind, thing->intent.action, place);
    if (quest_kind_is(thing->kind, QUEST_HERO))
        return as_companion(set, (int)(thing - set->frame.view->world.things), body);
    if (world_is_enraged(&set->frame.view->world, thing))
        body.color = INK_RED | INK_BOLD;
    return body;
}

/* A load is held at the carrier's side. */
static void add_load(sprite_set *set, const quest_thing *carrier, vector place)
{
    sprite load = {&art_carried, vector_add(place, set->eye.right, -0.36),
                   art_friend_ink(carrier->passenger), LAYER_ABOVE, false};
    if (carrier->load != QUEST_FRIEND) {
        art *small = &set->shrunken[carrier->load];
        *small = *quest_looks[carrier->load].picture;
        small->height *= 0.6;
        load.picture = small;
        load.centre = vector_add(place, set->eye.up, -0.38);
        load.color = quest_looks[carrier->load].color;
    }
    sprite_set_add(set, load);
}

static void add_thing(sprite_set *set, const quest_thing *thing)
{
    const quest_kind sealed_by = set->frame.view->sealed_by;
    /* The scene draws a goal too, but trees must know of it. */
    const sprite body = sprites_of_thing(set, thing);
    sprite_set_add(set, body);
    if (thing->kind == QUEST_GOAL && sealed_by != QUEST_NOTHING)
        sprite_set_add(set, (sprite){&art_seal, body.centre, quest_looks[sealed_by].color,
                                     LAYER_BELOW_CREATURES, false});
    if (thing->load != QUEST_NOTHING)
        add_load(set, thing, body.centre);
}

/* Whether one picture, taken as a square, covers part of another on the screen. */
static bool hides(const sprite_set *set, const sprite *front, const sprite *back)
{
    const double half_a_cell_nearer = 1.414;
    const spot a = projection_of(1, camera_locate(&set->eye, front->centre));
    const spot b = projection_of(1, camera_locate(&set->eye, back->centre));
    const double reach = front->picture->height * projection_cell_size(0.5, a.nearness) +
                         back->picture->height * projection_cell_size(0.5, b.nearness);
    return b.nearness < a.nearness * half_a_cell_nearer && fabs(a.x - b.x) < reach &&
           fabs(a.y - b.y) < reach;
}

/*
 * A tree is a few pictures at different depths, which shift against each other as the eye moves.
 * The sprites that were there before any scenery are those that matter.
 */
static void add_scenery(sprite_set *set, const quest_thing *tree, size_t that_matter)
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
    const vector centre = sprite_set_centre(set, tree->at.cell);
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
        effects_add_leaves(set, tree->at.cell);
}

/* What is known and near may peep round a corner. So near, the scene's walls hide the rest. */
static bool may_show(const sprite_set *set, const quest_thing *thing)
{
    const quest_view *view = set->frame.view;
    const meiro_cell cell = thing->at.cell;
    if (quest_kind_is(thing->kind, QUEST_HERO) &&
        (cell == quest_view_self(view)->at.cell ||
         !companions_include(view, (int)(thing - view->world.things))))
        return false;
    return (sprite_set_shows(set, cell) ||
            pose_distance(view->world.maze, quest_view_self(view)->at.cell, cell) <= ALWAYS_WALLED);
}

static void add_fires(sprite_set *set)
{
    const quest_world *world = &set->frame.view->world;
    const meiro_cell here = quest_view_self(set->frame.view)->at.cell;
    for (meiro_cell cell = 0; cell < world->maze->cells; cell++)
        if (world->terrain[cell].fire && line_of_sight(world->maze, here, cell))
            effects_add_flames(set, cell);
}

/* A threatened cell with no floor may have no wall either, so a sign hangs in it. */
static void add_danger_signs(sprite_set *set)
{
    const quest_view *view = set->frame.view;
    for (int i = 0; i < view->threats.count; i++) {
        const quest_threat *threat = &view->threats.items[i];
        const ink color = intents_ink((quest_intent){threat->action, .turns = threat->turns});
        if (meiro_faces_count(view->world.maze->open[threat->cell]) > MEIRO_DIRS / 2 &&
            meiro_maze_is_open(view->world.maze, threat->cell, MEIRO_DOWN) &&
            sprite_set_shows(set, threat->cell))
            sprite_set_add(set, (sprite){&art_danger, sprite_set_centre(set, threat->cell),
                                         color & (INK_COLOR | INK_BOLD), LAYER_GROUND, false});
    }
}

/* A faint copy of each thing that a tip would move stands where it would land. */
static void add_landings(sprite_set *set)
{
    const quest_world *now = &set->frame.view->world;
    for (int i = now->hero_count; i < now->thing_count; i++) {
        const meiro_cell landing = set->frame.forecast->things[i].at.cell;
        if (landing == now->things[i].at.cell || !sprite_set_shows(set, landing))
            continue;
        sprite copy = sprite_set_stand(set, now->things[i].kind, sprite_set_centre(set, landing));
        copy.faded = true;
        sprite_set_add(set, copy);
    }
}

void sprites_fill(sprite_set *set, const quest_frame *frame, camera eye)
{
    const quest_world *world = &frame->view->world;
    const quest_thing *const end = world->things + world->thing_count;
    set->frame = *frame;
    set->eye = eye;
    set->style = STYLE_ASCII;
    set->sprite_count = set->highlight_count = 0;
    for (const quest_thing *thing = world->things; thing < end; thing++)
        if (!quest_kind_is(thing->kind, QUEST_TREE) && may_show(set, thing))
            add_thing(set, thing);
    friend_sprites_add(set);
    const size_t that_matter = set->sprite_count;
    for (const quest_thing *thing = world->things; thing < end; thing++)
        if (quest_kind_is(thing->kind, QUEST_TREE) && may_show(set, thing))
            add_scenery(set, thing, that_matter);
    add_fires(set);
    add_danger_signs(set);
    if (frame->forecast)
        add_landings(set);
    effects_add(set);
}
