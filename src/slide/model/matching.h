/* The assignment problem, by the Hungarian method. */
#ifndef SLIDE_MODEL_MATCHING_H
#define SLIDE_MODEL_MATCHING_H

#include <stdint.h>

enum { MOST_MATCHED = 256, MOST_MATCHING_COST = 1 << 21 };

/* Gives each target a source, so that the sum of costs[source * count + target] is least. Costs are not
 * negative, and that sum must be under MOST_MATCHING_COST. */
void match_least_cost(const int32_t *costs, int count, int *source_of);

#endif
