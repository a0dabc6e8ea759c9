#include "ui/ending.h"

#include "ui/replay/screen.h"
#include "ui/session.h"
#include "ui/widget/dialog.h"

#include <stdlib.h>

/* The path of a maze may be this long, and quoting may make it longer. */
enum { TEXT_SIZE = 2 * PATH_MAX };

typedef struct ending {
    engine *game;
    const hint *choices;
} ending;

static void write_text(engine *game, const game_ending *words, char text[TEXT_SIZE])
{
    FILE *out = fmemopen(text, TEXT_SIZE - 1, "w");
    if (!out) {
        snprintf(text, TEXT_SIZE, "%s", words->text.text);
        return;
    }
    fputs(words->text.text, out);
    if (*words->numbers.text)
        fprintf(out, "\n\n%s\n", words->numbers.text);
    const char *trouble = engine_autosave(game)->trouble.cause;
    if (*trouble)
        fprintf(out, "\nThis is not in the scores yet: %s", trouble);
    fputs("\nThe same game again:\n", out);
    engine_write_command_line(game, out);
    fclose(out);
}

static void draw_ending(ui *app, void *state)
{
    static const hint below[] = {{{ACTION_MESSAGES}, "messages"},
                                 {{ACTION_MENU}, "menu"},
                                 {{ACTION_QUIT}, "quit"},
                                 {{0}, NULL}};
    const ending *end = state;
    game_ending words = engine_ending(end->game);
    char text[TEXT_SIZE] = "";
    write_text(end->game, &words, text);
    static const hint replay_choice = {{ACTION_REPLAY}, "watch the replay"};
    int count = 1;
    while (end->choices[count - 1].label)
        count++;
    /* On a small screen, the numbers make way for the command. */
    if (dialog_text_rows(app, text) + 1 + count > dialog_most_rows(app)) {
        words.numbers = (phrase){""};
        write_text(end->game, &words, text);
    }
    const rect inside =
        dialog_frame(app, words.title.text, dialog_text_rows(app, text) + 1 + count);
    canvas_wrap(&app->page, (rect){inside.x, inside.y, inside.cols, inside.rows - count}, INK_PLAIN,
                text);
    for (int i = 0; i < count; i++)
        hints_draw(app, (rect){inside.x, inside.y + inside.rows - count + i, inside.cols, 1},
                   (const hint[]){i < count - 1 ? end->choices[i] : replay_choice, {{0}, NULL}});
    hints_draw_below(app, below);
}

/* The box breaks a long command into lines, so it is printed whole when the player quits. */
static void leave_command_line(ui *app, const engine *game)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        return;
    fputs("the same game again: ", out);
    engine_write_command_line(game, out);
    if (fclose(out) == 0 && size < sizeof app->exit_message.cause && !*app->exit_message.cause)
        meiro_fail(&app->exit_message, 0, "%s", text);
    free(text);
}

static key_scope scope_of(engine *game)
{
    const key_scope played = engine_view(game, FIRST_PLAYER)->type->keys;
    return played == ON_WALK ? ON_WALK_END : played == ON_QUEST ? ON_QUEST_END : ON_DIAMOND_END;
}

action ending_ask(ui *app, const screen *under, engine *game, const message_log *messages,
                  const hint *choices)
{
    ending end = {game, choices};
    const screen own = {scope_of(game), draw_ending, &end, under, NULL};
    session_store(app);
    while (!app->leaving) {
        const action what = ui_next(app, &own, TERM_FOREVER).action;
        if (what == ACTION_MESSAGES)
            message_log_show(app, messages);
        if (what == ACTION_REPLAY)
            replay_screen_of_game(app, under, game, REPLAY_WHOLE);
        for (const hint *each = choices; each->label; each++)
            if (what == each->actions[0])
                return what;
    }
    if (app->leaving == UI_QUITTING)
        leave_command_line(app, game);
    return ACTION_NONE;
}
