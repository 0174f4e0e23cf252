/* A table as a file: a header, then the data as it lies in memory. */
#ifndef PROOF_TABLES_TABLE_FILE_H
#define PROOF_TABLES_TABLE_FILE_H

#include "os/atomic_file.h"
#include "os/files.h"
#include "slide/proof/tables/table.h"

/* Sets the checksum from the data. */
tilesolve_code table_sum(Table *table, Build *build);

/* TILESOLVE_IO_ERROR if the file is missing or unsound; `*fault` then completes "table NAME ...". */
tilesolve_code table_load(Table *table, const char *path, Build *build, const char **fault);

/* Ends the part file. Returns 0 or an errno value: ECANCELED if the effort ends first. */
int table_save(const Table *table, AtomicFile *part, Build *build);

/* Trades a saved table's own pages for the file's, which other processes share. */
void table_share(Table *table, const char *path);

/* Checks the header, and with a `build` the data too, in little memory. False if the effort ends first. */
bool table_inspect(const char *name, const char *path, Build *build, uint64_t *bytes, const char **fault);

#endif
