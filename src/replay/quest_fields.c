/*
 * What a replay holds of a quest: a row for each field of quest_view and quest_events that is
 * shown. A row's name never changes its meaning. Its range is all that the drawing must cope with.
 */
#include "engine/quest_type.h"
#include "replay/games.h"

static const char *kind_name(size_t kind)
{
    return quest_templates[kind].name;
}

#define VIEW(member) FRAME_ONE(view.quest.member)
#define THING(member) FRAME_FIRST(view.quest.thing_count, view.quest.things, .member)
#define FRIEND(member) FRAME_FIRST(view.quest.friend_count, view.quest.friends, .member)
#define THREAT(member) FRAME_FIRST(view.quest.threat_count, view.quest.threats, .member)
#define EVENT(member) FRAME_FIRST(events.quest.count, events.quest.list, .member)
#define MOVE(member) FRAME_FIRST(events.quest.move_count, events.quest.moves, .member)

#define KIND REPLAY_WORDS(kind_name, QUEST_KINDS, QUEST_NOTHING)
#define PATTERN REPLAY_WORDS(quest_pattern_name, QUEST_PATTERNS, QUEST_STOMP)
#define HERO REPLAY_NUMBERS(QUEST_NOBODY, QUEST_MAX_HEROES - 1)
#define AMOUNT REPLAY_NUMBERS(0, 9999)
#define TOTAL REPLAY_NUMBERS(0, INT32_MAX)
#define FLAG REPLAY_NUMBERS(0, 1)
#define FACES REPLAY_NUMBERS(0, MEIRO_ALL_FACES)
#define POSITION REPLAY_NUMBERS(0, (int64_t)QUEST_UNIT *QUEST_MAX_CELLS)
#define CELL REPLAY_CELLS(0)
#define CELL_OR_NONE REPLAY_CELLS(-1)

static const replay_field table[] = {
    {"seed", VIEW(seed), REPLAY_NUMBERS(INT64_MIN, INT64_MAX)},
    {"authored", VIEW(authored), FLAG},
    {"depth", VIEW(depth), AMOUNT},
    {"status", VIEW(status), REPLAY_WORDS(quest_status_name, QUEST_STATUSES, QUEST_PLAYING)},
    {"turns", VIEW(turns), TOTAL},
    {"kills", VIEW(kills), TOTAL},
    {"rescued", VIEW(rescued), AMOUNT},
    {"captives", VIEW(captives), AMOUNT},
    {"still_captive", VIEW(still_captive), AMOUNT},
    {"now_running", VIEW(now_running), AMOUNT},
    {"sealed_by", VIEW(sealed_by), KIND},

    {"hero", VIEW(hero), REPLAY_NUMBERS(0, QUEST_MAX_HEROES - 1)},
    {"kind", VIEW(kind), KIND},
    {"health", VIEW(health), AMOUNT},
    {"full_health", VIEW(full_health), REPLAY_NUMBERS(1, 9999)},
    {"pack", FRAME_EACH(view.quest.pack, ), .row_name = kind_name, AMOUNT},
    {"killer", VIEW(killer), KIND},
    {"heard", FRAME_EACH(view.quest.heard, ), .row_name = replay_dir_name, KIND},
    {"targets", VIEW(targets), FACES},
    {"friends_way", VIEW(friends_way), FACES},
    {"first_friend", VIEW(first_friend), CELL_OR_NONE},

    {"in_shrine", VIEW(in_shrine), FLAG},
    {"puzzle.board", FRAME_EACH(view.quest.puzzle.board.at, ), .row_name = replay_point_name,
     FRAME_SIDES},
    {"puzzle.marked", VIEW(puzzle.marked), FRAME_POINTS},
    {"puzzle.target", VIEW(puzzle.target), FRAME_POINTS},
    {"puzzle.limit", VIEW(puzzle.limit), REPLAY_NUMBERS(0, SHRINE_MAX_MOVES)},
    {"puzzle.made", VIEW(puzzle.made), REPLAY_NUMBERS(0, SHRINE_MAX_MOVES)},

    {"things", VIEW(thing_count), REPLAY_NUMBERS(0, QUEST_MAX_THINGS)},
    {"thing.kind", THING(kind), KIND},
    {"thing.hero", THING(hero), HERO},
    {"thing.cell", THING(cell), CELL},
    {"thing.health", THING(health), AMOUNT},
    {"thing.count", THING(count), AMOUNT},
    {"thing.on_map", THING(on_map), FLAG},

    {"friends", VIEW(friend_count), REPLAY_NUMBERS(0, QUEST_MAX_FRIENDS)},
    {"friend.number", FRIEND(number), REPLAY_NUMBERS(0, QUEST_MAX_FRIENDS - 1)},
    {"friend.fate", FRIEND(fate), REPLAY_WORDS(quest_fate_name, QUEST_FATES, QUEST_CAPTIVE)},
    {"friend.cell", FRIEND(cell), CELL},
    {"friend.x", FRIEND(position.x), POSITION},
    {"friend.y", FRIEND(position.y), POSITION},
    {"friend.z", FRIEND(position.z), POSITION},
    {"friend.on_map", FRIEND(on_map), FLAG},

    {"threats", VIEW(threat_count), REPLAY_NUMBERS(0, QUEST_MAX_THINGS)},
    {"threat.pattern", THREAT(pattern), PATTERN},
    {"threat.from", THREAT(from), CELL},
    {"threat.actions", THREAT(actions), REPLAY_NUMBERS(1, 99)},

    {"events", FRAME_ONE(events.quest.count), REPLAY_NUMBERS(0, QUEST_MAX_EVENTS)},
    {"event.what", EVENT(what),
     REPLAY_WORDS(quest_happening_name, QUEST_HAPPENINGS, REPLAY_UNKNOWN)},
    {"event.actor", EVENT(actor), HERO},
    {"event.target", EVENT(target), HERO},
    {"event.subject", EVENT(subject), KIND},
    {"event.object", EVENT(object), KIND},
    {"event.from", EVENT(from), CELL_OR_NONE},
    {"event.cell", EVENT(cell), CELL_OR_NONE},
    {"event.dir", EVENT(dir), FRAME_DIRS},
    {"event.amount", EVENT(amount), AMOUNT},
    {"event.pattern", EVENT(pattern), PATTERN},
    {"event.fatal", EVENT(fatal), FLAG},
    {"event.by_arrow", EVENT(by_arrow), FLAG},
    {"event.broke", EVENT(broke), FLAG},
    {"event.glimpsed", EVENT(glimpsed), FLAG},
    {"event.covered", EVENT(covered), FLAG},

    {"moves", FRAME_ONE(events.quest.move_count), REPLAY_NUMBERS(0, QUEST_MAX_THINGS)},
    {"move.hero", MOVE(hero), HERO},
    {"move.kind", MOVE(kind), KIND},
    {"move.from", MOVE(from), CELL},
    {"move.to", MOVE(to), CELL},
};

static bool capture(const game_view *view, const game_events *events, replay_frame *frame,
                    int *maze_number)
{
    *maze_number = view->quest.depth;
    frame->view.quest = view->quest;
    if (!view->quest.in_shrine)
        frame->view.quest.puzzle.board = diamond_empty_board();
    quest_events_for(&events->quest, view->quest.hero, &frame->events.quest);
    return true;
}

static void complete(replay_frame *frame)
{
    quest_view *view = &frame->view.quest;
    view->maze = frame->view.maze;
    view->known = frame->view.known;
    view->at = frame->view.player;
    view->steps = (int)frame->view.steps;
    view->thing_count =
        replay_drop(view->things, view->thing_count, sizeof *view->things, QUEST_NOTHING);
    quest_events *events = &frame->events.quest;
    frame->events.count = events->count =
        replay_drop(events->list, events->count, sizeof *events->list, REPLAY_UNKNOWN);
}

const replay_game replay_quest = {
    &quest_type,
    {"quest", sizeof(replay_frame), table, sizeof table / sizeof *table, QUEST_MAX_CELLS, false},
    capture,
    complete};
