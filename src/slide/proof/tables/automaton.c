/* Plays every sequence that the automaton so far allows, by length and then in order, on a board with no
 * edges. Those found redundant are added to the automaton before the next length. */
#include "slide/proof/tables/automaton.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "base/random.h"

#define AFTER(direction) (((direction) + 1) << 4 | (ALL_DIRECTIONS ^ 1 << ((direction) ^ 1)))
#define ANY_MOVE                                                                                             \
    {                                                                                                        \
        { AFTER(UP), AFTER(DOWN), AFTER(LEFT), AFTER(RIGHT) }                                                \
    }

const AutomatonRow NO_UNDOING[1 + DIRECTIONS] = {ANY_MOVE, ANY_MOVE, ANY_MOVE, ANY_MOVE, ANY_MOVE};

enum { SIDE = 32, CENTRE = SIDE * SIDE / 2 + SIDE / 2, SEQUENCES_BETWEEN_POLLS = 256 };

/* A 1, then two bits a move. */
typedef uint32_t Sequence;

/* Where the blank is, and the rows and columns that it has been in. */
typedef struct {
    int blank;
    uint32_t rows, cols;
} Reach;

typedef struct {
    uint32_t hash;
    Sequence sequence;
} Kept;

typedef struct {
    AutomatonRecipe recipe;
    Build *build;
    tilesolve_code code;
    uint16_t tiles[SIDE * SIDE];
    Kept *kept; /* a hash table of the sequences that are not redundant, by their effect */
    uint64_t capacity, examined;
    uint32_t (*trie)[DIRECTIONS]; /* of the redundant sequences; 0 for no child */
    uint32_t trie_size, trie_capacity;
    AutomatonRow *rows;
} Learner;

#define REFUSED UINT32_MAX

static const Reach AT_CENTRE = {CENTRE, 1U << CENTRE / SIDE, 1U << CENTRE % SIDE};

uint64_t automaton_sequences(int depth) {
    return depth ? 3 * automaton_sequences(depth - 1) : 2;
}

static int length_of(Sequence sequence) {
    return (31 - __builtin_clz(sequence)) / 2;
}

static Reach reach_after(Reach reach, int direction) {
    int blank = reach.blank + cell_step(direction, SIDE);
    return (Reach){blank, reach.rows | 1U << blank / SIDE, reach.cols | 1U << blank % SIDE};
}

static void swap_cells(uint16_t *tiles, int first, int second) {
    uint16_t tile = tiles[first];
    tiles[first] = tiles[second];
    tiles[second] = tile;
}

/* A bit for each cell that the blank visits, by row. */
static void trace(Sequence sequence, uint32_t rows[SIDE]) {
    rows[CENTRE / SIDE] |= AT_CENTRE.cols;
    for (int i = length_of(sequence) - 1, blank = CENTRE; i >= 0; i--) {
        blank += cell_step(sequence >> 2 * i & 3, SIDE);
        rows[blank / SIDE] |= 1U << blank % SIDE;
    }
}

static bool visits_other_cells(Sequence earlier, Sequence present) {
    uint32_t needed[SIDE] = {0}, known[SIDE] = {0}, others = 0;
    trace(earlier, needed);
    trace(present, known);
    for (int row = 0; row < SIDE; row++)
        others |= needed[row] & ~known[row];
    return others;
}

/* Whether `earlier` makes the present board within the present reach: undoing it must put every tile home. */
static bool can_replace(const Learner *learner, Sequence earlier, Reach present) {
    Reach reach = AT_CENTRE;
    for (int i = length_of(earlier) - 1; i >= 0; i--)
        reach = reach_after(reach, earlier >> 2 * i & 3);
    if (reach.blank != present.blank || reach.rows & ~present.rows || reach.cols & ~present.cols)
        return false;
    uint16_t tiles[SIDE * SIDE];
    memcpy(tiles, learner->tiles, sizeof tiles);
    for (int blank = reach.blank; earlier > 1; earlier >>= 2) {
        int before = blank - cell_step(earlier & 3, SIDE);
        swap_cells(tiles, blank, before);
        blank = before;
    }
    int misplaced = 0;
    for (int cell = 0; cell < SIDE * SIDE; cell++)
        misplaced += tiles[cell] != cell;
    return !misplaced;
}

static bool refuse(Learner *learner, Sequence sequence) {
    if (learner->trie_size + MAX_AUTOMATON_DEPTH > learner->trie_capacity) {
        learner->trie_capacity = 2 * learner->trie_capacity + 64;
        void *trie = realloc(learner->trie, learner->trie_capacity * sizeof *learner->trie);
        if (!trie)
            return false;
        learner->trie = trie;
    }
    uint32_t node = 0;
    for (int i = length_of(sequence) - 1; i > 0; i--) {
        uint32_t *child = &learner->trie[node][sequence >> 2 * i & 3];
        if (!*child) {
            *child = learner->trie_size++;
            memset(learner->trie[*child], 0, sizeof *learner->trie);
        }
        node = *child;
    }
    learner->trie[node][sequence & 3] = REFUSED;
    return true;
}

static void examine(Learner *learner, Sequence sequence, Reach reach, uint64_t hash) {
    if (++learner->examined % SEQUENCES_BETWEEN_POLLS == 0 &&
        !build_goes_on(learner->build, (double)learner->examined / (double)learner->capacity))
        learner->code = TILESOLVE_STOPPED;
    uint64_t slot = (hash >> 32) * learner->capacity >> 32;
    for (; learner->kept[slot].sequence; slot = slot + 1 < learner->capacity ? slot + 1 : 0)
        if (learner->kept[slot].hash == (uint32_t)hash &&
            can_replace(learner, learner->kept[slot].sequence, reach) &&
            !(learner->recipe.walls && visits_other_cells(learner->kept[slot].sequence, sequence))) {
            if (!refuse(learner, sequence))
                learner->code = TILESOLVE_NO_MEMORY;
            return;
        }
    learner->kept[slot] = (Kept){(uint32_t)hash, sequence};
}

static void extend(Learner *learner, Sequence sequence, AutomatonState state, Reach reach, uint64_t hash,
                   int moves_left) {
    if (!moves_left) {
        examine(learner, sequence, reach, hash);
        return;
    }
    for (int direction = 0; direction < DIRECTIONS && !learner->code; direction++) {
        Reach next = reach_after(reach, direction);
        if (!(state >> direction & 1) || __builtin_popcount(next.rows) > learner->recipe.rows ||
            __builtin_popcount(next.cols) > learner->recipe.cols)
            continue;
        uint64_t tile = (uint64_t)learner->tiles[next.blank] << 16;
        swap_cells(learner->tiles, reach.blank, next.blank);
        extend(learner, sequence << 2 | direction, automaton_step(learner->rows, state, direction), next,
               hash ^ mix_bits(tile + next.blank) ^ mix_bits(tile + reach.blank), moves_left - 1);
        swap_cells(learner->tiles, reach.blank, next.blank);
    }
}

/* Aho and Corasick's construction. States are numbered breadth first, so that the busy ones share cache
 * lines. No redundant sequence contains another, so a move that the trie has is never refused by a suffix. */
static void link_states(const Learner *learner, AutomatonRow *rows, uint32_t (*queue)[2]) {
    for (uint32_t state = 0, count = 1; state < count; state++) {
        uint32_t node = queue[state][0], suffix = queue[state][1];
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            uint32_t child = learner->trie[node][direction],
                     shorter = state ? rows[suffix].next[direction] : 0;
            rows[state].next[direction] = !child ? shorter : child == REFUSED ? REFUSED : count;
            if (child && child != REFUSED) {
                queue[count][0] = child;
                queue[count++][1] = shorter;
            }
        }
    }
}

static bool compile(Learner *learner) {
    uint32_t count = learner->trie_size, (*queue)[2] = calloc(count, sizeof *queue);
    uint8_t *allowed = calloc(count, 1);
    free(learner->rows);
    AutomatonRow *rows = learner->rows = calloc(count, sizeof *rows);
    bool compiled = queue && allowed && rows;
    if (compiled) {
        link_states(learner, rows, queue);
        for (uint32_t i = 0; i < count * DIRECTIONS; i++)
            allowed[i / DIRECTIONS] |= (rows[i / DIRECTIONS].next[i % DIRECTIONS] != REFUSED)
                                       << i % DIRECTIONS;
        for (uint32_t i = 0; i < count * DIRECTIONS; i++) {
            AutomatonState *next = &rows[i / DIRECTIONS].next[i % DIRECTIONS];
            *next = *next == REFUSED ? 0 : *next << 4 | allowed[*next];
        }
    }
    free(queue);
    free(allowed);
    return compiled;
}

static tilesolve_code learn(Learner *learner) {
    for (int cell = 0; cell < SIDE * SIDE; cell++)
        learner->tiles[cell] = (uint16_t)cell;
    for (int length = 0; length <= learner->recipe.depth && !learner->code; length++) {
        extend(learner, 1, AUTOMATON_START, AT_CENTRE, 0, length);
        if (!learner->code && !compile(learner))
            return TILESOLVE_NO_MEMORY;
    }
    return learner->code;
}

tilesolve_code make_automaton(Table *table, const void *recipe, Build *build) {
    Learner learner = {.recipe = *(const AutomatonRecipe *)recipe, .build = build, .trie_size = 1};
    learner.capacity = automaton_sequences(learner.recipe.depth);
    learner.kept = build_allocate(build, learner.capacity * sizeof(Kept));
    learner.trie = calloc(1, sizeof *learner.trie);
    tilesolve_code code = learner.kept && learner.trie ? learn(&learner) : TILESOLVE_NO_MEMORY;
    build_free(build, learner.kept, learner.capacity * sizeof(Kept));
    if (!code && table_allocate(table, build, learner.trie_size * sizeof(AutomatonRow)))
        memcpy(table->data, learner.rows, table->bytes);
    else if (!code)
        code = TILESOLVE_NO_MEMORY;
    free(learner.trie);
    free(learner.rows);
    return code;
}
