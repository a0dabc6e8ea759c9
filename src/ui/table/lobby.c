#include "ui/table/lobby.h"

#include "store/guest.h"
#include "ui/table/menu.h"
#include "ui/widget/dialog.h"
#include "ui/widget/hints.h"

static const char help[] =
    "\tTables\n"
    "Others come with 'meiro join' or 'meiro watch' and the host's name, or from their title menu. "
    "Unless the table is open they knock, and the host lets them in. The host starts the game. If "
    "a link drops, the rest play on, and joining again returns to the same seat.";

static const hint hints[] = {{{ACTION_CHOOSE}, "start"},
                             {{ACTION_MENU}, "menu"},
                             {{ACTION_HELP}, "help"},
                             {{ACTION_QUIT}, "quit"},
                             {{0}, NULL}};

static void draw_message(ui *app, const char *title, const char *text)
{
    canvas_wrap(&app->page, dialog_frame(app, title, dialog_text_rows(app, text)), INK_PLAIN, text);
    hints_draw_below(app, hints + 1);
}

static bool may_start(const client *link)
{
    const roster *company = &link->members;
    return link->kind && company->own == HOST_SEAT && company->phase == PHASE_LOBBY &&
           company->seats >= link->kind->least;
}

static phrase prompt_of(const visit *here)
{
    const client *link = &here->client;
    phrase prompt = {""};
    if (link->members.phase != PHASE_LOBBY)
        phrase_add(&prompt, "Starting in %d", link->members.countdown);
    else if (link->members.own != HOST_SEAT)
        phrase_add(&prompt, "Waiting for %s to start.", link->host);
    else if (guest_name())
        phrase_add(&prompt, "Others find it under Tables in their menu.\n");
    else
        phrase_add(&prompt, "Others type: meiro join %s\n", link->host);
    if (may_start(link))
        phrase_add(&prompt, "%s starts the game.", hints_key(here->app, ACTION_CHOOSE).text);
    else if (link->members.own == HOST_SEAT && link->members.phase == PHASE_LOBBY)
        phrase_add(&prompt, "It takes %d to start.", link->kind->least);
    return prompt;
}

static void draw_seats(const visit *here)
{
    enum { PROMPT_ROWS = 2, ROLE_COLS = 6 };
    const client *link = &here->client;
    const roster *company = &link->members;
    canvas *page = &here->app->page;
    phrase title = {""};
    phrase_add(&title, "Lobby: %s's %s%s", link->host, link->kind->name,
               company->open ? " (open)" : "");
    const rect inside = dialog_frame(here->app, title.text, link->kind->most + 1 + PROMPT_ROWS);
    for (int i = 0; i < link->kind->most; i++) {
        const int x =
            canvas_print(page, inside.x, inside.y + i, visit_seat_ink(link->kind, i), "%d ", i + 1);
        const bool taken = i < company->seats;
        canvas_text(page, x, inside.y + i, inside.cols - ROLE_COLS - 3, taken ? INK_PLAIN : INK_DIM,
                    taken                          ? visit_name(here, i)
                    : link->kind == &table_diamond ? "the computer"
                                                   : "free");
        if (taken)
            canvas_text(page, inside.x + inside.cols - ROLE_COLS, inside.y + i, ROLE_COLS, INK_DIM,
                        i == company->own ? "you" : table_menu_role(company, i));
    }
    canvas_wrap(page,
                (rect){inside.x, inside.y + inside.rows - PROMPT_ROWS, inside.cols, PROMPT_ROWS},
                INK_BOLD, prompt_of(here).text);
    hints_draw_below(here->app, hints + !may_start(link));
}

static void draw_lobby(ui *app, void *state)
{
    const visit *here = state;
    const client *link = &here->client;
    const bool knocking = link->kind && !link->members.admitted;
    phrase text = {""};
    phrase_add(&text, knocking ? "Waiting for %s to let you in." : "Going to %s's table.",
               link->host);
    if (link->members.admitted && link->members.phase < PHASE_PLAYING)
        draw_seats(here);
    else
        draw_message(app, knocking ? "Knocking" : "One moment", text.text);
}

void lobby_show(visit *here)
{
    const screen own = {ON_TABLE | ON_LOBBY, draw_lobby, here, NULL, help};
    while (!here->app->leaving)
        if (ui_next(here->app, &own, TERM_FOREVER).action == ACTION_CHOOSE &&
            may_start(&here->client))
            client_send(&here->client, REQUEST_START);
}

static void draw_waiting(ui *app, void *state)
{
    const visit *here = state;
    phrase text = {""};
    phrase_add(&text, "No move is lost. Play goes on as soon as %s's table is back.",
               here->client.host);
    draw_message(app, "The table has stopped", text.text);
}

void lobby_wait_for_table(visit *here, int ms)
{
    ui_next(here->app, &(screen){ON_LOBBY, draw_waiting, here, NULL, help}, ms);
}

static void draw_ending(ui *app, void *state)
{
    const game_ending *ending = &((const visit *)state)->client.ending;
    char text[sizeof *ending];
    snprintf(text, sizeof text, "%s%s%s", ending->text.text, *ending->numbers.text ? "\n\n" : "",
             ending->numbers.text);
    draw_message(app, ending->title.text, text);
}

void lobby_show_ending(visit *here, const screen *under)
{
    while (!here->app->leaving)
        ui_next(here->app, &(screen){ON_TABLE, draw_ending, here, under, NULL}, TERM_FOREVER);
}
