#include "store/guest.h"

#include <stdlib.h>
#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

const char *guest_name(void)
{
    const char *name = getenv(GUEST_VARIABLE);
    return name && guest_name_is_valid(name) ? name : NULL;
}

bool guest_name_is_valid(const char *name)
{
    const size_t length = strspn(name, LETTERS "0123456789-_");
    return strspn(name, LETTERS) > 0 && length < GUEST_NAME_SIZE && name[length] == '\0';
}
