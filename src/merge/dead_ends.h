/* Proves that a position will never merge again, without playing it out.
 *
 * While nothing merges, tiles packed into a corner keep their shape. Only two moves do anything: one reverses
 * every line, the other every crossing line. Made by turns, they carry each cell round a cycle, and the
 * board repeats only after the least common multiple of all the cycles' lengths, which can be vast. But two
 * neighbouring cells on cycles of lengths p and q see exactly the pairs of tiles whose places agree modulo
 * gcd(p, q), and that is quick to check. */
#ifndef MERGE_DEAD_ENDS_H
#define MERGE_DEAD_ENDS_H

#include "merge/position.h"

/* A phase is a cell with the move that comes next: 2 * cell, plus 1 for the crossing lines. A cell is an
 * offset into the position's bytes. */
enum { MAX_PHASES = 2 * MAX_POSITION_BYTES };

typedef struct {
    uint16_t first, length; /* of its cycle, in `levels` */
    uint16_t place;         /* on the cycle */
} Phase;

/* Scratch space. */
typedef struct {
    uint16_t next[MAX_PHASES];
    Phase phases[MAX_PHASES];
    uint8_t levels[MAX_PHASES]; /* the tiles along each cycle */
} DeadEndScratch;

/* `lines` must be packed toward the first line, and `crossing` its crossing lines. May give up and return
 * false. */
bool never_merges(const uint8_t *lines, const uint8_t *crossing, DeadEndScratch *scratch);

#endif
