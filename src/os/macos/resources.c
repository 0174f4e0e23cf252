/* macOS has no /proc, control groups or affinity masks. */
#include "os/resources.h"

#include <mach/mach.h>
#include <unistd.h>

#include "base/numbers.h"

/* Inactive pages are given up on demand, as Linux's page cache is. */
uint64_t memory_available(void) {
    vm_statistics64_data_t pages;
    mach_msg_type_number_t count = HOST_VM_INFO64_COUNT;
    mach_port_t host = mach_host_self();
    kern_return_t outcome = host_statistics64(host, HOST_VM_INFO64, (host_info64_t)&pages, &count);
    mach_port_deallocate(mach_task_self(), host);
    if (outcome != KERN_SUCCESS)
        return (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE) / 2;
    return ((uint64_t)pages.free_count + pages.inactive_count) * vm_kernel_page_size;
}

uint64_t cores_available(void) {
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return (uint64_t)MAX(online, 1);
}
