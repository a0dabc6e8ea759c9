/* What each symbol of a grid stands for. */
#ifndef MEIRO_FORMAT_GRID_ROLES_H
#define MEIRO_FORMAT_GRID_ROLES_H

#include "format/grid/rows.h"

/* Any other role is a mark, and is that mark's character. */
enum { MEIRO_ROLE_UNKNOWN, MEIRO_ROLE_WALL, MEIRO_ROLE_FLOOR, MEIRO_ROLE_ROUTE };

typedef struct meiro_roles {
    char of[MEIRO_GRID_BYTES];
    uint8_t wall; /* the commonest symbol that is wall, or 0 */
} meiro_roles;

/* The roles in a map of Moving AI, which has no marks. */
meiro_roles meiro_roles_of_moving_ai(void);

/*
 * The roles by the caller's word, by custom or by the shape that the symbols make.
 * Fails where the grid could mean two mazes.
 */
bool meiro_roles_find(const meiro_grid *grid, meiro_roles *roles);

#endif
