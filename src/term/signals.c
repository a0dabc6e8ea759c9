#include "term/signals.h"

#include "term/tty.h"

#include <errno.h>
#include <signal.h>
#include <stddef.h>

static void on_signal(int number, siginfo_t *info, void *context);

/* Above the last real-time signal of Linux and of the BSDs. sigaction refuses unused numbers. */
enum { SIGNAL_LIMIT = 129 };

static struct sigaction before[SIGNAL_LIMIT];
static sigset_t caught;
static volatile sig_atomic_t pending;

static bool catch_signal(int number)
{
    struct sigaction action = {.sa_sigaction = on_signal,
                               .sa_flags = SA_SIGINFO | SA_RESTART | SA_ONSTACK};
    sigfillset(&action.sa_mask);
    return sigaction(number, &action, NULL) == 0;
}

/* The signal is raised while still blocked, so a SIGCONT that comes meanwhile cancels a stop. */
static void give_back_and_raise(int number)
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

/* Calls the handler that was there before, such as a sanitizer's, which prints a report. */
static void pass_on(int number, siginfo_t *info, void *context)
{
    if (before[number].sa_flags & SA_SIGINFO && before[number].sa_handler != SIG_DFL) {
        tty_give_back();
        before[number].sa_sigaction(number, info, context);
    }
}

static bool asks_to_quit(int number)
{
    return number == SIGHUP || number == SIGINT || number == SIGTERM;
}

static void on_signal(int number, siginfo_t *info, void *context)
{
    const int saved_errno = errno;
    if (asks_to_quit(number)) {
        /* A job in the background must not be stopped again on its way out. */
        signal(SIGTTOU, SIG_IGN);
        signal(SIGTTIN, SIG_IGN);
        tty_abandon();
    } else if (number == SIGCONT) {
        /* SIGSTOP gave no warning, and the shell may have used the terminal since. */
        tty_give_back();
    } else if (number != SIGWINCH) {
        pass_on(number, info, context);
        give_back_and_raise(number);
    }
    pending = true;
    errno = saved_errno;
}

static bool should_catch(int number)
{
    if (asks_to_quit(number) || number == SIGWINCH || number == SIGCONT)
        return true;
    /* These are harmless, or stop a job in the background, which does not hold the terminal. */
    const bool left =
        number == SIGCHLD || number == SIGURG || number == SIGTTIN || number == SIGTTOU;
    return !left && before[number].sa_handler != SIG_IGN;
}

void signals_catch(void)
{
    /* A stack overflow leaves no room for a handler on the usual stack. */
    static char spare[1 << 16];
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && stack.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = spare, .ss_size = sizeof spare}, NULL);
    sigemptyset(&caught);
    for (int number = 1; number < SIGNAL_LIMIT; number++)
        if (sigaction(number, NULL, &before[number]) == 0 && should_catch(number) &&
            catch_signal(number))
            sigaddset(&caught, number);
}

void signals_release(bool quitting)
{
    for (int number = 1; number < SIGNAL_LIMIT; number++)
        if (quitting && number == SIGHUP)
            signal(SIGHUP, SIG_IGN);
        else if (sigismember(&caught, number) == 1)
            sigaction(number, &before[number], NULL);
}

bool signals_take_pending(void)
{
    if (!pending)
        return false;
    pending = false;
    return true;
}

void signals_await(fd_set *fds, int timeout_ms)
{
    const struct timespec limit = {timeout_ms / 1000, timeout_ms % 1000 * 1000000L};
    sigset_t all, mask;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &mask);
    if (pending || pselect(FD_SETSIZE, fds, NULL, NULL, timeout_ms < 0 ? NULL : &limit, &mask) <= 0)
        FD_ZERO(fds);
    sigprocmask(SIG_SETMASK, &mask, NULL);
}
