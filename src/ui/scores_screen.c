#include "ui/scores_screen.h"

#include "engine/quest_type.h"
#include "store/walk_schema.h"
#include "ui/widget/dialog.h"
#include "ui/widget/pager.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

/* The columns that are not a seed or a size take this much, with some room for remarks. */
enum { OTHER_COLS = 45 };

typedef struct layout {
    int seed_cols, size_cols;
    bool wide; /* there is room for the date and the seed */
} layout;

static phrase seed_of(const score *result)
{
    phrase words = {"-"};
    if (result->seeded)
        snprintf(words.text, sizeof words.text, "%" PRIu64, result->seed);
    return words;
}

static phrase size_of(const score *result)
{
    return result->size.x ? words_size(result->size) : (phrase){"-"};
}

static int widest(const scores *all, phrase (*field)(const score *), size_t least)
{
    for (size_t i = 0; i < all->count; i++) {
        const size_t length = strlen(field(&all->results[i]).text);
        least = length > least ? length : least;
    }
    return (int)least;
}

static phrase remarks_of(const score *result)
{
    const bool plain = strcmp(result->kind, walk_schema.name) == 0;
    const char *comma = strstr(result->title, ", ");
    phrase words = {""};
    if (!plain || !result->seeded)
        phrase_add(&words, "%s", result->title);
    else if (comma) /* The size and the seed, before the comma, have columns of their own. */
        phrase_add(&words, "%s", comma + 2);
    if (!plain)
        phrase_add(&words, ": %s", result->outcome);
    if (strcmp(result->kind, quest_type.schema->name) == 0 && result->rules != QUEST_RULES)
        phrase_add(&words, " (rules %" PRIu32 ")", result->rules);
    if (result->assisted)
        phrase_add(&words, "%sassisted", *words.text ? ", " : "");
    canvas_clean(words.text);
    return words;
}

static void write_score(FILE *out, layout shape, const score *result)
{
    char date[16] = "", shortest[12] = "-";
    struct tm local;
    if (localtime_r(&(time_t){(time_t)result->date}, &local))
        strftime(date, sizeof date, "%Y-%m-%d", &local);
    if (result->shortest != SCORE_NO_ROUTE)
        snprintf(shortest, sizeof shortest, "%" PRIu32, result->shortest);
    if (shape.wide)
        fprintf(out, "%-10s  %-*s  ", date, shape.seed_cols, seed_of(result).text);
    fprintf(out, "%-*s %6" PRIu32 " %8s %7s", shape.size_cols, size_of(result).text, result->steps,
            shortest, words_duration(result->play_ms).text);
    const phrase remarks = remarks_of(result);
    fprintf(out, "%s%s\n", *remarks.text ? "  " : "", remarks.text);
}

void scores_write(FILE *out, int cols, const scores *all)
{
    if (all->count == 0) {
        fputs("No game has been finished yet.\n", out);
        return;
    }
    layout shape = {.seed_cols = widest(all, seed_of, 8), .size_cols = widest(all, size_of, 9)};
    shape.wide = cols >= shape.seed_cols + shape.size_cols + OTHER_COLS;
    if (shape.wide)
        fprintf(out, "date        %-*s  ", shape.seed_cols, "seed");
    fprintf(out, "%-*s  steps shortest    time\n", shape.size_cols, "size");
    for (size_t i = 0; i < all->count; i++)
        write_score(out, shape, &all->results[i]);
}

static void write_results(FILE *out, int cols, const void *context)
{
    scores_write(out, cols, context);
}

void scores_screen(ui *app, const screen *under)
{
    scores results;
    meiro_error error;
    const bool loaded = scores_load(&results, &error);
    if (!loaded)
        dialog_fail(app, under, "Scores", &error);
    if (loaded || results.count > 0)
        pager_show(app, "Scores", write_results, &results);
    scores_free(&results);
}
