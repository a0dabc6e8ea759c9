/* A growing list of numbers that knows how much of it is already in the save. */
#ifndef MEIRO_GAME_LIST_H
#define MEIRO_GAME_LIST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* All zeros is an empty list. */
typedef struct list {
    uint32_t *items;
    size_t count, capacity;
    size_t stored; /* how many items at the front are unchanged since the last commit */
} list;

/* Makes sure that the next `more` pushes succeed. False when out of memory. */
bool list_reserve(list *numbers, size_t more);

/* False, changing nothing, when out of memory. */
bool list_push(list *numbers, uint32_t item);

/* Takes the last item off a list that has one. */
uint32_t list_pop(list *numbers);

/* Keeps the first `count` items. The list must have that many. */
void list_truncate(list *numbers, size_t count);

/* Leaves an empty list. */
void list_free(list *numbers);

#endif
