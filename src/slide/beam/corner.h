/* The engines want the blank's home in the last cell. Any other puzzle is reflected so that its home is near
 * there; they aim at the board that results from walking the blank to that corner, and then walk it back.
 *
 * Moves can be undone, so a puzzle may also be solved from its goal. A beam's mistakes are then different
 * ones.
 */
#ifndef SLIDE_BEAM_CORNER_H
#define SLIDE_BEAM_CORNER_H

#include "slide/model/puzzle.h"
#include "slide/model/reflection.h"

/* Ways to look at a puzzle; they combine. */
enum { AS_GIVEN = 0, FROM_THE_GOAL = 1, TRANSPOSED = 2, VIEWS = 4 };

typedef struct {
    Puzzle puzzle;
    Reflection reflection;
    bool backward;
    uint8_t way_home[TILESOLVE_MAX_SIDE];
    int way_home_length;
} Cornered;

/* False when out of memory. Free `cornered->puzzle` either way. */
bool corner_puzzle(Cornered *cornered, const Puzzle *puzzle, int view);

/* Turns a solution of the cornered puzzle into one of the given puzzle. */
void uncorner_path(const Cornered *cornered, Path *path);

#endif
