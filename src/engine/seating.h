/* Who plays a game that several share. Seat n is the engine's player n, and the host has seat 0. */
#ifndef MEIRO_ENGINE_SEATING_H
#define MEIRO_ENGINE_SEATING_H

#include "store/fields.h"

enum { MAX_SEATS = 4, HOST_SEAT = 0, NO_SEAT = -1, PERSON_NAME_SIZE = 33 };

/* All guests are one Unix user, so it takes both members to tell people apart. */
typedef struct person {
    uint32_t user;
    char name[PERSON_NAME_SIZE];
} person;

typedef struct seat {
    person owner;
    uint32_t home; /* a hash of the owner's HOME, which tells one person's seats apart */
    bool removed;  /* for good, by the host or by giving up */
} seat;

typedef struct seating {
    int count;
    seat seats[MAX_SEATS];
    bool open; /* nobody has to knock */
} seating;

/* What the rules are told about a seat. */
typedef enum seat_change { SEAT_TAKEN, SEAT_AWAY, SEAT_BACK, SEAT_REMOVED } seat_change;

typedef struct seat_name {
    char text[PERSON_NAME_SIZE + 2];
} seat_name;

bool person_equal(const person *a, const person *b);

/* The owner's name, with a number after it for a second seat of that name: "ann", "ann#2". */
seat_name seating_name(const seating *table, int index);

void seating_describe(fields *io, seating *table);

#endif
