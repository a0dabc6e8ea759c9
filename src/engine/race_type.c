#include "engine/race_type.h"

#include "engine/walk_type.h"
#include "store/race_schema.h"

_Static_assert((int)RACE_MAX_RUNNERS == (int)MAX_SEATS, "each seat has a runner");

const char *race_place_name(int place)
{
    static const char *const names[] = {"out", "", "1st", "2nd", "3rd", "4th"};
    return names[place - RACE_GAVE_UP];
}

static void describe(fields *io, void *state)
{
    game_state_describe(io, state, race_type());
}

static bool start(game_state *state, const game_setup *setup, game_events *events,
                  const meiro_progress *progress, meiro_error *error)
{
    (void)events;
    meiro_maze *maze = setup->maze ? setup->maze : meiro_carve(setup->recipe, progress, error);
    return maze && race_start(&state->race, maze, setup->recipe, progress, error);
}

static bool apply(game_state *state, int player, const game_command *order, game_events *events,
                  const meiro_progress *progress, meiro_error *error)
{
    (void)progress;
    const bool done = race_do(&state->race, player, order->walk, &events->walk, error);
    events->count = events->walk.count;
    return done;
}

static bool change_seat(game_state *state, int player, seat_change change, quest_kind hero,
                        game_events *events, meiro_error *error)
{
    (void)hero;
    events->walk.count = 0;
    if (change == SEAT_REMOVED)
        race_give_up(&state->race, player);
    return change != SEAT_TAKEN || race_join(&state->race, error);
}

static void events_for(const game_events *all, int player, game_events *own)
{
    own->walk = all->walk;
    own->count = own->walk.count = player == all->player ? all->count : 0;
}

static int players(const game_state *state)
{
    return state->race.count;
}

static game_status status(const game_state *state)
{
    return race_is_over(&state->race) ? GAME_WON : GAME_PLAYING;
}

static void fill_view(const game_state *state, int player, game_view *view)
{
    const walk *own = &state->race.runners[player].walk;
    view->maze = own->maze;
    view->known = &own->known;
    view->player = own->player;
    view->steps = own->steps;
    view->race = race_view_of(&state->race, player);
}

/*
 * The first runner's walk is where the plain game keeps its own, so the functions of walk_type
 * describe the host's part in a race.
 */
_Static_assert(offsetof(race, runners[0].walk) == 0, "state->walk is the first runner's");

static void fill_label(const game_state *state, save_label *label)
{
    walk_type.label(state, label);
    const save_label plain = *label;
    snprintf(label->title, sizeof label->title, "Race in %.110s", plain.title);
}

static bool fill_score(const game_state *state, score *result)
{
    const int place = state->race.runners[HOST_SEAT].place;
    walk_type.score(state, result);
    snprintf(result->outcome, sizeof result->outcome, "%s of %d", race_place_name(place),
             state->race.count);
    return place != RACE_GAVE_UP;
}

static void add_places(phrase *text, const game_state *state, int place)
{
    for (int i = 0; i < state->race.count; i++) {
        const race_runner *runner = &state->race.runners[i];
        if (runner->place == place)
            phrase_add(text, "%s: %.20s, %s\n", race_place_name(place),
                       seating_name(&state->table, i).text,
                       words_count(runner->walk.steps, "step").text);
    }
}

static game_ending ending(const game_state *state, uint64_t play_ms)
{
    game_ending end = {.title = {"Nobody finished"}};
    for (int i = 0; i < state->race.count; i++)
        if (state->race.runners[i].place == 1)
            snprintf(end.title.text, sizeof end.title.text, "%s wins the race",
                     seating_name(&state->table, i).text);
    for (int place = 1; place <= state->race.count; place++)
        add_places(&end.text, state, place);
    add_places(&end.text, state, RACE_GAVE_UP);
    phrase_add(&end.text, "The shortest route is %s. The race took %s.",
               words_count(state->walk.shortest, "step").text, words_duration(play_ms).text);
    return end;
}

static game_command step(meiro_dir dir, const settings *chosen)
{
    (void)chosen;
    return (game_command){.walk = {.verb = WALK_STEP, .dir = dir}};
}

const game_type *race_type(void)
{
    static maze_rules rules;
    static game_type type;
    if (type.name)
        return &type;
    rules = *walk_type.in_maze;
    rules.step = step;
    rules.allows_aids = false;
    type = walk_type;
    type.name = "race";
    type.in_maze = &rules;
    type.schema = &race_schema;
    type.describe = describe;
    type.start = start;
    type.apply = apply;
    type.change_seat = change_seat;
    type.events_for = events_for;
    type.players = players;
    type.status = status;
    type.view = fill_view;
    type.label = fill_label;
    type.score = fill_score;
    type.ending = ending;
    return &type;
}
