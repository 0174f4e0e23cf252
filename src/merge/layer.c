#include "merge/layer.h"

#include "os/pages.h"

bool layer_reserve(Layer *layer, size_t count, uint64_t memory) {
    if (layer->count + count <= layer->capacity)
        return true;
    size_t capacity = layer->capacity + layer->capacity / 2 + 16 * count;
    uint64_t *entries = capacity > memory / sizeof *entries
                            ? NULL
                            : growable_resize(layer->entries, layer_bytes(layer), capacity * sizeof *entries);
    if (!entries)
        return false;
    layer->entries = entries;
    layer->capacity = capacity;
    return true;
}

void layer_free(Layer *layer) {
    growable_free(layer->entries, layer_bytes(layer));
}

/* Quickselect. No two entries are equal. */
void layer_keep_cheapest(Layer *layer, size_t width) {
    uint64_t *entries = layer->entries;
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
