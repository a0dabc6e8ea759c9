#include "ui/table/match.h"

#include "ui/diamond/play.h"
#include "ui/table/lobby.h"

static bool follow(void *context, pose before)
{
    (void)before;
    diamond_play_report(context);
    return true;
}

void match_screen(visit *here, engine *game)
{
    const int own = here->client.members.own;
    board_seats seats = {.own = visit_is_watching(here) ? DIAMOND_NOBODY : (diamond_side)own};
    for (int side = 0; side < DIAMOND_SIDES; side++)
        seats.names[side] = visit_name(here, side);
    diamond_player play = {.game = game, .shown = diamond_display(here->app, visit_view(here))};
    diamond_display_seat(&play.shown, &seats);
    here->context = &play;
    here->follow = follow;
    diamond_play_on(&play);
    const screen under = board_display_screen(&play.shown);
    lobby_show_ending(here, &under);
    here->follow = NULL;
}
