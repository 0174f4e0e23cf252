#ifndef PROOF_TABLES_TRANSPOSE_H
#define PROOF_TABLES_TRANSPOSE_H

#include "slide/proof/tables/table.h"

/* Makes the table the transpose of a matrix of bits. In both, each row is rounded up to whole words. */
tilesolve_code transpose_bits(Table *table, const uint64_t *bits, size_t rows, size_t cols, Build *build);

#endif
