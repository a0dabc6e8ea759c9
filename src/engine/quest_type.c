/* All that the engine knows of the quest's own verbs, events and kinds is in this file. */
#include "engine/quest_type.h"

#include "core/bounds.h"
#include "game/quest/explore.h"
#include "store/quest_schema.h"
#include "view/quest/messages.h"
#include "view/quest/summary.h"
#include "view/quest/surroundings.h"

#include <inttypes.h>
#include <string.h>

/* The `generator` in the score of a quest that is not authored. */
static const char generated[] = "regions";

static void describe(fields *io, void *state)
{
    game_state_describe(io, state, &quest_type);
}

static bool start(game_state *state, const game_setup *setup, game_events *events,
                  const meiro_progress *progress, meiro_error *error)
{
    (void)progress;
    const bool started =
        quest_start(&state->quest, &(quest_setup){setup->seed, {setup->hero}, setup->rank},
                    setup->maze, &events->quest, error);
    events->count = events->quest.count;
    return started && known_map_check(&state->quest.known, 0, error);
}

static bool apply(game_state *state, int player, const game_command *order, game_events *events,
                  const meiro_progress *progress, meiro_error *error)
{
    (void)progress;
    const uint32_t dropped = state->quest.known.dropped;
    quest_command own = order->quest;
    own.hero = player;
    const bool done = quest_do(&state->quest, own, &events->quest, error);
    events->count = events->quest.count;
    return done && known_map_check(&state->quest.known, dropped, error);
}

static void events_for(const game_events *all, int player, game_events *own)
{
    quest_events_for(&all->quest, player, &own->quest);
    own->count = own->quest.count;
}

/* The player after the last hero can give QUEST_JOIN, and has no view until then. */
static int players(const game_state *state)
{
    return meiro_min(state->quest.world.hero_count + 1, QUEST_MAX_HEROES);
}

static game_status status(const game_state *state)
{
    if (state->quest.status == QUEST_WON)
        return GAME_WON;
    return state->quest.status == QUEST_LOST ? GAME_LOST : GAME_PLAYING;
}

static void fill_view(const game_state *state, int player, game_view *view)
{
    quest_observe(&state->quest, player, &view->quest);
    view->maze = view->quest.world.maze;
    view->known = view->quest.known;
    view->player = quest_view_self(&view->quest)->at;
    view->steps = (uint32_t)view->quest.world.tally.steps;
}

static const char *first_hero(const quest *game)
{
    return quest_templates[game->world.things[0].kind].name;
}

static void fill_label(const game_state *state, save_label *label)
{
    const quest *game = &state->quest;
    phrase title = {""}, progress = {""};
    if (game->world.rank != RANK_FIRST)
        phrase_add(&title, "rank %d ", (int)game->world.rank);
    const char *who = game->world.hero_count > 1 ? "party" : first_hero(game);
    if (game->authored) {
        phrase_add(&title, "%s in %s", who, game->world.maze->title);
    } else {
        phrase_add(&title, "%s quest %" PRIu64, who, game->seed);
        phrase_add(&progress, "maze %d, ", game->depth + 1);
    }
    phrase_add(&progress, "%d rescued", game->world.tally.rescued);
    snprintf(label->title, sizeof label->title, "%.*s", (int)sizeof label->title - 1, title.text);
    snprintf(label->progress, sizeof label->progress, "%.30s", progress.text);
}

static bool fill_score(const game_state *state, score *result)
{
    quest_view view;
    quest_observe(&state->quest, 0, &view);
    const quest_world *world = &view.world;
    *result = (score){.steps = (uint32_t)world->tally.steps,
                      .shortest = SCORE_NO_ROUTE,
                      .points = (uint32_t)world->tally.rescued,
                      .cleared = (uint32_t)view.depth + (view.status == QUEST_WON),
                      .rules = QUEST_RULES,
                      .rank = world->rank,
                      .size = world->maze->size,
                      .seeded = true,
                      .seed = view.seed};
    snprintf(result->generator, sizeof result->generator, "%s", view.authored ? "" : generated);
    snprintf(result->outcome, sizeof result->outcome, "%.44s, %d rescued", summary_fate(&view).text,
             world->tally.rescued);
    return true;
}

quest_rank quest_type_open_rank(const scores *all)
{
    uint32_t open = RANK_FIRST;
    for (size_t i = 0; i < all->count; i++) {
        const score *result = &all->results[i];
        if (strcmp(result->kind, quest_schema.name) == 0 && result->rules == QUEST_RULES &&
            strcmp(result->generator, generated) == 0 && strncmp(result->outcome, "won,", 4) == 0 &&
            result->points >= QUEST_FRIENDS_PER_RANK && result->rank >= open)
            open = result->rank < QUEST_RANKS - 1 ? result->rank + 1 : QUEST_RANKS - 1;
    }
    return (quest_rank)open;
}

static game_ending ending(const game_state *state, uint64_t play_ms)
{
    quest_view view;
    quest_observe(&state->quest, 0, &view);
    const bool lost = view.status == QUEST_LOST;
    const int next = (int)view.world.rank + 1;
    game_ending end = {
        lost ? (phrase){"You died"} : (phrase){"You reached the goal"}, summary_ending(&view),
        phrase_of("%s   Time: %s", summary_numbers(&view).text, words_duration(play_ms).text)};
    if (lost || view.authored || view.world.hero_count > 1)
        return end;
    if (next == QUEST_RANKS)
        phrase_add(&end.text, "\nThere is no higher rank.");
    else if (view.world.tally.rescued < QUEST_FRIENDS_PER_RANK)
        phrase_add(&end.text,
                   "\nToo many friends were left behind. Rescue %d to open the next rank.",
                   QUEST_FRIENDS_PER_RANK);
    else
        phrase_add(&end.text, "\nRank %d is open. %s", next, quest_rank_rule((quest_rank)next));
    return end;
}

static void write_arguments(const game_state *state, FILE *out)
{
    fprintf(out, " --hero %s --seed %" PRIu64, first_hero(&state->quest), state->quest.seed);
    if (state->quest.world.rank != RANK_FIRST)
        fprintf(out, " --rank %d", (int)state->quest.world.rank);
    if (state->quest.authored)
        source_write(&state->from, out);
}

static bool command_for(const game_view *view, action what, game_command *order)
{
    static const struct {
        action what;
        quest_verb verb;
    } verbs[] = {{ACTION_WAIT, QUEST_WAIT},   {ACTION_SHOOT, QUEST_SHOOT},
                 {ACTION_DRINK, QUEST_DRINK}, {ACTION_PICK, QUEST_DIG},
                 {ACTION_DROP, QUEST_DROP},   {ACTION_TIP, QUEST_TIP}};
    (void)view;
    for (size_t i = 0; i < sizeof verbs / sizeof verbs[0]; i++) {
        if (verbs[i].what == what) {
            *order = (game_command){.quest = {.verb = verbs[i].verb}};
            return true;
        }
    }
    return false;
}

static bool command_due(const game_view *view, game_command *order)
{
    *order = (game_command){.quest = {.verb = QUEST_NEXT}};
    return view->quest.status == QUEST_CLEARED;
}

static const char *event_name(const game_events *events, int index)
{
    return quest_happening_name(events->quest.list[index].what);
}

static phrase event_text(const game_view *view, const game_events *events, int index)
{
    return messages_event(&view->quest, view->player, &events->quest.list[index]);
}

static game_command step(meiro_dir dir, const settings *chosen)
{
    (void)chosen;
    return (game_command){.quest = {.verb = QUEST_STEP, .dir = dir}};
}

static game_command face(meiro_orientation orientation)
{
    return (game_command){.quest = {.verb = QUEST_FACE, .orientation = orientation}};
}

static bool avoid(const void *view, meiro_cell cell)
{
    return quest_view_obstacle(&((const game_view *)view)->quest, cell, NULL) != OBSTACLE_NONE;
}

static bool explore(const game_view *view, travel_route *route, meiro_cell *blocked)
{
    return quest_explore(&view->quest, route, blocked);
}

static phrase obstacle(const game_view *view, meiro_cell blocked)
{
    return surroundings_obstacle(&view->quest, blocked);
}

static bool interrupts(const game_view *view, const game_events *events)
{
    return quest_stops_auto_move(&view->quest, &events->quest);
}

static bool in_danger(const game_view *view)
{
    return quest_view_in_danger(&view->quest);
}

static bool leaves_maze(const game_view *view, meiro_dir dir)
{
    const meiro_cell here = view->player.cell;
    return meiro_maze_is_open(view->maze, here, dir) &&
           meiro_maze_mark(view->maze, meiro_maze_step(view->maze, here, dir)) == MEIRO_GOAL &&
           view->quest.sealed_by == QUEST_NOTHING;
}

static meiro_cell follower(const game_view *view)
{
    const quest_world *world = &view->quest.world;
    for (int i = 0; i < world->friend_count; i++)
        if (world->friends[i].fate == QUEST_FOLLOWING)
            return world->friends[i].cell;
    return MEIRO_NO_CELL;
}

static const maze_rules rules = {.step = step,
                                 .face = face,
                                 .avoid = avoid,
                                 .explore = explore,
                                 .obstacle = obstacle,
                                 .interrupts = interrupts,
                                 .in_danger = in_danger,
                                 .leaves_maze = leaves_maze,
                                 .follower = follower};

const game_type quest_type = {.name = "quest",
                              .keys = ON_QUEST,
                              .in_maze = &rules,
                              .schema = &quest_schema,
                              .describe = describe,
                              .start = start,
                              .apply = apply,
                              .events_for = events_for,
                              .players = players,
                              .status = status,
                              .view = fill_view,
                              .label = fill_label,
                              .score = fill_score,
                              .ending = ending,
                              .arguments = write_arguments,
                              .command_for = command_for,
                              .command_due = command_due,
                              .event_name = event_name,
                              .event_text = event_text};
