#include "ui/table/bar.h"

#include "core/bounds.h"
#include "ui/table/menu.h"
#include "ui/widget/dialog.h"
#include "ui/widget/hints.h"

enum { NUMBER_COLS = 2, GAP_COLS = 2, SHORT_NAME_COLS = 6 };

static const member *first_knock(const roster *company)
{
    for (const member *who = company->members; who < company->members + company->count; who++)
        if (member_knocks(who))
            return who;
    return NULL;
}

static phrase standing_of(const visit *here, int index)
{
    const member_role role = here->client.members.members[index].role;
    if (role != ROLE_PLAYER)
        return phrase_of("%s", table_menu_role(&here->client.members, index));
    return here->standing && visit_view(here)->type ? here->standing(visit_view(here), index)
                                                    : (phrase){""};
}

static phrase spectators_of(const roster *company)
{
    int count = 0;
    for (int i = company->seats; i < company->count; i++)
        count += company->members[i].role == ROLE_SPECTATOR;
    return count ? phrase_of("%d watching", count) : (phrase){""};
}

/* How much of each player the row of names has room for. */
typedef struct detail {
    int name_cols;
    bool standings;
} detail;

static int players_cols(const visit *here, detail shown)
{
    int cols = -GAP_COLS;
    for (int i = 0; i < here->client.members.seats; i++) {
        const int standing = shown.standings ? canvas_measure(standing_of(here, i).text) : 0;
        cols += GAP_COLS + NUMBER_COLS +
                meiro_min(canvas_measure(visit_name(here, i)), shown.name_cols) +
                (standing ? 1 + standing : 0);
    }
    return cols;
}

/* Long names are cut first, then the standings go, and then every name is cut. */
static detail fit_players(const visit *here, int cols)
{
    detail shown = {(int)sizeof(seat_name), true};
    while (shown.name_cols > 1 && players_cols(here, shown) > cols)
        if (--shown.name_cols < SHORT_NAME_COLS && shown.standings)
            shown = (detail){(int)sizeof(seat_name), false};
    return shown;
}

/* The seat whose view this is has its name underlined. */
static void draw_players(const visit *here, rect row)
{
    const roster *company = &here->client.members;
    canvas *page = &here->app->page;
    const detail shown = fit_players(here, row.cols);
    int x = 0;
    for (int i = 0; i < company->seats; i++, x += GAP_COLS) {
        const ink color = visit_seat_ink(here->client.kind, i);
        const phrase standing = standing_of(here, i);
        x = canvas_print(page, x, row.y, color, "%d ", i + 1);
        x = canvas_text(page, x, row.y, shown.name_cols,
                        color | (i == company->shown ? INK_UNDERLINE : 0), visit_name(here, i));
        if (shown.standings && *standing.text)
            x = canvas_print(page, x + 1, row.y, INK_PLAIN, "%s", standing.text);
    }
    const phrase spectators = spectators_of(company);
    const int spectators_x = row.cols - canvas_measure(spectators.text);
    if (x <= spectators_x)
        canvas_print(page, spectators_x, row.y, INK_DIM, "%s", spectators.text);
}

/* What must be seen even where there is only one row. May be empty. */
static phrase urgent_line(const visit *here)
{
    const roster *company = &here->client.members;
    const member *knock = first_knock(company);
    phrase line = {""};
    if (knock)
        phrase_add(&line, "%s knocks to %s: %s lets in, %s refuses", knock->name.text,
                   knock->role == ROLE_ASKS_TO_PLAY ? "play" : "watch",
                   hints_key(here->app, ACTION_LET_IN).text,
                   hints_key(here->app, ACTION_REFUSE).text);
    else if (*company->trouble.cause)
        phrase_add(&line, "This game is not saving: %s", company->trouble.cause);
    return line;
}

static void draw_news(const visit *here, rect row, bool has_keys)
{
    static const hint hints[] = {{{ACTION_FOLLOW}, "next player"},
                                 {{ACTION_CHAT}, "chat"},
                                 {{ACTION_TABLE}, "table"},
                                 {{0}, NULL}};
    enum { HINT_COLS = 16, WATCHING_HINT_COLS = 31 };
    const bool watching = visit_is_watching(here) && here->client.members.phase == PHASE_PLAYING &&
                          visit_view(here)->maze;
    const int hint_cols = watching ? WATCHING_HINT_COLS : HINT_COLS;
    const char *notice = message_log_now(&here->notices);
    canvas_text(&here->app->page, 0, row.y, row.cols, INK_BOLD, notice);
    if (has_keys && canvas_measure(notice) + hint_cols < row.cols)
        hints_draw(here->app, (rect){row.cols - hint_cols, row.y, hint_cols, 1}, hints + !watching);
}

static void draw_draft(const visit *here, rect row)
{
    static const char keys[] = "  Enter sends  Esc cancels";
    const int keys_cols = row.cols >= 3 * canvas_measure(keys) ? canvas_measure(keys) : 0;
    canvas *page = &here->app->page;
    canvas_fill(page, row, ' ', INK_PLAIN);
    const int x = canvas_print(page, 0, row.y, INK_BOLD, "Say: ");
    dialog_draw_text(here->app, (rect){x, row.y, row.cols - x - keys_cols, 1}, here->draft);
    canvas_text(page, row.cols - keys_cols, row.y, keys_cols, INK_DIM, keys);
}

static void draw(ui *app, void *context, rect area, bool has_keys)
{
    const visit *here = context;
    const rect last = {0, area.y + area.rows - 1, area.cols, 1};
    const phrase urgent = urgent_line(here);
    if (!here->client.members.admitted)
        return;
    if (area.rows > 1 || !*urgent.text)
        draw_players(here, area);
    if (*urgent.text)
        canvas_print(&app->page, 0, last.y, INK_REVERSE, "%s ", urgent.text);
    else if (area.rows > 1)
        draw_news(here, last, has_keys && !here->typing);
    /* It covers the screen's hints, whose keys are now text. */
    if (here->typing)
        draw_draft(here, (rect){0, area.y - 1, area.cols, 1});
}

static void act(ui *app, void *context, const screen *under, action what)
{
    (void)app;
    visit *here = context;
    client *link = &here->client;
    const member *knock = first_knock(&link->members);
    if (!link->members.admitted)
        return;
    if (what == ACTION_CHAT) {
        here->typing = true;
    } else if (what == ACTION_MARK || what == ACTION_FOLLOW) {
        client_send(link, what == ACTION_MARK ? REQUEST_MARK : REQUEST_FOLLOW);
    } else if (knock && (what == ACTION_LET_IN || what == ACTION_REFUSE)) {
        client_send_id(link, what == ACTION_LET_IN ? REQUEST_ADMIT : REQUEST_REMOVE, knock->id);
    } else if (what == ACTION_TABLE) {
        table_menu(here, under);
    }
}

static bool take_text(ui *app, void *context, keycode key, bool pasted)
{
    (void)app;
    visit *here = context;
    if (!here->typing || !here->client.members.admitted)
        return false;
    if (pasted || (key != KEYCODE_ENTER && key != KEYCODE_ESCAPE)) {
        dialog_edit_text(here->draft, sizeof here->draft, key);
        return true;
    }
    if (key == KEYCODE_ENTER)
        client_send_chat(&here->client, here->draft);
    *here->draft = '\0';
    here->typing = false;
    return true;
}

static void plot(ui *app, void *context, const slice *map)
{
    const visit *here = context;
    const roster *company = &here->client.members;
    for (int i = 0; i < company->seats; i++)
        if (company->members[i].mark < map->maze->cells)
            slice_put(&app->page, map, company->members[i].mark,
                      (canvas_cell){'!', visit_seat_ink(here->client.kind, i) | INK_REVERSE});
}

const ui_table_hooks table_bar = {draw, act, take_text, plot};
