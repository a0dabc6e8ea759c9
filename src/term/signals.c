#include "term/signals.h"

#include "term/tty.h"

#include <errno.h>
#include <signal.h>
#include <stddef.h>

static void on_signal(int number, siginfo_t *info, void *context);

/* The first ALWAYS_CAUGHT are caught even if they were being ignored. */
static const int caught[] = {SIGHUP,  SIGINT,  SIGTERM, SIGWINCH, SIGCONT, SIGTSTP,  SIGQUIT,
                             SIGILL,  SIGTRAP, SIGABRT, SIGBUS,   SIGFPE,  SIGSEGV,  SIGSYS,
                             SIGPIPE, SIGALRM, SIGUSR1, SIGUSR2,  SIGXCPU, SIGVTALRM};

enum { CAUGHT = sizeof caught / sizeof *caught, ALWAYS_CAUGHT = 5 };

static struct sigaction before[CAUGHT];
static volatile sig_atomic_t disturbed;

static void catch_signal(int number)
{
    struct sigaction action = {.sa_sigaction = on_signal,
                               .sa_flags = SA_SIGINFO | SA_RESTART | SA_ONSTACK};
    sigfillset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

/* The signal is raised while still blocked, so a SIGCONT that comes meanwhile cancels a stop. */
static void give_back_and_submit(int number)
{
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, number);
    raise(number);
    tty_give_back();
    signal(number, SIG_DFL);
    sigprocmask(SIG_UNBLOCK, &only, NULL);
    catch_signal(number);
}

/* A sanitizer's handler, for one, has a report to print. */
static void pass_on(int number, siginfo_t *info, void *context)
{
    for (int i = 0; i < CAUGHT; i++)
        if (caught[i] == number && before[i].sa_flags & SA_SIGINFO &&
            before[i].sa_handler != SIG_DFL) {
            tty_give_back();
            before[i].sa_sigaction(number, info, context);
        }
}

static void on_signal(int number, siginfo_t *info, void *context)
{
    const int saved_errno = errno;
    if (number == SIGHUP || number == SIGINT || number == SIGTERM) {
        /* A job in the background must not be stopped again on its way out. */
        signal(SIGTTOU, SIG_IGN);
        signal(SIGTTIN, SIG_IGN);
        tty_abandon();
    } else if (number == SIGCONT) {
        /* SIGSTOP gave no warning, and the shell may have used the terminal since. */
        tty_give_back();
    } else if (number != SIGWINCH) {
        pass_on(number, info, context);
        give_back_and_submit(number);
    }
    disturbed = true;
    errno = saved_errno;
}

void signals_catch(void)
{
    /* An overflow leaves no room for a handler on the usual stack. */
    static char spare[1 << 16];
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && stack.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = spare, .ss_size = sizeof spare}, NULL);
    for (int i = 0; i < CAUGHT; i++) {
        sigaction(caught[i], NULL, &before[i]);
        if (i < ALWAYS_CAUGHT || before[i].sa_handler != SIG_IGN)
            catch_signal(caught[i]);
    }
}

void signals_release(bool quitting)
{
    for (int i = 0; i < CAUGHT; i++)
        if (quitting && caught[i] == SIGHUP)
            signal(SIGHUP, SIG_IGN);
        else
            sigaction(caught[i], &before[i], NULL);
}

bool signals_take_disturbance(void)
{
    if (!disturbed)
        return false;
    disturbed = false;
    return true;
}

void signals_await(fd_set *fds, int timeout_ms)
{
    const struct timespec limit = {timeout_ms / 1000, timeout_ms % 1000 * 1000000L};
    sigset_t all, mask;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &mask);
    if (disturbed ||
        pselect(FD_SETSIZE, fds, NULL, NULL, timeout_ms < 0 ? NULL : &limit, &mask) <= 0)
        FD_ZERO(fds);
    sigprocmask(SIG_SETMASK, &mask, NULL);
}
