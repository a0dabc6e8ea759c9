#include "ui/walk/gallery.h"

#include "engine/walk_type.h"
#include "ui/walk/screen.h"
#include "ui/widget/dialog.h"

meiro_maze *gallery_read(const shipped_maze *file, meiro_error *error)
{
    /* fmemopen takes no const, though it does not write in this mode. */
    const union {
        const void *bytes;
        void *buffer;
    } source = {file->bytes};
    FILE *in = fmemopen(source.buffer, file->size, "r");
    if (!in) {
        meiro_fail_memory(error);
        return NULL;
    }
    meiro_maze *maze = meiro_read(in, NULL, NULL, error);
    fclose(in);
    if (maze && !*maze->title)
        snprintf(maze->title, sizeof maze->title, "%s", file->name);
    return maze;
}

static menu_row row_of_maze(const void *context, int index)
{
    (void)context;
    menu_row row = {0};
    meiro_maze *maze = gallery_read(&shipped_mazes[index], &(meiro_error){0});
    if (maze) {
        phrase_add(&row.label, "%s", maze->title);
        row.value = words_size(maze->size);
    }
    meiro_maze_free(maze);
    return row;
}

engine *gallery_start(ui *app, const screen *under, const shipped_maze *file)
{
    static const char failure[] = "This maze cannot be played";
    meiro_error error;
    const game_setup setup = {.maze = gallery_read(file, &error), .gallery = file->name};
    if (setup.maze)
        return game_loop_start(app, under, &walk_type, &setup, failure);
    dialog_fail(app, under, failure, &error);
    return NULL;
}

void gallery_show(ui *app, const screen *under)
{
    dialog box = {
        under, "Gallery", NULL, 0, {.count = (int)shipped_maze_count, .row = row_of_maze}};
    const int chosen = dialog_run(app, &box);
    if (chosen != DIALOG_CANCELLED)
        game_loop_play(app, gallery_start(app, under, &shipped_mazes[chosen]), walk_screen);
}
