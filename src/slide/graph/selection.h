/* Cuts a beam's level by a histogram of its scores. */
#ifndef SLIDE_GRAPH_SELECTION_H
#define SLIDE_GRAPH_SELECTION_H

#include <stddef.h>
#include <stdint.h>

/* Lists the places of the `width` lowest scores, in their order, and returns how many. Near scores may count
 * as equal. `chosen` has room for one more. */
size_t choose_lowest(const int32_t *scores, size_t count, size_t width, uint32_t *chosen);

#endif
