/* A growing hash table from 64-bit keys to small numbers. */
#ifndef API_SHUFFLE_KEY_MAP_H
#define API_SHUFFLE_KEY_MAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { NO_VALUE = UINT16_MAX };

/* Starts zeroed. */
typedef struct {
    uint64_t *keys;
    uint16_t *values; /* NO_VALUE in an empty slot */
    size_t count, slots;
} KeyMap;

/* NO_VALUE if the key is not there. */
unsigned key_map_find(const KeyMap *map, uint64_t key);

/* Adds a key that is not there. False if that would take more than `memory` bytes, or the system has none. */
bool key_map_add(KeyMap *map, uint64_t key, unsigned value, uint64_t memory);

void key_map_free(KeyMap *map);

#endif
