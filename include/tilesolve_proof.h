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

/* ---- One proof on several machines ---- */

/* Carries messages between rank 0, which leads, and its helpers. Messages between two ranks must arrive in
 * order. The callbacks run on the thread that called the solver. If a rank is lost, end them all and resume
 * from a checkpoint: the leader would wait for it for ever. */
typedef struct tilesolve_cluster {
    uint32_t ranks; /* the leader included */
    /* Must not wait for the receiver. The bytes are valid only during the call. */
    void (*send)(uint32_t to, const void *bytes, size_t size, void *context);
    /* Returns the next message, valid until the next call, or NULL at once if none has come. */
    const void *(*receive)(uint32_t *from, size_t *size, void *context);
    void *context;
} tilesolve_cluster;

/* Makes the solver a leader, which shares out its long proofs. The struct is copied. NULL turns it off. A
 * helper whose version or tables differ makes the search fail. */
tilesolve_code tilesolve_set_cluster(tilesolve_solver *solver, const tilesolve_cluster *cluster,
                                     tilesolve_error *error);

/* Works for the leader, with this solver's threads, memory and cache. Returns when the stop callback says so,
 * which is asked only between jobs; let it say so only while the leader is not searching. */
tilesolve_code tilesolve_assist(tilesolve_solver *solver, const tilesolve_cluster *cluster,
                                tilesolve_error *error);
