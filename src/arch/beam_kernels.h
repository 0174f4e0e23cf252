/* Only the portable kernel and those for the processor family being compiled for are defined. */
#ifndef ARCH_BEAM_KERNELS_H
#define ARCH_BEAM_KERNELS_H

#include "slide/quick/level.h"

extern const BeamKernel portable_beam_kernel, avx2_beam_kernel, avx512_beam_kernel, neon_beam_kernel,
    wasm_beam_kernel;

#endif
