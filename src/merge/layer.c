#include "merge/layer.h"

bool layer_reserve(Layer *layer, size_t count, uint64_t memory) {
    size_t capacity = layer->entries.bytes / sizeof(uint64_t);
    if (layer->count + count <= capacity)
        return true;
    capacity += capacity / 2 + 16 * count;
    return capacity <= memory / sizeof(uint64_t) &&
           block_grow(&layer->entries, capacity * sizeof(uint64_t), memory);
}

/* Quickselect. No two entries are equal. */
void layer_keep_cheapest(Layer *layer, size_t width) {
    uint64_t *entries = layer->entries.data;
    for (size_t low = 0, high = layer->count; low < width && width < high;) {
        uint64_t pivot = entries[low + (high - low) / 2];
        entries[low + (high - low) / 2] = entries[high - 1];
        size_t split = low;
        for (size_t i = low; i < high - 1; i++) {
            uint64_t entry = entries[i];
            entries[i] = entries[split];
            entries[split] = entry;
            split += entry < pivot;
        }
        entries[high - 1] = entries[split];
        entries[split] = pivot;
        if (split < width)
            low = split + 1;
        else
            high = split;
    }
    layer->count = width;
}
