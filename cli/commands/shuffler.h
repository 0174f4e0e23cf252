/* Boards made from a SIZE and the options, for shuffle, play and apply. */
#ifndef CLI_COMMANDS_SHUFFLER_H
#define CLI_COMMANDS_SHUFFLER_H

#include <stdio.h>

#include "io/board_stream.h"
#include "tilesolve.h"

typedef struct {
    const Options *options;
    tilesolve_solver *solver; /* these two only for sliding boards */
    tilesolve_scrambler *scrambler;
    uint64_t seed;
    Goal goal;
    tilesolve_board board;
    uint32_t distance; /* of the board, under --distance */
    uint32_t cells[MOST_CELLS];
} Shuffler;

/* Both complain if they fail. Close it whatever happened. */
Status shuffler_open(Shuffler *shuffler, const Options *options, Size size);
Status shuffler_next(Shuffler *shuffler);
void shuffler_close(Shuffler *shuffler);

/* Reads --goal for a board of this size. Complains if it fails. Close it whatever happened. */
Status goal_open_for_size(Goal *goal, const Options *options, Size size);

/* Prints a board of the entry's tiles as a JSON object, but for the closing brace. */
void begin_board_object(FILE *out, const BoardEntry *entry, const tilesolve_board *board);

#endif
