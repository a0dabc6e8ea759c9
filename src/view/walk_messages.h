/* The events of the plain maze game, in words. */
#ifndef MEIRO_VIEW_WALK_MESSAGES_H
#define MEIRO_VIEW_WALK_MESSAGES_H

#include "game/walk.h"
#include "view/words.h"

/* A sentence, or nothing where the picture says it all. Only the size of `maze` matters. */
phrase walk_message(const meiro_maze *maze, const walk_event *event);

#endif
