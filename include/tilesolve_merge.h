/* ---- The merge game ----
 * Moves are the letters U, D, L, R for the way the tiles are pushed. */

typedef enum tilesolve_rule {
    TILESOLVE_CASCADE = 0, /* a merged tile merges again in the same move */
    TILESOLVE_CLASSIC = 1  /* a tile merges at most once a move */
} tilesolve_rule;

#define TILESOLVE_MAX_MERGE_TILE 65536
#define TILESOLVE_ANY_MOVES UINT32_MAX

/* Succeeds for a board from 1x1 to 100x100 whose cells are 0 or a power of two from 2 to 65536. */
tilesolve_code tilesolve_merge_check_board(const tilesolve_board *board, tilesolve_error *error);

/* Plays the moves and writes the board that they lead to. `cells` may be the board's own. A position in
 * mid-game is accepted, so tiles may exceed 65536. */
tilesolve_code tilesolve_merge_apply(const tilesolve_board *board, tilesolve_rule rule, const char *moves,
                                     uint32_t *cells, tilesolve_error *error);

/* Writes a random board, and advances `*seed`. Each cell is filled with chance 3/4, by a tile up to 16 on
 * half of the boards and up to 65536 on the rest. */
tilesolve_code tilesolve_merge_shuffle(int32_t rows, int32_t cols, uint64_t *seed, uint32_t *cells,
                                       tilesolve_error *error);

/* Owned by the solver, and valid until its next search. */
typedef struct tilesolve_merge_result {
    tilesolve_status status; /* OPTIMAL when no larger tile can be made */
    bool fewest;             /* no shorter sequence makes the value */
    const char *moves;
    uint64_t length;
    uint64_t value;
    uint64_t upper_bound;
    uint64_t nodes;
    double seconds;
} tilesolve_merge_result;

/* Finds the largest tile that `max_moves` moves can make. Mid-game positions are accepted. Running out of
 * time or of the memory cap is no error: the result is then the best found. The progress callback is given
 * each better sequence. One thread is used. */
tilesolve_code tilesolve_merge(tilesolve_solver *solver, const tilesolve_board *board, tilesolve_rule rule,
                               uint32_t max_moves, const tilesolve_merge_result **result,
                               tilesolve_error *error);
