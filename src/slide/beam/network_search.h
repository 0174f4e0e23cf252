/* Drives the network's beam: its width, its threads and its memory. */
#ifndef SLIDE_BEAM_NETWORK_SEARCH_H
#define SLIDE_BEAM_NETWORK_SEARCH_H

#include "slide/beam/searcher.h"
#include "slide/model/puzzle.h"

typedef struct {
    const Network *network; /* holds the position; or NULL */
    Puzzle position;        /* its blank belongs in the last cell */
    Path path;
    size_t most_moves; /* a longer path is of no use; SIZE_MAX if any is */
} Pass;

typedef enum { PASS_SOLVED, PASS_STALLED, PASS_TOO_LONG } PassEnd;

/* About how wide a search of this many moves can be. */
size_t affordable_network_width(const Searcher *searcher, double moves, double seconds);

/* Solves the position in place. If the beam stalls or the time runs out, the best position reached is
 * finished line by line. */
PassEnd search_with_network(Searcher *searcher, Pass *pass, double seconds);

#endif
