#include "ui/quest/play.h"

#include "game/quest/explore.h"
#include "ui/cockpit/dashboard.h"
#include "ui/diamond/shrine_screen.h"
#include "ui/quest/guide.h"
#include "ui/settings_screen.h"
#include "ui/widget/dialog.h"
#include "view/quest/hud.h"
#include "view/quest/messages.h"
#include "view/quest/surroundings.h"

#include <inttypes.h>
#include <stdlib.h>

static pose player(const void *state)
{
    const quest_play *play = state;
    return play->view.at;
}

static known_map *known(void *state)
{
    return &((quest_play *)state)->game.known;
}

static uint32_t steps(const void *state)
{
    return (uint32_t)((const quest_play *)state)->view.steps;
}

static bool shun(const void *state, meiro_cell cell)
{
    return quest_view_avoids(&((const quest_play *)state)->view, cell);
}

static bool describing(const quest_play *play)
{
    return play->seat.app->look.value[SETTING_DESCRIBE];
}

static phrase notable(const void *state)
{
    const quest_play *play = state;
    const phrase around = surroundings_describe(&play->view, describing(play));
    if (!describing(play))
        return around;
    phrase words = {""};
    phrase_add(&words, "Health %d.%s%s", play->view.health, *around.text ? " " : "", around.text);
    return words;
}

/* Adds what is in sight to what has been said. The cockpit does so itself when it describes. */
static void say_around(quest_play *play)
{
    const phrase around = notable(play);
    if (*around.text && !describing(play))
        message_log_say(&play->seat.said, "%s", around.text);
}

/* What stays on show for as long as it is true. */
static void advise(quest_play *play)
{
    cockpit *seat = &play->seat;
    seat->pointing |= play->view.targets;
    seat->advice = surroundings_warning(&play->view);
    if (!*seat->advice.text && play->view.in_shrine)
        phrase_add(&seat->advice, "Press %s for the shrine's puzzle.",
                   hints_key(seat->app, ACTION_SHRINE).text);
}

/* A journey that comes upon something ends by turning to it, which takes no time. */
static pose gaze_after(const quest_play *play)
{
    const quest_event *best = play->seat.trip.leg ? quest_turns_to(&play->events) : NULL;
    pose at = player(play);
    if (best)
        at.orientation =
            pose_face(at.orientation, best->dir, play->seat.app->look.value[SETTING_AUTO_LEVEL]);
    return at;
}

/* Puts the events into words and pointers. Returns whether there is nothing to stop for. */
static bool report(quest_play *play)
{
    cockpit *seat = &play->seat;
    const pose at = gaze_after(play);
    play->gaze = at.orientation;
    bool calm = !quest_view_in_danger(&play->view);
    for (int i = 0; i < play->events.count; i++) {
        const quest_event *event = &play->events.list[i];
        const phrase words = messages_event(&play->view, at, event);
        /* Friends' arrivals would pile up on a journey, and crowd out any greater news. */
        if (*words.text && !(event->what == QUEST_ARRIVED && (seat->trip.leg || !calm)))
            message_log_say(&seat->said, "%s", words.text);
        if (event->what == QUEST_HIT && event->target == play->hero)
            seat->pointing |= meiro_face(meiro_dir_opposite(event->dir));
        if (event->what == QUEST_SIGHTED && quest_kind_is(event->object, QUEST_ENEMY))
            seat->pointing |= meiro_face(event->dir);
        calm &= !quest_event_is_news(event);
    }
    if (quest_stops_held_key(&play->view, &play->events, play->struck))
        ui_interrupt_input(seat->app);
    play->struck = quest_events_hit(&play->events, play->hero);
    return !quest_stops_auto_move(&play->view, &play->events);
}

bool quest_play_give(quest_play *play, quest_command order, meiro_error *error)
{
    order.hero = play->hero;
    const bool done = quest_do(&play->game, order, &play->events, error);
    quest_events_for(&play->events, play->hero, &play->events);
    quest_observe(&play->game, play->hero, &play->view);
    return done;
}

/* Returns whether a journey may go on. */
static bool command(quest_play *play, quest_command order)
{
    const bool done = quest_play_give(play, order, &(meiro_error){0});
    play->unplayed = true;
    return report(play) && done;
}

/* There is no way back from a goal, so no journey enters one, and no slip leaves a friend. */
static bool may_leave(quest_play *play, meiro_dir dir)
{
    cockpit *seat = &play->seat;
    if (seat->trip.leg) {
        message_log_say(&seat->said, "The goal is %s. Step in to leave this maze.",
                        words_toward(player(play).orientation, dir));
        return false;
    }
    const int captives = play->view.still_captive;
    if (captives == 0)
        return true;
    const screen under = cockpit_screen(seat);
    phrase text = {""};
    phrase_add(&text, "%s still locked up, and there is no coming back.",
               captives == 1 ? "A friend is" : "Your friends are");
    phrase leave = {""};
    phrase_add(&leave, "Leave %s behind", words_count((uint64_t)captives, "friend").text);
    return dialog_choose(seat->app, &under, "Leave this maze?", text.text,
                         LABELS("Stay", leave.text)) == 1;
}

static bool step(void *state, meiro_dir dir)
{
    quest_play *play = state;
    const meiro_maze *maze = play->view.maze;
    const meiro_cell here = player(play).cell;
    if (meiro_maze_is_open(maze, here, dir) &&
        meiro_maze_mark(maze, meiro_maze_step(maze, here, dir)) == MEIRO_GOAL &&
        play->view.sealed_by == QUEST_NOTHING && !may_leave(play, dir))
        return false;
    return command(play, (quest_command){.verb = QUEST_STEP, .dir = dir});
}

static void face(void *state, meiro_orientation orientation)
{
    command(state, (quest_command){.verb = QUEST_FACE, .orientation = orientation});
}

static bool may_travel(void *state)
{
    quest_play *play = state;
    if (!quest_view_in_danger(&play->view))
        return true;
    message_log_say(&play->seat.said, "Not now.");
    say_around(play);
    return false;
}

static bool explore(void *state, travel_route *route)
{
    quest_play *play = state;
    return quest_explore(&play->view, route);
}

static void dress(void *state, scene *view, double share)
{
    quest_play *play = state;
    /* The view also glides when no command was given, as after a drag. */
    play->unplayed &= share < 1;
    sprites_fill(&play->set, &play->view, &play->events, view, play->unplayed ? share : 1);
}

static void plot(const void *state, canvas *page, const slice *map)
{
    hud_plot(page, map, &((const quest_play *)state)->view);
}

static void panel(const void *state, canvas *page, rect area)
{
    const quest_play *play = state;
    hud_draw(page, area, &play->view);
}

/* The first is for the archer alone. */
static const hint hints[] = {
    {{ACTION_SHOOT}, "shoot"},
    {{ACTION_ADVANCE, ACTION_TURN_LEFT, ACTION_BACK, ACTION_TURN_RIGHT}, "move"},
    {{ACTION_CLIMB_UP, ACTION_CLIMB_DOWN}, "climb"},
    {{ACTION_WAIT}, "wait"},
    {{ACTION_DRINK}, "drink"},
    {{ACTION_EXPLORE}, "explore"},
    {{ACTION_MAP}, "map"},
    {{ACTION_PITCH_UP, ACTION_PITCH_DOWN}, "pitch"},
    {{ACTION_PICK}, "pick"},
    {{ACTION_RUN}, "run"},
    {{ACTION_MESSAGES}, "messages"},
    {{ACTION_MENU}, "menu"},
    {{ACTION_HELP}, "help"},
    {{ACTION_QUIT}, "quit"},
    {{0}, NULL}};

static const cockpit_hooks hooks = {.scope = ON_QUEST,
                                    .player = player,
                                    .known = known,
                                    .steps = steps,
                                    .step = step,
                                    .face = face,
                                    .shun = shun,
                                    .explore = explore,
                                    .may_travel = may_travel,
                                    .dress = dress,
                                    .plot = plot,
                                    .panel = panel,
                                    .panel_rows = HUD_ROWS,
                                    .notable = notable};

void quest_play_init(quest_play *play, ui *app)
{
    quest_observe(&play->game, play->hero, &play->view);
    play->help = guide_write();
    play->hooks = hooks;
    play->hooks.hints = hints + !quest_kind_wants(play->view.kind, QUEST_ARROW);
    play->seat = (cockpit){.app = app, .hooks = &play->hooks, .game = play, .help = play->help};
    quest_play_arrive(play);
}

void quest_play_free(quest_play *play)
{
    cockpit_free(&play->seat);
    quest_free(&play->game);
    free(play->help);
}

void quest_play_arrive(quest_play *play)
{
    const quest_view *view = &play->view;
    cockpit *seat = &play->seat;
    const int captives = view->still_captive;
    seat->said.fresh = false;
    seat->pointing = 0;
    seat->caption = (phrase){""};
    if (!view->authored)
        phrase_add(&seat->caption, "Maze:%d/%d  ", view->depth + 1, QUEST_MAZES);
    phrase_add(&seat->caption, "Seed:%" PRIu64, view->seed);
    if (captives > 0)
        message_log_say(&seat->said, "%s to free.", words_count((uint64_t)captives, "friend").text);
    if (view->sealed_by != QUEST_NOTHING)
        message_log_say(&seat->said, "%s guards the goal.",
                        words_capital(messages_any(view->sealed_by).text).text);
    say_around(play);
    play->gaze = player(play).orientation;
}

static void act(quest_play *play, quest_verb verb)
{
    command(play, (quest_command){.verb = verb});
    if (verb == QUEST_WAIT && !play->seat.said.fresh) {
        message_log_say(&play->seat.said, "You wait.");
        say_around(play);
    }
    cockpit_animate(&play->seat, player(play));
}

static bool change_puzzle(void *state, action what, diamond_move move)
{
    const quest_verb verb = what == ACTION_UNDO    ? QUEST_PUZZLE_UNDO
                            : what == ACTION_RETRY ? QUEST_PUZZLE_RETRY
                                                   : QUEST_PUZZLE_MOVE;
    return quest_play_give(state, (quest_command){.verb = verb, .move = move}, &(meiro_error){0});
}

static void try_shrine(quest_play *play)
{
    if (!play->view.in_shrine ||
        shrine_screen(play->seat.app, &play->view.puzzle, change_puzzle, play))
        act(play, QUEST_SOLVE);
}

static void preview(ui *app, void *state, rect area)
{
    (void)app;
    dashboard_draw_view(state, area);
}

action quest_play_next(quest_play *play)
{
    if (!motion_running(&play->seat.move) &&
        !meiro_orientation_equal(play->gaze, player(play).orientation))
        cockpit_face(&play->seat, play->gaze);
    advise(play);
    const action what = cockpit_next(&play->seat);
    play->seat.advice = (phrase){""};
    if (what == ACTION_WAIT)
        act(play, QUEST_WAIT);
    else if (what == ACTION_SHOOT)
        act(play, QUEST_SHOOT);
    else if (what == ACTION_DRINK)
        act(play, QUEST_DRINK);
    else if (what == ACTION_PICK)
        act(play, QUEST_DIG);
    else if (what == ACTION_SHRINE)
        try_shrine(play);
    else if (what == ACTION_SETTINGS)
        settings_screen(play->seat.app, preview, &play->seat, NULL);
    return what;
}
