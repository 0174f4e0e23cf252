/* The files of nets/, compiled in. cmake/networks.cmake lists them. */
#ifndef SLIDE_BEAM_BUILTIN_NETWORKS_H
#define SLIDE_BEAM_BUILTIN_NETWORKS_H

#include <stdbool.h>

/* Whether nets/ has a file for this side. */
bool network_is_published(int side);

/* That file, or NULL if the build left it out. The browser's has none: it fetches the one it needs. */
const void *builtin_network(int side);

#endif
