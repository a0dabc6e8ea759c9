#include "store/quest_schema.h"

#include "game/quest/quest.h"
#include "game/quest/senses.h"
#include "store/diamond_schema.h"

/* Far above any real tally, and far enough below INT_MAX that play never overflows one. */
enum { MAX_TALLY = 1 << 30, MAX_AMOUNT = 1 << 20 };

static const char *kind_name(size_t kind)
{
    return quest_templates[kind].name;
}

static const char *notice_name(size_t notice)
{
    return (const char *const[]){"unnoticed", "heard", "seen"}[notice];
}

static void describe_number(fields *io, const char *name, int *number, int least, int most)
{
    *number = (int)fields_int(io, name, *number, least, most);
}

/* A thing has one countdown, whose meaning goes with its behaviour. */
static int *countdown_of(quest_thing *thing)
{
    const quest_behaviour behaviour = quest_templates[thing->kind].behaviour;
    if (behaviour == QUEST_STRIKES)
        return &thing->wind_up;
    return behaviour == QUEST_SPAWNS ? &thing->spawn_wait : &thing->pursuit;
}

static void describe_thing(fields *io, quest_thing *thing, const meiro_maze *maze)
{
    thing->kind = (quest_kind)fields_enum(io, "kind", thing->kind, kind_name, QUEST_KINDS);
    if (thing->kind == QUEST_NOTHING)
        return;
    fields_pose(io, "at", &thing->at, maze);
    describe_number(io, "health", &thing->health, 0, MAX_AMOUNT);
    describe_number(io, "count", &thing->count, 0, MAX_AMOUNT);
    describe_number(io, "timer", countdown_of(thing), 0, MAX_AMOUNT);
    thing->notice =
        (quest_notice)fields_enum(io, "notice", thing->notice, notice_name, QUEST_IN_VIEW + 1);
    if (quest_templates[thing->kind].behaviour == QUEST_STRIKES)
        thing->pattern = (quest_pattern)fields_enum(io, "pattern", thing->pattern,
                                                    quest_pattern_name, QUEST_PATTERNS);
}

static void describe_hero(fields *io, quest *game, int index)
{
    quest_hero *hero = &game->heroes[index];
    describe_number(io, "full health", &hero->full_health, 1, MAX_AMOUNT);
    /* A save that is older than an item holds none of it. */
    for (size_t kind = 0; kind < QUEST_KINDS; kind++)
        if (quest_kind_is((quest_kind)kind, QUEST_ITEM) && fields_has(io, kind_name(kind)))
            describe_number(io, kind_name(kind), &hero->pack[kind], 0, MAX_AMOUNT);
    hero->acted = fields_bool(io, "acted", hero->acted);
    hero->killer = (quest_kind)fields_enum(io, "killer", hero->killer, kind_name, QUEST_KINDS);
    if (quest_in_shrine(game, index))
        fields_shrine(io, "puzzle", &hero->puzzle);
}

static void describe_friend(fields *io, quest_friend *one)
{
    one->fate = (quest_fate)fields_enum(io, "fate", one->fate, quest_fate_name, QUEST_FATES);
    one->spot.x = (int32_t)fields_int(io, "x", one->spot.x, 0, MAX_AMOUNT);
    one->spot.y = (int32_t)fields_int(io, "y", one->spot.y, 0, MAX_AMOUNT);
    one->spot.z = (int32_t)fields_int(io, "z", one->spot.z, 0, MAX_AMOUNT);
}

static void describe_progress(fields *io, quest *game)
{
    game->seed = fields_bits(io, "seed", game->seed);
    game->random.state = fields_bits(io, "random", game->random.state);
    game->authored = fields_bool(io, "authored", game->authored);
    game->status =
        (quest_status)fields_enum(io, "stage", game->status, quest_status_name, QUEST_STATUSES);
    describe_number(io, "depth", &game->depth, 0, QUEST_MAZES - 1);
    describe_number(io, "turns", &game->turns, 0, MAX_TALLY);
    describe_number(io, "steps", &game->steps, 0, MAX_TALLY);
    describe_number(io, "kills", &game->kills, 0, MAX_TALLY);
    describe_number(io, "rescued", &game->rescued, 0, MAX_TALLY);
    describe_number(io, "captives", &game->captives, 0, MAX_TALLY);
}

static void describe(fields *io, void *state)
{
    quest *game = state;
    describe_progress(io, game);
    fields_maze(io, "maze", &game->maze, NULL);
    fields_known_map(io, "known", &game->known, game->maze);
    describe_number(io, "heroes", &game->hero_count, 1, QUEST_MAX_HEROES);
    describe_number(io, "things", &game->thing_count, game->hero_count, QUEST_MAX_THINGS);
    describe_number(io, "friends", &game->friend_count, 0, QUEST_MAX_FRIENDS);
    for (int i = 0; i < game->thing_count; i++) {
        fields_enter(io, "thing", (size_t)i);
        describe_thing(io, &game->things[i], game->maze);
        fields_leave(io);
    }
    for (int i = 0; i < game->hero_count; i++) {
        fields_enter(io, "hero", (size_t)i);
        describe_hero(io, game, i);
        fields_leave(io);
    }
    for (int i = 0; i < game->friend_count; i++) {
        fields_enter(io, "friend", (size_t)i);
        describe_friend(io, &game->friends[i]);
        fields_leave(io);
    }
    if (fields_loading(io) && fields_ok(io))
        fields_check(io, "things", quest_restore(game));
}

static void release(void *state)
{
    quest_free(state);
}

const save_schema quest_schema = {"quest", sizeof(quest), describe, release, .version = 1};
