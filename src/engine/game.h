/*
 * What the engine and its readers know of every game: the commands that go in, the events and the
 * view that come out, and the game_type that describes each kind of game.
 */
#ifndef MEIRO_ENGINE_GAME_H
#define MEIRO_ENGINE_GAME_H

#include "config/actions.h"
#include "config/settings.h"
#include "engine/seating.h"
#include "engine/source.h"
#include "game/diamond/command.h"
#include "game/quest/quest.h"
#include "game/quest/view.h"
#include "game/race.h"
#include "game/travel.h"
#include "game/walk.h"
#include "store/save.h"
#include "view/words.h"

typedef struct game_type game_type;

/* In each union below, the member that counts is the one for the game's type. */

typedef union game_command {
    walk_command walk;
    quest_command quest; /* the engine fills in its `hero` */
    diamond_command diamond;
} game_command;

/* What one command caused. An event is known by this `number` and its index, from 0. */
typedef struct game_events {
    uint64_t number; /* of the command, from 1 at a start or a resume; 0 for the start itself */
    int player;      /* who gave it */
    int count;
    union {
        walk_events walk;
        quest_events quest;
        diamond_events diamond;
    };
} game_events;

typedef enum game_status { GAME_PLAYING, GAME_WON, GAME_LOST, GAME_DRAWN } game_status;

/* What one player may know. Its pointers are borrowed, and last until the next command. */
typedef struct game_view {
    const game_type *type;
    game_status status;

    /* These are zero unless the game is played in a maze. */
    const meiro_maze *maze; /* whole, for drawing: only the cells seen in `known` are known */
    const known_map *known;
    pose player;
    uint32_t steps;

    union {
        walk_view walk;
        race_view race;
        quest_view quest;
        diamond_game diamond; /* without its seed */
    };
} game_view;

/* What a game starts from. Each type reads only the members that name it. */
typedef struct game_setup {
    meiro_maze *maze;             /* maze, quest: taken over; with NULL, the game makes its own */
    const char *file;             /* the path of `maze` or of the recipe's mask, "-", or NULL */
    const char *wall;             /* the --wall that `file` was read with, or NULL */
    const char *gallery;          /* the name of `maze` in the gallery, or NULL */
    const meiro_recipe *recipe;   /* maze: what made `maze` or is to make it; otherwise NULL */
    uint64_t seed;                /* quest, Diamond */
    quest_kind hero;              /* quest */
    quest_rank rank;              /* quest */
    bool computer[DIAMOND_SIDES]; /* Diamond: the sides that no person plays */
    diamond_strength strength;    /* Diamond */
} game_setup;

/* All that a save holds. Only the engine and the game's type see it. */
typedef struct game_state {
    const game_type *type;
    maze_source from;
    list recording;
    seating table; /* of a type that has `change_seat` */
    union {
        walk walk;
        race race;
        quest quest;
        diamond_game diamond;
    };
} game_state;

/* What the box at the end of a game says. */
typedef struct game_ending {
    phrase title, text;
    phrase numbers; /* follows the text, as a paragraph of its own; may be empty */
} game_ending;

/* What moving about needs to know of a game that is played in a maze. */
typedef struct maze_rules {
    game_command (*step)(meiro_dir dir, const settings *chosen);
    game_command (*face)(meiro_orientation orientation);
    /* Whether routes keep out of that cell. The context is the game_view. */
    travel_avoid *avoid;
    /* Finds auto-explore's next route. If there is none, `blocked` is a cell in the way or
     * MEIRO_NO_CELL. */
    bool (*explore)(const game_view *view, travel_route *route, meiro_cell *blocked);
    /* A sentence on a cell that is in the way. NULL if there never is one. */
    phrase (*obstacle)(const game_view *view, meiro_cell blocked);
    /* Whether the events of a step end an auto-move. */
    bool (*interrupts)(const game_view *view, const game_events *events);
    /* Whether no auto-move may start. May be NULL. */
    bool (*in_danger)(const game_view *view);
    /* Whether that step leaves the maze for good, which no auto-move does. May be NULL. */
    bool (*leaves_maze)(const game_view *view, meiro_dir dir);
    /* The cell of someone who follows the player to the exit, or MEIRO_NO_CELL. May be NULL. */
    meiro_cell (*follower)(const game_view *view);
    bool allows_aids; /* ghost, see-through walls and map = all */
} maze_rules;

struct game_type {
    const char *name; /* of the command that plays it */
    key_scope keys;
    const maze_rules *in_maze; /* NULL for a game that is not played in a maze */

    /* The engine calls these. */
    const save_schema *schema; /* of the type's member of game_state */
    /* Calls game_state_describe with this type, which a save that is being loaded cannot name. */
    void (*describe)(fields *io, void *state);
    bool (*start)(game_state *state, const game_setup *setup, game_events *events,
                  const meiro_progress *progress, meiro_error *error);
    /* Checks and applies a command, and sets the events of all players, but for their number. */
    bool (*apply)(game_state *state, int player, const game_command *order, game_events *events,
                  const meiro_progress *progress, meiro_error *error);
    /* Applies a change to a seat, as `apply` does a command. NULL unless played at a table. */
    bool (*change_seat)(game_state *state, int player, seat_change change, quest_kind hero,
                        game_events *events, meiro_error *error);
    /* Copies the events that one player may know. NULL if every player knows all. */
    void (*events_for)(const game_events *all, int player, game_events *own);
    /* How many players give commands. NULL for one. */
    int (*players)(const game_state *state);
    game_status (*status)(const game_state *state);
    /* Fills in all but the view's type and status. */
    void (*view)(const game_state *state, int player, game_view *view);
    void (*label)(const game_state *state, save_label *label);
    /* Fills in all but the title and the time. False if the game does not go into the scores. */
    bool (*score)(const game_state *state, score *result);
    game_ending (*ending)(const game_state *state, uint64_t play_ms);
    /* Writes what follows "meiro NAME" in the command line that gives the same game. */
    void (*arguments)(const game_state *state, FILE *out);

    /* Readers of views and events call these. */
    /* The command for one of the game's own actions. False if it has none for that action. */
    bool (*command_for)(const game_view *view, action what, game_command *order);
    /* A command that is due and needs no decision, such as the computer's move. May be NULL. */
    bool (*command_due)(const game_view *view, game_command *order);
    /* A word in lower case, which never changes. */
    const char *(*event_name)(const game_events *events, int index);
    /* A sentence, or nothing, for the player whose view followed the events. */
    phrase (*event_text)(const game_view *view, const game_events *events, int index);
};

/* Describes a game_state of that type for its save. */
void game_state_describe(fields *io, game_state *state, const game_type *type);

/* Frees what a game_state owns. Also takes one that is all zeros, or was half loaded. */
void game_state_release(void *state);

#endif
