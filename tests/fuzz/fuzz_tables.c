/* Any change to a cached table is reported, and the next proof is still right. It works in the current
 * directory. */
#include <glob.h>
#include <string.h>

#include "fuzzing.h"

#define CACHE "cache"

static tilesolve_solver *cached_solver(void) {
    tilesolve_solver *solver = tilesolve_new();
    REQUIRE(solver && !tilesolve_set_cache(solver, CACHE, NULL));
    tilesolve_set_optimal(solver, true);
    /* This keeps the tables small, and so quick to rebuild. */
    tilesolve_set_memory(solver, 2 << 20);
    return solver;
}

/* Loads the tables, and proves one of the farthest 3x3 boards. */
static void prove(void) {
    const tilesolve_board goal = {3, 3, (const uint32_t[]){1, 2, 3, 4, 5, 6, 7, 8, 0}};
    const tilesolve_board board = {3, 3, (const uint32_t[]){8, 6, 7, 2, 5, 4, 3, 0, 1}};
    const tilesolve_result *result;
    tilesolve_solver *solver = cached_solver();
    REQUIRE(!tilesolve_build_tables(solver, &goal, NULL) &&
            !tilesolve_solve(solver, &board, NULL, &result, NULL));
    REQUIRE(result->status == TILESOLVE_OPTIMAL && result->length == 31);
    tilesolve_free(solver);
}

static void count_faults(const tilesolve_table_info *table, void *context) {
    *(int *)context += table->fault != NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static glob_t files;
    static Contents sound, damaged;
    if (!files.gl_pathc) {
        prove();
        REQUIRE(glob(CACHE "/*", 0, NULL, &files) == 0);
    }
    if (!size)
        return 0;
    const char *path = files.gl_pathv[data[0] % files.gl_pathc];
    load_file(&sound, path);
    damaged.size = sound.size;
    memcpy(damaged.bytes, sound.bytes, sound.size);
    damage(&damaged, 0, data + 1, size - 1);
    save_file(&damaged, path);

    int faults = 0;
    tilesolve_solver *solver = cached_solver();
    REQUIRE(!tilesolve_visit_tables(solver, TILESOLVE_TABLES_VERIFY, count_faults, &faults, NULL));
    REQUIRE(faults == (damaged.size != sound.size || memcmp(damaged.bytes, sound.bytes, sound.size) != 0));
    tilesolve_free(solver);
    prove();
    save_file(&sound, path);
    return 0;
}
