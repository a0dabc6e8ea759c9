#include "ui/walk/replay.h"

#include "ui/walk/play.h"

typedef struct replay {
    walk_play play; /* first, since the cockpit knows the game by this address */
    const walk *played;
} replay;

static bool replay_leg(cockpit *seat)
{
    replay *show = seat->game;
    walk *game = &show->play.game;
    const size_t move = walk_moves(game);
    const pose before = game->player;
    const meiro_orientation turned = walk_pose_before(show->played, move).orientation;
    if (!meiro_orientation_equal(before.orientation, turned)) {
        cockpit_face(seat, turned);
        return true;
    }
    const meiro_cell next = walk_pose_before(show->played, move + 1).cell;
    const walk_happening event =
        walk_play_do(game, (walk_command){.verb = WALK_JUMP, .cell = next});
    cockpit_animate(seat, before);
    return event == WALK_MOVED;
}

void replay_show(ui *app, const walk *played)
{
    static const hint no_hints[] = {{{0}, NULL}};
    replay show = {{.game = {played->maze, played->recipe, .player = walk_pose_before(played, 0)}},
                   played};
    cockpit *seat = &show.play.seat;
    if (known_map_init(&show.play.game.known, played->maze, &(meiro_error){0})) {
        known_map_visit(&show.play.game.known, show.play.game.player.cell);
        walk_play_init(&show.play, app);
        show.play.hooks.hints = no_hints;
        message_log_say(&seat->said, "A replay of your route. Any key ends it.");
        journey_start(seat, replay_leg, true);
        while (seat->trip.leg && !app->leaving)
            cockpit_next(seat);
        cockpit_settle(seat);
    }
    show.play.game.maze = NULL; /* It was only borrowed. */
    walk_play_free(&show.play);
}
