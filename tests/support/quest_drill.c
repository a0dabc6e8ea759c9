#include "support/quest_drill.h"

#include "game/quest/creatures.h"
#include "game/quest/harm.h"
#include "game/quest/memory.h"

#include <string.h>

enum { PATIENCE = 40 };

quest game;

void begin_at_rank(quest_rank rank, quest_kind hero, const char *sketch)
{
    quest_free(&game);
    quests_start_in(&game, &(quest_setup){1, {hero}, rank}, quests_sketch(sketch));
    self()->health = own()->full_health = TOUGH;
}

void begin(quest_kind hero, const char *sketch)
{
    begin_at_rank(RANK_FIRST, hero, sketch);
}

bool act(quest_verb verb)
{
    return quests_do(&game, (quest_command){.verb = verb});
}

bool aim(quest_verb verb, meiro_dir dir)
{
    const meiro_orientation turned = pose_face(self()->at.orientation, dir, true);
    ck_assert(!quests_do(&game, (quest_command){.verb = QUEST_FACE, .orientation = turned}));
    return act(verb);
}

bool step(meiro_dir dir)
{
    return quests_do(&game, (quest_command){.verb = QUEST_STEP, .dir = dir});
}

void go(const char *moves)
{
    static const char letters[] = "neswud";
    for (const char *move = moves; *move; move++) {
        const char *letter = strchr(letters, *move);
        ck_assert_msg(letter ? step((meiro_dir)(letter - letters)) : act(QUEST_WAIT),
                      "no time passed at \"%s\": %s", move, quests_events_text());
    }
}

void pass(int turns)
{
    while (turns-- > 0)
        go(".");
}

quest_event await(quest_happening what)
{
    for (int i = 0; i < PATIENCE && (i == 0 || !quests_event(what)); i++)
        go(".");
    return told(what);
}

quest_intent await_intent(quest_kind kind, quest_action action)
{
    for (int i = 0; i < PATIENCE && the(kind)->intent.action != action; i++)
        go(".");
    ck_assert_str_eq(quest_action_name(the(kind)->intent.action), quest_action_name(action));
    return the(kind)->intent;
}

quest_event told(quest_happening what)
{
    const quest_event *event = quests_event(what);
    if (!event)
        ck_abort_msg("no event \"%s\" in %s", quest_happening_name(what), quests_events_text());
    return event ? *event : (quest_event){0};
}

quest_thing *the(quest_kind kind)
{
    if (!is_left(kind))
        ck_abort_msg("no %s after %s", quest_templates[kind].name, quests_events_text());
    return quests_thing(&game, kind);
}

bool is_left(quest_kind kind)
{
    return quests_thing(&game, kind) != NULL;
}

quest_thing *self(void)
{
    return &game.world.things[0];
}

quest_hero *own(void)
{
    return &game.world.heroes[0];
}

int wound(void)
{
    return own()->full_health - self()->health;
}

void toughen(quest_kind kind)
{
    for (int i = 0; i < game.world.thing_count; i++)
        if (game.world.things[i].kind == kind)
            game.world.things[i].health = TOUGH;
}

int wound_of(quest_kind kind)
{
    return TOUGH - the(kind)->health;
}

void wake(quest_kind kind)
{
    const quest_turn turn = {&game.world, NULL, QUEST_NOBODY};
    harm_disturb(&turn, (int)(the(kind) - game.world.things));
    creatures_choose(&turn);
    memory_update(&game, NULL);
}

meiro_cell at(int x, int z)
{
    return meiro_maze_cell(game.world.maze, (meiro_point){x, 0, z});
}

quest_terrain *terrain_at(int x, int z)
{
    return &game.world.terrain[at(x, z)];
}
