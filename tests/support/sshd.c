#include "support/sshd.h"

#include <check.h>
#include <limits.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

struct sockaddr_in sshd_loopback(int port)
{
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)port),
                                .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
}

int sshd_bind_any(int *port)
{
    struct sockaddr_in address = sshd_loopback(0);
    socklen_t size = sizeof address;
    const int bound = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert(bind(bound, (struct sockaddr *)&address, size) == 0 &&
              getsockname(bound, (struct sockaddr *)&address, &size) == 0);
    *port = ntohs(address.sin_port);
    return bound;
}

int sshd_free_port(void)
{
    int port = 0;
    close(sshd_bind_any(&port));
    return port;
}

pty *sshd_start(const char *home)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/sshd_config", home);
    /* Run by root, sshd needs this empty folder, which only its service would make. */
    if (geteuid() == 0)
        mkdir("/run/sshd", 0755);
    pty *server =
        pty_start((pty_options){.argv = PTY_LIST("/usr/sbin/sshd", "-D", "-e", "-f", path)});
    pty_expect(server, "Server listening on 127.0.0.1");
    return server;
}
