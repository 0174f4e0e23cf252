#include "merge/visited.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "base/numbers.h"
#include "os/pages.h"

enum { FIRST_SLOTS = 256 };

static size_t words_for(size_t size) {
    return (offsetof(Visit, lines) + size + sizeof(uint32_t)) / sizeof(uint32_t);
}

uint64_t visited_bytes(const Visited *visited) {
    return (uint64_t)visited->word_capacity * sizeof(uint32_t) + (uint64_t)visited->slot_count * sizeof(Slot);
}

static bool grow_arena(Visited *visited, size_t needed, uint64_t spare_bytes) {
    uint64_t most =
        MIN(visited->word_capacity + spare_bytes / sizeof(uint32_t), UINT32_MAX / 4 * (uint64_t)3);
    size_t capacity = MIN(needed + (uint64_t)needed / 4, MIN(most, SIZE_MAX / sizeof(uint32_t)));
    uint32_t *arena = capacity < needed
                          ? NULL
                          : growable_resize(visited->arena, visited->word_capacity * sizeof *arena,
                                            capacity * sizeof *arena);
    if (!arena)
        return false;
    visited->arena = arena;
    visited->word_capacity = capacity;
    return true;
}

static bool grow_slots(Visited *visited, uint64_t spare_bytes) {
    size_t count = MAX(FIRST_SLOTS, visited->slot_count * 2);
    Slot *slots =
        count > spare_bytes / sizeof *slots ? NULL : growable_resize(NULL, 0, count * sizeof *slots);
    if (!slots)
        return false;
    for (size_t old = 0; old < visited->slot_count; old++) {
        if (!visited->slots[old].id)
            continue;
        size_t at = visited->slots[old].hash & (count - 1);
        while (slots[at].id)
            at = (at + 1) & (count - 1);
        slots[at] = visited->slots[old];
    }
    growable_free(visited->slots, visited->slot_count * sizeof(Slot));
    visited->slots = slots;
    visited->slot_count = count;
    return true;
}

static uint64_t spare_bytes(const Visited *visited, uint64_t memory) {
    return memory - MIN(memory, visited_bytes(visited));
}

bool visited_reserve(Visited *visited, size_t count, size_t size, uint64_t memory) {
    size_t words = visited->words + 1 + count * words_for(size);
    if (words > visited->word_capacity && !grow_arena(visited, words, spare_bytes(visited, memory)))
        return false;
    return visited->count + count <= visited->slot_count / 8 * 5 ||
           grow_slots(visited, spare_bytes(visited, memory));
}

VisitId visited_add(Visited *visited) {
    const Visit *added = visited_next(visited);
    uint32_t hash = (uint32_t)XXH3_64bits(added->lines, added->size);
    size_t mask = visited->slot_count - 1, at = hash & mask;
    for (; visited->slots[at].id; at = (at + 1) & mask) {
        if (visited->slots[at].hash != hash)
            continue;
        const Visit *known = visit_at(visited, visited->slots[at].id);
        if (known->size == added->size && memcmp(known->lines, added->lines, added->size) == 0)
            return NO_VISIT;
    }
    VisitId id = (VisitId)visited->words + 1;
    visited->slots[at] = (Slot){.hash = hash, .id = id};
    visited->words += words_for(added->size);
    visited->count++;
    return id;
}

void visited_free(Visited *visited) {
    growable_free(visited->arena, visited->word_capacity * sizeof *visited->arena);
    growable_free(visited->slots, visited->slot_count * sizeof(Slot));
    *visited = (Visited){0};
}
