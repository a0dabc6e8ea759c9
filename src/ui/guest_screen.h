/* The first screen that a new guest sees. */
#ifndef MEIRO_UI_GUEST_SCREEN_H
#define MEIRO_UI_GUEST_SCREEN_H

#include "store/guest_folder.h"
#include "ui/ui.h"

/* Asks for a name until one can be registered for the key. False if the guest leaves first. */
bool guest_screen_ask_name(ui *app, const guest_folder *folder, guest_identity *who);

#endif
