#include "view/quest/surroundings.h"

#include "game/quest/explore.h"
#include "view/quest/companions.h"
#include "view/quest/intents.h"
#include "view/quest/messages.h"

#include <string.h>

/* In characters: what fits a row, and what leaves a phrase room for a message. */
enum { ROW = 79, DESCRIPTION = 200 };

typedef struct description {
    const quest_view *view;
    pose at;
    size_t longest;
    phrase words;
} description;

static void say(description *out, phrase sentence)
{
    const size_t used = strlen(out->words.text);
    if (used == 0 || used + strlen(sentence.text) < out->longest)
        phrase_join(&out->words, " ", words_capital(sentence.text).text);
}

static phrase place_of(const description *out, meiro_cell cell)
{
    return words_place(out->view->world.maze, out->at, cell);
}

static void say_foes(description *out, bool with_health)
{
    const quest_thing *foes[QUEST_MAX_THINGS];
    const int count = intents_list_foes(out->view, foes);
    for (int i = 0; i < count; i++) {
        const quest_thing *foe = foes[i];
        phrase who = messages_one(foe->kind);
        if (with_health && foe->health > 0)
            phrase_add(&who, " (health %d%s)", foe->health,
                       world_is_enraged(&out->view->world, foe) ? ", enraged" : "");
        if (foe->load != QUEST_NOTHING)
            phrase_add(&who, " with %s", messages_one(foe->load).text);
        say(out, phrase_of("%s %s %s.", who.text, place_of(out, foe->at.cell).text,
                           intents_words(out->view, foe).text));
    }
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
        if (out->view->heard[dir] != QUEST_NOTHING)
            say(out, messages_sound(out->at, out->view->heard[dir], dir));
}

static phrase hazards_in(const quest_view *view, meiro_cell cell)
{
    const quest_terrain terrain = view->world.terrain[cell];
    const quest_threat *threat = attack_threat_at(&view->threats, cell);
    phrase words = {""};
    if (threat)
        phrase_add(&words, "danger in %d", threat->turns);
    phrase_join(&words, ", ", terrain.fire ? "fire" : "");
    phrase_join(&words, ", ", terrain.water ? "water" : "");
    phrase_join(&words, ", ", terrain.smoke ? "smoke" : "");
    phrase_join(&words, ", ", terrain.cracked ? "cracked floor" : "");
    return words;
}

/* Those of the hero's cell and of each that is one step away. */
static void say_hazards(description *out)
{
    const quest_world *world = &out->view->world;
    const meiro_cell here = out->at.cell;
    const phrase own = hazards_in(out->view, here);
    if (*own.text)
        say(out, phrase_of("here: %s.", own.text));
    for (meiro_side side = MEIRO_FRONT; side <= MEIRO_BELOW; side++) {
        const meiro_dir dir = meiro_orientation_dir(out->at.orientation, side);
        if (!(meiro_maze_inner_faces(world->maze, here) & meiro_face(dir)))
            continue;
        const meiro_cell next = meiro_maze_step(world->maze, here, dir);
        const phrase there = hazards_in(out->view, next);
        if (meiro_maze_is_open(world->maze, here, dir) && *there.text)
            say(out, phrase_of("%s: %s.", words_toward(out->at.orientation, dir), there.text));
        else if (dir == MEIRO_UP && world->terrain[next].cracked)
            say(out, phrase_of("The ceiling is cracked%s.",
                               world->terrain[next].water ? ", and drips" : ""));
    }
}

/* Whether `a` is told before `b`: the more important kind, and then the nearer. */
static bool comes_first(const description *out, const quest_thing *a, const quest_thing *b)
{
    const meiro_maze *maze = out->view->world.maze;
    if (a->kind != b->kind)
        return quest_templates[a->kind].importance > quest_templates[b->kind].importance;
    return pose_distance(maze, out->at.cell, a->at.cell) <
           pose_distance(maze, out->at.cell, b->at.cell);
}

/* What is in sight and is no foe. Without `all`, only the first, and no tree or unsigned goal. */
static void say_things(description *out, bool all)
{
    const quest_world *world = &out->view->world;
    bool told[QUEST_MAX_THINGS] = {false};
    const quest_thing *foes[QUEST_MAX_THINGS];
    for (int i = intents_list_foes(out->view, foes); i-- > 0;)
        told[foes[i] - world->things] = true;
    for (bool more = true; more;) {
        const quest_thing *best = NULL;
        for (int i = world->hero_count; i < world->thing_count; i++) {
            const quest_thing *thing = &world->things[i];
            if (!told[i] && !thing->out_of_sight &&
                (all || !quest_kind_is(thing->kind, QUEST_TREE)) &&
                (thing->kind != QUEST_GOAL || thing->sign.region != REGION_NONE) &&
                (!best || comes_first(out, thing, best)))
                best = thing;
        }
        if (!best)
            return;
        told[best - world->things] = true;
        const phrase what =
            messages_sighted(&(quest_event){.object = best->kind, .amount = 1, .sign = best->sign});
        say(out, phrase_of("%s is %s.", what.text, place_of(out, best->at.cell).text));
        more = all;
    }
}

static void say_friends(description *out, quest_fate fate, const char *state)
{
    const quest_world *world = &out->view->world;
    const int count = world_count_friends(world, fate);
    meiro_cell nearest = MEIRO_NO_CELL;
    for (int i = 0; i < world->friend_count; i++) {
        const meiro_cell cell = world->friends[i].cell;
        if (world->friends[i].fate == fate &&
            (nearest == MEIRO_NO_CELL || pose_distance(world->maze, out->at.cell, cell) <
                                             pose_distance(world->maze, out->at.cell, nearest)))
            nearest = cell;
    }
    if (count > 0)
        say(out, phrase_of("%s %s, %s%s.", words_count((uint64_t)count, "friend").text, state,
                           count > 1 ? "the nearest " : "", place_of(out, nearest).text));
}

static void say_companions(description *out)
{
    const quest_world *world = &out->view->world;
    for (int hero = 0; hero < world->hero_count; hero++)
        if (companions_include(out->view, hero))
            say(out, phrase_of("Companion %s (%s) is %s.", companions_name(world, hero).text,
                               companions_state(world, hero).text,
                               place_of(out, world->things[hero].at.cell).text));
}

phrase surroundings_describe(const quest_view *view, bool all)
{
    description out = {view, quest_view_self(view)->at, all ? DESCRIPTION : ROW, {""}};
    if (all)
        say(&out, phrase_of("Health %d, %s.", quest_view_self(view)->health,
                            words_count((uint64_t)quest_view_hero(view)->tips, "tip").text));
    if (all && quest_view_hero(view)->winded > 0)
        say(&out, phrase_of("Winded for %d.", quest_view_hero(view)->winded));
    say_foes(&out, all);
    if (all) {
        say_hazards(&out);
        say_companions(&out);
        say_friends(&out, QUEST_CARRIED, "carried off");
        say_friends(&out, QUEST_FOLLOWING, "following");
        say_friends(&out, QUEST_CAPTIVE, "captive");
    }
    if (all || !*out.words.text)
        say_things(&out, all);
    return out.words;
}

phrase surroundings_obstacle(const quest_view *view, meiro_cell cell)
{
    const pose at = quest_view_self(view)->at;
    const char *way = words_toward(at.orientation, world_heading(view->world.maze, at.cell, cell));
    const quest_thing *cause;
    const quest_obstacle obstacle = quest_view_obstacle(view, cell, &cause);
    const quest_threat *threat = attack_threat_at(&view->threats, cell);
    phrase what = {"is clear"};
    if (obstacle == OBSTACLE_THING || obstacle == OBSTACLE_ENEMY_NEAR)
        what = phrase_of(
            "%s %s",
            obstacle == OBSTACLE_ENEMY_NEAR           ? "passes"
            : quest_kind_is(cause->kind, QUEST_SOLID) ? "is blocked by"
                                                      : "leads under",
            messages_sighted(&(quest_event){.object = cause->kind, .action = cause->intent.action})
                .text);
    else if (obstacle == OBSTACLE_THREAT)
        what = phrase_of("is in reach of %s", messages_one(threat->attacker).text);
    else if (obstacle == OBSTACLE_FIRE)
        what = (phrase){"is on fire"};
    else if (obstacle == OBSTACLE_NO_AIR)
        what =
            phrase_of("leads %s", view->world.terrain[cell].water ? "under water" : "into smoke");
    return phrase_of("The way on, %s, %s.", way, what.text);
}
