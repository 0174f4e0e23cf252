#include "slide/beam/large/frame_beam.h"

#include "base/random.h"
#include "slide/beam/large/pair_sums.h"

/* The cost of leaving the frame. */
enum { BLOCKED = 1 << 29 };

/* Empty cells between rows, and a frame's size, in cells. */
enum { GAP = 2, FRAME_STEP = 32, MOST_FRAME_CELLS = LARGEST_FRAME * (LARGEST_FRAME + GAP) };

typedef struct {
    const Costs *costs;
    ptrdiff_t cell_steps[DIRECTIONS];
    /* What a step of the blank costs whichever tile it moves, by the cell that it leaves. */
    int32_t step_costs[DIRECTIONS][MOST_FRAME_CELLS];
} Frame;

void frame_beam_lay_out(FrameBeam *beam, int rows, int cols, size_t capacity, int depth, Arena *arena) {
    *beam = (FrameBeam){.rows = rows, .cols = cols, .stride = cols + GAP, .capacity = capacity};
    size_t apron = ROUND_UP((size_t)(REACH + 1) * beam->stride + NEAR_COLS, FRAME_STEP);
    beam->frame_cells = ROUND_UP((rows + REACH) * beam->stride + REACH, FRAME_STEP);
    beam->pool = arena_take(arena, 2 * apron + capacity * beam->frame_cells, sizeof *beam->pool);
    beam->pool = beam->pool ? beam->pool + apron : NULL;
    beam->free_frames = arena_take(arena, capacity + 1, sizeof *beam->free_frames);
    beam->nodes = arena_take(arena, capacity, sizeof *beam->nodes);
    beam->next_nodes = arena_take(arena, capacity, sizeof *beam->nodes);
    beam->scores = arena_take(arena, capacity * MOVES, sizeof *beam->scores);
    beam->picks = arena_take(arena, capacity * (depth + MOVES), sizeof *beam->picks);
    beam->copies = arena_take(arena, capacity, sizeof *beam->copies);
    beam->seen.mask = (uint32_t)seen_slots(capacity) - 1;
    beam->seen.keys = arena_take(arena, beam->seen.mask + 1, sizeof *beam->seen.keys);
}

static inline int nth_move(const FrameNode *node, int nth) {
    return opposite(node->last_move) ^ (nth + 1);
}

static void price_crossings(int32_t crossings[2][LARGEST_FRAME], int first, int lines, int board_lines,
                            int32_t edge, int32_t pull) {
    for (int line = 0; line < lines; line++) {
        int at = first + line, here = at == 0 || at == board_lines - 1;
        crossings[0][line] = line == 0 ? BLOCKED : edge * ((at - 1 == 0) - here) + pull;
        crossings[1][line] = line == lines - 1 ? BLOCKED : edge * ((at + 1 == board_lines - 1) - here) - pull;
    }
}

SPECIALISED void price_steps(Frame *frame, const FrameBeam *beam, const Landscape *landscape, int top,
                             int left) {
    const Potential *potential = landscape->potential;
    int32_t crossings[DIRECTIONS][LARGEST_FRAME] = {0}, values[LARGEST_FRAME + 2][LARGEST_FRAME + 2] = {0};
    price_crossings(crossings + UP, top, beam->rows, potential->rows, frame->costs->edge, 0);
    price_crossings(crossings + LEFT, left, beam->cols, potential->cols, frame->costs->edge, landscape->pull);
    for (int row = 0; row < beam->rows; row++) {
        const int32_t *even = potential_at(potential, top + row, left),
                      *odd = potential_at(potential, top + row, left + 1);
        for (int i = 0; 2 * i < beam->cols; i++) {
            values[row + 1][2 * i + 1] = even[i];
            values[row + 1][2 * i + 2] = odd[i];
        }
    }
    /* Whole vectors are quicker. What spills into the next row is written over. */
    for (int row = 0, first = 0; row < beam->rows; row++, first += beam->stride)
        for (int col = 0; col < LARGEST_FRAME; col++) {
            int32_t here = values[row + 1][col + 1];
            frame->step_costs[UP][first + col] = crossings[UP][row] + values[row][col + 1] - here;
            frame->step_costs[DOWN][first + col] = crossings[DOWN][row] + values[row + 2][col + 1] - here;
            frame->step_costs[LEFT][first + col] = crossings[LEFT][col] + values[row + 1][col] - here;
            frame->step_costs[RIGHT][first + col] = crossings[RIGHT][col] + values[row + 1][col + 2] - here;
        }
}

SPECIALISED void start_search(FrameBeam *beam, Frame *frame, const Landscape *landscape) {
    const Field *field = landscape->field;
    const Costs *costs = landscape->costs;
    int top = CLAMP(field->blank_row - beam->rows / 2, 0, field->rows - beam->rows);
    int left = CLAMP(field->blank_col - beam->cols / 2, 0, field->cols - beam->cols);
    for (int row = 0; row < beam->rows; row++)
        memcpy(beam->pool + row * beam->stride, offset_at(field, top + row, left),
               beam->cols * sizeof(Offset));
    frame->costs = costs;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        frame->cell_steps[direction] = cell_step(direction, beam->stride);
    price_steps(frame, beam, landscape, top, left);
    beam->nodes[0] =
        (FrameNode){.key = beam->salt += SALT_STEP,
                    .cell = (uint16_t)((field->blank_row - top) * beam->stride + field->blank_col - left),
                    .last_move = (uint8_t)beam->last_move};
    beam->count = 1;
    beam->pool_used = beam->frame_cells;
    beam->free_count = 0;
    beam->margin = CLAMP(beam->margin, costs->unit / 2, 16 * costs->unit);
}

/* Returns the lowest score. */
SPECIALISED int32_t score_moves(FrameBeam *beam, const Frame *frame, SumPairs sum_pairs) {
    const Costs *costs = frame->costs;
    const FrameNode *nodes = beam->nodes;
    const Offset *pool = beam->pool;
    int32_t lowest = INT32_MAX, *restrict scores = beam->scores, turn = costs->turn,
            scale = costs->pair_scale;
    for (size_t index = 0, count = beam->count, stride = beam->stride; index < count; index++) {
        const FrameNode *node = &nodes[index];
        const Offset *blank = pool + node->frame + node->cell;
        const PairRow *rows[MOVES];
        int32_t steps[MOVES], pairs[MOVES];
#pragma GCC unroll 3
        for (int nth = 0; nth < MOVES; nth++) {
            int direction = nth_move(node, nth);
            const uint8_t *tile = (const uint8_t *)(blank + frame->cell_steps[direction]);
            rows[nth] = &costs->pairs[direction][costs->pair_lines[tile[0]]][costs->pair_lines[tile[1]]];
            steps[nth] = node->score + costs->steps[direction & 1][tile[direction >> 1]] +
                         frame->step_costs[direction][node->cell] + (nth > 0) * turn;
        }
        sum_pairs(blank, (ptrdiff_t)stride, rows, pairs);
#pragma GCC unroll 3
        for (int nth = 0; nth < MOVES; nth++) {
            int32_t score = steps[nth] + (pairs[nth] * scale >> PAIR_SHIFT);
            scores[index * MOVES + nth] = score;
            lowest = MIN(lowest, score);
        }
    }
    return lowest;
}

/* The margin follows the width from level to level, which is cheaper than cutting each exactly, and keeps
 * more moves where more are close. */
SPECIALISED size_t pick_moves(FrameBeam *beam, int32_t lowest, size_t width, uint32_t *restrict picks) {
    size_t moves = beam->count * MOVES, most = MIN(beam->capacity, width + width / 2 + 1), count;
    const int32_t *scores = beam->scores;
    int32_t margin = beam->margin;
    for (;; margin = margin * 3 / 4) {
        count = 0;
        for (size_t move = 0; move < moves; move++) {
            picks[count] = (uint32_t)move;
            count += scores[move] <= lowest + margin;
        }
        if (count <= most || !margin)
            break;
    }
    if (count < 2 * beam->count && margin < BLOCKED / 16)
        margin += 1 + (int32_t)(margin * ((int64_t)width - (int64_t)count) / (int64_t)(6 * width));
    beam->margin = margin;
    return MIN(count, most);
}

/* Makes the picked moves that lead somewhere new into nodes, as yet on their parents' frames. */
SPECIALISED size_t make_nodes(FrameBeam *beam, const Frame *frame, uint32_t *picks, size_t picked) {
    FrameNode *restrict parents = beam->nodes, *restrict children = beam->next_nodes;
    const Offset *pool = beam->pool;
    const int32_t *scores = beam->scores;
    SeenKeys seen = beam->seen;
    size_t count = 0;
    int stride = beam->stride;
    for (size_t i = 0; i < picked; i++) {
        uint32_t move = picks[i];
        FrameNode *parent = &parents[move / MOVES];
        int direction = nth_move(parent, (int)(move % MOVES));
        ptrdiff_t step = frame->cell_steps[direction], cell = parent->cell + step;
        Offset tile = pool[parent->frame + cell];
        /* The key sums each tile's cell times a random number for its home. Two homes may share one. */
        uint64_t key =
            parent->key + mix_bits((uint64_t)(cell + tile.down * stride + tile.right)) * (uint64_t)step;
        children[count] =
            (FrameNode){key, scores[move], parent->frame, (uint16_t)cell, (uint8_t)direction, 0};
        picks[count] = move / MOVES * DIRECTIONS + direction;
        bool fresh = first_sight(seen, key);
        parent->children += fresh;
        count += fresh;
    }
    return count;
}

/* A parent's last child takes over its frame, so most nodes cost no copy. */
SPECIALISED void give_frames(FrameBeam *beam, const uint32_t *picks, size_t count) {
    uint32_t *restrict free_frames = beam->free_frames, *restrict copies = beam->copies;
    size_t free_count = beam->free_count, copied = 0;
    for (const FrameNode *parent = beam->nodes, *end = parent + beam->count; parent < end; parent++) {
        free_frames[free_count] = parent->frame;
        free_count += !parent->children;
    }
    for (size_t i = 0; i + 1 < count; i++) {
        copies[copied] = (uint32_t)i;
        copied += picks[i] / DIRECTIONS == picks[i + 1] / DIRECTIONS;
    }
    for (; free_count < copied; beam->pool_used += beam->frame_cells)
        free_frames[free_count++] = beam->pool_used;
    size_t bytes = ROUND_UP((size_t)beam->rows * beam->stride, FRAME_STEP) * sizeof(Offset);
    for (size_t i = 0; i < copied; i++) {
        FrameNode *node = &beam->next_nodes[copies[i]];
        memcpy(beam->pool + free_frames[--free_count], beam->pool + node->frame, bytes);
        node->frame = free_frames[free_count];
    }
    beam->free_count = free_count;
}

SPECIALISED void play_moves(FrameBeam *beam, const Frame *frame, size_t count) {
    static const Offset changes[] = {[UP] = {-1, 0}, [DOWN] = {1, 0}, [LEFT] = {0, -1}, [RIGHT] = {0, 1}};
    FrameNode *nodes = beam->next_nodes;
    Offset *pool = beam->pool;
    for (size_t i = 0; i < count; i++) {
        Offset *blank = pool + nodes[i].frame + nodes[i].cell, change = changes[nodes[i].last_move];
        blank[-frame->cell_steps[nodes[i].last_move]] =
            (Offset){(int8_t)(blank->down + change.down), (int8_t)(blank->right + change.right)};
        *blank = (Offset){0};
    }
    beam->next_nodes = beam->nodes;
    beam->nodes = nodes;
    beam->count = count;
}

static void trace_best(const FrameBeam *beam, uint32_t *const *levels, int length, int32_t lowest,
                       uint8_t *moves) {
    size_t best = 0;
    while (beam->scores[best] != lowest)
        best++;
    size_t node = best / MOVES;
    moves[length] = (uint8_t)nth_move(&beam->nodes[node], (int)(best % MOVES));
    for (int level = length - 1; level >= 0; level--) {
        moves[level] = levels[level][node] % DIRECTIONS;
        node = levels[level][node] / DIRECTIONS;
    }
}

SPECIALISED int search(FrameBeam *beam, const Landscape *landscape, size_t width, int depth, uint8_t *moves,
                       SumPairs sum_pairs) {
    Frame frame;
    uint32_t *picks = beam->picks, *levels[DEEPEST_FRAME_BEAM];
    start_search(beam, &frame, landscape);
    for (int length = 0;; length++) {
        int32_t lowest = score_moves(beam, &frame, sum_pairs);
        beam->expanded += beam->count;
        size_t count =
            length + 1 < depth ? make_nodes(beam, &frame, picks, pick_moves(beam, lowest, width, picks)) : 0;
        if (!count) {
            trace_best(beam, levels, length, lowest, moves);
            return length + 1;
        }
        give_frames(beam, picks, count);
        play_moves(beam, &frame, count);
        levels[length] = picks;
        picks += count;
    }
}

static WITH_BIT_INSTRUCTIONS int search_with_avx2(FrameBeam *beam, const Landscape *landscape, size_t width,
                                                  int depth, uint8_t *moves) {
    return search(beam, landscape, width, depth, moves, sum_pairs_with_avx2);
}

int frame_beam_search(FrameBeam *beam, const Landscape *landscape, size_t width, int depth, uint8_t *moves) {
    return beam->portable || !has_bit_instructions()
               ? search(beam, landscape, width, depth, moves, sum_pairs_portably)
               : search_with_avx2(beam, landscape, width, depth, moves);
}
