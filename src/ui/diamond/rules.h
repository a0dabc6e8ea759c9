/* What the help of the game and that of shrines both say. */
#ifndef MEIRO_UI_DIAMOND_RULES_H
#define MEIRO_UI_DIAMOND_RULES_H

#define RULES_OF_MOVING                                                                            \
    "\tMoving\n"                                                                                   \
    "Pick a piece, and the points that it can reach light up. Pick one of them, or anywhere else " \
    "to cancel. \"Next choice\" goes through the pieces, or the lit points.\n"                     \
    "A piece steps to an empty neighbour, or makes a chain of jumps, each over one neighbour of "  \
    "any colour to the empty point behind it. Nothing is captured. It never lands on the ten "     \
    "outer points of a corner where another side starts or ends."

#endif
