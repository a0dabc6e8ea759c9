#include "ui/quest/choices.h"

#include "ui/diamond/shrine_screen.h"
#include "ui/widget/dialog.h"
#include "view/quest/messages.h"
#include "view/quest/summary.h"

#include <string.h>

enum { TEXT_SIZE = 4 * sizeof(phrase) };

/* An empty one adds nothing. */
static void add_paragraph(char text[TEXT_SIZE], phrase paragraph)
{
    const size_t used = strlen(text);
    snprintf(text + used, TEXT_SIZE - used, "%s%s", used && *paragraph.text ? "\n\n" : "",
             paragraph.text);
}

static menu_row relic_at(const void *context, int index)
{
    const relic_row *relic = &quest_relics[((const quest_view *)context)->offers[index]];
    return (menu_row){.label = phrase_of("Take the %s", relic->name),
                      .help = phrase_of("%s", relic->effect)};
}

/* False if the choice is put off. */
static bool choose_relic(maze_screen *play, const screen *under)
{
    enum { ROWS_FOR_ALL = 20, EFFECT_ROWS = 3 };
    const quest_view *view = &play->shown.view->quest;
    char text[TEXT_SIZE] = "";
    for (int i = 0; i < view->offer_count; i++) {
        const relic_row *relic = &quest_relics[view->offers[i]];
        add_paragraph(text, phrase_of("%s: %s", words_capital(relic->name).text, relic->effect));
    }
    /* A small screen shows only the effect of the chosen row. */
    const bool roomy = play->shown.app->page.rows >= ROWS_FOR_ALL;
    dialog box = {under,
                  "The shrine offers one of these",
                  roomy ? text : NULL,
                  roomy ? 0 : EFFECT_ROWS,
                  {.count = view->offer_count, .row = relic_at, .context = view}};
    const int choice = dialog_run(play->shown.app, &box);
    return choice != DIALOG_CANCELLED &&
           maze_screen_do(play, (game_command){.quest = {.verb = QUEST_CHOOSE, .choice = choice}});
}

static void send_to_puzzle(void *play, action what, diamond_move move)
{
    const quest_verb verb = what == ACTION_UNDO    ? QUEST_PUZZLE_UNDO
                            : what == ACTION_RETRY ? QUEST_PUZZLE_RETRY
                                                   : QUEST_PUZZLE_MOVE;
    maze_screen_do(play, (game_command){.quest = {.verb = verb, .move = move}});
}

void choices_at_shrine(maze_screen *play)
{
    maze_display *shown = &play->shown;
    const quest_view *view = &shown->view->quest;
    const screen under = display_screen(shown);
    const bool with_relic = view->offer_count > 0;
    if ((with_relic && !choose_relic(play, &under)) || !quest_view_has_puzzle(view))
        return;
    motion_stop(&shown->move);
    const phrase text = phrase_of(
        "Solving it, in %s, heals all your wounds and adds %d to your full health. It takes no "
        "turn, and you can leave it and come back.",
        words_count((uint64_t)view->puzzle.limit, "move").text,
        quest_templates[QUEST_SHRINE].healing);
    if (!with_relic || dialog_choose(shown->app, &under, "The shrine has a puzzle", text.text,
                                     LABELS("Try it", "Skip it")) == 0)
        shrine_screen(shown->app, &view->puzzle, send_to_puzzle, play);
}

/* "to the cistern and two picks. Tanks overhead, and ..." */
static phrase tell_sign(quest_sign sign)
{
    return phrase_of("%s. %s", messages_sign(sign).text, quest_region_lore(sign.region));
}

/* Empty if the maze has no other goal. */
static phrase tell_other_goal(const quest_view *view, meiro_cell goal)
{
    const quest_world *world = &view->world;
    for (int i = 0; i < world->thing_count; i++) {
        const quest_thing *other = &world->things[i];
        if (other->kind == QUEST_GOAL && other->at.cell != goal)
            return phrase_of("The other goal leads %s", tell_sign(other->sign).text);
    }
    return view->place.region == REGION_NONE ? (phrase){""}
                                             : (phrase){"You have not found the other goal."};
}

static int friends_left_behind(const quest_view *view)
{
    return view->friends[QUEST_CAPTIVE] + view->friends[QUEST_CARRIED] +
           view->friends[QUEST_FOLLOWING] - view->friends_near;
}

/* "Left behind: 2 locked up, 1 still on the way." */
static phrase tell_friends(const quest_view *view)
{
    const int counts[] = {view->friends[QUEST_CAPTIVE], view->friends[QUEST_CARRIED],
                          view->friends[QUEST_FOLLOWING] - view->friends_near};
    static const char *const states[] = {"locked up", "carried off", "still on the way"};
    phrase words = {""};
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++)
        if (counts[i] > 0)
            phrase_join(&words, ", ", phrase_of("%d %s", counts[i], states[i]).text);
    return phrase_of("Friends that you would lose: %s.", words.text);
}

bool choices_at_goal(maze_display *shown, meiro_cell goal)
{
    const quest_view *view = &shown->view->quest;
    const int index = world_find(&view->world, QUEST_GOAL, goal), left = friends_left_behind(view);
    const quest_sign sign =
        index == QUEST_NOBODY ? (quest_sign){0} : view->world.things[index].sign;
    const bool has_sign = sign.region != REGION_NONE;
    if (!has_sign && left == 0)
        return true;
    char text[TEXT_SIZE] = "";
    if (left > 0)
        add_paragraph(text, tell_friends(view));
    else if (view->friends_near > 0)
        add_paragraph(text, phrase_of("You would take %s along.",
                                      words_count((uint64_t)view->friends_near, "friend").text));
    if (has_sign) {
        add_paragraph(text, phrase_of("This goal leads %s", tell_sign(sign).text));
        add_paragraph(text, tell_other_goal(view, goal));
    }
    const screen under = display_screen(shown);
    const phrase leave =
        left ? phrase_of("Leave %s behind", words_count((uint64_t)left, "friend").text)
             : phrase_of("Go to the %s", quest_region_name(sign.region));
    /* There is no way back, so a slip of the finger must not lose a friend. */
    const int leaving = left > 0;
    const char *labels[] = {"Stay", "Stay", NULL};
    labels[leaving] = leave.text;
    return dialog_choose(shown->app, &under, "Leave this maze?", text, labels) == leaving;
}

void choices_between_mazes(maze_display *shown)
{
    const quest_view *view = &shown->view->quest;
    const quest_thing *self = quest_view_self(view);
    const int goal = world_find(&view->world, QUEST_GOAL, self->at.cell);
    const quest_sign sign = goal == QUEST_NOBODY ? (quest_sign){0} : view->world.things[goal].sign;
    const int now = view->world.extra_damage;
    const int rise = quest_extra_strength(view->depth + 1) - quest_extra_strength(view->depth);
    const bool heals =
        self->health < quest_view_hero(view)->full_health && view->world.rank < RANK_NO_REST;
    char text[TEXT_SIZE] = "";
    add_paragraph(text, summary_rescues(view));
    if (sign.region != REGION_NONE)
        add_paragraph(text, phrase_of("The way leads %s", tell_sign(sign).text));
    add_paragraph(text, phrase_of("Creatures there are stronger: +%d damage and +%d health.%s",
                                  now + rise, quest_extra_health(now + rise),
                                  heals ? " On the way, half of your wounds heal." : ""));
    const screen under = display_screen(shown);
    dialog_choose(shown->app, &under,
                  phrase_of("Maze %d of %d is behind you", view->depth + 1, QUEST_MAZES).text, text,
                  LABELS("Go on"));
}
