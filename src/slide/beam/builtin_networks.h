/* The files of nets/, compiled in. */
#ifndef SLIDE_BEAM_BUILTIN_NETWORKS_H
#define SLIDE_BEAM_BUILTIN_NETWORKS_H

#include <stdbool.h>

/* Whether nets/ has a file for this side. */
bool network_is_published(int side);

/* That file, or NULL. The browser's build has none: it fetches the one it needs. */
const void *builtin_network(int side);

#endif
