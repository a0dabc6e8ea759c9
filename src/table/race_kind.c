/* What a table sends of a race. */
#include "engine/race_type.h"
#include "table/kinds.h"

static const command_field command[] = {COMMAND_FIELD(walk.verb, WALK_USE_AID),
                                        COMMAND_FIELD(walk.dir, MEIRO_DOWN),
                                        COMMAND_FIELD(walk.orientation.facing, MEIRO_DOWN),
                                        COMMAND_FIELD(walk.orientation.top, MEIRO_DOWN),
                                        {0}};

#define RUNNER(member) FRAME_FIRST(view.race.count, view.race.runners, .member)

static const replay_field sent[] = {
    {"runners", FRAME_ONE(view.race.count), REPLAY_NUMBERS(0, RACE_MAX_RUNNERS)},
    {"own", FRAME_ONE(view.race.own), REPLAY_NUMBERS(0, RACE_MAX_RUNNERS - 1)},
    {"runner.cell", RUNNER(last_seen.cell), REPLAY_CELLS(0)},
    {"runner.facing", RUNNER(last_seen.orientation.facing), FRAME_DIRS},
    {"runner.top", RUNNER(last_seen.orientation.top), FRAME_DIRS},
    {"runner.in-sight", RUNNER(in_sight), REPLAY_NUMBERS(0, 1)},
    {"runner.steps", RUNNER(steps), REPLAY_NUMBERS(0, INT32_MAX)},
    {"runner.place", RUNNER(place), REPLAY_NUMBERS(RACE_GAVE_UP, RACE_MAX_RUNNERS)},
};

/* The plain game's fields include its hint, which a race leaves at none. */
_Static_assert(offsetof(race_view, plain) == 0, "view.walk is the view's `plain`");

static bool capture(const game_view *view, const game_events *events, replay_frame *frame,
                    int *maze_number)
{
    *maze_number = 0;
    frame->view.race = view->race;
    frame->events.walk = events->walk;
    return true;
}

static void complete(replay_frame *frame)
{
    replay_walk.complete(frame);
    for (int i = 0; i < RACE_MAX_RUNNERS; i++) {
        meiro_orientation *turned = &frame->view.race.runners[i].last_seen.orientation;
        if (!meiro_orientation_valid(*turned))
            *turned = (meiro_orientation){MEIRO_NORTH, MEIRO_UP};
    }
}

static bool has_finished(const game_view *view)
{
    return view->race.runners[view->race.own].place != RACE_RUNNING;
}

const table_kind table_race = {.name = "race",
                               .type = race_type,
                               .least = 2,
                               .most = RACE_MAX_RUNNERS,
                               .command = command,
                               .has_finished = has_finished,
                               .recorded = &replay_walk,
                               .fields = sent,
                               .field_count = sizeof sent / sizeof *sent,
                               .capture = capture,
                               .complete = complete};
