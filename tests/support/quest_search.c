#include "support/quest_search.h"

#include "game/quest/forecast.h"
#include "game/quest/harm.h"
#include "game/quest/rules.h"

enum { DEPTH = 3, WIDTH = 5, MOST_COMMANDS = 32 };

/* What things are worth, where a point of the hero's health is HEALTH. */
enum {
    HEALTH = 100,
    DEATH = 100000,
    POTION = 600,
    TIP = 500,
    PICK = 200,
    ARROW = 25,
    FRIEND = 120,
    ENEMY = 120,
    ENEMY_HEALTH = 45,
    BOSS_HEALTH = 60,
    DAZED = 30,
    STEP = 10
};

typedef struct line {
    quest_forecast *end;
    quest_command first;
    long worth; /* of each position along it, so that a gain counts for more the sooner it comes */
} line;

typedef struct search {
    const quest_view *view;
    quest_aim aim;
    uint16_t to_target[QUEST_MAX_CELLS];
} search;

static long worth_of_hero(const search *plan, const quest_world *world)
{
    const quest_thing *self = &world->things[plan->view->hero];
    const quest_hero *own = &world->heroes[plan->view->hero];
    if (self->health == 0 || rules_goal_reached(world) != QUEST_NOBODY)
        return -DEATH;
    quest_threats threats;
    threats.count = 0;
    for (int i = world->hero_count; i < world->thing_count; i++)
        attack_add_threats(world, i, &threats);
    const quest_threat *threat = attack_threat_at(&threats, self->at.cell);
    /* With the boss at hand there is nothing left to save a tip or a pick for. */
    const bool last_fight =
        world_find_trait(&plan->view->world, QUEST_SEALS, MEIRO_NO_CELL) != QUEST_NOBODY;
    const int low = self->health < 8 ? 8 - self->health : 0;
    const int steps =
        plan->to_target[self->at.cell] < WORLD_BARRED ? plan->to_target[self->at.cell] : 30;
    return HEALTH * (self->health - low) + POTION * own->pack[QUEST_POTION] +
           (quest_view_hero(plan->view)->tips == QUEST_MAX_TIPS || last_fight ? TIP * 2 / 3 : TIP) *
               own->tips +
           PICK * own->pack[QUEST_PICK] + ARROW * own->pack[QUEST_ARROW] -
           (threat ? HEALTH * threat->damage / (2 + threat->turns) : 0) -
           HEALTH / 4 * self->breathless * self->breathless -
           (long)STEP * (1 + plan->aim.boldness) * steps;
}

static long worth_of(const search *plan, const quest_world *world)
{
    long worth = worth_of_hero(plan, world) - (long)FRIEND * world->tally.lost -
                 (long)FRIEND / 2 * world_count_friends(world, QUEST_CARRIED);
    for (int i = world->hero_count; i < world->thing_count; i++) {
        const quest_thing *thing = &world->things[i];
        const int each = quest_kind_is(thing->kind, QUEST_SEALS) ? BOSS_HEALTH : ENEMY_HEALTH;
        const int left = thing->health - thing->breathless * thing->health / (QUEST_BREATH + 2);
        if (quest_kind_is(thing->kind, QUEST_ENEMY))
            worth -= (ENEMY + each * left) * (4L + plan->aim.boldness) / 4 +
                     (thing->load ? POTION : 0) -
                     (thing->intent.action == INTENT_DAZED ? DAZED : 0);
        else if (!plan->view->hunted && thing->health > 0 &&
                 plan->to_target[thing->at.cell] <
                     plan->to_target[quest_view_self(plan->view)->at.cell])
            worth -= (long)STEP * (1 + plan->aim.boldness) * (2 + thing->health);
    }
    return worth;
}

static bool sees_enemy(const quest_world *world, int hero)
{
    for (int i = world->hero_count; i < world->thing_count; i++)
        if (quest_kind_is(world->things[i].kind, QUEST_ENEMY) &&
            world_hero_sees(world, hero, world->things[i].at.cell))
            return true;
    return false;
}

/* Lists the commands that could do something. Tips and digging are tried only as the first. */
static int list_commands(const search *plan, const quest_world *world, bool first,
                         quest_command commands[])
{
    const int hero = plan->view->hero;
    const quest_thing *self = &world->things[hero];
    const quest_hero *own = &world->heroes[hero];
    const bool tricks = !plan->aim.without_tricks, archer = quest_kind_is(self->kind, QUEST_SHOOTS);
    const bool tips = tricks && first && own->tips > 0 && sees_enemy(world, hero);
    int count = 0;
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
        meiro_cell end = self->at.cell;
        const int target =
            archer ? world_trace(world, &end, dir) : world_neighbour(world, end, dir);
        const bool spade = dir == MEIRO_DOWN && own->relics[RELIC_SPADE];
        const int beside = world_neighbour(world, self->at.cell, dir);
        if (beside != QUEST_NOBODY && world->things[beside].health == 0)
            ; /* a door or a goal */
        else if (meiro_maze_is_open(world->maze, self->at.cell, dir) ||
                 harm_is_cracked(world, self->at.cell, dir))
            commands[count++] = (quest_command){hero, QUEST_STEP, dir};
        else if (tricks && first && (own->pack[QUEST_PICK] > 0 || spade) &&
                 harm_can_break(world, self->at.cell, dir))
            commands[count++] = (quest_command){hero, QUEST_DIG, dir};
        const bool round_corner =
            own->relics[RELIC_BENT_BOW] && target == QUEST_NOBODY && end != self->at.cell;
        if ((round_corner || (target != QUEST_NOBODY && world->things[target].health > 0)) &&
            (archer ? own->pack[QUEST_ARROW] > 0
                    : tricks && own->winded == 0 &&
                          quest_kind_is(world->things[target].kind, QUEST_ENEMY)))
            commands[count++] = (quest_command){hero, QUEST_SHOOT, dir};
        if (tips)
            commands[count++] = (quest_command){hero, QUEST_TIP, dir};
    }
    if (tricks && meiro_maze_is_open(world->maze, self->at.cell, MEIRO_DOWN))
        commands[count++] = (quest_command){hero, QUEST_DROP, self->at.orientation.facing};
    if (own->pack[QUEST_POTION] > 0 && own->full_health - self->health >= 6)
        commands[count++] = (quest_command){hero, QUEST_DRINK, self->at.orientation.facing};
    commands[count++] = (quest_command){hero, QUEST_WAIT, self->at.orientation.facing};
    return count;
}

/* Keeps the WIDTH best lines, best first. Returns the forecast that is then free, or NULL. */
static quest_forecast *keep(line best[], int *count, line candidate)
{
    quest_forecast *spare = NULL;
    if (*count == WIDTH && candidate.worth <= best[WIDTH - 1].worth)
        return candidate.end;
    if (*count == WIDTH)
        spare = best[--*count].end;
    int place = (*count)++;
    for (; place > 0 && best[place - 1].worth < candidate.worth; place--)
        best[place] = best[place - 1];
    best[place] = candidate;
    return spare;
}

quest_command quest_search(const quest_view *view, quest_aim aim)
{
    static quest_forecast pools[2][WIDTH + 1];
    static search plan;
    line lines[2][WIDTH] = {{{pools[0]}}};
    int counts[2] = {1, 0};
    plan.view = view;
    plan.aim = aim;
    forecast_begin(pools[0], view);
    world_distances(&pools[0]->world, &aim.target, 1, 0, QUEST_MAX_CELLS, plan.to_target);
    for (int depth = 0; depth < DEPTH; depth++) {
        const int from = depth % 2, to = 1 - from;
        quest_forecast *spare = pools[to];
        counts[to] = 0;
        for (int i = 0; i < counts[from]; i++) {
            const line *parent = &lines[from][i];
            quest_command commands[MOST_COMMANDS];
            const int count = list_commands(&plan, &parent->end->world, depth == 0, commands);
            for (int j = 0; j < count; j++) {
                forecast_copy(spare, parent->end);
                quest_thing *self = &spare->world.things[view->hero];
                if (commands[j].verb != QUEST_STEP)
                    self->at.orientation = pose_face(self->at.orientation, commands[j].dir, true);
                if (self->health > 0)
                    rules_play(&spare->world, commands[j], NULL);
                const long worth = parent->worth / 3 + worth_of(&plan, &spare->world);
                spare = keep(lines[to], &counts[to],
                             (line){spare, depth ? parent->first : commands[j], worth});
                spare = spare ? spare : &pools[to][counts[to]];
            }
        }
    }
    return lines[DEPTH % 2][0].first;
}
