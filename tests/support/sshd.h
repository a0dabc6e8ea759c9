/* An OpenSSH server of the test's own, on the loopback address. */
#ifndef MEIRO_TESTS_SSHD_H
#define MEIRO_TESTS_SSHD_H

#include "support/pty.h"

#include <arpa/inet.h>

struct sockaddr_in sshd_loopback(int port);

/* Returns a socket that is bound to a free port, and says which. */
int sshd_bind_any(int *port);

int sshd_free_port(void);

/* Runs sshd with the file sshd_config in `home`, and waits until it listens. */
pty *sshd_start(const char *home);

#endif
