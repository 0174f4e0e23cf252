/* ---- Proofs and their tables ---- */

/* Where tables are kept between runs. NULL, the default, keeps them in memory only. */
tilesolve_code tilesolve_set_cache(tilesolve_solver *solver, const char *directory, tilesolve_error *error);

/* A file in which a long proof is saved as it goes, and from which it resumes. NULL turns it off. */
tilesolve_code tilesolve_set_checkpoint(tilesolve_solver *solver, const char *path, tilesolve_error *error);

/* Returns false to end the listing. */
typedef bool (*tilesolve_solution_fn)(const tilesolve_result *solution, void *context);

/* Proves the shortest length, then passes every solution of that length to `each`. `*complete` says whether
 * none is missing. If the proof does not finish, `each` is not called and `*result` has the best found. */
tilesolve_code tilesolve_solve_all(tilesolve_solver *solver, const tilesolve_board *board,
                                   const tilesolve_board *goal, tilesolve_solution_fn each, void *context,
                                   const tilesolve_result **result, bool *complete, tilesolve_error *error);

#define TILESOLVE_CENSUS_DEPTHS 128

/* Counts the boards at each distance from a goal of at most 12 cells, in the solver's metric. */
tilesolve_code tilesolve_census(tilesolve_solver *solver, const tilesolve_board *goal,
                                uint64_t counts[TILESOLVE_CENSUS_DEPTHS], uint32_t *depths,
                                tilesolve_error *error);

/* Like tilesolve_shuffle, for a board whose shortest solution is proved to be `distance` moves long. */
tilesolve_code tilesolve_shuffle_at_distance(tilesolve_solver *solver, const tilesolve_board *goal,
                                             uint32_t distance, uint64_t *seed, uint32_t *cells,
                                             tilesolve_error *error);

/* Valid only during the callback. */
typedef struct tilesolve_table_info {
    const char *name;
    uint64_t bytes;
    const char *fault; /* NULL, or why the file cannot be used */
} tilesolve_table_info;

typedef void (*tilesolve_table_fn)(const tilesolve_table_info *table, void *context);

typedef enum tilesolve_table_action {
    TILESOLVE_TABLES_LIST = 0,
    TILESOLVE_TABLES_VERIFY = 1,
    TILESOLVE_TABLES_REMOVE = 2
} tilesolve_table_action;

/* Applies the action to every table in the cache, and reports each to `each`. */
tilesolve_code tilesolve_visit_tables(tilesolve_solver *solver, tilesolve_table_action action,
                                      tilesolve_table_fn each, void *context, tilesolve_error *error);

/* Builds or loads the strongest tables for a goal that fit in memory, so that no later proof waits. */
tilesolve_code tilesolve_build_tables(tilesolve_solver *solver, const tilesolve_board *goal,
                                      tilesolve_error *error);
