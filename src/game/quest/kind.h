/* The kinds of creature and thing in a quest. The table is kinds.def. */
#ifndef MEIRO_GAME_QUEST_KIND_H
#define MEIRO_GAME_QUEST_KIND_H

#include <stdbool.h>

typedef enum quest_kind {
    QUEST_NOTHING,
#define KIND(constant, ...) QUEST_##constant,
#include "game/quest/kinds.def"
#undef KIND
    QUEST_KINDS
} quest_kind;

typedef enum quest_trait {
    QUEST_HERO = 1 << 0,    /* a player's */
    QUEST_ENEMY = 1 << 1,   /* moves and attacks, so it is known only while in sight */
    QUEST_BARRIER = 1 << 2, /* no hero, enemy, arrow or sound gets past it */
    QUEST_ITEM = 1 << 3,    /* is picked up by stepping on it */
    QUEST_NOTABLE = 1 << 4, /* coming into view is an event */
    QUEST_NOISY = 1 << 5,   /* is heard from a few steps away, if it is notable too */
    QUEST_SEALS = 1 << 6,   /* the goals are shut while it lives */
    QUEST_EXIT = 1 << 7,    /* stepping on it ends the maze */
    QUEST_UNIQUE = 1 << 8,  /* is called "the", not "a" */
    QUEST_SCENERY = 1 << 9  /* fades where it would hide something else */
} quest_trait;

/* What a thing does when the heroes have acted. */
typedef enum quest_behaviour {
    QUEST_RESTS,
    QUEST_HUNTS,   /* wanders until it senses a hero, then follows and hits */
    QUEST_STRIKES, /* winds up, and then hits every cell of a quest_pattern */
    QUEST_SPAWNS   /* lets out its offspring every so often */
} quest_behaviour;

/* Any number from `least` to `most`, evenly. */
typedef struct quest_dice {
    int least, most;
} quest_dice;

typedef struct quest_template {
    const char *name; /* in lower case; saves use it, so it never changes */
    char letter;      /* on the map; each kind has its own */
    char mark;        /* in a maze file; the heroes share the start's */
    int rank;         /* the lower comes first in lists, and shows on the map in a shared cell */
    int pack_rank;    /* the lower comes first in the list of what a hero carries */
    unsigned traits;
    quest_behaviour behaviour;
    quest_kind offspring;
    int health; /* 0 for what cannot be hurt */
    quest_dice damage;
    quest_dice healing; /* an item that heals can be drunk; a shrine adds this to full health */
    int arrows;         /* a hero starts with these, and one with none has no bow */
    int bundle;         /* how many one mark stands for, if more than one */
    const char *lore;   /* a sentence or two for the bestiary, of at most 120 characters */
} quest_template;

/* QUEST_NOTHING has an empty name and no traits. */
extern const quest_template quest_templates[QUEST_KINDS];

/* Whether the kind has any of those quest_trait bits. */
static inline bool quest_kind_is(quest_kind kind, unsigned traits)
{
    return (quest_templates[kind].traits & traits) != 0;
}

typedef struct quest_kind_list {
    int count;
    quest_kind kinds[QUEST_KINDS];
} quest_kind_list;

/* By rank, the kinds with one of the traits `any` (all kinds, for 0) and none of `none`. */
quest_kind_list quest_kinds(unsigned any, unsigned none);

/* Whether `kind` comes before `other` by rank. Every kind comes before QUEST_NOTHING. */
bool quest_kind_outranks(quest_kind kind, quest_kind other);

/* The first kind by rank with that name or that mark, or QUEST_NOTHING. */
quest_kind quest_kind_named(const char *name);
quest_kind quest_kind_marked(char mark);

/* Whether that kind of hero picks up that kind of thing. */
bool quest_kind_wants(quest_kind hero, quest_kind kind);

#endif
