#include "format/notes.h"

#include <stdlib.h>

static void append(meiro_notes *notes, char byte)
{
    if (notes->length + 1 >= notes->capacity) {
        const size_t capacity = 2 * notes->capacity + 64;
        char *grown = notes->out_of_memory ? NULL : realloc(notes->text, capacity);
        notes->out_of_memory = !grown;
        if (!grown)
            return;
        notes->text = grown;
        notes->capacity = capacity;
    }
    notes->text[notes->length++] = byte;
    notes->text[notes->length] = '\0';
}

void meiro_notes_add(meiro_notes *notes, const char *line, size_t length, bool after_blank)
{
    for (; notes->text_place < notes->place; notes->text_place++)
        append(notes, '\f');
    if (after_blank)
        append(notes, '\n');
    for (size_t i = 0; i < length; i++) {
        if (line[i] != '\f')
            append(notes, line[i]);
        else
            for (const char *escape = "\\x0c"; *escape; escape++)
                append(notes, *escape);
    }
    append(notes, '\n');
}

void meiro_notes_move(meiro_notes *notes, int32_t place, bool after_blank)
{
    if (place <= notes->place)
        return;
    if (after_blank && notes->text && notes->text_place == notes->place)
        append(notes, '\n');
    notes->place = place;
}
