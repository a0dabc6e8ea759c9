/* Keeps a setting that was changed in play. */
#ifndef MEIRO_UI_SETTINGS_FILE_H
#define MEIRO_UI_SETTINGS_FILE_H

#include "config/config.h"
#include "core/error.h"

/* Writes the setting's value into the settings file, and leaves its other lines as they are. */
bool settings_file_keep(const config *chosen, setting which, meiro_error *error);

#endif
