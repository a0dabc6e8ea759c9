#include "replay/layout.h"

#include <string.h>

int64_t replay_value_get(const void *place, size_t size)
{
    switch (size) {
    case sizeof(uint8_t):
        return *(const uint8_t *)place;
    case sizeof(uint16_t):
        return *(const uint16_t *)place;
    case sizeof(int32_t):
        return *(const int32_t *)place;
    default:
        return *(const int64_t *)place;
    }
}

void replay_value_set(void *place, size_t size, int64_t value)
{
    switch (size) {
    case sizeof(uint8_t):
        *(uint8_t *)place = (uint8_t)value;
        break;
    case sizeof(uint16_t):
        *(uint16_t *)place = (uint16_t)value;
        break;
    case sizeof(int32_t):
        *(int32_t *)place = (int32_t)value;
        break;
    default:
        *(int64_t *)place = value;
    }
}

int64_t replay_field_clamp(const replay_field *field, int64_t number)
{
    return number < field->least ? field->least : number > field->most ? field->most : number;
}

void replay_layout_clear(const replay_layout *layout, void *state)
{
    memset(state, 0, layout->size);
    for (size_t i = 0; i < layout->field_count; i++) {
        const replay_field *field = &layout->fields[i];
        const int64_t value =
            field->type == REPLAY_NUMBER ? replay_field_clamp(field, 0) : field->fallback;
        for (size_t row = 0; value != 0 && row < field->rows; row++)
            replay_value_set((char *)state + replay_field_place(field, row), field->size, value);
    }
}
