/* A named block of bytes that takes time to compute, and the build that computes it. */
#ifndef PROOF_TABLES_TABLE_H
#define PROOF_TABLES_TABLE_H

#include "core/effort.h"

enum { TABLE_NAME_BYTES = 64 };

typedef struct {
    char name[TABLE_NAME_BYTES]; /* determines the contents */
    void *data;
    size_t bytes;
    uint64_t checksum;
    size_t mapped_bytes; /* of the file that ends with `data`; 0 if the pages are the table's own */
} Table;

/* One or more tables being made. Only the calling thread may use it. */
typedef struct {
    Effort *effort;
    const char *title;
    double start, next_report;
    double done, share; /* parts of the whole build: what is finished, and the table in hand */
    uint64_t memory;    /* still allowed */
} Build;

/* Fills in a table's data. Fails with TILESOLVE_NO_MEMORY or TILESOLVE_STOPPED. */
typedef tilesolve_code (*TableMaker)(Table *table, const void *recipe, Build *build);

Build build_begin(Effort *effort, const char *title, uint64_t memory);

/* Reports the `fraction` of the table in hand, now and then. False once the effort is spent. */
bool build_goes_on(Build *build, double fraction);

/* Zeroed pages that count against the build's memory; NULL if it or the system refuses. */
void *build_allocate(Build *build, uint64_t bytes);
void build_free(Build *build, void *block, uint64_t bytes);

bool table_allocate(Table *table, Build *build, uint64_t bytes);

/* Keeps the name. */
void table_free(Table *table);

/* For messages. */
static inline const char *memory_limit_name(const Effort *effort) {
    return effort->settings->memory ? "the memory cap" : "the memory that is free";
}

#endif
