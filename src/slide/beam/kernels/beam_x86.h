/* What the AVX2 and AVX-512 kernels share. */
#ifndef BEAM_X86_H
#define BEAM_X86_H

#include <immintrin.h>
#include <stdint.h>

static inline __attribute__((target("avx2"))) int32_t total_of_eight(__m256i sums) {
    __m128i four = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
    __m128i two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
    return _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32(two, 1)));
}

#endif
