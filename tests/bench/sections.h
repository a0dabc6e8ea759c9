/* The parts of the benchmark. Each prints its own rows, and needs no other to have run. */
#ifndef MEIRO_BENCH_SECTIONS_H
#define MEIRO_BENCH_SECTIONS_H

/* No part of meiro was tuned on the seeds from here up. */
enum { FIRST_SEED = 52001 };

/* Any screen should answer a key this soon. */
enum { FRAME_MS = 16 };

void section_bytes(void);
void section_link(void);
void section_play(void);
void section_screens(void);
void section_mazes(void);
void section_commands(void);
void section_bots(void);
void section_tables(void);
void section_balance(void);
void section_parties(void);

#endif
