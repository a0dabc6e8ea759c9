#include "store/quest_schema.h"

#include "game/quest/clock.h"
#include "game/quest/quest.h"
#include "store/diamond_schema.h"
#include "store/fields_table.h"
#include "store/quest_upgrade.h"

static const char *kind_name(size_t kind)
{
    return quest_templates[kind].name;
}

static const char *relic_name(size_t relic)
{
    return quest_relics[relic].name;
}

/* Defines a function that gives the names of an enum in the form that fields_enum takes. */
#define NAMER(function, type, name_of)                                                             \
    static const char *function(size_t value)                                                      \
    {                                                                                              \
        return name_of((type)value);                                                               \
    }

NAMER(action_name, quest_action, quest_action_name)
NAMER(cause_name, quest_cause, quest_cause_name)
NAMER(dir_name, meiro_dir, meiro_dir_name)
NAMER(fate_name, quest_fate, quest_fate_name)
NAMER(presence_name, quest_presence, quest_presence_name)
NAMER(prize_name, quest_prize, quest_prize_name)
NAMER(region_name, quest_region, quest_region_name)
NAMER(status_name, quest_status, quest_status_name)

#define THING(member) FIELD_MEMBER(quest_thing, member)
#define FRIEND(member) FIELD_MEMBER(quest_friend, member)
#define TERRAIN(member) FIELD_MEMBER(quest_terrain, member)

enum { ALL_HEROES = (1 << QUEST_MAX_HEROES) - 1 };

/* quest_restore checks the cells against the maze, and the columns against each other. */
static const field_column thing_columns[] = {
    {"kind", THING(kind), QUEST_KINDS - 1, kind_name},
    {"region", THING(sign.region), QUEST_REGIONS - 1, region_name},
    {"prize", THING(sign.prize), QUEST_PRIZES - 1, prize_name},
    {"load", THING(load), QUEST_KINDS - 1, kind_name},
    {"passenger", THING(passenger), QUEST_MAX_FRIENDS - 1, NULL},
    {"count", THING(count), QUEST_MAX_AMOUNT, NULL},
    {"relic taken", THING(relic_taken), ALL_HEROES, NULL},
    {"puzzle solved", THING(puzzle_solved), ALL_HEROES, NULL},
    {"cell", THING(at.cell), QUEST_MAX_CELLS - 1, NULL},
    {"facing", THING(at.orientation.facing), MEIRO_DIRS - 1, dir_name},
    {"top", THING(at.orientation.top), MEIRO_DIRS - 1, dir_name},
    {"health", THING(health), QUEST_MAX_AMOUNT, NULL},
    {"action", THING(intent.action), QUEST_ACTIONS - 1, action_name},
    {"aim", THING(intent.dir), MEIRO_DIRS - 1, dir_name},
    {"turns", THING(intent.turns), QUEST_MAX_AMOUNT, NULL},
    {"damage", THING(intent.damage), QUEST_MAX_AMOUNT, NULL},
    {"patience", THING(patience), QUEST_MAX_AMOUNT, NULL},
    {"breathless", THING(breathless), QUEST_MAX_AMOUNT, NULL},
    {"news after", THING(news_after), INT32_MAX, NULL},
    {"sound after", THING(sound_after), INT32_MAX, NULL},
    {"heard", THING(heard), true, NULL},
    {"out of sight", THING(out_of_sight), true, NULL},
    {0}};

static const field_column friend_columns[] = {
    {"fate", FRIEND(fate), QUEST_FATES - 1, fate_name},
    {"cell", FRIEND(cell), QUEST_MAX_CELLS - 1, NULL},
    {"climbed", FRIEND(climbed), QUEST_MAX_AMOUNT, NULL},
    {"breathless", FRIEND(breathless), QUEST_MAX_AMOUNT, NULL},
    {0}};

static const field_column terrain_columns[] = {{"water", TERRAIN(water), true, NULL},
                                               {"cracked", TERRAIN(cracked), true, NULL},
                                               {"smoke", TERRAIN(smoke), UINT8_MAX, NULL},
                                               {"fire", TERRAIN(fire), UINT8_MAX, NULL},
                                               {0}};

#define CLOCK_COLUMN(type, hero)                                                                   \
    {                                                                                              \
        "ahead " #hero, FIELD_MEMBER(type, clock.ahead[hero]), CLOCK_CATCH_UP, NULL                \
    }
#define CLOCK_COLUMNS(type)                                                                        \
    CLOCK_COLUMN(type, 0), CLOCK_COLUMN(type, 1), CLOCK_COLUMN(type, 2), CLOCK_COLUMN(type, 3)

static const field_column thing_party_columns[] = {CLOCK_COLUMNS(quest_thing),
                                                   {"warned", THING(warned), ALL_HEROES, NULL},
                                                   {"untold", THING(untold), ALL_HEROES, NULL},
                                                   {"delayed", THING(delayed), true, NULL},
                                                   {0}};
static const field_column friend_party_columns[] = {CLOCK_COLUMNS(quest_friend), {0}};
static const field_column world_party_columns[] = {CLOCK_COLUMNS(quest_world), {0}};

static void describe_number(fields *io, const char *name, int *number, int least, int most)
{
    *number = (int)fields_int(io, name, *number, least, most);
}

/* Whether to describe a field that is left out while it is zero. */
static bool is_stored(fields *io, const char *name, bool nonzero)
{
    return fields_loading(io) ? fields_has(io, name) : nonzero;
}

/* A number for each value of an enum, under that value's name. */
static void describe_counts(fields *io, const char *name, int counts[], int most,
                            const char *(*name_of)(size_t), size_t count)
{
    fields_enter(io, name, 0);
    for (size_t i = 0; i < count; i++)
        if (is_stored(io, name_of(i), counts[i] != 0))
            describe_number(io, name_of(i), &counts[i], 0, most);
    fields_leave(io);
}

static void describe_tally(fields *io, quest_tally *tally)
{
    describe_number(io, "turns", &tally->turns, 0, QUEST_MAX_TALLY);
    describe_number(io, "steps", &tally->steps, 0, QUEST_MAX_TALLY);
    describe_number(io, "captives", &tally->captives, 0, QUEST_MAX_TALLY);
    describe_number(io, "rescued", &tally->rescued, 0, QUEST_MAX_TALLY);
    if (fields_version(io) < 2)
        return;
    describe_number(io, "lost", &tally->lost, 0, QUEST_MAX_TALLY);
    describe_number(io, "tips", &tally->tips, 0, QUEST_MAX_TALLY);
    describe_number(io, "wounds", &tally->wounds, 0, QUEST_MAX_TALLY);
    describe_counts(io, "kills of", tally->kills, QUEST_MAX_TALLY, kind_name, QUEST_KINDS);
    describe_counts(io, "kills by", tally->kills_by, QUEST_MAX_TALLY, cause_name, QUEST_CAUSES);
}

/* What every version has. False if there is no maze that the rest could be of. */
static bool describe_progress(fields *io, quest *game)
{
    quest_world *world = &game->world;
    game->seed = fields_bits(io, "seed", game->seed);
    game->authored = fields_bool(io, "authored", game->authored);
    game->status =
        (quest_status)fields_enum(io, "stage", game->status, status_name, QUEST_STATUSES);
    describe_number(io, "depth", &game->depth, 0, QUEST_MAZES - 1);
    fields_maze(io, "maze", &world->maze, NULL);
    fields_known_map(io, "known", &game->known, world->maze);
    describe_number(io, "heroes", &world->hero_count, 1, QUEST_MAX_HEROES);
    describe_number(io, "things", &world->thing_count, world->hero_count, QUEST_MAX_THINGS);
    describe_number(io, "friends", &world->friend_count, 0, QUEST_MAX_FRIENDS);
    return fields_ok(io) && fields_check(io, "maze", world->maze->cells <= QUEST_MAX_CELLS);
}

static void describe_hero(fields *io, quest_hero *hero, shrine *puzzle)
{
    describe_number(io, "full health", &hero->full_health, 1, QUEST_MAX_AMOUNT);
    describe_number(io, "tips", &hero->tips, 0, QUEST_MAX_TIPS);
    describe_number(io, "winded", &hero->winded, 0, QUEST_MAX_AMOUNT);
    describe_counts(io, "pack", hero->pack, QUEST_MAX_AMOUNT, kind_name, QUEST_KINDS);
    fields_enter(io, "relics", 0);
    for (size_t i = 0; i < QUEST_RELICS; i++)
        if (is_stored(io, relic_name(i), hero->relics[i]))
            hero->relics[i] = fields_bool(io, relic_name(i), hero->relics[i]);
    fields_leave(io);
    hero->killer = (quest_kind)fields_enum(io, "killer", hero->killer, kind_name, QUEST_KINDS);
    hero->death = (quest_cause)fields_enum(io, "death", hero->death, cause_name, QUEST_CAUSES);
    if (is_stored(io, "name", *hero->name))
        fields_text(io, "name", hero->name, sizeof hero->name);
    if (is_stored(io, "presence", hero->presence != HERO_ACTIVE))
        hero->presence = (quest_presence)fields_enum(io, "presence", hero->presence, presence_name,
                                                     QUEST_PRESENCES);
    if (is_stored(io, "missed", hero->missed > 0))
        describe_number(io, "missed", &hero->missed, 0, CLOCK_IDLE_TURNS);
    if (is_stored(io, "puzzle", puzzle->limit > 0))
        fields_shrine(io, "puzzle", puzzle);
}

/* The terrain comes first because it is large, and would be rewritten if it moved in the file. */
static void describe_world(fields *io, quest *game)
{
    quest_world *world = &game->world;
    quest_memory *memory = &game->memory;
    fields_table(io, "terrain", terrain_columns, world->terrain, sizeof *world->terrain,
                 world->maze->cells);
    fields_table(io, "remembered terrain", terrain_columns, memory->terrain,
                 sizeof *memory->terrain, world->maze->cells);
    game->place.region =
        (quest_region)fields_enum(io, "region", game->place.region, region_name, QUEST_REGIONS);
    game->place.prize =
        (quest_prize)fields_enum(io, "prize", game->place.prize, prize_name, QUEST_PRIZES);
    world->rank = (quest_rank)fields_int(io, "rank", world->rank, 0, QUEST_RANKS - 1);
    world->cage = (meiro_cell)fields_int(io, "cage", world->cage, 0, MEIRO_NO_CELL);
    fields_table(io, "friend", friend_columns, world->friends, sizeof *world->friends,
                 (size_t)world->friend_count);
    fields_table(io, "thing", thing_columns, world->things, sizeof *world->things,
                 (size_t)world->thing_count);
    describe_number(io, "remembered things", &memory->thing_count, 0,
                    QUEST_MAX_THINGS - QUEST_MAX_HEROES);
    fields_table(io, "remembered thing", thing_columns, memory->things, sizeof *memory->things,
                 (size_t)memory->thing_count);
    for (int i = 0; i < world->hero_count; i++) {
        fields_enter(io, "hero", (size_t)i);
        describe_hero(io, &world->heroes[i], &game->puzzles[i]);
        fields_leave(io);
    }
}

/* What stays all zeros while there is one hero. */
static void describe_party(fields *io, quest *game)
{
    quest_world *world = &game->world;
    fields_enter(io, "party", 0);
    fields_table(io, "world", world_party_columns, world, sizeof *world, 1);
    fields_table(io, "friend", friend_party_columns, world->friends, sizeof *world->friends,
                 (size_t)world->friend_count);
    fields_table(io, "thing", thing_party_columns, world->things, sizeof *world->things,
                 (size_t)world->thing_count);
    fields_table(io, "remembered thing", thing_party_columns, game->memory.things,
                 sizeof *world->things, (size_t)game->memory.thing_count);
    fields_leave(io);
}

static void describe(fields *io, void *state)
{
    quest *game = state;
    if (!describe_progress(io, game))
        return;
    if (fields_version(io) < 2) {
        describe_tally(io, &game->world.tally);
        quest_upgrade_from_1(io, game);
        return;
    }
    describe_world(io, game);
    if (game->world.hero_count > 1)
        describe_party(io, game);
    describe_tally(io, &game->world.tally);
    if (fields_loading(io) && fields_ok(io))
        fields_check(io, "things", quest_restore(game));
}

static void release(void *state)
{
    quest_free(state);
}

const save_schema quest_schema = {"quest", sizeof(quest), describe, release, .version = 2};
