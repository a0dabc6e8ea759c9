/* What the players of a quest know, and so all that a screen should show. */
#ifndef MEIRO_GAME_QUEST_SENSES_H
#define MEIRO_GAME_QUEST_SENSES_H

#include "game/quest/quest.h"

/* Whether the hero has that cell in sight now, whichever way it faces. Doors are bars. */
bool quest_sees(const quest *game, int hero, meiro_cell cell);

/* Whether a thing belongs on the map: an enemy while a hero sees it, all else on a seen cell. */
bool quest_knows(const quest *game, int thing);

/* The known kind that matters most in a cell, friends included, or QUEST_NOTHING. */
quest_kind quest_known_at(const quest *game, meiro_cell cell);

/* The faces of the hero's cell through which it hears a goblin that it does not see. */
meiro_faces quest_noise(const quest *game, int hero);

/* Whether that pattern, struck by a boss at `from`, reaches the cell. */
bool quest_pattern_covers(const meiro_maze *maze, quest_pattern pattern, meiro_cell from,
                          meiro_cell cell);

/* How many actions are left before a boss strikes the cell: 2, 1 (move now), or 0 if none will. */
int quest_threat(const quest *game, meiro_cell cell);

/* Whether the hero stands in a shrine, and so has a puzzle. */
bool quest_in_shrine(const quest *game, int hero);

/* Whether the goals are shut, because a boss lives. */
bool quest_sealed(const quest *game);

/* Where an arrow of the hero's would come down, and what would stop it there, or QUEST_NOBODY. */
int quest_aim(const quest *game, int hero, meiro_dir dir, meiro_cell *landing);

/* Whether the hero sees or hears an enemy: run, travel and auto-explore stop then. */
bool quest_in_danger(const quest *game, int hero);

/* A travel_avoid, whose context is the quest: goals, doors, caves, enemies and threatened cells. */
bool quest_shun(const void *context, meiro_cell cell);

/* Whether the hero would pick up an item of that kind. */
bool quest_wants(const quest *game, int hero, quest_kind kind);

#endif
