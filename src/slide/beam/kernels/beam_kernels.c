#include "slide/beam/kernels/beam_kernels.h"

#include "base/bit_instructions.h"

int beam_kernels(const BeamKernel *kernels[MAX_BEAM_KERNELS]) {
    int count = 0;
    kernels[count++] = &portable_beam_kernel;
#if defined(__x86_64__)
    if (has_bit_instructions()) {
        kernels[count++] = &avx2_beam_kernel;
        if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
            __builtin_cpu_supports("avx512vl"))
            kernels[count++] = &avx512_beam_kernel;
    }
#elif defined(__aarch64__)
    kernels[count++] = &neon_beam_kernel;
#elif defined(__wasm_simd128__)
    kernels[count++] = &wasm_beam_kernel;
#endif
    return count;
}

const BeamKernel *fastest_beam_kernel(void) {
    const BeamKernel *kernels[MAX_BEAM_KERNELS];
    return kernels[beam_kernels(kernels) - 1];
}
