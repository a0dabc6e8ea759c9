#include "ui/quest/guide.h"

#include "game/quest/mark.h"
#include "view/quest/hud.h"
#include "view/quest/map_marks.h"
#include "view/words.h"

#include <stdio.h>
#include <stdlib.h>

const char guide_no_memory[] = "There is not enough memory for the rest of the help.";

static void write_own(FILE *out, const quest_view *view)
{
    const quest_hero *hero = quest_view_hero(view);
    for (quest_relic relic = RELIC_GRAPPLE; relic < QUEST_RELICS; relic++)
        if (hero->relics[relic])
            fprintf(out, "\tYour %s\n%s\n\n", quest_relics[relic].name, quest_relics[relic].effect);
    for (quest_rank rank = RANK_FIRST + 1; rank <= view->world.rank; rank++)
        fprintf(out, "\tRank %d\n%s\n\n", (int)rank, quest_rank_rule(rank));
}

static void write_rules(FILE *out)
{
    fprintf(
        out,
        "\tThe quest\n"
        "In each maze, find the key, unlock the door, and lead your friends to a goal. Each one "
        "rescued is a point, and every %d give you a tip. Every move is saved. Alone, you have "
        "one life; in a party, step into a fallen companion's cell to revive them.\n\n"
        "\tFighting\n"
        "There are no dice. Each foe shows what it will do next, you act, and then it does just "
        "that. Step into a foe to hit it, or out of a marked cell to dodge. Turning and pitching "
        "take no time. Blows are weak: shove or shoot foes into holes, walls and each other. "
        "After a shove, the next must wait %d turns.\n\n"
        "\tDown is fast, up is slow\n"
        "Climbing up takes two turns. Dropping takes one for the whole shaft. A fall does %d a "
        "cell, unless it ends in water or on a creature, who takes the blow instead.\n\n"
        "\tTipping the maze\n"
        "For a moment, down is the way that you face: all that is loose in sight falls that "
        "way, and you hold on. You see the outcome first, and can turn to compare.\n\n"
        "\tHazards, which treat everyone alike\n"
        "Under water or in smoke, breath lasts %d turns, and then each does %d. Fire does %d a "
        "turn, spreads through trees and makes smoke.\n",
        QUEST_FRIENDS_PER_TIP, QUEST_SHOVE_REST, QUEST_FALL_DAMAGE, QUEST_BREATH,
        QUEST_CHOKE_DAMAGE, QUEST_FIRE_DAMAGE);
    quest_mark mark;
    for (int i = 0; (mark = quest_mark_at(i)).symbol; i++)
        if (mark.kind == QUEST_NOTHING)
            fprintf(out, "%s: %s\n", words_capital(mark.name).text, mark.lore);
    fputs("\n\tThe screen\n" MAP_MARKS_LEGEND "\n" HUD_LEGEND "\n", out);
}

/* `world` may be NULL. */
static phrase numbers_of(const quest_world *world, quest_kind kind)
{
    const quest_template *it = &quest_templates[kind];
    const bool grows = world && quest_kind_is(kind, QUEST_ENEMY);
    phrase words = {""};
    if (it->health)
        phrase_add(&words, "health %d", grows ? world_full_health(world, kind) : it->health);
    if (it->damage)
        phrase_join(&words, ", ",
                    phrase_of("damage %d", it->damage + (grows ? world->extra_damage : 0)).text);
    if (it->healing)
        phrase_join(&words, ", ", phrase_of("health +%d", it->healing).text);
    return words;
}

char *guide_write(const quest_view *view)
{
    char *text = NULL;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        return NULL;
    if (view)
        write_own(out, view);
    write_rules(out);
    fprintf(out, "\n\tBestiary, with the letters on the map%s",
            view ? " and the numbers in this maze" : "");
    for (quest_kind kind = QUEST_NOTHING + 1; kind < QUEST_KINDS; kind++) {
        const quest_template *it = &quest_templates[kind];
        fprintf(out, "\n\t%c  %-11s %s\n%s", quest_kind_is(kind, QUEST_HERO) ? '@' : it->letter,
                it->name, numbers_of(view ? &view->world : NULL, kind).text, it->lore);
    }
    if (fclose(out) == 0)
        return text;
    free(text);
    return NULL;
}
