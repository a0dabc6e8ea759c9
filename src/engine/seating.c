#include "engine/seating.h"

#include <stdio.h>
#include <string.h>

bool person_equal(const person *a, const person *b)
{
    return a->user == b->user && strcmp(a->name, b->name) == 0;
}

seat_name seating_name(const seating *table, int index)
{
    const char *name = table->seats[index].owner.name;
    char number = '1';
    for (int i = 0; i < index; i++)
        if (strcmp(table->seats[i].owner.name, name) == 0)
            number++;
    seat_name shown;
    snprintf(shown.text, sizeof shown.text, "%s%s", name,
             number > '1' ? (char[]){'#', number, '\0'} : "");
    return shown;
}

void seating_describe(fields *io, seating *table)
{
    table->open = fields_bool(io, "open", table->open);
    table->count = (int)fields_int(io, "seats", table->count, 1, MAX_SEATS);
    for (int i = 0; i < table->count; i++) {
        seat *each = &table->seats[i];
        fields_enter(io, "seat", (size_t)i);
        each->owner.user = (uint32_t)fields_int(io, "user", each->owner.user, 0, UINT32_MAX);
        fields_text(io, "name", each->owner.name, sizeof each->owner.name);
        each->home = (uint32_t)fields_int(io, "home", each->home, 0, UINT32_MAX);
        each->removed = fields_bool(io, "removed", each->removed);
        fields_leave(io);
    }
}
