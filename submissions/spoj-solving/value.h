/* The learned estimate of the moves left, in sixteenths of a move. It is a sum of:
 *
 * - a term for each tile: its Manhattan distance, and weights for its displacement, its rows and its columns;
 * - a weight for each 2x2 window of cells, by their kinds, which is the same under all eight symmetries;
 * - weights for the focus, its distance from home and its distance from the blank, which keep the beam from
 *   leaving stray tiles behind.
 *
 * A move changes two tile terms and six windows. */
#ifndef SPOJ_VALUE_H
#define SPOJ_VALUE_H

#include <stdlib.h>

#include "board.h"

enum { ONE_MOVE = 16, WINDOWS = 65536 };

/* Where each group of weights starts. Weight 0 is always 0. */
enum {
    DISPLACEMENT_WEIGHTS = 0, /* 55 unordered pairs */
    BLANK_WEIGHTS = 55,       /* likewise */
    LINE_WEIGHTS = 110,       /* home line by present line */
    REACH_WEIGHTS = 210,      /* blank to focus */
    ERRAND_WEIGHTS = 229,     /* focus to home */
    FOCUS_WEIGHTS = 248,
    WINDOW_WEIGHTS = 348
};

/* Weights are stored as digits, three to each pair of characters. A window's weight takes one digit, and any
 * other takes two. */
enum { DIGIT_BASE = 20, CHARACTER_BASE = 90, FIRST_CHARACTER = '#', TWO_DIGIT_ZERO = 200 };

static short weights[6000], window_weight[WINDOWS], tile_weights[TILES][CELLS][3];
static short tile_value[TILES][CELLS];
static signed char window_value[WINDOWS];
static Byte apart[CELLS][CELLS], transposed_kind[16], mirrored_kind[16];
static int weight_count = WINDOW_WEIGHTS;

/* Most window weights are small, so the steps between digits grow outward. */
static int weight_of_digit(int digit) {
    digit -= DIGIT_BASE / 2;
    return digit * (abs(digit) + 3) / 3;
}

static int clip(int offset) {
    return offset > 2 ? 2 : offset < -2 ? -2 : offset;
}

/* Home, four neighbours, four that are farther along an axis, and four quadrants. */
static int kind_of_offset(int down, int across) {
    return "bbaddbbcddefghijjklljjmll"[clip(down) * 5 + clip(across) + 12] - 'a';
}

static int unordered_pair(int first, int second) {
    return first < second ? unordered_pair(second, first) : first * (first + 1) / 2 + second;
}

/* The four kinds, a nibble each: top left, bottom left, top right, bottom right. Little-endian only. */
static inline int window_at(const Byte *kinds) {
    unsigned short top, bottom;
    memcpy(&top, kinds, 2);
    memcpy(&bottom, kinds + STRIDE, 2);
    return top | bottom << 4;
}

static void describe_tile(int home_row, int home_col, int row, int col) {
    int tile = tile_of_place(home_row, home_col), cell = cell_at(row, col);
    int down = home_row - row, across = home_col - col, kind = kind_of_offset(down, across);
    short *indices = tile_weights[tile][cell];
    home[tile] = cell_at(home_row, home_col);
    apart[home[tile]][cell] = abs(down) + abs(across);
    kind_of[tile][cell] = tile ? kind : BLANK;
    transposed_kind[kind] = kind_of_offset(across, down);
    mirrored_kind[kind] = kind_of_offset(down, -across);
    indices[0] = (tile ? DISPLACEMENT_WEIGHTS : BLANK_WEIGHTS) + unordered_pair(abs(down), abs(across));
    if (tile && (down || across)) {
        indices[1] = LINE_WEIGHTS + home_row * MAX_SIDE + row;
        indices[2] = LINE_WEIGHTS + home_col * MAX_SIDE + col;
    }
}

/* At most one blank, and walls only as a rectangle's edge or corner has them. */
static int can_occur(int window) {
    int blanks = 0, walls = 0;
    for (int place = 0; place < 4; place++, window >>= 4) {
        blanks += (window & 15) == BLANK ? 1 : (window & 15) > WALL ? 2 : 0;
        walls |= ((window & 15) == WALL) << place;
    }
    return blanks < 2 && 0x7ca9 >> walls & 1;
}

/* Transposing and mirroring by turns visits all eight images. */
static void share_weight(int window, int index) {
    for (int turn = 0; turn < 8; turn++) {
        int image = 0;
        for (int place = 0; place < 4; place++, window >>= 4)
            image |= turn & 1 ? mirrored_kind[window & 15] << (place ^ 2) * 4
                              : transposed_kind[window & 15] << (place % 3 ? place ^ 3 : place) * 4;
        window_weight[window = image] = index;
    }
}

/* Works out which weights apply where. */
static void lay_out_weights(void) {
    for (int digits = 0; digits < TILES * TILES; digits++)
        describe_tile(digits / 1000, digits / 100 % 10, digits / 10 % 10, digits % 10);
    transposed_kind[BLANK] = mirrored_kind[BLANK] = BLANK;
    transposed_kind[WALL] = mirrored_kind[WALL] = WALL;
    for (int window = 0; window < WINDOWS; window++)
        if (!window_weight[window] && can_occur(window))
            share_weight(window, weight_count++);
}

static int digit_at(const char *text, int place) {
    text += place / 3 * 2;
    int number = (text[0] - FIRST_CHARACTER) * CHARACTER_BASE + text[1] - FIRST_CHARACTER;
    for (place %= 3; place; place--)
        number /= DIGIT_BASE;
    return number % DIGIT_BASE;
}

static void load_weights(const char *text) {
    for (int i = 0; i < weight_count; i++)
        weights[i] = i < WINDOW_WEIGHTS
                         ? digit_at(text, 2 * i) * DIGIT_BASE + digit_at(text, 2 * i + 1) - TWO_DIGIT_ZERO
                         : weight_of_digit(digit_at(text, WINDOW_WEIGHTS + i));
    for (int window = 0; window < WINDOWS; window++)
        window_value[window] = weights[window_weight[window]];
    for (int tile = 0; tile < TILES; tile++)
        for (int cell = 0; cell < CELLS; cell++) {
            const short *indices = tile_weights[tile][cell];
            int distance = tile ? apart[home[tile]][cell] : 0;
            tile_value[tile][cell] =
                ONE_MOVE * distance + weights[indices[0]] + weights[indices[1]] + weights[indices[2]];
        }
}

static inline int window_change(const Byte *kinds, int flipped_bits) {
    int window = window_at(kinds);
    return window_value[window ^ flipped_bits] - window_value[window];
}

/* What a move adds to the tile and window terms. */
static inline __attribute__((always_inline)) int value_change(const Board *position, int direction) {
    int from = position->blank, to = from + steps[direction], tile = position->tile[to];
    int at_from = BLANK ^ kind_of[tile][from], at_to = BLANK ^ position->kind[to];
    int first = direction & 1 ? at_from : at_to, second = direction & 1 ? at_to : at_from;
    /* Steps and nibble shifts, along the move and across it. */
    int along = direction & 2 ? 1 : STRIDE, across = STRIDE + 1 - along;
    int along_shift = direction & 2 ? 8 : 4, across_shift = 12 - along_shift;
    int leading = first << along_shift, middle = first | second << along_shift;
    const Byte *kinds = position->kind + (direction & 1 ? from : to) - STRIDE - 1;
    return tile_value[tile][from] - tile_value[tile][to] + tile_value[0][to] - tile_value[0][from] +
           window_change(kinds, leading << across_shift) + window_change(kinds + across, leading) +
           window_change(kinds + along, middle << across_shift) + window_change(kinds + STRIDE + 1, middle) +
           window_change(kinds + 2 * along, second << across_shift) +
           window_change(kinds + 2 * along + across, second);
}

static inline int focus_value(int focus, int focus_cell, int blank) {
    return weights[REACH_WEIGHTS + apart[focus_cell][blank]] +
           weights[ERRAND_WEIGHTS + apart[home[focus]][focus_cell]] + weights[FOCUS_WEIGHTS + focus];
}

#endif
