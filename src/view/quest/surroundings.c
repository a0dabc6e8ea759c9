#include "view/quest/surroundings.h"

#include "view/quest/messages.h"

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
static phrase ways_clear(const quest_view *view, pose at)
{
    phrase words = {""};
    for (meiro_side side = MEIRO_FRONT; side <= MEIRO_BELOW; side++) {
        const meiro_dir dir = meiro_orientation_dir(at.orientation, side);
        if (meiro_maze_is_open(view->maze, at.cell, dir) &&
            !quest_view_avoids(view, meiro_maze_step(view->maze, at.cell, dir)))
            phrase_add(&words, "%s%s", *words.text ? ", " : "", move_toward(at, dir));
    }
    return words;
}

phrase surroundings_warning(const quest_view *view)
{
    const bool threatened = quest_view_threat(view, view->at.cell) > 0;
    phrase words = {""};
    for (int i = 0; i < view->threat_count && !*words.text; i++) {
        const quest_threat *threat = &view->threats[i];
        if (threatened &&
            !quest_pattern_covers(view->maze, threat->pattern, threat->from, view->at.cell))
            continue;
        const phrase clear = ways_clear(view, view->at);
        phrase_add(&words, "%s in %d", words_capital(quest_pattern_name(threat->pattern)).text,
                   threat->actions);
        if (!threatened)
            phrase_add(&words, ", but not here.");
        else if (*clear.text)
            phrase_add(&words, "! Safe: %s.", clear.text);
        else
            phrase_add(&words, "! No safe cell is next to you.");
    }
    return words;
}

/* The index of the nearest thing in sight that is `wanted`, or QUEST_NOBODY. */
static int nearest(const quest_view *view, const bool wanted[])
{
    int best = QUEST_NOBODY;
    uint32_t least = UINT32_MAX;
    for (int i = 0; i < view->thing_count; i++) {
        if (!wanted[i] || !quest_view_sees(view, view->things[i].cell))
            continue;
        const uint32_t gap = pose_distance(view->maze, view->at.cell, view->things[i].cell);
        if (gap < least) {
            least = gap;
            best = i;
        }
    }
    return best;
}

const quest_seen_thing *surroundings_foe(const quest_view *view)
{
    bool wanted[QUEST_MAX_THINGS] = {false};
    for (int i = 0; i < view->thing_count; i++)
        wanted[i] = view->things[i].hero == QUEST_NOBODY && view->things[i].health > 0;
    const int foe = nearest(view, wanted);
    return foe == QUEST_NOBODY ? NULL : &view->things[foe];
}

static void add_place(phrase *words, const quest_view *view, phrase what, meiro_cell cell)
{
    phrase_add(words, "%s%s is %s.", *words->text ? " " : "", words_capital(what.text).text,
               words_place(view->maze, view->at, cell).text);
}

/* Adds those in sight, kind by kind and nearest first. Returns how many: at most `most`. */
static int add_kinds(phrase *words, const quest_view *view, quest_kind_list kinds, int most)
{
    int count = 0;
    for (int k = 0; k < kinds.count; k++) {
        bool wanted[QUEST_MAX_THINGS] = {false};
        for (int i = 0; i < view->thing_count; i++)
            wanted[i] = view->things[i].kind == kinds.kinds[k];
        for (int next; count < most && (next = nearest(view, wanted)) != QUEST_NOBODY; count++) {
            wanted[next] = false;
            add_place(words, view, messages_one(kinds.kinds[k]), view->things[next].cell);
        }
    }
    return count;
}

static void add_friends(phrase *words, const quest_view *view)
{
    int count = 0;
    for (int i = 0; i < view->friend_count; i++)
        count += quest_view_sees(view, view->friends[i].cell);
    phrase who = {""};
    phrase_add(&who, "the first of %d friends", count);
    if (view->first_friend != MEIRO_NO_CELL)
        add_place(words, view, count > 1 ? who : messages_one(QUEST_FRIEND), view->first_friend);
}

phrase surroundings_describe(const quest_view *view, bool all)
{
    /* As many sentences as a phrase is sure to hold, or as fit a row. */
    int room = all ? 4 : 2;
    phrase words = {""};
    room -= add_kinds(&words, view, quest_kinds(QUEST_ENEMY, 0), room);
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN && room > 0; dir++) {
        if (view->heard[dir] != QUEST_NOTHING) {
            phrase_add(&words, "%s%s", *words.text ? " " : "",
                       messages_sound(view->at, view->heard[dir], dir).text);
            room--;
        }
    }
    if (!all)
        room = !*words.text;
    room -= add_kinds(&words, view,
                      quest_kinds(0, QUEST_HERO | QUEST_ENEMY | QUEST_EXIT | QUEST_SCENERY), room);
    if (room > 0)
        add_friends(&words, view);
    if (all)
        add_kinds(&words, view, quest_kinds(QUEST_SCENERY, 0), room);
    return words;
}
