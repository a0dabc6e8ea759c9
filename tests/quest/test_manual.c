/* The tables and numbers of man/meiro-quest.6 are the code's. A failure gives the lines to put in.
 */
#include "game/quest/mark.h"
#include "game/quest/quest.h"
#include "support/suite.h"
#include "view/words.h"

#include <stdio.h>
#include <string.h>

static char manual[1 << 15], table[1 << 12];

static void assert_in_manual(const char *text)
{
    FILE *file = fopen("man/meiro-quest.6", "r");
    ck_assert(file && fread(manual, 1, sizeof manual - 1, file) > 0 && fclose(file) == 0);
    ck_assert_msg(strstr(manual, text), "the manual lacks\n%s", text);
}

static void add_row(phrase row)
{
    snprintf(table + strlen(table), sizeof table - strlen(table), ".It %s\n", row.text);
}

/* The rows must end their list, so that it has none that the code lacks at its end. */
static void assert_table(void)
{
    snprintf(table + strlen(table), sizeof table - strlen(table), ".El\n");
    assert_in_manual(table);
    *table = '\0';
}

START_TEST(creatures_have_their_letters_marks_and_numbers)
{
    for (quest_kind kind = QUEST_NOTHING; kind < QUEST_KINDS; kind++) {
        const quest_template *it = &quest_templates[kind];
        if (quest_kind_is(kind, QUEST_HERO | QUEST_ENEMY))
            add_row(phrase_of("%s Ta Li %c Ta Li %c Ta %d Ta %d", it->name, it->letter, it->mark,
                              it->health, it->damage));
    }
    assert_table();
}

START_TEST(every_other_mark_has_its_letter)
{
    quest_mark mark;
    for (int i = 0; (mark = quest_mark_at(i)).symbol; i++)
        if (!quest_kind_is(mark.kind, QUEST_ENEMY) ||
            mark.symbol != quest_templates[mark.kind].mark)
            add_row(phrase_of("%s Ta Li \\&%c Ta Li \\&%c", mark.name, mark.letter, mark.symbol));
    assert_table();
}

START_TEST(relics_have_their_effects)
{
    for (quest_relic relic = RELIC_GRAPPLE; relic < QUEST_RELICS; relic++)
        add_row(phrase_of("%s\n%s", quest_relics[relic].name, quest_relics[relic].effect));
    assert_table();
}

START_TEST(regions_and_ranks_have_their_sentences)
{
    for (quest_region region = REGION_GATE; region < QUEST_REGIONS; region++)
        add_row(phrase_of("%s\n%s", quest_region_name(region), quest_region_lore(region)));
    assert_table();
    for (quest_rank rank = RANK_FIRST + 1; rank < QUEST_RANKS; rank++)
        add_row(phrase_of("%d\n%s", (int)rank, quest_rank_rule(rank)));
    assert_table();
}

START_TEST(the_rules_have_their_numbers)
{
    const quest_template *kinds = quest_templates;
    const phrase sentences[] = {
        phrase_of("A fall does %d a cell", QUEST_FALL_DAMAGE),
        phrase_of("The mazes add %d, %d, %d, %d and %d to", quest_extra_strength(0),
                  quest_extra_strength(1), quest_extra_strength(2), quest_extra_strength(3),
                  quest_extra_strength(4)),
        phrase_of("must rest %d turns", QUEST_SHOVE_REST),
        phrase_of("starts each maze with at least %d arrows", kinds[QUEST_ARCHER].arrows),
        phrase_of("An arrow does %d,", kinds[QUEST_ARROW].damage),
        phrase_of("Every %d who get home", QUEST_FRIENDS_PER_TIP),
        phrase_of("can hold %d.", QUEST_MAX_TIPS),
        phrase_of("Breath lasts %d turns, and each one after that does %d.", QUEST_BREATH,
                  QUEST_CHOKE_DAMAGE),
        phrase_of("Fire does %d a turn", QUEST_FIRE_DAMAGE),
        phrase_of("A potion heals %d,", kinds[QUEST_POTION].healing),
        phrase_of("adds %d to your full health", kinds[QUEST_SHRINE].healing),
        phrase_of("%d cells, %d\n.Li F\nmarks of %d friends each, and %d other things",
                  QUEST_MAX_CELLS, QUEST_MAX_FRIENDS / kinds[QUEST_FRIEND].per_mark,
                  kinds[QUEST_FRIEND].per_mark, QUEST_MAX_MARKS)};
    for (int i = 0; i < COUNT_OF(sentences); i++)
        assert_in_manual(sentences[i].text);
}

Suite *test_suite(void)
{
    return SUITE_OF("quest manual", creatures_have_their_letters_marks_and_numbers,
                    every_other_mark_has_its_letter, relics_have_their_effects,
                    regions_and_ranks_have_their_sentences, the_rules_have_their_numbers);
}
