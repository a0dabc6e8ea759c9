#include "table/kinds.h"

#include <assert.h>
#include <string.h>

static const table_kind *const kinds[] = {&table_race, &table_quest, &table_diamond};

enum { KINDS = sizeof kinds / sizeof kinds[0], MOST_FIELDS = 192 };

const table_kind *table_kind_at(int index)
{
    return index >= 0 && index < KINDS ? kinds[index] : NULL;
}

int table_kind_index(const table_kind *kind)
{
    int index = 0;
    while (index < KINDS - 1 && kinds[index] != kind)
        index++;
    return index;
}

const table_kind *table_kind_named(const char *name)
{
    for (int i = 0; i < KINDS; i++)
        if (strcmp(kinds[i]->name, name) == 0)
            return kinds[i];
    return NULL;
}

const table_kind *table_kind_of_save(const char *save_kind)
{
    for (int i = 0; i < KINDS; i++)
        if (strcmp(kinds[i]->type()->schema->name, save_kind) == 0)
            return kinds[i];
    return NULL;
}

const replay_game *table_kind_frames(const table_kind *kind)
{
    static replay_game games[KINDS];
    static replay_field joined[KINDS][MOST_FIELDS];
    const int index = table_kind_index(kind);
    replay_game *game = &games[index];
    if (game->type)
        return game;
    *game = *kind->recorded;
    replay_layout *layout = &game->layout;
    assert(layout->field_count + kind->field_count <= MOST_FIELDS);
    memcpy(joined[index], layout->fields, layout->field_count * sizeof(replay_field));
    for (size_t i = 0; i < kind->field_count; i++)
        joined[index][layout->field_count++] = kind->fields[i];
    layout->fields = joined[index];
    /* The recorder then leaves the maze out, and table/stream sends only part of it. */
    layout->fixed_maze = true;
    game->type = kind->type();
    game->capture = kind->capture ? kind->capture : game->capture;
    game->complete = kind->complete ? kind->complete : game->complete;
    return game;
}

void table_command_write(encoder *out, const table_kind *kind, const game_command *order)
{
    for (const command_field *field = kind->command; field->size; field++)
        encode_number(out,
                      (uint64_t)replay_value_get((const char *)order + field->offset, field->size));
}

bool table_command_read(decoder *in, const table_kind *kind, game_command *order)
{
    memset(order, 0, sizeof *order);
    for (const command_field *field = kind->command; field->size; field++)
        replay_value_set((char *)order + field->offset, field->size,
                         (int64_t)decode_number(in, (uint64_t)field->most, "a command"));
    return !in->failed;
}
