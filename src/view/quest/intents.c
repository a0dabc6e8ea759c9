#include "view/quest/intents.h"

#include "core/bounds.h"
#include "view/slice.h"

/* An attack's badge and mark are made from its turns, and a step's mark from its direction. */
static const struct {
    const char *badge, *brief;
    char mark;
    const char *verb;
} looks[QUEST_ACTIONS] = {
    [INTENT_NONE] = {"waits", "", ' ', "waits"},
    [INTENT_SLEEP] = {"zZ", "zZ", 'z', "sleeps"},
    [INTENT_STIR] = {"? stirs", "?", '?', "stirs"},
    [INTENT_DAZED] = {"*dazed*", "*", '*', "is dazed"},
    [INTENT_WANDER] = {"roams", "roams", 0, "roams"},
    [INTENT_APPROACH] = {"hunts", "hunts", 0, "hunts"},
    [INTENT_RETREAT] = {"flees", "flees", 0, "flees"},
    [INTENT_SPAWN] = {"spawns", "+", '+', "spawns"},
    [INTENT_ROAR] = {"ROARS", "R", 'R', "roars"},
    [INTENT_SNATCH] = {"GRABS", "f!", 'f', "grabs at a friend"},
    [INTENT_STRIKE] = {"strike", .verb = "strikes"},
    [INTENT_DIG] = {"dig", .verb = "digs through"},
    [INTENT_THROW] = {"throw", .verb = "throws"},
    [INTENT_CHARGE] = {"charge", .verb = "charges"},
    [INTENT_DROP] = {"drop", .verb = "drops"},
    [INTENT_BURST] = {"burst", .verb = "bursts"},
    [INTENT_STOMP] = {"stomp", .verb = "stomps"},
    [INTENT_BREATHE] = {"fire", .verb = "breathes fire"},
};

phrase intents_badge(quest_intent intent, bool brief)
{
    phrase badge = {""};
    if (quest_action_is_attack(intent.action))
        phrase_add(&badge, "!%d", intent.turns);
    if (!brief)
        phrase_join(&badge, " ", looks[intent.action].badge);
    else if (looks[intent.action].brief)
        phrase_add(&badge, "%s", looks[intent.action].brief);
    if (intent.action == INTENT_SPAWN)
        phrase_add(&badge, "%s%d", brief ? "" : " in ", intent.turns);
    return badge;
}

ink intents_ink(quest_intent intent)
{
    if (intent.action >= INTENT_ROAR)
        return (intent.turns <= 1 ? INK_RED : INK_YELLOW) | INK_BOLD | INK_REVERSE;
    if (intent.action == INTENT_SLEEP || intent.action == INTENT_DAZED)
        return INK_CYAN | INK_BOLD;
    return intent.action == INTENT_STIR ? INK_YELLOW | INK_BOLD : INK_PLAIN;
}

canvas_cell intents_mark(quest_intent intent)
{
    uint32_t glyph = (uint32_t)looks[intent.action].mark;
    if (quest_action_is_step(intent.action))
        glyph = slice_glyph_of_dir(intent.dir);
    else if (quest_action_is_attack(intent.action))
        glyph = intent.turns <= 1 ? '!' : '0' + (uint32_t)meiro_min(intent.turns, 9);
    return (canvas_cell){glyph, intents_ink(intent)};
}

const char *intents_verb(quest_action action)
{
    return looks[action].verb;
}

phrase intents_words(const quest_view *view, const quest_thing *foe)
{
    static const char *const ways[MEIRO_DIRS] = {
        "forward", "to your right", "backward", "to your left", "up", "down"};
    const pose at = quest_view_self(view)->at;
    const quest_intent intent = foe->intent;
    const meiro_dir nearer = world_heading(view->world.maze, foe->at.cell, at.cell);
    phrase words = phrase_of("%s", intents_verb(intent.action));
    if (quest_action_is_step(intent.action))
        phrase_add(&words, ", stepping %s",
                   intent.dir == nearer ? "closer"
                   : intent.dir == meiro_dir_opposite(nearer)
                       ? "away"
                       : ways[meiro_orientation_side(at.orientation, intent.dir)]);
    else if (quest_action_is_attack(intent.action))
        phrase_add(&words, " in %d (-%d)", intent.turns, intent.damage);
    else if (intent.action == INTENT_SPAWN)
        phrase_add(&words, " in %d", intent.turns);
    return words;
}

phrase intents_owner(const quest_world *world, const quest_thing *thing, bool brief)
{
    const quest_template *kind = &quest_templates[thing->kind];
    const quest_template *load = &quest_templates[thing->load];
    /* A capital O before a number would read as a zero, and a letter alone says too little. */
    const bool named = !brief || thing->health == 0 || quest_kind_is(thing->kind, QUEST_UNIQUE);
    phrase words = named ? phrase_of("%s", kind->name) : phrase_of("%c", kind->letter);
    if (thing->health > 0 && brief)
        phrase_add(&words, "%s%d", named ? " " : "", thing->health);
    else if (thing->health > 0)
        phrase_add(&words, " %d/%d", thing->health, world_full_health(world, thing->kind));
    if (world_is_enraged(world, thing) && !brief)
        phrase_add(&words, " enraged");
    if (thing->load != QUEST_NOTHING && brief)
        phrase_add(&words, "+%c", load->letter);
    else if (thing->load != QUEST_NOTHING)
        phrase_add(&words, " +%s", load->name);
    return words;
}

/* The lower, the more it matters. */
static int rank_of(const quest_view *view, const quest_thing *foe)
{
    enum { NO_ATTACK = 9 };
    if (quest_kind_is(foe->kind, QUEST_SEALS))
        return -1;
    const int turns = foe->intent.action >= INTENT_ROAR ? foe->intent.turns : NO_ATTACK;
    return turns * QUEST_MAX_CELLS +
           (int)pose_distance(view->world.maze, quest_view_self(view)->at.cell, foe->at.cell);
}

int intents_list_foes(const quest_view *view, const quest_thing *foes[QUEST_MAX_THINGS])
{
    int count = 0;
    for (int i = view->world.hero_count; i < view->world.thing_count; i++) {
        const quest_thing *thing = &view->world.things[i];
        if (thing->out_of_sight ||
            (!quest_kind_is(thing->kind, QUEST_ENEMY) && thing->intent.action == INTENT_NONE &&
             quest_templates[thing->kind].behaviour != QUEST_SPAWNER))
            continue;
        int place = count++;
        for (; place > 0 && rank_of(view, thing) < rank_of(view, foes[place - 1]); place--)
            foes[place] = foes[place - 1];
        foes[place] = thing;
    }
    return count;
}
