#include "ui/quest/play.h"

#include "game/quest/explore.h"
#include "ui/diamond/shrine_screen.h"
#include "ui/quest/guide.h"
#include "ui/settings_screen.h"
#include "ui/widget/dialog.h"
#include "view/quest/hud.h"
#include "view/quest/messages.h"
#include "view/quest/sprites.h"
#include "view/quest/surroundings.h"

#include <inttypes.h>
#include <stdlib.h>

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

static void draw_scene(const maze_display *shown, rect area, scene picture, double share)
{
    sprite_set set;
    sprites_fill(&set, &shown->view->quest, &shown->events->quest, &picture, share);
    scene_draw(&shown->app->page, area, &picture);
}

static void plot(const game_view *view, canvas *page, const slice *map)
{
    hud_plot(page, map, &view->quest);
}

static void panel(const game_view *view, canvas *page, rect area)
{
    hud_draw(page, area, &view->quest);
}

static phrase surroundings(const game_view *view, bool describing)
{
    const phrase around = surroundings_describe(&view->quest, describing);
    if (!describing)
        return around;
    phrase words = {""};
    phrase_add(&words, "Health %d.%s%s", view->quest.health, *around.text ? " " : "", around.text);
    return words;
}

const maze_painter quest_painter = {draw_scene, plot, panel, HUD_ROWS, surroundings};

/* Adds what is in sight to the message. With the `describe` setting, the display does so itself. */
static void say_surroundings(maze_display *shown)
{
    if (!shown->app->look.value[SETTING_DESCRIBE])
        message_log_add(&shown->messages, surroundings(shown->view, false).text);
}

/* An auto-move that comes upon something ends by turning to it, which takes no time. */
static pose pose_after(const maze_screen *play)
{
    const maze_display *shown = &play->shown;
    const quest_event *news =
        play->moving.kind != AUTO_NONE ? quest_turns_to(&shown->events->quest) : NULL;
    pose at = shown->view->player;
    if (news)
        at.orientation =
            pose_face(at.orientation, news->dir, shown->app->look.value[SETTING_AUTO_LEVEL]);
    return at;
}

/* Puts the events into words, with places as they lie from `at`, and into pointers. */
static void say_events(maze_screen *play, pose at)
{
    maze_display *shown = &play->shown;
    const quest_view *view = &shown->view->quest;
    bool calm = play->moving.kind == AUTO_NONE && !quest_view_in_danger(view), saw_goal = false;
    for (int i = 0; i < shown->events->count; i++) {
        const quest_event *event = &shown->events->quest.list[i];
        /* Friends' arrivals would pile up during an auto-move, and crowd out any greater news. */
        if (event->what != QUEST_ARRIVED || calm)
            message_log_add(&shown->messages, messages_event(view, at, event).text);
        if (event->what == QUEST_HIT && event->target == view->hero)
            shown->pointers |= meiro_face(meiro_dir_opposite(event->dir));
        if (event->what == QUEST_SIGHTED && quest_kind_is(event->object, QUEST_ENEMY))
            shown->pointers |= meiro_face(event->dir);
        saw_goal |= event->what == QUEST_SIGHTED && event->object == QUEST_GOAL;
        calm &= !quest_event_is_news(event);
    }
    if (saw_goal && !quest_view_in_danger(view))
        maze_screen_offer_goal(play);
}

static void report(maze_screen *play, const game_command *order)
{
    quest_play *own = play->context;
    maze_display *shown = &play->shown;
    const quest_view *view = &shown->view->quest;
    const pose at = pose_after(play);
    own->turn_to = at.orientation;
    /* quest_play_arrive describes a new maze. */
    if (order->quest.verb != QUEST_NEXT)
        say_events(play, at);
    if (order->quest.verb == QUEST_WAIT && !shown->messages.fresh) {
        message_log_add(&shown->messages, "You wait.");
        say_surroundings(shown);
    }
    if (quest_stops_held_key(view, &shown->events->quest, own->was_hit))
        ui_interrupt_input(shown->app);
    own->was_hit = quest_events_hit(&shown->events->quest, view->hero);
}

/* There is no way back from a goal, so a slip of the finger must not leave a friend behind. */
static bool confirm_leaving(maze_display *shown)
{
    const int captives = shown->view->quest.still_captive;
    const screen under = display_screen(shown);
    phrase text = {""}, leave = {""};
    phrase_add(&text, "%s still locked up, and there is no coming back.",
               captives == 1 ? "A friend is" : "Your friends are");
    phrase_add(&leave, "Leave %s behind", words_count((uint64_t)captives, "friend").text);
    return captives == 0 || dialog_choose(shown->app, &under, "Leave this maze?", text.text,
                                          LABELS("Stay", leave.text)) == 1;
}

static void send_to_puzzle(void *play, action what, diamond_move move)
{
    const quest_verb verb = what == ACTION_UNDO    ? QUEST_PUZZLE_UNDO
                            : what == ACTION_RETRY ? QUEST_PUZZLE_RETRY
                                                   : QUEST_PUZZLE_MOVE;
    maze_screen_do(play, (game_command){.quest = {.verb = verb, .move = move}});
}

static bool confirm(maze_screen *play, const game_command *order)
{
    const game_view *view = play->shown.view;
    if (order->quest.verb == QUEST_STEP && view->type->in_maze->leaves_maze(view, order->quest.dir))
        return confirm_leaving(&play->shown);
    /* The reward is claimed once the puzzle has been solved on its own screen. */
    if (order->quest.verb == QUEST_SOLVE && view->quest.in_shrine)
        return shrine_screen(play->shown.app, &view->quest.puzzle, send_to_puzzle, play);
    return true;
}

static void auto_move_ended(maze_screen *play)
{
    if (play->moving.end == AUTO_IN_DANGER)
        say_surroundings(&play->shown);
}

void quest_play_init(quest_play *play, ui *app, engine *game)
{
    static const maze_hooks hooks = {report, confirm, auto_move_ended, NULL};
    *play = (quest_play){.help = guide_write()};
    maze_screen_init(&play->screen, app, game, &quest_painter, &hooks);
    play->screen.context = play;
    maze_display *shown = &play->screen.shown;
    shown->hints = hints + !quest_kind_wants(shown->view->quest.kind, QUEST_ARROW);
    shown->help = play->help ? play->help : guide_no_memory;
    quest_play_arrive(play);
}

void quest_play_free(quest_play *play)
{
    maze_screen_free(&play->screen);
    free(play->help);
}

void quest_play_arrive(quest_play *play)
{
    maze_display *shown = &play->screen.shown;
    const quest_view *view = &shown->view->quest;
    motion_stop(&shown->move);
    shown->messages.fresh = false;
    shown->pointers = 0;
    shown->caption = (phrase){""};
    if (!view->authored)
        phrase_add(&shown->caption, "Maze:%d/%d  ", view->depth + 1, QUEST_MAZES);
    phrase_add(&shown->caption, "Seed:%" PRIu64, view->seed);
    if (view->still_captive > 0)
        message_log_say(&shown->messages, "%s to free.",
                        words_count((uint64_t)view->still_captive, "friend").text);
    if (view->sealed_by != QUEST_NOTHING)
        message_log_say(&shown->messages, "%s guards the goal.",
                        words_capital(messages_any(view->sealed_by).text).text);
    say_surroundings(shown);
    play->turn_to = view->at.orientation;
}

/* Sets the pointers and the advice that stay on show for as long as they are true. */
static void advise(maze_display *shown)
{
    const quest_view *view = &shown->view->quest;
    shown->pointers |= view->targets;
    shown->advice = surroundings_warning(view);
    if (!*shown->advice.text && view->in_shrine)
        phrase_add(&shown->advice, "Press %s for the shrine's puzzle.",
                   hints_key(shown->app, ACTION_SHRINE).text);
}

action quest_play_next(quest_play *play)
{
    maze_display *shown = &play->screen.shown;
    if (!motion_running(&shown->move) &&
        !meiro_orientation_equal(play->turn_to, shown->view->player.orientation))
        maze_screen_do(&play->screen, shown->view->type->in_maze->face(play->turn_to));
    advise(shown);
    const action what = maze_screen_next(&play->screen);
    shown->advice = (phrase){""};
    if (what == ACTION_SETTINGS)
        settings_screen(shown->app, &(settings_preview){maze_screen_preview, NULL, &play->screen},
                        NULL);
    return what;
}
