#include "support/quests.h"

#include "game/quest/senses.h"
#include "support/drawing.h"
#include "support/mazes.h"
#include "support/suite.h"

#include <string.h>

quest_events quests_events;

bool quests_do(quest *game, quest_command command)
{
    return quest_do(game, command, &quests_events, &(meiro_error){0}) && quests_events.took_time;
}

const quest_view *quests_view(const quest *game)
{
    static quest_view view;
    quest_observe(game, 0, &view);
    return &view;
}

void quests_start(quest *game, quest_kind hero, uint64_t seed, const char *drawing)
{
    meiro_error error;
    meiro_maze *world = drawing ? maze_from_text(drawing) : NULL;
    if (!quest_start(game, &(quest_setup){seed, {hero}}, world, &quests_events, &error))
        ck_abort_msg("%s", error.cause);
}

void quests_skip_to(quest *game, int depth)
{
    meiro_error error;
    game->depth = depth - 1;
    game->status = QUEST_CLEARED;
    if (!quest_do(game, (quest_command){.verb = QUEST_NEXT}, &quests_events, &error))
        ck_abort_msg("%s", error.cause);
}

quest_thing *quests_thing(quest *game, quest_kind kind)
{
    for (int i = 0; i < game->thing_count; i++)
        if (game->things[i].kind == kind)
            return &game->things[i];
    return NULL;
}

const quest_event *quests_event(quest_happening what)
{
    for (int i = 0; i < quests_events.count; i++)
        if (quests_events.list[i].what == what)
            return &quests_events.list[i];
    return NULL;
}

static bool heroes_equal(const quest *a, const quest *b, int hero)
{
    const quest_hero *one = &a->heroes[hero], *other = &b->heroes[hero];
    const bool same_puzzle =
        one->puzzle.made == other->puzzle.made && one->puzzle.marked == other->puzzle.marked &&
        one->puzzle.target == other->puzzle.target &&
        memcmp(one->puzzle.board.at, other->puzzle.board.at, sizeof one->puzzle.board.at) == 0;
    return one->full_health == other->full_health && one->acted == other->acted &&
           one->killer == other->killer && memcmp(one->pack, other->pack, sizeof one->pack) == 0 &&
           (same_puzzle || !quest_in_shrine(a, hero));
}

bool quests_equal(const quest *a, const quest *b)
{
    bool same = a->seed == b->seed && a->random.state == b->random.state &&
                a->authored == b->authored && a->depth == b->depth && a->status == b->status &&
                a->turns == b->turns && a->steps == b->steps && a->kills == b->kills &&
                a->rescued == b->rescued && a->captives == b->captives &&
                a->hero_count == b->hero_count && a->thing_count == b->thing_count &&
                a->friend_count == b->friend_count && mazes_equal(a->maze, b->maze) &&
                a->known.seen == b->known.seen &&
                memcmp(a->known.notes, b->known.notes, a->maze->cells) == 0 &&
                memcmp(a->to_goal, b->to_goal, a->maze->cells * sizeof *a->to_goal) == 0 &&
                memcmp(a->friends, b->friends, (size_t)a->friend_count * sizeof *a->friends) == 0;
    for (int i = 0; same && i < a->thing_count; i++)
        same = memcmp(&a->things[i], &b->things[i], sizeof *a->things) == 0;
    for (int i = 0; same && i < a->hero_count; i++)
        same = heroes_equal(a, b, i);
    return same;
}
