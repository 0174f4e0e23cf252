#include "slide/beam/builtin_networks.h"

#include <stddef.h>

#define EACH_SIDE(X) X(4) X(5) X(6) X(7) X(8) X(9) X(10) X(12) X(14) X(16)

bool network_is_published(int side) {
#define IS_SIDE(n) || side == (n)
    return false EACH_SIDE(IS_SIDE);
}

#ifdef __EMSCRIPTEN__

const void *builtin_network(int side) {
    (void)side;
    return NULL;
}

#else

/* The assembler includes megabytes at once, where the compiler would take many seconds over an array. */
#define INCLUDE_FILE(n)                                                                                      \
    __asm__(".pushsection .rodata\n.balign 64\n.globl tilesolve_network_" #n                                 \
            "\n.hidden tilesolve_network_" #n "\n"                                                           \
            "tilesolve_network_" #n ":\n.incbin \"" NETWORK_DIRECTORY "/" #n ".net\"\n.popsection");         \
    extern __attribute__((visibility("hidden"))) const char tilesolve_network_##n[];
EACH_SIDE(INCLUDE_FILE)

const void *builtin_network(int side) {
#define CASE(n)                                                                                              \
    case n:                                                                                                  \
        return tilesolve_network_##n;
    switch (side) {
        EACH_SIDE(CASE)
    default:
        return NULL;
    }
}

#endif
