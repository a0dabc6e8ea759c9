#include "engine/party_type.h"

#include "engine/quest_type.h"
#include "view/quest/summary.h"

_Static_assert((int)QUEST_MAX_HEROES == (int)MAX_SEATS, "each seat has a hero");

static void describe(fields *io, void *state)
{
    game_state_describe(io, state, party_type());
}

static bool change_seat(game_state *state, int player, seat_change change, quest_kind hero,
                        game_events *events, meiro_error *error)
{
    static const quest_verb verbs[] = {[SEAT_TAKEN] = QUEST_JOIN,
                                       [SEAT_AWAY] = QUEST_AWAY,
                                       [SEAT_BACK] = QUEST_JOIN,
                                       [SEAT_REMOVED] = QUEST_RETIRE};
    game_command order = {
        .quest = {.verb = verbs[change], .kind = hero == QUEST_NOTHING ? quest_hero_at(0) : hero}};
    snprintf(order.quest.name, sizeof order.quest.name, "%.*s", QUEST_NAME_SIZE - 1,
             seating_name(&state->table, player).text);
    return quest_type.apply(state, player, &order, events, NULL, error);
}

static int players(const game_state *state)
{
    return state->quest.world.hero_count;
}

static game_ending ending(const game_state *state, uint64_t play_ms)
{
    quest_view view;
    quest_observe(&state->quest, HOST_SEAT, &view);
    game_ending end = quest_type.ending(state, play_ms);
    end.title =
        phrase_of("The party %s", view.status == QUEST_WON ? "reached the goal" : "has fallen");
    end.text = summary_rescues(&view);
    return end;
}

const game_type *party_type(void)
{
    static save_schema schema;
    static game_type type;
    if (type.name)
        return &type;
    schema = *quest_type.schema;
    schema.name = "party";
    type = quest_type;
    type.schema = &schema;
    type.describe = describe;
    type.change_seat = change_seat;
    type.players = players;
    type.ending = ending;
    return &type;
}
