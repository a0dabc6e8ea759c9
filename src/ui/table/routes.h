/* The end of a race: the places, and the whole maze with everyone's route. */
#ifndef MEIRO_UI_TABLE_ROUTES_H
#define MEIRO_UI_TABLE_ROUTES_H

#include "ui/table/visit.h"

/* Returns once `leaving` is set. */
void routes_screen(visit *here);

#endif
