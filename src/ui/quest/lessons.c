#include "ui/quest/lessons.h"

#include "game/quest/explore.h"
#include "game/quest/forecast.h"
#include "game/quest/rules.h"
#include "ui/widget/hints.h"

#include <string.h>

/* Before this turn, the hero's one tip is not suggested for a single foe. */
enum { FIRST_FIGHT_TURNS = 10 };

typedef struct pupil {
    const ui *app;
    const quest_view *view;
    pose at;
} pupil;

/* What an action would do to enemies. */
typedef struct outcome {
    quest_kind foe; /* the last that it would move or hurt, or QUEST_NOTHING */
    int kills;
    bool falls, rolls; /* a foe would fall, and a rock would roll */
    bool hurts_hero;
} outcome;

static outcome try_facing(const pupil *who, quest_verb verb, meiro_dir dir)
{
    quest_forecast after;
    quest_events events;
    events.count = 0;
    forecast_begin(&after, who->view);
    after.world.things[who->view->hero].at.orientation = pose_face(who->at.orientation, dir, true);
    rules_act(&after.world, (quest_command){.hero = who->view->hero, .verb = verb, .dir = dir},
              &events);
    outcome result = {.hurts_hero = quest_events_hit(&events, who->view->hero)};
    for (int i = 0; i < events.count; i++) {
        const quest_event *event = &events.list[i];
        const bool to_foe = quest_kind_is(event->object, QUEST_ENEMY);
        if (to_foe)
            result.foe = event->object;
        result.kills += to_foe && event->what == QUEST_KILLED;
        result.falls |= event->what == QUEST_FELL && quest_kind_is(event->subject, QUEST_ENEMY);
        result.rolls |= event->what == QUEST_ROLLED;
    }
    return result;
}

/* "Press Space", or "Turn left and press Space". */
static phrase press(const pupil *who, meiro_dir dir, action what)
{
    static const char *const turns[MEIRO_DIRS] = {"Press",
                                                  "Turn right and press",
                                                  "Turn round and press",
                                                  "Turn left and press",
                                                  "Pitch up and press",
                                                  "Pitch down and press"};
    const key_name key = hints_key(who->app, what);
    /* A bare "Up" would read as a direction. */
    return phrase_of("%s %s", turns[meiro_orientation_side(who->at.orientation, dir)],
                     strcmp(key.text, "Up") == 0 ? "the up arrow" : key.text);
}

static meiro_dir dir_at(const pupil *who, meiro_side side)
{
    return meiro_orientation_dir(who->at.orientation, side);
}

static bool shoots(const pupil *who)
{
    return quest_kind_is(quest_view_self(who->view)->kind, QUEST_SHOOTS);
}

/* The first thing in sight with any of the traits, or NULL. */
static const quest_thing *in_sight(const pupil *who, unsigned traits)
{
    const quest_world *world = &who->view->world;
    for (int i = world->hero_count; i < world->thing_count; i++)
        if (!world->things[i].out_of_sight && quest_kind_is(world->things[i].kind, traits))
            return &world->things[i];
    return NULL;
}

/* Each of the functions below gives the words of its lesson, or none if that does not apply. */
static const phrase nothing = {""};

static phrase teach_shooting(const pupil *who)
{
    for (meiro_side side = MEIRO_FRONT; side <= MEIRO_BELOW && in_sight(who, QUEST_ENEMY); side++) {
        const outcome result = try_facing(who, QUEST_SHOOT, dir_at(who, side));
        const phrase key = press(who, dir_at(who, side), ACTION_SHOOT);
        const char *foe = quest_templates[result.foe].name;
        if (result.rolls || result.hurts_hero)
            continue;
        if (result.falls)
            return phrase_of("%s to %s the %s down the hole.", key.text,
                             shoots(who) ? "knock" : "shove", foe);
        if (result.kills && shoots(who))
            return phrase_of("%s to shoot the %s, then fetch your arrow.", key.text, foe);
    }
    return nothing;
}

static phrase teach_dropping(const pupil *who)
{
    const outcome result = try_facing(who, QUEST_DROP, MEIRO_DOWN);
    if (result.foe == QUEST_NOTHING || result.hurts_hero)
        return nothing;
    return phrase_of("You are above the %s. Press %s to drop on it.",
                     quest_templates[result.foe].name, hints_key(who->app, ACTION_DROP).text);
}

static phrase teach_rolling(const pupil *who)
{
    for (meiro_side side = MEIRO_FRONT; side <= MEIRO_LEFT && in_sight(who, QUEST_ROCK); side++) {
        const outcome result = try_facing(who, QUEST_STEP, dir_at(who, side));
        if (result.rolls && !result.hurts_hero)
            return phrase_of("%s to step into the boulder, and roll it%s.",
                             press(who, dir_at(who, side), ACTION_ADVANCE).text,
                             result.foe == QUEST_NOTHING ? " out of the way" : " at your foes");
    }
    return nothing;
}

static phrase teach_dodging(const pupil *who)
{
    const quest_view *view = who->view;
    const meiro_cell here = who->at.cell;
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN && attack_threat_at(&view->threats, here);
         dir++)
        if (dir != MEIRO_UP && world_is_clear(&view->world, here, dir) &&
            !attack_threat_at(&view->threats, meiro_maze_step(view->world.maze, here, dir)))
            return (phrase){"Step off a cell marked ! to dodge. Climbing up is too slow for that."};
    return nothing;
}

static phrase teach_tipping(const pupil *who)
{
    int most = who->view->world.tally.turns < FIRST_FIGHT_TURNS;
    phrase words = nothing;
    for (meiro_side side = MEIRO_FRONT; side <= MEIRO_BELOW && in_sight(who, QUEST_ENEMY); side++) {
        const outcome result = try_facing(who, QUEST_TIP, dir_at(who, side));
        if (result.kills <= most || result.hurts_hero)
            continue;
        most = result.kills;
        words = phrase_of("Tipping the maze would kill %s. %s to see how.",
                          words_count((uint64_t)most, "foe").text,
                          press(who, dir_at(who, side), ACTION_TIP).text);
    }
    return words;
}

static phrase teach_hitting(const pupil *who)
{
    const quest_world *world = &who->view->world;
    for (meiro_side side = MEIRO_FRONT; side <= MEIRO_BELOW; side++) {
        const int other = world_neighbour(world, who->at.cell, dir_at(who, side));
        if (other != QUEST_NOBODY && quest_kind_is(world->things[other].kind, QUEST_ENEMY))
            return phrase_of("%s to hit the %s.",
                             press(who, dir_at(who, side), ACTION_ADVANCE).text,
                             quest_templates[world->things[other].kind].name);
    }
    return nothing;
}

static phrase teach_drinking(const pupil *who)
{
    const quest_hero *hero = quest_view_hero(who->view);
    if (hero->pack[QUEST_POTION] == 0 || 2 * quest_view_self(who->view)->health > hero->full_health)
        return nothing;
    return phrase_of("Resting heals nothing. Press %s to drink a potion.",
                     hints_key(who->app, ACTION_DRINK).text);
}

static phrase teach_waiting(const pupil *who)
{
    const quest_thing *foe = in_sight(who, QUEST_ENEMY);
    if (!foe || foe->intent.action != INTENT_APPROACH)
        return nothing;
    return phrase_of("Foes move only when you do. Press %s to wait, and let it come.",
                     hints_key(who->app, ACTION_WAIT).text);
}

static phrase teach_sleepers(const pupil *who)
{
    const quest_thing *foe = in_sight(who, QUEST_ENEMY);
    if (!foe || foe->intent.action != INTENT_SLEEP)
        return nothing;
    return (phrase){"A sleeper (zZ) wakes at a noise, or if you stay beside it."};
}

static phrase teach_friends(const pupil *who)
{
    if (who->view->friends[QUEST_FOLLOWING] == 0)
        return nothing;
    return phrase_of(
        "Friends follow you, but climb slowly. Lead them to a goal: every %d buy a tip.",
        QUEST_FRIENDS_PER_TIP);
}

static phrase teach_goals(const pupil *who)
{
    const int goal = world_find(&who->view->world, QUEST_GOAL, MEIRO_NO_CELL);
    if (goal == QUEST_NOBODY || who->view->world.things[goal].sign.region == REGION_NONE)
        return nothing;
    return (phrase){
        "There are two goals, each signed with where it leads. Step in to read the signs."};
}

static phrase teach_climbing(const pupil *who)
{
    if (!meiro_maze_is_open(who->view->world.maze, who->at.cell, MEIRO_UP))
        return nothing;
    return phrase_of("Press %s to climb up, which takes two turns, or %s to look up.",
                     hints_key(who->app, ACTION_CLIMB_UP).text,
                     hints_key(who->app, ACTION_PITCH_UP).text);
}

static phrase teach_exploring(const pupil *who)
{
    if (quest_view_in_danger(who->view))
        return nothing;
    return phrase_of("Press %s to explore. Find the key, and then your friends' door.",
                     hints_key(who->app, ACTION_EXPLORE).text);
}

/* The most urgent first. */
static const struct {
    phrase (*words)(const pupil *who);
    action teaches; /* or ACTION_NONE */
    int turns;      /* the most on which it is given */
} table[] = {{teach_shooting, ACTION_SHOOT, 6}, {teach_dropping, ACTION_DROP, 3},
             {teach_rolling, ACTION_NONE, 2},   {teach_dodging, ACTION_NONE, 2},
             {teach_tipping, ACTION_TIP, 3},    {teach_hitting, ACTION_NONE, 1},
             {teach_drinking, ACTION_DRINK, 3}, {teach_waiting, ACTION_SHOOT, 4},
             {teach_sleepers, ACTION_NONE, 1},  {teach_friends, ACTION_NONE, 1},
             {teach_goals, ACTION_NONE, 1},     {teach_exploring, ACTION_EXPLORE, 6},
             {teach_climbing, ACTION_NONE, 1}};

_Static_assert(sizeof table / sizeof *table == LESSON_COUNT, "each lesson has a row");

phrase lessons_advise(lessons *course, const ui *app, const quest_view *view)
{
    if (view->authored || view->depth > 0 || view->world.rank != RANK_FIRST ||
        view->status != QUEST_PLAYING)
        return nothing;
    const pupil who = {app, view, quest_view_self(view)->at};
    const int turn = view->world.tally.turns;
    for (int i = 0; i < LESSON_COUNT; i++) {
        const bool again = course->taught[i].turns > 0 && course->taught[i].last_turn == turn;
        if (course->taught[i].used || (course->taught[i].turns == table[i].turns && !again))
            continue;
        const phrase words = table[i].words(&who);
        if (*words.text) {
            course->taught[i].turns += !again;
            course->taught[i].last_turn = turn;
            return words;
        }
    }
    return nothing;
}

void lessons_note_use(lessons *course, action what)
{
    for (int i = 0; i < LESSON_COUNT; i++)
        course->taught[i].used |= what != ACTION_NONE && table[i].teaches == what;
}
