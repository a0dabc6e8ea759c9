#include "store/quest_upgrade.h"

#include "core/bounds.h"
#include "game/quest/creatures.h"
#include "game/quest/harm.h"
#include "game/quest/memory.h"
#include "game/quest/offer.h"
#include "game/quest/quest.h"
#include "store/diamond_schema.h"

/* Friends stood on a finer grid, with this many spots along each side of a cell. */
enum { SPOTS = 5 };

enum { OLD_FATES = 3, NOTICE_SEEN = 2 };

static const char *kind_name(size_t kind)
{
    return quest_templates[kind].name;
}

static const char *notice_name(size_t notice)
{
    return (const char *const[]){"unnoticed", "heard", [NOTICE_SEEN] = "seen"}[notice];
}

static const char *old_fate_name(size_t fate)
{
    return (const char *const[OLD_FATES]){"captive", "running", "home"}[fate];
}

static int load_amount(fields *io, const char *name)
{
    return (int)fields_int(io, name, 0, 0, QUEST_MAX_AMOUNT);
}

static quest_kind load_kind(fields *io, const char *name)
{
    return (quest_kind)fields_enum(io, name, 0, kind_name, QUEST_KINDS);
}

static void load_thing(fields *io, const quest *game, quest_thing *thing)
{
    thing->kind = load_kind(io, "kind");
    if (thing->kind == QUEST_NOTHING)
        return;
    const quest_template *kind = &quest_templates[thing->kind];
    const bool enemy = quest_kind_is(thing->kind, QUEST_ENEMY);
    fields_pose(io, "at", &thing->at, game->world.maze);
    thing->health = load_amount(io, "health");
    if (!quest_kind_is(thing->kind, QUEST_HERO))
        thing->health = meiro_min(thing->health, world_full_health(&game->world, thing->kind));
    thing->count =
        quest_kind_is(thing->kind, QUEST_ITEM) ? load_amount(io, "count") : kind->per_mark;
    /* An enemy's timer ran while it was hunting or about to strike. */
    thing->patience = enemy && load_amount(io, "timer") > 0 ? HARM_PATIENCE : 0;
    if (fields_enum(io, "notice", 0, notice_name, NOTICE_SEEN + 1) == NOTICE_SEEN)
        thing->news_after = enemy ? game->world.tally.turns + MEMORY_FORGETTING : INT32_MAX;
    if (thing->kind == QUEST_GOAL && !game->authored)
        thing->sign = quest_sign_at(game->seed, game->depth, 0);
}

static void load_hero(fields *io, quest *game, int index)
{
    quest_hero *hero = &game->world.heroes[index];
    hero->full_health = load_amount(io, "full health");
    for (size_t kind = 0; kind < QUEST_KINDS; kind++)
        if (quest_kind_is((quest_kind)kind, QUEST_ITEM) && fields_has(io, kind_name(kind)))
            hero->pack[kind] = load_amount(io, kind_name(kind));
    hero->killer = load_kind(io, "killer");
    hero->tips = 1;
    if (!offer_shrine(&game->world, index))
        return;
    shrine *puzzle = &game->puzzles[index];
    fields_shrine(io, "puzzle", puzzle);
    /* Its reward was not yet claimed, and now comes with the last move. */
    if (shrine_solved(puzzle))
        shrine_undo(puzzle);
}

static int32_t load_coordinate(fields *io, const char *name, int32_t side)
{
    return (int32_t)fields_int(io, name, 0, 0, side * SPOTS - 1) / SPOTS;
}

static void load_friend(fields *io, quest *game, quest_friend *one)
{
    /* Those who were running when the hero left were counted as rescued. */
    static const quest_fate fates[][OLD_FATES] = {{QUEST_CAPTIVE, QUEST_FOLLOWING, QUEST_HOME},
                                                  {QUEST_GONE, QUEST_HOME, QUEST_HOME}};
    const meiro_maze *maze = game->world.maze;
    const bool left = game->status == QUEST_CLEARED || game->status == QUEST_WON;
    one->fate = fates[left][fields_enum(io, "fate", 0, old_fate_name, OLD_FATES)];
    one->cell = meiro_maze_cell(maze, (meiro_point){load_coordinate(io, "x", maze->size.x),
                                                    load_coordinate(io, "y", maze->size.y),
                                                    load_coordinate(io, "z", maze->size.z)});
    if (one->fate == QUEST_CAPTIVE)
        game->world.cage = one->cell;
}

/* Kills were one number. They were nearly all of goblins, by the hero's own weapon. */
static void load_tally(fields *io, quest_world *world)
{
    quest_tally *tally = &world->tally;
    const bool shoots = quest_kind_is(world->things[0].kind, QUEST_SHOOTS);
    tally->kills[QUEST_GOBLIN] = tally->kills_by[shoots ? CAUSE_MISSILE : CAUSE_BLOW] =
        (int)fields_int(io, "kills", 0, 0, QUEST_MAX_TALLY);
    tally->lost =
        meiro_max(0, tally->captives - tally->rescued - world_count_friends(world, QUEST_CAPTIVE) -
                         world_count_friends(world, QUEST_FOLLOWING));
}

void quest_upgrade_from_1(fields *io, quest *game)
{
    quest_world *world = &game->world;
    world->cage = MEIRO_NO_CELL;
    world->extra_damage = quest_extra_damage(game);
    for (int i = 0; i < world->thing_count; i++) {
        fields_enter(io, "thing", (size_t)i);
        load_thing(io, game, &world->things[i]);
        fields_leave(io);
    }
    world_compact(world);
    for (int i = 0; i < world->hero_count; i++) {
        fields_enter(io, "hero", (size_t)i);
        load_hero(io, game, i);
        fields_leave(io);
    }
    for (int i = 0; i < world->friend_count; i++) {
        fields_enter(io, "friend", (size_t)i);
        load_friend(io, game, &world->friends[i]);
        fields_leave(io);
    }
    load_tally(io, world);
    if (!fields_ok(io) || !fields_check(io, "things", quest_restore(game)))
        return;
    /* Nothing falls until the first command, so that the player finds all as it was left. */
    creatures_choose(&(quest_turn){world, NULL, QUEST_NOBODY});
    memory_recall_seen_cells(game);
}
