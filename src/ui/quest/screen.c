#include "ui/quest/screen.h"

#include "store/quest_schema.h"
#include "ui/quest/guide.h"
#include "ui/quest/play.h"
#include "ui/widget/dialog.h"
#include "ui/widget/ending.h"
#include "ui/widget/maze_options.h"
#include "view/quest/messages.h"

#include <inttypes.h>

static void label_game(const void *state, save_label *label)
{
    const quest *game = state;
    const char *hero = quest_templates[game->things[0].kind].name;
    phrase title = {""}, progress = {""};
    if (game->authored) {
        phrase_add(&title, "%s in %s", hero, game->maze->title);
    } else {
        phrase_add(&title, "%s quest %" PRIu64, hero, game->seed);
        phrase_add(&progress, "maze %d, ", game->depth + 1);
    }
    phrase_add(&progress, "%d rescued", game->rescued);
    snprintf(label->title, sizeof label->title, "%.*s", (int)sizeof label->title - 1, title.text);
    snprintf(label->progress, sizeof label->progress, "%.30s", progress.text);
}

static score score_of(const quest_play *play)
{
    const quest *game = &play->game;
    score result = {.steps = (uint32_t)game->steps,
                    .shortest = SCORE_NO_ROUTE,
                    .points = (uint32_t)game->rescued,
                    .size = game->maze->size,
                    .seeded = true,
                    .seed = game->seed};
    snprintf(result.outcome, sizeof result.outcome, "%.36s, %d rescued",
             messages_fate(&play->view).text, game->rescued);
    return result;
}

static phrase rescues_of(const quest *game)
{
    phrase words = {""};
    phrase_add(&words, "Friends rescued: %d of %d", game->rescued, game->captives);
    return words;
}

/* The player may quit here: the save then holds the cleared maze, and comes back to this. */
static void go_on(quest_play *play)
{
    ui *app = play->seat.app;
    const quest *game = &play->game;
    const screen under = cockpit_screen(&play->seat);
    phrase title = {""}, text = rescues_of(game);
    phrase_add(&title, "Maze %d of %d is behind you", game->depth + 1, QUEST_MAZES);
    if (game->things[play->hero].health < game->heroes[play->hero].full_health)
        phrase_add(&text, "\nOn the way to the next, half of your wounds heal.");
    cockpit_settle(&play->seat);
    dialog_choose(app, &under, title.text, text.text, LABELS("Go on"));
    meiro_error error;
    if (app->leaving)
        return;
    if (quest_play_give(play, (quest_command){.verb = QUEST_NEXT}, &error))
        quest_play_arrive(play);
    else
        dialog_fail(app, &under, "No maze was made", &error);
}

/* Returns whether the player asks for another quest. */
static bool end_game(quest_play *play, session *saving)
{
    static const hint choices[] = {{{ACTION_NEW_GAME}, "a new quest"}, {{0}, NULL}};
    ui *app = play->seat.app;
    const quest *game = &play->game;
    const screen under = cockpit_screen(&play->seat);
    score result = score_of(play);
    session_finish(app, saving, &result);
    cockpit_settle(&play->seat);
    phrase text = {""};
    phrase_add(&text, "The %s %s%s.\n%s\n", quest_templates[game->things[play->hero].kind].name,
               game->status == QUEST_LOST ? "was " : "", messages_fate(&play->view).text,
               rescues_of(game).text);
    phrase_add(&text, "%s and %s in %s\nSeed: %" PRIu64,
               words_count((uint64_t)game->kills, "kill").text,
               words_count((uint64_t)game->turns, "turn").text,
               words_duration(saving->label.play_ms).text, game->seed);
    return ending_ask(app, &under, game->status == QUEST_LOST ? "You died" : "You reached the goal",
                      text.text, saving, choices) == ACTION_NEW_GAME;
}

/* Plays a game that has its session, and frees it. Returns whether another is asked for. */
static bool play_through(ui *app, quest_play *play, session *saving)
{
    const quest *game = &play->game;
    quest_play_init(play, app);
    while (!app->leaving && (game->status == QUEST_PLAYING || game->status == QUEST_CLEARED)) {
        if (game->status == QUEST_CLEARED)
            go_on(play);
        else
            quest_play_next(play);
    }
    const bool over = game->status == QUEST_WON || game->status == QUEST_LOST;
    const bool again = over && end_game(play, saving);
    session_close(app, saving);
    quest_play_free(play);
    return again;
}

static session session_of(quest_play *play)
{
    return (session){.kind = &quest_schema, .labeller = label_game, .state = &play->game};
}

static bool play_new(ui *app, const quest_setup *setup, meiro_maze *world)
{
    quest_play play = {0};
    session saving = session_of(&play);
    meiro_error error;
    if (!quest_start(&play.game, setup, world, &play.events, &error)) {
        quest_free(&play.game);
        dialog_fail(app, NULL, "The quest cannot start", &error);
        return false;
    }
    session_begin(app, &saving);
    return play_through(app, &play, &saving);
}

void quest_screen_offer(ui *app, const screen *under)
{
    for (bool again = true; again;) {
        quest_setup setup = {.seed = seed_random()};
        again = guide_choose(app, under, &setup, true) && play_new(app, &setup, NULL);
    }
}

void quest_screen_play(ui *app, quest_kind hero, uint64_t seed, meiro_maze *world)
{
    quest_setup setup = {seed, {hero}};
    if (hero == QUEST_NOTHING && !guide_choose(app, NULL, &setup, false))
        meiro_maze_free(world);
    else if (play_new(app, &setup, world))
        quest_screen_offer(app, NULL);
}

bool quest_screen_resume(ui *app, const char *path)
{
    quest_play play = {0};
    session saving = session_of(&play);
    if (!session_resume(app, &saving, path))
        return false;
    if (play_through(app, &play, &saving))
        quest_screen_offer(app, NULL);
    return true;
}
