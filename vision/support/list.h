/* Arrays that grow. */
#ifndef VISION_SUPPORT_LIST_H
#define VISION_SUPPORT_LIST_H

#include <stdbool.h>
#include <stdlib.h>

/* Starts zeroed. Once memory has run out, `failed` stays set and nothing more is added. */
#define LIST_OF(Type)                                                                                        \
    struct {                                                                                                 \
        Type *items;                                                                                         \
        int count, capacity;                                                                                 \
        bool failed;                                                                                         \
    }

static inline void *list_grown(void *items, size_t item_size, int *capacity, bool *failed) {
    void *grown = *failed ? NULL : realloc(items, (2 * (size_t)*capacity + 64) * item_size);
    *failed = !grown;
    *capacity = grown ? 2 * *capacity + 64 : *capacity;
    return grown ? grown : items;
}

#define LIST_ADD(list, ...)                                                                                  \
    do {                                                                                                     \
        if ((list)->count == (list)->capacity)                                                               \
            (list)->items =                                                                                  \
                list_grown((list)->items, sizeof *(list)->items, &(list)->capacity, &(list)->failed);        \
        if (!(list)->failed)                                                                                 \
            (list)->items[(list)->count++] = (__VA_ARGS__);                                                  \
    } while (0)

#define LIST_SORT(list, compare)                                                                             \
    ((list)->count > 1 ? qsort((list)->items, (size_t)(list)->count, sizeof *(list)->items, compare)         \
                       : (void)0)

/* For qsort: negative if `a` is the less. */
#define ORDER_OF(a, b) (((a) > (b)) - ((a) < (b)))

#endif
