#include "ui/scores_screen.h"

#include "core/generate.h"
#include "ui/dialog.h"
#include "ui/pager.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

enum { WIDE_COLS = 72 };

static phrase remarks_of(const score *result)
{
    const bool plain = strcmp(result->kind, "walk") == 0;
    phrase words = {""};
    if (!plain || !result->seeded)
        phrase_add(&words, "%s", result->title);
    else if (strcmp(result->generator, meiro_generator_at(0)->name) != 0)
        phrase_add(&words, "%s", result->generator);
    if (!plain)
        phrase_add(&words, ": %s", result->outcome);
    if (result->assisted)
        phrase_add(&words, "%sassisted", *words.text ? ", " : "");
    canvas_clean(words.text);
    return words;
}

static void write_score(FILE *out, int cols, const score *result)
{
    char date[16] = "", seed[24] = "-", shortest[12] = "-";
    struct tm local;
    if (localtime_r(&(time_t){(time_t)result->date}, &local))
        strftime(date, sizeof date, "%Y-%m-%d", &local);
    if (result->seeded)
        snprintf(seed, sizeof seed, "%" PRIu64, result->seed);
    if (result->shortest != SCORE_NO_ROUTE)
        snprintf(shortest, sizeof shortest, "%" PRIu32, result->shortest);
    if (cols >= WIDE_COLS)
        fprintf(out, "%-10s  %-8s  ", date, seed);
    fprintf(out, "%-9s %6" PRIu32 " %8s %7s", result->size.x ? words_size(result->size).text : "-",
            result->steps, shortest, words_duration(result->play_ms).text);
    const phrase remarks = remarks_of(result);
    fprintf(out, "%s%s\n", *remarks.text ? "  " : "", remarks.text);
}

void scores_write(FILE *out, int cols, const scores *table)
{
    if (table->count == 0) {
        fputs("No game has been finished yet.\n", out);
        return;
    }
    fprintf(out, "%ssize       steps shortest    time\n",
            cols >= WIDE_COLS ? "date        seed      " : "");
    for (size_t i = 0; i < table->count; i++)
        write_score(out, cols, &table->results[i]);
}

static void write_table(FILE *out, int cols, const void *context)
{
    scores_write(out, cols, context);
}

void scores_screen(ui *app, const screen *under)
{
    scores table;
    meiro_error error;
    if (scores_load(&table, &error))
        pager_show(app, "Scores", write_table, &table);
    else
        dialog_fail(app, under, "Scores", &error);
    scores_free(&table);
}
