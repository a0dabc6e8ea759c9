#include "ui/leaderboard_screen.h"

#include "ui/today.h"
#include "ui/widget/dialog.h"
#include "ui/widget/maze_options.h"
#include "ui/widget/meter.h"
#include "ui/widget/pager.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { COLS_FOR_TIME = 56 };

typedef struct row {
    const leaderboard_player *player;
    const daily_result *result;
} row;

/* Marked results come after all the others. */
static int compare_rows(const void *left, const void *right)
{
    const row *a = left, *b = right;
    const int marked = daily_is_marked(a->result) - daily_is_marked(b->result);
    const int order = marked ? marked : daily_compare(a->result, b->result);
    return order ? order : strcmp(a->player->name, b->player->name);
}

/* `rows` has room for two for each player. Returns how many there are. */
static size_t rank(const leaderboard *board, daily_game game, row *rows)
{
    size_t count = 0;
    for (size_t i = 0; i < board->count; i++) {
        const leaderboard_player *player = &board->players[i];
        const daily_tries *tries = &player->games[game];
        if (tries->first.try_number)
            rows[count++] = (row){player, &tries->first};
        if (tries->marked.try_number)
            rows[count++] = (row){player, &tries->marked};
    }
    qsort(rows, count, sizeof *rows, compare_rows);
    return count;
}

/* The name comes last, so that a long one moves no column. */
static void write_row(FILE *out, daily_game game, bool wide, size_t place, row shown)
{
    const daily_result *result = shown.result;
    if (daily_is_marked(result))
        fputs("  -", out);
    else
        fprintf(out, "%3zu", place);
    if (game == DAILY_QUEST)
        fprintf(out, " %5" PRIu32 " %7" PRIu32, result->cleared, result->points);
    fprintf(out, " %6" PRIu32, result->steps);
    if (wide)
        fprintf(out, " %8s", words_duration((uint64_t)result->seconds * 1000).text);
    phrase name = {""};
    phrase_add(&name, "%s%s", shown.player->name, shown.player->guest ? " (guest)" : "");
    canvas_clean(name.text);
    fprintf(out, "  %s%s", name.text, result->assisted ? ", assisted" : "");
    if (result->try_number == 2)
        fputs(", second try", out);
    else if (result->try_number > 2)
        fprintf(out, ", try %" PRIu32, result->try_number);
    fputc('\n', out);
}

static void write_game(FILE *out, daily_game game, bool wide, const row *rows, size_t count)
{
    fputs(game == DAILY_MAZE ? "Today's maze\n" : "\nToday's quest\n", out);
    if (count == 0)
        fputs("Nobody has finished it yet.\n", out);
    else
        fprintf(out, "   %s  steps%s  name\n", game == DAILY_QUEST ? " mazes friends" : "",
                wide ? "     time" : "");
    /* Equal results share a place. */
    for (size_t i = 0, place = 1; i < count; i++) {
        if (i > 0 && daily_compare(rows[i - 1].result, rows[i].result) != 0)
            place = i + 1;
        write_row(out, game, wide, place, rows[i]);
    }
}

void leaderboard_write(FILE *out, int cols, const leaderboard *board)
{
    row *rows = calloc(2 * board->count + 1, sizeof *rows);
    if (!rows) {
        fputs("There is not enough memory to show the board.\n", out);
        return;
    }
    for (daily_game game = 0; game < DAILY_GAMES; game++)
        write_game(out, game, cols >= COLS_FOR_TIME, rows, rank(board, game, rows));
    free(rows);
}

static void write_page(FILE *out, int cols, const void *board)
{
    leaderboard_write(out, cols, board);
}

void leaderboard_screen(ui *app, const screen *under)
{
    meiro_error error;
    if (!today_apply_setting(&app->config.settings, &error))
        dialog_fail(app, under, "Board", &error);
    leaderboard board;
    meter bar;
    if (leaderboard_read(&board, (uint32_t)seed_of_today(), meter_start(&bar, app, under), &error))
        pager_show(app, "Board", write_page, &board);
    else
        dialog_fail(app, under, "Board", &error);
    free(board.players);
}
