/* A quest in words, for the player of one hero. */
#ifndef MEIRO_VIEW_QUEST_MESSAGES_H
#define MEIRO_VIEW_QUEST_MESSAGES_H

#include "game/quest/events.h"
#include "game/quest/view.h"
#include "view/words.h"

/* "a goblin", "an ogre". */
phrase messages_any(quest_kind kind);

/* The same, but "the ogre" for a kind that is QUEST_UNIQUE. */
phrase messages_one(quest_kind kind);

/* "You hear a goblin above." */
phrase messages_sound(pose at, quest_kind kind, meiro_dir dir);

/*
 * One of the hero's events, with places as they lie from `at`. `view` is the one after the command.
 * Empty for an event that needs no words.
 */
phrase messages_event(const quest_view *view, pose at, const quest_event *event);

/* How it ended: "killed by a goblin in maze 3", "won". */
phrase messages_fate(const quest_view *view);

#endif
