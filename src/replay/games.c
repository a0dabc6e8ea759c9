#include "replay/games.h"

#include <string.h>

static const replay_game *const games[] = {&replay_walk, &replay_quest, &replay_diamond, NULL};

const char *replay_dir_name(size_t dir)
{
    return meiro_dir_name((meiro_dir)dir);
}

const char *replay_side_name(size_t side)
{
    return side == DIAMOND_NOBODY ? "nobody" : diamond_side_name((diamond_side)side);
}

/* Two letters, for the row and the column. A number that is no point has an empty name. */
const char *replay_point_name(size_t point)
{
    static char names[DIAMOND_SLOTS][3];
    if (!*names[DIAMOND_FIRST]) {
        for (diamond_point each = DIAMOND_FIRST; each; each = diamond_next(each)) {
            names[each][0] = (char)('a' + diamond_row(each));
            names[each][1] = (char)('a' + diamond_col(each));
        }
    }
    return names[point];
}

const replay_game *replay_game_of(const game_type *type)
{
    const replay_game *const *game = games;
    while (*game && (*game)->type != type)
        game++;
    return *game;
}

bool replay_open(replay *opened, const meiro_progress *progress, meiro_error *error)
{
    const replay_file *file = &opened->file;
    const replay_game *const *game = games;
    while (*game && strcmp((*game)->layout.game, file->label.game) != 0)
        game++;
    opened->game = *game;
    if (!*game)
        return meiro_fail(error, 0, "the replay is of a game that only a newer meiro has");
    return playback_open(&opened->frames, &(*game)->layout, file->recording, file->recording_size,
                         progress, error);
}

void replay_free(replay *opened)
{
    playback_free(&opened->frames);
    replay_file_free(&opened->file);
}

void replay_game_frame(const replay_game *game, const playback *playing, replay_frame *frame)
{
    *frame = *(const replay_frame *)playing->state;
    frame->events.number = playing->at.frame;
    frame->view.type = game->type;
    if (playing->maze) {
        frame->view.maze = frame->maze = playing->maze;
        frame->view.known = &playing->known;
        frame->view.player = playing->at.player;
        frame->view.steps = playing->at.steps;
    }
    game->complete(frame);
}

int replay_drop(void *elements, int count, size_t size, int unknown)
{
    char *const first = elements;
    size_t kept = 0;
    for (size_t i = 0; i < (size_t)count; i++)
        if (replay_value_get(first + i * size, sizeof unknown) != unknown)
            memmove(first + kept++ * size, first + i * size, size);
    return (int)kept;
}
