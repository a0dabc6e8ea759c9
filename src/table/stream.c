#include "table/stream.h"

#include "table/protocol.h"

#include <stdlib.h>
#include <string.h>

/* A cell's facts are a number, with these from the low bits up. */
enum {
    WALL_BITS = 2, /* a meiro_wall for each face */
    MARK_AT = MEIRO_DIRS * WALL_BITS,
    WALKERS_AT = MARK_AT + 7,
    ALL_FACTS = (1 << (WALKERS_AT + RACE_MAX_RUNNERS)) - 1
};

/* Through an opening, the picture shows slivers of cells this many steps beyond the seen ones. */
enum { GLIMPSED_STEPS = 2 };

#define ALL_WALLS 0x555U

typedef struct cell_writer {
    stream_writer *stream;
    encoder *out;
    const meiro_maze *maze;
} cell_writer;

static uint32_t mark_facts(const meiro_maze *maze, meiro_cell cell)
{
    const char mark = meiro_maze_mark(maze, cell);
    return mark == MEIRO_START || mark == MEIRO_GOAL ? (uint32_t)mark << MARK_AT : 0;
}

static uint32_t cell_facts(const meiro_maze *maze, meiro_cell cell)
{
    uint32_t facts = mark_facts(maze, cell);
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
        facts |= (uint32_t)meiro_maze_wall(maze, cell, dir) << WALL_BITS * dir;
    return facts;
}

static void tell(const cell_writer *cells, meiro_cell cell, uint32_t facts)
{
    if (cells->stream->told[cell] == 1 + facts)
        return;
    cells->stream->told[cell] = 1 + facts;
    encode_number(cells->out, 1 + (uint64_t)cell);
    encode_number(cells->out, facts);
}

static void tell_around(const cell_writer *cells, meiro_cell cell, int steps)
{
    const meiro_maze *maze = cells->maze;
    tell(cells, cell, cell_facts(maze, cell));
    for (meiro_dir dir = MEIRO_NORTH; steps > 0 && dir <= MEIRO_DOWN; dir++)
        if (meiro_maze_is_open(maze, cell, dir))
            tell_around(cells, meiro_maze_step(maze, cell, dir), steps - 1);
}

/* The panel gives the goals' bearing, so their places are no secret, though their walls are. */
static void tell_goals(const cell_writer *cells)
{
    const meiro_maze *maze = cells->maze;
    for (const meiro_mark *mark = maze->marks; mark < maze->marks + maze->mark_count; mark++)
        if (mark->symbol == MEIRO_GOAL)
            tell(cells, mark->cell, ALL_WALLS | mark_facts(maze, mark->cell));
}

static void tell_routes(const cell_writer *cells, engine *game, int runners)
{
    const known_map *known[RACE_MAX_RUNNERS];
    for (int i = 0; i < runners; i++)
        known[i] = engine_view(game, i)->known;
    for (meiro_cell cell = 0; cell < cells->maze->cells; cell++) {
        uint32_t facts = cell_facts(cells->maze, cell);
        for (int i = 0; i < runners; i++)
            facts |= (uint32_t)known_map_has(known[i], cell, KNOWN_WALKED) << (WALKERS_AT + i);
        tell(cells, cell, facts);
    }
}

static void tell_seen(const cell_writer *cells, const known_map *known, bool walls_change)
{
    stream_writer *stream = cells->stream;
    for (meiro_cell cell = 0; walls_change && cell < cells->maze->cells; cell++)
        if (known_map_has(known, cell, KNOWN_SEEN))
            tell_around(cells, cell, GLIMPSED_STEPS);
    for (; !walls_change && stream->changes < known->changes.count; stream->changes++)
        tell_around(cells, known_map_changed_cell(known, stream->changes), GLIMPSED_STEPS);
}

/* Adds a frame to the stream's bytes. Returns whether the stream began afresh. */
static bool record(stream_writer *stream, const replay_game *frames, const game_view *view,
                   const game_events *events)
{
    replay_moment now = {&stream->frame, true, view->known, 0, view->player, view->steps};
    frames->capture(view, events, &stream->frame, &now.maze_number);
    if (stream->bytes.count > 0 && now.maze_number == stream->maze_number) {
        recorder_add(&stream->writing, &now);
        return false;
    }
    stream_writer_free(stream);
    frames->capture(view, events, &stream->frame, &stream->maze_number);
    recorder_start(&stream->writing, &frames->layout, &stream->bytes, &now);
    stream->told = calloc(view->maze ? view->maze->cells : 1, sizeof *stream->told);
    return true;
}

void stream_write(stream_writer *stream, channel *link, const table_kind *kind, engine *game,
                  int player, bool with_events, bool answer)
{
    static game_events none;
    const game_view *view = engine_view(game, player);
    const bool fresh = record(stream, table_kind_frames(kind), view,
                              with_events ? engine_events(game, player) : &none);
    if (!stream->told || stream->writing.out.failed) {
        link->broken = true;
        return;
    }
    encoder *out = channel_begin(link, REPORT_FRAME);
    encode_number(out, (fresh ? FRAME_FRESH : 0U) | (answer ? FRAME_ANSWER : 0U));
    encode_number(out, view->status);
    const cell_writer cells = {stream, out, view->maze};
    if (view->maze && fresh) {
        encode_size(out, view->maze->size);
        tell_goals(&cells);
    }
    if (view->maze && kind == &table_race && view->status != GAME_PLAYING)
        tell_routes(&cells, game, view->race.count);
    else if (view->maze)
        tell_seen(&cells, view->known, !kind->recorded->layout.fixed_maze);
    encode_number(out, 0);
    for (size_t i = 0; i < stream->bytes.count * ENCODE_ITEM_BYTES; i++)
        encode_byte(out, stream->bytes.items[i / ENCODE_ITEM_BYTES] >> 8 * (i % ENCODE_ITEM_BYTES) &
                             0xff);
    recorder_clear(&stream->writing);
    channel_end(link);
}

void stream_writer_free(stream_writer *stream)
{
    recorder_free(&stream->writing);
    list_free(&stream->bytes);
    free(stream->told);
    memset(stream, 0, sizeof *stream);
}

static bool begin_afresh(stream_reader *stream, decoder *in, const replay_layout *layout)
{
    stream_reader_free(stream);
    meiro_maze *maze = NULL;
    if (layout->max_cells > 0) {
        const meiro_point size = decode_size(in);
        const int64_t cells = (int64_t)size.x * size.y * size.z;
        if (!decode_check(in, cells <= TABLE_MAX_CELLS && cells <= layout->max_cells, "a size"))
            return false;
        stream->walkers = calloc((size_t)cells, sizeof *stream->walkers);
        maze = stream->walkers ? meiro_maze_new(size, in->error) : NULL;
        if (!maze)
            return decode_stop(in);
    }
    return playback_open_live(&stream->playing, layout, maze, in->error) || decode_stop(in);
}

static void read_cell(stream_reader *stream, decoder *in, meiro_cell cell)
{
    meiro_maze *maze = stream->playing.maze;
    const uint64_t facts = decode_number(in, ALL_FACTS, "a cell");
    const char mark = (char)(facts >> MARK_AT & 0x7f);
    bool sound = !mark || mark == MEIRO_START || mark == MEIRO_GOAL;
    for (meiro_dir dir = MEIRO_NORTH; sound && dir <= MEIRO_DOWN; dir++)
        sound = meiro_maze_set_wall(maze, cell, dir, (meiro_wall)(facts >> WALL_BITS * dir & 3),
                                    in->error);
    decode_check(in, sound && meiro_maze_set_mark(maze, cell, mark, in->error), "a cell");
    stream->walkers[cell] = (uint8_t)(facts >> WALKERS_AT);
}

bool stream_read(stream_reader *stream, decoder *in, const table_kind *kind, frame_flags flags)
{
    const replay_game *frames = table_kind_frames(kind);
    const game_status status = (game_status)decode_number(in, GAME_DRAWN, "a status");
    if (flags & FRAME_FRESH ? !begin_afresh(stream, in, &frames->layout)
                            : !decode_check(in, stream->frame.view.type, "the first frame"))
        return false;
    const meiro_maze *maze = stream->playing.maze;
    for (uint64_t next; (next = decode_number(in, maze ? maze->cells : 0, "a cell"));)
        read_cell(stream, in, (meiro_cell)next - 1);
    playback_add(&stream->playing, in);
    replay_game_frame(frames, &stream->playing, &stream->frame);
    stream->frame.view.status = status;
    return !in->failed;
}

void stream_reader_free(stream_reader *stream)
{
    playback_free(&stream->playing);
    free(stream->walkers);
    memset(stream, 0, sizeof *stream);
}
