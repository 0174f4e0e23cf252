/* The sums over the tiles near the blank, for the three moves of a node. Both versions give the same. */
#ifndef SLIDE_BEAM_LARGE_PAIR_SUMS_H
#define SLIDE_BEAM_LARGE_PAIR_SUMS_H

#include <string.h>

#include "base/bit_instructions.h"
#include "slide/beam/large/costs.h"

/* Every move but the one that undoes the last. */
enum { MOVES = DIRECTIONS - 1 };

typedef void (*SumPairs)(const Offset *blank, ptrdiff_t stride, const PairRow *const rows[MOVES],
                         int32_t sums[MOVES]);

static inline const Offset *near_row(const Offset *blank, ptrdiff_t stride, int row) {
    return blank + (row - REACH) * stride - REACH;
}

static inline void sum_pairs_portably(const Offset *blank, ptrdiff_t stride, const PairRow *const rows[MOVES],
                                      int32_t sums[MOVES]) {
    int8_t near[NEAR_HEADINGS];
    for (int row = 0; row < NEAR_ROWS; row++)
        memcpy(near + row * NEAR_COLS * sizeof(Offset), near_row(blank, stride, row),
               NEAR_COLS * sizeof(Offset));
    for (int i = 0; i < NEAR_HEADINGS; i++) {
        int8_t offset = near[i] < -HEADING_LIMIT ? -HEADING_LIMIT : near[i];
        near[i] = offset > HEADING_LIMIT ? HEADING_LIMIT : offset;
    }
    for (int nth = 0; nth < MOVES; nth++) {
        int32_t sum = 0;
        for (int i = 0; i < NEAR_HEADINGS; i++)
            sum += rows[nth]->weights[i] * near[i];
        sums[nth] = sum;
    }
}

#ifdef __x86_64__

#include <immintrin.h>

/* Two rows of headings, from 0. The additions saturate, which clamps them. */
static inline WITH_BIT_INSTRUCTIONS __m256i read_headings(__m256i offsets) {
    return _mm256_subs_epu8(_mm256_adds_epi8(offsets, _mm256_set1_epi8(INT8_MAX - HEADING_LIMIT)),
                            _mm256_set1_epi8(INT8_MAX - 2 * HEADING_LIMIT));
}

static inline WITH_BIT_INSTRUCTIONS void sum_pairs_with_avx2(const Offset *blank, ptrdiff_t stride,
                                                             const PairRow *const rows[MOVES],
                                                             int32_t sums[MOVES]) {
    enum { VECTORS = (NEAR_ROWS + 1) / 2 };
    __m256i totals[MOVES] = {0};
#pragma GCC unroll 4
    for (int i = 0; i < VECTORS; i++) {
        const __m128i *first = (const __m128i *)near_row(blank, stride, 2 * i);
        const __m128i *second = (const __m128i *)near_row(blank, stride, 2 * i + 1);
        __m256i headings = i + 1 < VECTORS ? read_headings(_mm256_loadu2_m128i(second, first))
                                           : read_headings(_mm256_zextsi128_si256(_mm_loadu_si128(first)));
#pragma GCC unroll 3
        for (int nth = 0; nth < MOVES; nth++)
            totals[nth] = _mm256_add_epi16(
                totals[nth],
                _mm256_maddubs_epi16(headings, _mm256_load_si256((const __m256i *)rows[nth]->weights + i)));
    }
    __m256i ones = _mm256_set1_epi16(1), last = _mm256_madd_epi16(totals[2], ones);
    __m256i both = _mm256_hadd_epi32(_mm256_madd_epi16(_mm256_hadd_epi16(totals[0], totals[1]), ones),
                                     _mm256_hadd_epi32(last, last));
    __m128i all = _mm_add_epi32(_mm256_castsi256_si128(both), _mm256_extracti128_si256(both, 1));
    sums[0] = _mm_cvtsi128_si32(all);
    sums[1] = _mm_extract_epi32(all, 1);
    sums[2] = _mm_extract_epi32(all, 2);
}

#else

#define sum_pairs_with_avx2 sum_pairs_portably

#endif

#endif
