/* The command line, from the shell's start to the program's end. */
#include "bench/scratch.h"
#include "bench/sections.h"
#include "bench/table.h"
#include "core/generate.h"

#include <stdio.h>

enum { OPTIONS_SIZE = 80 };

static void time_size(const char *size, int seeds)
{
    static const struct {
        const char *name, *rest;
    } commands[] = {{"gen", "--size $size --seed $seed -o a.maze"},
                    {"solve", "a.maze"},
                    {"stats", "a.maze"},
                    {"view", "a.maze"},
                    {"convert", "a.maze b.txt --format blocks"}};
    for (size_t i = 0; i < COUNT(commands); i++) {
        sample ms = {0};
        for (int seed = FIRST_SEED; seed < FIRST_SEED + seeds; seed++)
            sample_add(&ms, scratch_run("size=%s seed=%d; exec \"$MEIRO\" %s %s >output 2>&1", size,
                                        seed, commands[i].name, commands[i].rest)
                                .ms);
        table_row(sample_quantile(&ms, 0.5), "ms", UNJUDGED, "meiro %s, %s", commands[i].name,
                  size);
    }
}

static void time_pictures(const char *size, int seeds, target goal)
{
    static const char *const formats[] = {"svg", "svg3d", "png"};
    for (size_t i = 0; i < COUNT(formats); i++) {
        sample ms = {0};
        for (int seed = FIRST_SEED; seed < FIRST_SEED + seeds; seed++)
            sample_add(&ms, scratch_run("exec \"$MEIRO\" solve --size %s --seed %d --format %s "
                                        "-o picture >output 2>&1",
                                        size, seed, formats[i])
                                .ms);
        table_row(sample_quantile(&ms, 0.5), "ms", goal, "%s, %s", formats[i], size);
    }
}

/* Each file is the same maze, which sed rewrites in the forms that meiro does not write. */
static void time_reading(void)
{
    static const char *const files[][2] = {
        {"box characters", "sed '/^[+|]/!d; s/+/┼/g; s/-/─/g; s/|/│/g' maze >file"},
        {"blocks", "\"$MEIRO\" convert maze file --format blocks"},
        {"0 and 1 with commas",
         "\"$MEIRO\" convert maze - --format blocks | tr '# ' 10 | sed 's/./&,/g' >file"},
        {"png", "\"$MEIRO\" convert maze file --format png"},
    };
    scratch_run("exec \"$MEIRO\" gen --size 1000x1000 --seed %d -o maze", FIRST_SEED);
    for (size_t i = 0; i < COUNT(files); i++) {
        scratch_run("{ %s; } 2>/dev/null", files[i][1]);
        sample ms = {0};
        for (int run = 0; run < 3; run++)
            sample_add(&ms, scratch_run("exec \"$MEIRO\" solve file >output 2>&1").ms);
        table_row(sample_quantile(&ms, 0.5), "ms", UNJUDGED, "%s", files[i][0]);
    }
}

static double time_gen(const char *options, int seeds)
{
    sample ms = {0};
    for (int seed = FIRST_SEED; seed < FIRST_SEED + seeds; seed++)
        sample_add(
            &ms, scratch_run("exec \"$MEIRO\" gen %s --seed %d >/dev/null 2>&1", options, seed).ms);
    return sample_quantile(&ms, 0.5);
}

static void time_masks(void)
{
    char options[OPTIONS_SIZE];
    scratch_run("printf ' ** **\\n*******\\n *****\\n  ***\\n   *\\n' >heart");
    for (size_t i = 0; meiro_generator_at(i); i++) {
        for (int side = 1000; side <= 4000; side *= 4) {
            const char *name = meiro_generator_at(i)->name;
            snprintf(options, sizeof options, "--mask heart --size %dx%d --algorithm %s", side,
                     side, name);
            table_row(time_gen(options, 3) * 1e6 / side / side, "ns", UNJUDGED, "%s, %dx%d", name,
                      side, side);
        }
    }
}

static void time_difficulty(const char *size, int seeds)
{
    char options[OPTIONS_SIZE];
    snprintf(options, sizeof options, "--size %s", size);
    const double plain = time_gen(options, seeds);
    snprintf(options, sizeof options, "--size %s --difficulty hard", size);
    table_row(time_gen(options, seeds), "ms", UNJUDGED, "%s (%.1f)", size, plain);
}

void section_commands(void)
{
    table_heading("Commands, on a file (median)");
    time_size("7x7x3", 21);
    time_size("256x256x256", 3);
    table_heading("Making a maze, solving it and writing its picture (median)");
    time_pictures("7x7x3", 21, UNJUDGED);
    time_pictures("1000x1000", 3, MOST(1000));
    time_pictures("60x60x60", 3, UNJUDGED);
    table_heading("Reading and solving a file of 1000x1000 (median)");
    time_reading();
    table_heading("meiro gen in a heart, for each cell of its box (median)");
    time_masks();
    table_heading("meiro gen --difficulty hard (and with none; median)");
    time_difficulty("7x7x3", 21);
    time_difficulty("250x250", 5);
    time_difficulty("256x256x256", 3);
    table_heading("Peak memory of meiro solve --size, for each cell");
    for (int side = 256; side <= 512; side *= 2) {
        const command_cost cost =
            scratch_run("exec \"$MEIRO\" solve --size %dx%dx%d --seed %d >output 2>&1", side, side,
                        side, FIRST_SEED);
        table_row(cost.peak_bytes / side / side / side, "bytes", MOST(3), "%dx%dx%d (in %.1f s)",
                  side, side, side, cost.ms / 1000);
    }
}
