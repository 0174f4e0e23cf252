#include "api/shuffle/key_map.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"

enum { FEWEST_SLOTS = 64 };

static size_t slot_of(const KeyMap *map, uint64_t key) {
    size_t mask = map->slots - 1, slot = mix_bits(key) & mask;
    while (map->values[slot] != NO_VALUE && map->keys[slot] != key)
        slot = (slot + 1) & mask;
    return slot;
}

static void put(KeyMap *map, uint64_t key, unsigned value) {
    size_t slot = slot_of(map, key);
    map->keys[slot] = key;
    map->values[slot] = (uint16_t)value;
    map->count++;
}

static bool grow(KeyMap *map, uint64_t memory) {
    KeyMap larger = {.slots = map->slots ? 2 * map->slots : FEWEST_SLOTS};
    if ((uint64_t)(larger.slots + map->slots) * (sizeof *map->keys + sizeof *map->values) > memory)
        return false;
    larger.keys = calloc(larger.slots, sizeof *larger.keys);
    larger.values = malloc(larger.slots * sizeof *larger.values);
    if (!larger.keys || !larger.values) {
        key_map_free(&larger);
        return false;
    }
    memset(larger.values, 0xff, larger.slots * sizeof *larger.values);
    for (size_t slot = 0; slot < map->slots; slot++)
        if (map->values[slot] != NO_VALUE)
            put(&larger, map->keys[slot], map->values[slot]);
    KeyMap smaller = *map;
    *map = larger;
    key_map_free(&smaller);
    return true;
}

unsigned key_map_find(const KeyMap *map, uint64_t key) {
    return map->count ? map->values[slot_of(map, key)] : NO_VALUE;
}

bool key_map_add(KeyMap *map, uint64_t key, unsigned value, uint64_t memory) {
    if (2 * map->count >= map->slots && !grow(map, memory))
        return false;
    put(map, key, value);
    return true;
}

void key_map_free(KeyMap *map) {
    free(map->keys);
    free(map->values);
    *map = (KeyMap){0};
}
