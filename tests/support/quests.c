#include "support/quests.h"

#include "game/quest/senses.h"
#include "support/drawing.h"
#include "support/mazes.h"
#include "support/suite.h"

#include <string.h>

void quests_start(quest *game, quest_kind hero, uint64_t seed, const char *drawing)
{
    meiro_error error;
    meiro_maze *world = drawing ? maze_from_text(drawing) : NULL;
    if (!quest_start(game, &(quest_setup){seed, {hero}}, world, &error))
        ck_abort_msg("%s", error.cause);
}

void quests_skip_to(quest *game, int depth)
{
    meiro_error error;
    game->depth = depth - 1;
    game->stage = QUEST_CLEARED;
    if (!quest_next(game, &error))
        ck_abort_msg("%s", error.cause);
}

quest_thing *quests_thing(quest *game, quest_kind kind)
{
    for (int i = 0; i < game->thing_count; i++)
        if (game->things[i].kind == kind)
            return &game->things[i];
    return NULL;
}

const quest_event *quests_event(const quest *game, quest_happening what)
{
    for (int i = 0; i < game->event_count; i++)
        if (game->events[i].what == what)
            return &game->events[i];
    return NULL;
}

static bool things_equal(quest_thing a, quest_thing b)
{
    a.from = b.from;
    return memcmp(&a, &b, sizeof a) == 0;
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
                a->authored == b->authored && a->depth == b->depth && a->stage == b->stage &&
                a->turns == b->turns && a->steps == b->steps && a->kills == b->kills &&
                a->rescued == b->rescued && a->captives == b->captives &&
                a->hero_count == b->hero_count && a->thing_count == b->thing_count &&
                a->friend_count == b->friend_count && mazes_equal(a->maze, b->maze) &&
                a->known.seen == b->known.seen &&
                memcmp(a->known.notes, b->known.notes, a->maze->cells) == 0 &&
                memcmp(a->to_goal, b->to_goal, a->maze->cells * sizeof *a->to_goal) == 0 &&
                memcmp(a->friends, b->friends, (size_t)a->friend_count * sizeof *a->friends) == 0;
    for (int i = 0; same && i < a->thing_count; i++)
        same = things_equal(a->things[i], b->things[i]);
    for (int i = 0; same && i < a->hero_count; i++)
        same = heroes_equal(a, b, i);
    return same;
}
