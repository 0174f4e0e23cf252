#include "merge/position.h"

#include <string.h>

#include "base/numbers.h"

static void lines_of_cells(const uint32_t *cells, int count, int between_lines, int length, int step,
                           uint8_t *lines) {
    for (int line = 0; line < count; line++) {
        int tiles = 0;
        for (int i = 0; i < length; i++) {
            uint32_t tile = cells[line * between_lines + i * step];
            if (tile)
                lines[++tiles] = level_of(tile);
        }
        lines[0] = tiles;
        lines += tiles ? tiles + 1 : 0;
    }
    *lines = 0;
}

void rows_of_board(const tilesolve_board *board, uint8_t *lines) {
    lines_of_cells(board->cells, board->rows, board->cols, board->cols, 1, lines);
}

void columns_of_board(const tilesolve_board *board, uint8_t *lines) {
    lines_of_cells(board->cells, board->cols, 1, board->rows, board->cols, lines);
}

bool cross_lines(const uint8_t *lines, uint8_t *crossing) {
    uint8_t lines_of_length[TILESOLVE_MAX_SIDE + 1] = {0};
    int count = 0, longest = 0, previous = TILESOLVE_MAX_SIDE;
    bool packed = true;
    for (const uint8_t *line = lines; *line; line += *line + 1, count++) {
        lines_of_length[*line]++;
        longest = MAX(longest, *line);
        packed &= *line <= previous;
        previous = *line;
    }
    /* Crossing line k takes a tile from each line that has k or more. */
    uint16_t last[TILESOLVE_MAX_SIDE + 1] = {0};
    int size = 0;
    for (int k = 1; k <= longest; count -= lines_of_length[k++]) {
        crossing[size] = count;
        last[k] = size;
        size += count + 1;
    }
    crossing[size] = 0;
    for (const uint8_t *line = lines; *line; line += *line + 1)
        for (int k = 1, length = *line; k <= length; k++)
            crossing[++last[k]] = line[k];
    return packed;
}

static inline int merge_pair(TileCounts *counts, int level) {
    counts->of_level[level] -= 2;
    counts->of_level[level + 1]++;
    counts->top = MAX(counts->top, level + 1);
    return level + 1;
}

/* `last` points at a zero before the new line. Returns the new line's last tile. */
static inline uint8_t *push_line(const uint8_t *tile, ptrdiff_t step, int length, tilesolve_rule rule,
                                 uint8_t *last, TileCounts *counts) {
    for (int open = 0; length--; tile += step) {
        int level = *tile;
        if (level != open) {
            *++last = open = level;
            continue;
        }
        level = merge_pair(counts, level);
        for (; rule == TILESOLVE_CASCADE && last[-1] == level; last--)
            level = merge_pair(counts, level);
        *last = level;
        open = rule == TILESOLVE_CASCADE ? level : 0;
    }
    return last;
}

size_t push_lines(const uint8_t *lines, bool toward_end, tilesolve_rule rule, uint8_t *pushed,
                  TileCounts *counts) {
    uint8_t *head = pushed;
    *head = 0;
    for (const uint8_t *line = lines; *line; line += *line + 1) {
        uint8_t *last = toward_end ? push_line(line + *line, -1, *line, rule, head, counts)
                                   : push_line(line + 1, 1, *line, rule, head, counts);
        *head = last - head;
        head = last + 1;
        *head = 0;
    }
    return head - pushed;
}

void tile_counts_of(const uint8_t *lines, TileCounts *counts) {
    *counts = (TileCounts){0};
    int top = 0;
    for (const uint8_t *line = lines; *line; line += *line + 1) {
        for (int k = 1, length = *line; k <= length; k++) {
            counts->of_level[line[k]]++;
            top = MAX(top, line[k]);
        }
    }
    counts->top = top;
}

int longer_side(const uint8_t *lines) {
    int count = 0, longest = 0;
    for (const uint8_t *line = lines; *line; line += *line + 1, count++)
        longest = MAX(longest, *line);
    return MAX(count, longest);
}

void spell_pushes(char *pushes, size_t count) {
    /* Opposite sides differ in the lowest bit, as do opposite pushes. */
    static const char letters[] = "LRUD";
    int wall = 0, first = 2;
    for (size_t i = 0; i < count; i++) {
        bool along = pushes[i] >= TO_FIRST;
        int side = (along ? first : wall) ^ (pushes[i] & 1);
        first = along ? wall : first;
        wall = side;
        pushes[i] = letters[side];
    }
}
