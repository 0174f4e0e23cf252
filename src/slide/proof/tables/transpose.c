#include "slide/proof/tables/transpose.h"

#include "base/numbers.h"

/* Squares of 64 by 64 bits are turned side by side, so that each result fills a cache line. */
enum { SQUARES = 8, STRIP_ROWS = 64 * SQUARES };

/* Swaps the off-diagonal quarters, then those of each quarter, and so on. */
static void transpose_squares(uint64_t words[64][SQUARES]) {
    uint64_t mask = UINT32_MAX;
    for (int half = 32; half; half /= 2, mask ^= mask << half)
        for (int row = 0; row < 64; row = (row + half + 1) & ~half)
            for (int square = 0; square < SQUARES; square++) {
                uint64_t change = (words[row][square] >> half ^ words[row + half][square]) & mask;
                words[row][square] ^= change << half;
                words[row + half][square] ^= change;
            }
}

tilesolve_code transpose_bits(Table *table, const uint64_t *bits, size_t rows, size_t cols, Build *build) {
    size_t row_words = (cols + 63) / 64, col_words = (rows + 63) / 64;
    if (!table_allocate(table, build, (uint64_t)cols * col_words * sizeof *bits))
        return TILESOLVE_NO_MEMORY;
    uint64_t *result = table->data;
    for (size_t top = 0; top < rows; top += STRIP_ROWS)
        for (size_t word = 0; word < row_words; word++) {
            if (!build_goes_on(build, 1))
                return TILESOLVE_STOPPED;
            uint64_t words[64][SQUARES] = {{0}};
            for (size_t i = 0; i < MIN(rows - top, STRIP_ROWS); i++)
                words[i % 64][i / 64] = bits[(top + i) * row_words + word];
            transpose_squares(words);
            for (size_t i = 0; i < MIN(cols - word * 64, 64); i++)
                for (size_t square = 0; square < MIN(col_words - top / 64, SQUARES); square++)
                    result[(word * 64 + i) * col_words + top / 64 + square] = words[i][square];
        }
    return TILESOLVE_OK;
}
