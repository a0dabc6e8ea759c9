/* Every kind of creature and thing in a quest. Each is one row of game/quest/kinds.def. */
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
    QUEST_HERO = 1 << 0,       /* a player's */
    QUEST_ENEMY = 1 << 1,      /* a creature that attacks */
    QUEST_ITEM = 1 << 2,       /* is picked up by stepping on it */
    QUEST_SOLID = 1 << 3,      /* fills its cell, so that no other solid thing can enter */
    QUEST_FIXED = 1 << 4,      /* is never moved */
    QUEST_NOTABLE = 1 << 5,    /* coming into view is an event */
    QUEST_UNIQUE = 1 << 6,     /* is called "the" and not "a" */
    QUEST_CLIMBS = 1 << 7,     /* holds on over a hole, unless it is dazed */
    QUEST_FLIES = 1 << 8,      /* never falls, and goes up as fast as along */
    QUEST_SWIMS = 1 << 9,      /* floats; what does not, sinks */
    QUEST_HEAVY = 1 << 10,     /* breaks a cracked floor, and is hard to push */
    QUEST_ROCK = 1 << 11,      /* rolls when pushed, and shatters on what it fails to crush */
    QUEST_SOFT = 1 << 12,      /* is not hurt by its own fall */
    QUEST_ARMOURED = 1 << 13,  /* a blow or an arrow does 1, but from above or while it is dazed */
    QUEST_BREATHES = 1 << 14,  /* runs out of breath under water and in smoke */
    QUEST_GILLS = 1 << 15,     /* runs out of breath out of water */
    QUEST_SLEEPS = 1 << 16,    /* begins asleep */
    QUEST_PATROLS = 1 << 17,   /* walks about while it hunts nobody */
    QUEST_KIDNAPS = 1 << 18,   /* carries friends off */
    QUEST_STEALS = 1 << 19,    /* its blow takes a key or a potion, which it carries upwards */
    QUEST_EXPLODES = 1 << 20,  /* bursts into flame when it dies, and is put out by water */
    QUEST_SEALS = 1 << 21,     /* keeps the goals shut while it lives */
    QUEST_TREE = 1 << 22,      /* burns, and makes the climb from its cell quick */
    QUEST_SHOOTS = 1 << 23,    /* a hero who has a bow, and does not shove */
    QUEST_AMMUNITION = 1 << 24 /* an item that is of use only to such a hero */
} quest_trait;

/* How a thing chooses its next intent. game/quest/behaviour.c has a function for each. */
typedef enum quest_behaviour {
    QUEST_INERT,
    QUEST_HUNTER,   /* walks up to a hero and strikes */
    QUEST_AMBUSHER, /* waits over a hole and drops on a hero beneath */
    QUEST_CHARGER,  /* runs at a hero in a straight line */
    QUEST_DIGGER,   /* makes straight for a hero, through walls */
    QUEST_THROWER,  /* keeps its distance and its height, and throws */
    QUEST_BOMBER,   /* walks up to a hero and bursts */
    QUEST_GIANT,    /* has an attack for wherever the hero is, and loosens the kind `yields` */
    QUEST_SPAWNER,  /* lets out the kind `yields` */
    QUEST_HANGING   /* falls, as the kind `yields`, when it is disturbed */
} quest_behaviour;

typedef struct quest_template {
    const char *name; /* in lower case; saves and replays use it, so it never changes */
    char letter;      /* on the map; each kind has its own */
    char mark;        /* in a maze file; the heroes share the start's */
    int importance;   /* of two things in a cell or a sentence, the higher comes first */
    unsigned traits;
    quest_behaviour behaviour;
    int health;        /* 0 for what cannot be hurt */
    int damage;        /* of its attack */
    int weight;        /* the damage that it adds when it falls on something */
    int healing;       /* the health that a potion restores or a shrine's puzzle adds */
    int wind_up;       /* the turns from showing an attack to making it */
    int pace;          /* the turns that a step takes it */
    int per_mark;      /* how many items or friends one mark stands for, or a cave holds */
    int arrows;        /* that a hero starts with */
    quest_kind yields; /* see quest_behaviour */
    const char *lore;  /* a sentence or two for the bestiary, of at most 140 characters */
} quest_template;

/* QUEST_NOTHING has an empty name and no traits. */
extern const quest_template quest_templates[QUEST_KINDS];

/* Whether the kind has any of the traits. */
static inline bool quest_kind_is(quest_kind kind, unsigned traits)
{
    return (quest_templates[kind].traits & traits) != 0;
}

/* The first kind with that name, or QUEST_NOTHING. */
quest_kind quest_kind_named(const char *name);

/* The heroes in turn, from 0, and then QUEST_NOTHING. */
quest_kind quest_hero_at(int index);

#endif
