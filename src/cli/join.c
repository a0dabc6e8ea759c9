/* `meiro join` and `meiro watch`. */
#include "cli/commands.h"
#include "cli/interactive.h"
#include "ui/table/offer.h"
#include "ui/table/screen.h"

#include <unistd.h>

static exit_status print_tables(void)
{
    open_tables found;
    meeting_list(&found);
    for (int i = 0; i < found.count; i++) {
        canvas_clean(found.items[i].host);
        printf("%s\t%s\n", found.items[i].host, found.items[i].game);
    }
    if (found.count == 0)
        report_note(NULL, "no table is open");
    return STATUS_DONE;
}

static exit_status go_to_table(const request *asked, entry_wish wish)
{
    ui app;
    char chosen[PERSON_NAME_SIZE];
    const char *host = asked->operands[0];
    if (!host && !isatty(STDOUT_FILENO))
        return print_tables();
    if (host && !meeting_is_open(host))
        return report_refusal("%.60s has no table open", host);
    if (!interactive_prepare(asked, &app) || !interactive_begin(asked, &app))
        return STATUS_FAILED;
    if (!host && !table_offer_choose(&app, wish == WISH_WATCH ? "Watch" : "Join", chosen))
        return interactive_end(&app);
    meiro_error error;
    const quest_kind hero = request_has(asked, OPTION_HERO)
                                ? quest_kind_named(option_choice(OPTION_HERO, asked->hero))
                                : QUEST_NOTHING;
    const bool stayed = table_screen(&app, host ? host : chosen, wish, hero, &error);
    return interactive_end_with(&app, stayed ? NULL : &error);
}

exit_status command_join(const request *asked)
{
    return go_to_table(asked, WISH_PLAY);
}

exit_status command_watch(const request *asked)
{
    return go_to_table(asked, WISH_WATCH);
}
