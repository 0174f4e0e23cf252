/* The beam's kernel for WebAssembly SIMD. */
#include "slide/beam/kernels/beam_kernels.h"

#if defined(__wasm_simd128__)

#include <wasm_simd128.h>

#define KERNEL wasm_beam_kernel
#define KERNEL_NAME "wasm"
#define TARGET

typedef v128_t Lanes, Sums;

static inline Lanes lanes_load(const int16_t *from) {
    return wasm_v128_load(from);
}

static inline void lanes_store(int16_t *to, Lanes lanes) {
    wasm_v128_store(to, lanes);
}

static inline Lanes lanes_add(Lanes a, Lanes b) {
    return wasm_i16x8_add(a, b);
}

static inline Lanes lanes_subtract(Lanes a, Lanes b) {
    return wasm_i16x8_sub(a, b);
}

static inline Lanes lanes_activate(Lanes lanes) {
    Lanes positive = wasm_i16x8_max(lanes, wasm_i16x8_splat(0));
    return wasm_i16x8_q15mulr_sat(positive, positive);
}

static inline Sums sums_zero(void) {
    return wasm_i32x4_splat(0);
}

static inline Sums sums_add_products(Sums sums, Lanes a, Lanes b) {
    return wasm_i32x4_add(sums, wasm_i32x4_dot_i16x8(a, b));
}

static inline int32_t sums_total(Sums sums) {
    sums = wasm_i32x4_add(sums, wasm_i32x4_shuffle(sums, sums, 2, 3, 0, 1));
    return wasm_i32x4_extract_lane(wasm_i32x4_add(sums, wasm_i32x4_shuffle(sums, sums, 1, 0, 3, 2)), 0);
}

static inline uint64_t group_below(const int16_t *scores, int16_t limit) {
    uint64_t bits = 0;
    for (int i = 0; i < SCORE_GROUP; i += 8)
        bits |= (uint64_t)wasm_i16x8_bitmask(wasm_i16x8_lt(lanes_load(scores + i), wasm_i16x8_splat(limit)))
                << i;
    return bits;
}

#include "slide/beam/kernels/beam_template.h"

#endif
