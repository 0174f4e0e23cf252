/* The beam's kernel in plain C: one lane, which the compiler may widen. It defines what the others compute.
 */
#include "slide/beam/kernels/beam_kernels.h"

#define KERNEL portable_beam_kernel
#define KERNEL_NAME "portable"
#define TARGET

typedef int16_t Lanes;
typedef uint32_t Sums;

static inline Lanes lanes_load(const int16_t *from) {
    return *from;
}

static inline void lanes_store(int16_t *to, Lanes lanes) {
    *to = lanes;
}

static inline Lanes lanes_add(Lanes a, Lanes b) {
    return (Lanes)(a + b);
}

static inline Lanes lanes_subtract(Lanes a, Lanes b) {
    return (Lanes)(a - b);
}

static inline Lanes lanes_activate(Lanes lanes) {
    Lanes positive = (Lanes)(lanes > 0 ? lanes : 0);
    return (Lanes)((((positive * positive) >> 14) + 1) >> 1);
}

static inline Sums sums_zero(void) {
    return 0;
}

static inline Sums sums_add_products(Sums sums, Lanes a, Lanes b) {
    return sums + (Sums)(a * b);
}

static inline int32_t sums_total(Sums sums) {
    return (int32_t)sums;
}

static inline uint64_t group_below(const int16_t *scores, int16_t limit) {
    uint64_t bits = 0;
    for (int i = 0; i < SCORE_GROUP; i++)
        bits |= (uint64_t)(scores[i] < limit) << i;
    return bits;
}

#include "slide/beam/kernels/beam_template.h"
