#include "bot/bot.h"
#include "cli/commands.h"
#include "cli/new_game.h"
#include "engine/diamond_type.h"
#include "engine/quest_type.h"
#include "engine/walk_type.h"
#include "replay/recording.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

static volatile sig_atomic_t ending_signal;

static const game_type *type_named(const char *name)
{
    return strcmp(name, walk_type.name) == 0    ? &walk_type
           : strcmp(name, quest_type.name) == 0 ? &quest_type
                                                : &diamond_type;
}

static bool write_replay(engine *game, const char *path)
{
    replay_file file;
    meiro_error error;
    const bool written =
        recording_file(game, &file, &error) && replay_file_write(&file, path, &error);
    replay_file_free(&file);
    if (!written)
        report_error(path, &error);
    return written;
}

/*
 * Closes standard input and output, so that no read or write can block, even one that had not
 * begun. It does so only once, since the replay's file may then get one of those descriptors.
 */
static void stop_playing(int number)
{
    if (ending_signal)
        return;
    ending_signal = number;
    close(STDIN_FILENO);
    close(STDOUT_FILENO);
}

/* The replay is written even if the bot stops reading, or this process is asked to end. */
static void catch_signals(void)
{
    static const int numbers[] = {SIGHUP, SIGINT, SIGPIPE, SIGTERM};
    for (size_t i = 0; i < sizeof numbers / sizeof numbers[0]; i++) {
        struct sigaction old, handler = {.sa_handler = stop_playing};
        if (sigaction(numbers[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
            sigaction(numbers[i], &handler, NULL);
    }
}

/* Answers the input to its end. `record` may be NULL. */
static exit_status serve(bot *player, const char *record)
{
    char bytes[1 << 12];
    bool recorded = true;
    ssize_t count = 1;
    for (bot_begin(player); count > 0;) {
        /* A bot that has read of the game's end may kill this process at once. */
        if (record && engine_status(player->game) != GAME_PLAYING) {
            recorded = write_replay(player->game, record);
            record = NULL;
        }
        if (!json_flush(&player->out))
            break;
        count = read(STDIN_FILENO, bytes, sizeof bytes);
        if (count > 0)
            bot_feed(player, bytes, (size_t)count);
    }
    const int cause = errno;
    if (count == 0)
        bot_end_input(player);
    if (record)
        recorded = write_replay(player->game, record);
    json_flush(&player->out);
    if (ending_signal) {
        signal(ending_signal, SIG_DFL);
        raise(ending_signal);
    }
    if (count < 0)
        return report_refusal("cannot read the commands: %s", strerror(cause));
    return recorded ? STATUS_DONE : STATUS_FAILED;
}

exit_status command_bot(const request *asked)
{
    meiro_error error;
    const char *record = asked->record;
    if (request_reads_stdin(asked))
        return report_refusal("standard input holds the commands, so it cannot hold the maze");
    if (record && strcmp(record, "-") == 0)
        return report_refusal("standard output holds the answers, so it cannot hold the replay");
    if (record && !replay_file_check_path(record, &error))
        return report_error(record, &error);
    bot player = {.game = new_game(asked, type_named(asked->game->name)),
                  .chosen = settings_default(),
                  .out = {.out = stdout}};
    if (!player.game)
        return STATUS_FAILED;
    request_settings(asked, &player.chosen);
    if (record)
        catch_signals();
    const exit_status status = !record || recording_follow(player.game, &error)
                                   ? serve(&player, record)
                                   : report_error(NULL, &error);
    bot_free(&player);
    engine_free(player.game);
    return status;
}
