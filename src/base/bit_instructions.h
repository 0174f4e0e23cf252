/* Lets one function be compiled twice: as it is, and for processors that count and shift bits in one
 * instruction. Baseline x86-64 does neither; other architectures need no second copy. */
#ifndef BASE_BIT_INSTRUCTIONS_H
#define BASE_BIT_INSTRUCTIONS_H

#include <stdbool.h>

/* Marks the shared body, and all that it calls, so that each copy takes its caller's instruction set. */
#define SPECIALISED static inline __attribute__((always_inline))

#ifdef __x86_64__

#define WITH_BIT_INSTRUCTIONS __attribute__((target("avx2,bmi,bmi2,popcnt")))

static inline bool has_bit_instructions(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
}

#else

#define WITH_BIT_INSTRUCTIONS

static inline bool has_bit_instructions(void) {
    return false;
}

#endif

#endif
