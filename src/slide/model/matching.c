#include "slide/model/matching.h"

#include "base/numbers.h"

/* Dijkstra's search for the cheapest chain of exchanges that ends on a free target. */
static void add_source(const int32_t *costs, int count, int *source_of, int32_t *prices, int source) {
    int32_t slack[MOST_MATCHED], closed[MOST_MATCHED], before[MOST_MATCHED];
    int target = -1;
    for (int i = 0; i < count; i++) {
        slack[i] = MOST_MATCHING_COST;
        closed[i] = 0;
        before[i] = -1;
    }
    for (int mover = source; mover >= 0; mover = source_of[target]) {
        const int32_t *row = costs + mover * count;
        int32_t base = target < 0 ? 0 : slack[target] - row[target] - prices[target], least = INT32_MAX;
        for (int i = 0; i < count; i++) {
            int32_t cost = base + row[i] + prices[i];
            before[i] = cost < slack[i] ? target : before[i];
            slack[i] = MIN(slack[i], cost);
            /* A free target wins a tie. */
            int32_t rank = ((2 * slack[i] + (source_of[i] >= 0)) * MOST_MATCHED + i) | closed[i];
            least = MIN(least, rank);
        }
        target = least % MOST_MATCHED;
        closed[target] = INT32_MAX;
    }
    for (int i = 0; i < count; i++)
        prices[i] += closed[i] ? slack[target] - slack[i] : 0;
    for (; target >= 0; target = before[target])
        source_of[target] = before[target] < 0 ? source : source_of[before[target]];
}

void match_least_cost(const int32_t *costs, int count, int *source_of) {
    int32_t prices[MOST_MATCHED] = {0};
    for (int target = 0; target < count; target++)
        source_of[target] = -1;
    for (int source = 0; source < count; source++)
        add_source(costs, count, source_of, prices, source);
}
