/* Other terminal games, as Debian installs them, kept to the scratch folder. */
#ifndef MEIRO_BENCH_PEERS_H
#define MEIRO_BENCH_PEERS_H

#include "bench/probe.h"

/* Each starts a game and leaves it waiting for a move. False if it is not installed. */
bool peer_nethack(probe *p);
bool peer_crawl(probe *p);

/* Saves that game of NetHack, and starts it again as far as its map. */
void peer_nethack_resume(probe *p);

/* Walks to and fro, recording only the keys that took a step. */
void peer_pace(probe *p, int keys, typing *record);

#endif
