/* Matches tiles to cells by least squared distance. */
#ifndef SLIDE_MODEL_ASSIGNMENT_H
#define SLIDE_MODEL_ASSIGNMENT_H

#include <stdbool.h>
#include <stdint.h>

enum { MOST_ASSIGNED_EXACTLY = 100 };

/* Reorders two lists of cells, of a board `cols` wide, so that from[i] goes to to[i]. The sum of squared
 * distances is the least for up to MOST_ASSIGNED_EXACTLY cells, and near it for more. False when out of
 * memory, which leaves the lists as they were. */
bool assign_least_squares(uint16_t *from, uint16_t *to, int count, int cols);

#endif
