#include "term/held_key.h"

void held_key_block(held_key *held)
{
    held->blocked = held->key != KEYCODE_NONE;
    held->paused = held->postponed = false;
}

bool held_key_admit(held_key *held, keycode key, int64_t now, keycode *earlier)
{
    const bool blocked = held->blocked && key == held->key;
    *earlier = held->postponed && !blocked ? held->key : KEYCODE_NONE;
    *held = (held_key){key, now, blocked, .postponed = blocked && held->paused};
    return !blocked;
}

int64_t held_key_deadline(const held_key *held)
{
    return held->blocked && !held->paused ? held->arrived + HELD_KEY_PAUSE_MS : INT64_MAX;
}

keycode held_key_expire(held_key *held)
{
    const bool pressed = held->postponed;
    *held = (held_key){held->key, held->arrived, .blocked = !pressed, .paused = true};
    return pressed ? held->key : KEYCODE_NONE;
}
