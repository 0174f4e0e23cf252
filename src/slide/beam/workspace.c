#include "slide/beam/workspace.h"

#include "base/numbers.h"
#include "os/pages.h"

/* Pages cost nothing until they are touched, and this lets one narrow search use those of the last. */
#define SMALLEST_WORKSPACE (HUGE_PAGE / 2)

void *workspace_take(Workspace *workspace, size_t bytes) {
    if (bytes > workspace->bytes && bytes <= workspace->limit) {
        workspace_release(workspace);
        bytes = CLAMP(bytes, SMALLEST_WORKSPACE, workspace->limit);
        workspace->memory = pages_allocate(bytes);
        workspace->bytes = workspace->memory ? bytes : 0;
    }
    workspace->fell_short |= bytes > workspace->bytes;
    return bytes > workspace->bytes ? NULL : workspace->memory;
}

void workspace_release(Workspace *workspace) {
    pages_free(workspace->memory, workspace->bytes);
    workspace->memory = NULL;
    workspace->bytes = 0;
}
