/* What a table sends of a quest, and when the party goes on to the next maze. */
#include "engine/party_type.h"
#include "table/kinds.h"

static const command_field command[] = {COMMAND_FIELD(quest.verb, QUEST_VERBS - 1),
                                        COMMAND_FIELD(quest.dir, MEIRO_DOWN),
                                        COMMAND_FIELD(quest.orientation.facing, MEIRO_DOWN),
                                        COMMAND_FIELD(quest.orientation.top, MEIRO_DOWN),
                                        COMMAND_FIELD(quest.choice, QUEST_OFFERS - 1),
                                        COMMAND_FIELD(quest.move.from, DIAMOND_SLOTS - 1),
                                        COMMAND_FIELD(quest.move.to, DIAMOND_SLOTS - 1),
                                        {0}};

#define MOVE(member) FRAME_FIRST(view.quest.puzzle.made, view.quest.puzzle.moves, .member)

/* A replay leaves these out, since only a player needs them. */
static const replay_field sent[] = {
    {"offers", FRAME_ONE(view.quest.offer_count), REPLAY_NUMBERS(0, QUEST_OFFERS)},
    {"offer", FRAME_EACH(view.quest.offers, ), REPLAY_NUMBERS(0, QUEST_RELICS - 1)},
    {"puzzle.from", MOVE(from), FRAME_POINTS},
    {"puzzle.to", MOVE(to), FRAME_POINTS},
};

static bool allows(const game_command *order)
{
    return !quest_verb_is_seating(order->quest.verb);
}

static int due(const game_view *view, unsigned away, game_command *order)
{
    (void)away;
    return view->type->command_due(view, order) ? 0 : NOTHING_DUE;
}

/* The screen takes a puzzle's moves back to find their trails, so only legal ones are kept. */
static void complete(replay_frame *frame)
{
    replay_quest.complete(frame);
    shrine *puzzle = &frame->view.quest.puzzle;
    const shrine told = *puzzle;
    for (int i = 0; i < told.made; i++)
        if (!told.moves[i].from || !told.moves[i].to)
            puzzle->made = 0;
    const int made = puzzle->made;
    shrine_retry(puzzle);
    while (puzzle->made < made && shrine_play(puzzle, told.moves[puzzle->made]))
        continue;
}

const table_kind table_quest = {.name = "quest",
                                .type = party_type,
                                .least = 1,
                                .most = QUEST_MAX_HEROES,
                                .joins_late = true,
                                .command = command,
                                .allows = allows,
                                .due = due,
                                .recorded = &replay_quest,
                                .fields = sent,
                                .field_count = sizeof sent / sizeof *sent,
                                .complete = complete};
