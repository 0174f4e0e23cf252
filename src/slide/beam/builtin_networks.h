/* The files of nets/, compiled in. cmake/networks.cmake lists them. */
#ifndef SLIDE_BEAM_BUILTIN_NETWORKS_H
#define SLIDE_BEAM_BUILTIN_NETWORKS_H

#include "slide/beam/network.h"

/* Whether nets/ has a file for this side. */
bool network_is_published(int side);

/* That file, or NULL if the build left it out. The browser's has none: it fetches the one it needs. */
const void *builtin_network(int side);

/* One side is also compiled in as it is used, and so costs no time and no memory. NULL for the others. */
const Network *unpacked_builtin_network(int side);

#endif
