#include "view/quest/effects.h"

#include "core/random.h"
#include "view/quest/art.h"
#include "view/quest/story.h"

#include <math.h>

enum { AGES = 3, LEAVES = 5, TRAIL = 7, BREATH_CELLS = 12 };

/* Specks that fly apart, and change as they go. */
typedef struct burst {
    art ages[AGES];
    int count;
    ink color;
} burst;

/* In the solid style a speck is a few pixels of its colour, which fade with age. */
static const bitmap fresh = {2, false, "ffff"}, older = {1, false, "f"}, oldest = {1, false, "x"};
#define SPECKS(first, second, third)                                                               \
    {                                                                                              \
        {0.08, {first}, &fresh}, {0.06, {second}, &older},                                         \
        {                                                                                          \
            0.04, {third}, &oldest                                                                 \
        }                                                                                          \
    }

static const burst sparks = {SPECKS("#", "*", "+"), 14, INK_YELLOW | INK_BOLD};
static const burst puff = {SPECKS("o", "O", "( )"), 12, INK_MAGENTA};
static const burst rubble = {SPECKS("%", "#", ":"), 30, INK_PLAIN};
static const burst dust = {SPECKS(":", "o", "."), 12, INK_PLAIN};
static const burst spray = {SPECKS("\\|/", "o", "'"), 22, INK_CYAN | INK_BOLD};
static const burst blast = {SPECKS("@", "(*)", "^"), 40, INK_RED | INK_BOLD};
static const burst glitter = {SPECKS(".", "+", "*"), 16, INK_GREEN | INK_BOLD};

static const bitmap feathers = {3, false, "x.x.w.x.x"}, stone = {4, false, ".ll.lwlmllmd.md."};
/* The bitmap of the flames has its own heart, which a second would ring with its outline. */
static const bitmap no_heart = {1, false, "."};

static const art flying_arrow = {0.25, {"\\ /\n X\n/ \\", "x"}, &feathers};
static const art flying_stone = {0.25, {" .-.\n( : )\n '-'", "()", "o"}, &stone};
static const art flame_heart = {
    0.3, {"  )\n ( \\\n(\\) )\n \\_/", " ( \n( ))\n \\/", "^"}, &no_heart};
static const art leaves[] = {{0.04, {","}, &older}, {0.04, {"'"}, &oldest}};
static const art streak = {0.04, {":"}, &oldest};

static meiro_random stream_at(const sprite_set *set, meiro_cell cell)
{
    return (meiro_random){(uint64_t)set->frame.view->world.tally.turns << 32 | cell};
}

/* Anywhere in a cell whose centre is at 0. */
static vector scatter(meiro_random *random)
{
    double along[3];
    for (int i = 0; i < 3; i++)
        along[i] = meiro_random_below(random, 1000) / 1000.0 - 0.5;
    return (vector){along[0], along[1], along[2]};
}

/* It lasts from the share `start` of the move to its end. */
static void add_burst(sprite_set *set, const burst *kind, meiro_cell cell, double start)
{
    const double age = (set->frame.share - start) / (1 - start);
    const quest_view *view = set->frame.view;
    if (age < 0 || !line_of_sight(view->world.maze, quest_view_self(view)->at.cell, cell))
        return;
    meiro_random random = stream_at(set, cell);
    /* It starts in front of what it comes from or, in the eye's own cell, in front of the eye. */
    const bool own = cell == quest_view_self(view)->at.cell;
    const vector origin =
        vector_add(sprite_set_centre(set, cell), set->eye.ahead, own ? 0.6 : -0.25);
    for (int i = 0; i < kind->count; i++)
        sprite_set_add(set, (sprite){&kind->ages[(int)(age * (double)AGES)],
                                     vector_add(origin, scatter(&random), 0.15 + 0.7 * age),
                                     kind->color, LAYER_TOP, false});
}

void effects_add_leaves(sprite_set *set, meiro_cell tree)
{
    const double share = set->frame.share;
    meiro_random random = stream_at(set, tree);
    for (int i = 0; i < LEAVES && share < 1; i++) {
        vector place = vector_add(sprite_set_centre(set, tree), scatter(&random), 0.7);
        place = vector_add(place, set->eye.up, 0.1 - 0.25 * share);
        place = vector_add(place, set->eye.right, 0.06 * sin(i + 6 * share));
        sprite_set_add(set, (sprite){&leaves[(i + (int)(4 * share)) % 2], place,
                                     INK_GREEN | INK_BOLD, LAYER_TOP, false});
    }
}

void effects_add_flames(sprite_set *set, meiro_cell cell)
{
    const double sway = 0.06 * sin(8 * QUARTER_TURN * set->frame.share);
    const vector foot = vector_add(sprite_set_centre(set, cell), set->eye.up, -0.2);
    const vector low = vector_add(foot, set->eye.up, -0.1);
    sprite_set_add(set, (sprite){&art_flames, vector_add(foot, set->eye.right, sway),
                                 INK_RED | INK_BOLD, LAYER_GROUND, false});
    sprite_set_add(set, (sprite){&flame_heart, vector_add(low, set->eye.right, -sway),
                                 INK_YELLOW | INK_BOLD, LAYER_BELOW_CREATURES, false});
}

static void add_missile(sprite_set *set, const quest_event *shot, const art *picture, ink color)
{
    const bool own = shot->actor == set->frame.view->hero;
    const double flown = set->frame.share / SPRITE_SET_IMPACT;
    const vector hand = vector_add(sprite_set_centre(set, shot->from), set->eye.up, -0.25 * own);
    const vector place = vector_between(hand, sprite_set_centre(set, shot->cell),
                                        own ? 0.3 + 0.6 * flown : 0.8 * flown);
    if (flown < 1)
        sprite_set_add(set, (sprite){picture, place, color, LAYER_TOP, false});
}

/* Dust hangs along the way that something has rushed. */
static void add_trail(sprite_set *set, const quest_event *move)
{
    meiro_random random = stream_at(set, move->from);
    for (int i = 0; i < TRAIL && sprite_set_shows(set, move->from); i++) {
        const vector place =
            sprite_set_glide(set, move->from, move->cell, set->frame.share * i / (double)TRAIL);
        sprite_set_add(set, (sprite){&streak, vector_add(place, scatter(&random), 0.8), INK_PLAIN,
                                     LAYER_TOP, false});
    }
}

/* Flames run out from the breather along every line, as far as a wall or water. */
static void add_breath(sprite_set *set, meiro_cell origin)
{
    const quest_world *world = &set->frame.view->world;
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
        meiro_cell cell = origin;
        for (int i = 0; i < set->frame.share * (double)BREATH_CELLS &&
                        meiro_maze_is_open(world->maze, cell, dir) && !world->terrain[cell].water;
             i++) {
            cell = meiro_maze_step(world->maze, cell, dir);
            sprite_set_light(set, cell, (texture){'^', 2, INK_RED});
            if (sprite_set_shows(set, cell))
                effects_add_flames(set, cell);
        }
    }
}

static void add_around(sprite_set *set, const burst *kind, meiro_cell origin, meiro_dir last)
{
    const meiro_maze *maze = set->frame.view->world.maze;
    for (meiro_dir dir = MEIRO_NORTH; dir <= last; dir++)
        if (meiro_maze_is_open(maze, origin, dir))
            add_burst(set, kind, meiro_maze_step(maze, origin, dir), 0.2);
    add_burst(set, kind, origin, 0);
}

static void add_attack(sprite_set *set, const quest_event *attack)
{
    if (attack->action == INTENT_THROW)
        add_missile(set, attack, &flying_stone, INK_BOLD);
    else if (attack->action == INTENT_CHARGE)
        add_trail(set, attack);
    else if (attack->action == INTENT_BURST)
        add_around(set, &blast, attack->from, MEIRO_DOWN);
    else if (attack->action == INTENT_STOMP)
        add_around(set, &rubble, attack->from, MEIRO_WEST);
    else if (attack->action == INTENT_BREATHE)
        add_breath(set, attack->from);
    else if (attack->action == INTENT_ROAR)
        add_burst(set, &dust, quest_view_self(set->frame.view)->at.cell, 0);
}

/* A thing that is gone makes its last move, and then fades. */
static void add_remains(sprite_set *set, quest_kind kind, meiro_cell from, meiro_cell to)
{
    const double share = set->frame.share;
    if (!quest_looks[kind].picture || (!sprite_set_shows(set, from) && !sprite_set_shows(set, to)))
        return;
    sprite body = sprite_set_stand(
        set, kind, sprite_set_glide(set, from, to, fmin(1, share / SPRITE_SET_IMPACT)));
    body.faded = share > SPRITE_SET_IMPACT;
    sprite_set_add(set, body);
}

static void add_story(sprite_set *set, const story *told)
{
    const quest_event *harm = told->harm ? told->harm : told->attack;
    const bool at_once = harm && harm->cause == CAUSE_BLOW && told->from == told->cell;
    if (told->splashed || told->fallen)
        add_burst(set, told->splashed ? &spray : &dust, told->cell, SPRITE_SET_IMPACT);
    if (told->hero == set->frame.view->hero && harm) {
        sprite_set_light(set, told->cell, (texture){'/', 3, INK_RED});
    } else if (harm) {
        add_burst(set, quest_kind_is(told->kind, QUEST_ROCK) ? &rubble : &sparks, told->cell,
                  at_once ? 0 : SPRITE_SET_IMPACT);
        if (told->killed && told->hero == QUEST_NOBODY)
            add_remains(set, told->kind, told->from, told->cell);
    }
}

static void add_event(sprite_set *set, const quest_event *event)
{
    switch (event->what) {
    case QUEST_ATTACKED:
        add_attack(set, event);
        break;
    case QUEST_SHOT:
        add_missile(set, event, &flying_arrow, quest_looks[QUEST_ARROW].color);
        break;
    case QUEST_ROLLED:
    case QUEST_FELL:
        add_trail(set, event);
        break;
    case QUEST_DUG:
        add_burst(set, &rubble, event->cell, 0);
        break;
    case QUEST_FLOODED:
        add_burst(set, &spray, event->cell, 0);
        break;
    case QUEST_SPAWNED:
    case QUEST_DOUSED:
        add_burst(set, &puff, event->cell, 0);
        break;
    case QUEST_HEALED:
    case QUEST_BLESSED:
        add_burst(set, &glitter, event->cell, 0);
        break;
    case QUEST_UNLOCKED:
        add_remains(set, event->object, event->cell, event->cell);
        break;
    default:
        break;
    }
}

void effects_add(sprite_set *set)
{
    const quest_events *events = set->frame.events;
    if (set->frame.share >= 1)
        return;
    story stories[QUEST_MAX_EVENTS];
    for (int i = story_gather(events, stories); i-- > 0;)
        add_story(set, &stories[i]);
    for (int i = 0; i < events->count; i++)
        add_event(set, &events->list[i]);
}
