/* Solves a roughly sorted board block by block. */
#ifndef SLIDE_BEAM_LARGE_FINISH_H
#define SLIDE_BEAM_LARGE_FINISH_H

#include "slide/beam/searcher.h"
#include "slide/model/puzzle.h"

/* Writes the moves to the empty path. */
void finish_by_blocks(Searcher *searcher, const Network *network, const Puzzle *board, double seconds,
                      Path *path);

#endif
