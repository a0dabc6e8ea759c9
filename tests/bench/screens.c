/* How soon each screen answers a key, where it has the most to do. */
#include "bench/course.h"
#include "bench/scratch.h"
#include "bench/sections.h"
#include "game/quest/world.h"
#include "store/quest_schema.h"
#include "store/save.h"
#include "support/quests.h"

static const meiro_point large = {100, 100, 100};

static void report(const char *name, typing *record)
{
    table_row(sample_quantile(&record->first_ms, 1), "ms", MOST(FRAME_MS), "%s (%.2f)", name,
              sample_quantile(&record->last_ms, 0.5));
}

static void time_keys(probe *p, const char *name, const char *keys, int times)
{
    typing record = {0};
    for (int i = 0; i < times; i++)
        probe_type(p, keys, &record);
    report(name, &record);
}

static void time_looks(void)
{
    static const struct {
        const char *name;
        int cols, rows;
        const char *args[5];
    } looks[] = {
        {"ascii", 80, 24, {NULL}},
        {"unicode", 80, 24, {"--style", "unicode"}},
        {"braille", 80, 24, {"--style", "braille"}},
        {"solid", 80, 24, {"--style", "solid"}},
        {"transparency 50", 80, 24, {"--transparency", "50"}},
        {"transparency 100", 80, 24, {"--transparency", "100"}},
        {"200x60 ascii", 200, 60, {NULL}},
        {"200x60 unicode", 200, 60, {"--style", "unicode"}},
        {"200x60 braille", 200, 60, {"--style", "braille"}},
        {"200x60 transparency 100", 200, 60, {"--transparency", "100"}},
        {"200x60 braille, transparency 100",
         200,
         60,
         {"--style", "braille", "--transparency", "100"}},
    };
    const course plan = course_walk(large, FIRST_SEED, 100);
    for (size_t i = 0; i < COUNT(looks); i++) {
        probe p;
        course_start(
            &p, &plan,
            (pty_options){.args = looks[i].args, .cols = looks[i].cols, .rows = looks[i].rows});
        time_keys(&p, looks[i].name, plan.keys, 1);
        probe_leave(&p, "q");
    }
}

/* Each row is the whole answer to a key, so it includes the move, its save and the panels. */
static void time_large_frames(void)
{
    static const struct {
        const char *name, *variable, *transparency;
        bool quest;
    } frames[] = {{"a maze", NULL, "0", false},
                  {"a maze in direct colour", "COLORTERM=truecolor", "0", false},
                  {"a maze at transparency 100", NULL, "100", false},
                  {"a quest", NULL, "0", true}};
    table_heading("From a key to the last byte of a solid frame at 200x60 (median)");
    for (size_t i = 0; i < COUNT(frames); i++) {
        const course plan =
            frames[i].quest ? course_quest(FIRST_SEED, 100) : course_walk(large, FIRST_SEED, 100);
        probe p;
        typing record = {0};
        course_start(&p, &plan,
                     (pty_options){.args = PTY_LIST("--style", "solid", "--transparency",
                                                    frames[i].transparency),
                                   .env = PTY_LIST(frames[i].variable),
                                   .cols = 200,
                                   .rows = 60});
        probe_type(&p, plan.keys, &record);
        table_row(sample_quantile(&record.last_ms, 0.5), "ms", MOST(4), "%s", frames[i].name);
        probe_leave(&p, "q");
    }
}

/* Stops it a few times, and then lets it walk every cell. It also stops on sighting the goal. */
static void time_exploring(probe *p)
{
    sample stop_ms = {0};
    const double began = clock_ms();
    for (int i = 0; i < 10; i++) {
        probe_watch(p, "o", 3 * FRAME_MS + i);
        sample_add(&stop_ms, probe_send(p, ".").last_ms);
    }
    /* The first byte after a key may belong to an earlier frame, so the last counts here. */
    report("stopping auto-explore", &(typing){stop_ms, stop_ms});
    for (int starts = 0; !probe_shows(p, "nothing left to explore"); starts++) {
        require(starts < 2, "exploring has no end:\n%s", p->heard);
        probe_send(p, "o");
    }
    const double spent = clock_ms() - began;
    table_row(spent, "ms", UNJUDGED, "exploring it all, in %.0f steps", probe_steps(p));
}

static void time_maps(void)
{
    probe p;
    const course plan = course_walk(large, FIRST_SEED, 0);
    course_start(&p, &plan, (pty_options){0});
    time_exploring(&p);
    time_keys(&p, "the map, after that", "maw>wa>sd<ds<\t\tm", 4);
    typing trips = {0};
    const double before = probe_steps(&p);
    for (int i = 0; i < 10; i++) {
        probe_send(&p, i % 2 ? "mddddssss<<<<" : "maaaawwww>>>>");
        probe_type(&p, "\r", &trips);
    }
    require(probe_steps(&p) > before, "travel went nowhere");
    report("travel", &trips);
    time_keys(&p, "the 3D map", "vddddws<<>>>>>>aaaam", 2);
    time_keys(&p, "a hint", "i", 1);
    probe_leave(&p, "q");
    course_start(&p, &plan,
                 (pty_options){.args = PTY_LIST("--map", "all", "--style", "braille"),
                               .cols = 200,
                               .rows = 60});
    time_keys(&p, "the 3D map, all shown, 200x60 braille", "vddddws<<>>>>>>aaaam", 2);
    probe_leave(&p, "q");
}

static void time_editor(void)
{
    probe p;
    scratch_run("\"$MEIRO\" gen --size 512x512 --seed %d -o wide.maze", FIRST_SEED);
    PROBE_MEIRO(&p, "edit", "wide.maze");
    const double opening = p.start.last_ms;
    time_keys(&p, "editor, 512x512: moving", "ds", 40);
    time_keys(&p, "editor: walls, undo and redo", "DdSsuU", 15);
    time_keys(&p, "editor: carving", "cddssc", 10);
    time_keys(&p, "editor: writing the file", "Do", 5);
    time_keys(&p, "editor: a play-test", "pdq", 5);
    table_row(opening, "ms", UNJUDGED, "editor: opening and solving the file");
    probe_end(&p);
}

/* Saves a last maze with no creatures left, and as many friends behind the hero as there can be. */
static void save_a_hundred_friends(uint64_t seed)
{
    static quest game;
    quest_world *world = &game.world;
    meiro_error error;
    bool ok =
        quest_start(&game, &(quest_setup){seed, {QUEST_WARRIOR}}, NULL, &quests_events, &error);
    while (ok && game.depth < QUEST_MAZES - 1) {
        game.status = QUEST_CLEARED;
        world->things[0].at.cell = quests_thing(&game, QUEST_GOAL)->at.cell;
        ok = quest_do(&game, (quest_command){.verb = QUEST_NEXT}, &quests_events, &error);
    }
    require(ok, "%s", error.cause);
    for (int i = 1; i < world->thing_count; i++)
        if (world->things[i].kind != QUEST_GOAL)
            world->things[i].kind = QUEST_NOTHING;
    world_compact(world);
    const meiro_cell start = world->things[0].at.cell;
    world->tally.captives += QUEST_MAX_FRIENDS - world->friend_count;
    for (world->friend_count = 0; world->friend_count < QUEST_MAX_FRIENDS; world->friend_count++)
        world->friends[world->friend_count] = (quest_friend){QUEST_FOLLOWING, start, start};
    save *held = save_new(&quest_schema, &game, "friends", &error);
    require(held && save_commit(held, &(save_label){0}, NULL, &error), "%s", error.cause);
    save_close(held);
    quest_free(&game);
}

static void time_friends(void)
{
    typing turns = {0};
    for (uint64_t seed = FIRST_SEED; seed < FIRST_SEED + 3; seed++) {
        probe p;
        scratch_clear();
        save_a_hundred_friends(seed);
        PROBE_MEIRO(&p, "resume", "--animation", "off");
        for (int i = 0; i < 4; i++)
            probe_type(&p, ".....d", &turns);
        probe_leave(&p, "q");
    }
    report("a turn with a hundred friends", &turns);
}

/* Each list of keys starts on the command's first screen. */
static void time_others(void)
{
    static const struct {
        const char *name, *command, *keys;
    } screens[] = {
        {"help", "play", "?ssssssssssww"},
        {"settings", "play", ",dasssssdawww"},
        {"the title menu", "play", "Mssssswwwww"},
        {"Diamond, with the computer's replies", "diamond", "\r\t\r\t\r\t\r\t\r\t\r\t\r\t\r\t\r"},
    };
    for (size_t i = 0; i < COUNT(screens); i++) {
        probe p;
        PROBE_MEIRO(&p, screens[i].command, "--animation", "off");
        time_keys(&p, screens[i].name, screens[i].keys, 1);
        probe_end(&p);
    }
}

void section_screens(void)
{
    time_large_frames();
    table_heading("The longest wait for an answer to a key (and the median, to its last byte)");
    time_looks();
    time_maps();
    time_editor();
    time_friends();
    time_others();
}
