/* The positions at one depth of a beam pass, each with a cost. */
#ifndef MERGE_LAYER_H
#define MERGE_LAYER_H

#include "merge/block.h"
#include "merge/visited.h"

/* An entry is a position's cost above its VisitId, so entries order by cost and then by age. */
typedef struct {
    Block entries; /* of uint64_t */
    size_t count;
} Layer;

static inline uint64_t layer_bytes(const Layer *layer) {
    return layer->entries.bytes;
}

/* Makes room for a few more entries. Fails rather than hold more than `memory` bytes. */
bool layer_reserve(Layer *layer, size_t count, uint64_t memory);

static inline void layer_add(Layer *layer, VisitId id, uint32_t cost) {
    uint64_t *entries = layer->entries.data;
    entries[layer->count++] = (uint64_t)cost << 32 | id;
}

static inline VisitId layer_at(const Layer *layer, size_t index) {
    const uint64_t *entries = layer->entries.data;
    return (VisitId)entries[index];
}

/* `width` must be below the count. */
void layer_keep_cheapest(Layer *layer, size_t width);

#endif
