/* Starting and driving quests in tests. Any failure here fails the test. */
#ifndef MEIRO_TESTS_QUESTS_H
#define MEIRO_TESTS_QUESTS_H

#include "core/random.h"
#include "game/quest/quest.h"
#include "game/quest/view.h"

/* All that the last start or command of any game caused. */
extern quest_events quests_events;

/* Gives a command. Returns whether it was accepted and any turn passed. */
bool quests_do(quest *game, quest_command command);

/* The view of hero 0, until the next call. */
const quest_view *quests_view(const quest *game);

/* The five mazes of a seed or, unless `drawing` is NULL, that world. The caller frees the game. */
void quests_start(quest *game, quest_kind hero, uint64_t seed, const char *drawing);

/*
 * A world seen from the south: a line for each level, the highest first, and a character for each
 * cell. Spaces part the rows of a level, from north to south. '#' is rock and '.' is air, and any
 * other character is a mark. All but rock is open to its neighbours, except that '_' and the cracks
 * have a floor. A world with no goal gets one that is walled in, to the east.
 */
meiro_maze *quests_sketch(const char *sketch);

/* A small world of any shape, crowded with marks of every kind. */
meiro_maze *quests_random_world(meiro_random *random);

/* quests_start, with any setup. The game takes over `world`, which may be NULL. */
void quests_start_in(quest *game, const quest_setup *setup, meiro_maze *world);

/* Skips to the maze at that depth, which is above 0, that the first sign leads to, or that `sign`
 * does. */
void quests_skip_to(quest *game, int depth);
void quests_skip_by(quest *game, int depth, quest_sign sign);

/* A command that hero 0 may give now. About half of them follow auto-explore's route. */
quest_command quests_random_command(const quest *game, meiro_random *random);

/*
 * Hero 0, who is healed at each step and knows the whole maze, walks and hits: to what seals the
 * goals, and then to a goal. It opens no door. Returns whether it left the maze.
 */
bool quests_force_way_out(quest *game);

/* The first thing of that kind, or NULL. */
quest_thing *quests_thing(quest *game, quest_kind kind);

/* The last command's first event of that sort, or NULL. */
const quest_event *quests_event(quest_happening what);

/* The last command's events in brief, for the message of a failure. */
const char *quests_events_text(void);

/* These compare all but what is there only to animate the last command. */
bool quests_equal(const quest *a, const quest *b);
bool quests_views_equal(const quest_view *a, const quest_view *b);
bool quests_events_equal(const quest_events *a, const quest_events *b);

#endif
