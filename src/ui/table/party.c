#include "ui/table/party.h"

#include "ui/quest/play.h"
#include "ui/table/lobby.h"
#include "view/quest/companions.h"

static phrase standing(const game_view *view, int seat_index)
{
    const bool has_hero = seat_index < view->quest.world.hero_count;
    return has_hero ? companions_standing(&view->quest, seat_index) : (phrase){""};
}

static bool follow(void *context, pose before)
{
    return quest_play_follow(context, before);
}

void party_screen(visit *here, engine *game)
{
    quest_play play;
    quest_play_init(&play, here->app, game);
    maze_display *shown = &play.screen.shown;
    if (visit_is_watching(here))
        visit_show_watching(here, shown);
    here->context = &play;
    here->follow = follow;
    here->standing = standing;
    while (!here->app->leaving && shown->view->status == GAME_PLAYING)
        quest_play_next(&play);
    const screen under = display_screen(shown);
    motion_stop(&shown->move);
    lobby_show_ending(here, &under);
    here->follow = NULL;
    quest_play_free(&play);
}
