#include "view/quest/messages.h"

#include <string.h>

static const char *name_of(quest_kind kind)
{
    return quest_templates[kind].name;
}

phrase messages_any(quest_kind kind)
{
    phrase words = {""};
    phrase_add(&words, "%s %s", strchr("aeiou", *name_of(kind)) ? "an" : "a", name_of(kind));
    return words;
}

phrase messages_one(quest_kind kind)
{
    if (!quest_kind_is(kind, QUEST_UNIQUE))
        return messages_any(kind);
    phrase words = {""};
    phrase_add(&words, "the %s", name_of(kind));
    return words;
}

static phrase some(quest_kind kind, int count)
{
    return count > 1 ? words_count((uint64_t)count, name_of(kind)) : messages_one(kind);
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

static phrase tell_hit(const quest_view *view, pose at, const quest_event *hit)
{
    const bool fatal = hit->fatal;
    const meiro_dir origin = meiro_dir_opposite(hit->dir);
    phrase words = {""};
    if (hit->target == view->hero) {
        phrase_add(&words, "%s %s you", words_capital(messages_one(hit->subject).text).text,
                   fatal ? "kills" : "hits");
        if (origin != at.orientation.facing)
            phrase_add(&words, " from %s", source(at, origin));
        phrase_add(&words, " (-%d).", hit->amount);
    } else if (hit->actor == view->hero) {
        const char *verb = !fatal                                    ? "hit"
                           : quest_kind_is(hit->object, QUEST_ENEMY) ? "kill"
                                                                     : "destroy";
        phrase_add(&words, "You %s the %s", verb, name_of(hit->object));
        if (hit->dir != at.orientation.facing)
            phrase_add(&words, " %s", words_toward(at.orientation, hit->dir));
        if (fatal)
            phrase_add(&words, ".");
        else
            phrase_add(&words, " for %d.", hit->amount);
        if (hit->broke)
            phrase_add(&words, " The arrow breaks.");
    } else if (fatal && hit->actor != QUEST_NOBODY) {
        phrase_add(&words, "The %s kills %s.", name_of(hit->subject),
                   messages_one(hit->object).text);
    } else if (fatal && hit->cell != MEIRO_NO_CELL && quest_view_sees(view, hit->cell)) {
        phrase_add(&words, "It kills %s.", messages_one(hit->object).text);
    }
    return words;
}

static phrase tell_sighting(const quest_view *view, pose at, const quest_event *event)
{
    phrase words = {""};
    if (event->cell != MEIRO_NO_CELL)
        phrase_add(&words, "You %s %s %s%s", event->glimpsed ? "glimpse" : "see",
                   some(event->object, event->amount).text,
                   words_place(view->maze, at, event->cell).text,
                   quest_kind_is(event->object, QUEST_ENEMY) ? "!" : ".");
    return words;
}

/* What the hero did itself, or failed to. */
static phrase tell_own(pose at, const quest_event *event)
{
    const char *object = name_of(event->object);
    phrase words = {""};
    switch (event->what) {
    case QUEST_BUMPED:
        phrase_add(&words, "The %s is in the way.", barrier(event->dir));
        break;
    case QUEST_LOCKED:
        phrase_add(&words, "The door is locked. Find the key%s.",
                   event->amount ? ", or dig into the room behind it" : "");
        break;
    case QUEST_SEALED:
        phrase_add(&words, "The goal is sealed while the %s lives.", object);
        break;
    case QUEST_LACKING:
        if (quest_kind_is(event->object, QUEST_ITEM))
            phrase_add(&words, "You have no %s.", object);
        else
            phrase_add(&words, "There is no %s here.", object);
        break;
    case QUEST_UNHURT:
        return (phrase){"You are not hurt."};
    case QUEST_UNBREAKABLE:
        return event->amount ? (phrase){"Nothing breaks the outer wall."}
                             : (phrase){"Face what you want to break."};
    case QUEST_SHOT:
        return event->object == QUEST_NOTHING ? (phrase){"The arrow hits nothing."} : words;
    case QUEST_TOOK:
        phrase_add(&words, "You take %s.", some(event->object, event->amount).text);
        break;
    case QUEST_MAPPED:
        phrase_add(&words, "It shows level Z:%d.", event->amount);
        break;
    case QUEST_DRANK:
        phrase_add(&words, "You drink %s (+%d).", messages_one(event->object).text, event->amount);
        break;
    case QUEST_DUG:
        phrase_add(&words, "You break through the %s.", barrier(event->dir));
        break;
    case QUEST_UNLOCKED:
        return (phrase){"You unlock the door."};
    case QUEST_AT_SHRINE:
        return (phrase){"You enter a shrine."};
    case QUEST_BLESSED:
        phrase_add(&words, "The shrine heals you, and adds %d to your health.", event->amount);
        break;
    case QUEST_LEFT:
        return (phrase){"You reach the goal."};
    case QUEST_HEARD:
        return messages_sound(at, event->object, event->dir);
    default:
        break;
    }
    return words;
}

phrase messages_sound(pose at, quest_kind kind, meiro_dir dir)
{
    phrase words = {""};
    phrase_add(&words, "You hear %s %s.", messages_one(kind).text,
               words_toward(at.orientation, dir));
    return words;
}

phrase messages_event(const quest_view *view, pose at, const quest_event *event)
{
    const phrase friends = words_count((uint64_t)event->amount, "friend");
    const bool one = event->amount == 1;
    phrase words = {""};
    if (event->covered)
        return words;
    switch (event->what) {
    case QUEST_HIT:
        return tell_hit(view, at, event);
    case QUEST_SIGHTED:
        return tell_sighting(view, at, event);
    case QUEST_CLOSED_IN:
        phrase_add(&words, "%s closes in from %s.",
                   words_capital(messages_one(event->subject).text).text,
                   source(at, meiro_dir_opposite(event->dir)));
        break;
    case QUEST_FREED:
        phrase_add(&words, "%s run%s for the goal. Follow!", friends.text, one ? "s" : "");
        break;
    case QUEST_ARRIVED:
        phrase_add(&words, "%s reach%s the goal.", friends.text, one ? "es" : "");
        break;
    case QUEST_SPAWNED:
        phrase_add(&words, "The %s lets one out.", name_of(event->subject));
        break;
    case QUEST_STRUCK:
        phrase_add(&words, "The %s %s!", name_of(event->subject),
                   event->pattern == QUEST_FIRE ? "breathes fire" : "stomps");
        break;
    case QUEST_UNSEALED:
        return (phrase){"The goal is open!"};
    default:
        return event->actor == view->hero ? tell_own(at, event) : words;
    }
    return words;
}

phrase messages_fate(const quest_view *view)
{
    phrase words = {""};
    if (view->status != QUEST_LOST)
        return (phrase){"won"};
    phrase_add(&words, "killed by %s", messages_one(view->killer).text);
    if (!view->authored)
        phrase_add(&words, " in maze %d", view->depth + 1);
    return words;
}
