/* The beam's kernel for 64-bit Arm. */
#include "slide/beam/kernels/beam_kernels.h"

#if defined(__aarch64__)

#include <arm_neon.h>

#define KERNEL neon_beam_kernel
#define KERNEL_NAME "neon"
#define TARGET

typedef int16x8_t Lanes;
typedef int32x4_t Sums;

static inline Lanes lanes_load(const int16_t *from) {
    return vld1q_s16(from);
}

static inline void lanes_store(int16_t *to, Lanes lanes) {
    vst1q_s16(to, lanes);
}

static inline Lanes lanes_add(Lanes a, Lanes b) {
    return vreinterpretq_s16_u16(vaddq_u16(vreinterpretq_u16_s16(a), vreinterpretq_u16_s16(b)));
}

static inline Lanes lanes_subtract(Lanes a, Lanes b) {
    return vreinterpretq_s16_u16(vsubq_u16(vreinterpretq_u16_s16(a), vreinterpretq_u16_s16(b)));
}

static inline Lanes lanes_activate(Lanes lanes) {
    Lanes positive = vmaxq_s16(lanes, vdupq_n_s16(0));
    return vqrdmulhq_s16(positive, positive);
}

static inline Sums sums_zero(void) {
    return vdupq_n_s32(0);
}

static inline Sums sums_add_products(Sums sums, Lanes a, Lanes b) {
    return vmlal_high_s16(vmlal_s16(sums, vget_low_s16(a), vget_low_s16(b)), a, b);
}

static inline int32_t sums_total(Sums sums) {
    return vaddvq_s32(sums);
}

static inline uint64_t group_below(const int16_t *scores, int16_t limit) {
    static const uint16_t lane_bits[8] = {1, 2, 4, 8, 16, 32, 64, 128};
    uint64_t bits = 0;
    for (int i = 0; i < SCORE_GROUP; i += 8) {
        uint16x8_t below = vcltq_s16(lanes_load(scores + i), vdupq_n_s16(limit));
        bits |= (uint64_t)vaddvq_u16(vandq_u16(below, vld1q_u16(lane_bits))) << i;
    }
    return bits;
}

#include "slide/beam/kernels/beam_template.h"

#endif
