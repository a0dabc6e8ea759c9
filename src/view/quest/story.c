#include "view/quest/story.h"

#include "view/quest/companions.h"

static bool is_harm(const quest_event *event)
{
    return event->what == QUEST_HIT || event->what == QUEST_KILLED || event->what == QUEST_GLANCED;
}

/* The story that an event would begin. Its kind is QUEST_NOTHING if it would begin none. */
static story opening_of(const quest_event *event)
{
    if (event->what == QUEST_FELL || event->what == QUEST_ROLLED)
        return (story){
            .kind = event->subject, .hero = event->actor, .from = event->from, .cell = event->from};
    if (event->what != QUEST_PUSHED && !is_harm(event))
        return (story){0};
    const meiro_cell cell = is_harm(event) ? event->cell : event->from;
    return (story){.kind = event->object, .hero = event->target, .from = cell, .cell = cell};
}

static bool continues(const story *so_far, const story *next, const quest_event *event)
{
    if (so_far->kind != next->kind || so_far->hero != next->hero || so_far->killed)
        return false;
    if (so_far->hero == QUEST_NOBODY)
        return so_far->cell == next->cell;
    if (!so_far->harm)
        return !is_harm(event) || (event->cause == CAUSE_FALL && event->subject == QUEST_NOTHING);
    return is_harm(event) && event->cause == so_far->harm->cause &&
           event->subject == so_far->harm->subject;
}

bool story_add(story *so_far, const quest_event *event)
{
    const story next = opening_of(event);
    if (next.kind == QUEST_NOTHING ||
        (so_far->kind != QUEST_NOTHING && !continues(so_far, &next, event)))
        return false;
    if (so_far->kind == QUEST_NOTHING) {
        *so_far = next;
        so_far->first = event;
    }
    so_far->cell = event->cell;
    if (event->what == QUEST_PUSHED) {
        so_far->push = event;
    } else if (event->what == QUEST_ROLLED) {
        so_far->rolled += event->amount;
    } else if (event->what == QUEST_FELL) {
        so_far->fallen += event->amount;
        so_far->splashed = event->cause == CAUSE_WATER;
    } else {
        const bool by_hero = event->actor != QUEST_NOBODY && so_far->hero == QUEST_NOBODY;
        *(by_hero && !so_far->attack ? &so_far->attack : &so_far->harm) = event;
        so_far->damage += event->amount;
        so_far->hits++;
        so_far->killed = event->what == QUEST_KILLED;
    }
    return true;
}

int story_gather(const quest_events *events, story stories[QUEST_MAX_EVENTS])
{
    int count = 0;
    for (int i = 0; i < events->count; i++) {
        int found = count - 1;
        while (found >= 0 && !story_add(&stories[found], &events->list[i]))
            found--;
        if (found < 0) {
            stories[count] = (story){0};
            count += story_add(&stories[count], &events->list[i]);
        }
    }
    return count;
}

static const char *name_of(quest_kind kind)
{
    return quest_templates[kind].name;
}

/* What hurt a hero, who is called `you`. Only with `at` does it say from which side. */
static phrase tell_wound(const story *told, const pose *at, const char *you)
{
    static const char *const sources[MEIRO_DIRS] = {
        "", " from the right", " from behind", " from the left", " from above", " from below"};
    static const char *const by_nobody[QUEST_CAUSES] = {
        [CAUSE_BLOW] = "A blow hits",    [CAUSE_MISSILE] = "A stone hits",
        [CAUSE_WALL] = "The wall hurts", [CAUSE_FALL] = "The fall hurts",
        [CAUSE_ROCK] = "Rock hits",      [CAUSE_WATER] = "Water chokes",
        [CAUSE_SMOKE] = "Smoke chokes",  [CAUSE_FIRE] = "Fire burns"};
    static const char *const by_somebody[QUEST_CAUSES] = {
        [CAUSE_BLOW] = " hits",       [CAUSE_MISSILE] = "'s stone hits",
        [CAUSE_WALL] = " slams into", [CAUSE_FALL] = " lands on",
        [CAUSE_ROCK] = " hits",       [CAUSE_WATER] = " chokes",
        [CAUSE_SMOKE] = " chokes",    [CAUSE_FIRE] = "'s fire burns"};
    const quest_event *harm = told->harm;
    if (harm->subject == QUEST_NOTHING)
        return phrase_of("%s %s", by_nobody[harm->cause], you);
    if (told->hits > 1 && harm->cause == CAUSE_BLOW)
        return phrase_of("%s hit %s",
                         words_count((uint64_t)told->hits, name_of(harm->subject)).text, you);
    phrase words = words_capital(name_of(harm->subject));
    phrase_add(&words, "%s %s", by_somebody[harm->cause], you);
    if (at && harm->from != harm->cell && harm->cause <= CAUSE_MISSILE)
        phrase_add(&words, "%s",
                   sources[meiro_orientation_side(at->orientation, meiro_dir_opposite(harm->dir))]);
    return words;
}

static phrase tell_own(const story *told, pose at, bool forecast, const char *fate)
{
    phrase words = {"You are pushed"};
    if (told->fallen)
        words = phrase_of("You fall %d%s", told->fallen, told->splashed ? " into water" : "");
    else if (told->harm)
        words = tell_wound(told, &at, forecast ? "YOU" : "you");
    if (told->harm)
        phrase_add(&words, " (-%d)%s!", told->damage, told->killed ? fate : "");
    else
        phrase_add(&words, ".");
    return words;
}

static phrase tell_companion(const story *told, const char *name)
{
    phrase words = phrase_of("%s steps aside", name);
    if (told->fallen)
        words = phrase_of("%s drops %d%s", name, told->fallen, told->splashed ? " into water" : "");
    else if (told->harm)
        words = tell_wound(told, NULL, name);
    if (told->harm)
        phrase_add(&words, " (-%d)", told->damage);
    phrase_add(&words, ".");
    if (told->killed)
        phrase_add(&words, " %s has fallen!", name);
    return words;
}

/* What a hero did to the thing, or nothing. */
static phrase tell_deed(const story *told, const quest_view *view, bool ends_there)
{
    const quest_event *deed = told->attack ? told->attack : told->push;
    if (!deed || deed->actor == QUEST_NOBODY)
        return (phrase){""};
    const bool own = deed->actor == view->hero;
    const phrase who = companions_subject(view, deed);
    const char *verb = "shove";
    if (deed->what == QUEST_GLANCED)
        verb = "dent";
    else if (told->attack && deed->cause == CAUSE_FALL)
        verb = told->killed && ends_there ? "flatten" : "pound";
    else if (told->attack && told->killed && ends_there)
        verb = quest_kind_is(told->kind, QUEST_ENEMY | QUEST_HERO) ? "kill" : "destroy";
    else if (told->attack)
        verb = deed->cause == CAUSE_MISSILE ? "shoot" : "hit";
    return phrase_of("%s %s%s the %s%s", who.text, verb, own ? "" : "s", name_of(told->kind),
                     deed->what == QUEST_GLANCED ? "'s armour" : "");
}

/* What else harmed the thing, unless that goes without saying. */
static phrase tell_harm(const story *told)
{
    static const char *const alone[QUEST_CAUSES] = {
        [CAUSE_BLOW] = "is hit",           [CAUSE_MISSILE] = "is pelted", [CAUSE_WALL] = "crashes",
        [CAUSE_FALL] = "lands hard",       [CAUSE_ROCK] = "is crushed",   [CAUSE_WATER] = "chokes",
        [CAUSE_SMOKE] = "chokes in smoke", [CAUSE_FIRE] = "burns"};
    const quest_event *harm = told->harm;
    if (!harm || (harm->subject == QUEST_NOTHING &&
                  ((harm->cause == CAUSE_FALL && told->fallen) ||
                   (harm->cause == CAUSE_WALL && quest_kind_is(told->kind, QUEST_ROCK)))))
        return (phrase){""};
    if (harm->cause == CAUSE_WATER && quest_kind_is(told->kind, QUEST_EXPLODES))
        return (phrase){"is put out"};
    if (harm->subject == QUEST_NOTHING || harm->cause == CAUSE_FIRE)
        return phrase_of("%s", alone[harm->cause]);
    return phrase_of("is hit by the %s", name_of(harm->subject));
}

/* The rest of the story, as "falls 3, burns and dies". May be empty. */
static phrase tell_outcome(const story *told, bool pushed_by_hero)
{
    phrase parts[5];
    int count = 0;
    if (told->push && !pushed_by_hero && !told->fallen && told->from != told->cell)
        parts[count++] = (phrase){"is knocked back"};
    if (told->rolled)
        parts[count++] = phrase_of("rolls %d", told->rolled);
    if (told->fallen)
        parts[count++] = phrase_of("falls %d%s", told->fallen, told->splashed ? " into water" : "");
    parts[count] = tell_harm(told);
    count += *parts[count].text != '\0';
    if (told->killed && (count > 0 || !told->attack))
        parts[count++] = phrase_of("%s", quest_kind_is(told->kind, QUEST_ROCK)    ? "shatters"
                                         : quest_kind_is(told->kind, QUEST_FIXED) ? "collapses"
                                                                                  : "dies");
    phrase words = {""};
    for (int i = 0; i < count; i++)
        phrase_join(&words, i == count - 1 ? " and " : ", ", parts[i].text);
    return words;
}

phrase story_words(const story *told, const quest_view *view, pose at, bool forecast)
{
    if (told->hero == view->hero)
        return tell_own(told, at, forecast,
                        view->status == QUEST_PLAYING && view->world.hero_count > 1
                            ? " and you are down"
                            : " and you die");
    if (told->hero != QUEST_NOBODY && told->hero < view->world.hero_count)
        return tell_companion(told, companions_name(&view->world, told->hero).text);
    const quest_event *harm = told->harm;
    if (told->killed && told->hits == 1 && told->from == told->cell && harm && !told->push &&
        harm->subject != QUEST_NOTHING)
        return phrase_of("%s %s the %s.", words_capital(name_of(harm->subject)).text,
                         harm->cause == CAUSE_ROCK || harm->cause == CAUSE_FALL ? "crushes"
                         : quest_kind_is(told->kind, QUEST_ENEMY | QUEST_HERO)  ? "kills"
                                                                                : "destroys",
                         name_of(told->kind));
    const phrase outcome = tell_outcome(told, told->push && told->push->actor != QUEST_NOBODY);
    phrase words = tell_deed(told, view, !*outcome.text);
    if (*words.text)
        phrase_join(&words, ": it ", outcome.text);
    else
        words = phrase_of("%s %s", words_capital(name_of(told->kind)).text,
                          *outcome.text ? outcome.text : "is jolted");
    if (told->damage && !told->killed)
        phrase_add(&words, " (-%d)", told->damage);
    phrase_add(&words, ".");
    return words;
}
