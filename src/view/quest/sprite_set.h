/* The sprites and highlights of one frame of a quest, as they are gathered. */
#ifndef MEIRO_VIEW_QUEST_SPRITE_SET_H
#define MEIRO_VIEW_QUEST_SPRITE_SET_H

#include "view/quest/frame.h"
#include "view/scene.h"

enum { SPRITE_SET_SPRITES = 1024, SPRITE_SET_HIGHLIGHTS = 256 };

/* The share of a move after which what flies, falls or rolls has landed. */
#define SPRITE_SET_IMPACT 0.6

/* sprite_set_add, sprite_set_pose and sprite_set_stand need only the eye. */
typedef struct sprite_set {
    quest_frame frame;
    camera eye;
    line_style style;                  /* for the sizes of the pictures */
    art shrunken[QUEST_KINDS];         /* the pictures of items that are being carried */
    art squeezed[QUEST_MAX_FRIENDS];   /* and of friends in a crowd */
    size_t first_friend, friend_count; /* among `sprites` */
    sprite sprites[SPRITE_SET_SPRITES];
    highlight highlights[SPRITE_SET_HIGHLIGHTS];
    size_t sprite_count, highlight_count;
} sprite_set;

/* What there is no room for is left out. */
void sprite_set_add(sprite_set *set, sprite thing);
void sprite_set_light(sprite_set *set, meiro_cell cell, texture pattern);

/* Whether the hero has the cell in sight, or had when the move that is on show began. */
bool sprite_set_shows(const sprite_set *set, meiro_cell cell);

vector sprite_set_centre(const sprite_set *set, meiro_cell cell);

/* `share` of the way between two cells. A long way quickens; a way down is along, then a fall. */
vector sprite_set_glide(const sprite_set *set, meiro_cell from, meiro_cell to, double share);

/*
 * A kind that has a picture, in a cell with that centre. Most stand on what is the floor to the
 * eye, but some cling to its ceiling, and what flies or has gills is in between.
 */
sprite sprite_set_pose(const sprite_set *set, quest_kind kind, quest_action action, vector centre);

/* The same, with no intent. */
sprite sprite_set_stand(const sprite_set *set, quest_kind kind, vector centre);

#endif
