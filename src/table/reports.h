/*
 * What the table queues for its peers. Nothing is added for a peer whose backlog is long: it is
 * brought up to date in one frame once it reads again, so it costs the others nothing.
 */
#ifndef MEIRO_TABLE_REPORTS_H
#define MEIRO_TABLE_REPORTS_H

#include "table/state.h"

bool reports_stalled(const peer *reader);

/* Notes that every peer needs the roster again. */
void reports_roster_changed(table *self);

/* A line for all who are inside. */
void reports_notice(table *self, const char *format, ...) MEIRO_PRINTF(2, 3);

/* Tells all who are inside of the engine's last change. It answers `asker`, unless that is NULL. */
void reports_change(table *self, const peer *asker);

/* Makes a peer's frames those of the next seat that is still in the game, if there is one. */
void reports_follow_next(const table *self, peer *reader);

/* Queues the roster and the frame that a peer needs, if any. */
void reports_catch_up(table *self, peer *reader);

#endif
