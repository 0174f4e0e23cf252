#include "slide/beam/builtin_networks.h"

#include <stddef.h>

#include "network_sides.h"

#define QUOTED(text) #text
#define EXPANDED_AND_QUOTED(macro) QUOTED(macro)
#define SYMBOL(name) EXPANDED_AND_QUOTED(__USER_LABEL_PREFIX__) #name

/* Each object format has its own words for read-only data, and for a name that the library keeps to itself.
 */
#if defined(__APPLE__)
#define IN_READ_ONLY_DATA(symbol, text) ".const\n.private_extern " symbol "\n" text ".text"
#elif defined(_WIN32)
#define IN_READ_ONLY_DATA(symbol, text) ".section .rdata,\"dr\"\n" text ".text"
#else
#define IN_READ_ONLY_DATA(symbol, text) ".pushsection .rodata\n.hidden " symbol "\n" text ".popsection"
#endif

/* The assembler includes megabytes at once, where the compiler would take many seconds over an array. */
#define INCLUDE_FILE(name, path)                                                                             \
    __asm__(IN_READ_ONLY_DATA(                                                                               \
        SYMBOL(name), ".balign 64\n.globl " SYMBOL(name) "\n" SYMBOL(name) ":\n.incbin \"" path "\"\n"));
#define INCLUDE_NETWORK(n)                                                                                   \
    INCLUDE_FILE(builtin_network_##n, NETWORK_DIRECTORY "/" #n ".net")                                       \
    extern const char builtin_network_##n[];
EACH_BUILTIN_SIDE(INCLUDE_NETWORK)

#ifdef UNPACKED_NETWORK
INCLUDE_FILE(builtin_network_unpacked, UNPACKED_NETWORK)
extern const Network builtin_network_unpacked;
#endif

const Network *unpacked_builtin_network(int side) {
#ifdef UNPACKED_NETWORK
    return side == builtin_network_unpacked.side ? &builtin_network_unpacked : NULL;
#else
    (void)side;
    return NULL;
#endif
}

bool network_is_published(int side) {
#define IS_SIDE(n) || side == (n)
    return false EACH_PUBLISHED_SIDE(IS_SIDE);
}

const void *builtin_network(int side) {
#define CASE(n)                                                                                              \
    case n:                                                                                                  \
        return builtin_network_##n;
    switch (side) {
        EACH_BUILTIN_SIDE(CASE)
    default:
        return NULL;
    }
}
