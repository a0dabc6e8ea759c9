/* A guest gets the title menu and nothing else. store/guest.h has the limits. */
#include "cli/commands.h"
#include "cli/interactive.h"
#include "store/folder.h"
#include "ui/guest_screen.h"

#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#define KEY_METHOD "publickey "

enum { TERM_NAME_SIZE = 64 };

extern char **environ; /* NOLINT(readability-redundant-declaration): only glibc declares it. */

/* sshd writes a line for each method that let the client in, such as "publickey TYPE BASE64". */
static bool read_key(char key[GUEST_KEY_SIZE], meiro_error *error)
{
    const char *path = getenv("SSH_USER_AUTH");
    if (!path)
        return meiro_fail(error, 0, "a guest needs --name, or ExposeAuthInfo in sshd_config");
    FILE *in = fopen(path, "r");
    if (!in)
        return folder_fail(error, "cannot read the file that SSH_USER_AUTH names", errno);
    char line[GUEST_KEY_SIZE];
    bool found = false;
    while (!found && fgets(line, sizeof line, in))
        found = strncmp(line, KEY_METHOD, strlen(KEY_METHOD)) == 0;
    fclose(in);
    if (found && strlen(line) == sizeof line - 1)
        return meiro_fail(error, 0, "the ssh key is too long");
    return (found && guest_key_parse(line + strlen(KEY_METHOD), key)) ||
           meiro_fail(error, 0, "a guest must log in with an ssh key");
}

static bool identify(const request *asked, guest_identity *who, meiro_error *error)
{
    if (!asked->name)
        return read_key(who->key, error);
    snprintf(who->name, sizeof who->name, "%s", asked->name);
    return true;
}

/* Only TERM stays, if it cannot be a path. */
static bool reset_environment(meiro_error *error)
{
    static char *empty[] = {NULL};
    const char *given = getenv("TERM");
    char type[TERM_NAME_SIZE] = "";
    if (given && *given != '.' && !strchr(given, '/'))
        snprintf(type, sizeof type, "%s", given);
    environ = empty;
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "C");
    return setenv("TERM", type, true) == 0 || meiro_fail_memory(error);
}

static bool limit_file_size(rlim_t most)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_FSIZE, &limit) != 0)
        return false;
    limit.rlim_max = limit.rlim_cur = limit.rlim_cur < most ? limit.rlim_cur : most;
    return setrlimit(RLIMIT_FSIZE, &limit) == 0;
}

static bool restrict_process(int idle_seconds, meiro_error *error)
{
    /* The terminal sends these for Ctrl-Z and Ctrl-\. */
    signal(SIGTSTP, SIG_IGN);
    signal(SIGQUIT, SIG_IGN);
    term_restrict(idle_seconds, GUEST_MAX_SCREEN_SIDE);
    return (setrlimit(RLIMIT_CORE, &(struct rlimit){0}) == 0 &&
            limit_file_size(GUEST_MAX_FILE_BYTES)) ||
           folder_fail(error, "cannot set a guest's limits", errno);
}

/* Restricts this process, and finds the guest's name unless the key is new. */
static bool admit(const request *asked, guest_folder *folder, guest_identity *who,
                  meiro_error *error)
{
    if (!identify(asked, who, error) || !reset_environment(error) ||
        !restrict_process(asked->idle_seconds, error))
        return false;
    const char *obstacle = term_check(false);
    if (obstacle)
        return meiro_fail(error, 0, "%s", obstacle);
    if (!guest_folder_open(folder, asked->operands[0], error))
        return false;
    return asked->name ? guest_folder_register(folder, who, error)
                       : guest_folder_find(folder, who, error);
}

static exit_status end_session(const request *asked, ui *app)
{
    const exit_status status = interactive_end(app);
    if (term_was_idle()) {
        phrase note = {""};
        phrase_add(&note, "no key was pressed for %s, so the session has ended",
                   words_duration((uint64_t)asked->idle_seconds * 1000).text);
        report_note(NULL, note.text);
    }
    return status;
}

exit_status command_guest(const request *asked)
{
    guest_folder folder;
    guest_identity who = {0};
    meiro_error error;
    if (!admit(asked, &folder, &who, &error) ||
        (*who.name && !guest_folder_enter(&folder, who.name, &error)))
        return report_error(NULL, &error);
    ui app;
    if (!interactive_prepare(asked, &app) || !interactive_begin(asked, &app))
        return STATUS_FAILED;
    if (!*who.name) {
        if (!guest_screen_ask_name(&app, &folder, &who))
            return end_session(asked, &app);
        if (!guest_folder_enter(&folder, who.name, &error)) {
            ui_close(&app);
            return report_error(NULL, &error);
        }
        /* Now there is a home, and so a place for the settings file. */
        if (!request_config(asked, &app.config)) {
            ui_close(&app);
            return STATUS_FAILED;
        }
        ui_apply_settings(&app);
    }
    app.leaving = UI_TO_MENU;
    return end_session(asked, &app);
}
