#include "api/lookup.h"

#include "base/numbers.h"
#include "core/solver.h"
#include "slide/proof/tables/orders.h"

/* The table is built when searching has cost about as much: a search takes as long as filling in this many
 * positions. */
enum { POSITIONS_A_SEARCH = 128, FEWEST_SEARCHES = 64 };
enum { MOST_CELLS = 9, LONGEST_SOLUTION = 128 };

/* A build starts only with this much time left for each position, several times what it needs. */
#define SECONDS_A_POSITION 5e-7

/* A position's best move is a direction, above it the number of tiles, and above that the order that it leads
 * to, so that a walk numbers only its first position. */
enum { UNSEEN = 0, COUNT_SHIFT = 2, NEXT_SHIFT = 8, AT_GOAL = 0xff };

typedef struct {
    uint32_t *moves; /* by the order of the tiles, the blank among them; NULL until built */
    uint32_t searches;
} MoveTable;

/* In the normal form, the number of cells tells the shape. */
typedef struct {
    MoveTable tables[MOST_CELLS + 1][MOST_CELLS][2]; /* by cells, the blank's home, and metric */
} Lookup;

typedef struct {
    uint8_t tiles[MOST_CELLS];
    uint8_t blank;
} Position;

static void release(void *contents) {
    Lookup *lookup = contents;
    for (int cells = 0; cells <= MOST_CELLS; cells++)
        for (int home = 0; home < MOST_CELLS; home++)
            for (int metric = 0; metric < 2; metric++)
                free(lookup->tables[cells][home][metric].moves);
}

static void move_blank(Position *position, int to) {
    uint8_t blank_name = position->tiles[position->blank];
    position->tiles[position->blank] = position->tiles[to];
    position->tiles[to] = blank_name;
    position->blank = (uint8_t)to;
}

/* Queues the unseen positions that one move in this direction reaches, and returns the queue's new end. */
static Position *visit_line(const Attempt *attempt, uint32_t *moves, Position position, int direction,
                            Position *end) {
    const Puzzle *puzzle = &attempt->puzzle;
    uint32_t next = order_number(position.tiles, puzzle_cells(puzzle));
    int longest = attempt->metric == TILESOLVE_MULTI ? MOST_CELLS : 1;
    for (int count = 1; count <= longest; count++) {
        int cell = neighbour_cell(puzzle->rows, puzzle->cols, position.blank, direction);
        if (cell < 0)
            break;
        move_blank(&position, cell);
        uint32_t *move = &moves[order_number(position.tiles, puzzle_cells(puzzle))];
        if (*move == UNSEEN) {
            *move = next << NEXT_SHIFT | (uint32_t)(count << COUNT_SHIFT | opposite(direction));
            *end++ = position;
        }
    }
    return end;
}

static void search_from_goal(const Attempt *attempt, uint32_t *moves, Position *queue) {
    *queue = (Position){{0, 1, 2, 3, 4, 5, 6, 7, 8}, (uint8_t)attempt->puzzle.blank_home};
    moves[0] = AT_GOAL;
    for (Position *end = queue + 1; queue < end; queue++)
        for (int direction = 0; direction < DIRECTIONS; direction++)
            end = visit_line(attempt, moves, *queue, direction, end);
}

static void build_if_it_pays(Attempt *attempt, MoveTable *table) {
    size_t orders = order_count(puzzle_cells(&attempt->puzzle)), positions = MAX(orders / 2, 1);
    size_t bytes = orders * sizeof *table->moves;
    if (++table->searches <= FEWEST_SEARCHES + positions / POSITIONS_A_SEARCH ||
        effort_seconds_left(&attempt->effort) < (double)positions * SECONDS_A_POSITION ||
        solver_memory_left(attempt->solver) < bytes + positions * sizeof(Position))
        return;
    double start = effort_now(&attempt->effort);
    Position *queue = malloc(positions * sizeof *queue);
    table->moves = queue ? calloc(bytes, 1) : NULL;
    if (table->moves) {
        search_from_goal(attempt, table->moves, queue);
        attempt->solver->stores[LOOKUP_STORE].bytes += bytes;
    }
    free(queue);
    effort_add_build_seconds(&attempt->effort, effort_now(&attempt->effort) - start);
}

static size_t walk_to_goal(const Puzzle *puzzle, const uint32_t *moves, uint8_t *solution) {
    int cells = puzzle_cells(puzzle);
    uint8_t tiles[MOST_CELLS];
    for (int cell = 0; cell < cells; cell++)
        tiles[cell] = (uint8_t)puzzle->tiles[cell];
    size_t length = 0;
    for (uint32_t move = moves[order_number(tiles, cells)]; move != AT_GOAL; move = moves[move >> NEXT_SHIFT])
        for (int count = (uint8_t)move >> COUNT_SHIFT; count; count--)
            solution[length++] = (uint8_t)(move % DIRECTIONS);
    return length;
}

bool look_up_solution(Attempt *attempt) {
    const Puzzle *puzzle = &attempt->puzzle;
    if (puzzle_cells(puzzle) > MOST_CELLS || attempt->effort.settings->width)
        return false;
    Lookup *lookup = solver_store(attempt->solver, LOOKUP_STORE, sizeof *lookup, release);
    if (!lookup)
        return false;
    MoveTable *table = &lookup->tables[puzzle_cells(puzzle)][puzzle->blank_home][attempt->metric];
    if (!table->moves)
        build_if_it_pays(attempt, table);
    if (!table->moves)
        return false;
    uint8_t solution[LONGEST_SOLUTION];
    size_t length = walk_to_goal(puzzle, table->moves, solution);
    attempt->lower_bound = moves_cost(solution, length, attempt->metric);
    attempt_offer(attempt, solution, length);
    return attempt_is_proved(attempt);
}
