#include "view/quest/summary.h"

#include "view/quest/messages.h"

/* "crushed by a boulder", "drowned". */
static phrase death_of(const quest_hero *hero)
{
    static const struct {
        const char *alone, *by;
    } deaths[QUEST_CAUSES] = {
        [CAUSE_BLOW] = {"killed", "killed"},
        [CAUSE_MISSILE] = {"stoned", "stoned"},
        [CAUSE_WALL] = {"killed in a crash", "knocked dead"},
        [CAUSE_FALL] = {"killed by a fall", "flattened"},
        [CAUSE_ROCK] = {"crushed", "crushed"},
        [CAUSE_WATER] = {"drowned", "drowned"},
        [CAUSE_SMOKE] = {"choked by smoke", "choked"},
        [CAUSE_FIRE] = {"burned", "burned"},
    };
    if (hero->killer == QUEST_NOTHING)
        return phrase_of("%s", deaths[hero->death].alone);
    return phrase_of("%s by %s", deaths[hero->death].by, messages_one(hero->killer).text);
}

phrase summary_fate(const quest_view *view)
{
    if (view->status != QUEST_LOST)
        return view->world.hero_count > 1 ? (phrase){"won as a party"} : (phrase){"won"};
    phrase words =
        view->world.hero_count > 1 ? (phrase){"all fell"} : death_of(quest_view_hero(view));
    if (!view->authored)
        phrase_add(&words, " in maze %d", view->depth + 1);
    return words;
}

phrase summary_ending(const quest_view *view)
{
    const quest_thing *self = quest_view_self(view);
    phrase words = phrase_of("The %s ", quest_templates[self->kind].name);
    if (view->status == QUEST_WON && view->world.hero_count > 1)
        return phrase_of("The party of %d won.", view->world.hero_count);
    if (self->health > 0 && view->status == QUEST_LOST)
        return (phrase){"The party was lost."};
    if (self->health > 0)
        phrase_add(&words, "won, with %d health left", self->health);
    else
        phrase_add(&words, "was %s", death_of(quest_view_hero(view)).text);
    if (self->health == 0 && view->place.region != REGION_NONE)
        phrase_add(&words, " in the %s,", quest_region_name(view->place.region));
    if (self->health == 0 && !view->authored)
        phrase_add(&words, " in maze %d of %d", view->depth + 1, QUEST_MAZES);
    phrase_add(&words, ".");
    return words;
}

phrase summary_rescues(const quest_view *view)
{
    return phrase_of("Friends rescued: %d of %d", view->world.tally.rescued,
                     view->world.tally.captives);
}

static phrase tell_kills(const quest_tally *tally)
{
    static const char *const means[QUEST_CAUSES] = {"blows", "shots", "crashes", "falls",
                                                    "rock",  "water", "smoke",   "fire"};
    phrase causes = {""};
    int total = 0;
    for (quest_cause cause = CAUSE_BLOW; cause < QUEST_CAUSES; cause++) {
        total += tally->kills_by[cause];
        if (tally->kills_by[cause] > 0)
            phrase_join(&causes, ", ",
                        phrase_of("%s %d", means[cause], tally->kills_by[cause]).text);
    }
    return total ? phrase_of("Kills: %d (%s)", total, causes.text) : (phrase){"Kills: 0"};
}

phrase summary_numbers(const quest_view *view)
{
    const quest_tally *tally = &view->world.tally;
    phrase words = summary_rescues(view);
    if (tally->lost > 0)
        phrase_add(&words, ", with %d lost", tally->lost);
    phrase_add(&words, "\n%s\nHealth lost: %d   Tips used: %d\nTurns: %d   Steps: %d",
               tell_kills(tally).text, tally->wounds, tally->tips, tally->turns, tally->steps);
    return words;
}
