/* The beam's kernel for AVX2. */
#include "slide/beam/kernels/beam_kernels.h"

#if defined(__x86_64__)

#include "slide/beam/kernels/beam_x86.h"

#define KERNEL avx2_beam_kernel
#define KERNEL_NAME "avx2"
#define TARGET __attribute__((target("avx2,bmi,bmi2,popcnt")))

typedef __m256i Lanes, Sums;

static inline TARGET Lanes lanes_load(const int16_t *from) {
    return _mm256_load_si256((const Lanes *)from);
}

static inline TARGET void lanes_store(int16_t *to, Lanes lanes) {
    _mm256_store_si256((Lanes *)to, lanes);
}

static inline TARGET Lanes lanes_add(Lanes a, Lanes b) {
    return _mm256_add_epi16(a, b);
}

static inline TARGET Lanes lanes_subtract(Lanes a, Lanes b) {
    return _mm256_sub_epi16(a, b);
}

static inline TARGET Lanes lanes_activate(Lanes lanes) {
    Lanes positive = _mm256_max_epi16(lanes, _mm256_setzero_si256());
    return _mm256_mulhrs_epi16(positive, positive);
}

static inline TARGET Sums sums_zero(void) {
    return _mm256_setzero_si256();
}

static inline TARGET Sums sums_add_products(Sums sums, Lanes a, Lanes b) {
    return _mm256_add_epi32(sums, _mm256_madd_epi16(a, b));
}

static inline TARGET int32_t sums_total(Sums sums) {
    return total_of_eight(sums);
}

static inline TARGET uint64_t group_below(const int16_t *scores, int16_t limit) {
    Lanes limits = _mm256_set1_epi16(limit);
    uint64_t bits = 0;
    for (int i = 0; i < SCORE_GROUP; i += 32) {
        Lanes bytes = _mm256_packs_epi16(_mm256_cmpgt_epi16(limits, lanes_load(scores + i)),
                                         _mm256_cmpgt_epi16(limits, lanes_load(scores + i + 16)));
        /* Packing interleaves the halves of its arguments. */
        bits |= (uint64_t)(uint32_t)_mm256_movemask_epi8(_mm256_permute4x64_epi64(bytes, 0xd8)) << i;
    }
    return bits;
}

#include "slide/beam/kernels/beam_template.h"

#endif
