#include "view/quest/warning.h"

#include "view/quest/intents.h"

#include <limits.h>

enum { MOST_NAMED = 2 /* attacks */ };

/* A pitched player would take a bare "above" for a way to climb. */
static phrase move_toward(pose at, meiro_dir dir)
{
    static const char *const moves[MEIRO_DIRS] = {"ahead", "right",    "back",
                                                  "left",  "pitch up", "pitch down"};
    if (meiro_dir_is_vertical(dir))
        return phrase_of("climb %s", meiro_dir_name(dir));
    const meiro_side side = meiro_orientation_side(at.orientation, dir);
    return side >= MEIRO_ABOVE ? phrase_of("%s (%s)", meiro_dir_name(dir), moves[side])
                               : phrase_of("%s", moves[side]);
}

/* The first turn, of `turn` and those after it, in which the cell is hit; else INT_MAX. */
static int next_hit(const quest_view *view, meiro_cell cell, int turn)
{
    int first = INT_MAX;
    if (view->world.terrain[cell].fire && !quest_view_hero(view)->relics[RELIC_LANTERN])
        return turn;
    for (int i = 0; i < view->threats.count; i++) {
        const quest_threat *threat = &view->threats.items[i];
        if (threat->cell == cell && threat->turns >= turn && threat->turns < first)
            first = threat->turns;
    }
    return first;
}

/* Whether a creature shows that it will be in the cell by the end of that turn. */
static bool will_be_entered(const quest_world *world, meiro_cell cell, int turn)
{
    for (int i = world->hero_count; i < world->thing_count; i++) {
        const quest_intent intent = world->things[i].intent;
        const meiro_cell from = world->things[i].at.cell;
        if ((quest_action_is_step(intent.action) || intent.action == INTENT_STRIKE) &&
            intent.turns <= turn && meiro_maze_is_open(world->maze, from, intent.dir) &&
            meiro_maze_step(world->maze, from, intent.dir) == cell)
            return true;
    }
    return false;
}

/* Whether a move that begins in `turn`, and at most `more` after it, lead to safety unhurt. */
static bool escapes(const quest_view *view, meiro_cell cell, meiro_dir dir, int turn, int more)
{
    const quest_world *world = &view->world;
    const bool slow = world_climb_is_slow(world, view->hero, cell, dir);
    if (!world_is_clear_for(world, view->hero, cell, dir) ||
        (slow && next_hit(view, cell, turn) == turn))
        return false;
    const meiro_cell next = meiro_maze_step(world->maze, cell, dir);
    const int arrival = turn + slow, hit = next_hit(view, next, arrival);
    /* While a turn passes, a foe may get there first, and one that is only heard shows no intent.
     */
    if ((arrival > 1 && will_be_entered(world, next, arrival - 1)) ||
        (slow && turn == 1 && view->heard[dir] != QUEST_NOTHING))
        return false;
    bool safe = hit == INT_MAX;
    for (meiro_dir on = MEIRO_NORTH; on <= MEIRO_DOWN && !safe && more > 0 && hit > arrival; on++)
        safe = known_map_has(view->known, next, KNOWN_SEEN) &&
               escapes(view, next, on, arrival + 1, more - 1);
    return safe;
}

static phrase ways_out(const quest_view *view, int more)
{
    const pose at = quest_view_self(view)->at;
    phrase words = {""};
    for (meiro_side side = MEIRO_FRONT; side <= MEIRO_BELOW; side++) {
        const meiro_dir dir = meiro_orientation_dir(at.orientation, side);
        if (escapes(view, at.cell, dir, 1, more))
            phrase_join(&words, ", ", move_toward(at, dir).text);
    }
    return words;
}

static bool is_alike(const quest_threat *a, const quest_threat *b)
{
    return a->cell == b->cell && a->attacker == b->attacker && a->action == b->action &&
           a->turns == b->turns;
}

/* The threat and all that are like it. Empty unless it is the first of those. */
static phrase tell_threat(const quest_threats *threats, int index)
{
    const quest_threat *threat = &threats->items[index];
    int count = 0, damage = 0;
    for (int i = 0; i < threats->count; i++) {
        if (!is_alike(threat, &threats->items[i]))
            continue;
        if (i < index)
            return (phrase){""};
        count++;
        damage += threats->items[i].damage;
    }
    const char *name = quest_templates[threat->attacker].name;
    const phrase who = count > 1 ? words_count((uint64_t)count, name) : words_capital(name);
    return phrase_of("%s %s in %d (-%d)!", who.text,
                     count > 1 ? quest_action_name(threat->action) : intents_verb(threat->action),
                     threat->turns, damage);
}

static phrase tell_threats(const quest_view *view)
{
    const meiro_cell here = quest_view_self(view)->at.cell;
    phrase words = {""};
    int named = 0, rest = 0;
    for (int turn = 1, left = view->threats.count; left > 0; turn++) {
        for (int i = 0; i < view->threats.count; i++) {
            const quest_threat *threat = &view->threats.items[i];
            if (threat->turns != turn && (turn > 1 || threat->turns > 1))
                continue;
            left--;
            const phrase one = threat->cell == here ? tell_threat(&view->threats, i) : (phrase){""};
            if (*one.text && named++ < MOST_NAMED)
                phrase_join(&words, " ", one.text);
            else
                rest += *one.text != '\0';
        }
    }
    if (rest)
        phrase_add(&words, " And %d more!", rest);
    return words;
}

static phrase tell_fallen(const quest_world *world)
{
    if (world_find_trait(world, QUEST_HERO, MEIRO_NO_CELL) != QUEST_NOBODY)
        return (phrase){"You are down. A companion revives you by stepping into your cell."};
    return (phrase){
        "You are down, and nobody is coming. Wait to get up, for half your full health."};
}

phrase warning_line(const quest_view *view)
{
    const quest_thing *self = quest_view_self(view);
    if (view->status != QUEST_PLAYING || quest_view_hero(view)->presence >= HERO_AWAY)
        return (phrase){""};
    if (self->health == 0)
        return tell_fallen(&view->world);
    phrase words = tell_threats(view);
    if (view->world.terrain[self->at.cell].fire && !quest_view_hero(view)->relics[RELIC_LANTERN])
        phrase_join(&words, " ", phrase_of("You stand in fire (-%d)!", QUEST_FIRE_DAMAGE).text);
    if (*words.text) {
        const phrase near = ways_out(view, 0), far = ways_out(view, 1);
        if (*near.text)
            phrase_add(&words, " Safe: %s.", near.text);
        else if (*far.text)
            phrase_add(&words, " Safe in two moves, first: %s.", far.text);
        else
            phrase_add(&words, " No step is safe.");
    }
    if (quest_view_hero(view)->presence == HERO_IDLE)
        phrase_join(&words, " ", "Nothing can touch you until you act.");
    const int breath = QUEST_BREATH - self->breathless;
    if (self->breathless > 0 && breath > 0)
        phrase_join(&words, " ",
                    phrase_of("Breath for %s.", words_count((uint64_t)breath, "turn").text).text);
    else if (self->breathless > 0)
        phrase_join(&words, " ", phrase_of("Out of breath (-%d)!", QUEST_CHOKE_DAMAGE).text);
    return words;
}
