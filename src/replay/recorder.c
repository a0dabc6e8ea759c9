#include "replay/recorder.h"

#include <stdlib.h>
#include <string.h>

/* No word or cell has this value, so the first one of each row is always recorded. */
#define NOT_RECORDED INT64_MIN

/* The recorder's side of CODE_FORGET. */
static void forget(recorder *writing)
{
    int64_t *value = writing->values;
    writing->name_count = 0;
    for (size_t i = 0; i < writing->layout->field_count; i++) {
        const replay_field *field = &writing->layout->fields[i];
        writing->field_names[i] = 0;
        for (size_t row = 0; row < field->rows; row++)
            *value++ = field->type == REPLAY_NUMBER ? 0 : NOT_RECORDED;
    }
}

/* The number of a name, which is defined here if it is new. So no record may be half written. */
static size_t number_of_name(recorder *writing, const char *name)
{
    for (size_t i = 0; i < writing->name_count; i++)
        if (writing->names[i] == name)
            return i;
    if (writing->name_count == REPLAY_MAX_NAMES) {
        writing->out.failed = true;
        return 0;
    }
    encode_byte(&writing->out, CODE_NAME);
    encode_text(&writing->out, name, REPLAY_NAME_SIZE);
    writing->names[writing->name_count] = name;
    return writing->name_count++;
}

static void add_value(recorder *writing, size_t index, size_t row, int64_t value)
{
    const replay_field *field = &writing->layout->fields[index];
    if (field->row_name && !*field->row_name(row))
        return;
    if (!writing->field_names[index])
        writing->field_names[index] = 1 + number_of_name(writing, field->name);
    const size_t row_operand =
        field->row_name ? 2 * number_of_name(writing, field->row_name(row)) + 1 : 2 * row;
    const bool is_word = field->type == REPLAY_WORD && value >= 0 && value <= field->most;
    const size_t word = is_word ? number_of_name(writing, field->name_of((size_t)value)) : 0;

    encoder *out = &writing->out;
    encode_byte(out, is_word ? CODE_WORD : CODE_NUMBER);
    encode_number(out, writing->field_names[index] - 1);
    encode_number(out, row_operand);
    if (is_word)
        encode_number(out, word);
    else
        encode_signed(out, value);
}

static void add_fields(recorder *writing, const char *state)
{
    int64_t *recorded = writing->values;
    for (size_t i = 0; i < writing->layout->field_count; i++) {
        const replay_field *field = &writing->layout->fields[i];
        const size_t rows =
            field->counted ? (size_t) * (const int *)(state + field->count_offset) : field->rows;
        for (size_t row = 0; row < rows; row++) {
            const int64_t value =
                replay_value_get(state + replay_field_place(field, row), field->size);
            if (value != recorded[row])
                add_value(writing, i, row, recorded[row] = value);
        }
        recorded += field->rows;
    }
}

/* The direction in which `to` is the neighbour of `from`, or MEIRO_DIRS. */
static unsigned dir_between(const meiro_maze *maze, meiro_cell from, meiro_cell to)
{
    unsigned dir = 0;
    while (dir < MEIRO_DIRS && meiro_maze_step(maze, from, (meiro_dir)dir) != to)
        dir++;
    return dir;
}

static void add_notes(recorder *writing, const known_map *known)
{
    encoder *out = &writing->out;
    const meiro_cell here = writing->player.cell;
    for (meiro_cell last = here; writing->changes < known->changes.count; writing->changes++) {
        const meiro_cell cell = known_map_changed_cell(known, writing->changes);
        const unsigned notes = known->changes.items[writing->changes] & KNOWN_NOTE_MASK;
        const bool fits = notes <= CODE_PAIR_MASK;
        unsigned dir;
        if (fits && cell == here) {
            encode_byte(out, CODE_NOTES_BESIDE + code_pair(CODE_HERE, notes));
        } else if (fits && (dir = dir_between(known->maze, last, cell)) < MEIRO_DIRS) {
            encode_byte(out, CODE_NOTES_ONWARD + code_pair(dir, notes));
        } else if (fits && (dir = dir_between(known->maze, here, cell)) < MEIRO_DIRS) {
            encode_byte(out, CODE_NOTES_BESIDE + code_pair(dir, notes));
        } else {
            encode_byte(out, CODE_NOTES);
            encode_number(out, cell);
            encode_number(out, notes);
        }
        last = cell;
    }
}

static unsigned pair_of(meiro_orientation orientation)
{
    return code_pair(orientation.facing, orientation.top);
}

static void add_pose(recorder *writing, const replay_moment *now)
{
    encode_byte(&writing->out, CODE_POSE);
    encode_number(&writing->out, now->player.cell);
    encode_number(&writing->out, pair_of(now->player.orientation));
    encode_number(&writing->out, now->steps);
}

/* Begins a frame with the player's move, which mostly takes one byte. */
static void add_move(recorder *writing, const replay_moment *now)
{
    const unsigned orientation = pair_of(now->player.orientation);
    if (now->player.cell == writing->player.cell && now->steps == writing->steps) {
        encode_byte(&writing->out, CODE_TURN + orientation);
        return;
    }
    const unsigned dir = dir_between(now->known->maze, writing->player.cell, now->player.cell);
    if (dir < MEIRO_DIRS && now->steps == writing->steps + 1 &&
        orientation == pair_of(writing->player.orientation)) {
        encode_byte(&writing->out, CODE_STEP + dir);
        return;
    }
    encode_byte(&writing->out, CODE_FRAME);
    add_pose(writing, now);
}

static bool same_walls(const meiro_maze *a, const meiro_maze *b)
{
    if (memcmp(a->open, b->open, a->cells) != 0 || a->mark_count != b->mark_count ||
        !a->designs != !b->designs ||
        (a->designs && memcmp(a->designs, b->designs, a->cells * sizeof *a->designs) != 0))
        return false;
    for (size_t i = 0; i < a->mark_count; i++)
        if (a->marks[i].cell != b->marks[i].cell || a->marks[i].symbol != b->marks[i].symbol)
            return false;
    return true;
}

static void keep_maze(recorder *writing, const meiro_maze *maze)
{
    meiro_maze_free(writing->maze);
    writing->maze = meiro_maze_copy(maze, &(meiro_error){0});
    writing->out.failed |= !writing->maze;
}

/* Records the maze and the pose without resting on earlier frames, and has the fields follow. */
static void begin_afresh(recorder *writing, const replay_moment *now)
{
    if (now->known && !writing->layout->fixed_maze) {
        encode_maze(&writing->out, now->known->maze);
        keep_maze(writing, now->known->maze);
        writing->changes = 0;
    } else {
        encode_byte(&writing->out, CODE_FORGET);
    }
    forget(writing);
    if (now->known)
        add_pose(writing, now);
    writing->maze_number = now->maze_number;
    writing->resumed = false;
}

/* All of a frame that follows the player's move. */
static void add_changes(recorder *writing, const replay_moment *now, bool afresh)
{
    writing->player = now->player;
    writing->steps = now->steps;
    if (now->known && writing->maze && !same_walls(writing->maze, now->known->maze)) {
        encode_byte(&writing->out, CODE_WALLS);
        encode_walls(&writing->out, now->known->maze);
        keep_maze(writing, now->known->maze);
    }
    if (now->known)
        add_notes(writing, now->known);
    if (afresh || now->state_changed)
        add_fields(writing, now->state);
}

bool recorder_start(recorder *writing, const replay_layout *layout, list *recording,
                    const replay_moment *now)
{
    *writing =
        (recorder){.layout = layout, .out = {.items = recording}, .resumed = recording->count > 0};
    size_t rows = 0;
    for (size_t i = 0; i < layout->field_count; i++)
        rows += layout->fields[i].rows;
    writing->field_names = calloc(layout->field_count + 1, sizeof *writing->field_names);
    writing->values = calloc(rows + 1, sizeof *writing->values);
    writing->out.failed = !writing->field_names || !writing->values;
    if (writing->resumed) {
        writing->changes = now->known ? now->known->changes.count : 0;
    } else if (!writing->out.failed) {
        begin_afresh(writing, now);
        add_changes(writing, now, true);
        if (writing->out.failed)
            list_truncate(recording, 0);
    }
    return !writing->out.failed;
}

void recorder_add(recorder *writing, const replay_moment *now)
{
    encoder *out = &writing->out;
    const size_t count = out->items->count;
    if (out->failed || count >= RECORDER_MAX_BYTES / ENCODE_ITEM_BYTES)
        return;
    const uint32_t last_item = out->items->items[count - 1];
    const bool afresh = writing->resumed || now->maze_number != writing->maze_number;
    if (afresh) {
        encode_byte(out, CODE_FRAME);
        begin_afresh(writing, now);
    } else if (now->known) {
        add_move(writing, now);
    } else {
        encode_byte(out, CODE_FRAME);
    }
    add_changes(writing, now, afresh);
    if (out->failed) {
        list_truncate(out->items, count - 1);
        list_push(out->items, last_item);
    }
}

void recorder_clear(recorder *writing)
{
    /* A recording is never empty, and zeros are padding. */
    list_truncate(writing->out.items, 0);
    list_push(writing->out.items, CODE_PADDING);
    writing->out.used = 0;
}

void recorder_free(recorder *writing)
{
    free(writing->field_names);
    free(writing->values);
    meiro_maze_free(writing->maze);
    *writing = (recorder){0};
}
