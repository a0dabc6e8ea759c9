#include "game/list.h"

#include <stdlib.h>

bool list_reserve(list *numbers, size_t more)
{
    if (more <= numbers->capacity - numbers->count)
        return true;
    const size_t capacity = 2 * numbers->count + more + 16;
    uint32_t *items = realloc(numbers->items, capacity * sizeof *items);
    if (!items)
        return false;
    numbers->items = items;
    numbers->capacity = capacity;
    return true;
}

bool list_push(list *numbers, uint32_t item)
{
    if (!list_reserve(numbers, 1))
        return false;
    numbers->items[numbers->count++] = item;
    return true;
}

uint32_t list_pop(list *numbers)
{
    list_truncate(numbers, numbers->count - 1);
    return numbers->items[numbers->count];
}

void list_truncate(list *numbers, size_t count)
{
    numbers->count = count;
    if (numbers->stored > count)
        numbers->stored = count;
}

void list_free(list *numbers)
{
    free(numbers->items);
    *numbers = (list){0};
}
