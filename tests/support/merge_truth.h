/* The merge game by brute force: plain breadth-first search of every reachable board, a byte a cell, in a
 * hash set. It shares no code with the library, and is also the baseline of the benchmark. */
#ifndef SUPPORT_MERGE_TRUTH_H
#define SUPPORT_MERGE_TRUTH_H

#include "tilesolve.h"

typedef struct {
    uint64_t value;
    uint32_t fewest_moves;
    size_t boards;
} MergeTruth;

MergeTruth true_merge(const tilesolve_board *board, tilesolve_rule rule, uint32_t max_moves);

#endif
