/* Random boards as the options describe them, for shuffle and play. */
#ifndef CLI_COMMANDS_SHUFFLER_H
#define CLI_COMMANDS_SHUFFLER_H

#include "io/board_stream.h"

typedef struct {
    const Options *options;
    tilesolve_solver *solver; /* only for --distance */
    uint64_t seed;
    Goal goal;
    tilesolve_board board;
    uint32_t cells[MOST_CELLS];
} Shuffler;

/* Both complain if they fail. Close it whatever happened. */
Status shuffler_open(Shuffler *shuffler, const Options *options, Size size);
Status shuffler_next(Shuffler *shuffler);
void shuffler_close(Shuffler *shuffler);

#endif
