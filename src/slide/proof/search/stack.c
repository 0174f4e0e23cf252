#include "slide/proof/search/stack.h"

#include <string.h>

#include "os/aligned.h"

enum { CACHE_LINE = 64 };

/* Makes room for the children of one batch. */
static bool reserve(Stack *stack) {
    const Heuristic *heuristic = stack->heuristic;
    size_t needed = stack->count + heuristic->batch * heuristic->fanout;
    if (needed <= stack->capacity)
        return true;
    size_t capacity = needed + needed / 2;
    uint64_t bytes = ROUND_UP((uint64_t)(heuristic->batch + capacity) * heuristic->node_bytes, CACHE_LINE);
    char *parents = bytes <= stack->most_bytes ? aligned_allocate(CACHE_LINE, bytes) : NULL;
    if (!parents)
        return false;
    char *nodes = parents + heuristic->batch * heuristic->node_bytes;
    if (stack->count)
        memcpy(nodes, stack->nodes, stack->count * heuristic->node_bytes);
    aligned_free(stack->parents);
    stack->parents = parents;
    stack->nodes = nodes;
    stack->capacity = capacity;
    return true;
}

/* The child that follows the trail furthest, since a slide is also the start of a longer one; or NULL. */
static const char *child_along(const Heuristic *heuristic, const char *children, size_t count,
                               const Trail *trail, unsigned parent_length) {
    const char *best = NULL;
    for (const char *child = children; count--; child += heuristic->node_bytes) {
        const Trail *own = node_trail(heuristic, child);
        unsigned same = parent_length;
        while (same < own->length && same < trail->length && trail_move(own, same) == trail_move(trail, same))
            same++;
        if (same == own->length && (!best || same > node_trail(heuristic, best)->length))
            best = child;
    }
    return best;
}

bool stack_push_trail(Stack *stack, const Trail *trail) {
    const Heuristic *heuristic = stack->heuristic;
    if (!reserve(stack))
        return false;
    if (heuristic->root_bound > heuristic->bound)
        return true;
    char *node = stack->parents, *top = stack_node(stack, stack->count);
    memset(node, 0, heuristic->node_bytes);
    memcpy(node, heuristic->root, heuristic->state_bytes);
    for (unsigned length; (length = node_trail(heuristic, node)->length) < trail->length;) {
        const char *child =
            child_along(heuristic, top, heuristic->expand(heuristic, node, 1, top), trail, length);
        if (!child)
            return true;
        memcpy(node, child, heuristic->node_bytes);
    }
    memcpy(top, node, heuristic->node_bytes);
    stack->count++;
    return true;
}

bool stack_expand(Stack *stack, Frontier *found, uint64_t *expanded) {
    const Heuristic *heuristic = stack->heuristic;
    if (!reserve(stack))
        return false;
    size_t count = MIN(stack->count, heuristic->batch), bytes = heuristic->node_bytes;
    char *top = stack_node(stack, stack->count -= count);
    memcpy(stack->parents, top, count * bytes);
    for (size_t i = count; i--;) {
        char *parent = stack->parents + i * bytes;
        if (!node_is_goal(parent))
            continue;
        if (!frontier_add(found, node_trail(heuristic, parent)))
            return false;
        memmove(parent, stack->parents + --count * bytes, bytes);
    }
    stack->count += heuristic->expand(heuristic, stack->parents, count, top);
    *expanded += count;
    return true;
}

bool stack_give(Stack *stack, size_t count, Frontier *frontier) {
    for (size_t i = 0; i < count; i++)
        if (!frontier_add(frontier, node_trail(stack->heuristic, stack_node(stack, i))))
            return false;
    stack->count -= count;
    if (stack->count)
        memmove(stack->nodes, stack_node(stack, count), stack->count * stack->heuristic->node_bytes);
    return true;
}

void stack_free(Stack *stack) {
    aligned_free(stack->parents);
    stack->parents = stack->nodes = NULL;
}
