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

/* How many foes the events kill. */
static int kills_in(const quest_events *events)
{
    int kills = 0;
    for (int i = 0; i < events->count; i++)
        kills += events->list[i].what == QUEST_KILLED &&
                 quest_kind_is(events->list[i].object, QUEST_ENEMY);
    return kills;
}

static bool is_attack_due(const quest_world *after, int hero)
{
    quest_threats threats;
    threats.count = 0;
    for (int i = after->hero_count; i < after->thing_count; i++)
        attack_add_threats(after, i, &threats);
    const quest_threat *threat = attack_threat_at(&threats, after->things[hero].at.cell);
    return threat && threat->turns <= 1;
}

/* NULL if a drop ends in a safe cell. That may be beside whatever the hero lands on. */
static const char *landing_danger(const preview *ahead)
{
    const quest_world *after = &ahead->after.world;
    const int hero = ahead->play->shown.view->quest.hero;
    if (is_attack_due(after, hero))
        return "You would land where an attack is due.";
    return after->terrain[after->things[hero].at.cell].fire ? "You would land in fire." : NULL;
}

/* Whether something falls into a cell that is not in sight, where anything may be. */
static bool is_guess(const quest_view *view, const quest_events *events)
{
    for (int i = 0; i < events->count; i++)
        if (events->list[i].what == QUEST_FELL &&
            !world_hero_sees(&view->world, view->hero, events->list[i].cell))
            return true;
    return false;
}

static phrase words_of(const preview *ahead)
{
    const maze_display *shown = &ahead->play->shown;
    const quest_view *view = &shown->view->quest;
    const bool fatal = is_fatal(ahead);
    const int kills = kills_in(&ahead->events);
    /* The count comes first, since there may be no room to tell of each. */
    if (ahead->key == ACTION_TIP)
        return phrase_of(
            "Tip %s? %s%s%s%s%s", meiro_dir_name(shown->view->player.orientation.facing),
            is_guess(view, &ahead->events) ? "Probably: " : "", fatal ? "It would kill you! " : "",
            !fatal && is_attack_due(&ahead->after.world, view->hero) ? "You would still be hit! "
                                                                     : "",
            kills > 1 ? phrase_of("%d foes die. ", kills).text : "",
            report_forecast(view, &ahead->events, &ahead->after.world).text);
    phrase words = {""};
    if (wound_of(ahead) > 0)
        words = phrase_of("The drop would cost you %d health%s", wound_of(ahead),
                          fatal ? ", and kill you!" : ".");
    if (!fatal && landing_danger(ahead))
        phrase_join(&words, " ", landing_danger(ahead));
    phrase_add(&words, " Press %s again to let go.", hints_key(shown->app, ACTION_DROP).text);
    return words;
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
    return !foresee(&ahead) || (wound_of(&ahead) <= 0 && !landing_danger(&ahead)) ||
           ask(&ahead, drop_hints);
}

/* The hints for a shot. A kill is uncertain if it comes in a cell that is not in sight. */
typedef enum outcome { PLAIN, HURTS, MAY_KILL, KILLS, TOO_WEAK, OUTCOMES } outcome;

static outcome outcome_of_shot(const quest_view *view)
{
    quest_forecast after;
    quest_events events;
    forecast_action(&after, view, (quest_command){.verb = QUEST_SHOOT}, &events);
    outcome best = PLAIN;
    for (int i = 0; i < events.count; i++) {
        const quest_event *event = &events.list[i];
        if (event->what == QUEST_REFUSED)
            return PLAIN;
        const outcome one = !quest_kind_is(event->object, QUEST_ENEMY)               ? PLAIN
                            : event->what == QUEST_HIT                               ? HURTS
                            : event->what != QUEST_KILLED                            ? PLAIN
                            : world_hero_sees(&view->world, view->hero, event->cell) ? KILLS
                                                                                     : MAY_KILL;
        best = one > best ? one : best;
    }
    return is_attack_due(&after.world, view->hero) ? TOO_WEAK : best;
}

const char *preview_shot(const quest_view *view)
{
    static const char *const labels[2][OUTCOMES] = {
        {"shove", "shove (hurts)", "shove (may kill)", "shove (KILLS)", "shove (won't save you)"},
        {"shoot", "shoot (hurts)", "shoot (may kill)", "shoot (KILLS)", "shoot (won't save you)"}};
    const quest_thing *self = quest_view_self(view);
    meiro_cell end = self->at.cell;
    const bool aimed = self->health > 0 &&
                       world_trace(&view->world, &end, self->at.orientation.facing) != QUEST_NOBODY;
    return labels[quest_kind_is(self->kind, QUEST_SHOOTS)][aimed ? outcome_of_shot(view) : PLAIN];
}

int preview_blow(const quest_view *view, meiro_dir dir)
{
    const quest_thing *self = quest_view_self(view);
    const int other = world_neighbour(&view->world, self->at.cell, dir);
    if (other == QUEST_NOBODY || !quest_kind_is(view->world.things[other].kind, QUEST_EXPLODES))
        return 0;
    quest_forecast after;
    quest_events events;
    forecast_action(&after, view, (quest_command){.verb = QUEST_STEP, .dir = dir}, &events);
    return self->health - after.world.things[view->hero].health;
}
