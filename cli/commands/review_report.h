/* The review of one game, of either kind, and the three ways to print it. */
#ifndef CLI_COMMANDS_REVIEW_REPORT_H
#define CLI_COMMANDS_REVIEW_REPORT_H

#include "io/board_entry.h"
#include "tilesolve.h"

typedef struct {
    const Options *options;
    const BoardEntry *entry;
    char *game;                           /* the moves played */
    const tilesolve_review_result *slide; /* one of these two is NULL */
    const tilesolve_merge_review_result *merge;
    const tilesolve_loss *losses;
    size_t loss_count;
    const char *finish, *best; /* NULL if the board is unsolvable */
    tilesolve_status status;

    tilesolve_board board; /* the position in view */
    uint32_t cells[MOST_CELLS];
    size_t offset; /* the letters played to reach it */
    bool failed;   /* memory ran out */
} Report;

/* Brings the position after `offset` letters into view. */
void report_view(Report *report, size_t offset);

/* Prints moves that start from the position in view. */
void report_moves(Report *report, const char *moves);

/* These print whole lines. */
void print_review_summary(const Report *report);
void print_loss(Report *report, const tilesolve_loss *loss);
void print_best_lines(Report *report);

void print_review_json(Report *report);
void print_review_plain(Report *report);
void print_review_annotated(Report *report);

#endif
