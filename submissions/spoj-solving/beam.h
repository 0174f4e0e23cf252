/* Beam search from `board`, one depth at a time. A move is scored without making it, and only the moves that
 * are kept cost a copy of the board. */
#ifndef SPOJ_BEAM_H
#define SPOJ_BEAM_H

#include "value.h"

enum { MAX_WIDTH = 8192, MAX_DEPTH = 2000, SOLVED = -1000000, BUCKETS = 128, SEEN_BITS = 14 };

typedef struct {
    int rank;            /* the whole value and the crowding, less the start's; SOLVED at the goal */
    int value;           /* without the focus terms */
    unsigned short link; /* the parent's number times 4, plus the direction */
    Byte focus, focus_cell;
} Candidate;

static Board layers[2][MAX_WIDTH];
static Candidate kept[MAX_WIDTH + 1], candidates[4 * MAX_WIDTH], best_candidate;
static unsigned short links[MAX_DEPTH][MAX_WIDTH];
static unsigned seen[1 << SEEN_BITS];
static unsigned long long keys[TILES], random_state = 1;
static int depth, candidate_count;

/* Boards whose blanks share a cell fare alike, so each doubling of such a crowd costs this much rank. */
enum { CROWDING = 7 };
static int crowds[CELLS];

static unsigned long long random_word(void) {
    random_state = random_state * 6364136223846793005 + 1;
    return random_state ^ random_state >> 29;
}

static inline __attribute__((always_inline)) Candidate *offer(Board *position, int value, int link,
                                                              int direction, Candidate *next) {
    int from = position->blank, to = from + steps[direction], tile = position->tile[to];
    if (position->kind[to] == WALL)
        return next;
    int focus = position->focus, focus_cell = position->focus_cell;
    if (tile >= focus) {
        focus = tile;
        focus_cell = from;
        if (from == home[tile]) {
            focus = highest_astray(position, tile - 1);
            focus_cell = cell_of(position, focus);
        }
    }
    value += value_change(position, direction);
    int crowding = CROWDING * (31 - __builtin_clz(crowds[from] | 1));
    int rank = focus ? value + focus_value(focus, focus_cell, to) + crowding : SOLVED;
    *next = (Candidate){rank, value, link + direction, focus, focus_cell};
    return next + 1;
}

/* Written out, so that each direction is compiled with its own constants. */
static Candidate *offer_moves(Board *position, int value, int link, int last, Candidate *next) {
    if (last != 1)
        next = offer(position, value, link, 0, next);
    if (last != 0)
        next = offer(position, value, link, 1, next);
    if (last != 3)
        next = offer(position, value, link, 2, next);
    if (last != 2)
        next = offer(position, value, link, 3, next);
    return next;
}

static void end_layer(const Candidate *end) {
    int best = 0, lowest = -SOLVED;
    candidate_count = end - candidates;
    for (int i = 0; i < candidate_count; i++) {
        best = candidates[i].rank < lowest ? i : best;
        lowest = candidates[i].rank < lowest ? candidates[i].rank : lowest;
    }
    best_candidate = candidates[best];
}

/* `board.focus` must be up to date, and not 0. Fresh keys make the last search's hashes harmless. */
static void start_beam(void) {
    for (int tile = 0; tile < TILES; tile++)
        keys[tile] = random_word();
    board.hash = keys[0];
    board.focus_cell = cell_of(&board, board.focus);
    layers[0][0] = board;
    depth = 0;
    end_layer(offer_moves(layers[0], 0, 0, 4, candidates));
}

static inline int bucket_of(const Candidate *candidate) {
    int bucket = (candidate->rank - best_candidate.rank) >> 1;
    return bucket < BUCKETS ? bucket : BUCKETS;
}

/* Copies the lowest-ranked candidates to `kept`, and returns how many. */
static int keep_best(int width) {
    int sizes[BUCKETS + 1] = {0}, cut = 0, count = 0;
    for (int i = 0; i < candidate_count; i++)
        sizes[bucket_of(candidates + i)]++;
    while (cut < BUCKETS && sizes[cut] < width)
        width -= sizes[cut++];
    for (int i = 0; i < candidate_count; i++) {
        int bucket = bucket_of(candidates + i);
        width -= bucket == cut;
        kept[count] = candidates[i];
        count += bucket < cut + (width >= 0);
    }
    return count;
}

/* Leaves no candidates if every kept board has been seen before. Boards are scored in a second loop, by when
 * the bytes just written can be read in pairs without a stall. */
static void deepen_beam(int width) {
    Board *parents = layers[depth++ & 1], *children = layers[depth & 1];
    int count = 0;
    memset(crowds, 0, sizeof crowds);
    for (int i = 0, end = keep_best(width); i < end; i++) {
        Candidate chosen = kept[count] = kept[i];
        Board *parent = parents + chosen.link / 4, *child = children + count;
        int step = steps[chosen.link & 3];
        unsigned long long hash = parent->hash + keys[parent->tile[parent->blank + step]] * step;
        unsigned *slot = seen + (hash >> (64 - SEEN_BITS));
        /* gcc makes a slow string instruction of an assignment this large. */
        memmove(child, parent, sizeof *child);
        slide(child, chosen.link & 3);
        child->hash = hash;
        child->focus = chosen.focus;
        child->focus_cell = chosen.focus_cell;
        crowds[child->blank]++;
        links[depth][count] = chosen.link;
        count += *slot != (unsigned)hash;
        *slot = hash;
    }
    Candidate *next = candidates;
    for (int i = 0; i < count; i++)
        next = offer_moves(children + i, kept[i].value, i * 4, kept[i].link & 3, next);
    end_layer(next);
}

/* Plays the moves to a candidate that was offered at `link_depth`. */
static void play_path(int link_depth, int link) {
    if (link_depth)
        play_path(link_depth - 1, links[link_depth][link / 4]);
    play(link & 3);
}

#endif
