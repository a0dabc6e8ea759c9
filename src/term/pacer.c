#include "term/pacer.h"

#include <string.h>

enum {
    NEAR_MS = 20,         /* a round trip this short needs no measuring */
    DISTANT_MS = 100,     /* and one this long can be felt */
    ALONE_MS = 20,        /* a pause that keeps a question out of the next frame's ssh packet */
    REMEASURE_MS = 10000, /* routes change, so it is measured again when the link is empty */
    DRAIN_MS = 30000,     /* and by now, a link that is never empty is made so */
    OVERDUE_MS = 100,     /* an answer this late means that the link has slowed or stalled */
    LOST_MS = 3000,       /* and one this late, while keys arrive, will never come */
    CAUTION_MS = 60000,   /* unless the link was blocked one way, so for this long after that */
    CAUTIOUS_BYTE_MS = 1, /* each byte is given the time that it takes at 9600 bits a second */
    UNANSWERED_TRIES = 4, /* questions to a terminal that has yet to answer one */
    SAMPLE_BYTES = 128,   /* the time of fewer is lost in the link's jitter */
    SLOWEST_SHADED =
        2, /* bytes a millisecond: below this, a frame in full colour can take a second */
    SLOWEST_ANIMATED = 13, /* bytes a millisecond: about 25 frames a second at 80x24 */
};

static int64_t later(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static double ms_per_byte(const pacer *pace)
{
    int64_t ms = 0, bytes = 0;
    for (const pacer_question *frame = pace->samples; frame < pace->samples + PACER_SAMPLES;
         frame++) {
        const int64_t began = later(frame->previous, frame->asked + pace->round_trip);
        ms += later(frame->answered - began, 0);
        bytes += frame->bytes;
    }
    return bytes ? (double)ms / (double)bytes : 0;
}

/* When the first `count` questions that wait should have been answered. */
static int64_t due(const pacer *pace, int count)
{
    const double rate = ms_per_byte(pace);
    int64_t time = pace->answered;
    for (const pacer_question *each = pace->waiting; each < pace->waiting + count; each++)
        time = later(time, each->asked + pace->round_trip) +
               (each->bytes ? (int64_t)(each->bytes * rate) : ALONE_MS);
    return time;
}

static int64_t give_up_time(const pacer *pace)
{
    const int64_t slowest = due(pace, 1) + (int64_t)pace->waiting[0].bytes * CAUTIOUS_BYTE_MS;
    return pace->alive ? later(pace->alive, slowest) + LOST_MS : INT64_MAX;
}

bool pacer_gave_up(const pacer *pace, int64_t now)
{
    return pace->answers && now >= give_up_time(pace);
}

/* The round trip can only be measured on an empty link. */
static bool must_drain(const pacer *pace, int64_t now)
{
    const bool measuring = pace->waiting[0].bytes == 0;
    return !pace->measured || (now - pace->measured > DRAIN_MS && !measuring);
}

int64_t pacer_next_frame(const pacer *pace, int64_t now)
{
    if (!pace->answers)
        return pace->cautious_frame;
    if (pace->count == 0)
        return 0;
    if (must_drain(pace, now) || pace->count == PACER_QUESTIONS || now > due(pace, 1) + OVERDUE_MS)
        return give_up_time(pace);
    return due(pace, pace->count) - pace->round_trip;
}

bool pacer_note_frame(pacer *pace, int bytes, int64_t now)
{
    if (pacer_gave_up(pace, now))
        *pace = (pacer){.cautious_until = now + CAUTION_MS};
    if (now < pace->cautious_until)
        pace->cautious_frame = now + (int64_t)bytes * CAUTIOUS_BYTE_MS;
    if (pace->count == (pace->answers ? PACER_QUESTIONS : UNANSWERED_TRIES))
        return false;
    pace->waiting[pace->count++] = (pacer_question){.asked = now, .bytes = bytes};
    return true;
}

static void note_trip(pacer *pace, const pacer_question *question)
{
    const int64_t trip = question->answered - question->asked;
    if (question->bytes == 0) {
        /* It takes two in a row to raise the figure, since one may have met a stall. */
        pace->round_trip = pace->measured && pace->lone_trip < trip ? pace->lone_trip : trip;
        pace->lone_trip = trip;
    } else if (!pace->answers || trip < pace->round_trip) {
        pace->round_trip = trip;
    }
    if (trip < NEAR_MS + (question->bytes == 0 ? pace->round_trip : 0))
        pace->measured = question->answered;
}

bool pacer_note_answer(pacer *pace, int64_t now)
{
    if (pace->count == 0)
        return false;
    pacer_question question = pace->waiting[0];
    memmove(pace->waiting, pace->waiting + 1, (size_t)--pace->count * sizeof question);
    question.previous = pace->answered;
    question.answered = pace->answered = now;
    note_trip(pace, &question);
    pace->answers = true;
    pace->alive = 0;
    if (question.bytes >= SAMPLE_BYTES) {
        pace->samples[pace->next_sample] = question;
        pace->next_sample = (pace->next_sample + 1) % PACER_SAMPLES;
    }
    const bool measure = !pace->measured || now - pace->measured > REMEASURE_MS;
    return measure && pace->count == 0 && pacer_note_frame(pace, 0, now);
}

void pacer_note_input(pacer *pace, int64_t now)
{
    if (pace->count > 0 && !pace->alive)
        pace->alive = now;
}

void pacer_forget(pacer *pace)
{
    pace->count = 0;
    pace->alive = 0;
}

bool pacer_is_slow(const pacer *pace)
{
    return ms_per_byte(pace) * (double)SLOWEST_ANIMATED > 1;
}

bool pacer_is_very_slow(const pacer *pace)
{
    return ms_per_byte(pace) * (double)SLOWEST_SHADED > 1;
}

bool pacer_lags(const pacer *pace)
{
    return pace->measured && pace->round_trip >= DISTANT_MS;
}

int pacer_backlog_ms(const pacer *pace)
{
    int bytes = 0;
    for (int i = 0; i < pace->count; i++)
        bytes += pace->waiting[i].bytes;
    return (int)pace->round_trip + (int)(bytes * ms_per_byte(pace));
}
