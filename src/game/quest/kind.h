/* Every kind of creature and thing in a quest, defined once. Things are copied from here. */
#ifndef MEIRO_GAME_QUEST_KIND_H
#define MEIRO_GAME_QUEST_KIND_H

#include <stdbool.h>

typedef enum quest_kind {
    QUEST_NOTHING,
    QUEST_WARRIOR,
    QUEST_ARCHER,
    QUEST_BOSS,
    QUEST_GOBLIN,
    QUEST_CAVE,
    QUEST_DOOR,
    QUEST_GOAL,
    QUEST_KEY,
    QUEST_POTION,
    QUEST_ARROW,
    QUEST_MAP,
    QUEST_PICK,
    QUEST_SHRINE,
    QUEST_FRIEND,
    QUEST_BIG_TREE,
    QUEST_SMALL_TREE
} quest_kind;

/* Where things share a cell, the earlier kind matters more. */
enum { QUEST_KINDS = QUEST_SMALL_TREE + 1 };

typedef enum quest_trait {
    QUEST_HERO = 1,    /* a player's */
    QUEST_ENEMY = 2,   /* moves and attacks, so it is known only while in sight */
    QUEST_BARRIER = 4, /* no hero, enemy or arrow gets past it */
    QUEST_ITEM = 8,    /* is picked up by stepping on it */
    QUEST_NOTABLE = 16 /* coming into view is an event */
} quest_trait;

/* Any number from `least` to `most`, evenly. */
typedef struct quest_dice {
    int least, most;
} quest_dice;

typedef struct quest_template {
    const char *name; /* in lower case; saves use it, so it never changes */
    char letter;      /* on the map; each kind has its own */
    char mark;        /* in a maze file; the heroes share the spawn point's */
    unsigned traits;
    int health;       /* 0 for what cannot be hurt */
    quest_dice blow;  /* the damage of its attack; what a potion heals or a shrine adds */
    int count;        /* arrows that a hero starts with; how many one mark stands for */
    const char *lore; /* a sentence or two for the bestiary, of at most 120 characters */
} quest_template;

/* QUEST_NOTHING has an empty name and no traits. */
extern const quest_template quest_templates[QUEST_KINDS];

static inline bool quest_kind_is(quest_kind kind, quest_trait trait)
{
    return (quest_templates[kind].traits & trait) != 0;
}

/* The first kind with that name or that mark, or QUEST_NOTHING. */
quest_kind quest_kind_named(const char *name);
quest_kind quest_kind_marked(char mark);

#endif
