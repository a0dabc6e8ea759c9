/*
 * What one player knows, as a table sends it: the frames of a recording, and beside them only those
 * walls that the player has seen. A REPORT_FRAME holds
 *
 *     its frame_flags, and the game's status
 *     with FRAME_FRESH, in a game that has a maze: the maze's size
 *     cells, up to a 0: each 1 + its number, and its cell_facts
 *     the recorder's bytes
 *
 * A frame tells what changed since the last one that was sent, so any number may be left out.
 */
#ifndef MEIRO_TABLE_STREAM_H
#define MEIRO_TABLE_STREAM_H

#include "engine/engine.h"
#include "replay/recorder.h"
#include "table/kinds.h"

typedef enum frame_flags {
    FRAME_FRESH = 1, /* forget all: it is another maze or another player */
    FRAME_ANSWER = 2 /* to this client's command */
} frame_flags;

/* All zeros has sent nothing. It points into itself once it has. */
typedef struct stream_writer {
    recorder writing;
    list bytes;
    replay_frame frame;
    int maze_number;
    uint32_t *told; /* 1 + the facts of each cell as last sent, or 0 */
    size_t changes; /* how many of the known map's have had their walls sent */
} stream_writer;

/* Queues a frame for a player, with the last command's events or with none. */
void stream_write(stream_writer *stream, channel *link, const table_kind *kind, engine *game,
                  int player, bool with_events, bool answer);

/* Leaves it all zeros, so that the next frame is fresh. */
void stream_writer_free(stream_writer *stream);

/* All zeros has read nothing. */
typedef struct stream_reader {
    playback playing;
    replay_frame frame; /* its view has no type until a frame has been read */
    uint8_t *walkers;   /* in a finished race, a bit for each runner who walked each cell */
} stream_reader;

/* Reads the rest of a frame whose flags have been read. The view stays sound if that fails. */
bool stream_read(stream_reader *stream, decoder *in, const table_kind *kind, frame_flags flags);

void stream_reader_free(stream_reader *stream);

#endif
