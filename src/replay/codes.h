/*
 * What a recording is made of: records, each a code byte and its operands. A frame is the records
 * of one command. man/meiro-replay.6 describes them, and none may change its meaning.
 */
#ifndef MEIRO_REPLAY_CODES_H
#define MEIRO_REPLAY_CODES_H

#include "game/known_map.h"

enum {
    CODE_PADDING = 0x00,
    CODE_FRAME = 0x01,  /* begins a frame, as CODE_STEP and CODE_TURN do */
    CODE_FORGET = 0x02, /* no name is defined any more, and every field has its default */
    CODE_MAZE = 0x03,   /* size, walls: a new maze of which nothing is known; then as CODE_FORGET */
    CODE_WALLS = 0x04,  /* walls: those of the same maze, changed */
    CODE_POSE = 0x05,   /* cell, orientation, steps */
    CODE_NOTES = 0x06,  /* cell, its known_map_note bits */
    CODE_NAME = 0x07,   /* text: the next name, counting from 0 */
    CODE_NUMBER = 0x08, /* a field's name, its row, a signed number */
    CODE_WORD = 0x09,   /* a field's name, its row, a name */

    /* These hold their operands in their low bits, since a long walk is made of little else. */
    CODE_STEP = 0x10,         /* + direction */
    CODE_TURN = 0x40,         /* + code_pair(facing, top) */
    CODE_NOTES_BESIDE = 0x80, /* + code_pair(direction from the player or CODE_HERE, notes) */
    CODE_NOTES_ONWARD = 0xc0  /* the same, from the last cell that had notes in this frame */
};

enum { CODE_HERE = MEIRO_DIRS, CODE_PAIR_BITS = 3, CODE_PAIR_MASK = (1 << CODE_PAIR_BITS) - 1 };

enum { REPLAY_MAX_NAMES = 1024, REPLAY_NAME_SIZE = 64 };

_Static_assert(KNOWN_SEEN == 1 && KNOWN_WALKED == 2 && KNOWN_CHALKED == 4,
               "recordings hold these bits as they are");

static inline unsigned code_pair(unsigned first, unsigned second)
{
    return first << CODE_PAIR_BITS | second;
}

static inline unsigned code_first(unsigned pair)
{
    return pair >> CODE_PAIR_BITS & CODE_PAIR_MASK;
}

static inline unsigned code_second(unsigned pair)
{
    return pair & CODE_PAIR_MASK;
}

#endif
