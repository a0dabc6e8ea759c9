#include "ui/quest/play.h"

#include "game/quest/explore.h"
#include "game/quest/friends.h"
#include "game/quest/senses.h"
#include "ui/cockpit/dashboard.h"
#include "ui/diamond/shrine_screen.h"
#include "ui/quest/guide.h"
#include "ui/settings_screen.h"
#include "ui/widget/dialog.h"
#include "view/quest/sheet.h"
#include "view/quest/tale.h"

#include <inttypes.h>
#include <stdlib.h>

static pose player(const void *state)
{
    const quest_play *play = state;
    return play->game.things[play->hero].at;
}

static known_map *known(void *state)
{
    return &((quest_play *)state)->game.known;
}

static uint32_t steps(const void *state)
{
    return (uint32_t)((const quest_play *)state)->game.steps;
}

static bool shun(const void *state, meiro_cell cell)
{
    return quest_shun(&((const quest_play *)state)->game, cell);
}

static bool describing(const quest_play *play)
{
    return play->seat.app->look.value[SETTING_DESCRIBE];
}

static phrase notable(const void *state)
{
    const quest_play *play = state;
    const phrase around = tale_around(&play->game, play->hero, describing(play));
    if (!describing(play))
        return around;
    phrase words = {""};
    phrase_add(&words, "Health %d.%s%s", play->game.things[play->hero].health,
               *around.text ? " " : "", around.text);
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
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
        const int foe = quest_aim(&play->game, play->hero, dir, &(meiro_cell){0});
        if (foe != QUEST_NOBODY && quest_kind_is(play->game.things[foe].kind, QUEST_ENEMY))
            seat->pointing |= meiro_face(dir);
    }
    seat->advice = tale_warning(&play->game, play->hero);
    if (!*seat->advice.text && quest_in_shrine(&play->game, play->hero))
        phrase_add(&seat->advice, "Press %s for the shrine's puzzle.",
                   hints_key(seat->app, ACTION_SHRINE).text);
}

/* The lower, the more it matters. A sound comes just after the enemies in sight. */
static quest_kind rank_of(const quest_event *news)
{
    return news->what == QUEST_HEARD ? QUEST_CAVE : news->object;
}

/* A journey that comes upon something ends by turning to it, which takes no time. */
static pose gaze_after(const quest_play *play)
{
    const quest_event *best = NULL;
    for (int i = 0; i < play->game.event_count && play->seat.trip.leg; i++) {
        const quest_event *event = &play->game.events[i];
        const bool news = event->what == QUEST_SIGHTED || event->what == QUEST_HEARD;
        /* Only an enemy in sight is worth losing the horizon for. */
        if (news && (!best || rank_of(event) < rank_of(best)) &&
            (quest_kind_is(event->object, QUEST_ENEMY) || !meiro_dir_is_vertical(event->dir)))
            best = event;
    }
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
    bool calm = !quest_in_danger(&play->game, play->hero);
    const bool was_struck = play->struck;
    play->struck = false;
    for (int i = 0; i < play->game.event_count; i++) {
        const quest_event *event = &play->game.events[i];
        const phrase words = tale_event(&play->game, play->hero, at, i);
        const bool appeared =
            event->what == QUEST_SIGHTED && quest_kind_is(event->object, QUEST_ENEMY);
        /* Friends' arrivals would pile up on a journey, and crowd out any greater news. */
        if (*words.text && !(event->what == QUEST_ARRIVED && (seat->trip.leg || !calm)))
            message_log_say(&seat->said, "%s", words.text);
        const bool struck = event->what == QUEST_HIT && event->target == play->hero;
        if (struck)
            seat->pointing |= meiro_face(meiro_dir_opposite(event->dir));
        if (appeared)
            seat->pointing |= meiro_face(event->dir);
        if (appeared || event->what == QUEST_HEARD || event->what == QUEST_WOUND_UP ||
            (struck && !was_struck))
            ui_interrupt_input(seat->app);
        play->struck |= struck;
        calm &= event->what == QUEST_ARRIVED || event->what == QUEST_TOOK;
    }
    return calm;
}

/* Returns whether a journey may go on. */
static bool command(quest_play *play, quest_command order)
{
    order.hero = play->hero;
    quest_do(&play->game, order);
    play->unplayed = true;
    return report(play);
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
    const int captives = quest_count_friends(&play->game, QUEST_CAPTIVE);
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
    const meiro_maze *maze = play->game.maze;
    const meiro_cell here = player(play).cell;
    if (meiro_maze_is_open(maze, here, dir) &&
        meiro_maze_mark(maze, meiro_maze_step(maze, here, dir)) == MEIRO_GOAL &&
        !quest_sealed(&play->game) && !may_leave(play, dir))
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
    if (!quest_in_danger(&play->game, play->hero))
        return true;
    message_log_say(&play->seat.said, "Not now.");
    say_around(play);
    return false;
}

static bool explore(void *state, travel_route *route)
{
    quest_play *play = state;
    return quest_explore(&play->game, play->hero, route);
}

static void dress(void *state, scene *view, double share)
{
    quest_play *play = state;
    /* The view also glides when no command was given, as after a drag. */
    play->unplayed &= share < 1;
    stage_dress(&play->set, &play->game, play->hero, view, play->unplayed ? share : 1);
}

static void plot(const void *state, canvas *page, const slice *map)
{
    sheet_plot(page, map, &((const quest_play *)state)->game);
}

static void panel(const void *state, canvas *page, rect area)
{
    const quest_play *play = state;
    sheet_draw(page, area, &play->game, play->hero);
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
                                    .panel_rows = SHEET_ROWS,
                                    .notable = notable};

void quest_play_init(quest_play *play, ui *app)
{
    play->help = guide_write();
    play->hooks = hooks;
    play->hooks.hints = hints + !quest_wants(&play->game, play->hero, QUEST_ARROW);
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
    const quest *game = &play->game;
    cockpit *seat = &play->seat;
    const int captives = quest_count_friends(game, QUEST_CAPTIVE);
    seat->said.fresh = false;
    seat->pointing = 0;
    seat->caption = (phrase){""};
    if (!game->authored)
        phrase_add(&seat->caption, "Maze:%d/%d  ", game->depth + 1, QUEST_MAZES);
    phrase_add(&seat->caption, "Seed:%" PRIu64, game->seed);
    if (captives > 0)
        message_log_say(&seat->said, "%s to free.", words_count((uint64_t)captives, "friend").text);
    if (quest_sealed(game))
        message_log_say(&seat->said, "An ogre guards the goal.");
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

static void try_shrine(quest_play *play)
{
    if (!quest_in_shrine(&play->game, play->hero) ||
        shrine_screen(play->seat.app, &play->game.heroes[play->hero].puzzle))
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
