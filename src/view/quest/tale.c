#include "view/quest/tale.h"

#include "game/quest/friends.h"
#include "game/quest/senses.h"

#include <string.h>

static const char *name_of(quest_kind kind)
{
    return quest_templates[kind].name;
}

/* "a goblin", "an arrow", "the ogre". */
static phrase one_of(quest_kind kind)
{
    const bool only =
        kind == QUEST_BOSS || kind == QUEST_GOAL || kind == QUEST_KEY || kind == QUEST_DOOR;
    phrase words = {""};
    phrase_add(&words, "%s %s",
               only                              ? "the"
               : strchr("aeiou", *name_of(kind)) ? "an"
                                                 : "a",
               name_of(kind));
    return words;
}

static phrase some(quest_kind kind, int count)
{
    return count > 1 ? words_count((uint64_t)count, name_of(kind)) : one_of(kind);
}

static const char *barrier(meiro_dir dir)
{
    return dir == MEIRO_UP ? "ceiling" : dir == MEIRO_DOWN ? "floor" : "wall";
}

static const char *source(pose at, meiro_dir dir)
{
    static const char *const names[MEIRO_DIRS] = {
        [MEIRO_FRONT] = "ahead",   [MEIRO_RIGHT] = "the right", [MEIRO_BACK] = "behind",
        [MEIRO_LEFT] = "the left", [MEIRO_ABOVE] = "above",     [MEIRO_BELOW] = "below"};
    return names[meiro_orientation_side(at.orientation, dir)];
}

static phrase tell_hit(const quest *game, int hero, pose at, const quest_event *hit, bool fatal)
{
    const meiro_dir origin = meiro_dir_opposite(hit->dir);
    phrase words = {""};
    if (hit->target == hero) {
        phrase_add(&words, "%s %s you", words_capital(one_of(hit->subject).text).text,
                   fatal ? "kills" : "hits");
        if (origin != at.orientation.facing)
            phrase_add(&words, " from %s", source(at, origin));
        phrase_add(&words, " (-%d).", hit->amount);
    } else if (hit->actor == hero) {
        const char *verb = !fatal ? "hit" : hit->object == QUEST_CAVE ? "destroy" : "kill";
        phrase_add(&words, "You %s the %s", verb, name_of(hit->object));
        if (hit->dir != at.orientation.facing)
            phrase_add(&words, " %s", words_toward(at.orientation, hit->dir));
        if (fatal)
            phrase_add(&words, ".");
        else
            phrase_add(&words, " for %d.", hit->amount);
        /* A hero's command is the first thing to happen. */
        if (game->events[0].what == QUEST_SHOT && game->events[0].amount)
            phrase_add(&words, " The arrow breaks.");
    } else if (fatal && quest_sees(game, hero, hit->cell)) {
        phrase_add(&words, "It kills %s.", one_of(hit->object).text);
    }
    return words;
}

/* Where it is by now, which may be a step on from where it was first seen. */
static phrase tell_sighting(const quest *game, pose at, const quest_event *event)
{
    const quest_thing *thing = &game->things[event->target];
    const bool still = thing->kind == event->object && quest_knows(game, event->target);
    phrase words = {""};
    phrase_add(&words, "You %s %s %s%s", still ? "see" : "glimpse",
               some(event->object, still ? thing->count : 1).text,
               words_place(game->maze, at, still ? thing->at.cell : event->cell).text,
               quest_kind_is(event->object, QUEST_ENEMY) ? "!" : ".");
    return words;
}

/* The events that read the same each time. */
static const char *stock_words(const quest_event *event)
{
    switch (event->what) {
    case QUEST_SEALED:
        return "The goal is sealed while the ogre lives.";
    case QUEST_UNHURT:
        return "You are not hurt.";
    case QUEST_UNBREAKABLE:
        return event->amount ? "Nothing breaks the outer wall." : "Face what you want to break.";
    case QUEST_SHOT:
        return event->target == QUEST_NOBODY ? "The arrow hits nothing." : "";
    case QUEST_UNLOCKED:
        return "You unlock the door.";
    case QUEST_AT_SHRINE:
        return "You enter a shrine.";
    case QUEST_LEFT:
        return "You reach the goal.";
    case QUEST_SPAWNED:
        return "The cave lets one out.";
    case QUEST_STRUCK:
        return event->amount == QUEST_FIRE ? "The ogre breathes fire!" : "The ogre stomps!";
    case QUEST_UNSEALED:
        return "The goal is open!";
    default:
        return "";
    }
}

static bool followed_by(const quest *game, int event, quest_happening what)
{
    return event + 1 < game->event_count && game->events[event + 1].what == what;
}

/* Whether the turn has more to say of a sound: a goblin in view, or another from the same side. */
static bool drowned_out(const quest *game, int sound)
{
    for (int i = sound + 1; i < game->event_count; i++) {
        const quest_event *later = &game->events[i];
        if ((later->what == QUEST_SIGHTED && later->object == QUEST_GOBLIN) ||
            (later->what == QUEST_HEARD && later->dir == game->events[sound].dir))
            return true;
    }
    return false;
}

/* Whether that thing came into view in this turn: its sighting tells where it is by now. */
static bool just_sighted(const quest *game, int thing)
{
    for (int i = 0; i < game->event_count; i++)
        if (game->events[i].what == QUEST_SIGHTED && game->events[i].target == thing)
            return true;
    return false;
}

phrase tale_event(const quest *game, int hero, pose at, int event)
{
    const quest_event *it = &game->events[event];
    const phrase friends = words_count((uint64_t)it->amount, "friend");
    const bool one = it->amount == 1;
    phrase words = {""};
    if (it->what == QUEST_HIT)
        words = tell_hit(game, hero, at, it, followed_by(game, event, QUEST_KILLED));
    else if (it->what == QUEST_SIGHTED)
        words = tell_sighting(game, at, it);
    else if (it->what == QUEST_HEARD && !drowned_out(game, event))
        phrase_add(&words, "You hear a goblin %s.", words_toward(at.orientation, it->dir));
    else if (it->what == QUEST_CLOSED_IN && !just_sighted(game, it->actor))
        phrase_add(&words, "%s closes in from %s.", words_capital(one_of(it->subject).text).text,
                   source(at, meiro_dir_opposite(it->dir)));
    else if (it->what == QUEST_LOCKED)
        phrase_add(&words, "The door is locked. Find the key%s.",
                   game->heroes[hero].pack[QUEST_PICK] ? ", or dig into the room behind it" : "");
    else if (it->what == QUEST_BUMPED)
        phrase_add(&words, "The %s is in the way.", barrier(it->dir));
    else if (it->what == QUEST_LACKING && it->object == QUEST_SHRINE)
        phrase_add(&words, "There is no shrine here.");
    else if (it->what == QUEST_LACKING)
        phrase_add(&words, "You have no %s.", name_of(it->object));
    else if (it->what == QUEST_TOOK)
        phrase_add(&words, "You take %s.", some(it->object, it->amount).text);
    else if (it->what == QUEST_MAPPED)
        phrase_add(&words, "It shows level Z:%d.", it->amount);
    else if (it->what == QUEST_DRANK)
        phrase_add(&words, "You drink a potion (+%d).", it->amount);
    else if (it->what == QUEST_DUG)
        phrase_add(&words, "You break through the %s.", barrier(it->dir));
    else if (it->what == QUEST_BLESSED)
        phrase_add(&words, "The shrine heals you, and adds %d to your health.", it->amount);
    else if (it->what == QUEST_FREED)
        phrase_add(&words, "%s run%s for the goal. Follow!", friends.text, one ? "s" : "");
    else if (it->what == QUEST_ARRIVED)
        phrase_add(&words, "%s reach%s the goal.", friends.text, one ? "es" : "");
    else
        phrase_add(&words, "%s", stock_words(it));
    return words;
}

/* A pitched player would take a bare "above" for a way to climb. */
static const char *move_toward(pose at, meiro_dir dir)
{
    const meiro_side side = meiro_orientation_side(at.orientation, dir);
    if (meiro_dir_is_vertical(dir))
        return dir == MEIRO_UP ? "climb up" : "climb down";
    if (side == MEIRO_ABOVE || side == MEIRO_BELOW)
        return side == MEIRO_ABOVE ? "pitch up and advance" : "pitch down and advance";
    return words_toward(at.orientation, dir);
}

/* The open ways that lead straight out of every strike. */
static phrase ways_clear(const quest *game, pose at)
{
    phrase words = {""};
    for (meiro_side side = MEIRO_FRONT; side <= MEIRO_BELOW; side++) {
        const meiro_dir dir = meiro_orientation_dir(at.orientation, side);
        if (meiro_maze_is_open(game->maze, at.cell, dir) &&
            !quest_shun(game, meiro_maze_step(game->maze, at.cell, dir)))
            phrase_add(&words, "%s%s", *words.text ? ", " : "", move_toward(at, dir));
    }
    return words;
}

phrase tale_warning(const quest *game, int hero)
{
    const pose at = game->things[hero].at;
    const int threat = quest_threat(game, at.cell);
    phrase words = {""};
    for (int i = 0; i < game->thing_count && !*words.text; i++) {
        const quest_thing *boss = &game->things[i];
        if (boss->kind != QUEST_BOSS || boss->timer == 0 ||
            (threat && !quest_pattern_covers(game->maze, boss->pattern, boss->at.cell, at.cell)))
            continue;
        const phrase clear = ways_clear(game, at);
        phrase_add(&words, "%s in %d", boss->pattern == QUEST_FIRE ? "Fire" : "Stomp", boss->timer);
        if (!threat)
            phrase_add(&words, ", but not here.");
        else if (*clear.text)
            phrase_add(&words, "! Safe: %s.", clear.text);
        else
            phrase_add(&words, "! No safe cell is next to you.");
    }
    return words;
}

/* The nearest thing in sight of one of the kinds, a bit each, that is not `passed` over. */
static int nearest(const quest *game, int hero, unsigned kinds, const bool passed[])
{
    int best = QUEST_NOBODY;
    uint32_t least = UINT32_MAX;
    for (int i = 0; i < game->thing_count; i++) {
        const meiro_cell cell = game->things[i].at.cell;
        if (!(kinds >> game->things[i].kind & 1U) || passed[i] || !quest_sees(game, hero, cell))
            continue;
        const uint32_t gap = pose_distance(game->maze, game->things[hero].at.cell, cell);
        if (gap < least) {
            least = gap;
            best = i;
        }
    }
    return best;
}

int tale_foe(const quest *game, int hero)
{
    return nearest(game, hero, 1U << QUEST_BOSS | 1U << QUEST_GOBLIN | 1U << QUEST_CAVE,
                   (const bool[QUEST_MAX_THINGS]){false});
}

static void add_place(phrase *words, const quest *game, int hero, phrase what, meiro_cell cell)
{
    phrase_add(words, "%s%s is %s.", *words->text ? " " : "", words_capital(what.text).text,
               words_place(game->maze, game->things[hero].at, cell).text);
}

/* Adds those in sight, nearest first. Returns how many, which is at most `most`. */
static int add_kind(phrase *words, const quest *game, int hero, quest_kind kind, int most)
{
    bool told[QUEST_MAX_THINGS] = {false};
    for (int count = 0; count < most; count++) {
        const int next = nearest(game, hero, 1U << kind, told);
        if (next == QUEST_NOBODY)
            return count;
        told[next] = true;
        add_place(words, game, hero, one_of(kind), game->things[next].at.cell);
    }
    return most;
}

static void add_friends(phrase *words, const quest *game, int hero)
{
    int count = 0;
    meiro_cell lead = MEIRO_NO_CELL;
    for (int i = 0; i < game->friend_count; i++) {
        const meiro_cell cell = quest_friend_cell(game, i);
        if (game->friends[i].fate == QUEST_HOME || !quest_sees(game, hero, cell))
            continue;
        if (count++ == 0 || game->to_goal[cell] < game->to_goal[lead])
            lead = cell;
    }
    phrase who = {""};
    if (count > 1)
        phrase_add(&who, "the first of %d friends", count);
    if (count > 0)
        add_place(words, game, hero, count > 1 ? who : one_of(QUEST_FRIEND), lead);
}

phrase tale_around(const quest *game, int hero, bool all)
{
    /* As many sentences as a phrase is sure to hold, or as fit a row. */
    int room = all ? 4 : 2;
    phrase words = {""};
    room -= add_kind(&words, game, hero, QUEST_BOSS, room);
    room -= add_kind(&words, game, hero, QUEST_GOBLIN, room);
    const meiro_faces noise = quest_noise(game, hero);
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN && room > 0; dir++) {
        if (noise & meiro_face(dir)) {
            phrase_add(&words, "%sYou hear a goblin %s.", *words.text ? " " : "",
                       words_toward(game->things[hero].at.orientation, dir));
            room--;
        }
    }
    if (!all)
        room = !*words.text;
    for (quest_kind kind = QUEST_CAVE; kind < QUEST_FRIEND; kind++)
        if (kind != QUEST_GOAL)
            room -= add_kind(&words, game, hero, kind, room);
    if (room > 0)
        add_friends(&words, game, hero);
    for (quest_kind kind = QUEST_BIG_TREE; all && kind <= QUEST_SMALL_TREE; kind++)
        room -= add_kind(&words, game, hero, kind, room);
    return words;
}

phrase tale_fate(const quest *game, int hero)
{
    phrase words = {""};
    if (game->stage != QUEST_LOST)
        return (phrase){"won"};
    phrase_add(&words, "killed by %s", one_of(game->heroes[hero].killer).text);
    if (!game->authored)
        phrase_add(&words, " in maze %d", game->depth + 1);
    return words;
}
