#include "bench/table.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

double clock_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

void sample_add(sample *taken, double value)
{
    require(taken->count < COUNT(taken->values), "a sample is too large");
    taken->values[taken->count++] = value;
}

double sample_sum(const sample *taken)
{
    double sum = 0;
    for (size_t i = 0; i < taken->count; i++)
        sum += taken->values[i];
    return sum;
}

double sample_mean(const sample *taken)
{
    return sample_sum(taken) / (double)taken->count;
}

static int compare(const void *a, const void *b)
{
    const double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

double sample_quantile(sample *taken, double share)
{
    require(taken->count > 0, "nothing was measured");
    qsort(taken->values, taken->count, sizeof *taken->values, compare);
    return taken->values[lround(share * (double)(taken->count - 1))];
}

void table_heading(const char *text)
{
    printf("\n%s\n", text);
}

/* Enough for three significant digits. */
static int decimals(double figure)
{
    return figure == floor(figure) || figure >= 100 ? 0 : figure >= 10 ? 1 : figure >= 1 ? 2 : 3;
}

void table_row(double figure, const char *unit, target goal, const char *format, ...)
{
    char label[128];
    va_list values;
    va_start(values, format);
    vsnprintf(label, sizeof label, format, values);
    va_end(values);
    if (isnan(figure)) {
        printf("  %-46s skipped: not installed\n", label);
    } else if (goal.sense == NO_TARGET || isnan(goal.bound)) {
        printf("  %-46s %7.*f %s\n", label, decimals(figure), figure, unit);
    } else {
        const bool met = goal.sense == AT_MOST ? figure <= goal.bound : figure >= goal.bound;
        printf("  %-46s %7.*f %-6s %s %-6.*f %s\n", label, decimals(figure), figure, unit,
               goal.sense == AT_MOST ? "<=" : ">=", decimals(goal.bound), goal.bound,
               met ? "met" : "MISSED");
    }
    fflush(stdout);
}

void require(bool condition, const char *format, ...)
{
    if (condition)
        return;
    va_list values;
    va_start(values, format);
    fputs("bench: ", stderr);
    vfprintf(stderr, format, values);
    fputs("\n", stderr);
    va_end(values);
    exit(EXIT_FAILURE);
}
