#include "host_share.h"

#include <mpi.h>
#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

#include "transport.h"

/* Empty if the system does not say. */
static cpu_set_t cores_of(pid_t process) {
    cpu_set_t cores;
    if (sched_getaffinity(process, sizeof cores, &cores) != 0)
        CPU_ZERO(&cores);
    return cores;
}

/* Under another launcher, the parent's cores may belong to other jobs. */
static uint32_t count_idle_cores(const cpu_set_t *ranks_cores, int ranks) {
    if (!getenv("OMPI_COMM_WORLD_SIZE"))
        return 0;
    cpu_set_t launcher = cores_of(getppid()), used;
    CPU_ZERO(&used);
    for (int rank = 0; rank < ranks; rank++)
        CPU_OR(&used, &used, &ranks_cores[rank]);
    CPU_AND(&used, &used, &launcher);
    return (uint32_t)(CPU_COUNT(&launcher) - CPU_COUNT(&used));
}

/* Cores are shared by the ranks that are bound to them, and a CPU quota by all those of the host. */
static uint32_t count_threads(const cpu_set_t *own, const cpu_set_t *ranks_cores, int ranks) {
    uint32_t usable = tilesolve_default_threads(), sharers = 0;
    bool under_quota = usable < (uint32_t)CPU_COUNT(own);
    for (int rank = 0; rank < ranks; rank++) {
        cpu_set_t common;
        CPU_AND(&common, own, &ranks_cores[rank]);
        sharers += under_quota || CPU_COUNT(&common) > 0;
    }
    return sharers && usable > sharers ? usable / sharers : 1;
}

HostShare share_host(void) {
    MPI_Comm host;
    int ranks;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &host);
    MPI_Comm_size(host, &ranks);
    cpu_set_t own = cores_of(0), *ranks_cores = allocate(ranks * sizeof own);
    MPI_Allgather(&own, sizeof own, MPI_BYTE, ranks_cores, sizeof own, MPI_BYTE, host);
    MPI_Comm_free(&host);
    HostShare share = {.threads = count_threads(&own, ranks_cores, ranks),
                       .own_cores = (uint32_t)CPU_COUNT(&own),
                       .idle_cores = count_idle_cores(ranks_cores, ranks)};
    free(ranks_cores);
    uint64_t memory = tilesolve_default_memory() / ranks + 1;
    MPI_Allreduce(&memory, &share.memory, 1, MPI_UINT64_T, MPI_MIN, MPI_COMM_WORLD);
    return share;
}
