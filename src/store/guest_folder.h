/*
 * The folder that `meiro guest` is given. In it, guests/NAME is a guest's home, and holds their
 * public key in the file `key`, unless a launcher vouches for the name. The locks on the files
 * called `lock` count sessions, and end with the process however it ends.
 */
#ifndef MEIRO_STORE_GUEST_FOLDER_H
#define MEIRO_STORE_GUEST_FOLDER_H

#include "store/guest.h"

#include <limits.h>

enum { GUEST_KEY_SIZE = 8192 };

typedef struct guest_folder {
    char path[PATH_MAX]; /* absolute */
    int lock;
} guest_folder;

typedef struct guest_identity {
    char name[GUEST_NAME_SIZE]; /* empty until it is known */
    char key[GUEST_KEY_SIZE];   /* as "TYPE BASE64"; empty if a launcher gave the name */
} guest_identity;

/* Takes the key from a line of a .pub file, and spoils the line. False if it has none. */
bool guest_key_parse(char *line, char key[GUEST_KEY_SIZE]);

/* Makes what is missing, and counts this process as a session. Fails if there are too many. */
bool guest_folder_open(guest_folder *folder, const char *path, meiro_error *error);

/* Sets the name that belongs to the key, if one does. */
bool guest_folder_find(const guest_folder *folder, guest_identity *who, meiro_error *error);

/*
 * Gives the name to this guest, and makes their home. Fails if it is not valid, or is another's in
 * either case of letters. If the guest already has a name, `name` becomes that one.
 */
bool guest_folder_register(const guest_folder *folder, guest_identity *who, meiro_error *error);

/*
 * Counts this process as one of the guest's sessions, and sets the environment so that all that it
 * stores goes into the folder. Fails if the guest has too many sessions.
 */
bool guest_folder_enter(const guest_folder *folder, const char *name, meiro_error *error);

#endif
