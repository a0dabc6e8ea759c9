#include "term/input.h"

#include "term/clock.h"
#include "term/tty.h"

static term_event key_or_nothing(keycode key)
{
    return (term_event){.kind = key == KEYCODE_NONE ? TERM_TIMEOUT : TERM_KEY, .key = key};
}

static term_event unless_held(input_queue *queue, term_event event)
{
    keycode earlier = KEYCODE_NONE;
    if (event.kind == TERM_KEY &&
        !held_key_admit(&queue->held, event.key, queue->arrived, &earlier))
        return key_or_nothing(KEYCODE_NONE);
    if (earlier == KEYCODE_NONE)
        return event;
    queue->next_key = event.key;
    return key_or_nothing(earlier);
}

bool input_read(input_queue *queue)
{
    queue->next = 0;
    queue->count = tty_read(queue->bytes, sizeof queue->bytes);
    queue->arrived = term_now();
    return queue->count > 0;
}

term_event input_next(input_queue *queue)
{
    term_event event = key_or_nothing(queue->next_key);
    queue->next_key = KEYCODE_NONE;
    while (event.kind == TERM_TIMEOUT && queue->next < queue->count) {
        const bool in_string = queue->decoder.state == DECODER_STRING;
        event = unless_held(queue, decoder_feed(&queue->decoder, queue->bytes[queue->next++]));
        if (!in_string || queue->decoder.state != DECODER_STRING)
            queue->waiting_since = queue->arrived;
    }
    return event;
}

static int64_t decoder_deadline(const input_queue *queue)
{
    const int patience = decoder_patience(&queue->decoder);
    return patience == TERM_FOREVER ? INT64_MAX : queue->waiting_since + patience;
}

int64_t input_deadline(const input_queue *queue)
{
    const int64_t decoding = decoder_deadline(queue), holding = held_key_deadline(&queue->held);
    return decoding < holding ? decoding : holding;
}

term_event input_expire(input_queue *queue)
{
    const int64_t now = term_now();
    if (now >= decoder_deadline(queue))
        return unless_held(queue, decoder_expire(&queue->decoder));
    const bool paused = now >= held_key_deadline(&queue->held);
    return key_or_nothing(paused ? held_key_expire(&queue->held) : KEYCODE_NONE);
}
