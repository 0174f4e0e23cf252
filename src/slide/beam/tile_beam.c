/* Carries one tile home on a board too large for a network, by a beam that makes the other tiles drift toward
 * their homes on the way. A node holds only its last HORIZON moves, and older ones are played on the one real
 * board, so its cost does not grow with the board. */
#include <math.h>
#include <string.h>

#include "base/arena.h"
#include "base/random.h"
#include "slide/beam/cutoff.h"
#include "slide/beam/lines.h"
#include "slide/beam/pass.h"
#include "slide/beam/width_control.h"

enum { HORIZON = 32, WIDEST = 1 << 15, NO_CELL = UINT16_MAX, LEVELS_PER_READING = 16 };

/* A tile that is x cells from home along an axis costs LINEAR_COST x + SQUARE_COST x^2 / columns, and each
 * move still needed to carry the one tile costs the urgency. Less urgency buys more drift with a longer way,
 * which pays the better the wider the beam is. It grows once a carry has taken longer than it plainly would,
 * so that every carry ends. */
enum { LINEAR_COST = 64, SQUARE_COST = 256, LEAST_URGENCY = 50, NARROW_URGENCY = 420, URGENCY_STEP = 16 };

/* About how many moves peeling makes for each unit of Manhattan distance. */
#define MOVES_PER_DISTANCE 2.2

#define FIRST_GUESS_NODE_SECONDS 8e-8

/* What plain carrying costs, to be kept in hand for each unit of Manhattan distance. */
#define PLAIN_SECONDS_PER_DISTANCE 2e-8

typedef struct {
    /* By depth modulo HORIZON: the cell that the blank left, unless it has come back, and the tile put there
     * plus one. */
    uint16_t cells[HORIZON], tiles[HORIZON];
    uint64_t moves; /* two bits each, the latest lowest */
    uint64_t key;
    int32_t cost;
    uint16_t blank, place; /* `place` is the carried tile's cell */
} Trail;

typedef struct {
    int32_t cost;
    uint16_t tile;
} Step;

typedef struct {
    int8_t row, col;
} Point;

typedef struct {
    Pass *pass;
    WidthControl control;
    size_t capacity, width, count, depth;
    int distance_left; /* Manhattan, on the real board */
    int distance_kept; /* about how much of it is the network's */
    const WorkingBoard *board;
    int tile, target, urgency, score_origin;
    Trail *trails, *next_trails;
    Step *steps; /* [trail][direction], like the scores */
    int16_t *scores;
    uint64_t *bitmap;
    Point *points; /* by cell */
    SeenKeys seen;
    size_t next_survey;                         /* a length of the path */
    int slopes[DIRECTIONS][TILESOLVE_MAX_SIDE]; /* by the line that the blank enters */
    uint64_t salt;
    int offset_costs[2 * TILESOLVE_MAX_SIDE]; /* by a tile's offset from home on one axis, plus the largest
                                                 side */
} Drift;

static inline int tile_at(const Drift *drift, const Trail *trail, uint16_t cell) {
    uint16_t found = 0;
    for (int i = 0; i < HORIZON; i++)
        found |= trail->tiles[i] & -(trail->cells[i] == cell);
    int unmoved = drift->board->puzzle->tiles[cell];
    return found ? found - 1 : unmoved;
}

/* From the blank to the cell beside the tile that is `ahead` along one axis, going round the tile. */
static inline int moves_to_get_ahead(int along, int across, int ahead) {
    return ahead ? abs(along - ahead) + abs(across) + 2 * ((across == 0) & (along * ahead < 0)) : INT16_MAX;
}

/* Nearly exact: a step costs three moves on a diagonal and five on a straight line. */
static inline int moves_to_carry(Point blank, Point tile, Point target) {
    int down = target.row - tile.row, right = target.col - tile.col;
    int rows_off = blank.row - tile.row, cols_off = blank.col - tile.col;
    int vertical = moves_to_get_ahead(rows_off, cols_off, sign_of(down));
    int horizontal = moves_to_get_ahead(cols_off, rows_off, sign_of(right));
    int carrying = 3 * (abs(down) + abs(right)) + abs(abs(down) - abs(right));
    return down | right ? carrying + MIN(vertical, horizontal) : 0;
}

static inline int score_step(const Drift *drift, const Trail *trail, int direction, Step *step) {
    int next = trail->blank + cell_step(direction, drift->board->puzzle->cols);
    int tile = tile_at(drift, trail, (uint16_t)next);
    Point home = drift->points[tile], from = drift->points[next];
    int offset = is_horizontal(direction) ? home.col - from.col : home.row - from.row;
    const int *costs = drift->offset_costs + TILESOLVE_MAX_SIDE + offset;
    int cost = trail->cost + costs[direction & 1 ? 1 : -1] - costs[0] -
               drift->slopes[direction][is_horizontal(direction) ? from.col : from.row] +
               (direction != (int)(trail->moves & 3)) * drift->pass->turn_cost;
    *step = (Step){cost, (uint16_t)tile};
    Point place = drift->points[tile == drift->tile ? trail->blank : trail->place];
    int score = cost + drift->urgency * moves_to_carry(from, place, drift->points[drift->target]) -
                drift->score_origin;
    return CLAMP(score, GOAL_SCORE, NO_SCORE - 1);
}

/* Returns the index of the best step. A trail whose oldest move differs from `oldest` is dropped. */
static size_t score_steps(Drift *drift, uint64_t oldest) {
    size_t slots = ROUND_UP(drift->count * DIRECTIONS, SCORE_GROUP);
    int64_t best = INT64_MAX;
    for (size_t i = 0; i < drift->count; i++) {
        const Trail *trail = &drift->trails[i];
        unsigned exits = trail->moves >> (2 * HORIZON - 2) == oldest ? drift->board->exits[trail->blank] : 0;
        if (drift->depth)
            exits &= ~(1U << opposite((int)(trail->moves & 3)));
        for (int direction = 0; direction < DIRECTIONS; direction++)
            drift->scores[i * DIRECTIONS + direction] = NO_SCORE;
        for (; exits; exits &= exits - 1) {
            size_t slot = i * DIRECTIONS + __builtin_ctz(exits);
            int score = score_step(drift, trail, __builtin_ctz(exits), &drift->steps[slot]);
            drift->scores[slot] = (int16_t)score;
            best = MIN(best, score * (int64_t)(DIRECTIONS * WIDEST) + (int64_t)slot);
        }
    }
    for (size_t slot = drift->count * DIRECTIONS; slot < slots; slot++)
        drift->scores[slot] = NO_SCORE;
    return best == INT64_MAX ? 0 : (size_t)((uint64_t)best % (DIRECTIONS * WIDEST));
}

static inline uint64_t placement_key(int tile, int cell) {
    return mix_bits((uint64_t)tile << 16 | cell);
}

/* Returns whether the new trail is worth keeping. */
static inline bool take_step(const Drift *drift, size_t slot, Trail *restrict trail) {
    const Trail *restrict parent = &drift->trails[slot / DIRECTIONS];
    int direction = (int)(slot % DIRECTIONS), tile = drift->steps[slot].tile;
    uint16_t next = (uint16_t)(parent->blank + cell_step(direction, drift->board->puzzle->cols));
    for (int i = 0; i < HORIZON; i++) {
        trail->cells[i] = parent->cells[i] == next ? NO_CELL : parent->cells[i];
        trail->tiles[i] = parent->tiles[i];
    }
    trail->cells[drift->depth % HORIZON] = parent->blank;
    trail->tiles[drift->depth % HORIZON] = (uint16_t)(tile + 1);
    trail->moves = parent->moves << 2 | direction;
    trail->cost = drift->steps[slot].cost;
    trail->key = parent->key ^ placement_key(tile, next) ^ placement_key(tile, parent->blank);
    trail->blank = next;
    trail->place = tile == drift->tile ? parent->blank : parent->place;
    return first_sight(drift->seen, trail->key);
}

/* The best step always becomes trail 0. */
static void keep_best_steps(Drift *drift, size_t best) {
    const BeamKernel *kernel = drift->pass->store->kernel;
    size_t slots = ROUND_UP(drift->count * DIRECTIONS, SCORE_GROUP), count = 1;
    int lowest = drift->scores[best];
    kernel->mark_below(drift->scores, slots, score_limit(kernel, drift->scores, slots, lowest, drift->width),
                       drift->bitmap);
    drift->bitmap[best / SCORE_GROUP] &= ~((uint64_t)1 << best % SCORE_GROUP);
    take_step(drift, best, drift->next_trails);
    size_t most = MIN(drift->capacity, drift->width + drift->width / 4);
    for (size_t word = 0; word < slots / SCORE_GROUP; word++)
        for (uint64_t bits = drift->bitmap[word]; bits && count < most; bits &= bits - 1)
            count += take_step(drift, word * SCORE_GROUP + __builtin_ctzll(bits), &drift->next_trails[count]);
    Trail *parents = drift->trails;
    drift->trails = drift->next_trails;
    drift->next_trails = parents;
    drift->count = count;
    drift->score_origin += lowest;
    drift->depth++;
}

static void play_move(Drift *drift, int age) {
    const Puzzle *puzzle = drift->board->puzzle;
    int direction = (int)(drift->trails->moves >> 2 * age & 3), to = puzzle->blank;
    working_move(drift->board, direction);
    Point home = drift->points[puzzle->tiles[to]], now = drift->points[to],
          before = drift->points[puzzle->blank];
    drift->distance_left += abs(home.row - now.row) + abs(home.col - now.col) - abs(home.row - before.row) -
                            abs(home.col - before.col);
}

static void choose_width(Drift *drift, size_t nodes) {
    width_control_record(&drift->control, nodes);
    drift->pass->attempt->nodes += nodes;
    WidthControl control = drift->control;
    control.deadline -= drift->distance_left * PLAIN_SECONDS_PER_DISTANCE;
    double levels =
        MOVES_PER_DISTANCE * MAX(drift->distance_left - drift->distance_kept, drift->distance_left / 8);
    size_t width = effort_spent(&drift->pass->attempt->effort) ? 0 : even_width(&control, levels);
    drift->width = MIN(width, drift->capacity);
}

/* Tiles near an edge mostly want to go inward, so on average the blank gains by going outward, and would stay
 * there. That slope cancels on any round trip, so it is measured and taken out of the costs. */
static void survey_slopes(Drift *drift) {
    const Puzzle *puzzle = drift->board->puzzle;
    int sums[DIRECTIONS][TILESOLVE_MAX_SIDE] = {0}, counts[2][TILESOLVE_MAX_SIDE] = {0};
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        if (puzzle->tiles[cell] == cell)
            continue;
        Point home = drift->points[puzzle->tiles[cell]], at = drift->points[cell];
        for (int axis = 0; axis < 2; axis++) {
            int line = axis ? at.col : at.row;
            const int *costs = drift->offset_costs + TILESOLVE_MAX_SIDE + (axis ? home.col : home.row) - line;
            sums[2 * axis][line] += costs[-1] - costs[0];
            sums[2 * axis + 1][line] += costs[1] - costs[0];
            counts[axis][line]++;
        }
    }
    for (int axis = 0; axis < 2; axis++)
        for (int line = 0; line + 1 < TILESOLVE_MAX_SIDE; line++) {
            int slope = (sums[2 * axis + 1][line + 1] - sums[2 * axis][line]) /
                        MAX(1, counts[axis][line] + counts[axis][line + 1]);
            drift->slopes[2 * axis + 1][line + 1] = slope;
            drift->slopes[2 * axis][line] = -slope;
        }
}

static void carry_with_drift(void *context, const WorkingBoard *board, int tile, int target) {
    Drift *drift = context;
    if (!drift->width)
        choose_width(drift, 0);
    Trail *root = drift->trails;
    *root = (Trail){.key = drift->salt += SALT_STEP,
                    .blank = (uint16_t)board->puzzle->blank,
                    .place = board->cell_of[tile]};
    memset(root->cells, 0xff, sizeof root->cells);
    drift->board = board;
    if (board->path->length >= drift->next_survey) {
        survey_slopes(drift);
        drift->next_survey = board->path->length + 2 * puzzle_cells(board->puzzle);
    }
    drift->tile = tile;
    drift->target = target;
    drift->count = 1;
    drift->depth = 0;
    drift->urgency = LEAST_URGENCY + (int)(NARROW_URGENCY / sqrt((double)drift->width + 1));
    int plain_moves =
        moves_to_carry(drift->points[root->blank], drift->points[root->place], drift->points[target]);
    drift->score_origin = drift->urgency * plain_moves;
    size_t nodes = 0, played = 0;
    while (drift->width && drift->trails->place != target && drift->depth < (size_t)plain_moves * 4 + 100) {
        size_t best = score_steps(drift, drift->trails->moves >> (2 * HORIZON - 2));
        if (drift->scores[best] == NO_SCORE)
            break;
        nodes += drift->count;
        if (drift->depth >= HORIZON) {
            play_move(drift, HORIZON - 1);
            played++;
        }
        keep_best_steps(drift, best);
        if (drift->depth % LEVELS_PER_READING == 0) {
            choose_width(drift, nodes);
            nodes = 0;
            if (drift->depth > (size_t)plain_moves)
                drift->urgency += URGENCY_STEP;
        }
    }
    for (int age = (int)(drift->depth - played) - 1; age >= 0; age--)
        play_move(drift, age);
    choose_width(drift, nodes);
}

static size_t lay_out(Drift *drift, void *memory) {
    Arena arena = {.memory = memory};
    size_t slots = ROUND_UP(drift->capacity * DIRECTIONS, SCORE_GROUP);
    drift->seen.mask = (uint32_t)seen_slots(drift->capacity) - 1;
    drift->seen.keys = arena_take(&arena, drift->seen.mask + 1, sizeof *drift->seen.keys);
    drift->points = arena_take(&arena, puzzle_cells(&drift->pass->position), sizeof *drift->points);
    drift->trails = arena_take(&arena, drift->capacity, sizeof *drift->trails);
    drift->next_trails = arena_take(&arena, drift->capacity, sizeof *drift->trails);
    drift->steps = arena_take(&arena, slots, sizeof *drift->steps);
    drift->scores = arena_take(&arena, slots, sizeof *drift->scores);
    drift->bitmap = arena_take(&arena, slots / SCORE_GROUP, sizeof *drift->bitmap);
    return (size_t)arena.bytes;
}

static bool prepare(Drift *drift) {
    Pass *pass = drift->pass;
    size_t limit = workspace_limit(pass->store, pass->attempt->solver);
    size_t wanted = 2 * even_width(&drift->control, drift->distance_left - drift->distance_kept);
    drift->capacity = CLAMP(wanted, 16, WIDEST);
    pass->store->fell_short |= lay_out(drift, NULL) > limit;
    while (drift->capacity > 1 && lay_out(drift, NULL) > limit)
        drift->capacity /= 2;
    void *memory = workspace_take(pass->store, lay_out(drift, NULL));
    if (!memory)
        return false;
    lay_out(drift, memory);
    memset(drift->seen.keys, 0, (drift->seen.mask + 1) * sizeof *drift->seen.keys);
    for (int cell = 0, cols = pass->position.cols; cell < puzzle_cells(&pass->position); cell++)
        drift->points[cell] = (Point){(int8_t)(cell / cols), (int8_t)(cell % cols)};
    for (int offset = -TILESOLVE_MAX_SIDE; offset < TILESOLVE_MAX_SIDE; offset++)
        drift->offset_costs[TILESOLVE_MAX_SIDE + offset] =
            LINEAR_COST * abs(offset) + SQUARE_COST * offset * offset / pass->position.cols;
    return true;
}

void peel_with_drift(Pass *pass, int side, double seconds) {
    Drift drift = {.pass = pass,
                   .control = width_control_begin(pass->fixed_width, seconds, FIRST_GUESS_NODE_SECONDS),
                   .distance_left = puzzle_manhattan(&pass->position)};
    drift.distance_kept = MIN(MIN(side, pass->position.rows) * side * side / 3, drift.distance_left / 2);
    Carrier carrier = {carry_with_drift, &drift};
    peel_lines(&pass->position, &pass->path, side, prepare(&drift) ? &carrier : NULL);
}
