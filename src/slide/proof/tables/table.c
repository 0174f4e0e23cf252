#include "slide/proof/tables/table.h"

#include "os/files.h"
#include "os/pages.h"

#define REPORT_SECONDS 0.1

Build build_begin(Effort *effort, const char *title, uint64_t memory) {
    double now = effort_now(effort);
    return (Build){.effort = effort,
                   .title = title,
                   .start = now,
                   .next_report = now + REPORT_SECONDS,
                   .share = 1,
                   .memory = memory};
}

bool build_goes_on(Build *build, double fraction) {
    double now = effort_now(build->effort);
    if (now >= build->next_report) {
        build->next_report = now + REPORT_SECONDS;
        effort_report(build->effort,
                      &(tilesolve_progress){.event = TILESOLVE_BUILDING,
                                            .message = build->title,
                                            .seconds = now - build->start,
                                            .fraction = build->done + build->share * fraction});
    }
    return !effort_spent(build->effort);
}

void *build_allocate(Build *build, uint64_t bytes) {
    void *block = bytes <= build->memory && bytes <= SIZE_MAX / 2 ? pages_allocate(bytes) : NULL;
    if (block)
        build->memory -= bytes;
    return block;
}

void build_free(Build *build, void *block, uint64_t bytes) {
    pages_free(block, bytes);
    if (block)
        build->memory += bytes;
}

bool table_allocate(Table *table, Build *build, uint64_t bytes) {
    table->data = build_allocate(build, bytes);
    table->bytes = table->data ? bytes : 0;
    return table->data;
}

void table_free(Table *table) {
    if (table->mapped_bytes)
        file_unmap((char *)table->data + table->bytes - table->mapped_bytes, table->mapped_bytes);
    else
        pages_free(table->data, table->bytes);
    table->data = NULL;
    table->bytes = table->mapped_bytes = 0;
}
