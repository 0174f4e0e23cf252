#include "slide/graph/tree_beam.h"

#include <string.h>

#include "base/arena.h"
#include "base/random.h"
#include "os/pages.h"
#include "slide/graph/selection.h"

enum {
    LONGEST_PATH = 60000,
    STEPS_A_NODE = 24, /* room for the tree's branches, which seldom need ten */
    SEEN_A_NODE = 16,  /* boards remembered, so that a beam cannot circle in a false valley */
    LEAST_SEEN = 1 << 12,
    STEPS_AT_ONCE = 8, /* a copy may run this far past its end */
    PREFETCH_AHEAD = 8
};

typedef struct {
    uint64_t key;
    Rating rating;
    uint32_t parent;
    uint16_t cell;
} Node;

/* A node's path is that of the one before it as far as `shared`, and then the next cells of `steps`. */
typedef struct {
    uint16_t *shared, *steps;
} Tree;

struct TreeBeam {
    BeamProgress progress;
    BeamTask task;
    size_t capacity, bytes;
    uint64_t *keys, salt; /* a board's key sums, over its tiles, the key of the kind times that of the cell */
    uint32_t *seen, seen_mask;
    Node *nodes, *children;
    int32_t *scores; /* of the children */
    uint32_t *chosen;
    size_t count;
    Tree trees[2]; /* by the parity of the depth */
    /* The blank's cell at each depth: on the real board, along the tree being read, and to the best node. */
    uint16_t *played, *read, *best_path;
    size_t played_depth, best_depth;
    size_t trunk, best_trunk; /* the depth to which all paths agree: now, and when the best was found */
};

typedef struct {
    size_t count;
    const Node *arrival;
} Children;

static uint64_t lay_out(TreeBeam *beam, int cells, void *memory) {
    Arena arena = {.memory = memory};
    arena_take(&arena, 1, sizeof *beam);
    for (beam->seen_mask = LEAST_SEEN - 1; beam->seen_mask < SEEN_A_NODE * beam->capacity;)
        beam->seen_mask = 2 * beam->seen_mask + 1;
    beam->seen = arena_take(&arena, beam->seen_mask + 1, sizeof *beam->seen);
    beam->keys = arena_take(&arena, 2 * cells + 4, sizeof *beam->keys);
    beam->nodes = arena_take(&arena, beam->capacity, sizeof(Node));
    beam->children = arena_take(&arena, 3 * beam->capacity + 2, sizeof(Node));
    beam->scores = arena_take(&arena, 3 * beam->capacity + 2, sizeof *beam->scores);
    beam->chosen = arena_take(&arena, 3 * beam->capacity + 2 + PREFETCH_AHEAD, sizeof *beam->chosen);
    size_t path = LONGEST_PATH + 2 * STEPS_AT_ONCE;
    for (Tree *tree = beam->trees; tree < beam->trees + 2; tree++) {
        tree->shared = arena_take(&arena, beam->capacity, sizeof(uint16_t));
        tree->steps = arena_take(&arena, STEPS_A_NODE * beam->capacity + path, sizeof(uint16_t));
    }
    beam->played = arena_take(&arena, path, sizeof(uint16_t));
    beam->read = arena_take(&arena, path, sizeof(uint16_t));
    beam->best_path = arena_take(&arena, path, sizeof(uint16_t));
    return arena.bytes;
}

uint64_t tree_beam_bytes(size_t capacity, int cells) {
    return lay_out(&(TreeBeam){.capacity = capacity}, cells, NULL);
}

TreeBeam *tree_beam_new(size_t capacity, int cells) {
    size_t bytes = (size_t)tree_beam_bytes(capacity, cells);
    TreeBeam *beam = pages_allocate(bytes);
    if (!beam)
        return NULL;
    *beam = (TreeBeam){.capacity = capacity, .bytes = bytes};
    lay_out(beam, cells, beam);
    for (int i = 0; i < 2 * cells + 4; i++)
        beam->keys[i] = random_next(&beam->salt) | 1;
    return beam;
}

void tree_beam_free(TreeBeam *beam) {
    pages_free(beam, beam ? beam->bytes : 0);
}

const BeamProgress *tree_beam_begin(TreeBeam *beam, const BeamTask *task) {
    beam->task = *task;
    beam->progress = (BeamProgress){task->start.wrong ? BEAM_GOES_ON : BEAM_ARRIVED, .best = task->start};
    beam->nodes[0] = (Node){.key = random_next(&beam->salt), .rating = task->start};
    beam->count = 1;
    beam->trees[0].shared[0] = 0;
    beam->played[0] = beam->read[0] = beam->best_path[0] = (uint16_t)task->board->blank;
    beam->played_depth = beam->best_depth = beam->trunk = beam->best_trunk = 0;
    return &beam->progress;
}

static inline void walk_back(TreeBeam *beam, size_t depth) {
    for (size_t at = beam->played_depth; at > depth; at--)
        mover_slide(beam->task.board, beam->played[at - 1]);
    beam->played_depth = depth;
}

static inline void expand_node(TreeBeam *beam, size_t index, Children *made) {
    const BeamTask *task = &beam->task;
    Mover *board = task->board;
    size_t depth = beam->progress.depth;
    int blank = board->blank, last_step = depth ? blank - beam->played[depth - 1] : 0;
    int cols = board->problem->cols;
    unsigned way_back = (last_step == cols) << UP | (last_step == -cols) << DOWN | (last_step == 1) << LEFT |
                        (last_step == -1) << RIGHT;
    for (unsigned exits = board->exits[blank] & ~way_back; exits; exits &= exits - 1) {
        int step = cell_step(__builtin_ctz(exits), cols), cell = blank + step;
        Node *child = &beam->children[made->count];
        *child = beam->nodes[index];
        child->parent = (uint32_t)index;
        child->cell = (uint16_t)cell;
        child->key += beam->keys[2 * task->kinds[board->tile_on[cell]] + 1] *
                      (beam->keys[2 * (size_t)blank] - beam->keys[2 * (size_t)cell]);
        child->rating.cost += step == last_step ? 0 : task->turn_cost;
        task->rate(task->context, board, cell, &child->rating);
        int32_t score = child->rating.score;
        if (score == FORBIDDEN_MOVE || depth + (size_t)child->rating.steps >= task->most_moves)
            continue;
        if (!child->rating.wrong && (!made->arrival || score < made->arrival->rating.score))
            made->arrival = child;
        beam->scores[made->count++] = score;
    }
}

static Children expand_level(TreeBeam *beam) {
    size_t depth = beam->progress.depth;
    const Tree *tree = &beam->trees[depth % 2];
    const uint16_t *steps = tree->steps;
    Children made = {0};
    for (size_t i = 0; i < beam->count; i++) {
        walk_back(beam, tree->shared[i]);
        for (size_t at = tree->shared[i]; at < depth; at++)
            mover_slide(beam->task.board, beam->played[at + 1] = *steps++);
        beam->played_depth = depth;
        expand_node(beam, i, &made);
    }
    return made;
}

static uint32_t *seen_slot(const TreeBeam *beam, size_t chosen) {
    return &beam->seen[beam->children[beam->chosen[chosen]].key >> 33 & beam->seen_mask];
}

static size_t drop_seen(TreeBeam *beam, size_t chosen) {
    size_t kept = 0;
    for (size_t i = 0; i < chosen; i++) {
        __builtin_prefetch(seen_slot(beam, i + PREFETCH_AHEAD), 1);
        uint32_t *slot = seen_slot(beam, i), check = (uint32_t)(beam->children[beam->chosen[i]].key >> 1);
        beam->chosen[kept] = beam->chosen[i];
        kept += *slot != check;
        *slot = check;
    }
    return kept;
}

static inline void copy_steps(uint16_t *to, const uint16_t *from, size_t count) {
    size_t done = 0;
    do
        memcpy(to + done, from + done, STEPS_AT_ONCE * sizeof *to);
    while ((done += STEPS_AT_ONCE) < count);
}

static void note_best(TreeBeam *beam, const Node *node, size_t depth) {
    memcpy(beam->best_path + beam->best_trunk, beam->read + beam->best_trunk,
           (depth + 1 - beam->best_trunk) * sizeof *beam->read);
    beam->best_path[depth + 1] = node->cell;
    beam->best_depth = depth + 1;
    beam->best_trunk = beam->trunk;
    beam->progress.best = node->rating;
}

/* Makes the chosen children the nodes, and writes their tree from that of their parents. */
static void grow_tree(TreeBeam *beam, size_t chosen) {
    size_t depth = beam->progress.depth++, parents_read = 0, shared = beam->trunk, trunk = depth + 1;
    const Tree *old = &beam->trees[depth % 2], *tree = &beam->trees[!(depth % 2)];
    const uint16_t *old_steps = old->steps, *full = tree->steps + STEPS_A_NODE * beam->capacity;
    uint16_t *steps = tree->steps;
    for (beam->count = 0; beam->count < chosen && steps <= full; beam->count++) {
        const Node *child = &beam->children[beam->chosen[beam->count]];
        for (; parents_read <= child->parent; parents_read++) {
            size_t from = old->shared[parents_read];
            copy_steps(beam->read + from + 1, old_steps, depth - from);
            old_steps += depth - from;
            shared = parents_read ? MIN(shared, from) : shared;
        }
        copy_steps(steps, beam->read + shared + 1, depth - shared);
        steps += depth - shared;
        *steps++ = child->cell;
        tree->shared[beam->count] = (uint16_t)shared;
        trunk = beam->count ? MIN(trunk, shared) : trunk;
        shared = depth;
        beam->nodes[beam->count] = *child;
        if (child->rating.score < beam->progress.best.score)
            note_best(beam, child, depth);
    }
    beam->trunk = trunk;
}

void tree_beam_advance(TreeBeam *beam, size_t width) {
    BeamProgress *progress = &beam->progress;
    progress->width = beam->count;
    Children made = expand_level(beam);
    size_t chosen = 0;
    if (made.arrival) {
        beam->chosen[chosen++] = (uint32_t)(made.arrival - beam->children);
        tree_beam_forget_best(beam);
    } else if (made.count) {
        width = CLAMP(width, 1, beam->capacity);
        chosen = drop_seen(beam, choose_lowest(beam->scores, made.count, width, beam->chosen));
        if (!chosen)
            chosen = drop_seen(beam, choose_lowest(beam->scores, made.count, made.count, beam->chosen));
        chosen = MIN(chosen, width);
    }
    grow_tree(beam, chosen);
    if (made.arrival)
        progress->state = BEAM_ARRIVED;
    else if (!chosen || progress->depth == LONGEST_PATH ||
             progress->depth - beam->best_depth > beam->task.patience)
        progress->state = BEAM_GAVE_UP;
}

void tree_beam_forget_best(TreeBeam *beam) {
    beam->progress.best.score = INT32_MAX;
}

void tree_beam_end(TreeBeam *beam) {
    walk_back(beam, 0);
    for (size_t at = 1; at <= beam->best_depth; at++)
        mover_step_to(beam->task.board, beam->best_path[at]);
}
