#include "cli/help.h"

#include <string.h>

enum { MARGIN = 22, WIDTH = 79 };

/* A term and its meaning. `detail` follows that, on a line of its own if need be. */
static void print_entry(const char *term, const char *help, const char *detail)
{
    const int used = printf("  %-*s %s", MARGIN - 3, term, help);
    if (!*detail)
        putchar('\n');
    else if (used + 2 + (int)strlen(detail) <= WIDTH)
        printf(": %s\n", detail);
    else
        printf(":\n%*s%s\n", MARGIN, "", detail);
}

static void print_option(option_id id)
{
    const option_row row = option_at(id);
    setting_text value = {""};
    if (id >= OPTION_SETTINGS) {
        const setting which = (setting)(id - OPTION_SETTINGS);
        value = setting_format(which, setting_table[which].initial);
    } else if (row.value) {
        snprintf(value.text, sizeof value.text, "%s", row.value);
    }
    char term[2 * sizeof value.text];
    if (row.letter)
        snprintf(term, sizeof term, "-%c, --%s %s", row.letter, row.name, value.text);
    else
        snprintf(term, sizeof term, "--%s %s", row.name, value.text);
    print_entry(term, row.help, id == OPTION_ALGORITHM ? "" : option_choices(id).text);
}

static void print_options(const char *heading, option_set set)
{
    if (set)
        printf("\n%s:\n", heading);
    for (; set; set &= set - 1)
        print_option(option_first(set));
}

static void print_generators(void)
{
    const meiro_recipe usual = meiro_recipe_default(0);
    printf("\nGenerators (the default is %s, at %dx%dx%d):\n", usual.generator->name, usual.size.x,
           usual.size.y, usual.size.z);
    for (size_t i = 0; meiro_generator_at(i); i++)
        print_entry(meiro_generator_at(i)->name, meiro_generator_at(i)->help, "");
}

/* Returns every option that some command takes. */
static option_set print_commands(const command *commands)
{
    option_set taken = 0;
    puts("Usage: meiro [COMMAND] [OPTIONS]\nExplore true 3D mazes in the terminal.\n\nCommands:");
    for (; commands->name; commands++) {
        char term[WIDTH];
        snprintf(term, sizeof term, "%s %s", *commands->name ? commands->name : "(none)",
                 commands->usage);
        print_entry(term, commands->help, "");
        taken |= commands->takes;
    }
    return taken;
}

void help_print(const command *commands, const command *only)
{
    const bool whole = !only || !*only->name;
    if (!whole)
        printf("Usage: meiro %s [OPTIONS]%s%s\n  %s\n", only->name, *only->usage ? " " : "",
               only->usage, only->help);
    const option_set shown = COMMON_OPTIONS | (whole ? print_commands(commands) : only->takes);
    const option_set maze = shown & TAKES(ALGORITHM) ? MAZE_OPTIONS : 0;
    if (whole || strstr(only->usage, "MAZE"))
        puts("\nMAZE is a file, or - for standard input. Without it, maze options make one.");
    print_options("Options", shown & ~maze & ~SETTING_OPTIONS);
    print_options("Maze options", maze);
    if (maze)
        print_generators();
    print_options("Settings, shown with their defaults", shown & SETTING_OPTIONS);
    puts(whole ? "\n'meiro COMMAND --help' shows what applies to one command; 'man meiro' has more."
               : "\n'man meiro' has more.");
}

static void offer(const char *prefix, const char *word, const char *typed)
{
    char whole[WIDTH];
    snprintf(whole, sizeof whole, "%s%s", prefix, word);
    if (*whole && strncmp(whole, typed, strlen(typed)) == 0)
        puts(whole);
}

/* The option that `word` names if it wants a value, or else OPTION_COUNT. */
static option_id wants_value(const char *word)
{
    for (option_id id = 0; id < OPTION_COUNT && word[0] == '-'; id++) {
        const option_row row = option_at(id);
        if (row.value && (word[1] == '-' ? strcmp(word + 2, row.name) == 0
                                         : word[1] && word[1] == row.letter && !word[2]))
            return id;
    }
    return OPTION_COUNT;
}

void help_complete(const command *commands, int count, char *const *words)
{
    const command *chosen = NULL, *game = NULL;
    option_id pending = OPTION_COUNT;
    for (int i = 0; i < count - 1; i++) {
        if (strcmp(words[i], "=") == 0) /* bash splits --name=value into three words */
            continue;
        if (pending == OPTION_COUNT && !chosen)
            chosen = command_find(commands, words[i]);
        else if (pending == OPTION_COUNT && !game && command_game(chosen, 0))
            game = command_find(commands, words[i]);
        pending = pending == OPTION_COUNT ? wants_value(words[i]) : OPTION_COUNT;
    }

    const char *typed = count && strcmp(words[count - 1], "=") != 0 ? words[count - 1] : "";
    if (pending != OPTION_COUNT) {
        for (size_t i = 0; option_choice(pending, i); i++)
            offer("", option_choice(pending, i), typed);
    } else if (*typed == '-') {
        const option_set takes = game     ? game->takes | TAKES(RECORD)
                                 : chosen ? chosen->takes
                                          : ~(option_set)0;
        for (option_id id = 0; id < OPTION_COUNT; id++)
            if ((takes | COMMON_OPTIONS) & OPTION_BIT(id))
                offer("--", option_at(id).name, typed);
    } else if (!chosen) {
        for (; commands->name; commands++)
            offer("", commands->name, typed);
    } else if (!game) {
        for (size_t i = 0; command_game(chosen, i); i++)
            offer("", command_game(chosen, i), typed);
    }
}
