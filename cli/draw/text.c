#include "draw/text.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>

typedef struct {
    const Position *position;
    int columns; /* of the text in a cell */
    bool roomy;  /* with space between the rows */
    int top, bottom, left, right;
    int marked;
} View;

/* The nearest colour of the 6x6x6 cube that every colour terminal has. */
static int cube_index(uint32_t colour) {
    int index = 0;
    for (int shift = 16; shift >= 0; shift -= 8) {
        int level = (int)(colour >> shift & 0xff);
        index = index * 6 + (level < 48 ? 0 : level < 115 ? 1 : (level - 35) / 40);
    }
    return 16 + index;
}

/* An empty cell of a merge board needs a mark, or a whole row of them would read back as nothing. */
static void draw_label(const View *view, int cell) {
    uint32_t tile = view->position->cells[cell];
    bool marked = cell == view->marked;
    char digits[TILE_DIGITS];
    const char *text = tile                              ? tile_text(view->position->entry, tile, digits)
                       : position_merges(view->position) ? "."
                                                         : "";
    printf("%c%*s", marked ? '>' : ' ', view->columns - text_columns(text), "");
    print_escaped_text(stdout, text);
    putchar(marked ? '<' : ' ');
}

static void repeat(char character, int count) {
    for (; count; count--)
        putchar(character);
}

static void draw_rule(const View *view) {
    for (int col = view->left; col < view->right; col++) {
        putchar('+');
        repeat('-', view->columns + 2);
    }
    puts("+");
}

static void draw_table(const View *view) {
    for (int row = view->top; row < view->bottom; row++) {
        if (view->roomy || row == view->top)
            draw_rule(view);
        for (int col = view->left; col < view->right; col++) {
            putchar('|');
            draw_label(view, row * view->position->board.cols + col);
        }
        puts("|");
    }
    draw_rule(view);
}

static void draw_tile(const View *view, int cell) {
    uint32_t tile = view->position->cells[cell];
    if (tile == TILESOLVE_WALL) {
        printf("\033[38;5;246;48;5;238m");
        repeat('=', view->columns + 2);
    } else {
        if (tile)
            printf("\033[1;38;5;16;48;5;%dm",
                   cube_index(tile_colours[tile_colour(view->position, tile, cell)]));
        draw_label(view, cell);
    }
    fputs(PLAIN, stdout);
}

static void draw_tiles(const View *view) {
    for (int row = view->top; row < view->bottom; row++) {
        for (int col = view->left; col < view->right; col++) {
            putchar(' ');
            draw_tile(view, row * view->position->board.cols + col);
        }
        fputs(view->roomy && row + 1 < view->bottom ? "\n\n" : "\n", stdout);
    }
}

/* The first of `shown` lines out of `count`, with `focus` as near their middle as it can be. */
static int first_shown(int focus, int shown, int count) {
    int first = focus - shown / 2;
    return first < 0 ? 0 : first + shown > count ? count - shown : first;
}

static int clamp_shown(int fitting, int count) {
    return fitting < 1 ? 1 : fitting < count ? fitting : count;
}

void draw_board_within(const Position *position, Size room, int marked) {
    enum { ROOMY_ROWS = 10 };
    const tilesolve_board *board = &position->board;
    View view = {.position = position, .marked = marked};
    view.columns =
        position_merges(position) ? snprintf(NULL, 0, "%" PRIu32, largest_tile(board)) : position->widest;
    view.roomy = board->rows <= ROOMY_ROWS && 2 * board->rows + 1 <= room.rows;
    int rows = clamp_shown(room.rows - 2, board->rows);
    int cols = clamp_shown((room.cols - 1) / (view.columns + 3), board->cols);
    view.top = first_shown(position->blank / board->cols, rows, board->rows);
    view.left = first_shown(position->blank % board->cols, cols, board->cols);
    view.bottom = view.top + rows;
    view.right = view.left + cols;
    if (*PLAIN)
        draw_tiles(&view);
    else
        draw_table(&view);
    if (rows < board->rows || cols < board->cols)
        printf("%sShowing rows %d-%d and columns %d-%d%s\n", FAINT, view.top + 1, view.bottom, view.left + 1,
               view.right, PLAIN);
}

void draw_board(const Position *position) {
    draw_board_within(position, (Size){INT_MAX, INT_MAX}, -1);
}
