#include "view/quest/messages.h"

#include "game/quest/friends.h"
#include "view/quest/companions.h"
#include "view/quest/intents.h"
#include "view/quest/story.h"

#include <string.h>

static const char *name_of(quest_kind kind)
{
    return quest_templates[kind].name;
}

phrase messages_any(quest_kind kind)
{
    return phrase_of("%s %s", strchr("aeiou", *name_of(kind)) ? "an" : "a", name_of(kind));
}

phrase messages_one(quest_kind kind)
{
    return quest_kind_is(kind, QUEST_UNIQUE) ? phrase_of("the %s", name_of(kind))
                                             : messages_any(kind);
}

static phrase some(quest_kind kind, int count)
{
    return count > 1 ? words_count((uint64_t)count, name_of(kind)) : messages_one(kind);
}

static const char *barrier(meiro_dir dir)
{
    return dir == MEIRO_UP ? "ceiling" : dir == MEIRO_DOWN ? "floor" : "wall";
}

phrase messages_sound(pose at, quest_kind kind, meiro_dir dir)
{
    return phrase_of("You hear %s %s.", messages_one(kind).text, words_toward(at.orientation, dir));
}

phrase messages_sign(quest_sign sign)
{
    phrase words = {""};
    if (sign.region != REGION_NONE)
        phrase_add(&words, "to the %s", quest_region_name(sign.region));
    phrase_join(&words, " and ", quest_prize_name(sign.prize));
    return words;
}

phrase messages_sighted(const quest_event *event)
{
    if (event->sign.region != REGION_NONE)
        return phrase_of("a goal (%s)", messages_sign(event->sign).text);
    if (event->action == INTENT_SLEEP && event->amount <= 1)
        return phrase_of("a sleeping %s", name_of(event->object));
    return some(event->object, event->amount);
}

static phrase tell_refusal(const quest_event *event)
{
    switch (event->refusal) {
    case REFUSED_WALL:
        return phrase_of("The %s is in the way.", barrier(event->dir));
    case REFUSED_LOCKED:
        return phrase_of("The door is locked. Find the key%s.",
                         event->amount ? ", or dig into the room behind it" : "");
    case REFUSED_SEALED:
        return phrase_of("The goal is sealed while the %s lives.", name_of(event->object));
    case REFUSED_LACKING:
        return phrase_of("You have no %s.", name_of(event->object));
    case REFUSED_UNHURT:
        return (phrase){"You are not hurt."};
    case REFUSED_OUTER_WALL:
        return (phrase){"Nothing breaks the outer wall."};
    case REFUSED_NO_WALL:
        return (phrase){"Face what you want to break."};
    case REFUSED_NO_TARGET:
        return (phrase){"There is nothing ahead to shove."};
    case REFUSED_WINDED:
        return phrase_of("You are winded, and can shove again in %s.",
                         words_count((uint64_t)event->amount, "turn").text);
    case REFUSED_NO_HOLE:
        return (phrase){"There is no hole here to drop through."};
    case REFUSED_NO_TIP:
        return phrase_of("You have no tip left. Every %d friends rescued give one.",
                         QUEST_FRIENDS_PER_TIP);
    case REFUSED_FALLEN:
        return (phrase){"You cannot act until you are up."};
    case REFUSED_NO_ROOM:
        return (phrase){"There is no room here for you to come back."};
    default:
        return (phrase){"No shrine offers that here."};
    }
}

static phrase tell_attack(const quest_event *event, const char *who)
{
    if (event->subject == QUEST_FRIEND)
        return (phrase){"Your friends throw stones."};
    if (event->action == INTENT_ROAR)
        return phrase_of("%s roars rock loose!", who);
    if (event->amount == 0 && (event->action == INTENT_STRIKE || event->action == INTENT_THROW))
        return phrase_of("%s misses.", who);
    return phrase_of("%s %s%s", who, intents_verb(event->action),
                     event->action >= INTENT_BURST ? "!" : ".");
}

static phrase tell_readying(const quest_view *view, pose at, const quest_event *event)
{
    const phrase who = words_capital(name_of(event->subject));
    const phrase place = words_place(view->world.maze, at, event->from);
    if (event->action == INTENT_SNATCH)
        return phrase_of("%s reaches for a friend!", who.text);
    if (event->action == INTENT_ROAR)
        return phrase_of("%s draws breath to roar.", who.text);
    if (!quest_kind_is(event->subject, QUEST_ENEMY))
        return phrase_of("%s shifts %s!", who.text, place.text);
    return phrase_of("%s %s soon, %s.", who.text, intents_verb(event->action), place.text);
}

static phrase tell_loss(const quest_event *event)
{
    static const char *const causes[QUEST_CAUSES] = {
        "a blow", "a stone", "a blow", "a fall", "falling rock", "the water", "the smoke", "fire"};
    return phrase_of("You lose %s to %s!", some(QUEST_FRIEND, event->amount).text,
                     event->subject != QUEST_NOTHING ? messages_one(event->subject).text
                                                     : causes[event->cause]);
}

/* What a hero did or gained. `who` is "You" or another hero's name, and `s` ends its verbs. */
static phrase tell_deed(const quest_view *view, const quest_event *event, const char *who,
                        const char *s)
{
    switch (event->what) {
    case QUEST_TIPPED:
        return phrase_of("%s tip%s the maze!", who, s);
    case QUEST_DUG:
        return event->subject == QUEST_NOTHING
                   ? phrase_of("A %s gives way!", barrier(event->dir))
                   : phrase_of("%s break%s through the %s.", who, s, barrier(event->dir));
    case QUEST_TOOK:
        return phrase_of("%s take%s %s.", who, s, some(event->object, event->amount).text);
    case QUEST_HEALED:
        return event->item != QUEST_NOTHING
                   ? phrase_of("%s drink%s %s (+%d).", who, s, messages_one(event->item).text,
                               event->amount)
                   : phrase_of("The %s heals (+%d).", quest_relics[event->relic].name,
                               event->amount);
    case QUEST_UNLOCKED:
        return phrase_of("%s unlock%s the door.", who, s);
    case QUEST_AT_SHRINE:
        return phrase_of("%s enter%s a shrine.", who, s);
    case QUEST_CHOSE:
        return phrase_of("%s take%s the %s. %s", who, s, quest_relics[event->relic].name,
                         quest_relics[event->relic].effect);
    case QUEST_BLESSED:
        return phrase_of("The shrine heals, and adds %d to full health.", event->amount);
    case QUEST_JOINED:
        return phrase_of("%s join%s the quest as %s.", who, s, messages_any(event->subject).text);
    case QUEST_DEPARTED:
        return phrase_of("%s %s gone away.", who, *s ? "has" : "have");
    case QUEST_RETURNED:
        return phrase_of("%s %s back.", who, *s ? "is" : "are");
    case QUEST_RECHARGED:
        return phrase_of(
            "%s now hold%s %s%s.", who, s, words_count((uint64_t)event->amount, "tip").text,
            event->amount >= friends_most_tips(&view->world) ? ", and can hold no more" : "");
    default:
        return event->amount ? phrase_of("%s reach%s the goal, leaving %s behind.", who,
                                         *s ? "es" : "", some(QUEST_FRIEND, event->amount).text)
                             : phrase_of("%s reach%s the goal.", who, *s ? "es" : "");
    }
}

/* Who an event's object is, inside a sentence. */
static phrase object_of(const quest_view *view, const quest_event *event)
{
    if (event->target == view->hero)
        return (phrase){"you"};
    return event->target != QUEST_NOBODY && event->target < view->world.hero_count
               ? companions_name(&view->world, event->target)
               : messages_one(event->object);
}

static phrase tell_revival(const quest_view *view, const quest_event *event, const char *who)
{
    const phrase whom = object_of(view, event);
    if (event->actor != QUEST_NOBODY)
        return phrase_of("%s revive%s %s with %d health.", who,
                         event->actor == view->hero ? "" : "s", whom.text, event->amount);
    return event->target == view->hero
               ? phrase_of("You get up at the start, with a full health of %d.", event->amount)
               : phrase_of("%s gets up at the start.", whom.text);
}

static phrase tell_arrival(const quest_view *view, const quest_event *event)
{
    const quest_region region = event->sign.region;
    phrase words = region == REGION_NONE ? (phrase){"You enter the maze."}
                                         : phrase_of("The %s. %s", quest_region_name(region),
                                                     quest_region_lore(region));
    if (view->friends[QUEST_CAPTIVE] > 0)
        phrase_add(&words, " %s to free.",
                   words_count((uint64_t)view->friends[QUEST_CAPTIVE], "friend").text);
    if (view->sealed_by != QUEST_NOTHING)
        phrase_add(&words, " %s guards the goal.",
                   words_capital(messages_any(view->sealed_by).text).text);
    return words;
}

phrase messages_event(const quest_view *view, pose at, const quest_event *event)
{
    const bool own = event->actor == view->hero, one = event->amount == 1;
    const phrase who = companions_subject(view, event);
    const phrase friends = words_capital(some(QUEST_FRIEND, event->amount).text);
    story alone = {0};
    if (story_add(&alone, event))
        return story_words(&alone, view, at, false);
    switch (event->what) {
    case QUEST_REFUSED:
        return tell_refusal(event);
    case QUEST_ATTACKED:
        return tell_attack(event, who.text);
    case QUEST_SHOT:
        return event->object == QUEST_NOTHING
                   ? (phrase){"The arrow hits nothing."}
                   : phrase_of("The arrow hits the %s.", name_of(event->object));
    case QUEST_FLOODED:
        return (phrase){"Water pours."};
    case QUEST_BURNED:
        return (phrase){"A tree catches fire!"};
    case QUEST_DOUSED:
        return (phrase){"Water puts out the fire."};
    case QUEST_SIGHTED:
        return phrase_of(
            "You see %s%s %s%s", messages_sighted(event).text,
            event->amount > 1 && !quest_kind_is(event->object, QUEST_ITEM) ? ", the nearest" : "",
            words_place(view->world.maze, at, event->cell).text,
            quest_kind_is(event->object, QUEST_ENEMY) ? "!" : ".");
    case QUEST_HEARD:
        return messages_sound(at, event->object, event->dir);
    case QUEST_WOKE:
        return phrase_of("%s wakes!", who.text);
    case QUEST_READIED:
        return tell_readying(view, at, event);
    case QUEST_SPAWNED:
        return phrase_of("%s lets out %s.", who.text, messages_any(event->object).text);
    case QUEST_STOLE:
        return event->target == view->hero
                   ? phrase_of("%s steals %s!", who.text, messages_one(event->item).text)
                   : phrase_of("%s steals %s from %s!", who.text, messages_one(event->item).text,
                               object_of(view, event).text);
    case QUEST_REVIVED:
        return tell_revival(view, event, who.text);
    case QUEST_UNSEALED:
        return (phrase){"The goal is open!"};
    case QUEST_MAPPED:
        return phrase_of("The map shows level Z:%d.", event->amount);
    case QUEST_ENTERED:
        return tell_arrival(view, event);
    case QUEST_FREED:
        return phrase_of("%s %s free, and follow%s %s.", friends.text, one ? "is" : "are",
                         one ? "s" : "", view->world.hero_count > 1 ? "the nearest hero" : "you");
    case QUEST_SNATCHED:
        return phrase_of("%s carries off a friend!", who.text);
    case QUEST_CAGED:
        return phrase_of("%s puts a friend back in the cage.", who.text);
    case QUEST_PERISHED:
        return tell_loss(event);
    case QUEST_RESCUED:
        return phrase_of("%s %s rescued.", friends.text, one ? "is" : "are");
    default:
        return tell_deed(view, event, who.text, own ? "" : "s");
    }
}
