/* Only the portable kernel and those for the processor family being compiled for are defined. */
#ifndef BEAM_KERNELS_H
#define BEAM_KERNELS_H

#include "slide/beam/level.h"

extern const BeamKernel portable_beam_kernel, avx2_beam_kernel, avx512_beam_kernel, neon_beam_kernel,
    wasm_beam_kernel;

#endif
