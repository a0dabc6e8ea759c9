#include "ui/table/menu.h"

#include "ui/widget/dialog.h"

const char *table_menu_role(const roster *company, int index)
{
    static const char *const roles[] = {[ROLE_PLAYER] = "player",
                                        [ROLE_AWAY] = "away",
                                        [ROLE_REMOVED] = "out",
                                        [ROLE_SPECTATOR] = "watching",
                                        [ROLE_ASKS_TO_PLAY] = "knocks to play",
                                        [ROLE_ASKS_TO_WATCH] = "knocks to watch"};
    const member_role role = company->members[index].role;
    return index == HOST_SEAT && role == ROLE_PLAYER ? "host" : roles[role];
}

/* Row 0 is the chat, and a row for each member follows. */
static menu_row row_of_table(const void *context, int index)
{
    const roster *company = context;
    if (index == 0)
        return (menu_row){.label = {"The chat so far"}};
    menu_row row = {0};
    phrase_add(&row.label, "%s", company->members[index - 1].name.text);
    phrase_add(&row.value, "%s", table_menu_role(company, index - 1));
    if (index - 1 == company->own && company->phase == PHASE_PLAYING)
        row.help = (phrase){"Choose yourself to give up."};
    else if (index - 1 != company->own && company->own == HOST_SEAT)
        row.help = (phrase){"Choose anyone to let them in, or to remove them."};
    return row;
}

static void offer_for(visit *here, const screen *under, const roster *company, int index)
{
    ui *app = here->app;
    const member *who = &company->members[index];
    if (index == company->own) {
        if (company->phase == PHASE_PLAYING &&
            dialog_choose(app, under, "Give up?", "The others play on, and you may watch them.",
                          LABELS("Play on", "Give up for good")) == 1)
            client_send(&here->client, REQUEST_GIVE_UP);
    } else if (company->own == HOST_SEAT && member_knocks(who)) {
        const int chosen =
            dialog_choose(app, under, who->name.text, NULL, LABELS("Let in", "Refuse"));
        if (chosen != DIALOG_CANCELLED)
            client_send_id(&here->client, chosen == 0 ? REQUEST_ADMIT : REQUEST_REMOVE, who->id);
    } else if (company->own == HOST_SEAT && dialog_choose(app, under, who->name.text, NULL,
                                                          LABELS("Keep", "Remove for good")) == 1) {
        client_send_id(&here->client, REQUEST_REMOVE, who->id);
    }
}

/* False if the list of people is wanted instead. */
static bool offer_end(visit *here, const screen *under)
{
    enum { WAIT, END, LIST };
    const int chosen =
        dialog_choose(here->app, under, "End the race?", "Those who are away would get no place.",
                      LABELS("Wait for them", "End it now", "Who is at the table"));
    if (chosen == END)
        client_send(&here->client, REQUEST_END);
    return chosen != LIST;
}

void table_menu(visit *here, const screen *under)
{
    /* A copy, so that the rows do not move under the cursor as people come and go. */
    const roster company = here->client.members;
    if (company.may_end && offer_end(here, under))
        return;
    dialog box = {under,
                  "The table",
                  NULL,
                  2,
                  {.count = 1 + company.count, .row = row_of_table, .context = &company}};
    const int chosen = dialog_run(here->app, &box);
    if (chosen == 0)
        message_log_show(here->app, &here->notices);
    else if (chosen != DIALOG_CANCELLED)
        offer_for(here, under, &company, chosen - 1);
}
