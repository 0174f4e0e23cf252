/* The heuristic of the covers chosen for one board. Its searches are long, so it reads through a memo. A
 * batch goes through short loops, as in pattern_heuristic.c: the first cover rules out most of the moves that
 * any would, and the others are then read together. */
#include "slide/proof/search/batch_moves.h"
#include "slide/proof/search/pattern_memo.h"

enum { SLOTS = CHOSEN_COVERS * COVER_PARTS, MAX_READS = MAX_MOVES * CHOSEN_COVERS };

typedef struct {
    NodeHead head;
    KeyedState patterns[SLOTS];
    uint8_t halves[ROUND_UP(CHOSEN_COVERS,
                            8)]; /* moves so far plus the cover's bound, halved: its parity is fixed */
} Node;

typedef struct {
    BlankMoves moves;
    uint8_t slots[MAX_PATTERN_CELLS][CHOSEN_COVERS]; /* by tile */
    KeyedState changes[MAX_PATTERN_CELLS][DIRECTIONS]
                      [CHOSEN_COVERS]; /* by tile; each takes a move off the distance */
    Placement placements[SLOTS];
} Lookups;

/* Some covers of some moves, by move and then cover. */
typedef struct {
    KeyedState states[MAX_READS];
    uint8_t blanks[MAX_READS], bits[MAX_READS];
} Reads;

typedef struct {
    MemoEntry memo[1 << MEMO_BITS];
    Move moves[MAX_MOVES + 1];
    uint32_t list[MAX_READS + 1];
    Reads first, others;
    PatternRead misses[MAX_READS];
    uint16_t orders[MAX_READS];
} Scratch;

static inline const Node *parent_of(Move move) {
    return (const Node *)move.parent;
}

SPECIALISED void move_tiles(const Lookups *lookups, Scratch *scratch, size_t count, int first, int covers,
                            Reads *reads) {
    for (size_t i = 0; i < count; i++) {
        Move move = scratch->moves[i];
        for (int cover = 0; cover < covers; cover++) {
            KeyedState state = parent_of(move)->patterns[lookups->slots[move.tile][first + cover]] +
                               lookups->changes[move.tile][move.direction][first + cover];
            reads->states[i * covers + cover] = state;
            reads->blanks[i * covers + cover] = move.from;
            __builtin_prefetch(&scratch->memo[memo_slot(state, move.from)]);
        }
    }
}

/* Returns the number of misses, which it lists. */
SPECIALISED size_t recall_bits(Scratch *scratch, size_t count, Reads *reads) {
    size_t missed = 0;
    for (size_t i = 0; i < count; i++) {
        MemoEntry difference = scratch->memo[memo_slot(reads->states[i], reads->blanks[i])] ^
                               memo_entry(reads->states[i], reads->blanks[i]);
        reads->bits[i] = (uint8_t)difference;
        scratch->list[missed] = (uint32_t)i;
        missed += difference > 1;
    }
    return missed;
}

SPECIALISED void read_missed_bits(const Lookups *lookups, Scratch *scratch, size_t missed, Reads *reads) {
    for (size_t i = 0; i < missed; i++)
        begin_keyed_read(&scratch->misses[i], lookups->placements, reads->states[scratch->list[i]],
                         reads->blanks[scratch->list[i]], &scratch->orders[i]);
    for (size_t i = 0; i < missed; i++)
        locate_entry(&scratch->misses[i], &(PatternState){0});
    for (size_t i = 0; i < missed; i++) {
        size_t read = scratch->list[i];
        unsigned bit = *scratch->misses[i].word >> scratch->misses[i].bit % 64 & 1;
        scratch->memo[memo_slot(reads->states[read], reads->blanks[read])] =
            memo_entry(reads->states[read], reads->blanks[read]) | bit;
        reads->bits[read] = (uint8_t)bit;
    }
}

SPECIALISED void read_covers(const Lookups *lookups, Scratch *scratch, size_t count, int first, int covers,
                             Reads *reads) {
    move_tiles(lookups, scratch, count, first, covers, reads);
    read_missed_bits(lookups, scratch, recall_bits(scratch, count * covers, reads), reads);
}

/* The state's distance is the one that it would have after a move toward the goal. */
SPECIALISED unsigned leads_off(const Reads *reads, size_t read) {
    return (reads->bits[read] ^ reads->states[read] >> 1) & 1;
}

SPECIALISED size_t keep_within_first(Scratch *scratch, size_t count) {
    Reads *first = &scratch->first;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        Move move = scratch->moves[kept] = scratch->moves[i];
        unsigned away = leads_off(first, i);
        first->states[kept] = first->states[i];
        first->bits[kept] = first->bits[i];
        kept += parent_of(move)->halves[0] + away <= move.half_bound;
    }
    return kept;
}

/* Nearly every move that is left is within the bound, so each is written before that is known. */
SPECIALISED size_t write_children(const Heuristic *heuristic, const Scratch *scratch, size_t count,
                                  char *children) {
    const Heuristic own = *heuristic; /* a copy that the stores below cannot alias */
    const Lookups *lookups = own.lookups;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        Move move = scratch->moves[i];
        Node *child = (Node *)(children + kept * own.node_bytes);
        copy_node(child, move.parent, own.node_bytes);
        move_head(&own, &child->head, move);
        unsigned greatest = 0;
        for (int cover = 0; cover < CHOSEN_COVERS; cover++) {
            const Reads *reads = cover ? &scratch->others : &scratch->first;
            size_t read = cover ? i * (CHOSEN_COVERS - 1) + cover - 1 : i;
            unsigned away = leads_off(reads, read), half = parent_of(move)->halves[cover] + away;
            child->patterns[lookups->slots[move.tile][cover]] = reads->states[read] + 2ULL * away;
            child->halves[cover] = (uint8_t)half;
            greatest = MAX(greatest, half);
        }
        kept += greatest <= move.half_bound;
    }
    return kept;
}

SPECIALISED size_t expand_batch(const Heuristic *heuristic, const char *parents, size_t count,
                                char *children) {
    Scratch *scratch = heuristic->scratch;
    const Lookups *lookups = heuristic->lookups;
    size_t moves = list_moves(heuristic, &lookups->moves, parents, count, scratch->list, scratch->moves);
    read_covers(lookups, scratch, moves, 0, 1, &scratch->first);
    moves = keep_within_first(scratch, moves);
    read_covers(lookups, scratch, moves, 1, CHOSEN_COVERS - 1, &scratch->others);
    return write_children(heuristic, scratch, moves, children);
}

static size_t expand_portably(const Heuristic *heuristic, const char *parents, size_t count, char *children) {
    return expand_batch(heuristic, parents, count, children);
}

WITH_BIT_INSTRUCTIONS static size_t expand_quickly(const Heuristic *heuristic, const char *parents,
                                                   size_t count, char *children) {
    return expand_batch(heuristic, parents, count, children);
}

/* Returns the pattern's state at the start. A reflection turns every step in one direction alike. */
static KeyedState add_pattern(Lookups *lookups, int slot, const Puzzle *puzzle) {
    const Placement *placement = &lookups->placements[slot];
    const uint8_t *map = placement->cell_map;
    KeyedState state =
        key_term(MAX_PART_TILES, slot) + BORROW_GUARD + placement_state(placement, puzzle).distance;
    for (int field = __builtin_popcount(placement->homes); field < MAX_PART_TILES; field++)
        state += key_term(field, NO_TILE);
    for (int cell = 0, inner = puzzle->cols + 1; cell < puzzle_cells(puzzle); cell++) {
        int tile = puzzle->tiles[cell], field = 0;
        if (!(placement->homes >> tile & 1))
            continue;
        for (CellSet rest = placement->homes; rest; rest &= rest - 1)
            field += map[__builtin_ctz(rest)] < map[tile];
        state += key_term(field, map[cell]);
        lookups->slots[tile][slot / COVER_PARTS] = (uint8_t)slot;
        for (int direction = 0; direction < DIRECTIONS; direction++)
            lookups->changes[tile][direction][slot / COVER_PARTS] =
                key_term(field, map[inner] - map[inner + lookups->moves.steps[direction]]) - 1;
    }
    return state;
}

bool open_cover_heuristic(Heuristic *heuristic, const TableSet *table_set) {
    uint16_t tiles[MAX_PATTERN_CELLS];
    Puzzle puzzle = puzzle_from_end(heuristic->puzzle, heuristic->covers->inverse, tiles);
    Lookups *lookups = heuristic->lookups = calloc(1, sizeof *lookups);
    Node *root = heuristic->root = malloc(sizeof *root);
    if (!lookups || !root)
        return false;
    lookups->moves = blank_moves(&puzzle);
    *root = (Node){.head = head_of_root(&puzzle)};
    for (int cover = 0, slot = 0; cover < CHOSEN_COVERS; cover++) {
        uint32_t sum = 0;
        for (int part = 0; part < COVER_PARTS; part++, slot++) {
            lookups->placements[slot] = placement_of(table_set, heuristic->covers->parts[cover][part]);
            root->patterns[slot] = add_pattern(lookups, slot, &puzzle);
            sum += (uint8_t)root->patterns[slot];
        }
        root->halves[cover] = (uint8_t)(sum / 2);
        heuristic->root_bound = MAX(heuristic->root_bound, sum);
    }
    root->head.is_goal = heuristic->root_bound == 0;
    heuristic->expand = has_bit_instructions() ? expand_quickly : expand_portably;
    heuristic->state_bytes = sizeof *root;
    heuristic->scratch_bytes = sizeof(Scratch);
    heuristic->batch = BATCH;
    heuristic->fanout = DIRECTIONS + 1;
    return true;
}
