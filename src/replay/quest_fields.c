/*
 * What a replay holds of a quest: a row for each field of quest_view and quest_events that is
 * shown. A row's name never changes its meaning. Its range is all that the drawing must cope with.
 */
#include "core/bounds.h"
#include "engine/quest_type.h"
#include "replay/games.h"

#include <string.h>

/* Defines a replay_namer. */
#define NAMER(namer, name)                                                                         \
    static const char *namer(size_t value)                                                         \
    {                                                                                              \
        return name;                                                                               \
    }

NAMER(kind_name, quest_templates[value].name)
NAMER(relic_name, quest_relics[value].name)
NAMER(status_name, quest_status_name((quest_status)value))
NAMER(fate_name, quest_fate_name((quest_fate)value))
NAMER(action_name, quest_action_name((quest_action)value))
NAMER(cause_name, quest_cause_name((quest_cause)value))
NAMER(refusal_name, quest_refusal_name((quest_refusal)value))
NAMER(happening_name, quest_happening_name((quest_happening)value))
NAMER(presence_name, quest_presence_name((quest_presence)value))
NAMER(region_name, quest_region_name((quest_region)value))
NAMER(prize_name, quest_prize_name((quest_prize)value))

#define VIEW(member) FRAME_ONE(view.quest.member)
#define WORLD(member) FRAME_ONE(view.quest.world.member)
#define THING(member) FRAME_FIRST(view.quest.world.thing_count, view.quest.world.things, .member)
#define FRIEND(member) FRAME_FIRST(view.quest.world.friend_count, view.quest.world.friends, .member)
#define NAME(hero) FRAME_EACH(view.quest.world.heroes[hero].name, ), REPLAY_NUMBERS(0, '~')
#define TERRAIN(member) FRAME_FIRST(cells, view.quest.world.terrain, .member)
#define THREAT(member) FRAME_FIRST(view.quest.threats.count, view.quest.threats.items, .member)
#define EVENT(member) FRAME_FIRST(events.quest.count, events.quest.list, .member)

#define KIND REPLAY_WORDS(kind_name, QUEST_KINDS, QUEST_NOTHING)
#define DEED REPLAY_WORDS(action_name, QUEST_ACTIONS, INTENT_NONE)
#define CAUSE REPLAY_WORDS(cause_name, QUEST_CAUSES, CAUSE_BLOW)
#define REGION REPLAY_WORDS(region_name, QUEST_REGIONS, REGION_NONE)
#define PRIZE REPLAY_WORDS(prize_name, QUEST_PRIZES, PRIZE_NONE)
#define HERO REPLAY_NUMBERS(QUEST_NOBODY, QUEST_MAX_HEROES - 1)
#define AMOUNT REPLAY_NUMBERS(0, 9999)
#define TOTAL REPLAY_NUMBERS(0, QUEST_MAX_TALLY)
#define FLAG REPLAY_NUMBERS(0, 1)
#define BYTE REPLAY_NUMBERS(0, UINT8_MAX)
#define CELL REPLAY_CELLS(0)

static const replay_field table[] = {
    {"seed", VIEW(seed), REPLAY_NUMBERS(INT64_MIN, INT64_MAX)},
    {"authored", VIEW(authored), FLAG},
    {"depth", VIEW(depth), AMOUNT},
    {"region", VIEW(place.region), REGION},
    {"prize", VIEW(place.prize), PRIZE},
    {"status", VIEW(status), REPLAY_WORDS(status_name, QUEST_STATUSES, QUEST_PLAYING)},
    {"rank", WORLD(rank), REPLAY_NUMBERS(0, QUEST_RANKS - 1)},
    {"extra_damage", WORLD(extra_damage), BYTE},
    {"turns", WORLD(tally.turns), TOTAL},
    {"rescued", WORLD(tally.rescued), AMOUNT},
    {"captives", WORLD(tally.captives), AMOUNT},
    {"lost", WORLD(tally.lost), AMOUNT},
    {"fates", FRAME_EACH(view.quest.friends, ), .row_name = fate_name, AMOUNT},
    {"friends_near", VIEW(friends_near), AMOUNT},
    {"sealed_by", VIEW(sealed_by), KIND},
    {"heard", FRAME_EACH(view.quest.heard, ), .row_name = replay_dir_name, KIND},
    {"hunted", VIEW(hunted), FLAG},

    {"hero", VIEW(hero), REPLAY_NUMBERS(0, QUEST_MAX_HEROES - 1)},
    {"heroes", WORLD(hero_count), REPLAY_NUMBERS(1, QUEST_MAX_HEROES)},
    {"hero.full_health",
     FRAME_FIRST(view.quest.world.hero_count, view.quest.world.heroes, .full_health),
     REPLAY_NUMBERS(1, 9999)},
    {"hero.presence", FRAME_FIRST(view.quest.world.hero_count, view.quest.world.heroes, .presence),
     REPLAY_WORDS(presence_name, QUEST_PRESENCES, HERO_ACTIVE)},
    {"name.0", NAME(0)},
    {"name.1", NAME(1)},
    {"name.2", NAME(2)},
    {"name.3", NAME(3)},
    {"pack", FRAME_EACH(own.pack, ), .row_name = kind_name, AMOUNT},
    {"relics", FRAME_EACH(own.relics, ), .row_name = relic_name, FLAG},
    {"tips", FRAME_ONE(own.tips), AMOUNT},
    {"winded", FRAME_ONE(own.winded), AMOUNT},
    {"killer", FRAME_ONE(own.killer), KIND},
    {"death", FRAME_ONE(own.death), CAUSE},

    {"in_shrine", VIEW(in_shrine), FLAG},
    {"puzzle.board", FRAME_EACH(view.quest.puzzle.board.at, ), .row_name = replay_point_name,
     FRAME_SIDES},
    {"puzzle.marked", VIEW(puzzle.marked), FRAME_POINTS},
    {"puzzle.target", VIEW(puzzle.target), FRAME_POINTS},
    {"puzzle.limit", VIEW(puzzle.limit), REPLAY_NUMBERS(0, SHRINE_MAX_MOVES)},
    {"puzzle.made", VIEW(puzzle.made), REPLAY_NUMBERS(0, SHRINE_MAX_MOVES)},

    {"things", WORLD(thing_count), REPLAY_NUMBERS(0, QUEST_MAX_THINGS)},
    {"thing.kind", THING(kind), KIND},
    {"thing.cell", THING(at.cell), CELL},
    {"thing.from", THING(from), CELL},
    {"thing.health", THING(health), AMOUNT},
    {"thing.count", THING(count), AMOUNT},
    {"thing.action", THING(intent.action), DEED},
    {"thing.dir", THING(intent.dir), FRAME_DIRS},
    {"thing.turns", THING(intent.turns), BYTE},
    {"thing.damage", THING(intent.damage), AMOUNT},
    {"thing.breathless", THING(breathless), AMOUNT},
    {"thing.load", THING(load), KIND},
    {"thing.passenger", THING(passenger), REPLAY_NUMBERS(0, QUEST_MAX_FRIENDS - 1)},
    {"thing.out_of_sight", THING(out_of_sight), FLAG},
    {"thing.relic_taken", THING(relic_taken), FLAG},
    {"thing.puzzle_solved", THING(puzzle_solved), FLAG},
    {"thing.region", THING(sign.region), REGION},
    {"thing.prize", THING(sign.prize), PRIZE},

    {"friends", WORLD(friend_count), REPLAY_NUMBERS(0, QUEST_MAX_FRIENDS)},
    {"friend.fate", FRIEND(fate), REPLAY_WORDS(fate_name, QUEST_FATES, QUEST_GONE)},
    {"friend.cell", FRIEND(cell), CELL},
    {"friend.from", FRIEND(from), CELL},
    {"friend.climbed", FRIEND(climbed), BYTE},

    {"cells", FRAME_ONE(cells), REPLAY_NUMBERS(0, QUEST_MAX_CELLS)},
    {"cell.water", TERRAIN(water), FLAG},
    {"cell.cracked", TERRAIN(cracked), FLAG},
    {"cell.smoke", TERRAIN(smoke), BYTE},
    {"cell.fire", TERRAIN(fire), BYTE},

    {"threats", VIEW(threats.count), REPLAY_NUMBERS(0, QUEST_MAX_THREATS)},
    {"threat.cell", THREAT(cell), CELL},
    {"threat.attacker", THREAT(attacker), KIND},
    {"threat.action", THREAT(action), DEED},
    {"threat.turns", THREAT(turns), REPLAY_NUMBERS(0, 99)},
    {"threat.damage", THREAT(damage), AMOUNT},

    {"events", FRAME_ONE(events.quest.count), REPLAY_NUMBERS(0, QUEST_MAX_EVENTS)},
    {"event.what", EVENT(what), REPLAY_WORDS(happening_name, QUEST_HAPPENINGS, REPLAY_UNKNOWN)},
    {"event.actor", EVENT(actor), HERO},
    {"event.target", EVENT(target), HERO},
    {"event.subject", EVENT(subject), KIND},
    {"event.object", EVENT(object), KIND},
    {"event.from", EVENT(from), CELL},
    {"event.cell", EVENT(cell), CELL},
    {"event.dir", EVENT(dir), FRAME_DIRS},
    {"event.amount", EVENT(amount), AMOUNT},
    {"event.cause", EVENT(cause), CAUSE},
    {"event.action", EVENT(action), DEED},
    {"event.refusal", EVENT(refusal), REPLAY_WORDS(refusal_name, QUEST_REFUSALS, REFUSED_WALL)},
    {"event.item", EVENT(item), KIND},
    {"event.relic", EVENT(relic), REPLAY_WORDS(relic_name, QUEST_RELICS, RELIC_GRAPPLE)},
    {"event.region", EVENT(sign.region), REGION},
    {"event.prize", EVENT(sign.prize), PRIZE},
};

static bool capture(const game_view *view, const game_events *events, replay_frame *frame,
                    int *maze_number)
{
    *maze_number = view->quest.depth;
    memcpy(&frame->view.quest, &view->quest, offsetof(quest_view, world));
    world_copy(&frame->view.quest.world, &view->quest.world);
    frame->own = *quest_view_hero(&view->quest);
    frame->cells = (int)view->maze->cells;
    if (view->quest.puzzle.limit == 0)
        frame->view.quest.puzzle.board = diamond_empty_board();
    quest_events_for(&events->quest, view->quest.hero, &frame->events.quest);
    return true;
}

/* Whatever the recording holds, the heroes come first among the things, and only there, and
 * what is carried is an item or a friend. */
static void complete_things(quest_view *view)
{
    quest_world *world = &view->world;
    view->hero = meiro_min(view->hero, world->hero_count - 1);
    for (int i = 0; i < meiro_max(world->thing_count, world->hero_count); i++) {
        quest_thing *thing = &world->things[i];
        thing->at.orientation = (meiro_orientation){MEIRO_NORTH, MEIRO_UP};
        if (thing->load != QUEST_FRIEND && !quest_kind_is(thing->load, QUEST_ITEM))
            thing->load = QUEST_NOTHING;
        if (quest_kind_is(thing->kind, QUEST_HERO) != (i < world->hero_count))
            thing->kind = i < world->hero_count ? quest_hero_at(0) : QUEST_NOTHING;
    }
    world->thing_count =
        replay_drop(world->things, meiro_max(world->thing_count, world->hero_count),
                    sizeof *world->things, QUEST_NOTHING);
}

static void complete(replay_frame *frame)
{
    quest_view *view = &frame->view.quest;
    quest_world *world = &view->world;
    complete_things(view);
    view->known = frame->view.known;
    world->maze = frame->maze;
    world->cage = MEIRO_NO_CELL;
    world->tally.steps = (int)frame->view.steps;
    world->things[view->hero].at = frame->view.player;
    for (int hero = 0; hero < world->hero_count; hero++)
        world_name_hero(world, hero, world->heroes[hero].name);
    quest_hero *own = &world->heroes[view->hero];
    frame->own.full_health = own->full_health;
    frame->own.presence = own->presence;
    memcpy(frame->own.name, own->name, sizeof own->name);
    *own = frame->own;
    quest_events *events = &frame->events.quest;
    frame->events.count = events->count =
        replay_drop(events->list, events->count, sizeof *events->list, REPLAY_UNKNOWN);
}

const replay_game replay_quest = {
    &quest_type,
    {"quest", sizeof(replay_frame), table, sizeof table / sizeof *table, QUEST_MAX_CELLS, false},
    capture,
    complete};
