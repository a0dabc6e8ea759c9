#include "ui/quest/play.h"

#include "game/quest/explore.h"
#include "ui/quest/choices.h"
#include "ui/quest/guide.h"
#include "ui/quest/painter.h"
#include "ui/quest/preview.h"
#include "ui/settings_screen.h"

#include "view/quest/report.h"
#include "view/quest/surroundings.h"
#include "view/quest/warning.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { ROOM_BEFORE_LESSON = 150 /* characters */ };

/* Lists the keys that are of use now, the most useful first. */
static void list_hints(const quest_view *view, hint hints[QUEST_PLAY_HINTS])
{
    const quest_thing *self = quest_view_self(view);
    const quest_hero *hero = quest_view_hero(view);
    const bool hole = meiro_maze_is_open(view->world.maze, self->at.cell, MEIRO_DOWN);
    const bool shaft = hole || meiro_maze_is_open(view->world.maze, self->at.cell, MEIRO_UP);
    const struct {
        bool useful;
        hint key;
    } all[QUEST_PLAY_HINTS] = {
        {true, {{ACTION_SHOOT}, preview_shot(view)}},
        {hero->tips > 0, {{ACTION_TIP}, "tip"}},
        {!quest_view_in_danger(view), {{ACTION_EXPLORE}, "explore"}},
        {true, {{ACTION_WAIT}, "wait"}},
        {shaft, {{ACTION_CLIMB_UP, ACTION_CLIMB_DOWN}, "climb"}},
        {hole, {{ACTION_DROP}, "drop"}},
        {hero->pack[QUEST_POTION] > 0 && self->health < hero->full_health,
         {{ACTION_DRINK}, "drink"}},
        {hero->pack[QUEST_PICK] > 0 || hero->relics[RELIC_SPADE], {{ACTION_PICK}, "dig"}},
        {true, {{ACTION_PITCH_UP, ACTION_PITCH_DOWN}, "pitch"}},
        {true, {{ACTION_MAP}, "map"}},
        {true, {{ACTION_ADVANCE, ACTION_TURN_LEFT, ACTION_BACK, ACTION_TURN_RIGHT}, "move"}},
        {true, {{ACTION_MESSAGES}, "messages"}},
        {true, {{ACTION_MENU}, "menu"}},
        {true, {{ACTION_HELP}, "help"}},
        {true, {{ACTION_QUIT}, "quit"}},
        {true, {{0}, NULL}}};
    for (int i = 0; i < QUEST_PLAY_HINTS; i++)
        if (all[i].useful)
            *hints++ = all[i].key;
}

/* Adds what is in sight to the message, unless a warning or the `describe` setting will tell it. */
static void say_surroundings(maze_display *shown)
{
    const quest_view *view = &shown->view->quest;
    if (!shown->app->look.value[SETTING_DESCRIBE] && !*warning_line(view).text)
        message_log_add(&shown->messages, surroundings_describe(view, false).text);
}

/*
 * Where the hero turns to after a command, which takes no time: to what ends an auto-move or, after
 * a drop that would leave the floor in view, to a foe on that level.
 */
static meiro_orientation orientation_after(const maze_screen *play, quest_verb verb)
{
    const maze_display *shown = &play->shown;
    const quest_world *world = &shown->view->quest.world;
    const pose at = shown->view->player;
    const bool auto_level = shown->app->look.value[SETTING_AUTO_LEVEL];
    const quest_event *news =
        play->moving.kind != AUTO_NONE ? quest_turns_to(&shown->events->quest) : NULL;
    if (news)
        return pose_face(at.orientation, news->dir, auto_level);
    if (verb != QUEST_DROP || !auto_level || at.orientation.facing != MEIRO_DOWN ||
        meiro_maze_is_open(world->maze, at.cell, MEIRO_DOWN))
        return at.orientation;
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_WEST; dir++) {
        const int other = world_neighbour(world, at.cell, dir);
        if (other != QUEST_NOBODY && quest_kind_is(world->things[other].kind, QUEST_ENEMY))
            return pose_face(at.orientation, dir, true);
    }
    return pose_level(at.orientation);
}

static void write_caption(maze_display *shown)
{
    const quest_view *view = &shown->view->quest;
    shown->caption = (phrase){""};
    if (!view->authored)
        phrase_add(&shown->caption, "Maze:%d/%d  ", view->depth + 1, QUEST_MAZES);
    if (view->world.rank != RANK_FIRST)
        phrase_add(&shown->caption, "Rank:%d  ", (int)view->world.rank);
    phrase_add(&shown->caption, "Seed:%" PRIu64, view->seed);
}

static void write_help(quest_play *play)
{
    maze_display *shown = &play->screen.shown;
    free(play->help);
    play->help_is_stale = false;
    play->help = guide_write(&shown->view->quest);
    shown->help = play->help ? play->help : guide_no_memory;
}

static bool has_event(const quest_events *events, quest_happening what)
{
    for (int i = 0; i < events->count; i++)
        if (events->list[i].what == what)
            return true;
    return false;
}

/* The action that a lesson may have taught, if the command was one. */
static action action_used(const maze_screen *play, quest_verb verb)
{
    static const action by_verb[QUEST_VERBS] = {[QUEST_SHOOT] = ACTION_SHOOT,
                                                [QUEST_DROP] = ACTION_DROP,
                                                [QUEST_TIP] = ACTION_TIP,
                                                [QUEST_DRINK] = ACTION_DRINK};
    if (has_event(&play->shown.events->quest, QUEST_REFUSED))
        return ACTION_NONE;
    return play->moving.kind == AUTO_EXPLORE ? ACTION_EXPLORE : by_verb[verb];
}

static void report(maze_screen *play, const game_command *order)
{
    quest_play *own = play->context;
    maze_display *shown = &play->shown;
    const quest_view *view = &shown->view->quest;
    const quest_events *events = &shown->events->quest;
    own->turn_to = orientation_after(play, order->quest.verb);
    const pose at = {shown->view->player.cell, own->turn_to};
    const phrase told = report_turn(view, at, events);
    /* The news that ends an auto-move must not be crowded out by what it found on the way. */
    if (play->moving.kind != AUTO_NONE && *told.text && quest_stops_auto_move(view, events))
        shown->messages.fresh = false;
    message_log_add(&shown->messages, told.text);
    if (order->quest.verb == QUEST_WAIT && !shown->messages.fresh &&
        play->moving.kind == AUTO_NONE) {
        message_log_add(&shown->messages, "You wait.");
        say_surroundings(shown);
    }
    if (order->quest.verb == QUEST_NEXT)
        write_caption(shown);
    lessons_note_use(&own->course, action_used(play, order->quest.verb));
    own->help_is_stale |= order->quest.verb == QUEST_NEXT || order->quest.verb == QUEST_CHOOSE;
    own->entered_shrine = has_event(events, QUEST_AT_SHRINE) && view->offer_count > 0;
    if (own->entered_shrine || quest_stops_held_key(view, events, own->was_hit))
        ui_interrupt_input(shown->app);
    own->was_hit = quest_events_hit(events, view->hero);
    own->warned_of_blow = false;
}

static bool confirm_blow(maze_screen *play, meiro_dir dir)
{
    quest_play *own = play->context;
    const int wound = preview_blow(&play->shown.view->quest, dir);
    if (wound <= 0 || own->warned_of_blow)
        return true;
    own->warned_of_blow = true;
    message_log_say(&play->shown.messages,
                    "It would burst, and cost you %d health. Step again to hit it.", wound);
    ui_interrupt_input(play->shown.app);
    return false;
}

static bool confirm(maze_screen *play, const game_command *order)
{
    const game_view *view = play->shown.view;
    const quest_command *given = &order->quest;
    if (given->verb == QUEST_STEP && view->type->in_maze->leaves_maze(view, given->dir))
        return choices_at_goal(&play->shown,
                               meiro_maze_step(view->maze, view->player.cell, given->dir));
    if (given->verb == QUEST_STEP)
        return confirm_blow(play, given->dir);
    if (given->verb == QUEST_TIP)
        return preview_tip(play);
    return given->verb != QUEST_DROP || preview_drop(play);
}

static void auto_move_ended(maze_screen *play)
{
    maze_display *shown = &play->shown;
    if (play->moving.end != AUTO_IN_DANGER)
        return;
    say_surroundings(shown);
    if (quest_view_obstacle(&shown->view->quest, shown->view->player.cell, NULL) == OBSTACLE_NONE)
        message_log_say(&shown->messages, "Ask again for one step, or press %s to wait.",
                        hints_key(shown->app, ACTION_WAIT).text);
}

static void say_start(maze_display *shown)
{
    const quest_view *view = &shown->view->quest;
    message_log_add(&shown->messages,
                    report_turn(view, shown->view->player, &shown->events->quest).text);
    if (!shown->messages.fresh)
        say_surroundings(shown);
}

void quest_play_init(quest_play *play, ui *app, engine *game)
{
    static const maze_hooks hooks = {report, confirm, auto_move_ended, NULL};
    *play = (quest_play){0};
    maze_screen_init(&play->screen, app, game, &quest_painter, &hooks);
    play->screen.context = play;
    maze_display *shown = &play->screen.shown;
    list_hints(&shown->view->quest, play->hints);
    shown->hints = play->hints;
    play->turn_to = shown->view->player.orientation;
    write_help(play);
    write_caption(shown);
    say_start(shown);
}

void quest_play_free(quest_play *play)
{
    maze_screen_free(&play->screen);
    free(play->help);
}

static bool shrine_has_more(const quest_view *view)
{
    return view->offer_count > 0 || quest_view_has_puzzle(view);
}

/* Sets what stays on show for as long as it is true. */
static void advise(quest_play *play)
{
    maze_display *shown = &play->screen.shown;
    const quest_view *view = &shown->view->quest;
    list_hints(view, play->hints);
    shown->advice = warning_line(view);
    if (!*shown->advice.text && shrine_has_more(view))
        phrase_add(&shown->advice, "Press %s for the shrine's %s.",
                   hints_key(shown->app, ACTION_SHRINE).text,
                   view->offer_count ? "relics" : "puzzle");
    /* A lesson comes last, and only where it has room without cutting anything short. */
    if (play->screen.moving.kind == AUTO_NONE && !shown->watched &&
        quest_view_self(view)->health > 0 &&
        strlen(shown->advice.text) + strlen(message_log_now(&shown->messages)) <=
            ROOM_BEFORE_LESSON)
        phrase_join(&shown->advice, " ", lessons_advise(&play->course, shown->app, view).text);
}

bool quest_play_follow(quest_play *play, pose before)
{
    maze_display *shown = &play->screen.shown;
    const quest_view *view = &shown->view->quest;
    const quest_events *events = &shown->events->quest;
    const bool moved = maze_screen_follow(&play->screen, before);
    const phrase told = report_turn(view, shown->view->player, events);
    /* Others' deeds join the player's own message, but only as far as one line goes. */
    if (*told.text && strlen(message_log_now(&shown->messages)) + strlen(told.text) >=
                          (size_t)shown->app->page.cols)
        shown->messages.fresh = false;
    message_log_add(&shown->messages, told.text);
    if (moved)
        play->turn_to = shown->view->player.orientation;
    if (!shown->preview)
        advise(play);
    return moved;
}

static void use_shrine(maze_screen *play)
{
    const quest_view *view = &play->shown.view->quest;
    if (shrine_has_more(view))
        choices_at_shrine(play);
    else
        message_log_add(&play->shown.messages, view->in_shrine ? "This shrine has no more to give."
                                                               : "There is no shrine here.");
}

/* Does what had to wait for the last move's animation. */
static void follow_up(quest_play *play)
{
    maze_display *shown = &play->screen.shown;
    /* With a foe about, a dialog would hide it, so the advice names the key instead. */
    const bool offers = play->entered_shrine && !quest_view_in_danger(&shown->view->quest);
    const meiro_orientation turn_to = play->turn_to;
    play->entered_shrine = false;
    if (offers)
        choices_at_shrine(&play->screen);
    if (!meiro_orientation_equal(turn_to, shown->view->player.orientation))
        maze_screen_do(&play->screen, shown->view->type->in_maze->face(turn_to));
}

action quest_play_next(quest_play *play)
{
    maze_display *shown = &play->screen.shown;
    if (!motion_running(&shown->move))
        follow_up(play);
    if (shown->app->leaving)
        return ACTION_NONE;
    if (play->help_is_stale)
        write_help(play);
    advise(play);
    const action what = maze_screen_next(&play->screen);
    shown->advice = (phrase){""};
    if (what == ACTION_SHRINE)
        use_shrine(&play->screen);
    if (what == ACTION_SETTINGS)
        settings_screen(shown->app, &(settings_preview){maze_screen_preview, NULL, &play->screen},
                        NULL);
    return what;
}
