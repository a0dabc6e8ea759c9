#include "ui/title.h"

#include "store/guest.h"
#include "store/scores.h"
#include "ui/diamond/screen.h"
#include "ui/editor/screen.h"
#include "ui/leaderboard_screen.h"
#include "ui/open_file.h"
#include "ui/quest/screen.h"
#include "ui/saves.h"
#include "ui/scores_screen.h"
#include "ui/settings_screen.h"
#include "ui/table/offer.h"
#include "ui/today.h"
#include "ui/walk/gallery.h"
#include "ui/walk/lesson.h"
#include "ui/walk/new_maze.h"
#include "ui/walk/play.h"
#include "ui/walk/screen.h"
#include "ui/widget/dialog.h"
#include "ui/widget/help.h"
#include "ui/widget/layout.h"
#include "ui/widget/maze_options.h"

#include <string.h>

/* RECENT_SAVES saves stand above the commands, and the older ones below. */
enum { RECENT_SAVES = 3, WIDEST_MENU = 48, WIDEST_TABLES = 24 };

/* What menu_draw keeps of a row for its padding and its scroll marks. */
enum { MENU_MARGIN_COLS = 3 };

typedef struct title {
    ui *app;
    screen own;
    menu rows;
    int menu_cols; /* as last drawn */
    save_list saves;
    phrase tables;        /* the ones that are open */
    meiro_maze *backdrop; /* may be NULL */
    bool has_board;
    bool lesson_finished; /* in this run, even if that could not be noted in a file */
} title;

static const char *const logo[] = {
    "+--+--+  +---+  o  +---  +---+",
    "|  |  |  +---+  |  |     |   |",
    "|  |  |  +----  |  |     +---+",
};

/* The maze beside the menu. From its south end it shows all that the settings can change. */
static const unsigned char backdrop[] = "meiro 1\n"
                                        "level 0\n"
                                        "+---+---+---+\n"
                                        "|###|###|   |\n"
                                        "+---+---+   +\n"
                                        "|###| G     |\n"
                                        "+---+   +---+\n"
                                        "|    ^  |###|\n"
                                        "+---+   +---+\n"
                                        "|###|       |\n"
                                        "+---+---+---+\n"
                                        "level 1\n"
                                        "+---+---+---+\n"
                                        "|###|###|###|\n"
                                        "+---+---+---+\n"
                                        "|###|###|###|\n"
                                        "+---+---+---+\n"
                                        "|###|v      |\n"
                                        "+---+---+---+\n"
                                        "|###|###|###|\n"
                                        "+---+---+---+\n";

static void draw_backdrop(ui *app, void *state, rect area)
{
    const meiro_maze *maze = ((const title *)state)->backdrop;
    if (!maze)
        return;
    const pose eye = {meiro_maze_cell(maze, (meiro_point){1, 3, 0}), {MEIRO_NORTH, MEIRO_UP}};
    scene_draw(&app->page, area,
               &(scene){.maze = maze, .eye = camera_at(maze, eye), .look = &app->look});
}

static bool is_newcomer(const title *shown)
{
    scores results;
    const bool none = scores_load(&results, &(meiro_error){0}) && results.count == 0;
    scores_free(&results);
    return none && shown->saves.count == 0 && !shown->lesson_finished && !lesson_finished();
}

static void play(title *shown)
{
    if (is_newcomer(shown))
        lesson_show(shown->app);
    meiro_recipe recipe = meiro_recipe_default(0);
    seed_renew(&recipe);
    if (!shown->app->leaving)
        walk_screen_new(shown->app, recipe);
}

static void new_maze(title *shown)
{
    meiro_recipe recipe;
    if (new_maze_ask(shown->app, &shown->own, &recipe))
        walk_screen_new(shown->app, recipe);
}

static void todays_maze(title *shown)
{
    const meiro_recipe recipe = today_maze();
    for (size_t i = 0; i < shown->saves.count; i++) {
        const save_entry *entry = &shown->saves.entries[i];
        if (saves_playable(entry) && strcmp(entry->label.title, words_recipe(&recipe).text) == 0) {
            saves_resume(shown->app, entry);
            return;
        }
    }
    walk_screen_new(shown->app, recipe);
}

static void gallery(title *shown)
{
    gallery_show(shown->app, &shown->own);
}

static void open_file(title *shown)
{
    open_file_offer(shown->app, &shown->own);
}

static void offer_quest(title *shown)
{
    quest_screen_offer(shown->app, &shown->own);
}

static void offer_diamond(title *shown)
{
    diamond_screen_offer(shown->app, &shown->own, seed_random(), DIAMOND_HARD);
}

static void list_tables(title *shown)
{
    open_tables found;
    meeting_list(&found);
    shown->tables = (phrase){""};
    for (int i = 0; i < found.count; i++)
        phrase_add(&shown->tables, "%s%s", i ? ", " : "", table_offer_name(&found.items[i]).text);
    if (canvas_measure(shown->tables.text) > WIDEST_TABLES)
        shown->tables = words_count((uint64_t)found.count, "open table");
}

static void offer_tables(title *shown)
{
    table_offer(shown->app, &shown->own);
    list_tables(shown);
}

static void editor(title *shown)
{
    editor_screen_offer(shown->app, &shown->own);
}

static void show_scores(title *shown)
{
    scores_screen(shown->app, &shown->own);
}

static void show_board(title *shown)
{
    leaderboard_screen(shown->app, &shown->own);
}

static void show_settings(title *shown)
{
    meiro_recipe recipe = meiro_recipe_default(seed_random());
    if (settings_screen(shown->app, &(settings_preview){draw_backdrop, NULL, shown}, &recipe))
        walk_screen_new(shown->app, recipe);
}

static void lesson(title *shown)
{
    shown->lesson_finished |= lesson_show(shown->app);
}

static void show_help(title *shown)
{
    help_show(shown->app, &(screen){.scope = ON_WALK, .help = walk_play_help});
}

static void quit(title *shown)
{
    shown->app->leaving = UI_QUITTING;
}

typedef struct title_command {
    const char *label, *help;
    void (*run)(title *shown);
    bool for_guests; /* only if it lets the player name no file and run nothing */
} title_command;

static const title_command commands[] = {
    {"Play", "A new 7x7x3 maze, at once.", play, true},
    {"New maze...", "Choose its size and difficulty, or its seed.", new_maze, true},
    {"Today's maze", "The same for everyone, until midnight UTC.", todays_maze, true},
    {"Gallery...", "Mazes that were built to show off.", gallery, true},
    {"Open a file...", "Play a maze or a quest's world of your own.", open_file, false},
    {"Quest...", "Five mazes to tip, friends to free, and one life.", offer_quest, true},
    {"Diamond game...", "Chinese checkers for three sides.", offer_diamond, true},
    {"Tables...", "Play with others on this machine: host, join or watch.", offer_tables, true},
    {"Editor...", "Draw a maze of your own.", editor, false},
    {"Scores", "The games that you have finished.", show_scores, true},
    {"Board", "How everyone here did in today's maze and quest.", show_board, true},
    {"Settings", "Styles of view, colours, aids and more.", show_settings, true},
    {"Lesson", "Turning, pitching and climbing, in a minute.", lesson, true},
    {"Help", "The keys, and how to read the screen.", show_help, true},
    {"Quit", "", quit, true},
};

enum { COMMANDS = sizeof commands / sizeof commands[0] };

static bool is_offered(const title *shown, const title_command *command)
{
    return (command->for_guests || !guest_name()) &&
           (command->run != show_board || shown->has_board);
}

static int count_offered(const title *shown)
{
    int count = 0;
    for (int i = 0; i < COMMANDS; i++)
        count += is_offered(shown, &commands[i]);
    return count;
}

static int recent_saves(const title *shown)
{
    return shown->saves.count < RECENT_SAVES ? (int)shown->saves.count : RECENT_SAVES;
}

/* The save in a row of the menu, or NULL where the row is a command. */
static const save_entry *save_in_row(const title *shown, int row)
{
    const int recent = recent_saves(shown);
    if (row >= recent && row < recent + count_offered(shown))
        return NULL;
    return &shown->saves.entries[row < recent ? row : row - count_offered(shown)];
}

/* The command in a row that has no save. */
static const title_command *command_in_row(const title *shown, int row)
{
    const title_command *command = commands;
    for (int before = row - recent_saves(shown); !is_offered(shown, command) || before-- > 0;)
        command++;
    return command;
}

static menu_row row_of_title(const void *context, int index)
{
    const title *shown = context;
    const save_entry *entry = save_in_row(shown, index);
    if (entry)
        return saves_row(shown->app, &shown->saves, entry, shown->menu_cols - MENU_MARGIN_COLS);
    menu_row row = {0};
    phrase_add(&row.label, "%s", command_in_row(shown, index)->label);
    phrase_add(&row.help, "%s", command_in_row(shown, index)->help);
    if (command_in_row(shown, index)->run == offer_tables)
        row.value = shown->tables;
    return row;
}

static void draw_title(ui *app, void *state)
{
    static const hint hints[] = {{{ACTION_CURSOR_UP, ACTION_CURSOR_DOWN}, "move"},
                                 {{ACTION_CHOOSE}, "choose"},
                                 {{ACTION_HELP}, "help"},
                                 {{ACTION_QUIT}, "quit"},
                                 {{0}, NULL}};
    enum { LOGO_ROWS = sizeof logo / sizeof logo[0] };
    title *shown = state;
    canvas *page = &app->page;
    rect view, panel = {0, 0, page->cols, page->rows - 1};
    if (page->cols >= 76) {
        layout_split((rect){0, 0, page->cols, page->rows - 2}, &view, &panel);
        draw_backdrop(app, shown, view);
        panel.y = view.y + (view.rows > 30 ? view.rows / 2 - 12 : 0);
        panel.rows = page->rows - 1 - panel.y;
    }
    const int logo_rows = panel.rows >= 18 && !app->look.value[SETTING_DESCRIBE] ? LOGO_ROWS : 0;
    for (int y = 0; y < logo_rows; y++)
        canvas_print(page, panel.x + 1, panel.y + y, INK_CYAN | INK_BOLD, "%s", logo[y]);
    canvas_print(page, panel.x + 1, panel.y + logo_rows, INK_DIM, "%s",
                 logo_rows ? "mazes in three dimensions" : "meiro: mazes in three dimensions");
    if (guest_name() && logo_rows)
        canvas_print(page, panel.x + 1, panel.y + logo_rows + 1, INK_DIM, "You are %s.",
                     guest_name());
    const int above = logo_rows + 1 + (logo_rows > 0);
    shown->menu_cols = panel.cols < WIDEST_MENU ? panel.cols : WIDEST_MENU;
    menu_draw(app, &shown->rows,
              (rect){panel.x, panel.y + above, shown->menu_cols, panel.rows - above}, 2);
    hints_draw_below(app, hints);
}

/* Lists the saves again, and puts the cursor on the newest playable one, or else on Play. */
static void refresh(title *shown)
{
    meiro_error error;
    game_loop_retry_results(shown->app);
    shown->has_board = leaderboard_exists();
    list_tables(shown);
    save_list_free(&shown->saves);
    if (!save_list_load(&shown->saves, &error))
        dialog_fail(shown->app, NULL, "The saves cannot be listed", &error);
    shown->rows = (menu){.count = count_offered(shown) + (int)shown->saves.count,
                         .row = row_of_title,
                         .context = shown,
                         .chosen = recent_saves(shown)};
    for (int row = shown->rows.count; row-- > 0;)
        if (save_in_row(shown, row) && saves_playable(save_in_row(shown, row)))
            shown->rows.chosen = row;
}

void title_screen(ui *app)
{
    title shown = {.app = app};
    shown.own = (screen){ON_MENU, draw_title, &shown, NULL,
                         "Unfinished games stand at the top, and older ones at the bottom. Every "
                         "move is saved, and a new game never replaces one."};
    shown.backdrop =
        gallery_read(&(shipped_maze){"", backdrop, sizeof backdrop - 1}, &(meiro_error){0});
    refresh(&shown);
    while (app->leaving != UI_QUITTING) {
        app->leaving = UI_STAYING;
        const action what = menu_steer(&shown.rows, ui_next(app, &shown.own, TERM_FOREVER));
        const save_entry *entry = save_in_row(&shown, shown.rows.chosen);
        if (what == ACTION_CHOOSE && entry)
            saves_resume(app, entry);
        else if (what == ACTION_CHOOSE)
            command_in_row(&shown, shown.rows.chosen)->run(&shown);
        else if (what == ACTION_ABANDON && entry)
            saves_abandon(app, &shown.own, entry);
        else if (!entry && command_in_row(&shown, shown.rows.chosen)->run == offer_tables)
            list_tables(&shown);
        /* Backing out of a dialog keeps one's place in the menu. */
        if (app->leaving == UI_TO_MENU || (entry && what != ACTION_NONE && !app->leaving))
            refresh(&shown);
    }
    save_list_free(&shown.saves);
    meiro_maze_free(shown.backdrop);
}
