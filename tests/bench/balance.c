/* How the quest goes for bots that know only what a player does. */
#include "bench/sections.h"
#include "bench/table.h"
#include "support/quest_run.h"

#include <math.h>
#include <stdio.h>

enum { FIRST_QUEST = 700001, QUESTS = 500, COMPARISONS = 25 };

typedef struct series {
    quest_run runs[QUESTS];
} series;

static void play(quest_variant variant, series *all)
{
    for (uint64_t i = 0; i < QUESTS; i++)
        all->runs[i] = quest_run_play(variant, FIRST_QUEST + i);
}

static double percent_clearing(const series *all, int mazes)
{
    int count = 0;
    for (int i = 0; i < QUESTS; i++)
        count += all->runs[i].cleared >= mazes;
    return 100.0 * count / QUESTS;
}

static double percent_won(const series *all)
{
    return percent_clearing(all, QUEST_MAZES);
}

static double percent_stuck(const series *all)
{
    int count = 0;
    for (int i = 0; i < QUESTS; i++)
        count += all->runs[i].status == QUEST_PLAYING;
    return 100.0 * count / QUESTS;
}

static double percent_changed(const series *all, const series *plain)
{
    int count = 0;
    for (int i = 0; i < QUESTS; i++)
        count += all->runs[i].digest != plain->runs[i].digest;
    return 100.0 * count / QUESTS;
}

static void describe_wins(const series *all)
{
    double wins = 0, turns = 0, kills = 0, most = 0, by_gravity = 0, of_kind[QUEST_KINDS] = {0};
    for (int i = 0; i < QUESTS; i++) {
        const quest_tally *tally = &all->runs[i].tally;
        if (all->runs[i].status != QUEST_WON)
            continue;
        wins++;
        turns += tally->turns;
        kills += quest_run_kills(tally);
        most = fmax(most, quest_run_kills(tally));
        by_gravity += quest_run_gravity_kills(tally);
        for (quest_kind kind = QUEST_NOTHING; kind < QUEST_KINDS; kind++)
            of_kind[kind] += tally->kills[kind];
    }
    quest_kind commonest = QUEST_NOTHING;
    for (quest_kind kind = QUEST_NOTHING; kind < QUEST_KINDS; kind++)
        commonest = of_kind[kind] > of_kind[commonest] ? kind : commonest;
    table_row(turns / wins, "", UNJUDGED, "  turns in a win, mean");
    table_row(most, "", MOST(60), "  kills in a win, most (mean %.0f)", kills / wins);
    table_row(100 * by_gravity / kills, "%", LEAST(100.0 / 3),
              "  of those, by falls, rock and water");
    table_row(100 * of_kind[commonest] / kills, "%", MOST(35), "  of the commonest kind, the %s",
              quest_templates[commonest].name);
}

static void measure_bots(quest_kind hero, const series *plain)
{
    static series other;
    play((quest_variant){hero, {.macro = true}}, &other);
    table_row(percent_clearing(&other, 1), "%", LEAST(60), "the macro clears the first maze");
    table_row(percent_clearing(&other, 3), "%", MOST(15), "  the third");
    table_row(percent_won(&other), "%", MOST(2), "  wins");

    table_row(percent_won(plain), "%", LEAST(40), "looking ahead wins (%.1f%% stuck)",
              percent_stuck(plain));
    table_row(percent_won(plain), "%", MOST(75), "  and not too often");
    describe_wins(plain);
    play((quest_variant){hero, {.without_tricks = true}}, &other);
    table_row(percent_won(&other), "%", MOST(percent_won(plain) / 2),
              "with no shove, drop, tip or dig (%.1f%% stuck)", percent_stuck(&other));

    static const char *const hazards[QUEST_HAZARDS] = {"", "water", "smoke", "loose rock"};
    for (quest_hazard hazard = HAZARD_WATER; hazard < QUEST_HAZARDS; hazard++) {
        play((quest_variant){hero, .removed = hazard}, &other);
        table_row(percent_changed(&other, plain), "%", LEAST(1),
                  "runs changed with no %s (wins %.0f%%)", hazards[hazard], percent_won(&other));
    }
}

/* With another relic in hand a shrine offers other ones, so here the bot takes none. */
static double percent_changed_by(quest_kind hero, const quest_relic *relic)
{
    const quest_bot bot = {.skips_relics = true, .skips_puzzles = true};
    int count = 0;
    for (uint64_t seed = FIRST_QUEST; seed < FIRST_QUEST + COMPARISONS; seed++)
        count += quest_run_play((quest_variant){hero, bot}, seed).digest !=
                 quest_run_play((quest_variant){hero, bot, relic}, seed).digest;
    return 100.0 * count / COMPARISONS;
}

static void measure_relics(quest_kind hero, const series *plain)
{
    static series other;
    for (quest_relic relic = RELIC_GRAPPLE; relic < QUEST_RELICS; relic++) {
        if (!quest_relic_suits(relic, hero))
            continue;
        play((quest_variant){hero, .gift = &relic}, &other);
        const double gain = percent_won(&other) - percent_won(plain),
                     changed = percent_changed_by(hero, &relic);
        require(changed > 0, "the %s changes nothing", quest_relics[relic].name);
        table_row(fabs(gain), "points", MOST(20), "wins %s by the %s (changes %.0f%%)",
                  gain < 0 ? "lost" : "gained", quest_relics[relic].name, changed);
    }
}

void section_parties(void)
{
    static series all;
    char heading[64];
    snprintf(heading, sizeof heading, "Warriors and archers who look ahead, over %d seeds", QUESTS);
    table_heading(heading);
    for (int heroes = 2; heroes <= QUEST_MAX_HEROES; heroes++) {
        for (uint64_t i = 0; i < QUESTS; i++)
            all.runs[i] = quest_run_party(heroes, FIRST_QUEST + i);
        table_row(percent_won(&all), "%", LEAST(40), "a party of %d wins (%.1f%% stuck)", heroes,
                  percent_stuck(&all));
        table_row(percent_won(&all), "%", MOST(80), "  and not too often");
    }
}

void section_balance(void)
{
    for (int i = 0; quest_hero_at(i) != QUEST_NOTHING; i++) {
        char heading[64];
        snprintf(heading, sizeof heading, "The %s's quest, over %d seeds",
                 quest_templates[quest_hero_at(i)].name, QUESTS);
        table_heading(heading);
        static series plain;
        play((quest_variant){quest_hero_at(i)}, &plain);
        measure_bots(quest_hero_at(i), &plain);
        measure_relics(quest_hero_at(i), &plain);
    }
}
