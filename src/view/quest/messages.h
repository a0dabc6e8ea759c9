/* A quest's events in words, for the player of one hero. */
#ifndef MEIRO_VIEW_QUEST_MESSAGES_H
#define MEIRO_VIEW_QUEST_MESSAGES_H

#include "game/quest/view.h"
#include "view/words.h"

/* "a goblin", "an ogre". */
phrase messages_any(quest_kind kind);

/* The same, but "the ogre" for a kind that is QUEST_UNIQUE. */
phrase messages_one(quest_kind kind);

/* "You hear a goblin above." */
phrase messages_sound(pose at, quest_kind kind, meiro_dir dir);

/* "to the cistern and two picks". Empty for a blank sign. */
phrase messages_sign(quest_sign sign);

/* What a QUEST_SIGHTED event is of: "a sleeping ram", "2 goblins". */
phrase messages_sighted(const quest_event *event);

/*
 * One of the hero's events by itself, which is never empty. Places are as they lie from `at`, and
 * `view` is the one after the command. A screen shows report_turn instead.
 */
phrase messages_event(const quest_view *view, pose at, const quest_event *event);

#endif
