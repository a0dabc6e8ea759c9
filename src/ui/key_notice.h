/* What to say about a key that has no action. */
#ifndef MEIRO_UI_KEY_NOTICE_H
#define MEIRO_UI_KEY_NOTICE_H

#include "config/actions.h"
#include "view/words.h"

/* A line that names the likely cause, and fits the narrowest screen. */
phrase key_notice(const bindings *bound, key_scope scope, keycode key);

#endif
