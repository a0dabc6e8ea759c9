#include "view/quest/lockout.h"

phrase lockout_words(const meiro_maze *world, quest_lockout found)
{
    if (!found.locked_out)
        return (phrase){""};
    phrase words = phrase_of("this quest cannot be won%s: ",
                             found.may_break ? " unless a wall is broken" : "");
    if (found.key == MEIRO_NO_CELL) {
        phrase_add(&words, "no key can be found for a door on the way");
    } else {
        const meiro_point at = meiro_maze_point(world, found.key);
        phrase_add(&words, "the key at %d,%d,%d lies behind its door", at.x, at.y, at.z);
    }
    return words;
}
