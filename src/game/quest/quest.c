#include "game/quest/quest.h"

#include "core/solve.h"
#include "game/quest/actions.h"
#include "game/quest/arrival.h"
#include "game/quest/enemies.h"
#include "game/quest/friends.h"
#include "game/quest/layout.h"
#include "game/quest/senses.h"
#include "game/quest/witness.h"

#include <string.h>

bool quest_check_world(meiro_maze *world, meiro_error *error)
{
    if (world->cells > QUEST_MAX_CELLS)
        return meiro_fail(error, 0, "the maze is too large for a quest: the limit is %d cells",
                          QUEST_MAX_CELLS);
    if (!meiro_place_ends(world, NULL, error))
        return false;
    int things = 0, pens = 0;
    for (size_t i = 0; i < world->mark_count; i++) {
        const quest_kind kind = quest_kind_marked(world->marks[i].symbol);
        pens += kind == QUEST_FRIEND;
        things += kind != QUEST_FRIEND && kind != QUEST_NOTHING && !quest_kind_is(kind, QUEST_HERO);
    }
    const quest_template *friend = &quest_templates[QUEST_FRIEND];
    if (pens > QUEST_MAX_FRIENDS / friend->bundle)
        return meiro_fail(error, 0, "too many friends for a quest: the limit is %d %c marks",
                          QUEST_MAX_FRIENDS / friend->bundle, friend->mark);
    if (things > QUEST_MAX_MARKS)
        return meiro_fail(error, 0, "too many things for a quest: the limit is %d marks",
                          QUEST_MAX_MARKS);
    return true;
}

static bool add_heroes(quest *game, const quest_setup *setup, meiro_error *error)
{
    for (int i = 0; i < QUEST_MAX_HEROES && setup->heroes[i] != QUEST_NOTHING; i++) {
        const quest_kind kind = setup->heroes[i];
        if ((unsigned)kind >= QUEST_KINDS || !quest_kind_is(kind, QUEST_HERO))
            return meiro_fail(error, 0, "only a hero can go on a quest");
        const quest_template *template = &quest_templates[kind];
        game->things[i] = (quest_thing){.kind = kind, .health = template->health};
        game->heroes[i] = (quest_hero){template->health, .pack[QUEST_ARROW] = template->arrows};
        game->hero_count++;
    }
    return game->hero_count > 0 || meiro_fail(error, 0, "a quest needs a hero");
}

bool quest_start(quest *game, const quest_setup *setup, meiro_maze *world, quest_events *events,
                 meiro_error *error)
{
    memset(game, 0, sizeof *game);
    quest_events_clear(events);
    game->seed = game->random.state = setup->seed;
    game->authored = world != NULL;
    if (!add_heroes(game, setup, error) || (world && !quest_check_world(world, error))) {
        meiro_maze_free(world);
        return false;
    }
    if (!arrival_enter(game, events, world ? world : layout_maze(game->seed, 0, error), 0, error))
        return false;
    witness_events(game, events);
    return true;
}

bool quest_restore(quest *game)
{
    if (game->maze->cells > QUEST_MAX_CELLS ||
        (game->status == QUEST_CLEARED && quest_in_last_maze(game)))
        return false;
    for (int i = 0; i < game->thing_count; i++)
        if (quest_kind_is(game->things[i].kind, QUEST_HERO) != (i < game->hero_count))
            return false;
    for (int i = 0; i < game->friend_count; i++)
        if (!friends_valid(game, i))
            return false;
    friends_route(game);
    return true;
}

void quest_free(quest *game)
{
    known_map_free(&game->known);
    meiro_maze_free(game->maze);
    memset(game, 0, sizeof *game);
}

/* These two return why a command cannot be given, or NULL if it can. */

static const char *puzzle_objection(const quest *game, quest_command command)
{
    if (!quest_in_shrine(game, command.hero))
        return "there is no shrine here";
    shrine trial = game->heroes[command.hero].puzzle;
    if (shrine_solved(&trial))
        return "the puzzle is solved";
    if (command.verb == QUEST_PUZZLE_MOVE && !shrine_play(&trial, command.move))
        return "the puzzle does not allow that move";
    return NULL;
}

static const char *objection(const quest *game, quest_command command)
{
    if (command.hero < 0 || command.hero >= game->hero_count)
        return "there is no such hero";
    if (game->status == QUEST_WON || game->status == QUEST_LOST)
        return "the quest is over";
    if (game->things[command.hero].health == 0)
        return "that hero is dead";
    if (command.verb == QUEST_NEXT)
        return game->status == QUEST_CLEARED ? NULL : "the goal has not been reached";
    if (game->status == QUEST_CLEARED)
        return "this maze is cleared";
    if (game->heroes[command.hero].acted)
        return "that hero is waiting for the others";
    switch (command.verb) {
    case QUEST_STEP:
        return (unsigned)command.dir < MEIRO_DIRS ? NULL : "there is no such direction";
    case QUEST_FACE:
        return meiro_orientation_valid(command.orientation) ? NULL : "there is no such orientation";
    case QUEST_PUZZLE_MOVE:
    case QUEST_PUZZLE_UNDO:
    case QUEST_PUZZLE_RETRY:
        return puzzle_objection(game, command);
    case QUEST_WAIT:
    case QUEST_SHOOT:
    case QUEST_DRINK:
    case QUEST_DIG:
    case QUEST_SOLVE:
    case QUEST_NEXT:
        return NULL;
    }
    return "there is no such command";
}

/* Once every living hero has acted, all else has its turn. */
static void end_turn(quest *game, quest_events *events)
{
    for (int i = 0; i < game->hero_count; i++)
        if (game->things[i].health > 0 && !game->heroes[i].acted)
            return;
    game->turns++;
    enemies_act(game, events);
    friends_run(game, events);
    game->status = QUEST_LOST;
    for (int i = 0; i < game->hero_count; i++) {
        game->heroes[i].acted = false;
        if (game->things[i].health > 0)
            game->status = QUEST_PLAYING;
    }
    /* The dead notice nothing, which would take the killer out of the last picture. */
    if (game->status == QUEST_PLAYING)
        senses_notice(game, events);
}

static void spend_action(quest *game, quest_events *events, int hero)
{
    events->took_time = true;
    if (game->status != QUEST_PLAYING) {
        game->turns++;
        return;
    }
    game->heroes[hero].acted = true;
    senses_notice(game, events);
    end_turn(game, events);
}

bool quest_do(quest *game, quest_command command, quest_events *events, meiro_error *error)
{
    quest_events_clear(events);
    const char *cause = objection(game, command);
    if (cause)
        return meiro_fail(error, 0, "%s", cause);
    if (command.verb == QUEST_NEXT) {
        const int depth = game->depth + 1;
        if (!arrival_enter(game, events, layout_maze(game->seed, depth, error), depth, error))
            return false;
    } else if (actions_do(game, events, command)) {
        spend_action(game, events, command.hero);
    }
    witness_events(game, events);
    return true;
}
