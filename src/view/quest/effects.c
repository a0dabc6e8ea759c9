#include "view/quest/effects.h"

#include "core/random.h"
#include "view/quest/art.h"

#include <math.h>

enum { AGES = 3, LEAVES = 5 };

/* Specks that fly apart, and change as they go. */
typedef struct burst {
    art ages[AGES];
    int count;
    ink color;
} burst;

static const burst sparks = {{{0, {"#"}}, {0, {"*"}}, {0, {"+"}}}, 14, INK_YELLOW | INK_BOLD};
static const burst puff = {{{0, {"o"}}, {0, {"O"}}, {0, {"( )"}}}, 12, INK_MAGENTA};
static const burst rubble = {{{0, {"%"}}, {0, {"#"}}, {0, {":"}}}, 30, INK_PLAIN};

/* The share of a move that an arrow takes to land. */
static const double flight = 0.5;

static const art flying_arrow = {0.25, {"\\ /\n X\n/ \\", "x"}};
static const art leaves[] = {{0, {","}}, {0, {"'"}}};

texture effects_of_strike(quest_pattern pattern)
{
    return pattern == QUEST_FIRE ? (texture){'^', 4, INK_RED} : (texture){'!', 4, INK_YELLOW};
}

static meiro_random stream_at(const sprite_set *set, meiro_cell cell)
{
    return (meiro_random){(uint64_t)set->view->turns << 32 | cell};
}

/* Anywhere in a cell whose centre is at 0. */
static vector scatter(meiro_random *random)
{
    double along[3];
    for (int i = 0; i < 3; i++)
        along[i] = meiro_random_below(random, 1000) / 1000.0 - 0.5;
    return (vector){along[0], along[1], along[2]};
}

static void add_burst(sprite_set *set, const burst *kind, meiro_cell cell, double age)
{
    if (age < 0 || !sprite_set_shows(set, cell))
        return;
    meiro_random random = stream_at(set, cell);
    /* It starts in front of what it comes from. */
    const vector origin = vector_add(sprite_set_centre(set, cell), set->eye.ahead, -0.25);
    for (int i = 0; i < kind->count; i++)
        sprite_set_add(set, (sprite){&kind->ages[(int)(age * AGES)],
                                     vector_add(origin, scatter(&random), 0.15 + 0.7 * age),
                                     kind->color, LAYER_TOP, false});
}

void effects_add_leaves(sprite_set *set, meiro_cell tree)
{
    meiro_random random = stream_at(set, tree);
    for (int i = 0; i < LEAVES && set->share < 1; i++) {
        vector place = vector_add(sprite_set_centre(set, tree), scatter(&random), 0.7);
        place = vector_add(place, set->eye.up, 0.1 - 0.25 * set->share);
        place = vector_add(place, set->eye.right, 0.06 * sin(i + 6 * set->share));
        sprite_set_add(set, (sprite){&leaves[(i + (int)(4 * set->share)) % 2], place,
                                     INK_GREEN | INK_BOLD, LAYER_TOP, false});
    }
}

static void add_arrow(sprite_set *set, const quest_event *shot)
{
    const vector hand = vector_add(sprite_set_centre(set, shot->from), set->eye.up, -0.25);
    const vector place =
        vector_between(hand, sprite_set_centre(set, shot->cell), 0.3 + 0.6 * set->share / flight);
    sprite_set_add(
        set, (sprite){&flying_arrow, place, quest_looks[QUEST_ARROW].color, LAYER_TOP, false});
}

static void add_remains(sprite_set *set, const quest_event *event, double age)
{
    if (!quest_looks[event->object].picture || !sprite_set_shows(set, event->cell))
        return;
    sprite body = sprite_set_stand(set, event->object, sprite_set_centre(set, event->cell));
    body.faded = age > 0.4;
    sprite_set_add(set, body);
}

static void add_strike(sprite_set *set, const quest_event *strike)
{
    const quest_pattern pattern = strike->pattern;
    for (meiro_cell cell = 0; cell < set->view->maze->cells; cell++)
        if (quest_pattern_covers(set->view->maze, pattern, strike->from, cell))
            sprite_set_light(set, cell, (texture){'#', 1, effects_of_strike(pattern).color});
}

static void add_event(sprite_set *set, const quest_event *event)
{
    if (event->from == MEIRO_NO_CELL || event->cell == MEIRO_NO_CELL)
        return;
    const double age = event->by_arrow ? (set->share - flight) / (1 - flight) : set->share;
    if (event->what == QUEST_HIT && event->target == set->view->hero)
        sprite_set_light(set, event->cell, (texture){'/', 3, INK_RED});
    else if (event->what == QUEST_HIT)
        add_burst(set, &sparks, event->cell, age);
    else if (event->what == QUEST_SPAWNED)
        add_burst(set, &puff, event->cell, age);
    else if (event->what == QUEST_DUG)
        add_burst(set, &rubble, event->cell, age);
    else if (event->what == QUEST_SHOT && age < 0)
        add_arrow(set, event);
    else if (event->what == QUEST_STRUCK)
        add_strike(set, event);
    else if (event->what == QUEST_KILLED || event->what == QUEST_UNLOCKED)
        add_remains(set, event, age);
}

void effects_add(sprite_set *set)
{
    for (int i = 0; i < set->events->count && set->share < 1; i++)
        add_event(set, &set->events->list[i]);
}
