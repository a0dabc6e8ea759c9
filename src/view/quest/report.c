#include "view/quest/report.h"

#include "core/bounds.h"
#include "view/quest/messages.h"
#include "view/quest/story.h"
#include "view/quest/warning.h"

#include <string.h>

enum {
    ROW = 76,          /* the characters that a row of 80 is taken to hold, once lines are broken */
    MOST_SIGHTINGS = 3 /* the kinds that one sentence names */
};

/* In the order of telling. The hero's deed came first, and the rest go by their importance. */
typedef enum weight { DEED, WOUND, LOSS, OUTCOME, ALARM, NEWS, DETAIL, WEIGHTS } weight;

typedef struct reporter {
    const quest_view *view;
    pose at;
    const quest_events *events;
    bool forecast;
    int story_count;
    story stories[QUEST_MAX_EVENTS];
    size_t longest; /* with warning_line after it, the line then fits two rows if it can */
    phrase line;
} reporter;

static void say(reporter *out, weight importance, phrase sentence)
{
    const size_t used = strlen(out->line.text);
    if (!strstr(out->line.text, sentence.text) &&
        (importance == WOUND || importance == LOSS || used == 0 ||
         used + strlen(sentence.text) < out->longest))
        phrase_join(&out->line, " ", sentence.text);
}

static bool hero_landed_on_foe(const reporter *out)
{
    for (int i = 0; i < out->story_count; i++)
        if (out->stories[i].attack && out->stories[i].attack->cause == CAUSE_FALL)
            return true;
    return false;
}

/* WEIGHTS for a story that goes without saying. */
static weight weight_of_story(const reporter *out, const story *told)
{
    if (told->hero == out->view->hero)
        return told->harm ? WOUND : hero_landed_on_foe(out) ? WEIGHTS : DEED;
    if (told->hero != QUEST_NOBODY && told->killed)
        return LOSS;
    if (told->attack || (told->push && told->push->actor != QUEST_NOBODY))
        return DEED;
    return OUTCOME;
}

static phrase words_of_story(const reporter *out, int index)
{
    return story_words(&out->stories[index], out->view, out->at, out->forecast);
}

/* Stories that read the same are told once, with their number. */
static void say_story(reporter *out, int index)
{
    const story *told = &out->stories[index];
    phrase words = words_of_story(out, index);
    int count = 0;
    for (int i = 0; i < out->story_count; i++) {
        if (out->stories[i].kind != told->kind ||
            strcmp(words_of_story(out, i).text, words.text) != 0)
            continue;
        if (i < index)
            return;
        count++;
    }
    if (count > 1)
        words = phrase_of("%.*s (x%d).", (int)strlen(words.text) - 1, words.text, count);
    say(out, weight_of_story(out, told), words);
}

/* Whether a story tells what came of the attack or the shot, so that it needs no words. */
static bool has_outcome(const reporter *out, const quest_event *attack)
{
    const bool aimed = attack->action == INTENT_STRIKE || attack->action == INTENT_THROW;
    if (attack->action == INTENT_ROAR || attack->action >= INTENT_BURST ||
        (aimed && attack->amount == 0))
        return false;
    for (int i = 0; i < out->story_count; i++) {
        const story *told = &out->stories[i];
        if (attack->what == QUEST_SHOT
                ? told->kind == attack->object
                : (told->harm && told->harm->subject == attack->subject) ||
                      (attack->action == INTENT_DROP && told->kind == attack->subject &&
                       told->from == attack->from && told->fallen))
            return true;
    }
    return false;
}

static bool is_warned_of(const reporter *out, const quest_event *readied)
{
    const quest_threats *threats = &out->view->threats;
    for (int i = 0; i < threats->count; i++)
        if (threats->items[i].cell == out->at.cell &&
            threats->items[i].attacker == readied->subject &&
            threats->items[i].action == readied->action)
            return true;
    return false;
}

/* Whether another sentence already tells of the one creature that was sighted. */
static bool is_introduced(const reporter *out, const quest_event *sighting)
{
    for (int i = 0; i < out->events->count && sighting->amount == 1; i++) {
        const quest_event *event = &out->events->list[i];
        if ((event->what == QUEST_SPAWNED && event->cell == sighting->cell) ||
            (event->what == QUEST_READIED && event->from == sighting->cell &&
             event->subject == sighting->object && quest_action_is_attack(event->action) &&
             !is_warned_of(out, event)))
            return true;
    }
    return false;
}

/* WEIGHTS for an event that is not told by itself. */
static weight weight_of_event(const reporter *out, const quest_event *event)
{
    if (story_add(&(story){0}, event))
        return WEIGHTS;
    switch (event->what) {
    case QUEST_STOLE:
    case QUEST_SNATCHED:
    case QUEST_PERISHED:
    case QUEST_UNSEALED:
    case QUEST_REVIVED:
        return LOSS;
    case QUEST_ATTACKED:
        /* A burst is told before the burns that it causes. */
        if (event->action == INTENT_BURST && !out->forecast &&
            quest_events_hit(out->events, out->view->hero))
            return DEED;
        return event->subject == QUEST_FRIEND || has_outcome(out, event) ? WEIGHTS : OUTCOME;
    case QUEST_SHOT:
        return has_outcome(out, event) ? WEIGHTS : DEED;
    case QUEST_TIPPED:
        return out->forecast ? WEIGHTS : DEED;
    case QUEST_READIED:
        return is_warned_of(out, event) && !out->forecast ? WEIGHTS : ALARM;
    case QUEST_SIGHTED:
        if (!quest_kind_is(event->object, QUEST_ENEMY))
            return NEWS;
        return is_introduced(out, event) ? WEIGHTS : ALARM;
    case QUEST_DUG:
        return event->actor == out->view->hero ? DEED : OUTCOME;
    case QUEST_WOKE:
    case QUEST_SPAWNED:
    case QUEST_CAGED:
    case QUEST_BURNED:
        return ALARM;
    case QUEST_HEARD:
        return NEWS;
    case QUEST_HEALED:
        return event->item == QUEST_POTION ? DEED : NEWS;
    case QUEST_FLOODED:
    case QUEST_DOUSED:
        return DETAIL;
    default:
        return DEED;
    }
}

/* Whether the two are told in one sentence. */
static bool merges(const reporter *out, const quest_event *a, const quest_event *b)
{
    if (a->what != b->what)
        return false;
    if (a->what == QUEST_SIGHTED || a->what == QUEST_HEARD)
        return weight_of_event(out, a) == weight_of_event(out, b);
    return (a->what == QUEST_PERISHED || a->what == QUEST_FREED || a->what == QUEST_RESCUED ||
            a->what == QUEST_HEALED) &&
           a->subject == b->subject && a->actor == b->actor && a->cause == b->cause &&
           a->item == b->item;
}

static phrase tell_sightings(const reporter *out, const quest_event *const seen[], int count)
{
    const bool heard = seen[0]->what == QUEST_HEARD;
    phrase names = {""};
    for (int i = 0; i < count && i < MOST_SIGHTINGS; i++) {
        phrase one = messages_sighted(seen[i]);
        const bool as_next = i + 1 < count && seen[i + 1]->dir == seen[i]->dir;
        if (!as_next && (heard || (count == 2 && seen[i]->from != seen[i]->cell)))
            phrase_add(&one, " %s", words_toward(out->at.orientation, seen[i]->dir));
        phrase_join(&names, i == count - 1 ? " and " : ", ", one.text);
    }
    return phrase_of("You %s %s%s%s", heard ? "hear" : "see", names.text,
                     count > MOST_SIGHTINGS ? " and more" : "",
                     !heard && quest_kind_is(seen[0]->object, QUEST_ENEMY) ? "!" : ".");
}

static void say_event(reporter *out, int index, weight importance)
{
    const quest_event *const all = out->events->list;
    const quest_event *group[QUEST_MAX_EVENTS] = {&all[index]};
    quest_event sum = all[index];
    int count = 1;
    for (int i = 0; i < out->events->count; i++) {
        if (i == index || !merges(out, &all[index], &all[i]))
            continue;
        if (i < index)
            return;
        int place = count++;
        for (; place > 0 && quest_templates[all[i].object].importance >
                                quest_templates[group[place - 1]->object].importance;
             place--)
            group[place] = group[place - 1];
        group[place] = &all[i];
        sum.amount += all[i].amount;
    }
    say(out, importance,
        (sum.what == QUEST_SIGHTED || sum.what == QUEST_HEARD) && count > 1
            ? tell_sightings(out, group, count)
            : messages_event(out->view, out->at, &sum));
}

static phrase report(const quest_view *view, pose at, const quest_events *events, bool forecast)
{
    reporter out;
    out.view = view;
    out.at = at;
    out.events = events;
    out.forecast = forecast;
    out.story_count = story_gather(events, out.stories);
    const int warning = forecast ? 0 : (int)strlen(warning_line(view).text);
    out.longest = (size_t)meiro_max(ROW, 2 * ROW - warning);
    out.line = (phrase){""};
    for (weight now = DEED; now < WEIGHTS; now++) {
        for (int i = 0, next = 0; i < events->count; i++) {
            if (next == out.story_count || out.stories[next].first != &events->list[i]) {
                if (weight_of_event(&out, &events->list[i]) == now)
                    say_event(&out, i, now);
            } else if (weight_of_story(&out, &out.stories[next++]) == now) {
                say_story(&out, next - 1);
            }
        }
    }
    return out.line;
}

phrase report_turn(const quest_view *view, pose at, const quest_events *events)
{
    return report(view, at, events, false);
}

phrase report_forecast(const quest_view *view, const quest_events *events,
                       const quest_world *forecast)
{
    const quest_world *now = &view->world;
    const pose at = quest_view_self(view)->at;
    phrase words = report(view, at, events, true);
    bool water = false, smoke = false, items = false;
    for (meiro_cell cell = 0; cell < now->maze->cells; cell++) {
        water |= forecast->terrain[cell].water && !now->terrain[cell].water;
        smoke |= now->terrain[cell].smoke && !forecast->terrain[cell].smoke;
    }
    for (int i = now->hero_count; i < now->thing_count; i++)
        items |= quest_kind_is(now->things[i].kind, QUEST_ITEM) &&
                 forecast->things[i].at.cell != now->things[i].at.cell;
    int dazed = 0;
    for (int i = now->hero_count; i < now->thing_count; i++)
        dazed += forecast->things[i].intent.action == INTENT_DAZED &&
                 now->things[i].intent.action != INTENT_DAZED &&
                 forecast->things[i].at.cell == now->things[i].at.cell &&
                 forecast->things[i].health == now->things[i].health;
    if (water)
        phrase_join(&words, " ",
                    forecast->terrain[at.cell].water && !now->terrain[at.cell].water
                        ? "Water pours over YOU!"
                        : "Water pours.");
    phrase_join(&words, " ",
                dazed == 0   ? ""
                : dazed == 1 ? "A foe stays put, dazed."
                             : "Foes stay put, dazed.");
    phrase_join(&words, " ", smoke ? "Smoke drifts." : "");
    phrase_join(&words, " ", items ? "Items slide." : "");
    return *words.text ? words : (phrase){"Nothing in sight would move."};
}
