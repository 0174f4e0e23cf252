/* The beam's kernel for AVX-512. */
#include "slide/beam/kernels/beam_kernels.h"

#if defined(__x86_64__)

#include "slide/beam/kernels/beam_x86.h"

#define KERNEL avx512_beam_kernel
#define KERNEL_NAME "avx512"
#define TARGET __attribute__((target("avx512f,avx512bw,avx512vl,bmi,bmi2,popcnt")))

typedef __m512i Lanes, Sums;

static inline TARGET Lanes lanes_load(const int16_t *from) {
    return _mm512_load_si512(from);
}

static inline TARGET void lanes_store(int16_t *to, Lanes lanes) {
    _mm512_store_si512(to, lanes);
}

static inline TARGET Lanes lanes_add(Lanes a, Lanes b) {
    return _mm512_add_epi16(a, b);
}

static inline TARGET Lanes lanes_subtract(Lanes a, Lanes b) {
    return _mm512_sub_epi16(a, b);
}

static inline TARGET Lanes lanes_activate(Lanes lanes) {
    Lanes positive = _mm512_max_epi16(lanes, _mm512_setzero_si512());
    return _mm512_mulhrs_epi16(positive, positive);
}

static inline TARGET Sums sums_zero(void) {
    return _mm512_setzero_si512();
}

static inline TARGET Sums sums_add_products(Sums sums, Lanes a, Lanes b) {
    return _mm512_add_epi32(sums, _mm512_madd_epi16(a, b));
}

static inline TARGET int32_t sums_total(Sums sums) {
    return total_of_eight(_mm256_add_epi32(_mm512_castsi512_si256(sums), _mm512_extracti64x4_epi64(sums, 1)));
}

static inline TARGET uint64_t group_below(const int16_t *scores, int16_t limit) {
    Lanes limits = _mm512_set1_epi16(limit);
    return _mm512_cmplt_epi16_mask(lanes_load(scores), limits) |
           (uint64_t)_mm512_cmplt_epi16_mask(lanes_load(scores + 32), limits) << 32;
}

#include "slide/beam/kernels/beam_template.h"

#endif
