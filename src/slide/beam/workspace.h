/* Memory for one search at a time. */
#ifndef SLIDE_BEAM_WORKSPACE_H
#define SLIDE_BEAM_WORKSPACE_H

#include <stdbool.h>
#include <stddef.h>

/* Starts zeroed, but for the limit. */
typedef struct {
    void *memory;
    size_t bytes, limit;
    bool fell_short; /* a search has had less than it asked for */
} Workspace;

/* Aligned to 64 bytes, with whatever the last search left in it. NULL past the limit, or on failure. */
void *workspace_take(Workspace *workspace, size_t bytes);

void workspace_release(Workspace *workspace);

#endif
