/* How many moves each kernel scores a second, beside the rate at which the core can multiply and add. */
#include <stdio.h>
#include <stdlib.h>

#include "os/clock.h"
#include "slide/beam/beam.h"
#include "slide/beam/network_cache.h"

enum { LEVELS = 400, REPEATS = 3 };

/* A score squares each hidden unit, and weighs it. */
enum { PRODUCTS_A_MOVE = 2 * HIDDEN };

#ifdef __x86_64__

#include <immintrin.h>

enum { CHAINS = 12, ROUNDS = 20000000 };

/* Independent chains, so that the ports are the only limit. */
#define DEFINE_PEAK(name, instructions, Vector, multiply_add)                                                \
    static __attribute__((target(instructions))) double name(void) {                                         \
        Vector sums[CHAINS] = {0}, factor = {clock_seconds() > 0};                                           \
        double start = clock_seconds();                                                                      \
        for (int round = 0; round < ROUNDS; round++) {                                                       \
            _Pragma("GCC unroll 12") for (int i = 0; i < CHAINS; i++) {                                      \
                sums[i] = multiply_add(sums[i], factor);                                                     \
                __asm__ volatile("" : "+v"(sums[i]));                                                        \
            }                                                                                                \
        }                                                                                                    \
        return (double)ROUNDS * CHAINS * sizeof factor / sizeof(int16_t) / (clock_seconds() - start);        \
    }
DEFINE_PEAK(peak_with_avx2, "avx2", __m256i, _mm256_madd_epi16)
DEFINE_PEAK(peak_with_avx512, "avx512bw", __m512i, _mm512_madd_epi16)

/* 16-bit products a second; 0 if unknown. */
static double peak_rate(void) {
    return __builtin_cpu_supports("avx512bw") ? peak_with_avx512()
           : __builtin_cpu_supports("avx2")   ? peak_with_avx2()
                                              : 0;
}

#else

static double peak_rate(void) {
    return 0;
}

#endif

static double moves_a_second(const BeamKernel *kernel, const Network *network, const Puzzle *puzzle,
                             size_t width) {
    BeamShape shape = {network->side, 2 * width, 1, LEVELS};
    void *memory = aligned_alloc(64, beam_bytes(&shape));
    double best = 0;
    for (int repeat = 0; repeat < REPEATS && memory; repeat++) {
        Beam beam;
        double moves = 0, start = clock_seconds();
        beam_init(&beam, &shape, kernel, memory);
        beam_start(&beam, network, puzzle, 0);
        do {
            beam_score_level(&beam);
            for (size_t slot = 0; slot < DIRECTIONS * beam.level.count; slot++)
                moves += beam.level.scores[slot] != NO_SCORE;
        } while (beam_select(&beam, width));
        double rate = moves / (clock_seconds() - start);
        best = MAX(best, rate);
    }
    free(memory);
    return best;
}

static bool measure_side(tilesolve_solver *solver, int side) {
    uint32_t cells[MAX_NETWORK_CELLS];
    uint64_t seed = 1;
    tilesolve_board board = {side, side, cells};
    NetworkCache *cache = network_cache(solver);
    const Network *network = cache ? network_holding(cache, side) : NULL;
    Puzzle puzzle;
    if (!network || tilesolve_make_goal(TILESOLVE_BLANK_LAST, side, side, cells, NULL) ||
        tilesolve_shuffle(&board, &seed, cells, NULL) || puzzle_from_board(&puzzle, NULL, &board, NULL, NULL))
        return false;
    const BeamKernel *kernels[MAX_BEAM_KERNELS];
    for (int i = 0, count = beam_kernels(kernels); i < count; i++)
        printf("%dx%d, %s kernel, at widths 100 and 2000\t%.1f and %.1f\n", side, side, kernels[i]->name,
               moves_a_second(kernels[i], network, &puzzle, 100) / 1e6,
               moves_a_second(kernels[i], network, &puzzle, 2000) / 1e6);
    puzzle_free(&puzzle);
    return true;
}

int main(void) {
    tilesolve_solver *solver = tilesolve_new();
    bool measured = solver && measure_side(solver, 10) && measure_side(solver, 16);
    double peak = peak_rate();
    if (peak > 0)
        printf("if the products were all, at %.0f billion a second\t%.0f\n", peak / 1e9,
               peak / PRODUCTS_A_MOVE / 1e6);
    tilesolve_free(solver);
    return !measured;
}
