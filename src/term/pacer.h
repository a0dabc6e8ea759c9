/*
 * Decides when the link can take another frame, so that none waits in a queue behind others.
 *
 * The kernel and sshd accept output as fast as it comes, so the only sign of a slow link is how
 * late the terminal answers a question. One follows each frame. A question sent alone gives the
 * round trip, and whatever a frame's answer takes beyond that is the time of its bytes. So a fast
 * link may have many frames on the way, however distant it is, and a slow one has about one.
 * A terminal that never answers is not paced. One that stops is taken to be slow for a while.
 *
 * There is no I/O or clock in here. Times are in milliseconds.
 */
#ifndef MEIRO_TERM_PACER_H
#define MEIRO_TERM_PACER_H

#include <stdbool.h>
#include <stdint.h>

enum { PACER_QUESTIONS = 64, PACER_SAMPLES = 6 };

typedef struct pacer_question {
    int64_t asked;
    int bytes;                  /* of the frame before it; 0 if it went alone */
    int64_t previous, answered; /* when the answer before its own came, and when that did */
} pacer_question;

/* All zeros to begin with. */
typedef struct pacer {
    pacer_question waiting[PACER_QUESTIONS]; /* for their answers, oldest first */
    int count;
    pacer_question samples[PACER_SAMPLES]; /* the last frames that were large enough to time */
    int next_sample;
    bool answers;       /* the terminal has answered */
    int64_t answered;   /* when it last did */
    int64_t alive;      /* when other input first came after that, while a question waited; or 0 */
    int64_t round_trip; /* not counting the time of any bytes */
    int64_t lone_trip;  /* of the last question that went alone */
    int64_t measured;   /* when `round_trip` was last confirmed, or 0 */
    /* After answers were given up for lost, and while none comes: */
    int64_t cautious_until; /* how long frames are paced as on a slow link */
    int64_t cautious_frame; /* when the next may go */
} pacer;

/* When the next frame may go, unless an answer changes that. INT64_MAX if it waits for one. */
int64_t pacer_next_frame(const pacer *pace, int64_t now);

/* Notes a frame that is being sent, and returns whether a question is to follow it. */
bool pacer_note_frame(pacer *pace, int bytes, int64_t now);

/* Notes an answer, and returns whether a question is now to be sent alone. */
bool pacer_note_answer(pacer *pace, int64_t now);

/* Notes any other input. If that gets through and answers do not, they were lost. */
void pacer_note_input(pacer *pace, int64_t now);

/* Whether the answers that are due have been given up for lost. */
bool pacer_gave_up(const pacer *pace, int64_t now);

/* Stops waiting for the answers that are due. */
void pacer_forget(pacer *pace);

/* Whether frames take too long for an animation to be worth their time. */
bool pacer_is_slow(const pacer *pace);

/* Whether they take so long that the codes for shading are not worth their time either. */
bool pacer_is_very_slow(const pacer *pace);

/* Whether frames take long enough to arrive that someone may type on meanwhile. */
bool pacer_lags(const pacer *pace);

/* How long the link needs for the questions that wait, and their answers, if it starts now. */
int pacer_backlog_ms(const pacer *pace);

#endif
