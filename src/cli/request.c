#include "cli/request.h"

#include "cli/numbers.h"
#include "game/quest/relic.h"
#include "store/guest.h"
#include "ui/widget/maze_options.h"

#include <getopt.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { DEFAULT_ROWS = 21, LEAST_ROWS = 5, MOST_ROWS = 500, TYPED_SIZE = 32 };
enum { MOST_IDLE_SECONDS = 24 * 60 * 60 };

/* getopt_long returns an operand as 1, and we have it return long option n as FIRST_LONG + n. */
enum { OPERAND = 1, FIRST_LONG = 256 };

/* The command's name, its operands, and the first excess operand, for the message. */
typedef struct word_list {
    const char *at[MAX_OPERANDS + 2];
    int count;
} word_list;

static bool parse_int(const char *text, int least, int most, int *value, meiro_error *error)
{
    uint64_t number = 0;
    const bool parsed = number_parse(text, (uint64_t)least, (uint64_t)most, &number, error);
    *value = (int)number;
    return parsed;
}

static bool parse_path(const char *text, const char **path, meiro_error *error)
{
    *path = text;
    return *text || meiro_fail(error, 0, "expected the name of a file");
}

static bool is_word(const char *text, size_t length, const char *word)
{
    return strlen(word) == length && strncasecmp(text, word, length) == 0;
}

static bool parse_people(const char *text, bool computer[DIAMOND_SIDES], meiro_error *error)
{
    for (int side = 0; side < DIAMOND_SIDES; side++)
        computer[side] = true;
    if (strcasecmp(text, "none") == 0)
        return true;
    do {
        const size_t length = strcspn(text, ",");
        diamond_side side = DIAMOND_YELLOW;
        while (side < DIAMOND_NOBODY && !is_word(text, length, diamond_side_name(side)))
            side++;
        if (side == DIAMOND_NOBODY)
            return meiro_fail(error, 0,
                              "expected none, or yellow, red and blue separated by commas");
        computer[side] = false;
        text += length;
    } while (*text++);
    return true;
}

/* Takes the value of a setting, or of an option that is one of a list of words. */
static bool set_choice(request *asked, option_id id, const char *text)
{
    if (id >= OPTION_SETTINGS) {
        const setting which = (setting)(id - OPTION_SETTINGS);
        return setting_parse(which, text, &asked->settings.value[which]);
    }
    size_t index = 0;
    while (option_choice(id, index) && strcasecmp(text, option_choice(id, index)) != 0)
        index++;
    if (!option_choice(id, index))
        return false;
    if (id == OPTION_FORMAT)
        asked->form = (meiro_form)index;
    else if (id == OPTION_ALGORITHM)
        asked->recipe.generator = meiro_generator_at(index);
    else if (id == OPTION_DIFFICULTY)
        asked->recipe.difficulty = (meiro_difficulty)(MEIRO_EASY + index);
    else if (id == OPTION_HERO)
        asked->hero = index;
    else if (id == OPTION_STRENGTH)
        asked->strength = (diamond_strength)index;
    else if (id == OPTION_GALLERY)
        asked->gallery = index;
    else
        *(id == OPTION_FACING ? &asked->facing : &asked->top) = (meiro_dir)index;
    return true;
}

static bool set_value(request *asked, option_id id, const char *text, meiro_error *error)
{
    switch (id) {
    case OPTION_SIZE:
        return size_parse(text, &asked->recipe.size, error);
    case OPTION_SEED:
        return number_parse(text, 0, UINT64_MAX, &asked->recipe.seed, error);
    case OPTION_VERTICAL:
        return parse_int(text, 0, MEIRO_MAX_WEIGHT, &asked->recipe.vertical, error);
    case OPTION_STRAIGHT:
        return parse_int(text, 0, MEIRO_MAX_WEIGHT, &asked->recipe.straight, error);
    case OPTION_LOOPS:
        return parse_int(text, 0, 100, &asked->recipe.loops, error);
    case OPTION_ROWS:
        return parse_int(text, LEAST_ROWS, MOST_ROWS, &asked->rows, error);
    case OPTION_IDLE:
        return parse_int(text, 1, MOST_IDLE_SECONDS, &asked->idle_seconds, error);
    case OPTION_NAME:
        asked->name = text;
        return guest_name_check(text, error);
    case OPTION_TITLE:
        asked->title = text;
        return strlen(text) < MEIRO_TITLE_SIZE ||
               meiro_fail(error, 0, "a title has at most %d bytes", MEIRO_TITLE_SIZE - 1);
    case OPTION_WALL:
        asked->reading.wall = text;
        return *text || meiro_fail(error, 0, "expected the characters that are wall");
    case OPTION_RANK:
        return parse_int(text, RANK_FIRST, QUEST_RANKS - 1, &asked->rank, error);
    case OPTION_FROM:
        return point_parse(text, &asked->from, error);
    case OPTION_TO:
        return point_parse(text, &asked->to, error);
    case OPTION_AT:
        return point_parse(text, &asked->at, error);
    case OPTION_PEOPLE:
        return parse_people(text, asked->computer, error);
    case OPTION_OUTPUT:
        return parse_path(text, &asked->output, error);
    case OPTION_RECORD:
        return parse_path(text, &asked->record, error);
    case OPTION_MASK:
        return parse_path(text, &asked->mask, error);
    default:
        return set_choice(asked, id, text) ||
               meiro_fail(error, 0, "expected %s", option_choices(id).text);
    }
}

/* The option that getopt_long means by `code`, or OPTION_COUNT. */
static option_id option_of(int code)
{
    if (code >= FIRST_LONG)
        return (option_id)(code - FIRST_LONG);
    option_id id = 0;
    while (id < OPTION_COUNT && (!code || option_at(id).letter != code))
        id++;
    return id;
}

/* Takes what getopt_long made of `argument`, unless that was an operand. */
static bool take_option(request *asked, int code, const char *argument, meiro_error *error)
{
    const option_id id = option_of(code == '?' || code == ':' ? optopt : code);
    if (id == OPTION_COUNT)
        return meiro_fail(error, 0, "unknown option '%.60s'; try 'meiro --help'", argument);
    const option_row row = option_at(id);
    if (code == '?' || code == ':')
        return meiro_fail(error, 0, "--%s %s value", row.name, row.value ? "needs a" : "takes no");
    meiro_error why;
    if (row.value && !set_value(asked, id, optarg, &why))
        return meiro_fail(error, 0, "--%s '%.60s': %s", row.name, optarg, why.cause);
    asked->given |= OPTION_BIT(id);
    return true;
}

static void add_word(word_list *words, const char *word)
{
    if (words->count < MAX_OPERANDS + 2)
        words->at[words->count++] = word;
}

static bool scan(request *asked, word_list *words, int argc, char **argv, meiro_error *error)
{
    struct option longs[OPTION_COUNT + 1] = {0};
    /* '-' keeps operands in their places even under POSIXLY_CORRECT; ':' keeps getopt quiet. */
    char letters[2 * OPTION_COUNT + 3] = "-:";
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        const option_row row = option_at(id);
        longs[id] = (struct option){row.name, row.value ? required_argument : no_argument, NULL,
                                    FIRST_LONG + (int)id};
        strncat(letters, (char[]){row.letter, row.value ? ':' : '\0', '\0'}, 3);
    }
    for (;;) {
        const int at = optind, code = getopt_long(argc, argv, letters, longs, NULL);
        if (code == -1)
            break;
        if (code == OPERAND)
            add_word(words, optarg);
        else if (!take_option(asked, code, argv[at], error))
            return false;
    }
    while (optind < argc)
        add_word(words, argv[optind++]);
    return true;
}

const command *command_find(const command *commands, const char *name)
{
    for (; commands->name; commands++)
        if (strcmp(commands->name, name) == 0)
            return commands;
    return NULL;
}

const char *command_game(const command *which, size_t index)
{
    static const char *const games[] = {"play", "quest", "diamond", NULL};
    static const char *const shared[] = {"race", "quest", "diamond", NULL};
    if (strcmp(which->name, "host") == 0)
        return shared[index];
    return strcmp(which->name, "bot") == 0 ? games[index] : NULL;
}

/* Checks the options, and the `count` operands, against a command that is typed as `typed`. */
static bool take_operands(request *asked, const command *chosen, const char *typed,
                          const char *const *operands, int count, meiro_error *error)
{
    const option_set stray = asked->given & ~chosen->takes;
    if (stray)
        return meiro_fail(error, 0, "--%s does not apply to '%s'",
                          option_at(option_first(stray)).name, typed);
    if (count > chosen->most_operands)
        return meiro_fail(error, 0, "unexpected '%.60s'; usage: %s %s",
                          operands[chosen->most_operands], typed, chosen->usage);
    if (count < chosen->least_operands)
        return meiro_fail(error, 0, "too few operands; usage: %s %s", typed, chosen->usage);
    for (int i = 0; i < count; i++) {
        if (!*operands[i])
            return meiro_fail(error, 0, "the name of a file is empty");
        asked->operands[i] = operands[i];
    }
    if (request_has(asked, OPTION_WALL) && count == 0 && !request_has(asked, OPTION_MASK))
        return meiro_fail(error, 0, "--wall is for reading a file, and none is named");
    if (request_has(asked, OPTION_GALLERY) && (count > 0 || asked->given & MAZE_OPTIONS))
        return meiro_fail(error, 0,
                          "--gallery names the maze, so give no file and no maze options");
    return true;
}

/* What follows the game's name is as for that game's own command. */
static bool take_game(request *asked, const command *commands, const word_list *words,
                      meiro_error *error)
{
    const command *chosen = asked->command;
    for (size_t i = 0; words->count > 1 && command_game(chosen, i); i++)
        if (strcmp(words->at[1], command_game(chosen, i)) == 0)
            asked->game =
                command_find(commands, strcmp(words->at[1], "race") == 0 ? "play" : words->at[1]);
    if (!asked->game)
        return meiro_fail(error, 0, "name a game: meiro %s %s, quest or diamond", chosen->name,
                          command_game(chosen, 0));
    command both = *asked->game;
    both.takes = (both.takes | TAKES(RECORD) | TAKES(OPEN)) & chosen->takes;
    char typed[TYPED_SIZE];
    snprintf(typed, sizeof typed, "meiro %s %s", chosen->name, words->at[1]);
    return take_operands(asked, &both, typed, words->at + 2, words->count - 2, error);
}

static bool take_words(request *asked, const command *commands, const word_list *words,
                       meiro_error *error)
{
    const char *name = words->count ? words->at[0] : "";
    const command *chosen = asked->command = command_find(commands, name);
    if (asked->given & COMMON_OPTIONS && (chosen || !*name))
        return true;
    if (!chosen && access(name, F_OK) == 0)
        return meiro_fail(error, 0, "'%.60s' is a file: put a command before it, such as play",
                          name);
    if (!chosen)
        return meiro_fail(error, 0, "unknown command '%.60s'; try 'meiro --help'", name);

    if (command_game(chosen, 0))
        return take_game(asked, commands, words, error);
    char typed[TYPED_SIZE];
    snprintf(typed, sizeof typed, "meiro%s%s", *name ? " " : "", chosen->name);
    return take_operands(asked, chosen, typed, words->at + 1, words->count ? words->count - 1 : 0,
                         error);
}

bool request_parse(request *asked, const command *commands, int argc, char **argv)
{
    *asked = (request){.recipe = meiro_recipe_default(seed_random()),
                       .output = "-",
                       .rows = DEFAULT_ROWS,
                       .idle_seconds = GUEST_IDLE_SECONDS,
                       .computer = {[DIAMOND_RED] = true, [DIAMOND_BLUE] = true}};
    word_list words = {0};
    meiro_error error;
    if (scan(asked, &words, argc, argv, &error) && take_words(asked, commands, &words, &error))
        return true;
    report_error(NULL, &error);
    return false;
}

const char *request_file(const request *asked)
{
    return asked->mask ? asked->mask : asked->operands[0];
}

bool request_reads_stdin(const request *asked)
{
    return request_file(asked) && strcmp(request_file(asked), "-") == 0;
}

void request_settings(const request *asked, settings *chosen)
{
    for (setting which = 0; which < SETTING_COUNT; which++)
        if (request_has(asked, (option_id)(OPTION_SETTINGS + (int)which)))
            chosen->value[which] = asked->settings.value[which];
}

bool request_config(const request *asked, config *chosen)
{
    config_error why;
    if (!config_load(chosen, &why)) {
        meiro_error error;
        meiro_fail(&error, why.line, "%s", why.cause);
        report_error(chosen->path, &error);
        return false;
    }
    request_settings(asked, &chosen->settings);
    return true;
}
