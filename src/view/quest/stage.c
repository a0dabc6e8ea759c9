#include "view/quest/stage.h"

#include "game/quest/friends.h"
#include "game/quest/senses.h"
#include "view/quest/art.h"
#include "view/quest/effects.h"

#include <math.h>

enum {
    ALWAYS_WALLED = 3,     /* even the smallest view has the walls before a cell this far off */
    FARTHEST_HIGHLIGHT = 6 /* beyond this, no view has a wall to put one on */
};

void stage_add(stage *set, sprite thing)
{
    if (set->sprite_count < STAGE_SPRITES)
        set->sprites[set->sprite_count++] = thing;
}

void stage_light(stage *set, meiro_cell cell, texture pattern)
{
    if (set->highlight_count < STAGE_HIGHLIGHTS)
        set->highlights[set->highlight_count++] = (highlight){cell, pattern};
}

bool stage_shows(const stage *set, meiro_cell cell)
{
    const quest *game = set->game;
    return quest_sees(game, set->hero, cell) ||
           (set->share < 1 && line_of_sight(game->maze, game->things[set->hero].from, cell));
}

vector stage_centre(const stage *set, meiro_cell cell)
{
    return vector_of(meiro_maze_point(set->game->maze, cell));
}

sprite stage_stand(const stage *set, quest_kind kind, vector centre)
{
    const quest_look *look = &quest_looks[kind];
    return (sprite){look->picture, vector_add(centre, set->eye.up, (look->picture->height - 1) / 2),
                    look->color, look->layer, false};
}

/* Where a thing is on its way from one cell to the next, or in a lunge at the hero. */
static vector place_of(const stage *set, int index)
{
    const quest *game = set->game;
    const quest_thing *thing = &game->things[index];
    const vector place = vector_between(stage_centre(set, thing->from),
                                        stage_centre(set, thing->at.cell), set->share);
    for (int i = 0; i < game->event_count && thing->kind == QUEST_GOBLIN; i++)
        if (game->events[i].what == QUEST_HIT && game->events[i].actor == index)
            return vector_add(place, vector_of(meiro_dir_vector(game->events[i].dir)),
                              1.6 * set->share * (1 - set->share));
    return place;
}

static void add_thing(stage *set, int index)
{
    const quest_thing *thing = &set->game->things[index];
    const vector place = place_of(set, index);
    if (thing->kind == QUEST_GOAL) {
        /* The scene draws it too, but trees must know of it. */
        stage_add(set, sprite_of_mark(MEIRO_GOAL, place));
        if (quest_sealed(set->game))
            stage_add(set, (sprite){&art_seal, place, quest_looks[QUEST_BOSS].color,
                                    LAYER_BELOW_CREATURES, false});
        return;
    }
    const sprite body = stage_stand(set, thing->kind, place);
    stage_add(set, body);
    if (thing->kind == QUEST_BOSS && thing->timer > 0)
        stage_add(set,
                  (sprite){thing->pattern == QUEST_FIRE ? &art_flames : &art_boot,
                           vector_add(place, set->eye.up, -0.33),
                           effects_of_strike(thing->pattern).color | INK_BOLD, LAYER_ABOVE, false});
}

static void add_friend(stage *set, int friend)
{
    static const ink colors[QUEST_FRIEND_COLORS] = {INK_CYAN, INK_MAGENTA, INK_YELLOW};
    const quest *game = set->game;
    const int moment = (int)(set->share * QUEST_MOMENTS);
    meiro_point at;
    if (!quest_friend_position(game, friend, moment, &at))
        return;
    const meiro_point point = {at.x / QUEST_UNIT, at.y / QUEST_UNIT, at.z / QUEST_UNIT};
    if (!stage_shows(set, meiro_maze_cell(game->maze, point)))
        return;
    /* Legs go by the ground covered, so each friend has a stride of its own. */
    const bool striding = (at.x + at.y + at.z) / (QUEST_UNIT / 4) % 2;
    const art *picture = game->friends[friend].fate == QUEST_CAPTIVE ? &art_waiting
                         : striding                                  ? &art_striding
                                                                     : &art_leaping;
    const vector origin = {-0.5, -0.5, -0.5 + picture->height / 4};
    stage_add(set, (sprite){picture, vector_add(origin, vector_of(at), 1.0 / QUEST_UNIT),
                            colors[quest_friend_color(friend)] | INK_BOLD, LAYER_CREATURES, false});
}

/* Whether one picture, taken as a square, covers part of another on the screen. */
static bool hides(const stage *set, const sprite *front, const sprite *back)
{
    const vector a = camera_locate(&set->eye, front->centre);
    const vector b = camera_locate(&set->eye, back->centre);
    const double scale = exp2(a.z - b.z);
    const double reach = (front->picture->height + back->picture->height * scale) / 2;
    return b.z > a.z - 0.5 && fabs(a.x - b.x * scale) < reach && fabs(a.y - b.y * scale) < reach;
}

/*
 * A tree is a few pictures at different depths, which shift against each other as the eye moves.
 * The sprites that were there before any tree are those that matter.
 */
static void add_tree(stage *set, const quest_thing *tree, size_t that_matter)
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
    const vector centre = stage_centre(set, tree->at.cell);
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        if (parts[i].kind != tree->kind)
            continue;
        const vector foot = vector_add(centre, (vector){parts[i].east, parts[i].south, 0}, 1);
        sprite part = {parts[i].picture, vector_add(foot, set->eye.up, parts[i].rise),
                       parts[i].color, parts[i].layer, false};
        for (size_t other = 0; other < that_matter && !part.faded; other++)
            part.faded = hides(set, &part, &set->sprites[other]);
        stage_add(set, part);
    }
    if (tree->kind == QUEST_BIG_TREE)
        effects_add_leaves(set, tree->at.cell);
}

static bool is_tree(quest_kind kind)
{
    return kind == QUEST_BIG_TREE || kind == QUEST_SMALL_TREE;
}

static void light_strike(stage *set, const quest_thing *boss)
{
    const meiro_maze *maze = set->game->maze;
    const meiro_cell here = set->game->things[set->hero].at.cell;
    texture pattern = effects_of_strike(boss->pattern);
    pattern.every *= boss->timer;
    for (meiro_cell cell = 0; cell < maze->cells; cell++)
        if (quest_pattern_covers(maze, boss->pattern, boss->at.cell, cell) &&
            pose_distance(maze, here, cell) <= FARTHEST_HIGHLIGHT)
            stage_light(set, cell, pattern);
}

/* What is known and near may peep round a corner. So near, the scene's walls hide the rest. */
static bool may_show(const stage *set, int index)
{
    const quest *game = set->game;
    const meiro_cell cell = game->things[index].at.cell;
    return stage_shows(set, cell) ||
           (quest_knows(game, index) &&
            pose_distance(game->maze, game->things[set->hero].at.cell, cell) <= ALWAYS_WALLED);
}

static void add_all(stage *set)
{
    const quest *game = set->game;
    for (int i = 0; i < game->thing_count; i++) {
        const quest_thing *thing = &game->things[i];
        if (thing->kind == QUEST_BOSS && thing->timer > 0)
            light_strike(set, thing);
        if (i != set->hero && thing->kind != QUEST_NOTHING && !is_tree(thing->kind) &&
            may_show(set, i))
            add_thing(set, i);
    }
    for (int i = 0; i < game->friend_count; i++)
        add_friend(set, i);
    const size_t that_matter = set->sprite_count;
    for (int i = 0; i < game->thing_count; i++)
        if (is_tree(game->things[i].kind) && may_show(set, i))
            add_tree(set, &game->things[i], that_matter);
}

void stage_dress(stage *set, const quest *game, int hero, scene *view, double share)
{
    set->game = game;
    set->hero = hero;
    set->eye = view->eye;
    set->share = share;
    set->sprite_count = set->highlight_count = 0;
    add_all(set);
    effects_add(set);
    view->sprites = set->sprites;
    view->sprite_count = set->sprite_count;
    view->highlights = set->highlights;
    view->highlight_count = set->highlight_count;
}
