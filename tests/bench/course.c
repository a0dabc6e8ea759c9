#include "bench/course.h"

#include "core/generate.h"
#include "core/solve.h"
#include "support/quest_bot.h"
#include "support/quests.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static void press(course *plan, char key)
{
    const size_t used = strlen(plan->keys);
    require(used + 1 < sizeof plan->keys, "a course is too long");
    plan->keys[used] = key;
}

static meiro_orientation face(course *plan, meiro_orientation now, meiro_dir dir)
{
    static const char keys[MEIRO_DIRS] = {[MEIRO_RIGHT] = 'd',
                                          [MEIRO_BACK] = 'x',
                                          [MEIRO_LEFT] = 'a',
                                          [MEIRO_ABOVE] = 'r',
                                          [MEIRO_BELOW] = 'f'};
    if (dir == now.facing)
        return now;
    press(plan, keys[meiro_orientation_side(now, dir)]);
    return pose_face(now, dir, true);
}

course course_walk(meiro_point size, uint64_t seed, int most_keys)
{
    course plan = {0};
    snprintf(plan.size, sizeof plan.size, "%dx%dx%d", size.x, size.y, size.z);
    snprintf(plan.seed, sizeof plan.seed, "%" PRIu64, seed);
    meiro_recipe recipe = meiro_recipe_default(seed);
    recipe.size = size;
    meiro_error error;
    meiro_route route = {0};
    meiro_maze *maze = meiro_generate(&recipe, NULL, &error);
    require(maze && meiro_solve(maze, 0, MEIRO_NO_CELL, &route, NULL, &error), "%s", error.cause);
    meiro_orientation now = pose_start(maze, 0).orientation;
    for (uint32_t i = 0; i + 1 < route.steps && (int)strlen(plan.keys) < most_keys; i++) {
        now = face(&plan, now, route.dirs[i]);
        press(&plan, 'w');
        plan.steps++;
    }
    meiro_route_free(&route);
    meiro_maze_free(maze);
    return plan;
}

course course_quest(uint64_t seed, int most_keys)
{
    static const char keys[QUEST_VERBS] = {[QUEST_STEP] = 'w',
                                           [QUEST_WAIT] = '.',
                                           [QUEST_SHOOT] = ' ',
                                           [QUEST_DRINK] = 'e',
                                           [QUEST_DIG] = 'b'};
    static quest game;
    course plan = {0};
    snprintf(plan.seed, sizeof plan.seed, "%" PRIu64, seed);
    meiro_error error;
    require(quest_start(&game, &(quest_setup){seed, {QUEST_WARRIOR}}, NULL, &quests_events, &error),
            "%s", error.cause);
    /* The bot then has no cause to step into the shrine. */
    quest_thing *place = quests_thing(&game, QUEST_SHRINE);
    if (place)
        place->relic_taken = true;
    quest_bot bot = {.without_tricks = true, .skips_relics = true, .skips_puzzles = true};
    while ((int)strlen(plan.keys) < most_keys) {
        const quest_command command = quest_bot_choose(&bot, quests_view(&game));
        const meiro_orientation now = game.world.things[0].at.orientation;
        const meiro_dir dir = command.verb == QUEST_STEP   ? command.dir
                              : command.verb == QUEST_FACE ? command.orientation.facing
                                                           : now.facing;
        quests_do(&game, (quest_command){.verb = QUEST_FACE, .orientation = face(&plan, now, dir)});
        if (command.verb == QUEST_FACE)
            continue;
        quests_do(&game, command);
        if (game.status != QUEST_PLAYING || quests_event(QUEST_AT_SHRINE) || !keys[command.verb])
            break;
        press(&plan, keys[command.verb]);
        plan.steps = game.world.tally.steps;
    }
    quest_free(&game);
    return plan;
}

void course_start(probe *p, const course *plan, pty_options options)
{
    enum { OWN = 8 };
    const bool walks = *plan->size;
    const char *argv[2 * OWN] = {getenv("MEIRO"),
                                 walks ? "play" : "quest",
                                 walks ? "--size" : "--hero",
                                 walks ? plan->size : "warrior",
                                 "--seed",
                                 plan->seed,
                                 "--animation",
                                 "off"};
    for (size_t i = 0; options.args && options.args[i]; i++)
        argv[OWN + i] = options.args[i];
    options.argv = argv;
    probe_start(p, options);
}
