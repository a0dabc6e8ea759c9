/* The pacer on simulated links, under an animation that never ends. */
#include "core/random.h"
#include "support/suite.h"
#include "term/pacer.h"

enum { FRAME_BYTES = 600, FRAME_MS = 28, PHASE_MS = 40000 };

typedef struct network {
    int bytes_per_second, round_trip_ms, jitter_ms;
} network;

typedef struct simulation {
    pacer pace;
    meiro_random random;
    int64_t now, busy_until, last_frame;
    int64_t answers[PACER_QUESTIONS], last_answer; /* a ring of the times at which they arrive */
    int first, end;
    int frames;
    int64_t longest_queue;
} simulation;

static int64_t later(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static void transmit(simulation *run, network link, int bytes, bool question)
{
    run->longest_queue = later(run->longest_queue, run->busy_until - run->now);
    run->busy_until = later(run->busy_until, run->now) + bytes * 1000 / link.bytes_per_second;
    const int64_t jitter = meiro_random_below(&run->random, (uint32_t)link.jitter_ms + 1);
    run->last_answer = later(run->last_answer, run->busy_until + link.round_trip_ms + jitter);
    if (question)
        run->answers[run->end++ % PACER_QUESTIONS] = run->last_answer;
}

static void simulate(simulation *run, network link, int ms)
{
    run->frames = 0;
    run->longest_queue = 0;
    for (const int64_t end = run->now + ms; run->now < end; run->now++) {
        while (run->first < run->end && run->answers[run->first % PACER_QUESTIONS] <= run->now) {
            run->first++;
            if (pacer_note_answer(&run->pace, run->now))
                transmit(run, link, 0, true);
        }
        if (run->now - run->last_frame < FRAME_MS ||
            pacer_next_frame(&run->pace, run->now) > run->now)
            continue;
        transmit(run, link, FRAME_BYTES, pacer_note_frame(&run->pace, FRAME_BYTES, run->now));
        run->last_frame = run->now;
        run->frames++;
    }
}

static const network networks[] = {{1000000, 1, 0},    {1000000, 200, 0}, {1000000, 600, 0},
                                   {1000000, 200, 30}, {5600, 200, 0},    {5600, 200, 30},
                                   {960, 200, 0}};

/* From each network to each other. */
START_TEST(the_link_is_well_used_and_holds_no_queue)
{
    const network before = networks[_i / COUNT_OF(networks)],
                  link = networks[_i % COUNT_OF(networks)];
    simulation run = {.now = 1000, .random = {(uint64_t)_i}};
    simulate(&run, before, PHASE_MS);
    simulate(&run, link, PHASE_MS);
    simulate(&run, link, PHASE_MS);
    const int64_t frame_ms = FRAME_BYTES * 1000 / link.bytes_per_second;
    ck_assert_int_ge(run.frames, PHASE_MS / later(frame_ms, FRAME_MS) * 3 / 4);
    ck_assert_int_le(run.longest_queue, 2 * frame_ms + link.jitter_ms);
    ck_assert(pacer_is_slow(&run.pace) == (frame_ms > FRAME_MS));
}

START_TEST(a_stalled_link_gets_no_frames_until_keys_show_that_answers_were_lost)
{
    simulation run = {.now = 1000};
    simulate(&run, networks[1], PHASE_MS);
    run.first = run.end;
    simulate(&run, (network){1000000, 100 * PHASE_MS, 0}, PHASE_MS);
    ck_assert_int_lt(run.frames, 10);
    ck_assert_int_eq(pacer_next_frame(&run.pace, run.now), INT64_MAX);
    pacer_note_input(&run.pace, run.now);
    ck_assert_int_le(pacer_next_frame(&run.pace, run.now), run.now + 3000);
}

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("pacer", a_stalled_link_gets_no_frames_until_keys_show_that_answers_were_lost);
    suite_add_loop(suite, the_link_is_well_used_and_holds_no_queue,
                   COUNT_OF(networks) * COUNT_OF(networks));
    return suite;
}
