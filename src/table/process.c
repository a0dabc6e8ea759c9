#include "table/process.h"

#include "table/identity.h"
#include "table/meeting.h"
#include "table/server.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

/* Lets go of the terminal, its signal handlers, and every descriptor but one. */
static void detach(int kept)
{
    for (int number = 1; number < NSIG; number++)
        signal(number,
               number == SIGPIPE || number == SIGXFSZ || number == SIGHUP ? SIG_IGN : SIG_DFL);
    for (int fd = 0; fd < FD_SETSIZE; fd++)
        if (fd != kept)
            close(fd);
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        open("/dev/null", O_RDWR);
}

static engine *load(const table_kind *kind, const char *path, meiro_error *error)
{
    engine *game = engine_new(kind->type(), error);
    if (game && autosave_open(engine_autosave(game), path, NULL, error) == SAVE_READY)
        return game;
    engine_free(game);
    return NULL;
}

/* The table's whole life. It writes a meiro_error to `report`, with no cause if all is well. */
static void run(const table_kind *kind, engine *game, const char *path, int report)
{
    static table served;
    meiro_error error = {0};
    detach(report);
    if (!game)
        game = load(kind, path, &error);
    if (game) {
        seat *own = &engine_seating(game)->seats[HOST_SEAT];
        *own = (seat){identity_own(), identity_home(), own->removed};
        server_init(&served, kind, game);
        served.listener = meeting_listen(kind->name, served.socket_path, &error);
    }
    const bool told = write(report, &error, sizeof error) == sizeof error;
    close(report);
    while (told && !*error.cause && server_turn(&served, true))
        continue;
    if (game)
        server_close(&served);
}

static bool spawn(const table_kind *kind, engine *game, const char *path, meiro_error *error)
{
    if (meeting_is_open(identity_own().name))
        return meiro_fail(error, 0, "you host a table already; join it, or wait until it closes");
    int ends[2];
    if (pipe(ends) != 0)
        return meiro_fail(error, 0, "cannot start the table: %s", strerror(errno));
    const pid_t child = fork();
    if (child == 0) {
        /* The second fork leaves the table with no parent that would have to wait for it. */
        if (setsid() >= 0 && fork() == 0)
            run(kind, game, path, ends[1]);
        _exit(EXIT_SUCCESS);
    }
    close(ends[1]);
    if (child > 0)
        waitpid(child, NULL, 0);
    meiro_error told;
    const bool heard = read(ends[0], &told, sizeof told) == sizeof told;
    close(ends[0]);
    if (heard && !*told.cause)
        return true;
    return meiro_fail(error, 0, "%s", heard ? told.cause : "the table's process did not start");
}

bool table_process_new(const table_kind *kind, engine *game, bool open, meiro_error *error)
{
    const meiro_maze *maze = engine_view(game, HOST_SEAT)->maze;
    *engine_seating(game) = (seating){.count = 1, .open = open};
    const bool started =
        maze && maze->cells > TABLE_MAX_CELLS
            ? meiro_fail(error, 0, "a maze at a table has at most %d cells", TABLE_MAX_CELLS)
            : spawn(kind, game, NULL, error);
    engine_free(game);
    return started;
}

bool table_process_resume(const table_kind *kind, const char *path, meiro_error *error)
{
    return spawn(kind, NULL, path, error);
}
