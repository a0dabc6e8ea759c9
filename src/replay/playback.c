#include "replay/playback.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_RESTARTS = 1 << 16, /* of CODE_FORGET and CODE_MAZE, which cost more than their bytes */
    FRAMES_PER_REPORT = 1 << 18
};

typedef struct playback_name {
    char text[REPLAY_NAME_SIZE];
    const replay_field *field; /* of that name, or NULL */
} playback_name;

static void forget(playback *playing, decoder *in)
{
    decode_check(in, ++playing->restarts <= MAX_RESTARTS, "the number of mazes and sittings");
    memcpy(playing->state, playing->defaults, playing->layout->size);
    playing->at.name_count = 0;
    history_cut(playing->past, playing->at.frame);
}

static void read_walls(playback *playing, decoder *in, meiro_point size)
{
    meiro_maze_free(playing->maze);
    playing->known.maze = playing->maze = decode_walls(in, size);
    history_cut(playing->past, playing->at.frame);
}

static void read_maze(playback *playing, decoder *in)
{
    const meiro_point size = decode_size(in);
    if (!decode_check(in, (int64_t)size.x * size.y * size.z <= playing->layout->max_cells,
                      "a maze's size"))
        return;
    known_map_free(&playing->known);
    read_walls(playing, in, size);
    if (playing->maze && !known_map_init(&playing->known, playing->maze, in->error))
        decode_stop(in);
    playing->at.maze_number++;
    playing->at.player = (pose){0, {MEIRO_NORTH, MEIRO_UP}};
    forget(playing, in);
}

static void read_name(playback *playing, decoder *in)
{
    if (!decode_check(in, playing->at.name_count < REPLAY_MAX_NAMES, "the number of names"))
        return;
    playback_name *name = &playing->names[playing->at.name_count++];
    decode_text(in, name->text, sizeof name->text);
    name->field = NULL;
    for (size_t i = 0; i < playing->layout->field_count; i++)
        if (strcmp(name->text, playing->layout->fields[i].name) == 0)
            name->field = &playing->layout->fields[i];
}

static const playback_name *name_at(const playback *playing, decoder *in, uint64_t number)
{
    static const playback_name none = {"", NULL};
    return decode_check(in, number < playing->at.name_count, "a name") ? &playing->names[number]
                                                                       : &none;
}

static const playback_name *read_name_number(const playback *playing, decoder *in)
{
    return name_at(playing, in, decode_number(in, UINT64_MAX, "a name"));
}

/* The value below `count` that has that name, or else `count`. */
static size_t value_named(replay_namer *name_of, size_t count, const char *name)
{
    size_t value = name_of ? 0 : count;
    while (value < count && strcmp(name_of(value), name) != 0)
        value++;
    return value;
}

/* What a field takes for a recorded `word` or, if that is NULL, a recorded `number`. */
static int64_t value_for(const playback *playing, const replay_field *field, const char *word,
                         int64_t number)
{
    if (field->type == REPLAY_NUMBER)
        return replay_field_clamp(field, number);
    if (field->type == REPLAY_CELL)
        return !word && playing->maze && number >= 0 && number < playing->maze->cells
                   ? number
                   : field->fallback;
    const size_t count = (size_t)field->most + 1;
    const size_t value = word ? value_named(field->name_of, count, word) : count;
    return value < count ? (int64_t)value : field->fallback;
}

static void read_value(playback *playing, decoder *in, bool is_word)
{
    const replay_field *field = read_name_number(playing, in)->field;
    const uint64_t row_operand = decode_number(in, UINT64_MAX, "a row");
    const char *row_name = row_operand % 2 ? name_at(playing, in, row_operand / 2)->text : NULL;
    const char *word = is_word ? read_name_number(playing, in)->text : NULL;
    const int64_t number = is_word ? 0 : decode_signed(in);
    if (!field || in->failed)
        return;
    const uint64_t row =
        row_name ? value_named(field->row_name, field->rows, row_name) : row_operand / 2;
    if (row < field->rows && !row_name == !field->row_name && (!row_name || *row_name))
        history_set(playing->past, (char *)playing->state + replay_field_place(field, (size_t)row),
                    field->size, value_for(playing, field, word, number));
}

/* These two spare the commonest records a call. */
static bool holds(decoder *in, bool condition, const char *what)
{
    return condition || decode_check(in, false, what);
}

static bool is_cell(const playback *playing, decoder *in, meiro_cell cell)
{
    return holds(in, playing->maze && cell < playing->maze->cells, "a cell");
}

static meiro_cell read_cell(decoder *in)
{
    return (meiro_cell)decode_number(in, MEIRO_MAX_CELLS, "a cell");
}

/* The cell beside `from`, which may lie outside the maze. */
static meiro_cell beside(const playback *playing, meiro_cell from, unsigned dir)
{
    if (dir == CODE_HERE)
        return from;
    return playing->maze && dir < MEIRO_DIRS ? meiro_maze_step(playing->maze, from, (meiro_dir)dir)
                                             : MEIRO_NO_CELL;
}

static void move_to(playback *playing, decoder *in, meiro_cell cell)
{
    if (is_cell(playing, in, cell))
        playing->at.player.cell = cell;
}

static void turn_to(playback *playing, decoder *in, unsigned pair)
{
    const meiro_orientation turned = {(meiro_dir)code_first(pair), (meiro_dir)code_second(pair)};
    if (holds(in, meiro_orientation_valid(turned), "an orientation"))
        playing->at.player.orientation = turned;
}

static void set_notes(playback *playing, decoder *in, meiro_cell cell, uint64_t notes)
{
    known_map *known = &playing->known;
    if (!is_cell(playing, in, cell) || in->failed)
        return;
    if (!playing->past && notes & KNOWN_SEEN && known->changes.count < known->maze->cells)
        known_map_set(known, cell, KNOWN_SEEN, true);
    history_set(playing->past, &known->notes[cell], sizeof *known->notes, (int64_t)notes);
}

/* A record within a frame. *noted is the cell that CODE_NOTES_ONWARD goes on from. */
static void read_record(playback *playing, decoder *in, meiro_cell *noted)
{
    const unsigned code = *in->at++;
    if (code >= CODE_NOTES_BESIDE) {
        *noted = beside(playing, code >= CODE_NOTES_ONWARD ? *noted : playing->at.player.cell,
                        code_first(code));
        set_notes(playing, in, *noted, code_second(code));
        return;
    }
    switch (code) {
    case CODE_PADDING:
        break;
    case CODE_FORGET:
        forget(playing, in);
        break;
    case CODE_MAZE:
        if (decode_check(in, playing->past, "the order of the records"))
            read_maze(playing, in);
        break;
    case CODE_WALLS:
        if (playing->maze && playing->past)
            read_walls(playing, in, playing->maze->size);
        else
            decode_check(in, false, "the order of the records");
        break;
    case CODE_POSE:
        move_to(playing, in, read_cell(in));
        turn_to(playing, in, (unsigned)decode_number(in, CODE_TURN - 1, "an orientation"));
        playing->at.steps = (uint32_t)decode_number(in, UINT32_MAX, "a count of steps");
        *noted = playing->at.player.cell;
        break;
    case CODE_NOTES:
        *noted = read_cell(in);
        set_notes(playing, in, *noted, decode_number(in, KNOWN_NOTE_MASK, "a cell's notes"));
        break;
    case CODE_NAME:
        read_name(playing, in);
        break;
    case CODE_NUMBER:
    case CODE_WORD:
        read_value(playing, in, code == CODE_WORD);
        break;
    default:
        decode_check(in, false, "a record's code");
    }
}

static bool is_step(unsigned code)
{
    return code >= CODE_STEP && code < CODE_STEP + MEIRO_DIRS;
}

static bool is_turn(unsigned code)
{
    return code >= CODE_TURN && code < CODE_NOTES_BESIDE;
}

/* Reads records up to the one that begins the next frame. */
static void finish_frame(playback *playing, decoder *in)
{
    meiro_cell noted = playing->at.player.cell;
    while (in->at < in->end && *in->at != CODE_FRAME && !is_step(*in->at) && !is_turn(*in->at))
        read_record(playing, in, &noted);
    playing->at.offset = (size_t)(in->at - playing->bytes);
}

static void next_frame(playback *playing, decoder *in)
{
    history_leave(playing->past, &playing->at);
    playing->at.frame++;
    const unsigned code = *in->at++;
    if (is_step(code)) {
        move_to(playing, in, beside(playing, playing->at.player.cell, code - CODE_STEP));
        playing->at.steps++;
    } else if (is_turn(code)) {
        turn_to(playing, in, code - CODE_TURN);
    }
    finish_frame(playing, in);
}

static decoder decoder_at(const playback *playing, size_t offset, meiro_error *error)
{
    return (decoder){playing->bytes + offset, playing->bytes + playing->size, error, false};
}

static bool first_frame(playback *playing, meiro_error *error)
{
    decoder in = decoder_at(playing, 0, error);
    playing->at = (replay_position){0};
    forget(playing, &in);
    finish_frame(playing, &in);
    return decode_check(&in, playing->maze || playing->layout->max_cells == 0, "the first frame");
}

static bool allocate(playback *playing, const replay_layout *layout, meiro_error *error)
{
    *playing = (playback){.layout = layout,
                          .state = malloc(layout->size),
                          .defaults = malloc(layout->size),
                          .names = malloc(REPLAY_MAX_NAMES * sizeof *playing->names)};
    if (!playing->state || !playing->defaults || !playing->names)
        return meiro_fail_memory(error);
    replay_layout_clear(layout, playing->defaults);
    return true;
}

bool playback_open_live(playback *playing, const replay_layout *layout, meiro_maze *maze,
                        meiro_error *error)
{
    const bool allocated = allocate(playing, layout, error);
    playing->maze = maze;
    playing->at.player = (pose){0, {MEIRO_NORTH, MEIRO_UP}};
    if (allocated)
        memcpy(playing->state, playing->defaults, layout->size);
    return allocated && (!maze || known_map_init(&playing->known, maze, error));
}

bool playback_add(playback *playing, decoder *in)
{
    playing->bytes = in->at;
    playing->restarts = MAX_RESTARTS - 1;
    finish_frame(playing, in);
    while (in->at < in->end)
        next_frame(playing, in);
    return !in->failed;
}

bool playback_open(playback *playing, const replay_layout *layout, const uint8_t *bytes,
                   size_t size, const meiro_progress *progress, meiro_error *error)
{
    if (!allocate(playing, layout, error))
        return false;
    playing->bytes = bytes;
    playing->size = size;
    playing->past = calloc(1, sizeof *playing->past);
    if (!playing->past)
        return meiro_fail_memory(error);
    if (!first_frame(playing, error))
        return false;
    decoder in = decoder_at(playing, playing->at.offset, error);
    while (in.at < in.end) {
        if (playing->at.frame % FRAMES_PER_REPORT == 0 &&
            !meiro_progress_report(progress, "reading", playing->at.offset, size, error))
            return false;
        next_frame(playing, &in);
    }
    playing->last_frame = playing->at.frame;
    return !in.failed;
}

bool playback_seek(playback *playing, size_t frame, meiro_error *error)
{
    playing->restarts = 0;
    if (frame < playing->at.frame && !history_return(playing->past, frame, &playing->at) &&
        !first_frame(playing, error))
        return false;
    decoder in = decoder_at(playing, playing->at.offset, error);
    while (playing->at.frame < frame && in.at < in.end)
        next_frame(playing, &in);
    return !in.failed;
}

void playback_free(playback *playing)
{
    known_map_free(&playing->known);
    meiro_maze_free(playing->maze);
    free(playing->state);
    free(playing->defaults);
    free(playing->names);
    free(playing->past);
    *playing = (playback){0};
}
