#include "table/identity.h"

#include "store/guest.h"

#include <inttypes.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

person identity_own(void)
{
    return identity_of(geteuid(), guest_name() ? guest_name() : "");
}

person identity_of(uint32_t user, const char *guest)
{
    person who = {.user = user};
    const bool is_guest = user == geteuid() && guest_name_is_valid(guest);
    const struct passwd *account = is_guest ? NULL : getpwuid(user);
    if (is_guest || account)
        snprintf(who.name, sizeof who.name, "%s", is_guest ? guest : account->pw_name);
    else
        snprintf(who.name, sizeof who.name, "%" PRIu32, user);
    return who;
}

bool identity_of_peer(int socket, uint32_t *user)
{
#ifdef __linux__
    struct ucred peer = {0};
    const bool known =
        getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &peer, &(socklen_t){sizeof peer}) == 0;
    *user = peer.uid;
#else
    uid_t peer = 0;
    const bool known = getpeereid(socket, &peer, &(gid_t){0}) == 0;
    *user = peer;
#endif
    return known;
}

uint32_t identity_home(void)
{
    uint32_t hash = 0;
    for (const char *path = getenv("HOME"); path && *path; path++)
        hash = hash * 31 + (unsigned char)*path;
    return hash;
}
