#include "cli/maze_io.h"

#include "cli/mask.h"
#include "game/quest/quest.h"
#include "ui/widget/maze_options.h"

#include <inttypes.h>
#include <string.h>

static bool is_standard(const char *path)
{
    return strcmp(path, "-") == 0;
}

/* What to call the MAZE in a message; NULL if it is generated. */
static const char *input_name(const request *asked)
{
    const char *path = asked->operands[0];
    return path && is_standard(path) ? "standard input" : path;
}

static meiro_maze *generate(const meiro_recipe *recipe, meiro_error *error)
{
    meiro_maze *maze = meiro_carve(recipe, report_progress(), error);
    if (!maze || (recipe->mask && !mask_report_parts(maze, error))) {
        meiro_maze_free(maze);
        return NULL;
    }
    snprintf(maze->title, sizeof maze->title, "%.16s %.20s, seed %" PRIu64 "%.63s",
             recipe->generator->name, words_size(recipe->size).text, recipe->seed,
             words_recipe_options(recipe).text);
    return maze;
}

/* Sets *guessed to what the reader supplied. A generated maze may lack a start or goal. */
static meiro_maze *read_maze(const request *asked, guesses *guessed)
{
    const char *path = asked->operands[0];
    const option_set clash = path ? asked->given & MAZE_OPTIONS : 0;
    /* A command that takes only some of them, such as --seed, has its own use for those. */
    if (clash && (asked->command->takes & MAZE_OPTIONS) == MAZE_OPTIONS) {
        report_refusal("--%s is for making a maze, so it cannot go with a file",
                       option_at(option_first(clash)).name);
        return NULL;
    }

    meiro_error error;
    meiro_notice notice = {0};
    meiro_maze *maze =
        !path ? generate(&asked->recipe, &error)
        : is_standard(path)
            ? meiro_read_with(stdin, &asked->reading, &notice, report_progress(), &error)
            : meiro_load_with(path, &asked->reading, &notice, report_progress(), &error);
    report_progress_end();
    *guessed = (guesses){notice.start_guessed, notice.goal_guessed};
    if (maze)
        report_note(input_name(asked), notice.text);
    else
        report_error(input_name(asked), &error);
    return maze;
}

meiro_maze *maze_io_read_unplaced(const request *asked, guesses *guessed)
{
    meiro_maze *maze = read_maze(asked, guessed);
    if (maze && asked->operands[0]) {
        guessed->start |= meiro_maze_find(maze, MEIRO_START) == MEIRO_NO_CELL;
        guessed->goal |= meiro_maze_find(maze, MEIRO_GOAL) == MEIRO_NO_CELL;
    }
    return maze;
}

static void add_guess(phrase *text, const meiro_maze *maze, const char *name, char symbol)
{
    const meiro_point at = meiro_maze_point(maze, meiro_maze_find(maze, symbol));
    phrase_add(text, "%sno %s is marked, so guessed %d,%d,%d", *text->text ? "; " : "", name, at.x,
               at.y, at.z);
}

void maze_io_report_guesses(const request *asked, const meiro_maze *maze, guesses guessed)
{
    phrase text = {""};
    if (guessed.start && !request_has(asked, OPTION_FROM) && !request_has(asked, OPTION_AT))
        add_guess(&text, maze, "start", MEIRO_START);
    if (guessed.goal && !request_has(asked, OPTION_TO))
        add_guess(&text, maze, "goal", MEIRO_GOAL);
    report_note(input_name(asked), text.text);
}

meiro_maze *maze_io_read_playable(const request *asked)
{
    meiro_error error;
    guesses guessed;
    meiro_maze *maze = maze_io_read_unplaced(asked, &guessed);
    if (!maze)
        return NULL;
    if (!meiro_place_ends(maze, report_progress(), &error)) {
        report_error(input_name(asked), &error);
        meiro_maze_free(maze);
        return NULL;
    }
    report_progress_end();
    maze_io_report_guesses(asked, maze, guessed);
    return maze;
}

meiro_maze *maze_io_read(const request *asked)
{
    if (!asked->operands[0])
        return maze_io_read_playable(asked);
    guesses guessed;
    meiro_maze *maze = read_maze(asked, &guessed);
    if (maze)
        maze_io_report_guesses(asked, maze, guessed);
    return maze;
}

void maze_io_name(const request *asked, meiro_maze *maze)
{
    const char *name = input_name(asked);
    if (!name || *maze->title)
        return;
    const char *slash = strrchr(name, '/');
    snprintf(maze->title, sizeof maze->title, "%s", slash ? slash + 1 : name);
}

bool maze_io_locate(const meiro_maze *maze, option_id option, meiro_point point, meiro_cell *cell)
{
    if (!meiro_maze_contains(maze, point)) {
        report_refusal("--%s %d,%d,%d: outside the maze, which runs from 0,0,0 to %d,%d,%d",
                       option_at(option).name, point.x, point.y, point.z, maze->size.x - 1,
                       maze->size.y - 1, maze->size.z - 1);
        return false;
    }
    *cell = meiro_maze_cell(maze, point);
    return true;
}

bool maze_io_read_world(const request *asked, meiro_maze **world)
{
    meiro_error error;
    *world = maze_io_read_playable(asked);
    if (!*world)
        return false;
    maze_io_name(asked, *world);
    if (quest_check_world(*world, &error))
        return true;
    report_error(asked->operands[0], &error);
    meiro_maze_free(*world);
    *world = NULL;
    return false;
}
