#include "ui/quest/preview.h"

#include "engine/controls.h"
#include "game/quest/forecast.h"
#include "view/quest/report.h"

typedef struct preview {
    maze_screen *play;
    action key; /* the one that asks, and that commits */
    quest_forecast after;
    quest_events events;
} preview;

static const hint tip_hints[] = {{{ACTION_TURN_LEFT, ACTION_TURN_RIGHT}, "turn"},
                                 {{ACTION_PITCH_UP, ACTION_PITCH_DOWN}, "pitch"},
                                 {{ACTION_TIP}, "tip this way"},
                                 {{ACTION_SKIP}, "cancel"},
                                 {{0}, NULL}};
static const hint drop_hints[] = {{{ACTION_DROP}, "drop"}, {{ACTION_SKIP}, "cancel"}, {{0}, NULL}};

/* False if the command would be refused. */
static bool foresee(preview *ahead)
{
    const quest_command order = {.verb = ahead->key == ACTION_TIP ? QUEST_TIP : QUEST_DROP};
    forecast_action(&ahead->after, &ahead->play->shown.view->quest, order, &ahead->events);
    return ahead->events.count == 0 || ahead->events.list[0].what != QUEST_REFUSED;
}

static int wound_of(const preview *ahead)
{
    const quest_view *view = &ahead->play->shown.view->quest;
    return quest_view_self(view)->health - ahead->after.world.things[view->hero].health;
}

static bool is_fatal(const preview *ahead)
{
    return ahead->after.world.things[ahead->play->shown.view->quest.hero].health == 0;
}

static phrase words_of(const preview *ahead)
{
    const maze_display *shown = &ahead->play->shown;
    const quest_view *view = &shown->view->quest;
    const bool fatal = is_fatal(ahead);
    if (ahead->key == ACTION_TIP)
        return phrase_of("Tip %s? %s%s", meiro_dir_name(shown->view->player.orientation.facing),
                         fatal ? "It would kill you! " : "",
                         report_forecast(view, &ahead->events, &ahead->after.world).text);
    return phrase_of("The drop would cost you %d health%s Press %s again to let go.",
                     wound_of(ahead), fatal ? ", and kill you!" : ".",
                     hints_key(shown->app, ACTION_DROP).text);
}

/* Returns the first action that is not a turn of the hero for a tip. */
static action compare(preview *ahead)
{
    maze_display *shown = &ahead->play->shown;
    const screen own = display_screen(shown);
    while (!shown->app->leaving) {
        shown->messages.fresh = false;
        shown->advice = words_of(ahead);
        const input got = ui_next(shown->app, &own,
                                  motion_running(&shown->move) ? MOTION_FRAME_MS : TERM_FOREVER);
        game_command order;
        if (got.kind == INPUT_TIME)
            motion_advance(&shown->move);
        if (got.action == ACTION_NONE || got.action == ACTION_HELP)
            continue;
        if (ahead->key != ACTION_TIP ||
            !controls_command(shown->view, got.action, &shown->app->look, &order) ||
            order.quest.verb != QUEST_FACE)
            return got.action;
        maze_screen_do(ahead->play, order);
        foresee(ahead);
    }
    return ACTION_NONE;
}

static bool ask(preview *ahead, const hint *hints)
{
    maze_display *shown = &ahead->play->shown;
    /* A key that is held down, or was typed ahead, must not be the one that kills. */
    if (is_fatal(ahead))
        ui_interrupt_input(shown->app);
    const hint *usual = shown->hints;
    shown->hints = hints;
    shown->preview = &ahead->after.world;
    const action answer = compare(ahead);
    motion_stop(&shown->move);
    shown->hints = usual;
    shown->preview = NULL;
    shown->advice = (phrase){""};
    /* Enter is the key of the shrine on this screen. */
    return answer == ahead->key || answer == ACTION_SHRINE;
}

bool preview_tip(maze_screen *play)
{
    preview ahead = {.play = play, .key = ACTION_TIP};
    return !foresee(&ahead) || ask(&ahead, tip_hints);
}

bool preview_drop(maze_screen *play)
{
    preview ahead = {.play = play, .key = ACTION_DROP};
    return !foresee(&ahead) || wound_of(&ahead) <= 0 || ask(&ahead, drop_hints);
}
